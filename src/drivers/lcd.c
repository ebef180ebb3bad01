// The colour controllers, which share the MIPI display command set.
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
    SCROLL_AREA = 0x33,
    TEAR_ON = 0x35,
    SET_ORIENTATION = 0x36,
    SCROLL_START = 0x37,
    SET_FORMAT = 0x3A,
};

enum { FLIP_ROWS = 0x80, FLIP_COLUMNS = 0x40, SWAP_AXES = 0x20, BGR = 0x08 };
enum { TWELVE_BIT = 0x03, EIGHTEEN_BIT = 0x66 };

// The longest that any of them needs after a reset, or after entering or leaving sleep.
#define SETTLE_US 120000

#define BIG_ENDIAN_16(value) (uint8_t)((value) >> 8), (uint8_t)(value)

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
    const uint8_t range[] = {BIG_ENDIAN_16(first), BIG_ENDIAN_16(last)};
    return command(panel, code, range, sizeof range);
}

// A window to the right of the last often has the same rows, which then need not be sent again.
static fly_result open_window(fly_panel *panel, fly_area window) {
    bool same_rows = window.y == panel->window.y && window.height == panel->window.height &&
                     window.x > panel->window.x && !flyi_controller_of(&panel->desc)->forgets_rows;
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
    size_t left = flyi_panel_bytes(panel, width, panel->height);
    for (left += flyi_panel_widens(&panel->desc) ? left / 2 : 0; left;) {
        size_t size = left < sizeof panel->buffer ? left : sizeof panel->buffer;
        FLYI_TRY(panel->bus.write(panel->bus.user, panel->buffer, size));
        left -= size;
    }
    panel->window = (fly_area){0};
    return FLY_OK;
}

static fly_result wake_from_reset(fly_panel *panel) {
    const fly_panel_desc *desc = &panel->desc;
    const flyi_controller *controller = flyi_controller_of(desc);
    if (!desc->reset) {
        flyi_panel_delay(panel, 10000); // the board's own reset may only just have ended
        FLYI_TRY(send(panel, SOFTWARE_RESET));
    }
    flyi_panel_delay(panel, SETTLE_US);
    FLYI_TRY(flyi_panel_send_list(panel, controller->table, controller->table_size));
    FLYI_TRY(flyi_panel_send_list(panel, desc->early_commands.items, desc->early_commands.count));
    FLYI_TRY(send(panel, SLEEP_OUT));
    flyi_panel_delay(panel, SETTLE_US);
    return FLY_OK;
}

static fly_result start(fly_panel *panel) {
    const fly_panel_desc *desc = &panel->desc;
    FLYI_TRY(wake_from_reset(panel));
    uint8_t format = desc->twelve_bit ? TWELVE_BIT : flyi_controller_of(desc)->sixteen_bit;
    FLYI_TRY(set(panel, SET_FORMAT, flyi_panel_widens(desc) ? EIGHTEEN_BIT : format));
    FLYI_TRY(orient(panel));
    FLYI_TRY(send(panel, desc->invert ? INVERT_ON : INVERT_OFF));
    FLYI_TRY(send(panel, NORMAL_MODE));
    if (desc->tear) {
        FLYI_TRY(set(panel, TEAR_ON, 0));
    }
    FLYI_TRY(flyi_panel_send_list(panel, desc->commands.items, desc->commands.count));
    FLYI_TRY(clear(panel));
    return send(panel, DISPLAY_ON);
}

// One buffer fills while the other is sent. Red and blue repeat their top bit as their sixth.
static fly_result write_widened(fly_panel *panel, const uint8_t *pixels, size_t size) {
    for (const uint8_t *end = pixels + size; pixels < end;) {
        uint8_t *buffer = panel->scratch + (panel->second_buffer ? FLYI_WIDE_BUFFER : 0);
        uint8_t *to = buffer;
        for (; pixels < end && to < buffer + FLYI_WIDE_BUFFER; pixels += 2, to += 3) {
            unsigned high = pixels[0];
            unsigned low = pixels[1];
            to[0] = (uint8_t)((high & 0xF8) | high >> 5);
            to[1] = (uint8_t)(high << 5 | (low >> 3 & 0x1C));
            to[2] = (uint8_t)(low << 3 | (low >> 2 & 7));
        }
        FLYI_TRY(panel->bus.write(panel->bus.user, buffer, (size_t)(to - buffer)));
        panel->second_buffer = !panel->second_buffer;
    }
    return FLY_OK;
}

static fly_result write_strip(fly_panel *panel, const fly_strip *strip) {
    fly_area rest = strip->window;
    // A command or a failure since the last strip has ended the write.
    if (strip->y == rest.y || !panel->window.width) {
        rest.height -= strip->y - rest.y;
        rest.y = strip->y;
        FLYI_TRY(open_window(panel, rest));
    }
    return panel->scratch ? write_widened(panel, strip->pixels, strip->size)
                          : panel->bus.write(panel->bus.user, strip->pixels, strip->size);
}

// The controller scrolls the lines of its memory, which run against the picture in rotations 2
// and 3.
static fly_result scroll(fly_panel *panel, int32_t start, int32_t length, int32_t offset) {
    const fly_panel_desc *desc = &panel->desc;
    int32_t top = start + (desc->rotation & 1 ? panel->origin_x : panel->origin_y);
    if (desc->rotation >= 2) {
        top = desc->memory_height - top - length;
        offset = offset ? length - offset : 0;
    }
    panel->window = (fly_area){0};
    if (top != panel->scroll_top || length != panel->scroll_height) {
        int32_t bottom = desc->memory_height - top - length;
        const uint8_t area[] = {BIG_ENDIAN_16(top), BIG_ENDIAN_16(length), BIG_ENDIAN_16(bottom)};
        FLYI_TRY(command(panel, SCROLL_AREA, area, sizeof area));
        panel->scroll_top = (uint16_t)top;
        panel->scroll_height = (uint16_t)length;
    }
    const uint8_t line[] = {BIG_ENDIAN_16(top + offset)};
    return command(panel, SCROLL_START, line, sizeof line);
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

const flyi_panel_family flyi_lcd = {.start = start,
                                    .write = write_strip,
                                    .set_asleep = set_asleep,
                                    .scroll = scroll,
                                    .command = command};
