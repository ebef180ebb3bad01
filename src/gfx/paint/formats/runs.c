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

// Some rows of a frame.
typedef struct run_list {
    const flyi_run *first, *end;
    const pixel_pair *pairs;
    const uint8_t *from; // the first row
    flyi_pixel *to;      // its left edge in the strip, or its right one if it is mirrored
    ptrdiff_t from_stride, to_stride;
} run_list;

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
        put_pair(how, to, from, pairs, --bytes);
    }
    return (uint32_t)bytes;
}

// Up to eight bytes. Two or three tests lead into straight code, and unlike a table of jumps they
// are easily predicted.
FLYI_HOT void put_pairs(way how, flyi_pixel *to, const uint8_t *from, const pixel_pair *pairs,
                        uint32_t bytes) {
    if (bytes >= 4) {
        if (bytes >= 6) {
            if (bytes >= 7) {
                if (bytes >= 8) {
                    put_pair(how, to, from, pairs, 7);
                }
                put_pair(how, to, from, pairs, 6);
            }
            put_pair(how, to, from, pairs, 5);
            put_pair(how, to, from, pairs, 4);
        } else if (bytes == 5) {
            put_pair(how, to, from, pairs, 4);
        }
        put_pair(how, to, from, pairs, 3);
        put_pair(how, to, from, pairs, 2);
        put_pair(how, to, from, pairs, 1);
        put_pair(how, to, from, pairs, 0);
    } else if (bytes >= 2) {
        if (bytes == 3) {
            put_pair(how, to, from, pairs, 2);
        }
        put_pair(how, to, from, pairs, 1);
        put_pair(how, to, from, pairs, 0);
    } else if (bytes) {
        put_pair(how, to, from, pairs, 0);
    }
}

FLYI_HOT void put_runs(way how, run_list list) {
    for (const flyi_run *run = list.first;;) {
        const uint8_t *from = list.from + run->first;
        flyi_pixel *to = list.to + (how == MIRRORED ? -2 : 2) * (ptrdiff_t)run->first;
        const uint32_t code = run->code;
        const uint32_t bytes =
            FLYI_LIKELY(code <= UNROLLED) ? code : put_extras(how, to, from, list.pairs, code);
        put_pairs(how, to, from, list.pairs, bytes);
        if (++run == list.end) {
            return;
        }
        if (FLYI_LIKELY(code < FLYI_RUN_MORE)) {
            list.from += list.from_stride;
            list.to += list.to_stride;
        }
    }
}

static void paint(const flyi_command *command, const flyi_target *target) {
    const flyi_frame_command *self = (const flyi_frame_command *)command;
    const flyi_frame *frame = self->frame;
    const int32_t x = self->x, y = self->y;
    if (x < target->box.left || command->right > target->box.right) {
        flyi_paint_plain_frame(command, target);
        return;
    }
    const int32_t top = fly_max(command->top, target->box.top);
    const int32_t bottom = fly_min(command->bottom, target->box.bottom);
    const bool upwards = self->orientation & FLYI_MIRROR_Y;
    const int32_t row = upwards ? y + frame->height - bottom : top - y;
    const uint8_t *pack = (const uint8_t *)target->pack;
    const flyi_run *runs = (const flyi_run *)(pack + frame->runs);
    const uint16_t *starts = (const uint16_t *)(pack + frame->runs) + row;
    run_list list = {runs + starts[0],
                     runs + starts[bottom - top],
                     (const pixel_pair *)(pack + frame->palette + FLYI_PAIRS_AT),
                     pack + frame->pixels + row * frame->stride,
                     flyi_target_at(target, x, upwards ? bottom - 1 : top),
                     frame->stride,
                     upwards ? -target->stride : target->stride};
    if (self->orientation & FLYI_MIRROR_X) {
        list.to += frame->width;
        put_runs(MIRRORED, list);
    } else if (x & 1) {
        put_runs(HALVES, list);
    } else {
        put_runs(WORDS, list);
    }
}

const flyi_kind flyi_runs_kind = {.paint = paint, .excess = FLYI_FRAME_EXCESS};
