// The rarer work of painting a tile layer, which is compiled for size.
#include "gfx/layers/layer_paint.h"

// It points the levels at the cell's tiles as they are now.
void flyi_paint_edited(flyi_layer_painter *self, const flyi_cell_part *part,
                       const flyi_tile_run *run, int32_t x) {
    const flyi_layer *layer = self->layer;
    fly_tile tiles[FLYI_STACK_DEPTH];
    const fly_tile *levels[FLYI_STACK_DEPTH];
    for (int32_t level = 0; level < layer->depth; level++) {
        tiles[level] = flyi_edited_tile(layer, run, layer->indices[level], layer->levels[level]);
        levels[level] = &tiles[level];
    }
    self->levels = levels;
    flyi_paint_cell(self, part, 0, 0, x);
    self->levels = layer->levels;
}

void flyi_pay_backdrop(flyi_layer_painter *self, int32_t x) {
    const flyi_box rest = {x, self->y, INT32_MAX, self->y + self->tiles.height};
    flyi_fill_box(self->tiles.target, flyi_box_meet(rest, self->tiles.clip), self->backdrop,
                  FLYI_OPAQUE);
    self->owes_backdrop = false;
}

// Only a tile that is a frame, or may become one, can show when its cell does not.
static void paint_run(flyi_layer_painter *self, const flyi_tile_run *run, bool row_shows) {
    const int32_t width = self->tiles.width;
    const flyi_box *clip = &self->tiles.clip;
    for (int32_t i = 0; i < run->count; i++) {
        const uint32_t tile = self->levels[0][run->index + i] & FLY_TILE_NUMBER;
        if (run->edit ||
            (tile && (row_shows || self->layer->looks[tile].type >= FLYI_LOOK_FRAME))) {
            const int32_t x = self->layer->now.x + (run->column + i) * width;
            const bool whole = row_shows && x >= clip->left && x + width <= clip->right;
            if (run->edit) {
                flyi_paint_edited(self, whole ? &self->whole : NULL, run, x);
            } else {
                flyi_paint_cell(self, whole ? &self->whole : NULL, 0, run->index + i, x);
            }
        }
    }
}

// The tiles go in the map's order, which shows where they overlap.
void flyi_paint_overlapping(flyi_layer_painter *self, const flyi_box *range) {
    const uint32_t order = self->layer->map->order;
    self->owes_backdrop = false;
    for (int32_t i = range->top; i < range->bottom; i++) {
        const int32_t row = order & FLYI_ORDER_UPWARDS ? range->bottom - 1 - (i - range->top) : i;
        const bool row_shows = flyi_enter_row(self, row);
        for (int32_t end = range->right, first; end > range->left; end = first) {
            first = order & FLYI_ORDER_LEFTWARDS ? end - 1 : range->left;
            flyi_row_walk walk = flyi_walk_row(self->layer, row, first, end);
            for (flyi_tile_run run; flyi_walk_next(&walk, &run);) {
                paint_run(self, &run, row_shows);
            }
        }
    }
}
