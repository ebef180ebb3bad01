// Painting a stack of tile layers into a strip.
//
// In each cell, painting starts from the highest tile that hides it. An opaque tile that has
// already been painted further left in the row is copied from there, which takes half the work.
#include "base/hot.h"

#include "gfx/layers/layer.h"
#include "gfx/layers/tile.h"
#include "gfx/paint/nibbles.h"

// Opaque tiles are remembered by the low bits of their numbers.
#define SEEN_SLOTS 8

// The part that shows of each cell in some columns, and its quickest painter.
typedef struct slice {
    flyi_cut cut;
    flyi_block_painter *opaque;
} slice;

typedef struct seen_tile {
    uint32_t tile;
    const uint8_t *at;
} seen_tile;

typedef struct painter {
    seen_tile seen[SEEN_SLOTS];
    flyi_tile_painter tiles;
    const flyi_layer *layer;
    const fly_tile *const *levels; // each layer's cells, from the top one down
    flyi_pixel backdrop;
    int32_t from_stride;
    slice whole, left, right;
    bool cuts_left, cuts_right; // whether the strip's edges cut the first column, and the last

    // The row being painted.
    int32_t y;
    uint8_t *strip_row;    // its first row in the strip
    const uint8_t *pixels; // the pack, moved on by the rows of a block that lie above the strip
    bool owes_backdrop;    // from the first cell that does not hide it, if any

    // The type of look that can go straight to the keyed loops: none if they need something first.
    uint32_t keyed_type;

    // A tinted palette, and the look that it was made for.
    const flyi_look *inked_for;
    flyi_pixel inked[16];
} painter;

// The offset of a block's pixels with a tile's flips ready-made, or 0.
FLYI_HOT uint32_t ready_pixels(const fly_pack *pack, const flyi_look *look, uint32_t tile) {
    if (tile <= FLY_TILE_NUMBER) {
        return look->data;
    }
    const uint32_t flips = tile >> FLYI_FLIP_SHIFT;
    return look->flipped ? ((const uint32_t *)flyi_pack_at(pack, look->flipped))[flips] : 0;
}

static const uint8_t *palette_of(painter *self, const flyi_look *look) {
    const void *stored = flyi_pack_at(self->layer->pack, look->palette);
    const flyi_look *last = self->inked_for;
    if (!self->tiles.ink) {
        return stored;
    }
    if (!last || last->palette != look->palette || last->last_color != look->last_color) {
        self->inked_for = look;
        flyi_ink_palette(self->tiles.ink, stored, look->last_color + 1U, self->inked);
    }
    return (const uint8_t *)self->inked;
}

FLYI_INLINE void set_owing(painter *self, bool owes_backdrop) {
    self->owes_backdrop = owes_backdrop;
    self->keyed_type = owes_backdrop || self->tiles.ink || self->layer->depth > 1
                           ? FLYI_LOOK_TYPES
                           : FLYI_LOOK_KEYED_BLOCK;
}

static void pay_backdrop(painter *self, int32_t x) {
    const flyi_box rest = {x, self->y, INT32_MAX, self->y + self->tiles.height};
    flyi_fill_box(self->tiles.target, flyi_box_meet(rest, self->tiles.clip), self->backdrop,
                  FLYI_OPAQUE);
    set_owing(self, false);
}

