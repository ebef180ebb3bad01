// Painting a tile layer into a strip.
#include "gfx/layer.h"
#include "gfx/nibbles.h"

typedef struct painter {
    const flyi_layer *layer;
    const flyi_target *target;
    const flyi_tileset *set;
    const flyi_look *looks;
    flyi_box box; // all that may be painted
    int32_t tile_width, tile_height;
    int32_t y; // of the row of cells being painted

    // The backdrop is owed to the row from the first cell that does not hide it, if any.
    bool owes_backdrop;
    flyi_pixel backdrop;

    flyi_ink ink;
    bool plain;                      // whether the ink changes nothing
    uint32_t inked_from, inked_last; // the palette that `inked` was made from, and its last colour
    flyi_pixel inked[16];
} painter;

// The look that a tile has now. Takes its flips away if the look has them ready-made.
FLYI_INLINE const flyi_look *resolve(const painter *self, fly_tile tile, uint32_t *flips) {
    const flyi_look *look = &self->looks[tile & FLY_TILE_NUMBER];
    const fly_pack *pack = self->layer->pack;
    if (look->type == FLYI_LOOK_ANIMATED) {
        look = &self->looks[flyi_animation_look(pack, self->set, look->data,
                                                self->layer->now.time_ms)];
    }
    *flips = (uint32_t)tile >> FLYI_FLIP_SHIFT;
    if (*flips && look->flipped) {
        uint32_t ready = ((const uint16_t *)flyi_pack_at(pack, look->flipped))[*flips];
        if (ready) {
            *flips = 0;
            return &self->looks[ready];
        }
    }
    return look;
}

// `box` is the part of the cell that shows, and `x` the cell's left edge.
static void paint_block(painter *self, const flyi_look *look, uint32_t flips, const flyi_box *box,
                        int32_t x) {
    const uint8_t *pixels = flyi_pack_at(self->layer->pack, look->data);
    const flyi_pixel *palette = flyi_pack_at(self->layer->pack, look->palette);
    const int32_t stride = flyi_block_stride(self->tile_width);
    const bool keyed = look->type == FLYI_LOOK_KEYED_BLOCK;
    if (flips || self->ink.tint >> 24 != 255) {
        flyi_picture picture = {pixels, palette,     self->tile_width,        self->tile_height,
                                stride, FLYI_INDEX4, keyed ? 0 : FLYI_NO_KEY, look->last_color + 1U,
                                true};
        flyi_paint_picture(self->target, box, &picture,
                           &(flyi_placement){x, self->y, flips, self->plain ? NULL : &self->ink});
        return;
    }
    if (!self->plain) {
        if (self->inked_from != look->palette || self->inked_last != look->last_color) {
            self->inked_from = look->palette;
            self->inked_last = look->last_color;
            flyi_ink_palette(&self->ink, palette, look->last_color + 1U, self->inked);
        }
        palette = self->inked;
    }
    flyi_nibbles nibbles = {pixels + (box->top - self->y) * stride, stride, palette, self->plain,
                            keyed};
    flyi_paint_nibbles(self->target, box, &nibbles, box->left - x);
}

// A picture may pass its cell only as far as the tile set says, for cells further off go unvisited.
static void paint_boxed_frame(const painter *self, const flyi_look *look, uint32_t flips,
                              const flyi_box *cell) {
    const flyi_frame *frame = flyi_pack_at(self->layer->pack, look->data);
    const flyi_tile_box *whole = flyi_pack_at(self->layer->pack, look->palette);
    const flyi_tileset *set = self->set;
    const flyi_box all = flyi_orient_box((flyi_box){0, 0, whole->width, whole->height}, flips);
    const flyi_box part = flyi_orient_box(
        (flyi_box){frame->x, frame->y, frame->x + frame->width, frame->y + frame->height}, flips);
    const flyi_box clip = flyi_box_meet(
        self->box, (flyi_box){cell->left - set->reach_left, cell->top - set->reach_up,
                              cell->right + set->reach_right, cell->bottom + set->reach_down});
    flyi_paint_frame(self->target, &clip, frame,
                     &(flyi_placement){cell->left + whole->offset_x + part.left - all.left,
                                       cell->bottom + whole->offset_y + part.top - all.bottom,
                                       flips, self->plain ? NULL : &self->ink});
}

