// Drawing a frame as it is, which games do by the hundred. It makes no calls, so saves no
// registers.
#include "base/hot.h"

#include "gfx/images/image.h"

FLYI_HOT bool changes_nothing(const fly_image_style *style) {
    return !(style->flip_x | style->flip_y | style->quarter_turns | style->from_corner |
             style->transparency) &&
           !(style->tint | style->flash | (uint32_t)style->blend) && !style->swaps.count;
}

// flyi_sprite_of, without the call.
FLYI_HOT const flyi_sprite *sprite_of(const fly_pack *pack, uint32_t image) {
    if (!pack || image - 1 >= pack->asset_count) {
        return NULL;
    }
    const flyi_entry *entry = (const flyi_entry *)flyi_pack_at(pack, pack->entries) + (image - 1);
    return entry->kind == FLY_ASSET_IMAGE ? flyi_pack_at(pack, entry->record) : NULL;
}

void fly_draw_image(fly_canvas *canvas, fly_asset image, fly_vec2 at,
                    const fly_image_style *style) {
    const flyi_sprite *sprite = sprite_of(canvas->pack, image);
    const uint32_t number = style ? (uint32_t)style->frame : 0;
    if (!sprite || (style && (number >= sprite->frame_count || !changes_nothing(style)))) {
        flyi_draw_styled(canvas, image, at, style);
        return;
    }
    const flyi_frame *frame =
        (const flyi_frame *)flyi_pack_at(canvas->pack, sprite->pixels) + number;
    const int32_t x = flyi_screen_x(canvas, at.x) + frame->x - sprite->pivot_x;
    const int32_t y = flyi_screen_y(canvas, at.y) + frame->y - sprite->pivot_y;
    const flyi_box box = {x, y, x + frame->width, y + frame->height};
    flyi_frame_command *self =
        flyi_add_command_inline(canvas, flyi_frame_kind(canvas, frame, box, 0), box, sizeof *self);
    if (self) {
        flyi_set_frame(self, frame, box, 0);
    }
}
