// Comparing a layer's stored tiles between where it is and where it was, in one row of cells.
#ifndef FLY_GFX_SCANNER_H
#define FLY_GFX_SCANNER_H

#include "gfx/damage/damage.h"
#include "gfx/layers/layer.h"

// A tile's shade is its colour if it is flat, or one of these.
#define FLYI_SHADE_EMPTY 0x10000U
#define FLYI_SHADE_VARIED 0x10001U

typedef struct flyi_scanner {
    const flyi_layer *layer;
    const flyi_tileset *set;
    const flyi_look *looks;
    flyi_band *band;
    flyi_box corner;  // from the least to the greatest place of the layer's corner, now and before
    bool flat_counts; // not where tiles overlap, for then the bounds do not show the map's edge
} flyi_scanner;

FLYI_HOT uint32_t flyi_shade_of(const flyi_scanner *self, fly_tile tile) {
    const flyi_look *look = &self->looks[tile & FLY_TILE_NUMBER];
    return look->type == FLYI_LOOK_EMPTY                       ? FLYI_SHADE_EMPTY
           : look->type == FLYI_LOOK_FLAT && self->flat_counts ? look->data
                                                               : FLYI_SHADE_VARIED;
}

// Marks all that some columns of tiles have covered in either frame.
void flyi_mark_columns(const flyi_scanner *self, int32_t first, int32_t end);

// The columns and rows of tiles that show in the band's clip with the corner anywhere in a box.
void flyi_scanned_range(const flyi_scanner *self, const flyi_box *corner, flyi_box *range);

// Marks the edges between a run and the stored cells that lie `up` before it.
void flyi_mark_steps(const flyi_scanner *self, const flyi_tile_run *run, int32_t up);

// Marks the tiles of a run whose animations have advanced.
void flyi_mark_animated(const flyi_scanner *self, const flyi_tile_run *run);

// Folds the layer's edits, which may change at any time, into the cells' hashes.
void flyi_damage_edits(const flyi_scanner *self);

#endif
