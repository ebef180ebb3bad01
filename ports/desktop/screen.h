// A display in memory, which holds what the renderer has sent just as a panel would.
#ifndef PORTS_DESKTOP_SCREEN_H
#define PORTS_DESKTOP_SCREEN_H

#include <flywheel/renderer.h>

#include "files.h"

// A window's strip is the whole screen: memory is plentiful, and no sprite is painted in parts.
#define FLYI_WINDOW_STRIP_ROWS FLY_SCREEN_MAX_SIDE

typedef struct flyi_changed_columns {
    int32_t left, right; // empty if they are equal
} flyi_changed_columns;

typedef struct flyi_screen {
    int32_t width, height;
    uint32_t *pixels; // 0x00RRGGBB
    flyi_changed_columns
        *changes; // for each FLY_CELL_SIZE rows, since whoever shows it last emptied them
} flyi_screen;

// The display that writes to a screen, which need not be open until the first frame.
fly_display flyi_screen_display(flyi_screen *screen);

// Makes a black screen.
void flyi_screen_open(flyi_screen *screen, int32_t width, int32_t height);
void flyi_screen_close(flyi_screen *screen);

// Writes the screen as a PNG.
void flyi_write_png(const flyi_screen *screen, flyi_out_file *output);

#endif
