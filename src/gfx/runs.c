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
    ptrdiff_t origin, row_step;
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
FLYI_HOT int32_t unrolled(way how) {
    return FLYI_SMALL && how == MIRRORED ? 0 : 8;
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
    while (bytes > unrolled(how)) {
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
    for (const flyi_run *run = list.first; run != list.end; run++) {
        const uint8_t *from = list.pixels + run->offset;
        flyi_pixel *to =
            (flyi_pixel *)(list.strip + (list.origin + run->row * list.row_step +
                                         (how == MIRRORED ? -4 : 4) * (ptrdiff_t)run->offset));
        uint32_t bytes = run->code;
        if (!FLYI_LIKELY(bytes <= (uint32_t)unrolled(how))) {
            bytes = put_extras(how, to, from, list.pairs, bytes);
        }
        if (unrolled(how)) {
            put_pairs(how, to, from, list.pairs, bytes);
        }
    }
}

FLYI_NOINLINE void flyi_paint_plain_frame(const flyi_command *command, const flyi_target *target) {
    const flyi_frame_command *self = (const flyi_frame_command *)command;
    const flyi_box box = flyi_paint_box(command, target);
    const flyi_picture picture = flyi_picture_of(target->pack, self->frame);
    flyi_paint_picture(target, &box, &picture,
                       &(flyi_placement){self->x, self->y, self->orientation, NULL});
}

void flyi_paint_runs(const flyi_command *command, const flyi_target *target) {
    const flyi_frame_command *self = (const flyi_frame_command *)command;
    const flyi_frame *frame = self->frame;
    const int32_t x = self->x, y = self->y;
    if (x < target->box.left || command->right > target->box.right) {
        flyi_paint_plain_frame(command, target);
        return;
    }
    const uint32_t orientation = self->orientation;
    const int32_t top = fly_max(command->top, target->box.top);
    const int32_t bottom = fly_min(command->bottom, target->box.bottom);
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
    } else if (x & 1 || FLYI_SMALL) {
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
            const flyi_frame_command command = {{.top = (int16_t)top,
                                                 .right = (int16_t)(place->x + frame->width),
                                                 .bottom = (int16_t)bottom},
                                                frame,
                                                (int16_t)place->x,
                                                (int16_t)place->y,
                                                place->orientation};
            flyi_paint_runs(&command.head, target);
        }
        return;
    }
    flyi_picture picture = flyi_picture_of(target->pack, frame);
    flyi_paint_picture(target, clip, &picture, place);
}
