// What the parts of the painter of tile layers share.
#ifndef FLY_GFX_LAYER_PAINT_H
#define FLY_GFX_LAYER_PAINT_H

#include "gfx/layers/layer.h"
#include "gfx/layers/tile.h"

// Opaque tiles are remembered by the low bits of their numbers.
#define FLYI_SEEN_SLOTS 32

// The part that shows of each cell in some columns, and its quickest painters for blocks.
typedef struct flyi_cell_part {
    flyi_cut cut;
    flyi_block_painter *opaque, *keyed;
} flyi_cell_part;

typedef struct flyi_seen_tile {
    uint32_t tile;
    const uint8_t *at;
} flyi_seen_tile;

typedef struct flyi_layer_painter {
    flyi_picture block; // its palette, its colours and its key are set for each tile
    flyi_cell_part whole, left, right;
    flyi_copier *copy;   // for whole cells
    uint32_t plain_type; // the look whose painter needs only its palette, if any
    flyi_tile_painter tiles;
    const flyi_layer *layer;
    const fly_tile *const *levels; // each layer's cells, from the top one down
    flyi_pixel backdrop;

    // The row being painted.
    int32_t y, hidden_rows; // of its cells, above the strip
    uint8_t *strip_row;     // its first row in the strip
    const uint8_t *pixels;  // the pack, moved on by a block's hidden rows
    bool owes_backdrop;     // from the first cell that does not hide it, if any
    uint32_t seen_mask;
    uint32_t unseen; // spoils what is remembered, where what lies below shows through
    flyi_seen_tile seen[FLYI_SEEN_SLOTS];
} flyi_layer_painter;

// Moves to a row, and returns whether any of it is in the strip.
FLYI_HOT bool flyi_enter_row(flyi_layer_painter *self, int32_t row) {
    const flyi_target *target = self->tiles.target;
    self->y = self->layer->now.y + row * self->tiles.height;
    const int32_t top = fly_max(self->y, self->tiles.clip.top);
    const int32_t rows = fly_min(self->y + self->tiles.height, self->tiles.clip.bottom) - top;
    if (rows <= 0) {
        return false;
    }
    self->hidden_rows = top - self->y;
    self->strip_row = (uint8_t *)flyi_target_at(target, target->box.left, top);
    self->pixels = (const uint8_t *)target->pack + self->hidden_rows * self->block.stride;
    self->whole.cut.span = self->left.cut.span = self->right.cut.span =
        rows * self->whole.cut.stride;
    return true;
}

// Paints any cell, from one level of the stack down. `index` is the cell's in each level, and `x`
// its left edge. `part` may be null. Returns whether the top tile is opaque and fills the cell.
bool flyi_paint_cell(flyi_layer_painter *self, const flyi_cell_part *part, int32_t level,
                     int32_t index, int32_t x);

// The same for a run that is one cell with edits.
void flyi_paint_edited(flyi_layer_painter *self, const flyi_cell_part *part,
                       const flyi_tile_run *run, int32_t x);

// Fills the rest of the row with the backdrop, from `x` on.
void flyi_pay_backdrop(flyi_layer_painter *self, int32_t x);

// Paints a range of a layer whose tiles may pass their cells.
void flyi_paint_overlapping(flyi_layer_painter *self, const flyi_box *range);

#endif
