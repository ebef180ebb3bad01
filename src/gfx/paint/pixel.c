#include "base/hot.h"

#include "gfx/list/command.h"

// Green moves to the top half of a word, which leaves five spare bits above each channel.
#define SPREAD 0x07E0F81FU
#define HALF 0x02008010U

FLYI_HOT uint32_t spread(uint32_t pixel) {
    return (pixel << 24 | pixel << 8 | pixel >> 8) & SPREAD;
}

FLYI_HOT flyi_pixel gather(uint32_t sum) {
    sum = sum >> 5 & SPREAD;
    return (flyi_pixel)(sum >> 24 | sum >> 8 | sum << 8);
}

flyi_pixel flyi_blend(flyi_pixel under, flyi_pixel over, uint32_t weight) {
    return gather(spread(over) * weight + HALF + spread(under) * (FLYI_OPAQUE - weight));
}

void flyi_blend_span(flyi_pixel *pixels, int32_t count, flyi_pixel pixel, uint32_t weight) {
    if (weight >= FLYI_OPAQUE) {
        flyi_fill_span(pixels, count, pixel);
        return;
    }
    uint32_t over = spread(pixel) * weight + HALF;
    for (int32_t i = 0; i < count; i++) {
        pixels[i] = gather(over + spread(pixels[i]) * (FLYI_OPAQUE - weight));
    }
}

void flyi_fill_span(flyi_pixel *pixels, int32_t count, flyi_pixel pixel) {
    if (count <= 0) {
        return;
    }
    // The ends may be halves of words. Setting them anyway is cheaper than asking.
    pixels[0] = pixel;
    pixels[count - 1] = pixel;
    uint32_t skipped = (uintptr_t)pixels >> 1 & 1;
    uint32_t words = ((uint32_t)count - skipped) / 2, both = pixel * 0x10001U;
    flyi_word *to = (flyi_word *)(pixels + skipped);
    for (const flyi_word *end = to + (words & ~15U); to != end; to += 16) {
        to[0] = to[1] = to[2] = to[3] = to[4] = to[5] = to[6] = to[7] = both;
        to[8] = to[9] = to[10] = to[11] = to[12] = to[13] = to[14] = to[15] = both;
    }
    for (const flyi_word *end = to + (words & 12); to != end; to += 4) {
        to[0] = to[1] = to[2] = to[3] = both;
    }
    for (const flyi_word *end = to + (words & 3); to != end; to++) {
        *to = both;
    }
}

void flyi_copy_swapped(uint16_t *to, const uint16_t *from, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        to[i] = flyi_swap(from[i]);
    }
}

void flyi_fill_box(const flyi_target *target, flyi_box box, flyi_pixel pixel, uint32_t weight) {
    if (flyi_box_empty(box)) {
        return;
    }
    flyi_pixel *first = flyi_target_at(target, box.left, box.top);
    int32_t width = box.right - box.left, rows = box.bottom - box.top;
    if (width == target->stride) {
        width *= rows;
        rows = 1;
    }
    for (int32_t row = 0; row < rows; row++) {
        flyi_blend_span(first + row * target->stride, width, pixel, weight);
    }
}
