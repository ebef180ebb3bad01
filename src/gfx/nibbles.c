#include "gfx/nibbles.h"

FLYI_INLINE uint32_t word_at(const uint8_t *bytes, int32_t at) {
    return *(const flyi_word *)(bytes + at);
}

FLYI_INLINE flyi_pixel pixel_at(const uint8_t *bytes, uint32_t at) {
    return *(const flyi_pixel *)(bytes + at);
}

// The offset in a palette of a word's pixel `x`, and in the pairs of its pixels `x` and `x` + 1.
// The shift that finds the index also scales it.
FLYI_INLINE uint32_t color_offset(uint32_t word, uint32_t x) {
    return (x ? word >> (4 * x - 1) : word << 1) & 0x1E;
}

FLYI_INLINE uint32_t pair_offset(uint32_t word, uint32_t x) {
    return word >> (4 * x - 2) & 0x3FC;
}

FLYI_INLINE void put_pixel(uint8_t *to, const uint8_t *palette, uint32_t word, uint32_t x) {
    ((flyi_pixel *)to)[x] = pixel_at(palette, color_offset(word, x));
}

FLYI_INLINE void put_pair(uint8_t *to, const uint8_t *palette, uint32_t offset) {
    *(flyi_word *)to = word_at(palette + offset, FLYI_PAIRS_AT);
}

// Eight pixels from an even x, where each byte is a word of the strip.
FLYI_INLINE void put_even(uint8_t *to, const uint8_t *from, const uint8_t *palette) {
    put_pair(to, palette, 4U * from[0]);
    put_pair(to + 4, palette, 4U * from[1]);
    put_pair(to + 8, palette, 4U * from[2]);
    put_pair(to + 12, palette, 4U * from[3]);
}

// From an odd x, the words of the strip straddle the bytes. These are pixels 1 to 6.
FLYI_INLINE void put_middle(uint8_t *to, uint32_t word, const uint8_t *palette) {
    put_pair(to + 2, palette, pair_offset(word, 1));
    put_pair(to + 6, palette, pair_offset(word, 3));
    put_pair(to + 10, palette, pair_offset(word, 5));
}

