// Painting a stack of tile layers into a strip.
//
// In each cell, painting starts from the highest tile that hides it. An opaque tile that has
// already been painted further left in the row is copied from there, which is quicker whatever its
// format and its ink.
#include "base/hot.h"

#include "gfx/layers/layer_paint.h"

#include "gfx/paint/painters.h"

// A row of fewer cells than this has fewer slots to clear.
#define SHORT_ROW 8
#define SHORT_ROW_SLOTS 8

// Paints a block if its pixels are stored with a tile's flips ready-made.
FLYI_HOT bool paint_block(flyi_layer_painter *self, const flyi_cell_part *part,
                          const flyi_look *look, uint32_t tile, uint8_t *to, uint32_t key) {
    const fly_pack *pack = self->tiles.pack;
    uint32_t ready = look->data;
    if (tile >> FLYI_FLIP_SHIFT) {
        const uint32_t *flipped = flyi_pack_at(pack, look->flipped);
        if (!look->flipped || !flipped[tile >> FLYI_FLIP_SHIFT]) {
            return false;
        }
        ready = flipped[tile >> FLYI_FLIP_SHIFT];
    }
    self->block.palette = flyi_pack_at(pack, look->palette);
    self->block.colors = look->last_color + 1U;
    self->block.key = key;
    (key ? part->opaque : part->keyed)(to, self->pixels + ready, &self->block, &part->cut);
    return true;
}

// Paints a look of the cell's size, if the part's cut suits it as it is.
FLYI_HOT bool paint_part(flyi_layer_painter *self, const flyi_cell_part *part,
                         const flyi_look *look, uint32_t tile, int32_t x) {
    uint8_t *to = self->strip_row + 2 * (x + part->cut.left - self->tiles.target->box.left);
    if (look->type == FLYI_LOOK_BLOCK || look->type == FLYI_LOOK_KEYED_BLOCK) {
        return paint_block(self, part, look, tile, to, look->type ? 0 : FLYI_NO_KEY);
    }
    if (look->type != FLYI_LOOK_SOLID_FRAME || tile >> FLYI_FLIP_SHIFT) {
        return false;
    }
    flyi_picture picture;
    flyi_picture_of(&picture, self->tiles.target, flyi_pack_at(self->tiles.pack, look->data),
                    self->tiles.ink);
    flyi_painter_for(picture.format)(to, picture.pixels + self->hidden_rows * picture.stride,
                                     &picture, &part->cut);
    return true;
}

FLYI_NOINLINE bool flyi_paint_cell(flyi_layer_painter *self, const flyi_cell_part *part,
                                   int32_t level, int32_t index, int32_t x) {
    const flyi_layer *layer = self->layer;
    uint32_t tile;
    do {
        tile = self->levels[level++][index];
    } while (!tile && level < layer->depth);
    const flyi_look *look = &layer->looks[tile & FLY_TILE_NUMBER];
    if (look->type == FLYI_LOOK_ANIMATED) {
        look = &layer->looks[flyi_animation_look(layer->pack, layer->set, look->data,
                                                 layer->now.time_ms)];
    }
    if (look->type >= FLYI_LOOK_EMPTY && level < layer->depth) {
        flyi_paint_cell(self, part, level, index, x);
    } else if (look->type >= FLYI_LOOK_EMPTY && self->owes_backdrop) {
        flyi_pay_backdrop(self, x);
    }
    if (look->type != FLYI_LOOK_EMPTY && !(part && paint_part(self, part, look, tile, x))) {
        flyi_paint_tile(&self->tiles, look, tile >> FLYI_FLIP_SHIFT, x, self->y);
    }
    return look->type < FLYI_LOOK_EMPTY;
}

// The rest of paint_whole_cells, which is kept out of line so that its loop keeps its registers.
static FLYI_NOINLINE bool paint_unusual(flyi_layer_painter *self, const fly_tile *cell,
                                        const uint8_t *to) {
    const int32_t x = self->tiles.target->box.left + (int32_t)((to - self->strip_row) >> 1);
    return flyi_paint_cell(self, &self->whole, 0, (int32_t)(cell - self->levels[0]), x);
}

