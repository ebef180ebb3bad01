// Hardware scrolling: moving the glass along with the scenery, so that little of it is sent again.
#ifndef FLY_GFX_SCROLL_H
#define FLY_GFX_SCROLL_H

#include "gfx/damage/cells.h"
#include "gfx/layers/layer.h"
#include "gfx/output/output.h"

typedef struct flyi_scroller {
    bool vertical;         // in logical terms
    bool reversed;         // the display's axis runs against the logical one
    int32_t length, scale; // logical pixels along the axis, and the display's pixels for each
    int32_t places[FLYI_LAYER_SLOTS]; // of the last frame's layers, along the axis
    uint32_t gait;                    // which of them moved, and which together, at the last choice
    int32_t leader;                   // the one that the glass follows, or -1
    int32_t choice_left;              // frames
    uint32_t *scratch;                // two rows of a bit map, and a row of hashes
} flyi_scroller;

// How far the picture should move in this frame, in logical pixels.
int32_t flyi_choose_shift(fly_renderer *renderer);

struct fly_scrolling {
    // Takes the scroller's memory, if the output's view can scroll, and then adds the pixels that
    // the grid of cells needs beyond the screen's size. Null if not, or when measuring.
    flyi_scroller *(*take)(flyi_output *output, flyi_arena *arena, int32_t *width, int32_t *height);

    // Before a frame is compared: decides how far to scroll, and moves the glass and the grid.
    void (*move)(fly_renderer *renderer);

    // After it is compared: makes the edge that has come into sight dirty.
    void (*expose)(fly_renderer *renderer);
};

#endif
