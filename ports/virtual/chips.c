#include "chips.h"

#include <string.h>

#include "drivers/panel.h"
#include "drivers/presets/names.h"

// ESP-IDF's heap lies in two stretches or more, and no PSRAM is on by default.
static const flyi_chip esp32 = {"ESP32", FLYI_ESP32_FAMILY, 240, true, 270, 160, 108, 320, 4096};
static const flyi_chip s3 = {"ESP32-S3", FLYI_ESP32_FAMILY, 240, true, 310, 280, 30, 320, 16384};
static const flyi_chip c3 = {"ESP32-C3", FLYI_ESP32_FAMILY, 160, false, 270, 160, 108, 320, 8192};
static const flyi_chip rp2040 = {"RP2040", FLYI_PICO_FAMILY, 125, false, 252, 244, 0, 48, 16384};
static const flyi_chip rp2350 = {"RP2350", FLYI_PICO_FAMILY, 150, false, 508, 500, 0, 48, 16384};

// A board that is sold with several sizes of flash, or takes several chips, has the least.
static const struct {
    const char *name;
    const flyi_chip *chip;
    uint32_t flash_mb;
} boards[] = {
    {"cyd_ili9341", &esp32, 4},         {"cyd_ili9341_inverted", &esp32, 4},
    {"cyd_st7789", &esp32, 4},          {"cyd_35_resistive", &esp32, 4},
    {"cyd_35_capacitive", &esp32, 4},   {"cyd_round", &c3, 4},
    {"t_display", &esp32, 4},           {"t_display_s3", &s3, 16},
    {"t_display_s3_touch", &s3, 16},    {"t_deck", &s3, 16},
    {"m5stack_basic", &esp32, 4},       {"m5stack_core2", &esp32, 16},
    {"m5stack_core2_v1_1", &esp32, 16}, {"m5stack_cores3", &s3, 16},
    {"m5stickc_plus2", &esp32, 8},      {"cardputer", &s3, 8},
    {"odroid_go", &esp32, 16},          {"waveshare_s3_28", &s3, 16},
    {"picosystem", &rp2040, 16},        {"thumby_color", &rp2350, 16},
    {"picocalc", &rp2040, 2},
};

bool flyi_find_preset(const char *name, flyi_preset *preset) {
    for (size_t i = 0; i < FLY_COUNT(boards); i++) {
        if (strcmp(boards[i].name, name) == 0) {
            *preset = (flyi_preset){boards[i].name, flyi_find_board(name), boards[i].chip,
                                    boards[i].flash_mb * 1024};
            return true;
        }
    }
    return false;
}

void flyi_list_presets(char *text, size_t size) {
    for (size_t i = 0, used = 0; i < FLY_COUNT(boards) && used < size; i++) {
        used += fly_format(text + used, size - used, "%s%s", i ? ", " : "", boards[i].name);
    }
}

// These three follow ports/rp2040/spi.c, and spi_panel.c and parallel.c of ports/esp32.
static flyi_panel_link pico_spi(uint32_t most_hz, uint32_t mhz) {
    uint32_t divider = ((mhz * 1000000 - 1) / most_hz + 2) & ~1U;
    return (flyi_panel_link){.hz = mhz * 1000000 / divider,
                             .window_cost = 11 + 8 * 256 / (divider * 8 * 256 / mhz),
                             .clocks_a_byte = 8,
                             .command_ns = 2000,
                             .write_ns = 2000};
}

static uint32_t esp32_clock(uint32_t most_hz) {
    return 80000000 / (79999999 / most_hz + 1);
}

static flyi_panel_link esp32_spi(uint32_t hz) {
    return (flyi_panel_link){.hz = hz,
                             .window_cost = 11 + hz / 8000 * (12 + 32) / 1000,
                             .clocks_a_byte = 8,
                             .command_ns = 12000 / 3,
                             .write_ns = 32000,
                             .small_write = hz / 8000 * 32 / 1000};
}

static flyi_panel_link esp32_parallel(uint32_t hz) {
    return (flyi_panel_link){.hz = hz,
                             .window_cost = hz / 10000,
                             .clocks_a_byte = 1,
                             .command_ns = 25000,
                             .write_ns = 25000};
}

flyi_panel_link flyi_link_of(const flyi_preset *preset) {
    const fly_panel_desc *panel = &preset->board->panel;
    uint32_t hz =
        panel->wiring.hz ? panel->wiring.hz : flyi_controller_of(panel)->spi_mhz * 1000000U;
    if (preset->chip->family == FLYI_PICO_FAMILY) {
        return pico_spi(hz, preset->chip->mhz);
    }
    hz = esp32_clock(hz);
    return panel->wiring.kind == FLY_BUS_PARALLEL ? esp32_parallel(hz) : esp32_spi(hz);
}
