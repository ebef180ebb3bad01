// Wide pictures that are mostly flat, as skies and far hills are, painted as fills.
#include "base/hot.h"

#include "gfx/paint/runs.h"

// What a frame's rows share.
typedef struct streak_brush {
    const flyi_pixel *palette;
    const flyi_ink *ink;
    uint32_t key, weight;
    int32_t left, width;
} streak_brush;

FLYI_HOT void paint_row(bool copies, const streak_brush *brush, flyi_pixel *to,
                        const flyi_streak *streak) {
    int32_t length = streak->length - brush->left;
    while (length <= 0) {
        length += (++streak)->length;
    }
    for (int32_t room = brush->width;; length = (++streak)->length) {
        length = fly_min(length, room);
        if (streak->index != brush->key) {
            const flyi_pixel pixel = brush->palette[streak->index];
            if (copies) {
                flyi_fill_some(to, to + length, flyi_twice(pixel));
            } else {
                flyi_put_texel(to, length, brush->ink, brush->weight << 16 | pixel);
            }
        }
        to += length;
        room -= length;
        if (!room) {
            return;
        }
    }
}

// Paints a box's rows down to the first that has no streaks, and returns where that is. `starts`
// is the entry of the top row in the table at `streaks`.
static int32_t paint_rows(const flyi_target *target, flyi_box box, const flyi_picture *picture,
                          int32_t left, const flyi_streak *streaks, const uint16_t *starts) {
    const flyi_ink *ink = picture->ink;
    const streak_brush brush = {ink ? flyi_inked_palette(picture) : picture->palette,
                                ink,
                                picture->key,
                                ink ? flyi_ink_weight(ink) : FLYI_OPAQUE,
                                left,
                                box.right - box.left};
    const bool copies = brush.weight == FLYI_OPAQUE && !(ink && ink->blend);
    flyi_pixel *to = flyi_target_at(target, box.left, box.top);
    for (const int32_t stride = target->stride; starts[0] != starts[1]; starts++, to += stride) {
        if (copies) {
            paint_row(true, &brush, to, streaks + starts[0]);
        } else {
            paint_row(false, &brush, to, streaks + starts[0]);
        }
        if (++box.top == box.bottom) {
            break;
        }
    }
    return box.top;
}

static void paint_streaks(const flyi_target *target, const flyi_box *clip, const flyi_frame *frame,
                          const flyi_picture *picture, const flyi_placement *place) {
    const int32_t x = place->x, y = place->y;
    flyi_box box = flyi_box_meet(*clip, (flyi_box){x, y, x + frame->width, y + frame->height});
    const uint16_t *starts = flyi_pack_at(target->pack, frame->runs - FLYI_STREAKS);
    while (!flyi_box_empty(box)) {
        box.top = paint_rows(target, box, picture, box.left - x, (const flyi_streak *)starts,
                             starts + (box.top - y));
        flyi_box busy = {box.left, box.top, box.right, box.top};
        while (box.top < box.bottom && starts[box.top - y] == starts[box.top - y + 1]) {
            busy.bottom = ++box.top;
        }
        if (busy.top < busy.bottom) {
            flyi_paint_picture(target, &busy, picture, place);
        }
    }
}

flyi_streak_painter *const flyi_streaks_painter = paint_streaks;