// Paints cells that show from side to side. This is where the time goes, so the commonest cases of
// flyi_paint_cell are spelled out. With one layer, level 1 is level 0 again.
FLYI_HOT void paint_whole_cells(flyi_layer_painter *self, int32_t index, int32_t count, int32_t x) {
    const flyi_layer *layer = self->layer;
    const fly_tile *cell = self->levels[0] + index, *under = self->levels[1] + index;
    const int32_t step = 2 * self->tiles.width;
    uint8_t *to = self->strip_row + 2 * (x - self->tiles.target->box.left);
    const uint32_t mask = self->seen_mask;
    flyi_seen_tile *slots = self->seen;
    FLYI_CONCEAL(slots); // so that it has a register, and is not worked out for each cell
    for (const fly_tile *end = cell + count; cell != end; cell++, under++, to += step) {
        const uint32_t tile = *cell ? *cell : *under;
        if (!tile) {
            if (self->owes_backdrop || layer->depth > 2) {
                paint_unusual(self, cell, to);
            }
            continue;
        }
        flyi_seen_tile *seen = &slots[tile & mask];
        if (seen->tile == tile) {
            self->copy(to, seen->at, self->whole.cut.stride, &self->whole.cut);
            continue;
        }
        const flyi_look *look = &layer->looks[tile & FLY_TILE_NUMBER];
        if (FLYI_LIKELY(look->type == self->plain_type && tile <= FLY_TILE_NUMBER)) {
            *seen = (flyi_seen_tile){tile, to};
            self->block.palette = flyi_pack_at(self->tiles.pack, look->palette);
            self->whole.opaque(to, self->pixels + look->data, &self->block, &self->whole.cut);
            continue;
        }
        const bool opaque = look->type == FLYI_LOOK_BLOCK;
        const bool alone = opaque || (look->type == FLYI_LOOK_KEYED_BLOCK && layer->depth == 1 &&
                                      !self->owes_backdrop);
        if (alone && paint_block(self, &self->whole, look, tile, to, opaque ? FLYI_NO_KEY : 0)
                ? opaque
                : paint_unusual(self, cell, to)) {
            *seen = (flyi_seen_tile){tile | self->unseen, to};
        }
    }
}

// Sets up the part of each cell that is `width` columns from `left` on.
static FLYI_NOINLINE void cut_cells(const flyi_layer_painter *self, flyi_cell_part *part,
                                    int32_t left, int32_t width) {
    part->cut.step = 2;
    part->cut.stride = 2 * self->tiles.target->stride;
    part->cut.left = left;
    part->cut.width = width;
    part->opaque = part->keyed = flyi_painter_for(FLYI_INDEX4);
}

// Cells that are whole words wide all start on a word of the strip, or all half-way through one.
FLYI_HOT void cut_whole_cells(flyi_layer_painter *self) {
    const int32_t width = self->tiles.width;
    const int32_t odd = (self->layer->now.x - self->tiles.target->box.left) & 1;
    flyi_cell_part *part = &self->whole;
    self->copy = width % 8 ? flyi_copy_block : odd ? flyi_copy_odd : flyi_copy_even;
    if (FLYI_PAINTER_LINKED(flyi_word_loops) && width % 8 == 0 && flyi_ink_hides(self->tiles.ink)) {
        self->plain_type = self->tiles.ink ? FLYI_LOOK_TYPES : FLYI_LOOK_BLOCK;
        part->cut.stride = 2 * self->tiles.target->stride;
        part->cut.step = 2;
        part->cut.left = 0;
        part->cut.width = width;
        part->opaque = self->tiles.ink ? flyi_word_loops.inked : flyi_word_loops.opaque[odd];
        part->keyed = self->tiles.ink ? flyi_word_loops.inked : flyi_word_loops.keyed;
    } else {
        self->plain_type = FLYI_LOOK_TYPES;
        cut_cells(self, part, 0, width);
    }
}

