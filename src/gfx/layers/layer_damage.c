// Finding what changed in a tile layer. Its stored tiles are compared between where it is and where
// it was; its edits, which may change at any time, go into the cells' hashes.
#include "base/hot.h"

#include "base/link.h"
#include "gfx/damage/scanner.h"
#include "gfx/damage/sift.h"

extern const flyi_sifting flyi_sifter;
FLYI_NEEDS(flyi_sifter);

// After a jump further than this, looking at the tiles would seldom save anything.
#define LONGEST_MOVE 32

FLYI_NOINLINE void flyi_mark_columns(const flyi_scanner *self, int32_t first, int32_t end) {
    const int32_t width = self->layer->map->tile_width;
    flyi_damage_mark(self->band, self->corner.left + first * width - self->set->reach_left,
                     self->corner.right + end * width + self->set->reach_right);
}

FLYI_NOINLINE void flyi_scanned_range(const flyi_scanner *self, const flyi_box *corner,
                                      flyi_box *range) {
    const flyi_box *clip = &self->band->clip;
    *range = flyi_layer_range(self->layer,
                              (flyi_box){clip->left - corner->right, clip->top - corner->bottom,
                                         clip->right - corner->left, clip->bottom - corner->top});
}

// A stretch of one shade looks the same after a move, except at its edges. `shade` is that of the
// tile before the run, and becomes that of its last.
static void mark_varied(const flyi_scanner *self, const flyi_tile_run *run, uint32_t *shade) {
    const fly_tile *cells = self->layer->cells + run->index, *end = cells + run->count;
    for (const fly_tile *cell = cells; cell != end;) {
        const int32_t column = run->column + (int32_t)(cell - cells);
        const fly_tile tile = *cell;
        const uint32_t next = flyi_shade_of(self, tile);
        if (next == FLYI_SHADE_VARIED) {
            while (++cell != end && flyi_shade_of(self, *cell) == FLYI_SHADE_VARIED) {
            }
            flyi_mark_columns(self, column, run->column + (int32_t)(cell - cells));
        } else {
            if (next != *shade && *shade != FLYI_SHADE_VARIED) {
                flyi_mark_columns(self, column, column);
            }
            // Long stretches of sky are the commonest thing in a level.
            while (end - cell > 4 && cell[1] == tile && cell[2] == tile && cell[3] == tile &&
                   cell[4] == tile) {
                cell += 4;
            }
            while (++cell != end && *cell == tile) {
            }
        }
        *shade = next;
    }
}

static void mark_stored_tiles(const flyi_scanner *self) {
    const flyi_box *clip = &self->band->clip, *corner = &self->corner;
    const int32_t moved = corner->right - corner->left + corner->bottom - corner->top;
    self->band->scenery_moved |= moved != 0;
    if (moved > LONGEST_MOVE) {
        flyi_damage_mark(self->band, clip->left, clip->right);
        return;
    }
    flyi_box range;
    flyi_scanned_range(self, corner, &range);
    for (int32_t row = range.top, row_above = 0; row < range.bottom; row++) {
        flyi_row_walk walk = flyi_walk_row(self->layer, row, range.left, range.right);
        walk.edits = (fly_tile_edits){0};
        uint32_t shade = FLYI_SHADE_VARIED;
        for (flyi_tile_run run; flyi_walk_next(&walk, &run);) {
            if (!moved) {
                flyi_mark_animated(self, &run);
                continue;
            }
            mark_varied(self, &run, &shade);
            if (row > range.top && corner->top != corner->bottom) {
                flyi_mark_steps(self, &run, (walk.row - row_above) * self->layer->map->columns);
            }
        }
        row_above = walk.row;
    }
}

static FLYI_NOINLINE void scan(const flyi_layer *layer, flyi_band *band, bool changed) {
    const flyi_layer_memory *now = &layer->now;
    const int32_t x = layer->before.x + band->shift_x, y = layer->before.y + band->shift_y;
    const flyi_tileset *set = layer->set;
    const flyi_scanner self = {
        layer,
        set,
        layer->looks,
        band,
        {fly_min(now->x, x), fly_min(now->y, y), fly_max(now->x, x), fly_max(now->y, y)},
        !flyi_tiles_overlap(set)};
    if (layer->edits.count) {
        flyi_damage_edits(&self);
    }
    if (changed) {
        mark_stored_tiles(&self);
    }
}

// Whether the layers below have left no cell of a band to be marked. Most screens take one word.
FLYI_HOT bool is_all_marked(const flyi_band *band) {
    return band->columns <= 32 && band->marks[0] == UINT32_MAX >> (32 - band->columns);
}

void flyi_damage_layer(const flyi_command *command, flyi_band *band, int32_t top) {
    const flyi_layer *layer = (const flyi_layer *)command;
    const flyi_layer_memory *now = &layer->now, *before = &layer->before;
    const bool changed = band->comparing &&
                         (now->x != before->x + band->shift_x ||
                          now->y != before->y + band->shift_y || now->phase != before->phase) &&
                         !is_all_marked(band);
    (void)top;
    if (changed || layer->edits.count) {
        scan(layer, band, changed);
    }
    flyi_damage_flat(band, layer->identity);
}
