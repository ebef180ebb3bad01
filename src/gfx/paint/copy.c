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

FLYI_HOT void copy_eights(copy_kind kind, uint8_t *to, const uint8_t *from, int32_t from_stride,
                          const flyi_cut *cut) {
    const int32_t stride = cut->stride, span = cut->span;
    int32_t left = cut->width;
    do {
        FLYI_CONCEAL(left); // or the loop is given a set-up that one column does not repay
        copy_column(kind, to, from, from_stride, stride, span);
        to += 16;
        from += 16;
    } while ((left -= 8) >= 8);
}

FLYI_NOINLINE void flyi_copy_even(uint8_t *to, const uint8_t *from, int32_t from_stride,
                                  const flyi_cut *cut) {
    copy_eights(WORDS, to, from, from_stride, cut);
}

FLYI_NOINLINE void flyi_copy_odd(uint8_t *to, const uint8_t *from, int32_t from_stride,
                                 const flyi_cut *cut) {
    copy_eights(INNER_WORDS, to, from, from_stride, cut);
}

void flyi_copy_block(uint8_t *to, const uint8_t *from, int32_t from_stride, const flyi_cut *cut) {
    for (int32_t x = cut->width & ~7; x != cut->width; x++) {
        copy_column(ONE, to + 2 * x, from + 2 * x, from_stride, cut->stride, cut->span);
    }
    if (cut->width < 8) {
        return;
    }
    if ((((uintptr_t)to ^ (uintptr_t)from) | (uint32_t)from_stride) & 2) {
        copy_eights(HALVES, to, from, from_stride, cut);
    } else {
        ((uintptr_t)to & 2 ? flyi_copy_odd : flyi_copy_even)(to, from, from_stride, cut);
    }
}
