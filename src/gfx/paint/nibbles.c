#include "base/hot.h"

#include "gfx/paint/nibbles.h"

// From this many pixels on, it pays to look for flat stretches.
#define WIDE 24

FLYI_HOT uint32_t word_at(const uint8_t *bytes, int32_t at) {
    return *(const flyi_word *)(bytes + at);
}

FLYI_HOT flyi_pixel pixel_at(const uint8_t *bytes, uint32_t at) {
    return *(const flyi_pixel *)(bytes + at);
}

// The offset in a palette of a word's pixel `x`, and in the pairs of its pixels `x` and `x` + 1.
// The shift that finds the index also scales it.
FLYI_HOT uint32_t color_offset(uint32_t word, uint32_t x) {
    return (x ? word >> (4 * x - 1) : word << 1) & 0x1E;
}

FLYI_HOT uint32_t pair_offset(uint32_t word, uint32_t x) {
    return word >> (4 * x - 2) & 0x3FC;
}

FLYI_HOT void put_pixel(uint8_t *to, const uint8_t *palette, uint32_t word, uint32_t x) {
    ((flyi_pixel *)to)[x] = pixel_at(palette, color_offset(word, x));
}

FLYI_HOT void put_pair(uint8_t *to, const uint8_t *palette, uint32_t offset) {
    *(flyi_word *)to = word_at(palette + offset, FLYI_PAIRS_AT);
}

// Eight pixels from an even x, where each byte is a word of the strip.
FLYI_HOT void put_even(uint8_t *to, const uint8_t *from, const uint8_t *palette) {
    put_pair(to, palette, 4U * from[0]);
    put_pair(to + 4, palette, 4U * from[1]);
    put_pair(to + 8, palette, 4U * from[2]);
    put_pair(to + 12, palette, 4U * from[3]);
}

// From an odd x, the words of the strip straddle the bytes. These are pixels 1 to 6.
FLYI_HOT void put_middle(uint8_t *to, uint32_t word, const uint8_t *palette) {
    put_pair(to + 2, palette, pair_offset(word, 1));
    put_pair(to + 6, palette, pair_offset(word, 3));
    put_pair(to + 10, palette, pair_offset(word, 5));
}

FLYI_HOT void paint_whole(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                          const flyi_cut *cut, bool odd, bool wide) {
    const int32_t to_stride = cut->to_stride, from_stride = cut->from_stride;
    for (const uint8_t *last = to + cut->last_row;; to += to_stride, from += from_stride) {
        if (odd) {
            const uint32_t first = word_at(from, 0), final = wide ? word_at(from, 4) : first;
            put_pixel(to, palette, first, 0);
            put_middle(to, first, palette);
            if (wide) {
                put_pair(to + 14, palette, (first >> 26 | final << 6) & 0x3FC);
                put_middle(to + 16, final, palette);
            }
            put_pixel(wide ? to + 16 : to, palette, final, 7);
        } else {
            put_even(to, from, palette);
            if (wide) {
                put_even(to + 16, from + 4, palette);
            }
        }
        if (to == last) {
            return;
        }
    }
}

static void paint_even_8(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                         const flyi_cut *cut) {
    paint_whole(to, from, palette, cut, false, false);
}

static void paint_odd_8(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                        const flyi_cut *cut) {
    paint_whole(to, from, palette, cut, true, false);
}

static void paint_even_16(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                          const flyi_cut *cut) {
    paint_whole(to, from, palette, cut, false, true);
}

static void paint_odd_16(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                         const flyi_cut *cut) {
    paint_whole(to, from, palette, cut, true, true);
}

