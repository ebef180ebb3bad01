// Finding the cells that differ from the last frame, and merging them into windows.
//
// A cell's hash covers, in order, every command that touches it. Only the last frame's hashes are
// kept: this frame's are made a row at a time, and take their place.
#ifndef FLY_GFX_DAMAGE_H
#define FLY_GFX_DAMAGE_H

#include <flywheel/renderer.h>

#include "base/arena.h"
#include "gfx/list/list.h"

#define FLYI_CELL_SHIFT 3

struct flyi_band {
    flyi_box clip;   // the band's share of the bounds of the command being compared
    int32_t top;     // of the band
    int32_t rows;    // of pixels; fewer than a cell's at the bottom of an odd screen
    int32_t width;   // of the screen
    int32_t columns; // of cells
    bool comparing;  // if not, only the hashes are wanted, and marks need not be made
    bool split;      // until then every cell's hash is `uniform`, and `cells` is stale
    uint32_t uniform;
    uint32_t *cells;
    uint32_t *marks; // this row of flyi_cells.dirty
};

// Marks the cells that pixel columns `left` to `right` - 1 touch as changed, whatever their hashes.
void flyi_damage_mark(flyi_band *band, int32_t left, int32_t right);

// flyi_damage for a box that lies within `clip` and is not empty.
void flyi_damage_within(flyi_band *band, const flyi_box *part, uint32_t hash);

// Says that the command being compared hides all that is under its bounds.
void flyi_damage_hide(flyi_band *band);

typedef struct flyi_cells {
    int32_t columns, rows;
    int32_t words; // in a row of a bit map
    uint32_t *hashes;
    uint32_t *row_hashes;
    uint32_t *dirty;                  // a bit for each cell that changed
    uint32_t *pending;                // and for each that is not yet in a window
    uint32_t cell_bytes, window_cost; // what it takes to send a cell, and to start a window
    uint32_t list_hash;
    uint32_t dirty_count, command_count;
    int32_t heal_column, heal_row;
    int32_t window_row; // the rows above have no pending cells
    bool known;         // whether `hashes` are those of the last frame
    uint8_t busy;       // comparisons running that found nearly everything changed
    uint8_t rest;       // frames left to send whole without comparing
} flyi_cells;

void flyi_cells_take(flyi_cells *cells, flyi_arena *arena, int32_t width, int32_t height);

// Works out the dirty cells of a frame; all are, if not `tracking`. `starts` has room for a link
// for each row of them.
void flyi_cells_update(flyi_cells *cells, const fly_canvas *canvas, uint16_t *starts,
                       bool tracking);

// Takes every cell for dirty after all, because the display does not hold the last frame.
void flyi_cells_dirty_all(flyi_cells *cells);

// Queues the dirty cells, and one more in rotation, which heals a collision or a glitch on the bus.
void flyi_windows_begin(flyi_cells *cells);

// Takes the next window, in cells.
bool flyi_windows_next(flyi_cells *cells, flyi_box *window);

// What one more window costs, in bytes. The whole list is searched for each, and four commands take
// about as long as a byte on the bus.
static inline uint32_t flyi_window_cost(const flyi_cells *cells) {
    return cells->window_cost + cells->command_count / 4;
}

FLYI_INLINE bool flyi_bit(const uint32_t *row, int32_t column) {
    return row[column >> 5] >> (column & 31) & 1;
}

// Sets or clears bits `first` to `end` - 1.
void flyi_set_bits(uint32_t *row, int32_t first, int32_t end, bool value);

#endif
