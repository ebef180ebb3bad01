// Cutting a picture to a clip, and choosing its painter.
#include "base/hot.h"

#include "gfx/paint/painters.h"

extern const char flyi_pack_painters;
FLYI_NEEDS(flyi_pack_painters);

#define PAINTER(table) (FLYI_PAINTER_LINKED(table) ? (table) : flyi_paint_slowly)

FLYI_NOINLINE flyi_block_painter *flyi_painter_for(uint32_t format) {
    if (format <= FLYI_INDEX8) {
        return format == FLYI_INDEX4 && FLYI_PAINTER_LINKED(flyi_nibble_painter)
                   ? flyi_nibble_painter
               : format != FLYI_INDEX8                  ? PAINTER(flyi_index_painter)
               : FLYI_PAINTER_LINKED(flyi_byte_painter) ? flyi_byte_painter
                                                        : PAINTER(flyi_native_painter);
    }
    return format == FLYI_RGB565         ? PAINTER(flyi_color_painter)
           : format == FLYI_RGB565_ALPHA ? PAINTER(flyi_soft_painter)
                                         : PAINTER(flyi_native_painter);
}

FLYI_NOINLINE void flyi_picture_of(flyi_picture *picture, const flyi_target *target,
                                   const flyi_frame *frame, const flyi_ink *ink) {
    *picture = (flyi_picture){flyi_pack_at(target->pack, frame->pixels),
                              flyi_pack_at(target->pack, frame->palette),
                              frame->width,
                              frame->height,
                              frame->stride,
                              frame->format,
                              frame->key,
                              frame->last_color + 1U,
                              true,
                              ink,
                              target->inks};
}

flyi_box flyi_orient_within(flyi_box part, int32_t width, int32_t height, uint32_t orientation) {
    const bool transposed = orientation & FLYI_TRANSPOSE;
    const int32_t right = transposed ? height : width, bottom = transposed ? width : height;
    if (transposed) {
        part = (flyi_box){part.top, part.left, part.bottom, part.right};
    }
    if (orientation & FLYI_MIRROR_X) {
        part = (flyi_box){right - part.right, part.top, right - part.left, part.bottom};
    }
    if (orientation & FLYI_MIRROR_Y) {
        part = (flyi_box){part.left, bottom - part.bottom, part.right, bottom - part.top};
    }
    return part;
}

// One axis of the screen: which of a picture's pixels show, and the bytes between them in the
// strip.
typedef struct visible_axis {
    int32_t first, count, step;
} visible_axis;

// A picture's rows are always read forwards, so a mirrored axis is painted from its far end.
FLYI_HOT uint8_t *mirror(visible_axis *axis, int32_t size, uint8_t *to) {
    axis->first = size - axis->first - axis->count;
    axis->step = -axis->step;
    return to - axis->step * (axis->count - 1);
}

void flyi_paint_picture(const flyi_target *target, const flyi_box *clip,
                        const flyi_picture *picture, const flyi_placement *place) {
    const uint32_t orientation = place->orientation;
    const int32_t width = orientation & FLYI_TRANSPOSE ? picture->height : picture->width;
    const int32_t height = orientation & FLYI_TRANSPOSE ? picture->width : picture->height;
    const flyi_box box =
        flyi_box_meet(*clip, (flyi_box){place->x, place->y, place->x + width, place->y + height});
    if (flyi_box_empty(box)) {
        return;
    }
    visible_axis along = {box.left - place->x, box.right - box.left, 2};
    visible_axis rows = {box.top - place->y, box.bottom - box.top, 2 * target->stride};
    uint8_t *to = (uint8_t *)flyi_target_at(target, box.left, box.top);
    if (orientation & FLYI_MIRROR_X) {
        to = mirror(&along, width, to);
    }
    if (orientation & FLYI_MIRROR_Y) {
        to = mirror(&rows, height, to);
    }
    if (orientation & FLYI_TRANSPOSE) {
        const visible_axis across = along;
        along = rows;
        rows = across;
    }
    const flyi_cut cut = {along.step, rows.step, rows.step * rows.count, along.first, along.count};
    flyi_painter_for(picture->format)(to, picture->pixels + rows.first * picture->stride, picture,
                                      &cut);
}

FLYI_NOINLINE void flyi_paint_frame(const flyi_target *target, const flyi_box *clip,
                                    const flyi_frame *frame, const flyi_ink *ink,
                                    const flyi_placement *place) {
    flyi_picture picture;
    flyi_picture_of(&picture, target, frame, ink);
    if (FLYI_PAINTER_LINKED(flyi_streaks_painter) && flyi_has_streaks(frame) &&
        !place->orientation) {
        flyi_streaks_painter(target, clip, frame, &picture, place);
    } else {
        flyi_paint_picture(target, clip, &picture, place);
    }
}

FLYI_NOINLINE void flyi_paint_frame_command(const flyi_command *command, const flyi_target *target,
                                            const flyi_ink *ink) {
    const flyi_frame_command *self = (const flyi_frame_command *)command;
    const flyi_box box = flyi_paint_box(command, target);
    flyi_paint_frame(target, &box, self->frame, ink,
                     &(flyi_placement){self->x, self->y, self->orientation});
}

void flyi_paint_plain_frame(const flyi_command *command, const flyi_target *target) {
    flyi_paint_frame_command(command, target, NULL);
}
