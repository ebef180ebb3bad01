// The arithmetic of blending. A pixel is spread over a word, with five spare bits above each
// channel, so that one multiplication weighs all three.
#ifndef FLY_GFX_MIX_H
#define FLY_GFX_MIX_H

#include "gfx/paint/pixel.h"

// Red is at bit 0, green at 10 and blue at 21. A sum is five bits further up, with its fraction.
#define FLYI_GREEN_AT 10
#define FLYI_BLUE_AT 21
#define FLYI_SPREAD 0x03E0FC1FU
#define FLYI_HALF 0x02004010U // rounds each channel of a sum

// A pixel in both halves of a word. The halves of green, which its byte order parts, meet in the
// middle. Left to itself, the compiler would make two instructions of the multiplication.
FLYI_HOT uint32_t flyi_twice(uint32_t pixel) {
    uint32_t both = 0x10001;
    FLYI_CONCEAL(both);
    return pixel * both;
}

FLYI_HOT uint32_t flyi_spread(uint32_t pixel) {
    return flyi_twice(pixel) >> 3 & FLYI_SPREAD;
}

// The pixel that a sum comes to.
FLYI_HOT flyi_pixel flyi_gather(uint32_t sum) {
    sum = sum >> 2 & FLYI_SPREAD << 3;
    return (flyi_pixel)(sum | sum >> 16);
}

// Blending takes two steps, so that a colour which many pixels share takes the first only once.
// This gives the share of a spread colour in a blend.
FLYI_HOT uint32_t flyi_share(uint32_t over, uint32_t weight) {
    return over * weight + FLYI_HALF;
}

FLYI_HOT flyi_pixel flyi_blend_share(uint32_t under, uint32_t share, uint32_t weight) {
    return flyi_gather(share + flyi_spread(under) * (FLYI_OPAQUE - weight));
}

// In each channel, under + over × weight / 32, rounded and kept to the channel's most.
FLYI_HOT flyi_pixel flyi_add_share(uint32_t under, uint32_t share) {
    const uint32_t sum = flyi_spread(under) + (share >> 5 & FLYI_SPREAD);
    const uint32_t carries = sum & (1U << 5 | 1U << 16 | 1U << 26);
    return flyi_gather((sum | (carries - (carries >> 5)) | carries >> 6) << 5);
}

// The colour is first blended over white. A channel of n bits is then under × (that + 1) / 2^n,
// rounded down, so that white changes nothing and black gives black.
FLYI_HOT uint32_t flyi_factors(uint32_t share, uint32_t weight) {
    return ((share + FLYI_SPREAD * (FLYI_OPAQUE - weight)) & FLYI_SPREAD << 5) + 2 * FLYI_HALF;
}

FLYI_HOT flyi_pixel flyi_multiply(uint32_t under, uint32_t by) {
    const uint32_t both = flyi_twice(under) >> 3;
    const uint32_t red = (both & 31) * (by >> 5 & 63);
    const uint32_t green = (both & 63 << FLYI_GREEN_AT) * (by >> (FLYI_GREEN_AT + 5) & 127);
    const uint32_t blue = (both & 31U << FLYI_BLUE_AT) * (by >> (FLYI_BLUE_AT + 5));
    return flyi_gather(red | (green >> 1 & 63 << (FLYI_GREEN_AT + 5)) | blue);
}

FLYI_HOT flyi_pixel flyi_multiply_share(uint32_t under, uint32_t share, uint32_t weight) {
    return flyi_multiply(under, flyi_factors(share, weight));
}

// For a fly_blend other than the normal one.
FLYI_HOT flyi_pixel flyi_light_share(uint32_t blend, uint32_t under, uint32_t share,
                                     uint32_t weight) {
    return blend == FLY_BLEND_ADD ? flyi_add_share(under, share)
                                  : flyi_multiply_share(under, share, weight);
}

// (value × by + 127) / 255 without the division; exact for two bytes.
FLYI_HOT uint32_t flyi_scale(uint32_t value, uint32_t by) {
    return (value * (by * 257) + 128 * 257) >> 16;
}

#endif