FLYI_INLINE void paint_whole(uint8_t *to, const uint8_t *from, const uint8_t *palette,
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

flyi_block_painter *flyi_opaque_painter(int32_t width, int32_t x) {
    return width == 8    ? (x & 1 ? paint_odd_8 : paint_even_8)
           : width == 16 ? (x & 1 ? paint_odd_16 : paint_even_16)
                         : flyi_paint_opaque;
}

// `count` pixels of a column of words, after the first `skipped`.
static FLYI_NOINLINE void paint_opaque_part(uint8_t *to, const uint8_t *from,
                                            const uint8_t *palette, const flyi_cut *cut,
                                            int32_t skipped, int32_t count) {
    const int32_t to_stride = cut->to_stride, from_stride = cut->from_stride;
    for (const uint8_t *last = to + cut->last_row;; to += to_stride, from += from_stride) {
        uint32_t word = word_at(from, 0) >> 4 * skipped;
        uint8_t *at = to;
        if (count & 1) {
            put_pixel(at, palette, word, 0);
            word >>= 4;
            at += 2;
        }
        for (; at != to + 2 * count; at += 4, word >>= 8) {
            put_pixel(at, palette, word, 0);
            put_pixel(at, palette, word, 1);
        }
        if (to == last) {
            return;
        }
    }
}

void flyi_paint_opaque(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                       const flyi_cut *cut) {
    int32_t skipped = cut->left & 7, count;
    from += cut->left >> 3 << 2;
    for (int32_t rest = cut->width; rest; rest -= count, to += 2 * count, from += 4, skipped = 0) {
        count = fly_min(rest, 8 - skipped);
        if (count == 8 && cut->has_pairs) {
            (uintptr_t) to & 2 ? paint_odd_8(to, from, palette, cut)
                               : paint_even_8(to, from, palette, cut);
        } else {
            paint_opaque_part(to, from, palette, cut, skipped, count);
        }
    }
}

// A hole is known by its colour, which the encoder gives to no other index.
FLYI_INLINE void put_keyed_pair(uint8_t *to, const uint8_t *pair, flyi_pixel hole) {
    const flyi_pixel left = pixel_at(pair, FLYI_PAIRS_AT),
                     right = pixel_at(pair, FLYI_PAIRS_AT + 2);
    if (FLYI_LIKELY(left != hole)) {
        ((flyi_pixel *)to)[0] = left;
    }
    if (FLYI_LIKELY(right != hole)) {
        ((flyi_pixel *)to)[1] = right;
    }
}

FLYI_INLINE void paint_keyed_column(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                                    const flyi_cut *cut) {
    const int32_t to_stride = cut->to_stride, from_stride = cut->from_stride;
    const flyi_pixel hole = pixel_at(palette, 0);
    for (const uint8_t *last = to + cut->last_row;; to += to_stride, from += from_stride) {
        put_keyed_pair(to, palette + 4 * from[0], hole);
        put_keyed_pair(to + 4, palette + 4 * from[1], hole);
        put_keyed_pair(to + 8, palette + 4 * from[2], hole);
        put_keyed_pair(to + 12, palette + 4 * from[3], hole);
        if (to == last) {
            return;
        }
    }
}

static FLYI_NOINLINE void paint_keyed_8(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                                        const flyi_cut *cut) {
    paint_keyed_column(to, from, palette, cut);
}

void flyi_paint_keyed_words(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                            const flyi_cut *cut) {
    int32_t at = cut->from_stride;
    do {
        at -= 4;
        paint_keyed_column(to + 4 * at, from + at, palette, cut);
    } while (at);
}

// Clipped pixels are masked to index 0, so a row ends when nothing is left of its word.
FLYI_INLINE void paint_keyed_part(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                                  const flyi_cut *cut, int32_t skipped, int32_t count) {
    const int32_t to_stride = cut->to_stride, from_stride = cut->from_stride;
    const uint32_t mask = UINT32_MAX >> (32 - 4 * count);
    for (const uint8_t *last = to + cut->last_row;; to += to_stride, from += from_stride) {
        uint8_t *at = to;
        for (uint32_t word = word_at(from, 0) >> 4 * skipped & mask; word; word >>= 4, at += 2) {
            if (word & 15) {
                put_pixel(at, palette, word, 0);
            }
        }
        if (to == last) {
            return;
        }
    }
}

void flyi_paint_keyed(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                      const flyi_cut *cut) {
    int32_t skipped = cut->left & 7, count;
    from += cut->left >> 3 << 2;
    for (int32_t rest = cut->width; rest; rest -= count, to += 2 * count, from += 4, skipped = 0) {
        count = fly_min(rest, 8 - skipped);
        if (count == 8 && cut->has_pairs) {
            paint_keyed_8(to, from, palette, cut);
        } else {
            paint_keyed_part(to, from, palette, cut, skipped, count);
        }
    }
}

FLYI_INLINE void copy_word(uint8_t *to, const uint8_t *from, int32_t at) {
    *(flyi_word *)(to + at) = word_at(from, at);
}

FLYI_INLINE void copy_column(uint8_t *to, const uint8_t *from, const flyi_cut *cut, bool odd) {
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

FLYI_INLINE void copy_block(uint8_t *to, const uint8_t *from, const flyi_cut *cut, bool odd) {
    int32_t at = 2 * cut->width;
    do {
        at -= 16;
        copy_column(to + at, from + at, cut, odd);
    } while (at);
}

void flyi_copy_even(uint8_t *to, const uint8_t *from, const flyi_cut *cut) {
    copy_block(to, from, cut, false);
}

void flyi_copy_odd(uint8_t *to, const uint8_t *from, const flyi_cut *cut) {
    copy_block(to, from, cut, true);
}
