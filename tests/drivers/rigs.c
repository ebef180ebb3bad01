#include "rigs.h"

#define P FLY_GPIO

#define SPI(mhz, sck, mosi, cs, dc)                                                                \
    .max_hz = (uint32_t)((mhz)*1e6), .clock = P(sck), .data = P(mosi), .select = P(cs),            \
    .data_command = P(dc)

#define CYD                                                                                        \
    SPI(40, 14, 13, 15, 2), .backlight = P(21), .has_xpt2046 = true, .touch_clock = P(25),         \
                            .touch_data = P(32), .touch_data_in = P(39), .touch_select = P(33),    \
                            .touch_interrupt = P(36)

#define M5STACK SPI(40, 18, 23, 14, 27), .reset = P(33), .backlight = P(32), .needs_high = {P(4)}

#define LOOSE(mhz) SPI(mhz, 2, 3, 5, 6), .reset = P(7)
#define LOOSE_WIRING                                                                               \
    .wiring = {.clock = P(2), .data = P(3), .select = P(5), .data_command = P(6)}, .reset = P(7)
#define I2C(address) .bus = FLY_BUS_I2C, .clock = P(9), .data = P(8), .i2c_address = (address)
#define I2C_WIRING .wiring = {.kind = FLY_BUS_I2C, .clock = P(9), .data = P(8)}

static const fly_board loose[] = {
    {.panel = {FLY_ILI9341, LOOSE_WIRING, .mirror = true, .bgr = true},
     .touch = {FLY_XPT2046, {.clock = P(2), .data = P(3), .data_in = P(4), .select = P(10)}}},
    {.panel = {FLY_ST7789, LOOSE_WIRING},
     .touch = {FLY_GT911, {.clock = P(9), .data = P(8)}, .interrupt = P(1), .reset = P(10)}},
    {.panel = {FLY_ST7735, LOOSE_WIRING}},
    {.panel = {FLY_ST7735, LOOSE_WIRING, .offset_x = 2, .offset_y = 1, .bgr = true}},
    {.panel = {FLY_ST7735, LOOSE_WIRING, .height = 128, .offset_x = 2, .offset_y = 1}},
    {.panel = {FLY_ST7735, LOOSE_WIRING, .width = 80, .offset_x = 26, .offset_y = 1,
               .invert = true}},
    {.panel = {FLY_SSD1306, LOOSE_WIRING}},
    {.panel = {FLY_SSD1306, I2C_WIRING}},
    {.panel = {FLY_SSD1306, I2C_WIRING, .height = 32}},
    {.panel = {FLY_SH1106, I2C_WIRING}},
};

#define ILI9341_GLASS SIM_ILI9341, 240, 320, 0, 0, 240, 320, .mirrored = true, .bgr = true
#define ILI9342_GLASS SIM_ILI9342, 320, 240, 0, 0, 320, 240, .bgr = true

const test_rig test_rigs[RIG_COUNT] = {
    {&fly_board_cyd_ili9341, {{ILI9341_GLASS}, CYD}},
    {&fly_board_cyd_ili9341_inverted, {{ILI9341_GLASS, .inverted = true}, CYD}},
    {&fly_board_cyd_st7789, {{SIM_ST7789, 240, 320, 0, 0, 240, 320}, CYD}},
    {&fly_board_t_display,
     {{SIM_ST7789, 240, 320, 52, 40, 135, 240, .inverted = true},
      SPI(40, 18, 19, 5, 16),
      .reset = P(23),
      .backlight = P(4)}},
    {&fly_board_t_display_s3,
     {{SIM_ST7789, 240, 320, 35, 0, 170, 320, .inverted = true},
      FLY_BUS_PARALLEL,
      16000000,
      .clock = P(8),
      .select = P(6),
      .data_command = P(7),
      .reset = P(5),
      .backlight = P(38),
      .needs_high = {P(15), P(9)}}},
    {&fly_board_m5stack_basic, {{ILI9342_GLASS}, M5STACK}},
    {&fly_board_m5stack_basic,
     {{ILI9342_GLASS, .inverted = true}, M5STACK, .reset_pulled_up = true}},
    {&fly_board_odroid_go,
     {{ILI9341_GLASS}, SPI(40, 18, 23, 5, 21), .backlight = P(14), .needs_high = {P(22)}}},
    {&fly_board_picosystem,
     {{SIM_ST7789, 240, 320, 0, 0, 240, 240, .inverted = true},
      SPI(62.5, 6, 7, 5, 9),
      .reset = P(4),
      .backlight = P(12),
      .tear = P(8)}},
    {&loose[0],
     {{ILI9341_GLASS},
      LOOSE(40),
      .has_xpt2046 = true,
      .touch_clock = P(2),
      .touch_data = P(3),
      .touch_data_in = P(4),
      .touch_select = P(10)}},
    {&loose[1],
     {{SIM_ST7789, 240, 320, 0, 0, 240, 320},
      LOOSE(62.5),
      .has_gt911 = true,
      .touch_clock = P(9),
      .touch_data = P(8),
      .touch_interrupt = P(1),
      .touch_reset = P(10)}},
    {&loose[2], {{SIM_ST7735, 128, 160, 0, 0, 128, 160}, LOOSE(15)}},
    {&loose[3], {{SIM_ST7735, 132, 162, 2, 1, 128, 160, .bgr = true}, LOOSE(15)}},
    {&loose[4], {{SIM_ST7735, 132, 132, 2, 1, 128, 128}, LOOSE(15)}},
    {&loose[5], {{SIM_ST7735, 132, 162, 26, 1, 80, 160, .inverted = true}, LOOSE(15)}},
    {&loose[6], {{SIM_SSD1306, 128, 64, 0, 0, 128, 64}, LOOSE(10)}},
    {&loose[7], {{SIM_SSD1306, 128, 64, 0, 0, 128, 64}, I2C(0x3C)}},
    {&loose[8], {{SIM_SSD1306, 128, 64, 0, 0, 128, 32}, I2C(0x3D)}},
    {&loose[9], {{SIM_SH1106, 132, 64, 2, 0, 128, 64}, I2C(0x3C)}},
};

