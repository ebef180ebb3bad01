// Hardware scrolling: moving the glass along with the scenery, so that little of it is sent again.
#ifndef FLY_GFX_SCROLL_H
#define FLY_GFX_SCROLL_H

#include "gfx/damage/cells.h"
#include "gfx/output/output.h"

typedef struct flyi_scroller flyi_scroller;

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
