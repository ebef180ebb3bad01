// Boards with an RP2040 or an RP2350, from their makers' own SDKs.
#include <flywheel/board.h>

// Porches, voltages and gamma. Pimoroni also slow the refresh to 40 Hz, which is left out: with
// tear sync it would hold a game to that rate.
// clang-format off
static const uint8_t picosystem_table[] = {
    0xB2, 5, 0x0C, 0x0C, 0x00, 0x33, 0x33, 0x26, 1, 0x01, 0xB7, 1, 0x14, 0xBB, 1, 0x25,
    0xC0, 1, 0x2C, 0xC2, 1, 0x01, 0xC3, 1, 0x12, 0xC4, 1, 0x20, 0xD0, 2, 0xA4, 0xA1,
    0xE0, 14, 0xD0, 0x04, 0x0D, 0x11, 0x13, 0x2B, 0x3F, 0x54, 0x4C, 0x18, 0x0D, 0x0B, 0x1F, 0x23,
    0xE1, 14, 0xD0, 0x04, 0x0C, 0x11, 0x13, 0x2C, 0x3F, 0x44, 0x51, 0x2F, 0x1F, 0x1F, 0x20, 0x23};

static const uint8_t picocalc_table[] = {
    0xE0, 15, 0x00, 0x03, 0x09, 0x08, 0x16, 0x0A, 0x3F, 0x78, 0x4C, 0x09, 0x0A, 0x08, 0x16, 0x1A, 0x0F,
    0xE1, 15, 0x00, 0x16, 0x19, 0x03, 0x0F, 0x05, 0x32, 0x45, 0x46, 0x04, 0x0E, 0x0D, 0x35, 0x37, 0x0F,
    0xC0, 2, 0x17, 0x15, 0xC1, 1, 0x41, 0xC5, 3, 0x00, 0x12, 0x80,
    0xB0, 1, 0x00, 0xB1, 1, 0xA0, 0xB4, 1, 0x02, 0xB6, 3, 0x02, 0x02, 0x3B, 0xB7, 1, 0xC6,
    0xE9, 1, 0x00, 0xF7, 4, 0xA9, 0x51, 0x2C, 0x82};
// clang-format on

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
              .invert = true,
              .early_commands = FLY_LIST(picosystem_table),
              .scrolling = &fly_hardware_scrolling},
    .buttons = {.up = {.pin = FLY_GPIO(23)},
                .down = {.pin = FLY_GPIO(20)},
                .left = {.pin = FLY_GPIO(22)},
                .right = {.pin = FLY_GPIO(21)},
                .a = {.pin = FLY_GPIO(18)},
                .b = {.pin = FLY_GPIO(19)},
                .y = {.pin = FLY_GPIO(16)},
                .start = {.pin =
                              FLY_GPIO(17)}}, // X: every game needs a start, and the board has none
    .sound = {.output = FLY_SOUND_PIEZO, .data = FLY_GPIO(11)},
};

const fly_board fly_board_thumby_color = {
    .name = "Thumby Color",
    .panel = {.controller = FLY_GC9107,
              .wiring = {.hz = 80000000,
                         .clock = FLY_GPIO(18),
                         .data = FLY_GPIO(19),
                         .select = FLY_GPIO(17),
                         .data_command = FLY_GPIO(16),
                         .spi_mode = 3},
              .reset = FLY_GPIO(4),
              .backlight = FLY_GPIO(7)},
    .buttons = {.up.pin = FLY_GPIO(1),
                .down.pin = FLY_GPIO(3),
                .left.pin = FLY_GPIO(0),
                .right.pin = FLY_GPIO(2),
                .a.pin = FLY_GPIO(21),
                .b.pin = FLY_GPIO(25),
                .x.pin = FLY_GPIO(6), // the bumpers
                .y.pin = FLY_GPIO(22),
                .start.pin = FLY_GPIO(26)}, // Menu
    .sound = {.output = FLY_SOUND_PWM, .data = FLY_GPIO(23)},
    .hold_high = {FLY_GPIO(20)}, // the amplifier's enable
};

static const uint8_t picocalc_next_event[] = {0x09};

const fly_board fly_board_picocalc = {
    .name = "PicoCalc",
    .panel = {.controller = FLY_ILI9488,
              .wiring = {.hz = 25000000,
                         .clock = FLY_GPIO(10),
                         .data = FLY_GPIO(11),
                         .select = FLY_GPIO(13),
                         .data_command = FLY_GPIO(14)},
              .reset = FLY_GPIO(15),
              .height = 320,
              .mirror = true,
              .invert = true,
              .bgr = true,
              .early_commands = FLY_LIST(picocalc_table)},
    .buttons = {.up.key = FLY_KEY(0xB5),
                .down.key = FLY_KEY(0xB6),
                .left.key = FLY_KEY(0xB4),
                .right.key = FLY_KEY(0xB7),
                .a.key = FLY_KEY(']'),
                .b.key = FLY_KEY('['),
                .x.key = FLY_KEY('='),
                .y.key = FLY_KEY('-'),
                .start.key = FLY_KEY(0x0A),   // Enter
                .select.key = FLY_KEY(0x08)}, // Backspace
    .sound = {.output = FLY_SOUND_PWM, .data = FLY_GPIO(27)},
    .keyboard =
        {.driver = &fly_keys_i2c_queue,
         .wiring = {.hz = 100000, .clock = FLY_GPIO(7), .data = FLY_GPIO(6), .address = 0x1F},
         .request = FLY_LIST(picocalc_next_event)},
};
