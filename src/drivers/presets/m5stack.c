// M5Stack's boards, from their M5GFX, M5Unified and M5Cardputer libraries.
#include <flywheel/board.h>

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

enum { AXP = 0x34, AW88298 = 0x36, AW9523 = 0x58 }; // the power chip, an amplifier, an expander

#define WRITE(chip, where, byte) .address = (chip), .reg = (where), .value = (byte)
#define SET(chip, where, bits) WRITE(chip, where, bits), .keep = 0xFF
#define CLEAR(chip, where, bits) WRITE(chip, where, 0), .keep = 0xFF ^ (bits)

// A backlight on an output of the power chip, whose voltage dims it.
#define BACKLIGHT(switches, bit, voltage, low, high)                                               \
    .backlight = {.on = {SET(AXP, switches, bit)},                                                 \
                  .off = {CLEAR(AXP, switches, bit)},                                              \
                  .level = {WRITE(AXP, voltage, high)},                                            \
                  .dimmest = (low)}

static const fly_i2c_step core2_steps[] = {
    {WRITE(AXP, 0x03, 0x03), .expect = true}, // an AXP192
    {WRITE(AXP, 0x95, 0x84), .keep = 0x72},   // its GPIO4 is the panel's reset
    {SET(AXP, 0x28, 0xF0)},                   // LDO2, the panel's power, at 3.3 V
    {SET(AXP, 0x12, 0x04)},                   // and on
    {CLEAR(AXP, 0x96, 0x02), .wait_ms = 1},   // reset
    {SET(AXP, 0x96, 0x02), .wait_ms = 1},
    {WRITE(AXP, 0x93, 0x06)}, // GPIO2 lets the amplifier run
};

static const fly_i2c_step core2_v1_1_steps[] = {
    {WRITE(AXP, 0x03, 0x4A), .expect = true}, // an AXP2101
    {WRITE(AXP, 0x90, 0x08), .keep = 0x7B},   // ALDO4, the panel's power, on; the motor off
    {SET(AXP, 0x80, 0x05)},                   // DCDC1 and DCDC3 on
    {WRITE(AXP, 0x82, 0x12)},                 // both at 3.3 V
    {WRITE(AXP, 0x84, 0x6A)},
    {CLEAR(AXP, 0x90, 0x02), .wait_ms = 1}, // ALDO2 is the reset
    {SET(AXP, 0x90, 0x02), .wait_ms = 1},
    {WRITE(AXP, 0x94, 0x1C)}, // ALDO3, the amplifier's, at 3.3 V
    {SET(AXP, 0x90, 0x04)},   // and on
};

// GPIO 4 is the card slot's select.
#define CORE2_BUT_FOR_ITS_POWER                                                                    \
    .panel = {.controller = FLY_ILI9342,                                                           \
              .wiring = {.clock = FLY_GPIO(18),                                                    \
                         .data = FLY_GPIO(23),                                                     \
                         .select = FLY_GPIO(5),                                                    \
                         .data_command = FLY_GPIO(15)},                                            \
              .invert = true,                                                                      \
              .bgr = true},                                                                        \
    .touch = {.controller = FLY_FT5X06, .wiring = {.clock = FLY_GPIO(22), .data = FLY_GPIO(21)}},  \
    .buttons = {.start.printed = 1, .b.printed = 2, .a.printed = 3},                               \
    .sound = {.output = FLY_SOUND_I2S,                                                             \
              .data = FLY_GPIO(2),                                                                 \
              .bit_clock = FLY_GPIO(12),                                                           \
              .word_clock = FLY_GPIO(0)},                                                          \
    .hold_high = {FLY_GPIO(4)}

const fly_board fly_board_m5stack_core2 = {
    .name = "M5Stack Core2",
    .power = {.wiring = {.clock = FLY_GPIO(22), .data = FLY_GPIO(21)},
              .steps = FLY_LIST(core2_steps),
              BACKLIGHT(0x12, 0x02, 0x27, 72, 103)}, // DC3, from 2.5 to 3.3 V
    CORE2_BUT_FOR_ITS_POWER,
};

const fly_board fly_board_m5stack_core2_v1_1 = {
    .name = "M5Stack Core2 v1.1",
    .power = {.wiring = {.clock = FLY_GPIO(22), .data = FLY_GPIO(21)},
              .steps = FLY_LIST(core2_v1_1_steps),
              BACKLIGHT(0x90, 0x10, 0x96, 20, 28)}, // BLDO1
    CORE2_BUT_FOR_ITS_POWER,
};

