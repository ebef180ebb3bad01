// Wide pictures that are mostly flat, as skies and far hills are, painted as fills.
#include "base/hot.h"

#include "gfx/paint/runs.h"

// What a frame's rows share.
typedef struct streak_brush {
    const flyi_streak *streaks;
    const flyi_pixel *palette;
    const flyi_ink *ink;
    uint32_t key;
    int32_t left, width, stride;
} streak_brush;

// flyi_fill_some, with a jump into straight code: most streaks are short.
FLYI_HOT void fill(flyi_pixel *first, flyi_pixel *end, uint32_t pixel) {
    const uint32_t both = flyi_twice(pixel);
    first[0] = end[-1] = (flyi_pixel)pixel;
    flyi_word *to = (flyi_word *)((uint8_t *)first + ((uintptr_t)first & 2));
    size_t bytes = (size_t)((uint8_t *)end - (uint8_t *)to);
    for (; bytes >= 64; bytes -= 64, to += 16) {
        FLYI_CONCEAL(bytes); // or the loop is given a set-up that few streaks repay
        to[0] = to[1] = to[2] = to[3] = to[4] = to[5] = to[6] = to[7] = both;
        to[8] = to[9] = to[10] = to[11] = to[12] = to[13] = to[14] = to[15] = both;
    }
    switch (bytes / 4) {
    case 15:
        to[14] = both; // fall through
    case 14:
        to[13] = both; // fall through
    case 13:
        to[12] = both; // fall through
    case 12:
        to[11] = both; // fall through
    case 11:
        to[10] = both; // fall through
    case 10:
        to[9] = both; // fall through
    case 9:
        to[8] = both; // fall through
    case 8:
        to[7] = both; // fall through
    case 7:
        to[6] = both; // fall through
    case 6:
        to[5] = both; // fall through
    case 5:
        to[4] = both; // fall through
    case 4:
        to[3] = both; // fall through
    case 3:
        to[2] = both; // fall through
    case 2:
        to[1] = both; // fall through
    case 1:
        to[0] = both; // fall through
    case 0:
        break;
    default:
        FLYI_UNREACHABLE();
    }
}

// Paints rows up to `end` or the first that has no streaks, and returns where it stopped. `starts`
// is the first one's entry in the table.
FLYI_HOT const uint16_t *paint_rows(bool copies, const streak_brush *given, flyi_pixel *row,
                                    const uint16_t *starts, const uint16_t *end) {
    const streak_brush brush = *given;
    for (; starts != end && starts[0] != starts[1]; starts++) {
        const flyi_streak *streak = brush.streaks + starts[0];
        int32_t length = streak->length - brush.left;
        while (length <= 0) {
            length += (++streak)->length;
        }
        flyi_pixel *to = row, *const last = row + brush.width;
        for (;; length = (++streak)->length) {
            flyi_pixel *after = (flyi_pixel *)flyi_onward((uint8_t *)to, 2 * length);
            after = (uintptr_t)after < (uintptr_t)last ? after : last;
            if (streak->index != brush.key && copies) {
                fill(to, after, brush.palette[streak->index]);
            } else if (streak->index != brush.key) {
                flyi_put_texel(to, (int32_t)(after - to), brush.ink,
                               flyi_ink_weight(brush.ink) << 16 | brush.palette[streak->index]);
            }
            if ((to = after) == last) {
                break;
            }
        }
        row = (flyi_pixel *)flyi_onward((uint8_t *)row, brush.stride);
    }
    return starts;
}

// Each of these is a function of its own, with registers enough for its loop.
static FLYI_NOINLINE const uint16_t *copy_rows(const streak_brush *brush, flyi_pixel *row,
                                               const uint16_t *starts, const uint16_t *end) {
    return paint_rows(true, brush, row, starts, end);
}

static FLYI_NOINLINE const uint16_t *blend_rows(const streak_brush *brush, flyi_pixel *row,
                                                const uint16_t *starts, const uint16_t *end) {
    return paint_rows(false, brush, row, starts, end);
}

static void paint_streaks(const flyi_target *target, const flyi_box *clip, const flyi_frame *frame,
                          const flyi_picture *picture, const flyi_placement *place) {
    const int32_t x = place->x, y = place->y;
    flyi_box box = flyi_box_meet(*clip, (flyi_box){x, y, x + frame->width, y + frame->height});
    if (flyi_box_empty(box)) {
        return;
    }
    const uint16_t *starts = flyi_pack_at(target->pack, frame->runs - FLYI_STREAKS);
    const flyi_ink *ink = picture->ink;
    while (box.top < box.bottom) {
        const streak_brush brush = {(const flyi_streak *)starts,
                                    ink ? flyi_inked_palette(picture) : picture->palette,
                                    ink,
                                    picture->key,
                                    box.left - x,
                                    box.right - box.left,
                                    2 * target->stride};
        const uint16_t *stopped = (flyi_ink_hides(ink) ? copy_rows : blend_rows)(
            &brush, flyi_target_at(target, box.left, box.top), starts + (box.top - y),
            starts + (box.bottom - y));
        box.top = y + (int32_t)(stopped - starts);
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