// Paints `count` pixels from column `x` on, all in one column of words.
static FLYI_NOINLINE void paint_opaque_part(uint8_t *to, const uint8_t *from,
                                            const uint8_t *palette, const flyi_cut *cut, int32_t x,
                                            int32_t count) {
    const int32_t to_stride = cut->to_stride, from_stride = cut->from_stride;
    const uint32_t shift = 4 * (x & 7), last_pixel = (uint32_t)(count - 1) & 7;
    from += x >> 3 << 2;
    for (const uint8_t *last = to + cut->last_row;; to += to_stride, from += from_stride) {
        const uint32_t word = word_at(from, 0) >> shift;
        switch (last_pixel) {
        case 7:
            put_pixel(to, palette, word, 7); // fall through
        case 6:
            put_pixel(to, palette, word, 6); // fall through
        case 5:
            put_pixel(to, palette, word, 5); // fall through
        case 4:
            put_pixel(to, palette, word, 4); // fall through
        case 3:
            put_pixel(to, palette, word, 3); // fall through
        case 2:
            put_pixel(to, palette, word, 2); // fall through
        case 1:
            put_pixel(to, palette, word, 1); // fall through
        default:
            put_pixel(to, palette, word, 0);
        }
        if (to == last) {
            return;
        }
    }
}

static void paint_opaque_sliver(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                                const flyi_cut *cut) {
    paint_opaque_part(to, from, palette, cut, cut->left, cut->width);
}

flyi_block_painter *flyi_opaque_painter(const flyi_cut *cut, int32_t x) {
    if (cut->has_pairs && cut->left == 0 && cut->width == 8) {
        return x & 1 ? paint_odd_8 : paint_even_8;
    }
    if (cut->has_pairs && cut->left == 0 && cut->width == 16) {
        return x & 1 ? paint_odd_16 : paint_even_16;
    }
    return (cut->left & 7) + cut->width <= 8 ? paint_opaque_sliver : flyi_paint_opaque;
}

void flyi_paint_opaque(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                       const flyi_cut *cut) {
    for (int32_t x = cut->left, end = x + cut->width, count; x < end; x += count, to += 2 * count) {
        count = fly_min(end, (x | 7) + 1) - x;
        if (count < 8 || !cut->has_pairs) {
            paint_opaque_part(to, from, palette, cut, x, count);
        } else if ((uintptr_t)to & 2) {
            paint_odd_8(to, from + (x >> 1), palette, cut);
        } else {
            paint_even_8(to, from + (x >> 1), palette, cut);
        }
    }
}

// A hole is known by its colour, which the encoder gives to no other index.
FLYI_HOT void put_keyed_pair(flyi_pixel *to, int32_t x, const uint8_t *pair, flyi_pixel hole) {
    const flyi_pixel left = pixel_at(pair, FLYI_PAIRS_AT),
                     right = pixel_at(pair, FLYI_PAIRS_AT + 2);
    if (FLYI_LIKELY(left != hole)) {
        to[x] = left;
    }
    if (FLYI_LIKELY(right != hole)) {
        to[x + 1] = right;
    }
}

FLYI_HOT void put_keyed_word(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                             flyi_pixel hole) {
    put_keyed_pair((flyi_pixel *)to, 0, palette + 4 * from[0], hole);
    put_keyed_pair((flyi_pixel *)to, 2, palette + 4 * from[1], hole);
    put_keyed_pair((flyi_pixel *)to, 4, palette + 4 * from[2], hole);
    put_keyed_pair((flyi_pixel *)to, 6, palette + 4 * from[3], hole);
}

// Clipped pixels are masked to index 0, so a row ends when nothing is left of its word.
FLYI_HOT void paint_keyed_part(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                               const flyi_cut *cut, int32_t skipped, int32_t count) {
    const int32_t to_stride = cut->to_stride, from_stride = cut->from_stride;
    const uint32_t mask = UINT32_MAX >> (32 - 4 * count);
    const flyi_pixel hole = pixel_at(palette, 0);
    const bool has_pairs = cut->has_pairs;
    for (const uint8_t *last = to + cut->last_row;; to += to_stride, from += from_stride) {
        uint8_t *at = to;
        uint32_t word = word_at(from, 0) >> 4 * skipped & mask;
        for (; has_pairs && word; word >>= 8, at += 4) {
            put_keyed_pair((flyi_pixel *)at, 0, palette + 4 * (word & 0xFF), hole);
        }
        for (; word; word >>= 4, at += 2) {
            if (word & 15) {
                put_pixel(at, palette, word, 0);
            }
        }
        if (to == last) {
            return;
        }
    }
}

