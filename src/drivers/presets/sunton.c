// The "cheap yellow displays". From their schematics and public drivers.
#include <flywheel/board.h>

// The touch overlay's x runs against the glass's.
#define CYD_BUT_FOR_ITS_PANEL                                                                      \
    .panel.wiring.clock = FLY_GPIO(14), .panel.wiring.data = FLY_GPIO(13),                         \
    .panel.wiring.select = FLY_GPIO(15), .panel.wiring.data_command = FLY_GPIO(2),                 \
    .panel.backlight = FLY_GPIO(21), .panel.rotation = 1,                                          \
    .panel.scrolling = &fly_hardware_scrolling,                                                    \
    .touch = {.controller = FLY_XPT2046,                                                           \
              .wiring = {.clock = FLY_GPIO(25),                                                    \
                         .data = FLY_GPIO(32),                                                     \
                         .data_in = FLY_GPIO(39),                                                  \
                         .select = FLY_GPIO(33)},                                                  \
              .interrupt = FLY_GPIO(36),                                                           \
              .left = 3900,                                                                        \
              .right = 300,                                                                        \
              .top = 200,                                                                          \
              .bottom = 3700},                                                                     \
    .buttons = {.a = {.pin = FLY_GPIO(0)}},                                                        \
    .sound = {.output = FLY_SOUND_DAC, .data = FLY_GPIO(26)}

const fly_board fly_board_cyd_ili9341 = {
    .name = "ESP32-2432S028R (ILI9341)",
    .panel.controller = FLY_ILI9341,
    .panel.mirror = true,
    .panel.bgr = true,
    CYD_BUT_FOR_ITS_PANEL,
};

const fly_board fly_board_cyd_ili9341_inverted = {
    .name = "ESP32-2432S028R (ILI9341, inverted)",
    .panel.controller = FLY_ILI9341,
    .panel.mirror = true,
    .panel.bgr = true,
    .panel.invert = true,
    CYD_BUT_FOR_ITS_PANEL,
};

const fly_board fly_board_cyd_st7789 = {
    .name = "ESP32-2432S028R (ST7789)",
    .panel.controller = FLY_ST7789,
    .panel.wiring.spi_mode = 3,
    CYD_BUT_FOR_ITS_PANEL,
};

// Power and gamma settings for this glass. F0 unlocks them, and locks them again.
// clang-format off
static const uint8_t cyd_35_table[] = {
    0xF0, 1, 0xC3, 0xF0, 1, 0x96,
    0xB4, 1, 0x01, 0xB7, 1, 0xC6, 0xE8, 8, 0x40, 0x8A, 0x00, 0x00, 0x29, 0x19, 0xA5, 0x33,
    0xC1, 1, 0x06, 0xC2, 1, 0xA7, 0xC5, 1, 0x18,
    0xE0, 14, 0xF0, 0x09, 0x0B, 0x06, 0x04, 0x15, 0x2F, 0x54, 0x42, 0x3C, 0x17, 0x14, 0x18, 0x1B,
    0xE1, 14, 0xF0, 0x09, 0x0B, 0x06, 0x04, 0x03, 0x2D, 0x43, 0x42, 0x3B, 0x16, 0x14, 0x17, 0x1B,
    0xF0, 1, 0x3C, 0xF0, 1, 0x69};
// clang-format on

#define CYD_35_BUT_FOR_ITS_TOUCH                                                                   \
    .panel = {.controller = FLY_ST7796,                                                            \
              .wiring = {.clock = FLY_GPIO(14),                                                    \
                         .data = FLY_GPIO(13),                                                     \
                         .select = FLY_GPIO(15),                                                   \
                         .data_command = FLY_GPIO(2)},                                             \
              .backlight = FLY_GPIO(27),                                                           \
              .rotation = 1,                                                                       \
              .mirror = true,                                                                      \
              .bgr = true,                                                                         \
              .early_commands = FLY_LIST(cyd_35_table),                                            \
              .scrolling = &fly_hardware_scrolling},                                               \
    .buttons = {.a = {.pin = FLY_GPIO(0)}},                                                        \
    .sound = {.output = FLY_SOUND_DAC, .data = FLY_GPIO(26)}

const fly_board fly_board_cyd_35_resistive = {
    .name = "ESP32-3248S035R",
    .touch = {.controller = FLY_XPT2046,
              .wiring = {.clock = FLY_GPIO(14),
                         .data = FLY_GPIO(13),
                         .data_in = FLY_GPIO(12),
                         .select = FLY_GPIO(33)},
              .interrupt = FLY_GPIO(36),
              .left = 3800,
              .right = 300},
    CYD_35_BUT_FOR_ITS_TOUCH,
};

const fly_board fly_board_cyd_35_capacitive = {
    .name = "ESP32-3248S035C",
    .touch = {.controller = FLY_GT911,
              .wiring = {.clock = FLY_GPIO(32), .data = FLY_GPIO(33)},
              .interrupt = FLY_GPIO(21),
              .reset = FLY_GPIO(25)},
    CYD_35_BUT_FOR_ITS_TOUCH,
};

const fly_board fly_board_cyd_round = {
    .name = "ESP32-2424S012C",
    .panel = {.controller = FLY_GC9A01,
              .wiring = {.hz = 80000000,
                         .clock = FLY_GPIO(6),
                         .data = FLY_GPIO(7),
                         .select = FLY_GPIO(10),
                         .data_command = FLY_GPIO(2)},
              .backlight = FLY_GPIO(3),
              .mirror = true,
              .invert = true,
              .bgr = true,
              .round = true},
    .touch = {.controller = FLY_CST816,
              .wiring = {.clock = FLY_GPIO(5), .data = FLY_GPIO(4)},
              .reset = FLY_GPIO(1)},
};
