// The SSD1306 and SH1106. Both are driven in page mode, the only one that the SH1106 has.
#include "drivers/panel.h"

#include <string.h>

enum {
    COLUMN_LOW = 0x00,
    COLUMN_HIGH = 0x10,
    ADDRESSING = 0x20,
    STOP_SCROLLING = 0x2E,
    START_LINE = 0x40,
    CONTRAST = 0x81,
    SSD1306_PUMP = 0x8D,
    SEGMENT_ORDER = 0xA0,
    SHOW_MEMORY = 0xA4,
    POLARITY = 0xA6,
    MULTIPLEX = 0xA8,
    SH1106_PUMP = 0xAD,
    DISPLAY_OFF = 0xAE,
    DISPLAY_ON = 0xAF,
    PAGE = 0xB0,
    ROW_ORDER = 0xC0,
    ROW_OFFSET = 0xD3,
    ROW_PINS = 0xDA,
};

// On I2C a control byte stands in for the DC line.
enum { COMMANDS_FOLLOW = 0x00, DATA_FOLLOWS = 0x40, ONE_COMMAND_FOLLOWS = 0x80 };

#define POWER_US 100000

static bool on_i2c(const fly_panel *panel) {
    return panel->desc.wiring.kind == FLY_BUS_I2C;
}

static fly_result send_i2c(fly_panel *panel, const uint8_t *bytes, size_t size) {
    return panel->bus.transfer(panel->bus.user, panel->desc.wiring.address, bytes, size, NULL, 0);
}

// Parameters go as commands too.
static fly_result send(fly_panel *panel, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        FLYI_TRY(on_i2c(panel) ? send_i2c(panel, (const uint8_t[]){COMMANDS_FOLLOW, bytes[i]}, 2)
                               : panel->bus.command(panel->bus.user, bytes[i], NULL, 0));
    }
    return FLY_OK;
}

