#include "gfx/runs.h"

// How a byte's two pixels reach the strip. Each way gets its own copy of the loop.
typedef enum way { WORDS, HALVES, MIRRORED } way;

// Copying one of these moves a word where a processor allows that at any even address, and two
// halves elsewhere.
typedef struct pixel_pair {
    flyi_pixel left, right;
} pixel_pair;

typedef struct run_list {
    const flyi_run *first, *end;
    const uint8_t *pixels;
    const pixel_pair *pairs;
    // A run starts in `strip` at byte origin + row × row_step, and then 4 × offset further on.
    uint8_t *strip;
    int32_t origin, row_step;
} run_list;

FLYI_INLINE void put_pair(way how, flyi_pixel *to, const uint8_t *from, const pixel_pair *pairs,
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

// Paints what an unusual run has beyond its first eight bytes, and returns how many those are.
FLYI_INLINE uint32_t put_extras(way how, flyi_pixel *to, const uint8_t *from,
                                const pixel_pair *pairs, uint32_t code) {
    int32_t bytes = (int32_t)code & FLYI_RUN_BYTES;
    if (code & FLYI_RUN_HEAD) {
        to[how == MIRRORED ? 0 : -1] = pairs[from[-1]].right;
    }
    if (code & FLYI_RUN_TAIL) {
        to[how == MIRRORED ? -2 * bytes - 1 : 2 * bytes] = pairs[from[bytes]].left;
    }
    while (bytes > 8) {
        put_pair(how, to, from, pairs, --bytes);
    }
    return (uint32_t)bytes;
}

FLYI_INLINE void put_runs(way how, run_list list) {
    for (const flyi_run *run = list.first; run != list.end; run++) {
        const uint8_t *from = list.pixels + run->offset;
        flyi_pixel *to = (flyi_pixel *)(list.strip + (list.origin + run->row * list.row_step +
                                                      (how == MIRRORED ? -4 : 4) * run->offset));
        uint32_t bytes = run->code;
        if (bytes > 8) {
            bytes = put_extras(how, to, from, list.pairs, bytes);
        }
        switch (bytes) {
        case 8:
            put_pair(how, to, from, list.pairs, 7); // fall through
        case 7:
            put_pair(how, to, from, list.pairs, 6); // fall through
        case 6:
            put_pair(how, to, from, list.pairs, 5); // fall through
        case 5:
            put_pair(how, to, from, list.pairs, 4); // fall through
        case 4:
            put_pair(how, to, from, list.pairs, 3); // fall through
        case 3:
            put_pair(how, to, from, list.pairs, 2); // fall through
        case 2:
            put_pair(how, to, from, list.pairs, 1); // fall through
        case 1:
            put_pair(how, to, from, list.pairs, 0); // fall through
        default:
            break;
        }
    }
}

void flyi_paint_runs(const flyi_target *target, const flyi_frame *frame, int32_t x, int32_t y,
                     int32_t top, int32_t bottom, uint32_t orientation) {
    const uint8_t *pack = (const uint8_t *)target->pack, *table = pack + frame->runs;
    int32_t first_row = top - y, end_row = bottom - y, stride = target->stride;
    int32_t origin = (y - target->box.top) * stride + x - target->box.left;
    if (orientation & FLYI_MIRROR_Y) {
        first_row = frame->height - (bottom - y);
        end_row = frame->height - (top - y);
        origin += (frame->height - 1) * stride;
        stride = -stride;
    }
    run_list list = {(const flyi_run *)(table + ((const uint16_t *)table)[first_row]),
                     (const flyi_run *)(table + ((const uint16_t *)table)[end_row]),
                     pack + frame->pixels,
                     (const pixel_pair *)(pack + frame->palette + FLYI_PAIRS_AT),
                     (uint8_t *)target->pixels,
                     2 * origin,
                     2 * stride - 4 * frame->stride};
    if (orientation & FLYI_MIRROR_X) {
        list.origin += 2 * frame->width;
        list.row_step = 2 * stride + 4 * frame->stride;
        put_runs(MIRRORED, list);
    } else if (x & 1) {
        put_runs(HALVES, list);
    } else {
        put_runs(WORDS, list);
    }
}

void flyi_paint_frame(const flyi_target *target, const flyi_box *clip, const flyi_frame *frame,
                      const flyi_placement *place) {
    if (frame->runs && !place->ink && !(place->orientation & FLYI_TRANSPOSE) &&
        place->x >= clip->left && place->x + frame->width <= clip->right) {
        int32_t top = fly_max(place->y, clip->top);
        int32_t bottom = fly_min(place->y + frame->height, clip->bottom);
        if (top < bottom) {
            flyi_paint_runs(target, frame, place->x, place->y, top, bottom, place->orientation);
        }
        return;
    }
    flyi_picture picture = flyi_picture_of(target->pack, frame);
    flyi_paint_picture(target, clip, &picture, place);
}
