// Painting one tile of any look, with any flips and any ink.
#ifndef FLY_GFX_TILE_H
#define FLY_GFX_TILE_H

#include "assets/tileset.h"
#include "gfx/paint/picture.h"

typedef struct flyi_tile_painter {
    const flyi_target *target;
    flyi_box clip; // lies in the target
    const flyi_tileset *set;
    const flyi_ink *ink;   // may be null
    int32_t width, height; // of a cell
} flyi_tile_painter;

// Paints a look that is not animated, in the cell whose top left corner is at (x, y).
void flyi_paint_tile(const flyi_tile_painter *self, const flyi_look *look, uint32_t flips,
                     int32_t x, int32_t y);

#endif
