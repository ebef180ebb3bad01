#include "base/hot.h"

#include "gfx/output/convert.h"

#include <flywheel/config.h>

#define PAIRS (FLYI_STRIP_GRAIN / 4) // that are packed at a time

// Copies four factors so that the compiler does not know them. It would otherwise make several
// shifts and sums of each product.
FLYI_HOT void hide_factors(uint32_t hidden[4], const volatile uint32_t *factors) {
    hidden[0] = factors[0];
    hidden[1] = factors[1];
    hidden[2] = factors[2];
    hidden[3] = factors[3];
}

// Each multiplication gathers the fields of one byte at the top of a word. From bit 15 down, a
// pixel is gggBBBBB RRRRRGGG, and the sign of the second repeats the one bit of green that lies
// apart.
FLYI_HOT void pack_pair(uint8_t *to, uint32_t two, const uint32_t by[4]) {
    const uint32_t second = (uint32_t)((int32_t)two >> 16);
    to[0] = (uint8_t)(((uint16_t)two * by[0] & 0x000780F0U) * by[1] >> 24);
    to[1] = (uint8_t)((two & 0x00F01E00U) * by[2] >> 24);
    to[2] = (uint8_t)((second & 0x10001E07U) * by[3] >> 24);
}

FLYI_HOT uint8_t top_half(uint32_t value, uint32_t by) {
    return (uint8_t)((uint64_t)value * by >> 32);
}

// The same with no shifts: the fields are gathered at the bottom of a product's top half.
FLYI_HOT void pack_pair_long(uint8_t *to, uint32_t two, const uint32_t by[4]) {
    to[0] = top_half((uint16_t)two * by[0] & 0x000F01E0U, by[1]);
    to[1] = top_half(two & 0x00F01E00U, by[2]);
    to[2] = top_half((uint32_t)((int32_t)two >> 3) & 0x83C0E000U, by[3]);
}

static void pack_twelve_bits(uint8_t *strip, int32_t count) {
    static const uint32_t factors[] = {0x10001, 0x1000200, 0x80010, 0x20008001};
    static const uint32_t long_factors[] = {0x20002, 0x80010000, 0x8001000, 0x1000420};
    uint32_t by[4];
    hide_factors(by, FLY_LONG_MULTIPLY_ ? long_factors : factors);
    const flyi_word *from = (const flyi_word *)strip;
    for (const flyi_word *end = from + (count >> 1); from < end;
         from += PAIRS, strip += 3 * PAIRS) {
        FLYI_UNROLL
        for (int32_t i = 0; i < PAIRS; i++) {
            if (FLY_LONG_MULTIPLY_) {
                pack_pair_long(strip + 3 * i, from[i], by);
            } else {
                pack_pair(strip + 3 * i, from[i], by);
            }
        }
    }
}

void flyi_convert(fly_pixel_format format, uint8_t *strip, int32_t count) {
    if (format == FLY_RGB444) {
        pack_twelve_bits(strip, count);
    } else if (format == FLY_RGB565_LE) {
        // Groups of a fixed size become one vector operation where there is such a thing.
        flyi_word *from = (flyi_word *)strip;
        for (const flyi_word *end = from + (count + 1) / 2; from < end; from += 4) {
            for (size_t i = 0; i < 4; i++) {
                from[i] = (from[i] & 0x00FF00FFU) << 8 | (from[i] >> 8 & 0x00FF00FFU);
            }
        }
    }
}

void flyi_pack_page(uint8_t *page, const flyi_pixel *rows, int32_t width) {
    static const uint32_t factors[] = {FLYI_BRIGHTNESS_FACTORS};
    uint32_t by[4];
    hide_factors(by, factors);
    for (const uint8_t *end = page + width; page != end; page += 2, rows += 2) {
        uint32_t bits = 0;
        const flyi_pixel *at = rows, *below = rows + 8 * width;
        do {
            bits = bits >> 1 | (flyi_brightness(*(const flyi_word *)at, by) & 0x80008000U);
            at += width;
        } while (at != below);
        page[0] = (uint8_t)(bits >> 8);
        page[1] = (uint8_t)(bits >> 24);
    }
}

FLYI_NOINLINE void flyi_copy_line(flyi_pixel *to, int32_t step, const flyi_pixel *from,
                                  int32_t count) {
    ptrdiff_t at = 0;
    for (const flyi_pixel *end = from + (count & ~3); from != end; from += 4) {
        to[at] = from[0];
        to[at += step] = from[1];
        to[at += step] = from[2];
        to[at += step] = from[3];
        at += step;
    }
    for (count &= 3; count; count--, at += step) {
        to[at] = *from++;
    }
}

FLYI_HOT flyi_pixel pick(const flyi_pixel *row, uint32_t offset) {
    return *(const flyi_pixel *)((const uint8_t *)row + offset);
}

void flyi_pick_line(flyi_pixel *to, int32_t step, const flyi_pixel *row, const uint16_t *offsets,
                    int32_t count) {
    const uint16_t *end = offsets + count;
    if (step == 1) {
        for (const uint16_t *last = offsets + (count & ~3); offsets != last;
             offsets += 4, to += 4) {
            to[0] = pick(row, offsets[0]);
            to[1] = pick(row, offsets[1]);
            to[2] = pick(row, offsets[2]);
            to[3] = pick(row, offsets[3]);
        }
    }
    for (ptrdiff_t at = 0; offsets != end; at += step) {
        to[at] = pick(row, *offsets++);
    }
}

void flyi_double_line(flyi_pixel *to, const flyi_pixel *from, int32_t count) {
    for (const flyi_pixel *end = from + count; from != end; from += 2, to += 4) {
        to[0] = to[1] = from[0];
        to[2] = to[3] = from[1];
    }
}
