// The loops between painted pixels and a display's bytes.
#ifndef FLY_GFX_CONVERT_H
#define FLY_GFX_CONVERT_H

#include "gfx/paint/pixel.h"

// A strip's memory is a multiple of this many bytes, all of which a conversion may touch.
#define FLYI_STRIP_GRAIN 32

// Turns pixels into a colour format, in place.
void flyi_convert(fly_pixel_format format, uint8_t *strip, int32_t count);

// Bit 15 of each half of the result says whether that half's pixel is lit on a one-colour display:
// from half brightness up, by the weights of BT.601, which for RGB565 are 79, 76 and 30 in 8,192.
// From bit 15 down a pixel is gggBBBBB RRRRRGGG, and each factor allows for where its field lies.
FLYI_HOT uint32_t flyi_brightness(uint32_t two, const uint32_t by[4]) {
    return (two & 0x00F800F8U) * by[0] + (two & 0x00070007U) * by[1] +
           (two >> 8 & 0x00E000E0U) * by[2] + (two >> 8 & 0x001F001FU) * by[3];
}

#define FLYI_BRIGHTNESS_FACTORS 79, 76 * 64, 76 / 4, 30 * 8

// Turns eight rows of an even width, with no gaps, into a page.
void flyi_pack_page(uint8_t *page, const flyi_pixel *rows, int32_t width);

// These set, from the first on, `count` pixels that lie `step` apart: to neighbouring ones, or to
// those at some offsets, in bytes, from a row's start.
void flyi_copy_line(flyi_pixel *to, int32_t step, const flyi_pixel *from, int32_t count);
void flyi_pick_line(flyi_pixel *to, int32_t step, const flyi_pixel *row, const uint16_t *offsets,
                    int32_t count);

// Writes each of an even number of pixels twice.
void flyi_double_line(flyi_pixel *to, const flyi_pixel *from, int32_t count);

#endif
