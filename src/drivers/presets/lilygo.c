// LilyGO's boards, from their own examples.
#include <flywheel/board.h>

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
              .invert = true,
              .scrolling = &fly_hardware_scrolling},
    .buttons = {.a = {.pin = FLY_GPIO(35)}, .start = {.pin = FLY_GPIO(0)}},
};

// Porches, voltages and gamma.
// clang-format off
static const uint8_t t_display_s3_table[] = {
    0xB2, 5, 0x0B, 0x0B, 0x00, 0x33, 0x33, 0xB7, 1, 0x75, 0xBB, 1, 0x28, 0xC0, 1, 0x2C,
    0xC2, 1, 0x01, 0xC3, 1, 0x1F, 0xC6, 1, 0x13, 0xD0, 2, 0xA4, 0xA1, 0xD6, 1, 0xA1,
    0xE0, 14, 0xF0, 0x05, 0x0A, 0x06, 0x06, 0x03, 0x2B, 0x32, 0x43, 0x36, 0x11, 0x10, 0x2B, 0x32,
    0xE1, 14, 0xF0, 0x08, 0x0C, 0x0B, 0x09, 0x24, 0x2B, 0x22, 0x43, 0x38, 0x15, 0x16, 0x2F, 0x37};

static const uint8_t t_deck_table[] = {
    0xB2, 5, 0x0C, 0x0C, 0x00, 0x33, 0x33, 0xB7, 1, 0x75, 0xBB, 1, 0x1A, 0xC0, 1, 0x2C,
    0xC2, 1, 0x01, 0xC3, 1, 0x13, 0xC4, 1, 0x20, 0xC6, 1, 0x0F, 0xD0, 2, 0xA4, 0xA1,
    0xE0, 14, 0xD0, 0x0D, 0x14, 0x0D, 0x0D, 0x09, 0x38, 0x44, 0x4E, 0x3A, 0x17, 0x18, 0x2F, 0x30,
    0xE1, 14, 0xD0, 0x09, 0x0F, 0x08, 0x07, 0x14, 0x37, 0x44, 0x4D, 0x38, 0x15, 0x16, 0x2C, 0x3E};
// clang-format on

// GPIO 15 is the panel's power, and 9 its RD.
#define T_DISPLAY_S3                                                                               \
    .panel = {.controller = FLY_ST7789,                                                            \
              .wiring = {.kind = FLY_BUS_PARALLEL,                                                 \
                         .hz = 16000000,                                                           \
                         .clock = FLY_GPIO(8),                                                     \
                         .select = FLY_GPIO(6),                                                    \
                         .data_command = FLY_GPIO(7),                                              \
                         .parallel = {FLY_GPIO(39), FLY_GPIO(40), FLY_GPIO(41), FLY_GPIO(42),      \
                                      FLY_GPIO(45), FLY_GPIO(46), FLY_GPIO(47), FLY_GPIO(48)}},    \
              .reset = FLY_GPIO(5),                                                                \
              .backlight = FLY_GPIO(38),                                                           \
              .width = 170,                                                                        \
              .height = 320,                                                                       \
              .offset_x = 35,                                                                      \
              .rotation = 1,                                                                       \
              .invert = true,                                                                      \
              .commands = FLY_LIST(t_display_s3_table),                                            \
              .scrolling = &fly_hardware_scrolling},                                               \
    .buttons.a.pin = FLY_GPIO(14), .buttons.start.pin = FLY_GPIO(0),                               \
    .hold_high = {FLY_GPIO(15), FLY_GPIO(9)}

const fly_board fly_board_t_display_s3 = {.name = "T-Display-S3", T_DISPLAY_S3};

const fly_board fly_board_t_display_s3_touch = {
    .name = "T-Display-S3 Touch",
    .touch = {.controller = FLY_CST816,
              .wiring = {.clock = FLY_GPIO(17), .data = FLY_GPIO(18)},
              .reset = FLY_GPIO(21)},
    .buttons.b.printed = 2, // the ring
    T_DISPLAY_S3,
};

// Makes the keyboard report the keys that are held, as a byte for each of its five columns.
static const uint8_t t_deck_raw_mode[] = {0x03};

#define T_DECK_KEY(column, row)                                                                    \
    { .active_high = true, .key = FLY_KEY((column)*8 + (row)) }

const fly_board fly_board_t_deck = {
    .name = "T-Deck",
    .panel = {.controller = FLY_ST7789,
              .wiring = {.clock = FLY_GPIO(40),
                         .data = FLY_GPIO(41),
                         .select = FLY_GPIO(12),
                         .data_command = FLY_GPIO(11)},
              .backlight = FLY_GPIO(42),
              .rotation = 1,
              .invert = true,
              .commands = FLY_LIST(t_deck_table),
              .scrolling = &fly_hardware_scrolling},
    .touch = {.controller = FLY_GT911,
              .wiring = {.clock = FLY_GPIO(8), .data = FLY_GPIO(18)},
              .interrupt = FLY_GPIO(16)},
    .buttons = {.up = T_DECK_KEY(0, 1),      // W
                .down = T_DECK_KEY(1, 1),    // S
                .left = T_DECK_KEY(0, 3),    // A
                .right = T_DECK_KEY(1, 2),   // D
                .a = T_DECK_KEY(4, 1),       // L
                .b = T_DECK_KEY(4, 6),       // K
                .x = T_DECK_KEY(4, 0),       // O
                .y = T_DECK_KEY(4, 2),       // I
                .start = T_DECK_KEY(3, 3),   // Enter
                .select = T_DECK_KEY(4, 3)}, // Backspace
    .sound = {.output = FLY_SOUND_I2S,
              .data = FLY_GPIO(6),
              .bit_clock = FLY_GPIO(7),
              .word_clock = FLY_GPIO(5)},
    .hold_high = {FLY_GPIO(10), FLY_GPIO(39), FLY_GPIO(9)}, // power; the card's and radio's selects
    .keyboard =
        {.driver = &fly_keys_i2c_bits,
         .wiring = {.hz = 100000, .clock = FLY_GPIO(8), .data = FLY_GPIO(18), .address = 0x55},
         .size = 5,
         .start = FLY_LIST(t_deck_raw_mode)},
};
