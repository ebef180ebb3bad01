// Finding what changed in a tile layer. Its stored tiles are compared between where it is and where
// it was; its edits, which may change at any time, go into the cells' hashes.
#include "base/hot.h"

#include "base/link.h"
#include "gfx/damage/sift.h"
#include "gfx/layers/layer.h"

extern const flyi_sifting flyi_sifter;
FLYI_NEEDS(flyi_sifter);

// A tile's shade is its colour if it is flat, or one of these.
#define SHADE_EMPTY 0x10000U
#define SHADE_VARIED 0x10001U

// After a jump further than this, looking at the tiles would seldom save anything.
#define LONGEST_MOVE 32

typedef struct scanner {
    const flyi_layer *layer;
    const flyi_tileset *set;
    const flyi_look *looks;
    flyi_band *band;
    flyi_box corner;  // from the least to the greatest place of the layer's corner, now and before
    bool flat_counts; // not where tiles overlap, for then the bounds do not show the map's edge
} scanner;

// Marks all that some columns of tiles have covered in either frame.
static void mark_columns(const scanner *self, int32_t first, int32_t end) {
    const int32_t width = self->layer->map->tile_width;
    flyi_damage_mark(self->band, self->corner.left + first * width - self->set->reach_left,
                     self->corner.right + end * width + self->set->reach_right);
}

FLYI_INLINE uint32_t shade_of(const scanner *self, fly_tile tile) {
    const flyi_look *look = &self->looks[tile & FLY_TILE_NUMBER];
    return look->type == FLYI_LOOK_EMPTY                       ? SHADE_EMPTY
           : look->type == FLYI_LOOK_FLAT && self->flat_counts ? look->data
                                                               : SHADE_VARIED;
}

// A stretch of one shade looks the same after a move, except at its edges. `shade` is that of the
// tile before the run, and becomes that of its last.
static void mark_varied(const scanner *self, const flyi_tile_run *run, uint32_t *shade) {
    const fly_tile *cells = self->layer->cells + run->index, *end = cells + run->count;
    for (const fly_tile *cell = cells; cell != end;) {
        const int32_t column = run->column + (int32_t)(cell - cells);
        const fly_tile tile = *cell;
        const uint32_t next = shade_of(self, tile);
        if (next == SHADE_VARIED) {
            while (++cell != end && shade_of(self, *cell) == SHADE_VARIED) {
            }
            mark_columns(self, column, run->column + (int32_t)(cell - cells));
        } else {
            if (next != *shade && *shade != SHADE_VARIED) {
                mark_columns(self, column, column);
            }
            while (++cell != end && *cell == tile) {
            }
        }
        *shade = next;
    }
}

// The edges between a run and the stored cells that lie `up` before it.
static void mark_steps(const scanner *self, const flyi_tile_run *run, int32_t up) {
    const fly_tile *cells = self->layer->cells + run->index;
    for (int32_t i = 0; i < run->count; i++) {
        if (cells[i] != cells[i - up]) {
            uint32_t shade = shade_of(self, cells[i]);
            if (shade != SHADE_VARIED && shade != shade_of(self, cells[i - up])) {
                mark_columns(self, run->column + i, run->column + i + 1);
            }
        }
    }
}

static uint32_t look_at(const scanner *self, fly_tile tile, uint32_t time_ms) {
    const flyi_look *look = &self->looks[tile & FLY_TILE_NUMBER];
    return look->type == FLYI_LOOK_ANIMATED
               ? flyi_animation_look(self->layer->pack, self->set, look->data, time_ms)
               : tile & FLY_TILE_NUMBER;
}

static void mark_animated(const scanner *self, const flyi_tile_run *run) {
    const fly_tile *cells = self->layer->cells + run->index;
    for (int32_t i = 0; i < run->count; i++) {
        if (self->looks[cells[i] & FLY_TILE_NUMBER].type == FLYI_LOOK_ANIMATED &&
            look_at(self, cells[i], self->layer->now.time_ms) !=
                look_at(self, cells[i], self->layer->before.time_ms)) {
            mark_columns(self, run->column + i, run->column + i + 1);
        }
    }
}

