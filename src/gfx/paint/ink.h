// What a style does to colours.
#ifndef FLY_GFX_INK_H
#define FLY_GFX_INK_H

#include "gfx/paint/ink_cache.h"
#include "gfx/paint/mix.h"

// The colour part of a style. It has no padding, and its `swap_count` swaps follow it in memory, so
// it goes last in a command. Where an ink would change nothing, there is none.
typedef struct flyi_ink {
    fly_color tint; // its alpha includes the transparency; white changes nothing
    flyi_pixel flash;
    uint8_t flash_weight;
    uint8_t blend; // a fly_blend
    uint32_t swap_count;
} flyi_ink;

// The halves of a stored swap are the pixel to find, above, and its replacement.
#define FLYI_SWAP_SHIFT 16

// Whether a style, which may be null, needs an ink.
FLYI_INLINE bool flyi_style_has_ink(const fly_image_style *style) {
    return style &&
           (style->transparency || (style->tint && style->tint != FLY_WHITE) ||
            style->flash >> 24 || style->blend || (style->swaps.items && style->swaps.count));
}

// The bytes of a style's ink with its swaps, and the ink itself. The style may be null.
size_t flyi_ink_size(const fly_image_style *style);
void flyi_ink_init(flyi_ink *ink, const fly_image_style *style);

// A blend as an ink holds it. One that does not exist is the normal one.
FLYI_INLINE uint8_t flyi_known_blend(fly_blend blend) {
    return (uint32_t)blend <= FLY_BLEND_MULTIPLY ? (uint8_t)blend : (uint8_t)FLY_BLEND_NORMAL;
}

// The product of two tints, of which zero stands for white, and a transparency.
fly_color flyi_tint(fly_color first, fly_color second, uint8_t transparency);

// Whether an ink changes colours, and not only how they are blended. It may be null.
FLYI_INLINE bool flyi_ink_recolors(const flyi_ink *ink) {
    return ink && (~ink->tint << 8 | ink->flash_weight | ink->swap_count);
}

// Null for an ink that changes nothing.
FLYI_INLINE const flyi_ink *flyi_ink_or_null(const flyi_ink *ink) {
    return ~ink->tint | ink->flash_weight | ink->blend | ink->swap_count ? ink : NULL;
}

// Whether an opaque pixel stays opaque. The ink may be null.
FLYI_INLINE bool flyi_ink_hides(const flyi_ink *ink) {
    return !ink || (!ink->blend && ink->tint >> 24 == 255);
}

// The weight that an ink gives an opaque pixel.
FLYI_INLINE uint32_t flyi_ink_weight(const flyi_ink *ink) {
    return flyi_scale(FLYI_OPAQUE, ink->tint >> 24);
}

// The first swap that matches wins.
FLYI_HOT uint32_t flyi_swapped(const flyi_ink *ink, uint32_t pixel) {
    const uint32_t *swap = (const uint32_t *)(ink + 1);
    for (const uint32_t *end = swap + ink->swap_count; swap != end; swap++) {
        if (*swap >> FLYI_SWAP_SHIFT == pixel) {
            return (flyi_pixel)*swap;
        }
    }
    return pixel;
}

// Swaps, tints and then flashes at least one colour. Tinting scales each channel with flyi_scale.
void flyi_recolor(const flyi_ink *ink, flyi_pixel *to, const flyi_pixel *from, uint32_t count);

// Whether a key is that of a table of some form, made with an ink from a palette. If not, it is
// from now on, and the caller must make the table.
FLYI_HOT bool flyi_ink_cached(flyi_ink_key *held, uint32_t form, const flyi_ink *ink,
                              const void *palette) {
    const flyi_ink_key key = {form, ink->tint, (uint32_t)ink->flash_weight << 16 | ink->flash,
                              palette, ink->swap_count ? ink : NULL};
    if (held->form == key.form && held->palette == key.palette && held->tint == key.tint &&
        held->flash == key.flash && held->swaps == key.swaps) {
        return true;
    }
    *held = key;
    return false;
}

#endif