static void pay_backdrop(painter *self, int32_t x) {
    flyi_box rest = {x, self->y, self->box.right, self->y + self->tile_height};
    flyi_fill_box(self->target, flyi_box_meet(rest, self->box), self->backdrop, FLYI_OPAQUE);
    self->owes_backdrop = false;
}

// Paints any tile, in the cell whose left edge is at `x`.
static FLYI_NOINLINE void paint_look(painter *self, const flyi_look *look, uint32_t flips,
                                     int32_t x) {
    const flyi_box cell = {x, self->y, x + self->tile_width, self->y + self->tile_height};
    const flyi_box box = flyi_box_meet(cell, self->box);
    if (self->owes_backdrop && look->type >= FLYI_LOOK_EMPTY) {
        pay_backdrop(self, x);
    }
    if (look->type == FLYI_LOOK_FRAME) {
        paint_boxed_frame(self, look, flips, &cell);
        return;
    }
    if (look->type == FLYI_LOOK_EMPTY || flyi_box_empty(box)) {
        return;
    }
    // The other types fill their cell, which a transposed oblong would not.
    flips &= self->tile_width == self->tile_height ? 7 : ~FLYI_TRANSPOSE;
    if (look->type == FLYI_LOOK_FLAT) {
        flyi_texel texel =
            flyi_ink_apply(self->plain ? NULL : &self->ink, FLYI_OPAQUE << 16 | look->data);
        flyi_fill_box(self->target, box, (flyi_pixel)texel, texel >> 16);
    } else if (look->type == FLYI_LOOK_SOLID_FRAME) {
        flyi_paint_frame(self->target, &box, flyi_pack_at(self->layer->pack, look->data),
                         &(flyi_placement){x, self->y, flips, self->plain ? NULL : &self->ink});
    } else {
        paint_block(self, look, flips, &box, x);
    }
}

FLYI_INLINE bool hides(const flyi_look *looks, uint32_t tile) {
    return tile && looks[tile & FLY_TILE_NUMBER].type < FLYI_LOOK_EMPTY;
}

static void paint_cells(painter *self, const fly_tile *cells, const fly_tile *cover, int32_t count,
                        int32_t x) {
    for (int32_t i = 0; i < count; i++, x += self->tile_width) {
        if ((cells[i] || self->owes_backdrop) && !(cover && hides(self->looks, cover[i]))) {
            uint32_t flips;
            const flyi_look *look = resolve(self, cells[i], &flips);
            paint_look(self, look, flips, x);
        }
    }
}

// The same for cells that show from side to side, are whole words wide, and need no ink.
static void paint_whole_cells(painter *self, const fly_tile *cells, const fly_tile *cover,
                              int32_t count, int32_t x) {
    const int32_t top = fly_max(self->y, self->box.top);
    const int32_t rows = fly_min(self->y + self->tile_height, self->box.bottom) - top;
    const int32_t stride = self->tile_width / 2, to_stride = 2 * self->target->stride;
    const uint8_t *pixels = (const uint8_t *)self->layer->pack + (top - self->y) * stride;
    const uint8_t *pairs = (const uint8_t *)self->layer->pack + FLYI_PAIRS_AT;
    uint8_t *first = (uint8_t *)flyi_target_at(self->target, x, top);
    flyi_column *column = x & 1 ? flyi_odd_column : flyi_even_column;
    for (int32_t i = 0; i < count; i++) {
        if ((!cells[i] && !self->owes_backdrop) || (cover && hides(self->looks, cover[i]))) {
            continue;
        }
        uint32_t flips;
        const flyi_look *look = resolve(self, cells[i], &flips);
        if (flips || look->type != FLYI_LOOK_BLOCK) {
            paint_look(self, look, flips, x + i * self->tile_width);
            continue;
        }
        for (int32_t at = 0; at < stride; at += 4) {
            column(first + 4 * (i * stride + at), to_stride, pixels + look->data + at, stride, rows,
                   pairs + look->palette);
        }
    }
}

