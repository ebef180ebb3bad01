// The inner loops for blocks of pixels at 4 bits each, whose rows are whole words.
#ifndef FLY_GFX_NIBBLES_H
#define FLY_GFX_NIBBLES_H

#include "assets/image.h"
#include "gfx/list/command.h"

// What is painted of a block. A row of tiles shares one of these.
typedef struct flyi_cut {
    int32_t to_stride, from_stride; // bytes
    int32_t last_row;               // bytes from the first row in the strip to the last
    int32_t left, width;            // the block's columns, of which there is at least one
    bool has_pairs;                 // whether they follow the palette
} flyi_cut;

// Paints part of a block. `to` is its first pixel in the strip, and `from` its first row.
typedef void flyi_block_painter(uint8_t *to, const uint8_t *from, const uint8_t *palette,
                                const flyi_cut *cut);

// For any cut: of a block with no holes, and of one in which index 0 is left out.
flyi_block_painter flyi_paint_opaque, flyi_paint_keyed;

// For a keyed cut that has pairs, and whose edges are those of words.
flyi_block_painter flyi_paint_keyed_words;

// The quickest opaque painter for a cut whose first pixel is at `x` on the screen.
flyi_block_painter *flyi_opaque_painter(const flyi_cut *cut, int32_t x);

// Copies pixels that are already in the strip, a multiple of eight wide and of eight away.
void flyi_copy_block(uint8_t *to, const uint8_t *from, const flyi_cut *cut);

#endif
