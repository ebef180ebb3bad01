// Painting a stack of tile layers into a strip.
//
// In each cell, painting starts from the highest tile that hides it. An opaque tile that has
// already been painted further left in the row is copied from there, which takes half the work.
#include "gfx/layer.h"
#include "gfx/nibbles.h"
#include "gfx/tile.h"

// Opaque tiles are remembered by the low bits of their numbers.
#define SEEN_SLOTS 16

typedef struct painter {
    flyi_tile_painter tiles;
    const flyi_look *looks;
    uint32_t time_ms;
    const fly_tile *levels[FLYI_STACK_DEPTH]; // each layer's cells, from the top one down
    int32_t depth;
    bool overlap;
    bool regular; // opaque tiles hide their cells, which are whole words wide

    // The row of cells being painted.
    int32_t y;
    uint8_t *strip_row;    // its first row in the strip
    const uint8_t *pixels; // the pack, moved on by the rows of a block that lie above the strip
    bool owes_backdrop;    // from the first cell that does not hide it, if any
    flyi_pixel backdrop;
    bool row_has_blocks; // it is in the strip, and its blocks need no blending
    struct seen {
        uint32_t slots[SEEN_SLOTS]; // a tile above, and its offset in the strip below
    } seen;

    flyi_cut cut;     // of the cells being painted
    bool cuts_blocks; // whether their blocks can go to the inner loops

    // A tinted palette, and the look that it was made for.
    const flyi_look *inked_for;
    flyi_pixel inked[16];
} painter;

// The look that is another one ready-flipped, or null.
FLYI_INLINE const flyi_look *flipped_look(const fly_pack *pack, const flyi_look *looks,
                                          const flyi_look *look, uint32_t tile) {
    if (!look->flipped) {
        return NULL;
    }
    const uint32_t ready =
        ((const uint16_t *)flyi_pack_at(pack, look->flipped))[tile >> FLYI_FLIP_SHIFT];
    return ready ? &looks[ready] : NULL;
}

static const uint8_t *inked_palette(painter *self, const flyi_look *look) {
    const flyi_look *last = self->inked_for;
    if (!last || last->palette != look->palette || last->last_color != look->last_color) {
        self->inked_for = look;
        flyi_ink_palette(self->tiles.ink, flyi_pack_at(self->tiles.target->pack, look->palette),
                         look->last_color + 1U, self->inked);
    }
    return (const uint8_t *)self->inked;
}

// The left edge of the cell whose cut starts at an offset in the strip.
static int32_t cell_x(const painter *self, int32_t offset) {
    return self->tiles.target->box.left + offset / 2 - self->cut.left;
}

static FLYI_NOINLINE void pay_backdrop(painter *self, int32_t offset) {
    const flyi_box rest = {cell_x(self, offset), self->y, INT32_MAX, self->y + self->tiles.height};
    flyi_fill_box(self->tiles.target, flyi_box_meet(rest, self->tiles.clip), self->backdrop,
                  FLYI_OPAQUE);
    self->owes_backdrop = false;
}

// Paints any cell, from one level of the stack down. `index` is the cell's in each level, and
// `offset` says where in the strip its cut starts. Returns whether its top tile hides all of it.
static bool paint_cell(painter *self, int32_t level, int32_t index, int32_t offset) {
    const fly_pack *pack = self->tiles.target->pack;
    uint32_t tile = 0;
    while (!tile && level < self->depth) {
        tile = self->levels[level++][index];
    }
    const flyi_look *look = &self->looks[tile & FLY_TILE_NUMBER];
    if (look->type == FLYI_LOOK_ANIMATED) {
        look = &self->looks[flyi_animation_look(pack, self->tiles.set, look->data, self->time_ms)];
    }
    const flyi_look *ready =
        tile > FLY_TILE_NUMBER ? flipped_look(pack, self->looks, look, tile) : look;
    const uint32_t type = look->type;
    if (type >= FLYI_LOOK_EMPTY && level < self->depth) {
        paint_cell(self, level, index, offset);
    } else if (type >= FLYI_LOOK_EMPTY && self->owes_backdrop) {
        pay_backdrop(self, offset);
    }
    if ((type == FLYI_LOOK_BLOCK || type == FLYI_LOOK_KEYED_BLOCK) && ready && self->cuts_blocks) {
        const uint8_t *palette =
            self->tiles.ink ? inked_palette(self, ready) : flyi_pack_at(pack, ready->palette);
        flyi_block_painter *paint = type == FLYI_LOOK_BLOCK ? flyi_paint_opaque : flyi_paint_keyed;
        paint(self->strip_row + offset, self->pixels + ready->data, palette, &self->cut);
    } else if (type != FLYI_LOOK_EMPTY) {
        flyi_paint_tile(&self->tiles, look, tile >> FLYI_FLIP_SHIFT, cell_x(self, offset), self->y);
    }
    return type < FLYI_LOOK_EMPTY;
}