// Paints any cell, from one level of the stack down. `index` is the cell's in each level, and `x`
// its left edge. `part` is null if none of it is in the strip. Returns whether its top tile hides
// it.
static bool paint_cell(painter *self, const slice *part, int32_t level, int32_t index, int32_t x) {
    const flyi_layer *layer = self->layer;
    uint32_t tile = 0;
    while (!tile && level < layer->depth) {
        tile = self->levels[level++][index];
    }
    const flyi_look *look = &layer->looks[tile & FLY_TILE_NUMBER];
    if (look->type == FLYI_LOOK_ANIMATED) {
        look = &layer->looks[flyi_animation_look(layer->pack, layer->set, look->data,
                                                 layer->now.time_ms)];
    }
    const uint32_t type = look->type;
    if (type >= FLYI_LOOK_EMPTY && level < layer->depth) {
        paint_cell(self, part, level, index, x);
    } else if (type >= FLYI_LOOK_EMPTY && self->owes_backdrop) {
        pay_backdrop(self, x);
    }
    if (type == FLYI_LOOK_EMPTY || (!part && type != FLYI_LOOK_FRAME)) {
        return false;
    }
    const bool is_block = type == FLYI_LOOK_BLOCK || type == FLYI_LOOK_KEYED_BLOCK;
    const uint32_t ready = is_block ? ready_pixels(layer->pack, look, tile) : 0;
    if (ready && layer->tint >> 24 == 255) {
        flyi_block_painter *paint = type == FLYI_LOOK_BLOCK ? part->opaque : flyi_paint_keyed;
        paint(self->strip_row + 2 * (x + part->cut.left - self->tiles.target->box.left),
              self->pixels + ready, palette_of(self, look), &part->cut);
    } else {
        flyi_paint_tile(&self->tiles, look, tile >> FLYI_FLIP_SHIFT, x, self->y);
    }
    return type < FLYI_LOOK_EMPTY;
}

// The rest of paint_whole_cells, which is kept out of line so that its loop keeps its registers.
static FLYI_NOINLINE bool paint_unusual(painter *self, const fly_tile *cell, const uint8_t *to) {
    const int32_t x = self->tiles.target->box.left + (int32_t)(to - self->strip_row) / 2;
    return paint_cell(self, &self->whole, 0, (int32_t)(cell - self->levels[0]), x);
}

static FLYI_NOINLINE uint32_t deep_tile(const painter *self, const fly_tile *cell) {
    uint32_t tile = 0;
    for (int32_t level = 2; !tile && level < self->layer->depth; level++) {
        tile = self->levels[level][cell - self->levels[0]];
    }
    return tile;
}

// Paints cells that show from side to side and are whole words wide. This is where the time goes,
// so the commonest cases of paint_cell are spelled out. With one layer, level 1 is level 0 again.
static FLYI_NOINLINE void paint_whole_cells(painter *self, int32_t index, int32_t count,
                                            int32_t x) {
    const fly_pack *pack = self->layer->pack;
    const flyi_look *looks = self->layer->looks;
    const fly_tile *cell = self->levels[0] + index, *under = self->levels[1] + index;
    const int32_t step = 2 * self->tiles.width, depth = self->layer->depth;
    const uint32_t opaque_type = self->tiles.ink ? FLYI_LOOK_TYPES : FLYI_LOOK_BLOCK;
    uint8_t *to = self->strip_row + 2 * (x - self->tiles.target->box.left);
    for (const fly_tile *end = cell + count; cell != end; cell++, under++, to += step) {
        uint32_t tile = *cell ? *cell : *under;
        if (!tile && depth > 2) {
            tile = deep_tile(self, cell);
        }
        if (!tile) {
            if (self->owes_backdrop) {
                paint_unusual(self, cell, to);
            }
            continue;
        }
        // A flipped tile seldom repeats, and would only push its plain twin out of their slot.
        seen_tile *seen = &self->seen[tile % SEEN_SLOTS];
        const bool plain = tile <= FLY_TILE_NUMBER;
        if (plain && seen->tile == tile) {
            flyi_copy_block(to, seen->at, &self->whole.cut);
            continue;
        }
        const flyi_look *look = &looks[tile & FLY_TILE_NUMBER];
        const bool is_opaque = look->type == opaque_type;
        const uint32_t ready =
            is_opaque || look->type == self->keyed_type ? ready_pixels(pack, look, tile) : 0;
        if (!ready) {
            if (paint_unusual(self, cell, to) && plain) {
                *seen = (seen_tile){tile, to};
            }
        } else if (is_opaque) {
            if (plain) {
                *seen = (seen_tile){tile, to};
            }
            self->whole.opaque(to, self->pixels + ready, flyi_pack_at(pack, look->palette),
                               &self->whole.cut);
        } else {
            flyi_paint_keyed_words(to, self->pixels + ready, flyi_pack_at(pack, look->palette),
                                   &self->whole.cut);
        }
    }
}

