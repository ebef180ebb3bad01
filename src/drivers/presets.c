// Pins and panel settings are from the makers' examples and SDKs, and from public drivers.
#include <flywheel/board.h>

// The touch overlay's x runs against the glass's.
#define CYD_BUT_FOR_ITS_PANEL                                                                      \
    .panel.wiring.clock = FLY_GPIO(14), .panel.wiring.data = FLY_GPIO(13),                         \
    .panel.wiring.select = FLY_GPIO(15), .panel.wiring.data_command = FLY_GPIO(2),                 \
    .panel.backlight = FLY_GPIO(21), .panel.rotation = 1,                                          \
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

const fly_board fly_board_t_display = {
    .name = "T-Display",
    .panel = {.controller = FLY_ST7789,
              .wiring = {.clock = FLY_GPIO(18),
                         .data = FLY_GPIO(19),
                         .select = FLY_GPIO(5),
                         .data_command = FLY_GPIO(16)},
              .reset = FLY_GPIO(23),
              .backlight = FLY_GPIO(4),
              .width = 135,
              .height = 240,
              .offset_x = 52,
              .offset_y = 40,
              .rotation = 1,
              .invert = true},
    .buttons = {.a = {.pin = FLY_GPIO(35)}, .start = {.pin = FLY_GPIO(0)}},
};

const fly_board fly_board_t_display_s3 = {
    .name = "T-Display-S3",
    .panel = {.controller = FLY_ST7789,
              .wiring = {.kind = FLY_BUS_PARALLEL,
                         .hz = 16000000,
                         .clock = FLY_GPIO(8),
                         .select = FLY_GPIO(6),
                         .data_command = FLY_GPIO(7),
                         .parallel = {FLY_GPIO(39), FLY_GPIO(40), FLY_GPIO(41), FLY_GPIO(42),
                                      FLY_GPIO(45), FLY_GPIO(46), FLY_GPIO(47), FLY_GPIO(48)}},
              .reset = FLY_GPIO(5),
              .backlight = FLY_GPIO(38),
              .width = 170,
              .height = 320,
              .offset_x = 35,
              .rotation = 1,
              .invert = true},
    .buttons = {.a = {.pin = FLY_GPIO(14)}, .start = {.pin = FLY_GPIO(0)}},
    .hold_high = {FLY_GPIO(15), FLY_GPIO(9)}, // the panel's power, and its RD
};

const fly_board fly_board_m5stack_basic = {
    .name = "M5Stack Basic",
    .panel = {.controller = FLY_ILI9342,
              .wiring = {.clock = FLY_GPIO(18),
                         .data = FLY_GPIO(23),
                         .select = FLY_GPIO(14),
                         .data_command = FLY_GPIO(27)},
              .reset = FLY_GPIO(33),
              .backlight = FLY_GPIO(32),
              .invert_by_reset = true,
              .bgr = true},
    .buttons = {.left = {.pin = FLY_GPIO(39)},
                .right = {.pin = FLY_GPIO(37)},
                .a = {.pin = FLY_GPIO(38)},
                .start = {.pin = FLY_GPIO(38)}},
    .sound = {.output = FLY_SOUND_DAC, .data = FLY_GPIO(25)},
    .hold_high = {FLY_GPIO(4)}, // the card slot's select
};

// Display function control: the source outputs run backwards, which is how this glass is wired.
static const uint8_t odroid_go_commands[] = {0xB6, 2, 0x0A, 0xA2};

const fly_board fly_board_odroid_go = {
    .name = "Odroid-Go",
    .panel = {.controller = FLY_ILI9341,
              .wiring = {.clock = FLY_GPIO(18),
                         .data = FLY_GPIO(23),
                         .select = FLY_GPIO(5),
                         .data_command = FLY_GPIO(21)},
              .backlight = FLY_GPIO(14),
              .rotation = 3,
              .bgr = true,
              .commands = FLY_LIST(odroid_go_commands)},
    .buttons = {.up = {.pin = FLY_GPIO(35), .low = 3072, .high = 4095},
                .down = {.pin = FLY_GPIO(35), .low = 1024, .high = 3071},
                .left = {.pin = FLY_GPIO(34), .low = 3072, .high = 4095},
                .right = {.pin = FLY_GPIO(34), .low = 1024, .high = 3071},
                .a = {.pin = FLY_GPIO(32)},
                .b = {.pin = FLY_GPIO(33)},
                .x = {.pin = FLY_GPIO(13)}, // Menu
                .y = {.pin = FLY_GPIO(0)},  // Volume
                .start = {.pin = FLY_GPIO(39)},
                .select = {.pin = FLY_GPIO(27)}},
    .sound = {.output = FLY_SOUND_DAC, .data = FLY_GPIO(26)},
    .hold_high = {FLY_GPIO(22), FLY_GPIO(25)}, // the card slot's select, and the amplifier's enable
};

const fly_board fly_board_picosystem = {
    .name = "PicoSystem",
    .panel = {.controller = FLY_ST7789,
              .wiring = {.hz = 62500000,
                         .clock = FLY_GPIO(6),
                         .data = FLY_GPIO(7),
                         .select = FLY_GPIO(5),
                         .data_command = FLY_GPIO(9),
                         .spi_mode = 3},
              .reset = FLY_GPIO(4),
              .backlight = FLY_GPIO(12),
              .tear = FLY_GPIO(8),
              .width = 240,
              .height = 240,
              .invert = true},
    .buttons = {.up = {.pin = FLY_GPIO(23)},
                .down = {.pin = FLY_GPIO(20)},
                .left = {.pin = FLY_GPIO(22)},
                .right = {.pin = FLY_GPIO(21)},
                .a = {.pin = FLY_GPIO(18)},
                .b = {.pin = FLY_GPIO(19)},
                .y = {.pin = FLY_GPIO(16)},
                .start = {.pin =
                              FLY_GPIO(17)}}, // X: every game needs a start, and the board has none
    .sound = {.output = FLY_SOUND_PWM, .data = FLY_GPIO(11)},
};
