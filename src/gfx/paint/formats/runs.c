// Sprites of 4 bits a pixel whose opaque pixels are listed as runs, so that none is tested.
#include "base/hot.h"

#include "gfx/paint/runs.h"

// How a byte's two pixels reach the strip. Each way gets its own copy of the loop.
typedef enum way { WORDS, HALVES, MIRRORED } way;

// Copying one of these moves a word where a processor allows that at any even address, and two
// halves elsewhere.
typedef struct pixel_pair {
    flyi_pixel left, right;
} pixel_pair;

FLYI_HOT void put_pair(way how, flyi_pixel *to, const uint8_t *from, const pixel_pair *pairs,
                       int32_t i) {
    const pixel_pair *pair = &pairs[from[i]];
    if (how == WORDS) {
        ((flyi_word *)to)[i] = *(const flyi_word *)pair;
    } else if (how == HALVES) {
        ((pixel_pair *)to)[i] = *pair;
    } else {
        to[-2 * i - 1] = pair->left;
        to[-2 * i - 2] = pair->right;
    }
}

// How many of a run's bytes have straight code.
#define UNROLLED 8

// Up to eight bytes, by a jump into straight code.
FLYI_HOT void put_pairs(way how, flyi_pixel *to, const uint8_t *from, const pixel_pair *pairs,
                        uint32_t bytes) {
    switch (bytes) {
    case 8:
        put_pair(how, to, from, pairs, 7); // fall through
    case 7:
        put_pair(how, to, from, pairs, 6); // fall through
    case 6:
        put_pair(how, to, from, pairs, 5); // fall through
    case 5:
        put_pair(how, to, from, pairs, 4); // fall through
    case 4:
        put_pair(how, to, from, pairs, 3); // fall through
    case 3:
        put_pair(how, to, from, pairs, 2); // fall through
    case 2:
        put_pair(how, to, from, pairs, 1); // fall through
    case 1:
        put_pair(how, to, from, pairs, 0); // fall through
    case 0:
        break;
    default:
        FLYI_UNREACHABLE();
    }
}

// Paints what an unusual run has beyond those, and returns how many are left.
FLYI_HOT uint32_t put_extras(way how, flyi_pixel *to, const uint8_t *from, const pixel_pair *pairs,
                             uint32_t code) {
    int32_t bytes = (int32_t)code & FLYI_RUN_BYTES;
    if (code & FLYI_RUN_HEAD) {
        to[how == MIRRORED ? 0 : -1] = pairs[from[-1]].right;
    }
    if (code & FLYI_RUN_TAIL) {
        to[how == MIRRORED ? -2 * bytes - 1 : 2 * bytes] = pairs[from[bytes]].left;
    }
    while (bytes > UNROLLED) {
        bytes -= how == MIRRORED ? 1 : UNROLLED;
        flyi_pixel *rest = to + (how == MIRRORED ? -2 : 2) * bytes;
        const uint8_t *rest_from = from + bytes;
        FLYI_CONCEAL(rest); // or the loop takes registers that every call would have to save
        FLYI_CONCEAL(rest_from);
        FLYI_CONCEAL(bytes);
        put_pairs(how, rest, rest_from, pairs, how == MIRRORED ? 1 : UNROLLED);
    }
    return (uint32_t)bytes;
}

// Paints some rows' runs. `row` is the first's left edge in the strip, or its right one if it is
// mirrored, and `pixels` is its pixels.
FLYI_HOT void put_runs(way how, const flyi_run *run, const flyi_run *end, const pixel_pair *pairs,
                       const uint8_t *pixels, uint8_t *row, int32_t from_stride,
                       int32_t to_stride) {
    do {
        const uint8_t *from = pixels + run->first;
        flyi_pixel *to = (flyi_pixel *)row + (how == MIRRORED ? -2 : 2) * (ptrdiff_t)run->first;
        uint32_t code = run->code;
        FLYI_CONCEAL(code);
        pixels = flyi_onward(pixels, from_stride);
        row = flyi_onward(row, to_stride);
        FLYI_CONCEAL(pixels); // or the old values are kept, for the rare run that steps back
        FLYI_CONCEAL(row);
        if (!FLYI_LIKELY(code <= UNROLLED)) {
            if (code & FLYI_RUN_MORE) {
                pixels = flyi_onward(pixels, -from_stride);
                row = flyi_onward(row, -to_stride);
            }
            code = put_extras(how, to, from, pairs, code);
        }
        put_pairs(how, to, from, pairs, code);
    } while (++run != end);
}

// Each of these is a function of its own, with registers enough for its loop.
#define PUT_RUNS(name, how)                                                                        \
    static FLYI_NOINLINE void name(const flyi_run *run, const flyi_run *end,                       \
                                   const pixel_pair *pairs, const uint8_t *pixels, uint8_t *row,   \
                                   int32_t from_stride, int32_t to_stride) {                       \
        put_runs(how, run, end, pairs, pixels, row, from_stride, to_stride);                       \
    }

PUT_RUNS(put_words, WORDS)
PUT_RUNS(put_halves, HALVES)
PUT_RUNS(put_mirrored, MIRRORED)

static void paint_runs(const flyi_command *command, const flyi_target *target) {
    const flyi_frame_command *self = (const flyi_frame_command *)command;
    const flyi_frame *frame = self->frame;
    const int32_t x = self->x, y = self->y;
    if (x < target->box.left || command->right > target->box.right) {
        flyi_paint_plain_frame(command, target);
        return;
    }
    const int32_t top = fly_max(command->top, target->box.top);
    const int32_t bottom = fly_min(command->bottom, target->box.bottom);
    int32_t row = top - y, stride = 2 * target->stride;
    uint8_t *to = (uint8_t *)flyi_target_at(target, x, top);
    if (!FLYI_LIKELY(!(self->orientation & FLYI_MIRROR_Y))) {
        row = y + frame->height - bottom;
        to += (bottom - 1 - top) * stride;
        stride = -stride;
    }
    const uint8_t *pack = (const uint8_t *)target->pack;
    const flyi_run *runs = (const flyi_run *)(pack + frame->runs);
    const uint16_t *starts = (const uint16_t *)runs + row;
    const flyi_run *first = runs + starts[0], *end = runs + starts[bottom - top];
    const pixel_pair *pairs = (const pixel_pair *)(pack + frame->palette + FLYI_PAIRS_AT);
    const uint8_t *pixels = pack + frame->pixels + row * frame->stride;
    if (self->orientation & FLYI_MIRROR_X) {
        put_mirrored(first, end, pairs, pixels, to + 2 * frame->width, frame->stride, stride);
    } else if ((uintptr_t)to & 2) {
        put_halves(first, end, pairs, pixels, to, frame->stride, stride);
    } else {
        put_words(first, end, pairs, pixels, to, frame->stride, stride);
    }
}

const flyi_kind flyi_runs_kind = {.paint = paint_runs, .excess = FLYI_FRAME_EXCESS};
