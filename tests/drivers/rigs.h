// Every preset and every kind of loose panel, each beside the circuit that it claims to describe.
#ifndef TESTS_DRIVERS_RIGS_H
#define TESTS_DRIVERS_RIGS_H

#include "drivers/power.h"
#include "sim/circuit.h"
#include "support/test.h"

#include <flywheel/board.h>

typedef struct test_rig {
    const fly_board *board;
    sim_schematic schematic;
} test_rig;

enum {
    RIG_CYD,
    RIG_CYD_INVERTED,
    RIG_CYD_ST7789,
    RIG_T_DISPLAY,
    RIG_T_DISPLAY_S3,
    RIG_M5STACK,
    RIG_M5STACK_IPS,
    RIG_ODROID_GO,
    RIG_CYD_35_RESISTIVE,
    RIG_CYD_35_CAPACITIVE,
    RIG_CYD_ROUND,
    RIG_T_DISPLAY_S3_TOUCH,
    RIG_T_DECK,
    RIG_CORE2,
    RIG_CORE2_V1_1,
    RIG_CORES3,
    RIG_STICKC_PLUS2,
    RIG_CARDPUTER,
    RIG_WAVESHARE,
    RIG_THUMBY_COLOR,
    RIG_PICOCALC,
    RIG_PICOSYSTEM, // the last preset
    RIG_SHARED_BUS, // an ILI9341 and an XPT2046
    RIG_GT911,
    RIG_ST7735,
    RIG_ST7735_GREEN_TAB,
    RIG_ST7735_SQUARE,
    RIG_ST7735_NARROW,
    RIG_SSD1306_SPI,
    RIG_SSD1306_I2C,
    RIG_SSD1306_LOW,
    RIG_SH1106_I2C,
    RIG_COUNT
};

extern const test_rig test_rigs[RIG_COUNT];

// A rig, powered up. Change `board` before test_bench_start.
typedef struct test_bench {
    fly_board board;
    sim_circuit *circuit;
    flyi_power power;
    fly_panel *panel;
    fly_display display;
    test_log log;
    _Alignas(8) uint8_t memory[4096];
} test_bench;

test_bench *test_bench_build(int rig);
fly_result test_bench_try(test_bench *bench);
void test_bench_start(test_bench *bench);

// Sends a window of one colour, or with `color` negative of test_pattern, in strips of 8 rows.
fly_result test_bench_fill(test_bench *bench, fly_area window, int color);

// Has no symmetry, and survives the display's format unchanged.
int test_pattern(const fly_display *display, int x, int y);

// What shows at a pixel of the display.
int test_bench_pixel(const test_bench *bench, int x, int y);

// Puts a finger on a pixel of the display, or with `x` negative lifts it.
void test_bench_touch(test_bench *bench, int x, int y);

#define assert_no_fault(bench) assert_string_equal(sim_circuit_fault((bench)->circuit), "")

#endif