test_bench *test_bench_build(int rig) {
    static test_bench bench;
    bench = (test_bench){.board = *test_rigs[rig].board,
                         .circuit = sim_circuit_build(&test_rigs[rig].schematic)};
    bench.board.panel.logger = test_logger(&bench.log);
    return &bench;
}

fly_result test_bench_try(test_bench *bench) {
    const fly_hardware *hardware = &bench->circuit->hardware;
    for (const fly_pin *pin = bench->board.hold_high; *pin; pin++) {
        hardware->set_pin(hardware->user, *pin, FLY_PIN_HIGH);
    }
    fly_result result = fly_panel_init(&bench->panel, &bench->board.panel, hardware, bench->memory,
                                       sizeof bench->memory);
    bench->display = fly_panel_display(bench->panel);
    return result;
}

void test_bench_start(test_bench *bench) {
    fly_result result = test_bench_try(bench);
    assert_string_equal(bench->log.text, "");
    assert_int_equal(result, FLY_OK);
    assert_no_fault(bench);
}

int test_pattern(const fly_display *display, int x, int y) {
    uint32_t noise = (uint32_t)(x * 7919 + y * 104729 + x * y) * 2654435761U >> 16;
    if (display->format == FLY_MONO_PAGES) {
        return noise & 256 ? 0xFFFF : 0;
    }
    if (display->format == FLY_RGB444) {
        noise &= 0xF79E;
        noise |= (noise >> 4 & 0x0861);
    }
    return (int)noise;
}

static void put_pixel(uint8_t *bytes, fly_pixel_format format, int width, int x, int y, int color) {
    int at = y * width + x;
    if (format == FLY_MONO_PAGES) {
        bytes[x] |= (uint8_t)((color == 0xFFFF) << y);
    } else if (format == FLY_RGB444) {
        const int nibbles[] = {color >> 12, color >> 7 & 15, color >> 1 & 15};
        for (int i = 0; i < 3; i++) {
            bytes[(at * 3 + i) / 2] |= (uint8_t)(nibbles[i] << ((at * 3 + i) % 2 ? 0 : 4));
        }
    } else {
        bytes[at * 2] = (uint8_t)(color >> 8);
        bytes[at * 2 + 1] = (uint8_t)color;
    }
}

fly_result test_bench_fill(test_bench *bench, fly_area window, int color) {
    static _Alignas(4) uint8_t buffers[2][320 * 8 * 2];
    static int turn;
    const fly_display *display = &bench->display;
    int bits = display->format == FLY_MONO_PAGES ? 1 : display->format == FLY_RGB444 ? 12 : 16;
    fly_result result = FLY_OK;
    for (int top = window.y; top < window.y + window.height && result == FLY_OK; top += 8) {
        int height = fly_min(8, window.y + window.height - top);
        uint8_t *bytes = buffers[turn ^= 1];
        fly_strip strip = {window, top, height, bytes, (size_t)(window.width * height * bits / 8)};
        memset(bytes, 0, strip.size);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < window.width; x++) {
                put_pixel(bytes, display->format, window.width, x, y,
                          color < 0 ? test_pattern(display, window.x + x, top + y) : color);
            }
        }
        result = display->write(display->user, &strip);
    }
    return result;
}

int test_bench_pixel(const test_bench *bench, int x, int y) {
    return sim_panel_turned_pixel(&bench->circuit->panel, bench->board.panel.rotation, x, y);
}
