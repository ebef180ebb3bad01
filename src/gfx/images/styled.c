// Finding a frame, and drawing it flipped, turned or inked.
#include "gfx/images/image.h"

// The ink follows the command.
static void paint_inked(const flyi_command *command, const flyi_target *target) {
    flyi_paint_frame_command(command, target,
                             (const flyi_ink *)((const flyi_frame_command *)command + 1));
}

static void paint_over(const flyi_command *command, const flyi_target *target,
                       flyi_pixel backdrop) {
    if (!flyi_frame_is_opaque(((const flyi_frame_command *)command)->frame)) {
        flyi_fill_box(target, target->box, backdrop, FLYI_OPAQUE);
    }
    flyi_paint_plain_frame(command, target);
}

static const flyi_kind inked_kind = {.paint = paint_inked, .excess = FLYI_FRAME_EXCESS};
const flyi_kind flyi_plain_frame_kind = {
    .paint = flyi_paint_plain_frame, .paint_over = paint_over, .excess = FLYI_FRAME_EXCESS};

const flyi_frame *flyi_find_frame(fly_canvas *canvas, fly_asset image, int32_t frame,
                                  const flyi_sprite **sprite) {
    *sprite = flyi_sprite_of(canvas->pack, image);
    if (!*sprite) {
        flyi_refuse_asset(canvas, image, FLY_ASSET_IMAGE);
        return NULL;
    }
    if ((uint32_t)frame >= (*sprite)->frame_count) {
        flyi_refuse(canvas, "an image that has no frame", frame);
        return NULL;
    }
    return (const flyi_frame *)flyi_pack_at(canvas->pack, (*sprite)->pixels) + frame;
}

uint32_t flyi_orientation(const fly_image_style *style) {
    if (!style) {
        return 0;
    }
    uint32_t mirror_x = style->flip_x, mirror_y = style->flip_y;
    uint32_t turns = (uint32_t)style->quarter_turns & 3;
    // A quarter turn transposes, which trades the mirrors, and then mirrors x.
    if (turns & 1) {
        mirror_x = !style->flip_y;
        mirror_y = style->flip_x;
    }
    uint32_t half_turn = turns & 2 ? FLYI_MIRROR_X | FLYI_MIRROR_Y : 0;
    return (mirror_x * FLYI_MIRROR_X | mirror_y * FLYI_MIRROR_Y | (turns & 1)) ^ half_turn;
}

flyi_box flyi_frame_box(const flyi_sprite *sprite, const flyi_frame *frame,
                        const fly_image_style *style) {
    const uint32_t orientation = flyi_orientation(style);
    const bool from_corner = style && style->from_corner;
    const int32_t x = frame->x - (from_corner ? 0 : sprite->pivot_x);
    const int32_t y = frame->y - (from_corner ? 0 : sprite->pivot_y);
    return flyi_orient_within((flyi_box){x, y, x + frame->width, y + frame->height},
                              from_corner ? sprite->width : 0, from_corner ? sprite->height : 0,
                              orientation);
}

void flyi_draw_styled(fly_canvas *canvas, fly_asset image, fly_vec2 at,
                      const fly_image_style *style) {
    const flyi_sprite *sprite;
    const flyi_frame *frame = flyi_find_frame(canvas, image, style ? style->frame : 0, &sprite);
    if (!frame) {
        return;
    }
    const uint32_t orientation = flyi_orientation(style);
    const flyi_box box = flyi_box_moved(flyi_frame_box(sprite, frame, style),
                                        flyi_screen_x(canvas, at.x), flyi_screen_y(canvas, at.y));
    const bool inked = flyi_style_has_ink(style);
    const size_t size = sizeof(flyi_frame_command) + (inked ? flyi_ink_size(style) : 0);
    const flyi_kind *kind = inked ? &inked_kind : flyi_frame_kind(canvas, frame, box, orientation);
    flyi_frame_command *self = flyi_add_command(canvas, kind, box, size);
    if (self) {
        flyi_set_frame(self, frame, box, orientation);
    }
    if (self && inked) {
        flyi_ink_init((flyi_ink *)(self + 1), style);
        flyi_hash_payload(&self->head, size);
    }
}