// Sets up the slice that shows of a cell whose left edge is at `x`: from `left` to `right`.
static FLYI_NOINLINE void cut_slice(const painter *self, slice *part, int32_t x, int32_t left,
                                    int32_t right) {
    part->cut.to_stride = 2 * self->tiles.target->stride;
    part->cut.from_stride = self->from_stride;
    part->cut.left = left - x;
    part->cut.width = right - left;
    part->cut.has_pairs = !self->tiles.ink;
    part->opaque = flyi_opaque_painter(&part->cut, left);
}

// Moves to a row, and returns whether any of it is in the strip, as a regular row always is.
FLYI_INLINE bool enter_row(painter *self, int32_t row, bool regular) {
    const flyi_target *target = self->tiles.target;
    self->y = self->layer->now.y + row * self->tiles.height;
    const int32_t top = fly_max(self->y, self->tiles.clip.top);
    const int32_t last = fly_min(self->y + self->tiles.height, self->tiles.clip.bottom) - 1 - top;
    if (last >= 0 || regular) {
        self->strip_row = (uint8_t *)flyi_target_at(target, target->box.left, top);
        self->pixels = (const uint8_t *)target->pack + (top - self->y) * self->from_stride;
        self->whole.cut.last_row = self->left.cut.last_row = self->right.cut.last_row =
            last * 2 * target->stride;
    }
    return last >= 0;
}

// Paints a cell that has edits, by pointing the levels at its tiles as they are now.
static FLYI_NOINLINE void paint_edited(painter *self, const slice *part, const flyi_tile_run *run,
                                       int32_t x) {
    const flyi_layer *layer = self->layer;
    fly_tile tiles[FLYI_STACK_DEPTH];
    const fly_tile *levels[FLYI_STACK_DEPTH];
    for (int32_t level = 0; level < layer->depth; level++) {
        tiles[level] = flyi_edited_tile(layer, run, layer->indices[level], layer->levels[level]);
        levels[level] = &tiles[level];
    }
    self->levels = levels;
    paint_cell(self, part, 0, 0, x);
    self->levels = layer->levels;
}

// Paints a cell that an edge of the strip cuts.
static FLYI_NOINLINE void paint_edge(painter *self, const slice *part, int32_t index, int32_t x) {
    const flyi_layer *layer = self->layer;
    const uint32_t tile =
        layer->levels[0][index] ? layer->levels[0][index] : layer->levels[1][index];
    const flyi_look *look = &layer->looks[tile & FLY_TILE_NUMBER];
    const bool opaque = look->type == FLYI_LOOK_BLOCK && !self->tiles.ink;
    const uint32_t ready = !FLYI_SMALL && (opaque || look->type == self->keyed_type)
                               ? ready_pixels(layer->pack, look, tile)
                               : 0;
    if (ready) {
        flyi_block_painter *paint = opaque ? part->opaque : flyi_paint_keyed;
        paint(self->strip_row + 2 * (x + part->cut.left - self->tiles.target->box.left),
              self->pixels + ready, flyi_pack_at(layer->pack, look->palette), &part->cut);
    } else if (tile || layer->depth > 2 || self->owes_backdrop) {
        paint_cell(self, part, 0, index, x);
    }
}

FLYI_INLINE void paint_run(painter *self, const flyi_tile_run *run, const flyi_box *range) {
    const int32_t width = self->tiles.width;
    const int32_t cut_left = self->cuts_left && run->column == range->left;
    const int32_t cut_right = self->cuts_right && run->column + run->count == range->right;
    const int32_t x = self->layer->now.x + run->column * width;
    if (run->edit) {
        paint_edited(self,
                     cut_left    ? &self->left
                     : cut_right ? &self->right
                                 : &self->whole,
                     run, x);
        return;
    }
    if (cut_left) {
        paint_edge(self, &self->left, run->index, x);
    }
    if (run->count > cut_left + cut_right) {
        paint_whole_cells(self, run->index + cut_left, run->count - cut_left - cut_right,
                          x + cut_left * width);
    }
    if (cut_right) {
        paint_edge(self, &self->right, run->index + run->count - 1, x + (run->count - 1) * width);
    }
}

