// Painting a box of the screen from the top down, as many rows at a time as some memory holds.
#ifndef FLY_GFX_BANDS_H
#define FLY_GFX_BANDS_H

#include "gfx/list/list.h"

struct flyi_output;

// Where the pixels of a window come from: a canvas, unless a target holds them already. With no
// canvas, they are black.
typedef struct flyi_source {
    const fly_canvas *canvas;
    flyi_ink_cache *inks;
    const flyi_target *painted;
    void (*resend)(struct flyi_output *output, const flyi_target *painted, const flyi_box *window);
} flyi_source;

typedef struct flyi_bands {
    flyi_target target; // the rows last painted; at first, none above the box
    flyi_sweep sweep;
    int32_t rows; // in each band: a multiple of 8, if that many fit
    int32_t bottom;
} flyi_bands;

// The box's top may lie less than a band above the screen. `room` is in pixels, and holds a row of
// the box with its width made even. `starts` has a link for each band.
void flyi_bands_begin(flyi_bands *bands, const flyi_source *source, const flyi_box *box,
                      int32_t room, uint16_t *starts);

// Paints the next band.
FLYI_HOT void flyi_bands_paint(flyi_bands *bands, flyi_pixel *pixels) {
    flyi_box *box = &bands->target.box;
    box->top = fly_max(box->bottom, 0);
    box->bottom = fly_min(box->bottom + bands->rows, bands->bottom);
    bands->target.pixels = pixels;
    flyi_sweep_paint(&bands->sweep, &bands->target);
}

#endif
