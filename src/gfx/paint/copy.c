// Copying pixels that need no painting: RGB565 art, and tiles that are in the strip already.
#include "base/hot.h"

#include "gfx/paint/picture.h"

// How a row of a column is moved: one pixel; or eight as words, as words between two halves, or as
// halves.
typedef enum copy_kind { ONE, WORDS, INNER_WORDS, HALVES } copy_kind;

FLYI_HOT void copy_column(copy_kind kind, uint8_t *to, const uint8_t *from, int32_t from_stride,
                          int32_t stride, int32_t span) {
    const uint8_t *end = flyi_onward(to, span);
    do {
        FLYI_UNROLL
        for (int32_t at = 0; at < 16; at += 2) {
            if (kind == HALVES || (kind != WORDS && at == 0) || (kind == INNER_WORDS && at == 14)) {
                *(flyi_pixel *)(to + at) = *(const flyi_pixel *)(from + at);
            } else if (kind != ONE && at % 4 == (kind == WORDS ? 0 : 2)) {
                *(flyi_word *)(to + at) = *(const flyi_word *)(from + at);
            }
        }
        from = flyi_onward(from, from_stride);
        to = flyi_onward(to, stride);
    } while (to != end);
}

void flyi_copy_block(uint8_t *to, const uint8_t *from, int32_t from_stride, const flyi_cut *cut) {
    const int32_t stride = cut->stride, span = cut->span;
    int32_t left = cut->width;
    for (; left >= 8; left -= 8, to += 16, from += 16) {
        if ((((uintptr_t)to ^ (uintptr_t)from) | (uint32_t)from_stride) & 2) {
            copy_column(HALVES, to, from, from_stride, stride, span);
        } else if ((uintptr_t)to & 2) {
            copy_column(INNER_WORDS, to, from, from_stride, stride, span);
        } else {
            copy_column(WORDS, to, from, from_stride, stride, span);
        }
    }
    for (; left; left--, to += 2, from += 2) {
        copy_column(ONE, to, from, from_stride, stride, span);
    }
}
