// What the ways of drawing an image share.
#ifndef FLY_GFX_IMAGE_H
#define FLY_GFX_IMAGE_H

#include "gfx/list/list.h"
#include "gfx/paint/painters.h"

// Counts a call whose id names no asset of the kind `wanted`, and logs what it does name.
void flyi_refuse_asset(fly_canvas *canvas, fly_asset asset, fly_asset_kind wanted);

// A frame of an image, which is trimmed: its x and y place it within the sprite's size. Null, and
// refused, if there is no such image or frame.
const flyi_frame *flyi_find_frame(fly_canvas *canvas, fly_asset image, int32_t frame,
                                  const flyi_sprite **sprite);

// Where a frame's pixels lie from the point at which it is drawn. The style may be null.
flyi_box flyi_frame_box(const flyi_sprite *sprite, const flyi_frame *frame,
                        const fly_image_style *style);

// fly_draw_image, for any arguments.
void flyi_draw_styled(fly_canvas *canvas, fly_asset image, fly_vec2 at,
                      const fly_image_style *style);

extern const flyi_kind flyi_plain_frame_kind;

// The kind for a frame that has no ink, whose pixels lie in `box`.
FLYI_HOT const flyi_kind *flyi_frame_kind(const fly_canvas *canvas, const flyi_frame *frame,
                                          flyi_box box, uint32_t orientation) {
    return FLYI_PAINTER_LINKED(flyi_runs_kind) && flyi_has_runs(frame) &&
                   !(orientation & FLYI_TRANSPOSE) && box.left >= canvas->clip.left &&
                   box.right <= canvas->clip.right
               ? &flyi_runs_kind
               : &flyi_plain_frame_kind;
}

// Fills in a command. Some of the frame is on the screen, so its corner fits 16 bits.
FLYI_HOT void flyi_set_frame(flyi_frame_command *self, const flyi_frame *frame, flyi_box box,
                             uint32_t orientation) {
    self->frame = frame;
    self->x = (int16_t)box.left;
    self->y = (int16_t)box.top;
    self->orientation = orientation;
    // The bounds say where it is, but for how far the clip has cut into its corner.
    const int32_t cut = (self->head.top - box.top) << 17 | (self->head.left - box.left) << 3;
    self->head.hash = flyi_mix(self->head.hash + ((uint32_t)cut | orientation) * 0x27D4EB2FU,
                               (uint32_t)(uintptr_t)frame);
}

#endif
