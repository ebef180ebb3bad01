// One tile of any look, with any flips and any ink.
#ifndef FLY_GFX_TILE_H
#define FLY_GFX_TILE_H

#include "assets/tileset.h"
#include "gfx/paint/picture.h"

typedef struct flyi_tile_painter {
    const flyi_target *target;
    const fly_pack *pack;
    flyi_box clip; // lies in the target
    const flyi_tileset *set;
    const flyi_ink *ink;   // may be null
    int32_t width, height; // of a cell
} flyi_tile_painter;

// The picture of a look that is a block or a frame, and its place from its cell's top left corner.
void flyi_tile_picture(const flyi_tile_painter *self, const flyi_look *look, uint32_t flips,
                       flyi_picture *picture, flyi_placement *place);

// Paints a look that is neither empty nor animated, in the cell whose top left corner is at (x, y).
void flyi_paint_tile(const flyi_tile_painter *self, const flyi_look *look, uint32_t flips,
                     int32_t x, int32_t y);

#endif
