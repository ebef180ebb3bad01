#include "gfx/layers/tile.h"

void flyi_tile_picture(const flyi_tile_painter *self, const flyi_look *look, uint32_t flips,
                       flyi_picture *picture, flyi_placement *place) {
    const fly_pack *pack = self->pack;
    const flyi_frame *frame = flyi_pack_at(pack, look->data);
    flyi_frame block;
    // Every type but a boxed frame fills its cell, which a transposed oblong would not.
    *place = (flyi_placement){0, 0, self->width == self->height ? flips : flips & ~FLYI_TRANSPOSE};
    if (look->type == FLYI_LOOK_FRAME) {
        const flyi_tile_box *whole = flyi_pack_at(pack, look->palette);
        const flyi_box part = flyi_orient_within(
            (flyi_box){frame->x, frame->y, frame->x + frame->width, frame->y + frame->height},
            whole->width, whole->height, flips);
        const int32_t height = flips & FLYI_TRANSPOSE ? whole->width : whole->height;
        *place = (flyi_placement){whole->offset_x + part.left,
                                  whole->offset_y + part.top + self->height - height, flips};
    } else if (look->type != FLYI_LOOK_SOLID_FRAME) {
        block.pixels = look->data;
        block.palette = look->palette;
        block.key = look->type == FLYI_LOOK_BLOCK ? FLYI_NO_KEY : 0;
        block.width = (uint16_t)self->width;
        block.height = (uint16_t)self->height;
        block.stride = (uint16_t)flyi_block_stride(self->width);
        block.format = FLYI_INDEX4;
        block.last_color = look->last_color;
        frame = &block;
    }
    flyi_picture_of(picture, self->target, frame, self->ink);
}

void flyi_paint_tile(const flyi_tile_painter *self, const flyi_look *look, uint32_t flips,
                     int32_t x, int32_t y) {
    // A picture may pass its cell only as far as the tile set says, for further cells go unvisited.
    flyi_box box = {x, y, x + self->width, y + self->height};
    if (look->type == FLYI_LOOK_FRAME) {
        const flyi_tileset *set = self->set;
        box = (flyi_box){x - set->reach_left, y - set->reach_up, box.right + set->reach_right,
                         box.bottom + set->reach_down};
    }
    box = flyi_box_meet(box, self->clip);
    if (look->type == FLYI_LOOK_FLAT) {
        flyi_fill_texel(self->target, box, self->ink,
                        flyi_inked_texel(self->ink, (flyi_pixel)look->data));
        return;
    }
    flyi_picture picture;
    flyi_placement place;
    flyi_tile_picture(self, look, flips, &picture, &place);
    place.x += x;
    place.y += y;
    flyi_paint_picture(self->target, &box, &picture, &place);
}
