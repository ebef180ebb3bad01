// Reading and recolouring the pixels of an image, a tile or a bitmap, whatever their format.
#ifndef FLY_GFX_PICTURE_H
#define FLY_GFX_PICTURE_H

#include "assets/image.h"
#include "gfx/list/command.h"

// A flyi_frame with addresses for offsets.
typedef struct flyi_picture {
    const uint8_t *pixels;
    const flyi_pixel *palette;
    int32_t width, height, stride;
    uint32_t format, key;
    uint32_t colors; // an index from this up is black
    bool stored; // in a pack, so that at 4 bits its rows are whole words and its palette has pairs
} flyi_picture;

// A weight in bits 16 and up, and a flyi_pixel below. One that is left out has a weight of 0.
typedef uint32_t flyi_texel;

// The colour part of a fly_image_style. It has no padding, and its `swap_count` swaps follow it in
// memory, so it goes last in a command.
typedef struct flyi_ink {
    fly_color tint; // its alpha includes the transparency; white changes nothing
    flyi_pixel flash;
    uint16_t flash_weight;
    uint32_t swap_count;
} flyi_ink;

// The low bits of an orientation are a tile's flips: x and y are swapped first.
#define FLYI_TRANSPOSE 1U
#define FLYI_MIRROR_Y 2U
#define FLYI_MIRROR_X 4U

// A frame of an image, which is trimmed: its x and y place it within the sprite's size. Null, and
// refused, if there is no such image or frame.
const flyi_frame *flyi_find_frame(fly_canvas *canvas, fly_asset image, int32_t frame,
                                  const flyi_sprite **sprite);

flyi_picture flyi_picture_of(const fly_pack *pack, const flyi_frame *frame);

// A pixel that lies inside a picture.
flyi_texel flyi_picture_texel(const flyi_picture *picture, int32_t x, int32_t y);

// The orientation that a style's flips and turns come to. The style may be null, here and below.
uint32_t flyi_orientation(const fly_image_style *style);

// Whether a style changes any colour; the bytes of its ink with the swaps; and the ink itself.
bool flyi_style_has_ink(const fly_image_style *style);
size_t flyi_ink_size(const fly_image_style *style);
void flyi_ink_init(flyi_ink *ink, const fly_image_style *style);

// Swaps (the first match wins), tints, and blends in the flash. Tinting makes a channel
// (value × tint + 127) / 255, and the weight likewise with the tint's alpha. The ink may be null.
flyi_texel flyi_ink_apply(const flyi_ink *ink, flyi_texel texel);

// Inks up to 16 colours, leaving out the opacity.
void flyi_ink_palette(const flyi_ink *ink, const flyi_pixel *palette, uint32_t colors,
                      flyi_pixel inked[16]);

// The product of two tints, of which zero stands for white, and a transparency.
fly_color flyi_tint(fly_color first, fly_color second, uint8_t transparency);

// Blends a texel into a pixel.
FLYI_INLINE void flyi_put_texel(flyi_pixel *pixel, flyi_texel texel) {
    uint32_t weight = texel >> 16;
    if (weight >= FLYI_OPAQUE) {
        *pixel = (flyi_pixel)texel;
    } else if (weight) {
        *pixel = flyi_blend(*pixel, (flyi_pixel)texel, weight);
    }
}

// A picture on the screen: (x, y) is the top left corner once it is oriented.
typedef struct flyi_placement {
    int32_t x, y;
    uint32_t orientation;
    const flyi_ink *ink; // may be null
} flyi_placement;

// The pixels that a picture covers.
flyi_box flyi_placed_box(const flyi_picture *picture, const flyi_placement *place);

// Where a box that is measured from a pivot lies once it is oriented about that pivot.
FLYI_INLINE flyi_box flyi_orient_box(flyi_box box, uint32_t orientation) {
    if (orientation & FLYI_TRANSPOSE) {
        box = (flyi_box){box.top, box.left, box.bottom, box.right};
    }
    if (orientation & FLYI_MIRROR_X) {
        box = (flyi_box){-box.right, box.top, -box.left, box.bottom};
    }
    if (orientation & FLYI_MIRROR_Y) {
        box = (flyi_box){box.left, -box.bottom, box.right, -box.top};
    }
    return box;
}

// Paints the part of a stored frame that falls in `clip`, by its runs if it can.
void flyi_paint_frame(const flyi_target *target, const flyi_box *clip, const flyi_frame *frame,
                      const flyi_placement *place);

// Whether a game's bitmap can be used.
bool flyi_bitmap_valid(const fly_bitmap *bitmap);

// Paints the part of a picture that falls in `clip`, which lies in the target.
void flyi_paint_picture(const flyi_target *target, const flyi_box *clip,
                        const flyi_picture *picture, const flyi_placement *place);

#endif