FLYI_HOT void paint_keyed_columns(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                                  const flyi_cut *cut, bool two) {
    const int32_t to_stride = cut->to_stride, from_stride = cut->from_stride;
    const flyi_pixel hole = pixel_at(palette, 0);
    for (const uint8_t *last = to + cut->last_row;; to += to_stride, from += from_stride) {
        put_keyed_word(to, from, palette, hole);
        if (two) {
            put_keyed_word(to + 16, from + 4, palette, hole);
        }
        if (to == last) {
            return;
        }
    }
}

FLYI_NOINLINE void flyi_paint_keyed_words(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                                          const flyi_cut *cut) {
    from += cut->left >> 1;
    if (!FLYI_SMALL && cut->width == 16) {
        paint_keyed_columns(to, from, palette, cut, true);
        return;
    }
    for (int32_t x = 0; x < cut->width; x += 8) {
        paint_keyed_columns(to + 2 * x, from + (x >> 1), palette, cut, false);
    }
}

// A row of whole words of a wide picture, such as a backdrop, most of which are empty or flat.
static FLYI_NOINLINE void paint_keyed_row(uint8_t *to, const uint8_t *from, const uint8_t *end,
                                          const uint8_t *palette) {
    while (from != end) {
        const uint32_t word = word_at(from, 0);
        if (word != (word >> 4 | word << 28)) {
            put_keyed_word(to, from, palette, pixel_at(palette, 0));
            from += 4;
            to += 16;
            continue;
        }
        const uint8_t *first = from;
        do {
            from += 4;
        } while (from != end && word_at(from, 0) == word);
        if (word) {
            flyi_fill_span((flyi_pixel *)to, (int32_t)(from - first) * 2,
                           pixel_at(palette, color_offset(word, 0)));
        }
        to += (from - first) * 4;
    }
}

static FLYI_NOINLINE void paint_keyed_parts(uint8_t *to, const uint8_t *from,
                                            const uint8_t *palette, const flyi_cut *cut) {
    for (int32_t x = cut->left, end = x + cut->width, count; x < end; x += count, to += 2 * count) {
        count = fly_min(end, (x | 7) + 1) - x;
        if (FLYI_SMALL || count < 8 || end - x < WIDE || !cut->has_pairs) {
            paint_keyed_part(to, from + (x >> 3 << 2), palette, cut, x & 7, count);
            continue;
        }
        count = (end - x) & ~7;
        const uint8_t *row = from + (x >> 1);
        for (int32_t at = 0; at <= cut->last_row; at += cut->to_stride, row += cut->from_stride) {
            paint_keyed_row(to + at, row, row + count / 2, palette);
        }
    }
}

void flyi_paint_keyed(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                      const flyi_cut *cut) {
    if (((cut->left | cut->width) & 7) == 0 && cut->has_pairs &&
        (FLYI_SMALL || cut->width < WIDE)) {
        flyi_paint_keyed_words(to, from, palette, cut);
    } else {
        paint_keyed_parts(to, from, palette, cut);
    }
}

FLYI_HOT void copy_word(uint8_t *to, const uint8_t *from, int32_t at) {
    *(flyi_word *)(to + at) = word_at(from, at);
}

FLYI_HOT void copy_column(uint8_t *to, const uint8_t *from, const flyi_cut *cut, bool odd) {
    const int32_t stride = cut->to_stride;
    for (const uint8_t *last = to + cut->last_row;; to += stride, from += stride) {
        copy_word(to, from, odd ? 2 : 0);
        copy_word(to, from, odd ? 6 : 4);
        copy_word(to, from, odd ? 10 : 8);
        if (odd) {
            ((flyi_pixel *)to)[0] = pixel_at(from, 0);
            ((flyi_pixel *)to)[7] = pixel_at(from, 14);
        } else {
            copy_word(to, from, 12);
        }
        if (to == last) {
            return;
        }
    }
}

FLYI_HOT void copy_block(uint8_t *to, const uint8_t *from, const flyi_cut *cut, bool odd) {
    int32_t at = 2 * cut->width;
    do {
        at -= 16;
        copy_column(to + at, from + at, cut, odd);
    } while (at);
}

FLYI_NOINLINE void flyi_copy_block(uint8_t *to, const uint8_t *from, const flyi_cut *cut) {
    if ((uintptr_t)to & 2) {
        copy_block(to, from, cut, true);
    } else {
        copy_block(to, from, cut, false);
    }
}
