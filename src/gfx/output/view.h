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
flyi_box flyi_view_show(const flyi_view *view, flyi_box logical);

// As fly_renderer_to_logical.
bool flyi_view_to_logical(const flyi_view *view, int32_t *x, int32_t *y);

// Room in which to paint logical pixels before they are turned, scaled or packed.
typedef struct flyi_workspace {
    flyi_pixel *pixels;
    int32_t count; // at least two turned rows, each with two pixels to spare
} flyi_workspace;

// Paints a box of the display, some of which is in the view, into a strip: as flyi_pixels or, if
// `mono`, as pages. It leaves borders alone, and only sets the bits of pages.
void flyi_view_paint(const flyi_view *view, const fly_canvas *canvas, flyi_workspace work,
                     flyi_box box, bool mono, void *strip);

#endif