static void mark_stored_tiles(const scanner *self) {
    const flyi_box *clip = &self->band->clip, *corner = &self->corner;
    const int32_t moved = corner->right - corner->left + corner->bottom - corner->top;
    self->band->scenery_moved |= moved != 0;
    if (moved > LONGEST_MOVE) {
        flyi_damage_mark(self->band, clip->left, clip->right);
        return;
    }
    const flyi_box seen = {clip->left - corner->right, clip->top - corner->bottom,
                           clip->right - corner->left, clip->bottom - corner->top};
    const flyi_box range = flyi_layer_range(self->layer, seen);
    for (int32_t row = range.top, row_above = 0; row < range.bottom; row++) {
        flyi_row_walk walk = flyi_walk_row(self->layer, row, range.left, range.right);
        walk.edits = (fly_tile_edits){0};
        uint32_t shade = SHADE_VARIED;
        for (flyi_tile_run run; flyi_walk_next(&walk, &run);) {
            if (!moved) {
                mark_animated(self, &run);
                continue;
            }
            mark_varied(self, &run, &shade);
            if (row > range.top && corner->top != corner->bottom) {
                mark_steps(self, &run, (walk.row - row_above) * self->layer->map->columns);
            }
        }
        row_above = walk.row;
    }
}

static void hash_edits(const scanner *self) {
    const flyi_layer *layer = self->layer;
    const flyi_tileset *set = self->set;
    const flyi_box shown = flyi_box_moved(self->band->clip, -layer->now.x, -layer->now.y);
    const flyi_box range = flyi_layer_range(layer, shown);
    const int32_t width = layer->map->tile_width, height = layer->map->tile_height;
    for (int32_t row = range.top; row < range.bottom; row++) {
        flyi_row_walk walk = flyi_walk_row(layer, row, range.left, range.right);
        for (flyi_tile_run run; flyi_walk_next(&walk, &run);) {
            if (!run.edit) {
                continue;
            }
            const int32_t x = layer->now.x + run.column * width, y = layer->now.y + row * height;
            const fly_tile tile = flyi_edited_tile(layer, &run, layer->index, layer->cells);
            uint32_t hash = flyi_mix(tile, look_at(self, tile, layer->now.time_ms) << 16);
            flyi_damage(self->band,
                        (flyi_box){x - set->reach_left, y - set->reach_up,
                                   x + width + set->reach_right, y + height + set->reach_down},
                        flyi_mix(flyi_mix(hash, (uint32_t)x), (uint32_t)y));
        }
    }
}

static FLYI_NOINLINE void scan(const flyi_layer *layer, flyi_band *band, bool changed) {
    const flyi_layer_memory *now = &layer->now;
    const int32_t x = layer->before.x + band->shift_x, y = layer->before.y + band->shift_y;
    const flyi_tileset *set = layer->set;
    const scanner self = {
        layer,
        set,
        layer->looks,
        band,
        {fly_min(now->x, x), fly_min(now->y, y), fly_max(now->x, x), fly_max(now->y, y)},
        !flyi_tiles_overlap(set)};
    if (layer->edits.count) {
        hash_edits(&self);
    }
    if (changed) {
        mark_stored_tiles(&self);
    }
}

void flyi_damage_layer(const flyi_command *command, flyi_band *band, int32_t top) {
    const flyi_layer *layer = (const flyi_layer *)command;
    const flyi_layer_memory *now = &layer->now, *before = &layer->before;
    const bool changed =
        band->comparing && (now->x != before->x + band->shift_x ||
                            now->y != before->y + band->shift_y || now->phase != before->phase);
    (void)top;
    if (changed || layer->edits.count) {
        scan(layer, band, changed);
    }
    flyi_damage_flat(band, layer->identity);
}
