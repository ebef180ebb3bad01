// Image layers: a frame that may be repeated along either axis.
#include "gfx/images/image.h"
#include "gfx/layers/layer.h"

typedef struct pattern_command {
    flyi_command head;
    const flyi_frame *frame;
    int32_t x, y;          // of one copy's pixels
    int32_t width, height; // from one copy to the next
    flyi_ink ink;
} pattern_command;

static void paint(const flyi_command *command, const flyi_target *target) {
    const pattern_command *self = (const pattern_command *)command;
    const flyi_box box = flyi_paint_box(command, target);
    const flyi_ink *ink = flyi_ink_or_null(&self->ink);
    const int32_t left = box.left - flyi_wrap(box.left - self->x, self->width);
    flyi_placement place = {.y = box.top - flyi_wrap(box.top - self->y, self->height)};
    for (; place.y < box.bottom; place.y += self->height) {
        for (place.x = left; place.x < box.right; place.x += self->width) {
            flyi_paint_frame(target, &box, self->frame, ink, &place);
        }
    }
}

// An opaque frame that was not trimmed leaves no gaps.
static void paint_over(const flyi_command *command, const flyi_target *target,
                       flyi_pixel backdrop) {
    const pattern_command *self = (const pattern_command *)command;
    const flyi_frame *frame = self->frame;
    if (!flyi_frame_is_opaque(frame) || !flyi_ink_hides(&self->ink) ||
        frame->width != self->width || frame->height != self->height) {
        flyi_fill_box(target, target->box, backdrop, FLYI_OPAQUE);
    }
    paint(command, target);
}

static const flyi_kind pattern_kind = {
    .paint = paint, .paint_over = paint_over, .excess = FLYI_EXCESS(sizeof(pattern_command), 52)};

static void add(fly_canvas *canvas, fly_asset image, const flyi_layer_place *place) {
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
        self->ink = (flyi_ink){.tint = place->tint, .blend = place->blend};
        flyi_hash_payload(&self->head, offsetof(pattern_command, ink) + sizeof self->ink);
    }
}

flyi_pattern_adder *const flyi_pattern_painter = add;