static void paint_run(painter *self, const flyi_tile_run *run) {
    const flyi_layer *layer = self->layer;
    const int32_t width = self->tile_width, x = layer->now.x + run->column * width;
    const fly_tile *cells = run->cells;
    const fly_tile *cover =
        layer->cover && !run->edited ? layer->cover + (cells - layer->cells) : NULL;
    if (!self->plain || width % 8) {
        paint_cells(self, cells, cover, run->count, x);
        return;
    }
    const int32_t first = x < self->box.left;
    const int32_t end = fly_max(run->count - (x + run->count * width > self->box.right), first);
    paint_cells(self, cells, cover, first, x);
    if (first < end) {
        paint_whole_cells(self, cells + first, cover ? cover + first : NULL, end - first,
                          x + first * width);
    }
    paint_cells(self, cells + end, cover ? cover + end : NULL, run->count - end, x + end * width);
}

// Tiles that pass their cells must go in the map's order, and no cover hides them.
static void paint_overlapping(painter *self, const flyi_box *range) {
    const flyi_layer *layer = self->layer;
    const bool leftwards = layer->map->order & FLYI_ORDER_LEFTWARDS;
    const bool upwards = layer->map->order & FLYI_ORDER_UPWARDS;
    for (int32_t i = range->top; i < range->bottom; i++) {
        const int32_t row = upwards ? range->bottom - 1 - (i - range->top) : i;
        self->y = layer->now.y + row * self->tile_height;
        for (int32_t end = range->right; end > range->left;) {
            const int32_t column = leftwards ? end - 1 : range->left;
            flyi_row_walk walk = flyi_walk_row(layer, row, column, end);
            for (flyi_tile_run run; flyi_walk_next(&walk, &run);) {
                paint_cells(self, run.cells, NULL, run.count,
                            layer->now.x + run.column * self->tile_width);
            }
            end = column;
        }
    }
}

static void paint(const flyi_layer *layer, const flyi_target *target, bool over,
                  flyi_pixel backdrop) {
    painter self;
    self.layer = layer;
    self.target = target;
    self.set = flyi_layer_tileset(layer);
    self.looks = flyi_pack_at(layer->pack, self.set->looks);
    self.box = flyi_paint_box(&layer->head, target);
    self.tile_width = layer->map->tile_width;
    self.tile_height = layer->map->tile_height;
    self.owes_backdrop = false;
    self.backdrop = backdrop;
    self.ink = (flyi_ink){.tint = layer->tint};
    self.plain = layer->tint == FLY_WHITE;
    self.inked_from = self.inked_last = 0;

    const flyi_box shown = flyi_box_moved(self.box, -layer->now.x, -layer->now.y);
    const flyi_box range = flyi_layer_range(layer, &shown);
    const bool overlap = flyi_tiles_overlap(self.set);
    if (over && (overlap || layer->tint >> 24 != 255)) {
        flyi_fill_box(target, self.box, backdrop, FLYI_OPAQUE);
        over = false;
    }
    if (overlap) {
        paint_overlapping(&self, &range);
        return;
    }
    for (int32_t row = range.top; row < range.bottom; row++) {
        self.y = layer->now.y + row * self.tile_height;
        self.owes_backdrop = over;
        flyi_row_walk walk = flyi_walk_row(layer, row, range.left, range.right);
        for (flyi_tile_run run; flyi_walk_next(&walk, &run);) {
            paint_run(&self, &run);
        }
    }
}

void flyi_paint_layer(const flyi_command *command, const flyi_target *target) {
    paint((const flyi_layer *)command, target, false, 0);
}

void flyi_paint_layer_over(const flyi_command *command, const flyi_target *target,
                           flyi_pixel backdrop) {
    paint((const flyi_layer *)command, target, true, backdrop);
}
