// Finding the cells that differ from the last frame, and merging them into windows.
//
// Only the last frame's hashes are kept: this frame's are made a row at a time, and take their
// place. Neighbours mostly have the same hash, so only a cell that differs from the one to its left
// keeps it. That frees the other cells' slots to keep a hash of their pixels, at no cost in memory.
#ifndef FLY_GFX_CELLS_H
#define FLY_GFX_CELLS_H

#include "base/arena.h"
#include "gfx/damage/damage.h"

typedef struct flyi_cell_row {
    uint32_t commands; // a hash of all that reach it
    uint32_t first;    // the hash of its first cell
} flyi_cell_row;

typedef struct flyi_cells {
    int32_t columns, rows;
    int32_t words; // in a row of a bit map
    flyi_cell_row *heads;
    uint32_t *slots;
    uint32_t *row_hashes;
    uint32_t *starts;                 // a bit for each cell whose slot holds its commands' hash
    uint32_t *dirty;                  // for each that changed
    uint32_t *pending;                // and for each that is still to be sifted
    uint32_t cell_bytes, window_cost; // what it takes to send a cell, and to start a window
    uint32_t list_hash;
    uint32_t dirty_count, command_count;
    int32_t healed; // the cell that is next sent whether or not it changed

    // Zero unless the display scrolls. They are as in flyi_band.
    int32_t phase_x, phase_y, shift_x, shift_y;
    uint32_t salt;

    bool known;         // whether the hashes, of one row during a rest, are those of the last frame
    bool scenery_moved; // in the last comparison
    bool busy;          // the last comparison found nearly everything changed
    uint8_t rest;       // frames left to send whole, comparing only one row
} flyi_cells;

// Makes a grid that covers so many pixels.
void flyi_cells_take(flyi_cells *cells, flyi_arena *arena, int32_t width, int32_t height);

// Works out the dirty cells of a frame; all are, if not `tracking`. `starts` has room for a link
// for each row of them. Returns whether they were found by comparing.
bool flyi_cells_update(flyi_cells *cells, const fly_canvas *canvas, uint16_t *starts,
                       bool tracking);

// Stops comparing for a while, if the dirty cells cost about as much to send as all of them.
void flyi_cells_plan_rest(flyi_cells *cells);

// Makes every cell dirty, or none.
void flyi_cells_set_all(flyi_cells *cells, bool dirty);

// The steps of an update: whether the list is the same as the last frame's, which makes an idle
// screen nearly free; and finding the dirty cells in rows `row` to `end` - 1.
bool flyi_cells_same_list(flyi_cells *cells, const fly_canvas *canvas);
void flyi_cells_compare(flyi_cells *cells, const fly_canvas *canvas, uint16_t *starts, int32_t row,
                        int32_t end);

// The pixels of a canvas that some cells cover. There may be none.
FLYI_HOT flyi_box flyi_cell_pixels(const flyi_cells *cells, const fly_canvas *canvas,
                                   flyi_box box) {
    return (flyi_box){fly_max(box.left * FLY_CELL_SIZE - cells->phase_x, 0),
                      fly_max(box.top * FLY_CELL_SIZE - cells->phase_y, 0),
                      fly_min(box.right * FLY_CELL_SIZE - cells->phase_x, canvas->width),
                      fly_min(box.bottom * FLY_CELL_SIZE - cells->phase_y, canvas->height)};
}

// A band that is ready for flyi_band_enter.
FLYI_HOT flyi_band flyi_band_of(const flyi_cells *cells, const fly_canvas *canvas) {
    return (flyi_band){.width = canvas->width,
                       .columns = cells->columns,
                       .phase = cells->phase_x,
                       .shift_x = cells->shift_x,
                       .shift_y = cells->shift_y,
                       .salt = cells->salt,
                       .comparing = cells->known,
                       .cells = cells->row_hashes,
                       .pack = canvas->pack};
}

FLYI_HOT void flyi_band_enter(flyi_band *band, const fly_canvas *canvas, int32_t top) {
    band->top = top;
    band->first_row = fly_max(top, 0);
    band->end_row = fly_min(top + FLY_CELL_SIZE, canvas->height);
}

// What one more window costs, in bytes. The whole list is searched for each, and four commands take
// about as long as a byte on the bus.
FLYI_HOT uint32_t flyi_window_cost(const flyi_cells *cells) {
    return cells->window_cost + cells->command_count / 4;
}

#endif