#define SEND(panel, ...)                                                                           \
    send(panel, (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

static fly_result command(fly_panel *panel, uint8_t code, const uint8_t *parameters, size_t size) {
    FLYI_TRY(send(panel, &code, 1));
    return send(panel, parameters, size);
}

// Sends a copy, which DMA can read wherever in a strip the page began. Null `bytes` are zeros.
static fly_result write_page(fly_panel *panel, int32_t page, int32_t x, const uint8_t *bytes,
                             int32_t width) {
    int32_t column = panel->origin_x + x;
    const uint8_t address[] = {(uint8_t)(PAGE | page), (uint8_t)(COLUMN_LOW | (column & 15)),
                               (uint8_t)(COLUMN_HIGH | column >> 4)};
    size_t used = 0;
    if (on_i2c(panel)) {
        for (size_t i = 0; i < sizeof address; i++) {
            panel->buffer[used++] = ONE_COMMAND_FOLLOWS;
            panel->buffer[used++] = address[i];
        }
        panel->buffer[used++] = DATA_FOLLOWS;
    } else {
        FLYI_TRY(send(panel, address, sizeof address)); // which also frees the buffer
    }
    if (bytes) {
        memcpy(panel->buffer + used, bytes, (size_t)width);
    } else {
        memset(panel->buffer + used, 0, (size_t)width);
    }
    used += (size_t)width;
    return on_i2c(panel) ? send_i2c(panel, panel->buffer, used)
                         : panel->bus.write(panel->bus.user, panel->buffer, used);
}

// Modules are upright with both orders reversed. These controllers cannot swap their axes, so on
// its side the picture is transposed in software, and the orders make a turn of that.
static fly_result orient(fly_panel *panel) {
    const fly_panel_desc *desc = &panel->desc;
    bool flip_x = (desc->rotation == 1 || desc->rotation == 2) != desc->mirror;
    bool flip_y = desc->rotation >= 2;
    panel->origin_x = flip_x ? desc->memory_width - desc->width - desc->offset_x : desc->offset_x;
    return SEND(panel, (uint8_t)(SEGMENT_ORDER | !flip_x), flip_y ? ROW_ORDER : ROW_ORDER | 8);
}

// A solder bridge chooses between two addresses.
static fly_result find_and_switch_off(fly_panel *panel) {
    fly_wiring *wiring = &panel->desc.wiring;
    if (on_i2c(panel) && !wiring->address) {
        wiring->address = 0x3C;
        if (SEND(panel, DISPLAY_OFF) == FLY_OK) {
            return FLY_OK;
        }
        wiring->address = 0x3D;
    }
    return SEND(panel, DISPLAY_OFF);
}

// Many modules have no reset pin, so nothing that an earlier program changed is left to chance.
static fly_result start(fly_panel *panel) {
    const fly_panel_desc *desc = &panel->desc;
    flyi_panel_delay(panel, 10000);
    FLYI_TRY(find_and_switch_off(panel));
    bool interleaved_rows = desc->height > 32 || desc->width < 96;
    FLYI_TRY(SEND(panel, MULTIPLEX, (uint8_t)(desc->height - 1), ROW_OFFSET, 0, START_LINE,
                  ROW_PINS, interleaved_rows ? 0x12 : 0x02, CONTRAST, panel->brightness,
                  SHOW_MEMORY, (uint8_t)(POLARITY | desc->invert)));
    FLYI_TRY(desc->controller == FLY_SH1106
                 ? SEND(panel, SH1106_PUMP, 0x8B)
                 : SEND(panel, STOP_SCROLLING, ADDRESSING, 0x02, SSD1306_PUMP, 0x14));
    FLYI_TRY(orient(panel));
    FLYI_TRY(flyi_panel_send_list(panel, desc->early_commands.items, desc->early_commands.count));
    FLYI_TRY(flyi_panel_send_list(panel, desc->commands.items, desc->commands.count));
    for (int32_t page = 0; page < desc->height / 8; page++) {
        FLYI_TRY(write_page(panel, page, 0, NULL, desc->width));
    }
    flyi_panel_delay(panel, POWER_US);
    return SEND(panel, DISPLAY_ON);
}

// A strip's columns become rows, which need not fill whole pages: hence the copy of the memory.
static fly_result write_sideways(fly_panel *panel, const fly_strip *strip) {
    int32_t left = strip->window.x;
    int32_t width = strip->window.width;
    for (int32_t x = left; x < left + width; x++) {
        uint8_t *to = panel->scratch + (x >> 3) * panel->desc.width + strip->y;
        int bit = 1 << (x & 7);
        for (int32_t y = 0; y < strip->height; y++) {
            bool lit = strip->pixels[(y >> 3) * width + x - left] >> (y & 7) & 1;
            to[y] = (uint8_t)(lit ? to[y] | bit : to[y] & ~bit);
        }
    }
    for (int32_t page = left >> 3; page <= (left + width - 1) >> 3; page++) {
        const uint8_t *bytes = panel->scratch + page * panel->desc.width + strip->y;
        FLYI_TRY(write_page(panel, page, strip->y, bytes, strip->height));
    }
    return FLY_OK;
}

static fly_result write_strip(fly_panel *panel, const fly_strip *strip) {
    if (panel->scratch) {
        return write_sideways(panel, strip);
    }
    int32_t width = strip->window.width;
    for (int32_t i = 0; i < strip->height / 8; i++) {
        FLYI_TRY(
            write_page(panel, strip->y / 8 + i, strip->window.x, strip->pixels + i * width, width));
    }
    return FLY_OK;
}

static fly_result set_asleep(fly_panel *panel, bool asleep) {
    return SEND(panel, asleep ? DISPLAY_OFF : DISPLAY_ON);
}

static fly_result set_contrast(fly_panel *panel, uint8_t contrast) {
    return SEND(panel, CONTRAST, contrast);
}

const flyi_panel_family flyi_oled = {.start = start,
                                     .write = write_strip,
                                     .set_asleep = set_asleep,
                                     .set_contrast = set_contrast,
                                     .command = command};
