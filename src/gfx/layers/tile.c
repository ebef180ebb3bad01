#include "base/hot.h"

#include "gfx/layers/tile.h"

// A picture may pass its cell only as far as the tile set says, for cells further off go unvisited.
static void paint_boxed_frame(const flyi_tile_painter *self, const flyi_look *look, uint32_t flips,
                              const flyi_box *cell) {
    const flyi_frame *frame = flyi_pack_at(self->target->pack, look->data);
    const flyi_tile_box *whole = flyi_pack_at(self->target->pack, look->palette);
    const flyi_tileset *set = self->set;
    const flyi_box all = flyi_orient_box((flyi_box){0, 0, whole->width, whole->height}, flips);
    const flyi_box part = flyi_orient_box(
        (flyi_box){frame->x, frame->y, frame->x + frame->width, frame->y + frame->height}, flips);
    const flyi_box clip = flyi_box_meet(
        self->clip, (flyi_box){cell->left - set->reach_left, cell->top - set->reach_up,
                               cell->right + set->reach_right, cell->bottom + set->reach_down});
    flyi_paint_frame(self->target, &clip, frame,
                     &(flyi_placement){cell->left + whole->offset_x + part.left - all.left,
                                       cell->bottom + whole->offset_y + part.top - all.bottom,
                                       flips, self->ink});
}

void flyi_paint_tile(const flyi_tile_painter *self, const flyi_look *look, uint32_t flips,
                     int32_t x, int32_t y) {
    const fly_pack *pack = self->target->pack;
    const flyi_box cell = {x, y, x + self->width, y + self->height};
    // Every type but a boxed frame fills its cell, which a transposed oblong would not.
    const flyi_placement place = {
        x, y, self->width == self->height ? flips : flips & ~FLYI_TRANSPOSE, self->ink};
    if (look->type == FLYI_LOOK_FRAME) {
        paint_boxed_frame(self, look, flips, &cell);
    } else if (look->type == FLYI_LOOK_SOLID_FRAME) {
        flyi_paint_frame(self->target, &self->clip, flyi_pack_at(pack, look->data), &place);
    } else if (look->type == FLYI_LOOK_FLAT) {
        flyi_texel texel = flyi_ink_apply(self->ink, FLYI_OPAQUE << 16 | look->data);
        flyi_fill_box(self->target, flyi_box_meet(cell, self->clip), (flyi_pixel)texel,
                      texel >> 16);
    } else if (look->type != FLYI_LOOK_EMPTY) {
        const flyi_picture block = {.pixels = flyi_pack_at(pack, look->data),
                                    .palette = flyi_pack_at(pack, look->palette),
                                    .width = self->width,
                                    .height = self->height,
                                    .stride = flyi_block_stride(self->width),
                                    .format = FLYI_INDEX4,
                                    .key = look->type == FLYI_LOOK_BLOCK ? FLYI_NO_KEY : 0,
                                    .colors = look->last_color + 1U,
                                    .stored = true};
        flyi_paint_picture(self->target, &self->clip, &block, &place);
    }
}