static const fly_i2c_step cores3_steps[] = {
    {WRITE(AW9523, 0x10, 0x23), .expect = true},
    {SET(AW9523, 0x02, 0x05)},   // the touch controller and the amplifier leave their resets
    {SET(AW9523, 0x03, 0x03)},   // and so does the panel
    {WRITE(AW9523, 0x04, 0x18)}, // which pins are inputs
    {WRITE(AW9523, 0x05, 0x0C)},
    {WRITE(AW9523, 0x11, 0x10)}, // the others drive both ways
    {WRITE(AW9523, 0x12, 0xFF)}, // and none drives an LED
    {WRITE(AW9523, 0x13, 0xFF)},
    {WRITE(AXP, 0x90, 0x3F), .wait_ms = 20}, // the supplies, but for the backlight's
    {WRITE(AXP, 0x94, 0x1C)},                // ALDO3 and ALDO4 at 3.3 V
    {WRITE(AXP, 0x95, 0x1C)},
    {WRITE(AW88298, 0x61, 0x0673), .wide = true}, // no boost
    {WRITE(AW88298, 0x04, 0x4040), .wide = true}, // on
    {WRITE(AW88298, 0x05, 0x0008), .wide = true}, // not muted
    {WRITE(AW88298, 0x06, 0x14C4), .wide = true}, // 16 bits at 22,050 Hz
    {WRITE(AW88298, 0x0C, 0x0064), .wide = true}, // full volume
};

const fly_board fly_board_m5stack_cores3 = {
    .name = "M5Stack CoreS3",
    .panel = {.controller = FLY_ILI9342,
              .wiring = {.clock = FLY_GPIO(36),
                         .data = FLY_GPIO(37),
                         .select = FLY_GPIO(3),
                         .data_command = FLY_GPIO(35)},
              .invert = true,
              .bgr = true},
    .touch = {.controller = FLY_FT5X06, .wiring = {.clock = FLY_GPIO(11), .data = FLY_GPIO(12)}},
    .sound = {.output = FLY_SOUND_I2S,
              .data = FLY_GPIO(13),
              .bit_clock = FLY_GPIO(34),
              .word_clock = FLY_GPIO(33)},
    .hold_high = {FLY_GPIO(4)}, // the card slot's select
    .power = {.wiring = {.clock = FLY_GPIO(11), .data = FLY_GPIO(12)},
              .steps = FLY_LIST(cores3_steps),
              BACKLIGHT(0x90, 0x80, 0x99, 20, 28)}, // DLDO1
};

#define SMALL_GLASS                                                                                \
    .controller = FLY_ST7789, .width = 135, .height = 240, .offset_x = 52, .offset_y = 40,         \
    .rotation = 1, .invert = true, .scrolling = &fly_hardware_scrolling

const fly_board fly_board_m5stickc_plus2 = {
    .name = "M5StickC Plus2",
    .panel = {SMALL_GLASS,
              .wiring = {.clock = FLY_GPIO(13),
                         .data = FLY_GPIO(15),
                         .select = FLY_GPIO(5),
                         .data_command = FLY_GPIO(14)},
              .reset = FLY_GPIO(12), .backlight = FLY_GPIO(27)},
    .buttons = {.a.pin = FLY_GPIO(37), .b.pin = FLY_GPIO(35), .start.pin = FLY_GPIO(39)},
    .sound = {.output = FLY_SOUND_PWM, .data = FLY_GPIO(2)},
    .hold_high = {FLY_GPIO(4)}, // keeps it switched on
};

#define CARDPUTER_KEY(line, input)                                                                 \
    { .pin = FLY_GPIO(input), .key = FLY_KEY(line) }

const fly_board fly_board_cardputer = {
    .name = "Cardputer",
    .panel = {SMALL_GLASS,
              .wiring = {.clock = FLY_GPIO(36),
                         .data = FLY_GPIO(35),
                         .select = FLY_GPIO(37),
                         .data_command = FLY_GPIO(34)},
              .reset = FLY_GPIO(33), .backlight = FLY_GPIO(38)},
    .buttons = {.up = CARDPUTER_KEY(1, 6), // the keys with arrows on them
                .down = CARDPUTER_KEY(0, 6),
                .left = CARDPUTER_KEY(4, 6),
                .right = CARDPUTER_KEY(4, 7),
                .a = CARDPUTER_KEY(0, 15),      // Z
                .b = CARDPUTER_KEY(4, 3),       // X
                .x = CARDPUTER_KEY(5, 15),      // A
                .y = CARDPUTER_KEY(1, 15),      // S
                .start = CARDPUTER_KEY(1, 7),   // Enter
                .select = CARDPUTER_KEY(3, 7)}, // Backspace
    .sound = {.output = FLY_SOUND_I2S,
              .data = FLY_GPIO(42),
              .bit_clock = FLY_GPIO(41),
              .word_clock = FLY_GPIO(43)},
    .keyboard = {.driver = &fly_keys_decoder, .lines = {FLY_GPIO(8), FLY_GPIO(9), FLY_GPIO(11)}},
};
