// The rarer changes to a tile layer: moves up or down, animations and edits.
#include "base/hot.h"

#include "gfx/damage/scanner.h"

void flyi_mark_steps(const flyi_scanner *self, const flyi_tile_run *run, int32_t up) {
    const fly_tile *cells = self->layer->cells + run->index;
    for (int32_t i = 0; i < run->count; i++) {
        if (cells[i] != cells[i - up]) {
            uint32_t shade = flyi_shade_of(self, cells[i]);
            if (shade != FLYI_SHADE_VARIED && shade != flyi_shade_of(self, cells[i - up])) {
                flyi_mark_columns(self, run->column + i, run->column + i + 1);
            }
        }
    }
}

static uint32_t look_at(const flyi_scanner *self, fly_tile tile, uint32_t time_ms) {
    const flyi_look *look = &self->looks[tile & FLY_TILE_NUMBER];
    return look->type == FLYI_LOOK_ANIMATED
               ? flyi_animation_look(self->layer->pack, self->set, look->data, time_ms)
               : tile & FLY_TILE_NUMBER;
}

void flyi_mark_animated(const flyi_scanner *self, const flyi_tile_run *run) {
    const fly_tile *cells = self->layer->cells + run->index;
    for (int32_t i = 0; i < run->count; i++) {
        if (self->looks[cells[i] & FLY_TILE_NUMBER].type == FLYI_LOOK_ANIMATED &&
            look_at(self, cells[i], self->layer->now.time_ms) !=
                look_at(self, cells[i], self->layer->before.time_ms)) {
            flyi_mark_columns(self, run->column + i, run->column + i + 1);
        }
    }
}

void flyi_damage_edits(const flyi_scanner *self) {
    const flyi_layer *layer = self->layer;
    const flyi_tileset *set = self->set;
    flyi_box range;
    flyi_scanned_range(self, &(flyi_box){layer->now.x, layer->now.y, layer->now.x, layer->now.y},
                       &range);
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
