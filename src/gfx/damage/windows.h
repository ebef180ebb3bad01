// Merges dirty cells into rectangles, sending clean ones too where that is cheaper than a window.
//
// A window stays within one word of the bit map, 32 cells, which makes each step a few
// instructions.
#ifndef FLY_GFX_WINDOWS_H
#define FLY_GFX_WINDOWS_H

#include "gfx/damage/cells.h"
#include "gfx/output/output.h"

typedef struct flyi_windows {
    uint32_t *bits;
    flyi_box box; // of cells; the words to the left of its left edge are done
    int32_t words, row;
    uint32_t spare; // clean cells that cost no more than a window; below 32
} flyi_windows;

// Starts to take windows out of a box of a bit map.
FLYI_HOT flyi_windows flyi_windows_in(const flyi_cells *cells, uint32_t *bits, flyi_box box) {
    const uint32_t spare = flyi_window_cost(cells) / cells->cell_bytes;
    return (flyi_windows){bits, box, cells->words, box.top, spare < 31 ? spare : 31};
}

// Takes the next window, in cells.
bool flyi_windows_next(flyi_windows *windows, flyi_box *window);

// Sends the pixels of a window of cells.
FLYI_HOT void flyi_send_window(const flyi_cells *cells, flyi_output *output,
                               const flyi_source *source, flyi_box window) {
    const flyi_box pixels = flyi_cell_pixels(cells, source->canvas, window);
    flyi_output_send(output, source, &pixels);
}

// Sends all the dirty cells, after which they are clean.
void flyi_send_cells(flyi_cells *cells, flyi_output *output, const flyi_source *source);

// The bits of the columns from `left` up to `right` or the end of its word.
FLYI_HOT uint32_t flyi_columns_mask(int32_t left, int32_t right) {
    const uint32_t from_left = UINT32_MAX << (left & 31);
    return right > (left | 31) ? from_left : from_left & ~(UINT32_MAX << (right & 31));
}

#endif
