// Panel controllers as their datasheets describe them. They take the bytes on the wire, show a
// picture, and note the first rule that is broken. They include nothing of the drivers.
#ifndef TESTS_SIM_PANEL_H
#define TESTS_SIM_PANEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum sim_chip {
    SIM_ST7789,
    SIM_ILI9341,
    SIM_ILI9342,
    SIM_ST7735,
    SIM_ST7796,
    SIM_ILI9488,
    SIM_GC9A01,
    SIM_GC9107,
    SIM_SSD1306,
    SIM_SH1106
} sim_chip;

// How a maker has bonded a piece of glass to a controller.
typedef struct sim_glass {
    sim_chip chip;
    int memory_width, memory_height;
    int x, y, width, height; // the part of the memory that shows
    bool mirrored, bgr, inverted;
    uint8_t needs; // a command of the maker's table, without which the picture is poor
} sim_glass;

typedef struct sim_panel {
    sim_glass glass;
    char fault[160];
    uint16_t memory[480][320]; // RGB565, or 0 and 1
    bool in_reset, was_reset, awake, on, invert, tear_on, sources_reversed;
    uint64_t reset_at, quiet_until, no_sleep_change_until;

    uint8_t command, parameters[128];
    int received, expected;
    uint8_t madctl, format;
    int first_column, last_column, first_row, last_row;
    int column, row;
    int fixed_top, scroll_height, scroll_start; // in lines of the memory
    bool scrolling, rows_are_new;
    int unlocked;   // how far the maker's sequence has come: 2 is all the way
    bool seen[256]; // commands, since the reset
    long pixels_left;
    uint32_t bits;
    int bit_count;
    bool interrupted; // the bus lost some bytes, so a short write is not the driver's fault

    bool pump, page_mode, segments_reversed, rows_reversed;
    int multiplex, row_pins, contrast;

    uint8_t first_pixel[2]; // the first bytes of the last memory write
    long bytes, pixel_bytes;
} sim_panel;

// Powers up, with noise in the memory.
void sim_panel_init(sim_panel *panel, sim_glass glass);

void sim_panel_set_reset(sim_panel *panel, bool high, uint64_t now_us);
void sim_panel_receive(sim_panel *panel, bool is_data, uint8_t byte, uint64_t now_us);

// One I2C write, after the address: control bytes stand in for the DC line.
void sim_panel_receive_i2c(sim_panel *panel, const uint8_t *bytes, size_t size, uint64_t now_us);

// The level of TE: high for 1.2 ms of every refresh.
bool sim_panel_tear(const sim_panel *panel, uint64_t now_us);

// What the eye sees at a pixel of the glass, in RGB565; -1 if the panel is dark.
int sim_panel_pixel(const sim_panel *panel, int x, int y);

// The same, with the glass held so that a picture turned clockwise by `turns` is upright.
int sim_panel_turned_pixel(const sim_panel *panel, int turns, int x, int y);

// Keeps the first fault.
void sim_fault(char fault[160], const char *format, ...) __attribute__((format(printf, 2, 3)));

// The two families, for sim/panel.c.
int sim_lcd_parameter_count(sim_chip chip, uint8_t command); // -1 for one that it does not have
void sim_lcd_reset(sim_panel *panel, uint64_t now_us);
void sim_lcd_receive(sim_panel *panel, bool is_data, uint8_t byte, uint64_t now_us);
int sim_lcd_pixel(const sim_panel *panel, int x, int y);
void sim_oled_reset(sim_panel *panel);
void sim_oled_receive(sim_panel *panel, bool is_data, uint8_t byte);
int sim_oled_pixel(const sim_panel *panel, int x, int y);

#endif
