// Pixels as strips hold them, and the arithmetic on them.
#ifndef FLY_GFX_PIXEL_H
#define FLY_GFX_PIXEL_H

#include <flywheel/canvas.h>

// RGB565 with its high byte first in memory. Packs store colours so too, which means that nothing
// is swapped on the way to an SPI panel.
typedef uint16_t flyi_pixel;

// When compiling for size, loops that only add a little speed are left out.
#ifdef __OPTIMIZE_SIZE__
#define FLYI_SMALL 1
#else
#define FLYI_SMALL 0
#endif

// flyi_word is two pixels, or eight 4-bit indices, moved at once. FLYI_HOT is for the parts of
// inner loops, which are always inlined; FLYI_INLINE gives way when compiling for size.
#ifdef __GNUC__
typedef uint32_t __attribute__((may_alias)) flyi_word;
#define FLYI_HOT static inline __attribute__((always_inline))
#define FLYI_NOINLINE __attribute__((noinline))
#define FLYI_LIKELY(condition) __builtin_expect(condition, 1)
#else
typedef uint32_t flyi_word;
#define FLYI_HOT static inline
#define FLYI_NOINLINE
#define FLYI_LIKELY(condition) (condition)
#endif

#if FLYI_SMALL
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

// Turns RGB565 values into pixels, or back.
void flyi_copy_swapped(uint16_t *to, const uint16_t *from, int32_t count);

static inline void flyi_swap_span(uint16_t *pixels, int32_t count) {
    flyi_copy_swapped(pixels, pixels, count);
}

#endif
