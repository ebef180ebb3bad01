// The inner loops for 4 bits a pixel. They work down a column one word, or eight pixels, wide.
#ifndef FLY_GFX_NIBBLES_H
#define FLY_GFX_NIBBLES_H

#include "assets/image.h"
#include "gfx/command.h"

// Paints `rows` rows, at least one, of eight pixels. Both strides are in bytes. `pairs` is the
// table from a byte to its two pixels.
typedef void flyi_column(uint8_t *to, int32_t to_stride, const uint8_t *from, int32_t from_stride,
                         int32_t rows, const uint8_t *pairs);

// For a first pixel at an even x, and at an odd one.
flyi_column flyi_even_column, flyi_odd_column;

typedef struct flyi_nibbles {
    const uint8_t *first_row; // aligned to 4, as the stride is
    int32_t stride;
    const flyi_pixel *palette;
    bool has_pairs; // whether they follow the palette
    bool keyed;     // whether index 0 is left out
} flyi_nibbles;

// Paints a box of the target, which is not empty, from column `x` of the rows on.
void flyi_paint_nibbles(const flyi_target *target, const flyi_box *box, const flyi_nibbles *source,
                        int32_t x);

#endif
