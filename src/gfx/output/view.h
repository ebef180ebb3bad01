// Where the logical screen lies on the display, and the mapping between their pixels.
//
// "Turned" coordinates are logical pixels on the display's axes: rotated, but not yet scaled.
#ifndef FLY_GFX_VIEW_H
#define FLY_GFX_VIEW_H

#include <flywheel/renderer.h>

#include "gfx/list/list.h"

typedef struct flyi_view {
    flyi_box box;          // on the display; the rest is border
    int32_t width, height; // turned
    uint32_t turns;
} flyi_view;

// Lays out a description in which the sizes are filled in.
flyi_view flyi_view_of(const fly_renderer_desc *desc);

// The display's pixels that show a logical box. Scaling down may leave none.
void flyi_view_show(const flyi_view *view, const flyi_box *logical, flyi_box *shown);

// As fly_renderer_to_logical.
bool flyi_view_to_logical(const flyi_view *view, int32_t *x, int32_t *y);

// The logical pixels from which a box inside the view is sampled.
flyi_box flyi_view_sampled(const flyi_view *view, flyi_box box);

// The turned pixel at the centre of the view's pixel `at`, on an axis on which `turned` pixels show
// as `shown`.
static inline int32_t flyi_view_sample(int32_t at, int32_t turned, int32_t shown) {
    return (2 * at + 1) * turned / (2 * shown);
}

#endif
