// What spares an image layer work: much of one is flat, and much lies behind tiles.
#ifndef FLY_GFX_BACKDROP_H
#define FLY_GFX_BACKDROP_H

#include "gfx/damage/damage.h"
#include "gfx/layers/layer.h"

// A frame with streaks that is repeated across the screen, and has moved only sideways.
typedef struct flyi_slide {
    const flyi_frame *frame;
    int32_t x, y;          // of one copy's pixels
    int32_t width, height; // from one copy to the next
    int32_t moved;         // not 0, and at most a cell either way
} flyi_slide;

// Marks the cells in a band's clip over which an edge between two streaks has passed.
void flyi_mark_slide(flyi_band *band, const flyi_slide *slide);

// The columns from the first gap in some tiles to the last. There may be none.
typedef struct flyi_gaps {
    int16_t left, right;
} flyi_gaps;

// A box's columns, less those at its ends that a later stack of tile layers will hide. `link` is
// that of the next command in the sweep.
flyi_gaps flyi_find_gaps(uint8_t *list, uint32_t link, const flyi_box *box);

#endif
