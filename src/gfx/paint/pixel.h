// Pixels as strips hold them, and the arithmetic on them.
#ifndef FLY_GFX_PIXEL_H
#define FLY_GFX_PIXEL_H

#include <flywheel/canvas.h>

// RGB565 with its high byte first in memory. Packs store colours so too, which means that nothing
// is swapped on the way to an SPI panel.
typedef uint16_t flyi_pixel;

// flyi_word is two pixels, or eight 4-bit indices, moved at once. FLYI_HOT is for the parts of
// inner loops, which are always inlined; FLYI_INLINE gives way when compiling for size. FLYI_UNROLL
// spells out a short loop of a constant length. FLYI_CONCEAL hides a value from the optimiser.
#ifdef __GNUC__
typedef uint32_t __attribute__((may_alias)) flyi_word;
#define FLYI_HOT static inline __attribute__((always_inline))
#define FLYI_NOINLINE __attribute__((noinline))
#define FLYI_LIKELY(condition) __builtin_expect(condition, 1)
#define FLYI_UNREACHABLE() __builtin_unreachable()
#define FLYI_UNROLL _Pragma("GCC unroll 16")
#define FLYI_CONCEAL(variable) __asm__("" : "+r"(variable))
#else
typedef uint32_t flyi_word;
#define FLYI_HOT static inline
#define FLYI_NOINLINE
#define FLYI_LIKELY(condition) (condition)
#define FLYI_UNREACHABLE() (void)0
#define FLYI_UNROLL
#define FLYI_CONCEAL(variable) (void)0
#endif

#ifdef __OPTIMIZE_SIZE__
#define FLYI_INLINE static inline
#else
#define FLYI_INLINE FLYI_HOT
#endif

// A weight says how much of a new colour goes into a blend, from 0 to this.
#define FLYI_OPAQUE 32U

// From RGB565 to a pixel, or back.
FLYI_INLINE uint16_t flyi_swap(uint32_t value) {
    return (uint16_t)(value << 8 | (value >> 8 & 0xFF));
}

static inline flyi_pixel flyi_pixel_of(fly_color color) {
    return flyi_swap(fly_rgb565(color));
}

// The weight of an alpha from 0 to 255.
FLYI_INLINE uint32_t flyi_weight(uint32_t alpha) {
    return (alpha + 4) >> 3;
}

// In each channel, (over × weight + under × (32 - weight) + 16) / 32, rounded down.
flyi_pixel flyi_blend(flyi_pixel under, flyi_pixel over, uint32_t weight);

// Sets `count` pixels, and blends a colour into them. A count below 1 does nothing.
void flyi_fill_span(flyi_pixel *pixels, int32_t count, flyi_pixel pixel);
void flyi_blend_span(flyi_pixel *pixels, int32_t count, flyi_pixel pixel, uint32_t weight);

// flyi_fill_span for inner loops: of at least one pixel, with a word that holds the pixel twice.
FLYI_HOT void flyi_fill_some(flyi_pixel *first, flyi_pixel *end, uint32_t both) {
    // The ends may be halves of words. Setting them anyway is cheaper than asking.
    first[0] = end[-1] = (flyi_pixel)both;
    flyi_word *to = (flyi_word *)((uint8_t *)first + ((uintptr_t)first & 2));
    const size_t bytes = (size_t)((uint8_t *)end - (uint8_t *)to);
    for (const flyi_word *last = to + bytes / 64 * 16; to != last; to += 16) {
        to[0] = to[1] = to[2] = to[3] = to[4] = to[5] = to[6] = to[7] = both;
        to[8] = to[9] = to[10] = to[11] = to[12] = to[13] = to[14] = to[15] = both;
    }
    if (bytes & 32) {
        to[0] = to[1] = to[2] = to[3] = to[4] = to[5] = to[6] = to[7] = both;
        to += 8;
    }
    if (bytes & 16) {
        to[0] = to[1] = to[2] = to[3] = both;
        to += 4;
    }
    if (bytes & 8) {
        to[0] = to[1] = both;
        to += 2;
    }
    if (bytes & 4) {
        to[0] = both;
    }
}

// Turns RGB565 values into pixels, or back.
void flyi_copy_swapped(uint16_t *to, const uint16_t *from, int32_t count);

static inline void flyi_swap_span(uint16_t *pixels, int32_t count) {
    flyi_copy_swapped(pixels, pixels, count);
}

#endif
