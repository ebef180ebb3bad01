// Hardkernel's and Waveshare's boards, from their examples and public drivers.
#include <flywheel/board.h>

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
              .commands = FLY_LIST(odroid_go_commands),
              .scrolling = &fly_hardware_scrolling},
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

const fly_board fly_board_waveshare_s3_28 = {
    .name = "ESP32-S3-Touch-LCD-2.8",
    .panel = {.controller = FLY_ST7789,
              .wiring = {.clock = FLY_GPIO(40),
                         .data = FLY_GPIO(45),
                         .select = FLY_GPIO(42),
                         .data_command = FLY_GPIO(41)},
              .reset = FLY_GPIO(39),
              .backlight = FLY_GPIO(5),
              .rotation = 1,
              .invert = true,
              .scrolling = &fly_hardware_scrolling},
    .touch = {.controller = FLY_CST328,
              .wiring = {.clock = FLY_GPIO(3), .data = FLY_GPIO(1)},
              .reset = FLY_GPIO(2)},
    .sound = {.output = FLY_SOUND_I2S,
              .data = FLY_GPIO(47),
              .bit_clock = FLY_GPIO(48),
              .word_clock = FLY_GPIO(38)},
    .hold_high = {FLY_GPIO(7)}, // keeps the battery switched on
};
