// Painting the pixels of an image, a tile or a bitmap.
//
// Every use of a picture comes down to one of two shapes: a block of its rows, laid down in any of
// eight orientations, or lines through it at any angle and scale. Each format has a painter for the
// first and a tracer for the second, which take any ink. loops.h makes them.
#ifndef FLY_GFX_PICTURE_H
#define FLY_GFX_PICTURE_H

#include "assets/image.h"
#include "gfx/list/command.h"
#include "gfx/paint/ink.h"

// A flyi_frame with addresses for offsets, and the ink that it is painted with.
typedef struct flyi_picture {
    const uint8_t *pixels;
    const flyi_pixel *palette;
    int32_t width, height, stride;
    uint32_t format, key;
    uint32_t colors; // an index from this up is black
    bool stored;     // in a pack, so that it has no such index, and at 4 bits its palette has pairs
    const flyi_ink *ink; // may be null
    flyi_ink_cache *inks;
} flyi_picture;

void flyi_picture_of(flyi_picture *picture, const flyi_target *target, const flyi_frame *frame,
                     const flyi_ink *ink);

// Whether a game's bitmap can be used, and the bytes from one of its rows to the next.
bool flyi_bitmap_valid(const fly_bitmap *bitmap);

static inline int32_t flyi_bitmap_stride(int32_t width, int32_t depth) {
    return (width * depth + 7) >> 3;
}

// Blocks

// The low bits of an orientation are a tile's flips: x and y are swapped first.
#define FLYI_TRANSPOSE 1U
#define FLYI_MIRROR_Y 2U
#define FLYI_MIRROR_X 4U

// The orientation that a style's flips and turns come to. The style may be null.
uint32_t flyi_orientation(const fly_image_style *style);

// Which columns of a picture are painted, and where in the strip they go. A row of tiles shares
// one.
typedef struct flyi_cut {
    int32_t step, stride; // bytes in the strip: along one of the picture's rows, and to the next
    int32_t span;         // `stride` times the number of rows, of which there is at least one
    int32_t left, width;  // and at least one column
} flyi_cut;

// Moves an address on by some bytes. A loop's last step may take it out of the strip, which adding
// to a pointer may not.
FLYI_HOT uint8_t *flyi_onward(const uint8_t *at, int32_t bytes) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return (uint8_t *)((uintptr_t)at + (uintptr_t)(intptr_t)bytes);
}

// `to` is where the first pixel goes, and `from` is the start of its row.
typedef void flyi_block_painter(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                                const flyi_cut *cut);

// The quickest painter that is linked for a format.
flyi_block_painter *flyi_painter_for(uint32_t format);

// Paints any format a pixel at a time. It has no tables to make, and is always linked.
flyi_block_painter flyi_paint_slowly;

// Copies a cut of plain pixels whose step is 2. `from` is its first pixel.
typedef void flyi_copier(uint8_t *to, const uint8_t *from, int32_t from_stride,
                         const flyi_cut *cut);

// For any cut; and for one a multiple of 8 wide, whose rows all start on a word, or half-way.
flyi_copier flyi_copy_block, flyi_copy_even, flyi_copy_odd;

// For a stored 4-bit picture, and a cut whose step is 2 and which is whole words from `from` on.
typedef struct flyi_word_painters {
    flyi_block_painter *opaque[2]; // to the start of a word, and to half-way through one
    flyi_block_painter *keyed;
    flyi_block_painter *inked; // the one that takes an ink, which must leave it opaque
} flyi_word_painters;

// A picture on the screen: (x, y) is the top left corner once it is oriented.
typedef struct flyi_placement {
    int32_t x, y;
    uint32_t orientation;
} flyi_placement;

// Paints the part of a picture that falls in `clip`, which lies in the target.
void flyi_paint_picture(const flyi_target *target, const flyi_box *clip,
                        const flyi_picture *picture, const flyi_placement *place);

// The same for a stored frame, by its streaks if it can.
void flyi_paint_frame(const flyi_target *target, const flyi_box *clip, const flyi_frame *frame,
                      const flyi_ink *ink, const flyi_placement *place);

// Where a part of a picture of some size lies once the picture is oriented, measured from the top
// left corner both before and after. With no size, it is oriented about the origin instead.
flyi_box flyi_orient_within(flyi_box part, int32_t width, int32_t height, uint32_t orientation);

// Lines

// At least one pixel of a row of the strip, each of which shows a point inside a picture.
typedef struct flyi_line {
    flyi_pixel *to, *end;
    uint32_t u, v;           // the first point, with 16 bits of fraction
    uint32_t step_u, step_v; // added for each pixel, wrapping round
} flyi_line;

// Paints one or more lines.
typedef void flyi_tracer(const flyi_picture *picture, const flyi_line *lines, const flyi_line *end);

// Single pixels

// A weight in bits 16 and up, and a flyi_pixel below. One that is left out has a weight of 0.
typedef uint32_t flyi_texel;

// The texel in column `x` of the row at `from`, with the picture's ink but for its blend.
flyi_texel flyi_texel_at(const flyi_picture *picture, const uint8_t *from, int32_t x);

// The same for an opaque colour. The ink may be null, here and below.
flyi_texel flyi_inked_texel(const flyi_ink *ink, flyi_pixel pixel);

// Puts a texel into a box that lies in the target, or is empty, by an ink's blend.
void flyi_fill_texel(const flyi_target *target, flyi_box box, const flyi_ink *ink,
                     flyi_texel texel);

// The same for some pixels of a row.
void flyi_put_texel(flyi_pixel *pixels, int32_t count, const flyi_ink *ink, flyi_texel texel);

// Inks folded into tables, which last until the picture's cache is next used

// An indexed picture's colours for all of its indices.
const flyi_pixel *flyi_inked_palette(const flyi_picture *picture);

// The flyi_share of each, for a picture of up to 16 colours that has an ink; or if that
// multiplies, the flyi_factors.
const uint32_t *flyi_inked_shares(const flyi_picture *picture);

// What an ink's tint and flash make of each value of each channel, as a pixel or spread. Red and
// blue take turns in the first 64 words, and green has the rest.
const uint32_t *flyi_inked_channels(const flyi_picture *picture, bool spread);

#endif