// The highest tile under the top level, or 0.
FLYI_INLINE uint32_t tile_below(const painter *self, int32_t index) {
    uint32_t tile = self->levels[1][index];
    for (int32_t level = 2; !tile && level < self->depth; level++) {
        tile = self->levels[level][index];
    }
    return tile;
}

// Paints cells that show from side to side and are whole words wide. This is where the time goes,
// so the commonest cases of paint_cell are spelled out.
static FLYI_NOINLINE void paint_whole_cells(painter *self, int32_t index, int32_t end,
                                            int32_t offset) {
    const fly_pack *pack = self->tiles.target->pack;
    const fly_tile *top = self->levels[0];
    const flyi_look *looks = self->looks;
    const int32_t step = 2 * self->tiles.width;
    flyi_block_painter *opaque = flyi_opaque_painter(self->tiles.width, offset / 2);
    flyi_block_copier *copy = offset & 2 ? flyi_copy_odd : flyi_copy_even;
    const uint32_t quick = self->tiles.ink ? FLYI_LOOK_TYPES : FLYI_LOOK_BLOCK;
    const bool stacked = self->depth > 1;
    for (; index != end; index++, offset += step) {
        uint32_t tile = top[index];
        if (!tile && !(stacked && (tile = tile_below(self, index)))) {
            if (self->owes_backdrop) {
                pay_backdrop(self, offset);
            }
            continue;
        }
        uint32_t *seen = &self->seen.slots[tile % SEEN_SLOTS];
        if (*seen >> 16 == tile) {
            copy(self->strip_row + offset, self->strip_row + (uint16_t)*seen, &self->cut);
            continue;
        }
        const flyi_look *look = &looks[tile & FLY_TILE_NUMBER];
        if (tile > FLY_TILE_NUMBER) {
            look = flipped_look(pack, looks, look, tile);
        }
        if (look && look->type == quick) {
            opaque(self->strip_row + offset, self->pixels + look->data,
                   flyi_pack_at(pack, look->palette), &self->cut);
        } else if (look && look->type == quick + FLYI_LOOK_KEYED_BLOCK && !stacked &&
                   !self->owes_backdrop) {
            flyi_paint_keyed_words(self->strip_row + offset, self->pixels + look->data,
                                   flyi_pack_at(pack, look->palette), &self->cut);
            continue;
        } else if (!paint_cell(self, 0, index, offset)) {
            continue;
        }
        *seen = tile << 16 | (uint32_t)offset;
    }
}

// Paints neighbouring cells, of which the first has its left edge at `x`.
static void paint_run(painter *self, int32_t index, int32_t count, int32_t x) {
    const flyi_box *clip = &self->tiles.clip;
    const int32_t width = self->tiles.width;
    for (int32_t done; count; index += done, count -= done, x += done * width) {
        const int32_t left = fly_max(x, clip->left);
        const int32_t offset = 2 * (left - self->tiles.target->box.left);
        self->cut.left = left - x;
        self->cut.width = fly_min(x + width, clip->right) - left;
        self->cuts_blocks = self->row_has_blocks && self->cut.width > 0;
        done = 1;
        if (self->cut.width == width && self->regular) {
            done = fly_min(count, (clip->right - x) / width);
            paint_whole_cells(self, index, index + done, offset);
        } else if (self->levels[0][index] || self->depth > 1 || self->owes_backdrop) {
            paint_cell(self, 0, index, offset);
        }
    }
}

static void load_levels(painter *self, const flyi_layer *layer) {
    for (int32_t level = self->depth - 1; layer; layer = layer->above) {
        self->levels[level--] = layer->cells;
    }
}

