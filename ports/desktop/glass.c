#include "glass.h"

#include <stdlib.h>

#include "drivers/panel.h"
#include "report.h"

enum {
    SET_COLUMNS = 0x2A,
    SET_ROWS = 0x2B,
    WRITE_MEMORY = 0x2C,
    SCROLL_AREA = 0x33,
    SET_ORIENTATION = 0x36,
    SCROLL_START = 0x37,
    SET_FORMAT = 0x3A,
};

enum { FLIP_LINES = 0x80, SWAP_AXES = 0x20 };

void flyi_glass_open(flyi_glass *glass, const fly_panel_desc *desc) {
    fly_panel_desc full = *desc;
    (void)flyi_panel_complete(&full);
    size_t pixels = (size_t)full.memory_width * full.memory_height;
    *glass = (flyi_glass){.columns = full.memory_width,
                          .lines = full.memory_height,
                          .memory = flyi_allocate(pixels * sizeof(uint16_t))};
}

void flyi_glass_close(flyi_glass *glass) {
    free(glass->memory);
    *glass = (flyi_glass){0};
}

// Flipped columns are flipped back on the way to the eye, so only the lines, which scroll, matter.
static fly_point place_of(const flyi_glass *glass, int32_t x, int32_t y) {
    int32_t column = glass->orientation & SWAP_AXES ? y : x;
    int32_t line = glass->orientation & SWAP_AXES ? x : y;
    line = glass->orientation & FLIP_LINES ? glass->lines - 1 - line : line;
    return (fly_point){(int16_t)column, (int16_t)line};
}

static uint32_t to_rgb565(uint32_t bits, uint8_t depth) {
    if (depth == 12) {
        return ((bits >> 8 & 15) * 17 >> 3) << 11 | ((bits >> 4 & 15) * 17 >> 2) << 5 |
               (bits & 15) * 17 >> 3;
    }
    return depth == 24 ? (bits >> 8 & 0xF800) | (bits >> 5 & 0x7E0) | (bits >> 3 & 31) : bits;
}

static void store(flyi_glass *glass, uint32_t bits) {
    fly_point at = place_of(glass, glass->x, glass->y);
    if (at.x < glass->columns && at.y >= 0 && at.y < glass->lines && glass->y <= glass->bottom) {
        glass->memory[at.y * glass->columns + at.x] = (uint16_t)to_rgb565(bits, glass->depth);
    }
    if (glass->x++ == glass->right) {
        glass->x = glass->left;
        glass->y++;
    }
}

static int32_t word_at(const flyi_traffic *command, uint32_t at) {
    return at + 1 < command->amount ? command->bytes[at] << 8 | command->bytes[at + 1] : 0;
}

static void obey(flyi_glass *glass, const flyi_traffic *command) {
    uint8_t byte = command->amount ? command->bytes[0] : 0;
    if (command->command == SET_COLUMNS) {
        glass->left = word_at(command, 0);
        glass->right = word_at(command, 2);
    } else if (command->command == SET_ROWS) {
        glass->top = word_at(command, 0);
        glass->bottom = word_at(command, 2);
    } else if (command->command == WRITE_MEMORY) {
        glass->x = glass->left;
        glass->y = glass->top;
        glass->bit_count = 0;
    } else if (command->command == SCROLL_AREA) {
        glass->scroll_top = word_at(command, 0);
        glass->scroll_height = word_at(command, 2);
    } else if (command->command == SCROLL_START) {
        glass->scroll_start = word_at(command, 0);
    } else if (command->command == SET_ORIENTATION) {
        glass->orientation = byte;
    } else if (command->command == SET_FORMAT) {
        glass->depth = (byte & 7) == 3 ? 12 : (byte & 7) == 6 ? 24 : 16;
    }
}

void flyi_glass_hear(flyi_glass *glass, const flyi_traffic *traffic) {
    if (traffic->kind == FLYI_TRAFFIC_COMMAND) {
        obey(glass, traffic);
    }
    for (uint32_t i = 0; traffic->kind == FLYI_TRAFFIC_WRITE && i < traffic->amount; i++) {
        glass->bits = glass->bits << 8 | traffic->bytes[i];
        glass->bit_count += 8;
        if (glass->bit_count >= glass->depth) {
            glass->bit_count -= glass->depth;
            store(glass, glass->bits >> glass->bit_count);
        }
    }
}

static uint16_t pixel_at(const flyi_glass *glass, const fly_panel *panel, int32_t x, int32_t y) {
    int32_t across = 2 * x + 1 - panel->width;
    int32_t down = 2 * y + 1 - panel->height;
    if (panel->desc.round && across * across + down * down > panel->width * panel->width) {
        return 0;
    }
    fly_point at = place_of(glass, panel->origin_x + x, panel->origin_y + y);
    int32_t line = at.y;
    if (line >= glass->scroll_top && line < glass->scroll_top + glass->scroll_height) {
        line += glass->scroll_start - glass->scroll_top;
        line -= line >= glass->scroll_top + glass->scroll_height ? glass->scroll_height : 0;
    }
    return glass->memory[line * glass->columns + at.x];
}

// A cell's width at a time, so that the screen can tell how little has changed.
void flyi_glass_show(const flyi_glass *glass, const fly_panel *panel, flyi_screen *screen) {
    fly_display display = flyi_screen_display(screen);
    _Alignas(4) uint8_t bytes[2 * FLY_CELL_SIZE];
    for (int32_t y = 0; y < panel->height; y++) {
        for (int32_t left = 0; left < panel->width; left += FLY_CELL_SIZE) {
            fly_area run = {left, y, fly_min(panel->width - left, FLY_CELL_SIZE), 1};
            for (int32_t i = 0; i < run.width; i++) {
                uint16_t pixel = pixel_at(glass, panel, left + i, y);
                bytes[2 * i] = (uint8_t)(pixel >> 8);
                bytes[2 * i + 1] = (uint8_t)pixel;
            }
            display.write(display.user, &(fly_strip){run, y, 1, bytes, 2 * (size_t)run.width});
        }
    }
}
