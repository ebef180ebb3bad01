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

#define SMALL_GLASS SIM_ST7789, 240, 320, 52, 40, 135, 240, .inverted = true

#define T_DISPLAY_S3                                                                               \
    {SIM_ST7789, 240, 320, 35, 0, 170, 320, .inverted = true, .needs = 0xE1}, FLY_BUS_PARALLEL,    \
        16000000, .clock = P(8), .select = P(6), .data_command = P(7), .reset = P(5),              \
                  .backlight = P(38), .needs_high = {P(15), P(9)}

#define CYD_35                                                                                     \
    {SIM_ST7796, 320, 480, 0, 0, 320, 480, .mirrored = true, .bgr = true, .needs = 0xE1},          \
        SPI(40, 14, 13, 15, 2), .backlight = P(27)

#define BUS(scl, sda) .touch_clock = P(scl), .touch_data = P(sda)

#define CORE2                                                                                      \
    {ILI9342_GLASS, .inverted = true}, SPI(40, 18, 23, 5, 15), .needs_high = {P(4)}, BUS(22, 21),  \
                                                               .capacitive = SIM_FT5X06

const test_rig test_rigs[RIG_COUNT] = {
    {&fly_board_cyd_ili9341, {{ILI9341_GLASS}, CYD}},
    {&fly_board_cyd_ili9341_inverted, {{ILI9341_GLASS, .inverted = true}, CYD}},
    {&fly_board_cyd_st7789, {{SIM_ST7789, 240, 320, 0, 0, 240, 320}, CYD}},
    {&fly_board_t_display,
     {{SMALL_GLASS}, SPI(40, 18, 19, 5, 16), .reset = P(23), .backlight = P(4)}},
    {&fly_board_t_display_s3, {T_DISPLAY_S3}},
    {&fly_board_m5stack_basic, {{ILI9342_GLASS}, M5STACK}},
    {&fly_board_m5stack_basic,
     {{ILI9342_GLASS, .inverted = true}, M5STACK, .reset_pulled_up = true}},
    {&fly_board_odroid_go,
     {{ILI9341_GLASS}, SPI(40, 18, 23, 5, 21), .backlight = P(14), .needs_high = {P(22)}}},
    {&fly_board_cyd_35_resistive,
     {CYD_35, BUS(14, 13), .has_xpt2046 = true, .touch_data_in = P(12), .touch_select = P(33),
      .touch_interrupt = P(36)}},
    {&fly_board_cyd_35_capacitive,
     {CYD_35, BUS(32, 33), .has_gt911 = true, .touch_interrupt = P(21), .touch_reset = P(25)}},
    {&fly_board_cyd_round,
     {{SIM_GC9A01, 240, 240, 0, 0, 240, 240, .mirrored = true, .bgr = true, .inverted = true},
      SPI(80, 6, 7, 10, 2),
      .backlight = P(3),
      BUS(5, 4),
      .touch_reset = P(1),
      .capacitive = SIM_CST816}},
    {&fly_board_t_display_s3_touch,
     {T_DISPLAY_S3, BUS(17, 18), .touch_reset = P(21), .capacitive = SIM_CST816}},
    {&fly_board_t_deck,
     {{SIM_ST7789, 240, 320, 0, 0, 240, 320, .inverted = true, .needs = 0xE1},
      SPI(40, 40, 41, 12, 11),
      .backlight = P(42),
      .needs_high = {P(10), P(39), P(9)},
      BUS(8, 18),
      .has_gt911 = true,
      .touch_interrupt = P(16),
      .keys = SIM_T_DECK}},
    {&fly_board_m5stack_core2, {CORE2, .supply = SIM_CORE2}},
    {&fly_board_m5stack_core2_v1_1, {CORE2, .supply = SIM_CORE2_V1_1}},
    {&fly_board_m5stack_cores3,
     {{ILI9342_GLASS, .inverted = true},
      SPI(40, 36, 37, 3, 35),
      .needs_high = {P(4)},
      BUS(11, 12),
      .capacitive = SIM_FT5X06,
      .supply = SIM_CORES3}},
    {&fly_board_m5stickc_plus2,
     {{SMALL_GLASS},
      SPI(40, 13, 15, 5, 14),
      .reset = P(12),
      .backlight = P(27),
      .needs_high = {P(4)}}},
    {&fly_board_cardputer,
     {{SMALL_GLASS},
      SPI(40, 36, 35, 37, 34),
      .reset = P(33),
      .backlight = P(38),
      .key_lines = {P(8), P(9), P(11)},
      .key_decoder = true}},
    {&fly_board_waveshare_s3_28,
     {{SIM_ST7789, 240, 320, 0, 0, 240, 320, .inverted = true},
      SPI(40, 40, 45, 42, 41),
      .reset = P(39),
      .backlight = P(5),
      .needs_high = {P(7)},
      BUS(3, 1),
      .touch_reset = P(2),
      .capacitive = SIM_CST328}},
    {&fly_board_thumby_color,
     {{SIM_GC9107, 128, 160, 0, 0, 128, 128},
      SPI(80, 18, 19, 17, 16),
      .reset = P(4),
      .backlight = P(7)}},
    {&fly_board_picocalc,
     {{SIM_ILI9488, 320, 480, 0, 0, 320, 320, .mirrored = true, .bgr = true, .inverted = true,
       .needs = 0xF7},
      SPI(25, 10, 11, 13, 14),
      .reset = P(15),
      BUS(7, 6),
      .keys = SIM_PICOCALC}},
    {&fly_board_picosystem,
     {{SIM_ST7789, 240, 320, 0, 0, 240, 240, .inverted = true, .needs = 0xE1},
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