// For tiles that stay within their cells, hide them if opaque, and are whole words wide.
FLYI_INLINE void paint_regular(painter *self, const flyi_box *range, bool over) {
    const flyi_box *clip = &self->tiles.clip;
    const int32_t width = self->tiles.width;
    const int32_t first_x = self->layer->now.x + range->left * width;
    const int32_t last_x = self->layer->now.x + (range->right - 1) * width;
    self->cuts_left = first_x < clip->left;
    self->cuts_right = last_x + width > clip->right && last_x >= clip->left;
    cut_slice(self, &self->whole, first_x, first_x, first_x + width);
    if (self->cuts_left) {
        cut_slice(self, &self->left, first_x, clip->left, fly_min(first_x + width, clip->right));
    }
    if (self->cuts_right) {
        cut_slice(self, &self->right, last_x, last_x, clip->right);
    }
    for (int32_t row = range->top; row < range->bottom; row++) {
        enter_row(self, row, true);
        set_owing(self, over);
        for (seen_tile *seen = self->seen; seen != self->seen + SEEN_SLOTS; seen += 4) {
            seen[0].tile = seen[1].tile = seen[2].tile = seen[3].tile = 0;
        }
        flyi_row_walk walk = flyi_walk_row(self->layer, row, range->left, range->right);
        for (flyi_tile_run run; flyi_walk_next(&walk, &run);) {
            paint_run(self, &run, range);
        }
    }
}

static void paint_irregular_run(painter *self, const flyi_tile_run *run, bool row_shows) {
    const int32_t width = self->tiles.width;
    for (int32_t i = 0; i < run->count; i++) {
        if (!run->edit && !self->levels[0][run->index + i] && self->layer->depth == 1) {
            continue;
        }
        const int32_t x = self->layer->now.x + (run->column + i) * width;
        const int32_t left = fly_max(x, self->tiles.clip.left);
        const int32_t right = fly_min(x + width, self->tiles.clip.right);
        slice *part = row_shows && left < right ? &self->whole : NULL;
        if (part) {
            cut_slice(self, part, x, left, right);
        }
        if (run->edit) {
            paint_edited(self, part, run, x);
        } else {
            paint_cell(self, part, 0, run->index + i, x);
        }
    }
}

// For any tiles. They go in the map's order, which shows where they overlap.
static FLYI_NOINLINE void paint_irregular(painter *self, flyi_box range) {
    const uint32_t order = self->layer->map->order;
    self->owes_backdrop = false;
    for (int32_t i = range.top; i < range.bottom; i++) {
        const int32_t row = order & FLYI_ORDER_UPWARDS ? range.bottom - 1 - (i - range.top) : i;
        const bool row_shows = enter_row(self, row, false);
        for (int32_t end = range.right, first; end > range.left; end = first) {
            first = order & FLYI_ORDER_LEFTWARDS ? end - 1 : range.left;
            flyi_row_walk walk = flyi_walk_row(self->layer, row, first, end);
            for (flyi_tile_run run; flyi_walk_next(&walk, &run);) {
                paint_irregular_run(self, &run, row_shows);
            }
        }
    }
}

static void paint(const flyi_layer *layer, const flyi_target *target, bool over,
                  flyi_pixel backdrop) {
    painter self; // most of it is set for each row, so it is not cleared
    self.tiles =
        (flyi_tile_painter){target,
                            flyi_paint_box(&layer->head, target),
                            layer->set,
                            layer->tint == FLY_WHITE ? NULL : &(flyi_ink){.tint = layer->tint},
                            layer->map->tile_width,
                            layer->map->tile_height};
    self.layer = layer;
    self.levels = layer->levels;
    self.backdrop = backdrop;
    self.from_stride = flyi_block_stride(self.tiles.width);
    self.inked_for = NULL;
    const flyi_box range =
        flyi_layer_range(layer, flyi_box_moved(self.tiles.clip, -layer->now.x, -layer->now.y));
    if (layer->hides_cells && self.tiles.width % 8 == 0) {
        paint_regular(&self, &range, over);
        return;
    }
    if (over) {
        flyi_fill_box(target, self.tiles.clip, backdrop, FLYI_OPAQUE);
    }
    paint_irregular(&self, range);
}

void flyi_paint_layer(const flyi_command *command, const flyi_target *target) {
    paint((const flyi_layer *)command, target, false, 0);
}

void flyi_paint_layer_over(const flyi_command *command, const flyi_target *target,
                           flyi_pixel backdrop) {
    paint((const flyi_layer *)command, target, true, backdrop);
}
