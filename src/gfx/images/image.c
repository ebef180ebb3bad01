// Recording and painting the frames of images.
#include "base/hot.h"

#include "gfx/layers/layer.h"
#include "gfx/list/list.h"
#include "gfx/paint/runs.h"

// The ink follows the command.
static void paint_inked(const flyi_command *command, const flyi_target *target) {
    const flyi_frame_command *self = (const flyi_frame_command *)command;
    const flyi_box box = flyi_paint_box(command, target);
    const flyi_placement place = {self->x, self->y, self->orientation,
                                  (const flyi_ink *)(self + 1)};
    flyi_paint_frame(target, &box, self->frame, &place);
}

static const flyi_kind plain_kind = {.paint = flyi_paint_plain_frame};
static const flyi_kind inked_kind = {.paint = paint_inked};
static const flyi_kind runs_kind = {.paint = flyi_paint_runs};

FLYI_INLINE const flyi_frame *find_frame(fly_canvas *canvas, fly_asset image, int32_t frame,
                                         const flyi_sprite **sprite) {
    *sprite = flyi_sprite_of(canvas->pack, image);
    if (!*sprite || (uint32_t)frame >= (*sprite)->frame_count) {
        flyi_refuse(canvas, *sprite ? "an image that has no frame" : "an image: none has the id",
                    *sprite ? frame : image);
        return NULL;
    }
    return (const flyi_frame *)flyi_pack_at(canvas->pack, (*sprite)->pixels) + frame;
}

const flyi_frame *flyi_find_frame(fly_canvas *canvas, fly_asset image, int32_t frame,
                                  const flyi_sprite **sprite) {
    return find_frame(canvas, image, frame, sprite);
}

// Where a frame's pixels lie from the point at which it is drawn.
FLYI_INLINE flyi_box frame_box(const flyi_sprite *sprite, const flyi_frame *frame,
                               uint32_t orientation, bool from_corner) {
    int32_t x = frame->x - (from_corner ? 0 : sprite->pivot_x);
    int32_t y = frame->y - (from_corner ? 0 : sprite->pivot_y);
    flyi_box box = {x, y, x + frame->width, y + frame->height};
    if (orientation) {
        box = flyi_orient_box(box, orientation);
        if (from_corner) {
            flyi_box all = {0, 0, sprite->width, sprite->height};
            all = flyi_orient_box(all, orientation);
            box = flyi_box_moved(box, -all.left, -all.top);
        }
    }
    return box;
}

// Some of the frame is on the screen, so its corner fits 16 bits.
FLYI_INLINE flyi_frame_command *add_frame(fly_canvas *canvas, const flyi_kind *kind, size_t size,
                                          const flyi_frame *frame, flyi_box box,
                                          uint32_t orientation) {
    flyi_frame_command *self = flyi_add_command_inline(canvas, kind, box, size);
    if (self) {
        self->frame = frame;
        self->x = (int16_t)box.left;
        self->y = (int16_t)box.top;
        self->orientation = orientation;
        // The bounds say where it is, but for how far the clip has cut into its corner.
        const int32_t cut = (self->head.top - box.top) << 17 | (self->head.left - box.left) << 3;
        self->head.hash = flyi_mix(self->head.hash + ((uint32_t)cut | orientation) * 0x27D4EB2FU,
                                   (uint32_t)(uintptr_t)frame);
    }
    return self;
}

FLYI_INLINE const flyi_kind *kind_without_ink(const fly_canvas *canvas, const flyi_frame *frame,
                                              flyi_box box, uint32_t orientation) {
    return frame->runs && !(orientation & FLYI_TRANSPOSE) && box.left >= canvas->clip.left &&
                   box.right <= canvas->clip.right
               ? &runs_kind
               : &plain_kind;
}

static FLYI_NOINLINE void draw_styled(fly_canvas *canvas, const flyi_sprite *sprite,
                                      const flyi_frame *frame, fly_vec2 at,
                                      const fly_image_style *style) {
    const uint32_t orientation = flyi_orientation(style);
    const flyi_box box =
        flyi_box_moved(frame_box(sprite, frame, orientation, style && style->from_corner),
                       flyi_screen_x(canvas, at.x), flyi_screen_y(canvas, at.y));
    const bool inked = flyi_style_has_ink(style);
    const size_t size = sizeof(flyi_frame_command) + (inked ? flyi_ink_size(style) : 0);
    const flyi_kind *kind = inked ? &inked_kind : kind_without_ink(canvas, frame, box, orientation);
    flyi_frame_command *self = add_frame(canvas, kind, size, frame, box, orientation);
    if (self && inked) {
        flyi_ink_init((flyi_ink *)(self + 1), style);
        flyi_hash_payload(&self->head, size);
    }
}

void fly_draw_image(fly_canvas *canvas, fly_asset image, fly_vec2 at,
                    const fly_image_style *style) {
    const flyi_sprite *sprite;
    const flyi_frame *frame = find_frame(canvas, image, style ? style->frame : 0, &sprite);
    if (frame && (style || FLYI_SMALL)) {
        draw_styled(canvas, sprite, frame, at, style);
    } else if (frame) {
        const flyi_box box =
            flyi_box_moved(frame_box(sprite, frame, 0, false), flyi_screen_x(canvas, at.x),
                           flyi_screen_y(canvas, at.y));
        add_frame(canvas, kind_without_ink(canvas, frame, box, 0), sizeof(flyi_frame_command),
                  frame, box, 0);
    }
}

// A frame repeated along either axis, as an image layer may be.
typedef struct pattern_command {
    flyi_command head;
    const flyi_frame *frame;
    int32_t x, y;          // of one copy's pixels
    int32_t width, height; // from one copy to the next
    flyi_ink ink;
} pattern_command;

static void paint_pattern(const flyi_command *command, const flyi_target *target) {
    const pattern_command *self = (const pattern_command *)command;
    const flyi_box box = flyi_paint_box(command, target);
    const int32_t left = box.left - flyi_wrap(box.left - self->x, self->width);
    flyi_placement place = {.y = box.top - flyi_wrap(box.top - self->y, self->height),
                            .ink = self->ink.tint == FLY_WHITE ? NULL : &self->ink};
    for (; place.y < box.bottom; place.y += self->height) {
        for (place.x = left; place.x < box.right; place.x += self->width) {
            flyi_paint_frame(target, &box, self->frame, &place);
        }
    }
}

static const flyi_kind pattern_kind = {.paint = paint_pattern};

void flyi_add_pattern(fly_canvas *canvas, fly_asset image, const flyi_layer_place *place) {
    const flyi_sprite *sprite;
    const flyi_frame *frame = flyi_find_frame(canvas, image, 0, &sprite);
    if (!frame || frame->width == 0) {
        return;
    }
    const int32_t x = place->x + frame->x, y = place->y + frame->y;
    const flyi_box box = {x, y, x + frame->width, y + frame->height};
    pattern_command *self =
        flyi_add_command(canvas, &pattern_kind, flyi_wrapped_box(box, place), sizeof *self);
    if (self) {
        self->frame = frame;
        self->x = x;
        self->y = y;
        self->width = sprite->width;
        self->height = sprite->height;
        self->ink = (flyi_ink){.tint = place->tint};
        flyi_hash_payload(&self->head, offsetof(pattern_command, ink) + sizeof self->ink);
    }
}
