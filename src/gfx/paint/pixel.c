#include "base/hot.h"

#include <flywheel/config.h>

#include "gfx/list/command.h"
#include "gfx/paint/mix.h"

flyi_pixel flyi_blend(flyi_pixel under, flyi_pixel over, uint32_t weight) {
    return flyi_blend_share(under, flyi_share(flyi_spread(over), weight), weight);
}

// flyi_blend_share with a multiplication's top half for three shifts, where that is quicker. The
// pixel is in the low half.
FLYI_HOT uint32_t blend_by_top_half(uint32_t under, uint32_t share, uint32_t weight) {
    const uint32_t sum = (share + flyi_spread(under) * (FLYI_OPAQUE - weight)) & FLYI_SPREAD << 5;
    return FLY_LONG_MULTIPLY_ ? (uint32_t)((uint64_t)sum * (1U << 30 | 1U << 14) >> 32)
                              : sum >> 2 | sum >> 18;
}

// Drawn art is mostly runs of one colour, each of which is blended only once.
void flyi_blend_span(flyi_pixel *pixels, int32_t count, flyi_pixel pixel, uint32_t weight) {
    if (weight >= FLYI_OPAQUE || count <= 0) {
        flyi_fill_span(pixels, count, pixel);
        return;
    }
    const uint32_t share = flyi_share(flyi_spread(pixel), weight);
    uint32_t last = pixel, result = pixel; // a colour over itself
    for (const flyi_pixel *end = pixels + (count & ~3); pixels != end; pixels += 4) {
        FLYI_UNROLL
        for (int i = 0; i < 4; i++) {
            const uint32_t under = pixels[i];
            if (FLYI_LIKELY(under != last)) {
                result = blend_by_top_half(under, share, weight);
            }
            FLYI_CONCEAL(result); // or its top half is cleared each time
            pixels[i] = (flyi_pixel)result;
            last = under;
        }
    }
    for (const flyi_pixel *end = pixels + (count & 3); pixels != end; pixels++) {
        if (FLYI_LIKELY(*pixels != last)) {
            last = *pixels;
            result = blend_by_top_half(last, share, weight);
        }
        *pixels = (flyi_pixel)result;
    }
}

void flyi_fill_span(flyi_pixel *pixels, int32_t count, flyi_pixel pixel) {
    if (count > 0) {
        flyi_fill_some(pixels, pixels + count, pixel * 0x10001U);
    }
}

FLYI_HOT uint32_t swap_both(uint32_t pair) {
    return (pair & 0x00FF00FF) << 8 | (pair >> 8 & 0x00FF00FF);
}

void flyi_copy_swapped(uint16_t *to, const uint16_t *from, int32_t count) {
    int32_t i = 0;
    for (; ((uintptr_t)to | (uintptr_t)from) % 4 == 0 && i + 8 <= count; i += 8) {
        FLYI_UNROLL
        for (int pair = 0; pair < 4; pair++) {
            ((flyi_word *)(to + i))[pair] = swap_both(((const flyi_word *)(from + i))[pair]);
        }
    }
    for (; i < count; i++) {
        to[i] = flyi_swap(from[i]);
    }
}

void flyi_fill_box(const flyi_target *target, flyi_box box, flyi_pixel pixel, uint32_t weight) {
    if (flyi_box_empty(box)) {
        return;
    }
    flyi_pixel *first = flyi_target_at(target, box.left, box.top);
    const int32_t stride = target->stride;
    int32_t width = box.right - box.left, rows = box.bottom - box.top;
    if (width == stride) {
        width *= rows;
        rows = 1;
    }
    for (int32_t row = 0; row < rows; row++) {
        if (weight >= FLYI_OPAQUE) {
            flyi_fill_span(first + row * stride, width, pixel);
        } else {
            flyi_blend_span(first + row * stride, width, pixel, weight);
        }
    }
}
