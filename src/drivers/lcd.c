// The ST7789, ILI9341, ILI9342 and ST7735, which share the MIPI display command set.
#include "drivers/panel.h"

enum {
    SOFTWARE_RESET = 0x01,
    SLEEP_IN = 0x10,
    SLEEP_OUT = 0x11,
    NORMAL_MODE = 0x13,
    INVERT_OFF = 0x20,
    INVERT_ON = 0x21,
    DISPLAY_OFF = 0x28,
    DISPLAY_ON = 0x29,
    SET_COLUMNS = 0x2A,
    SET_ROWS = 0x2B,
    WRITE_MEMORY = 0x2C,
    TEAR_ON = 0x35,
    SET_ORIENTATION = 0x36,
    SET_FORMAT = 0x3A,
};

enum { FLIP_ROWS = 0x80, FLIP_COLUMNS = 0x40, SWAP_AXES = 0x20, BGR = 0x08 };

// The longest that any of the four needs after a reset, or after entering or leaving sleep.
#define SETTLE_US 120000

static fly_result command(fly_panel *panel, uint8_t code, const uint8_t *parameters, size_t size) {
    return panel->bus.command(panel->bus.user, code, parameters, size);
}

static fly_result send(fly_panel *panel, uint8_t code) {
    return command(panel, code, NULL, 0);
}

static fly_result set(fly_panel *panel, uint8_t code, uint8_t value) {
    return command(panel, code, &value, 1);
}

// Flipping reverses the whole of the memory, so glass that is smaller moves to its other end.
static fly_result orient(fly_panel *panel) {
    static const uint8_t turns[] = {0, SWAP_AXES | FLIP_COLUMNS, FLIP_COLUMNS | FLIP_ROWS,
                                    SWAP_AXES | FLIP_ROWS};
    const fly_panel_desc *desc = &panel->desc;
    int flags = turns[desc->rotation] ^ (desc->mirror ? FLIP_COLUMNS : 0);
    int32_t column =
        flags & FLIP_COLUMNS ? desc->memory_width - desc->width - desc->offset_x : desc->offset_x;
    int32_t row =
        flags & FLIP_ROWS ? desc->memory_height - desc->height - desc->offset_y : desc->offset_y;
    panel->origin_x = flags & SWAP_AXES ? row : column;
    panel->origin_y = flags & SWAP_AXES ? column : row;
    return set(panel, SET_ORIENTATION, (uint8_t)(flags | (desc->bgr ? BGR : 0)));
}

static fly_result set_range(fly_panel *panel, uint8_t code, int32_t first, int32_t length) {
    int32_t last = first + length - 1;
    const uint8_t range[] = {(uint8_t)(first >> 8), (uint8_t)first, (uint8_t)(last >> 8),
                             (uint8_t)last};
    return command(panel, code, range, sizeof range);
}

// A window to the right of the last often has the same rows, which then need not be sent again.
static fly_result open_window(fly_panel *panel, fly_area window) {
    bool same_rows = window.y == panel->window.y && window.height == panel->window.height &&
                     window.x > panel->window.x;
    FLYI_TRY(set_range(panel, SET_COLUMNS, panel->origin_x + window.x, window.width));
    if (!same_rows) {
        FLYI_TRY(set_range(panel, SET_ROWS, panel->origin_y + window.y, window.height));
    }
    panel->window = window;
    return send(panel, WRITE_MEMORY);
}

// The memory holds noise at power-on. The buffer is never anything but zeros.
static fly_result clear(fly_panel *panel) {
    // The glass can be a column wider than the display.
    int32_t width = panel->desc.rotation & 1 ? panel->desc.height : panel->desc.width;
    FLYI_TRY(open_window(panel, (fly_area){0, 0, width, panel->height}));
    for (size_t left = flyi_panel_bytes(panel, width, panel->height); left;) {
        size_t size = left < sizeof panel->buffer ? left : sizeof panel->buffer;
        FLYI_TRY(panel->bus.write(panel->bus.user, panel->buffer, size));
        left -= size;
    }
    panel->window = (fly_area){0};
    return FLY_OK;
}

static fly_result start(fly_panel *panel) {
    const fly_panel_desc *desc = &panel->desc;
    if (!desc->reset) {
        flyi_panel_delay(panel, 10000); // the board's own reset may only just have ended
        FLYI_TRY(send(panel, SOFTWARE_RESET));
    }
    flyi_panel_delay(panel, SETTLE_US);
    FLYI_TRY(send(panel, SLEEP_OUT));
    flyi_panel_delay(panel, SETTLE_US);
    uint8_t sixteen_bit = desc->controller == FLY_ST7735 ? 0x05 : 0x55;
    FLYI_TRY(set(panel, SET_FORMAT, desc->twelve_bit ? 0x03 : sixteen_bit));
    FLYI_TRY(orient(panel));
    FLYI_TRY(send(panel, desc->invert ? INVERT_ON : INVERT_OFF));
    FLYI_TRY(send(panel, NORMAL_MODE));
    if (desc->tear) {
        FLYI_TRY(set(panel, TEAR_ON, 0));
    }
    FLYI_TRY(flyi_panel_send_extras(panel));
    FLYI_TRY(clear(panel));
    return send(panel, DISPLAY_ON);
}

static fly_result write_strip(fly_panel *panel, const fly_strip *strip) {
    fly_area rest = strip->window;
    // A command or a failure since the last strip has ended the write.
    if (strip->y == rest.y || !panel->window.width) {
        rest.height -= strip->y - rest.y;
        rest.y = strip->y;
        FLYI_TRY(open_window(panel, rest));
    }
    return panel->bus.write(panel->bus.user, strip->pixels, strip->size);
}

static fly_result set_asleep(fly_panel *panel, bool asleep) {
    panel->window = (fly_area){0};
    if (asleep) {
        FLYI_TRY(send(panel, DISPLAY_OFF));
    }
    FLYI_TRY(send(panel, asleep ? SLEEP_IN : SLEEP_OUT));
    flyi_panel_delay(panel, SETTLE_US);
    return asleep ? FLY_OK : send(panel, DISPLAY_ON);
}

const flyi_panel_family flyi_lcd = {
    .start = start, .write = write_strip, .set_asleep = set_asleep, .command = command};