// The strip's edges cut the cells before column `first_whole`, and from `end_whole` on.
FLYI_HOT void paint_run(flyi_layer_painter *self, const flyi_tile_run *run, int32_t first_whole,
                        int32_t end_whole) {
    const int32_t width = self->tiles.width, x = self->layer->now.x + run->column * width;
    const int32_t left = run->column<first_whole, right = run->column + run->count> end_whole;
    if (run->edit) {
        flyi_paint_edited(self, left ? &self->left : right ? &self->right : &self->whole, run, x);
        return;
    }
    if (left) {
        flyi_paint_cell(self, &self->left, 0, run->index, x);
    }
    paint_whole_cells(self, run->index + left, run->count - left - right, x + left * width);
    if (right) {
        flyi_paint_cell(self, &self->right, 0, run->index + run->count - 1,
                        x + (run->count - 1) * width);
    }
}

// For tiles that stay within their cells.
FLYI_HOT void paint_regular(flyi_layer_painter *self, const flyi_box *range, bool over) {
    const flyi_box *clip = &self->tiles.clip;
    const int32_t width = self->tiles.width;
    const int32_t first_x = self->layer->now.x + range->left * width;
    const int32_t last_x = self->layer->now.x + (range->right - 1) * width;
    int32_t first = range->left, end = range->right;
    if (first_x < clip->left) {
        cut_cells(self, &self->left, clip->left - first_x,
                  fly_min(first_x + width, clip->right) - clip->left);
        first++;
    }
    if (last_x + width > clip->right && last_x >= clip->left) {
        cut_cells(self, &self->right, 0, clip->right - last_x);
        end--;
    }
    self->seen_mask = end - first < SHORT_ROW ? SHORT_ROW_SLOTS - 1 : FLYI_SEEN_SLOTS - 1;
    self->unseen = self->layer->hides_cells ? 0 : 1U << 16;
    for (int32_t row = range->top; row < range->bottom; row++) {
        flyi_enter_row(self, row);
        self->owes_backdrop = over;
        flyi_seen_tile *seen = self->seen;
        do {
            FLYI_UNROLL
            for (int i = 0; i < SHORT_ROW_SLOTS; i++) {
                (seen++)->tile = 0;
            }
        } while (seen < self->seen + self->seen_mask);
        flyi_row_walk walk = flyi_walk_row(self->layer, row, range->left, range->right);
        for (flyi_tile_run run; flyi_walk_next(&walk, &run);) {
            paint_run(self, &run, first, end);
        }
    }
}

static FLYI_NOINLINE void paint_stack(const flyi_layer *layer, const flyi_target *target, bool over,
                                      flyi_pixel backdrop) {
    const flyi_ink ink = {.tint = layer->tint, .blend = layer->blend};
    const int32_t width = layer->map->tile_width;
    flyi_layer_painter self; // most of it is set for each row, so it is not cleared
    self.tiles = (flyi_tile_painter){target,
                                     target->pack,
                                     flyi_paint_box(&layer->head, target),
                                     layer->set,
                                     flyi_ink_or_null(&ink),
                                     width,
                                     layer->map->tile_height};
    self.block.stride = flyi_block_stride(width);
    self.block.format = FLYI_INDEX4;
    self.block.stored = true;
    self.block.ink = self.tiles.ink;
    self.block.inks = target->inks;
    self.layer = layer;
    self.levels = layer->levels;
    self.backdrop = backdrop;
    cut_whole_cells(&self);
    if (over && !layer->hides_cells) {
        flyi_fill_box(target, self.tiles.clip, backdrop, FLYI_OPAQUE);
        over = false;
    }
    const flyi_box range =
        flyi_layer_range(layer, flyi_box_moved(self.tiles.clip, -layer->now.x, -layer->now.y));
    if (!layer->hides_cells && flyi_tiles_overlap(layer->set)) {
        flyi_paint_overlapping(&self, &range);
    } else {
        paint_regular(&self, &range, over);
    }
}

void flyi_paint_layer(const flyi_command *command, const flyi_target *target) {
    paint_stack((const flyi_layer *)command, target, false, 0);
}

void flyi_paint_layer_over(const flyi_command *command, const flyi_target *target,
                           flyi_pixel backdrop) {
    paint_stack((const flyi_layer *)command, target, true, backdrop);
}
