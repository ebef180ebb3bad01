#include "gfx/nibbles.h"

// The two pixels of the byte that starts at a bit of a word, and the one pixel of a nibble. The
// shift that finds the index also scales it to an offset.
FLYI_INLINE uint32_t pair_at(const uint8_t *pairs, uint32_t word, uint32_t bit) {
    return *(const flyi_word *)(pairs + (word >> (bit - 2) & 0x3FC));
}

FLYI_INLINE uint32_t offset_at(uint32_t word, uint32_t bit) {
    return (bit ? word >> (bit - 1) : word << 1) & 0x1E;
}

FLYI_INLINE flyi_pixel pixel_at(const uint8_t *palette, uint32_t offset) {
    return *(const flyi_pixel *)(palette + offset);
}

void flyi_even_column(uint8_t *to, int32_t to_stride, const uint8_t *from, int32_t from_stride,
                      int32_t rows, const uint8_t *pairs) {
    const flyi_word *table = (const flyi_word *)pairs;
    for (const uint8_t *last = to + (rows - 1) * to_stride;; to += to_stride, from += from_stride) {
        flyi_word *out = (flyi_word *)to;
        out[0] = table[from[0]];
        out[1] = table[from[1]];
        out[2] = table[from[2]];
        out[3] = table[from[3]];
        if (to == last) {
            return;
        }
    }
}

void flyi_odd_column(uint8_t *to, int32_t to_stride, const uint8_t *from, int32_t from_stride,
                     int32_t rows, const uint8_t *pairs) {
    const uint8_t *palette = pairs - FLYI_PAIRS_AT;
    for (const uint8_t *last = to + (rows - 1) * to_stride;; to += to_stride, from += from_stride) {
        const uint32_t word = *(const flyi_word *)from;
        *(flyi_pixel *)to = pixel_at(palette, offset_at(word, 0));
        *(flyi_word *)(to + 2) = pair_at(pairs, word, 4);
        *(flyi_word *)(to + 6) = pair_at(pairs, word, 12);
        *(flyi_word *)(to + 10) = pair_at(pairs, word, 20);
        *(flyi_pixel *)(to + 14) = pixel_at(palette, offset_at(word, 28));
        if (to == last) {
            return;
        }
    }
}

// Some of a column's pixels: `count` of them, after the first `skipped`.
typedef struct column {
    flyi_pixel *to;
    const uint8_t *from;
    int32_t to_stride, rows;
    uint32_t skipped, count;
} column;

FLYI_INLINE void put_keyed(flyi_pixel *to, const uint8_t *palette, uint32_t word, uint32_t x) {
    uint32_t offset = offset_at(word, 4 * x);
    if (offset) {
        to[x] = pixel_at(palette, offset);
    }
}

// Clipped pixels are masked to index 0, and so are left out with the transparent ones.
static void keyed_column(const column *part, const flyi_nibbles *source) {
    const uint8_t *palette = (const uint8_t *)source->palette, *from = part->from;
    const uint32_t shift = 4 * part->skipped, mask = UINT32_MAX >> (32 - 4 * part->count);
    const int32_t to_stride = part->to_stride, from_stride = source->stride;
    flyi_pixel *to = part->to;
    for (const flyi_pixel *last = to + (part->rows - 1) * to_stride;;
         to += to_stride, from += from_stride) {
        const uint32_t word = *(const flyi_word *)from >> shift & mask;
        if (word) {
            put_keyed(to, palette, word, 0);
            put_keyed(to, palette, word, 1);
            put_keyed(to, palette, word, 2);
            put_keyed(to, palette, word, 3);
            put_keyed(to, palette, word, 4);
            put_keyed(to, palette, word, 5);
            put_keyed(to, palette, word, 6);
            put_keyed(to, palette, word, 7);
        }
        if (to == last) {
            return;
        }
    }
}

static void partial_column(const column *part, const flyi_nibbles *source) {
    const flyi_pixel *palette = source->palette;
    const uint8_t *from = part->from;
    const uint32_t shift = 4 * part->skipped, count = part->count;
    const int32_t to_stride = part->to_stride, from_stride = source->stride;
    flyi_pixel *row = part->to;
    for (const flyi_pixel *last = row + (part->rows - 1) * to_stride;;
         row += to_stride, from += from_stride) {
        uint32_t word = *(const flyi_word *)from >> shift;
        for (flyi_pixel *to = row; to != row + count; to++, word >>= 4) {
            *to = palette[word & 15];
        }
        if (row == last) {
            return;
        }
    }
}

void flyi_paint_nibbles(const flyi_target *target, const flyi_box *box, const flyi_nibbles *source,
                        int32_t x) {
    column part = {.to = flyi_target_at(target, box->left, box->top),
                   .from = source->first_row + (x >> 3 << 2),
                   .to_stride = target->stride,
                   .rows = box->bottom - box->top,
                   .skipped = (uint32_t)x & 7};
    for (uint32_t left = (uint32_t)(box->right - box->left); left; left -= part.count) {
        part.count = left < 8 - part.skipped ? left : 8 - part.skipped;
        if (source->keyed) {
            keyed_column(&part, source);
        } else if (part.count < 8 || !source->has_pairs) {
            partial_column(&part, source);
        } else {
            flyi_column *paint = (uintptr_t)part.to & 2 ? flyi_odd_column : flyi_even_column;
            paint((uint8_t *)part.to, 2 * part.to_stride, part.from, source->stride, part.rows,
                  (const uint8_t *)source->palette + FLYI_PAIRS_AT);
        }
        part.to += part.count;
        part.from += 4;
        part.skipped = 0;
    }
}