static FLYI_NOINLINE void paint_edited(painter *self, const flyi_layer *layer,
                                       const flyi_tile_run *run, int32_t x) {
    fly_tile tiles[FLYI_STACK_DEPTH];
    int32_t level = self->depth - 1;
    for (const flyi_layer *each = layer; each; each = each->above, level--) {
        tiles[level] = flyi_edited_tile(each, run);
        self->levels[level] = &tiles[level];
    }
    paint_run(self, 0, 1, x);
    load_levels(self, layer);
}

// Paints columns `first` to `end` - 1 of a row.
static void paint_row(painter *self, const flyi_layer *layer, int32_t row, int32_t first,
                      int32_t end) {
    const flyi_tile_painter *tiles = &self->tiles;
    self->y = layer->now.y + row * tiles->height;
    const int32_t top = fly_max(self->y, tiles->clip.top);
    const int32_t rows = fly_min(self->y + tiles->height, tiles->clip.bottom) - top;
    if (rows > 0) {
        self->strip_row = (uint8_t *)flyi_target_at(tiles->target, tiles->target->box.left, top);
        self->pixels =
            (const uint8_t *)tiles->target->pack + (top - self->y) * self->cut.from_stride;
        self->cut.last_row = (rows - 1) * self->cut.to_stride;
    }
    self->row_has_blocks = rows > 0 && layer->tint >> 24 == 255;
    self->seen = (struct seen){0};
    flyi_row_walk walk = flyi_walk_row(layer, row, first, end);
    for (flyi_tile_run run; flyi_walk_next(&walk, &run);) {
        const int32_t x = layer->now.x + run.column * tiles->width;
        if (run.edit) {
            paint_edited(self, layer, &run, x);
        } else {
            paint_run(self, run.index, run.count, x);
        }
    }
}

// The order shows only where tiles overlap, and going right lets a row be painted as one.
static void paint_rows(painter *self, const flyi_layer *layer, bool owes_backdrop) {
    const flyi_box shown = flyi_box_moved(self->tiles.clip, -layer->now.x, -layer->now.y);
    const flyi_box range = flyi_layer_range(layer, &shown);
    const uint32_t order = self->overlap ? layer->map->order : 0;
    for (int32_t i = range.top; i < range.bottom; i++) {
        const int32_t row = order & FLYI_ORDER_UPWARDS ? range.bottom - 1 - (i - range.top) : i;
        self->owes_backdrop = owes_backdrop;
        for (int32_t end = range.right, first; end > range.left; end = first) {
            first = order & FLYI_ORDER_LEFTWARDS ? end - 1 : range.left;
            paint_row(self, layer, row, first, end);
        }
    }
}

static void paint(const flyi_layer *layer, const flyi_target *target, bool over,
                  flyi_pixel backdrop) {
    const flyi_ink ink = {.tint = layer->tint};
    painter self; // much of it is set for each row or run, so it is not cleared
    self.tiles = (flyi_tile_painter){target,
                                     flyi_paint_box(&layer->head, target),
                                     flyi_layer_tileset(layer),
                                     layer->tint == FLY_WHITE ? NULL : &ink,
                                     layer->map->tile_width,
                                     layer->map->tile_height};
    self.looks = flyi_pack_at(layer->pack, self.tiles.set->looks);
    self.time_ms = layer->now.time_ms;
    self.depth = layer->depth;
    self.overlap = flyi_tiles_overlap(self.tiles.set);
    self.regular = !self.overlap && layer->tint >> 24 == 255 && self.tiles.width % 8 == 0;
    self.backdrop = backdrop;
    self.cut.to_stride = 2 * target->stride;
    self.cut.from_stride = flyi_block_stride(self.tiles.width);
    self.cut.has_pairs = !self.tiles.ink;
    self.inked_for = NULL;
    load_levels(&self, layer);
    if (over && (self.overlap || layer->tint >> 24 != 255)) {
        flyi_fill_box(target, self.tiles.clip, backdrop, FLYI_OPAQUE);
        over = false;
    }
    paint_rows(&self, layer, over);
}

void flyi_paint_layer(const flyi_command *command, const flyi_target *target) {
    paint((const flyi_layer *)command, target, false, 0);
}

void flyi_paint_layer_over(const flyi_command *command, const flyi_target *target,
                           flyi_pixel backdrop) {
    paint((const flyi_layer *)command, target, true, backdrop);
}
