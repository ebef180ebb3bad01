// Folding an ink into a palette, after which painting with it costs what painting without does.
#include "base/hot.h"

#include "gfx/paint/picture.h"

// The forms of a cached palette, to which its length is added.
#define PIXELS 0x10000U
#define SHARES 0x20000U
#define FACTORS 0x30000U

FLYI_NOINLINE void flyi_recolor(const flyi_ink *ink, flyi_pixel *to, const flyi_pixel *from,
                                uint32_t count) {
    const uint32_t red = ink->tint >> 16 & 255, green = ink->tint >> 8 & 255;
    const uint32_t blue = ink->tint & 255, kept = FLYI_OPAQUE - ink->flash_weight;
    const uint32_t flash = flyi_share(flyi_spread(ink->flash), ink->flash_weight);
    const bool swaps = ink->swap_count;
    const flyi_pixel *end = from + count;
    do {
        const uint32_t both = flyi_twice(swaps ? flyi_swapped(ink, *from) : *from);
        const uint32_t tinted = flyi_scale(both >> 3 & 31, red) |
                                flyi_scale(both >> 13 & 63, green) << FLYI_GREEN_AT |
                                flyi_scale(both >> 8 & 31, blue) << FLYI_BLUE_AT;
        *to++ = flyi_gather(tinted * kept + flash);
    } while (++from != end);
}

FLYI_HOT uint32_t index_count(const flyi_picture *picture) {
    return picture->stored ? picture->colors : 1U << picture->format;
}

// Makes a table of the cache if need be. Indices that a bitmap's palette lacks are black.
static FLYI_NOINLINE const flyi_pixel *fold(const flyi_picture *picture, uint32_t form) {
    static const flyi_ink none = {.tint = FLY_WHITE};
    const flyi_ink *ink = picture->ink ? picture->ink : &none;
    const uint32_t count = index_count(picture);
    flyi_ink_cache *cache = picture->inks;
    const bool small = count <= FLY_COUNT(cache->small);
    flyi_pixel *table = small ? cache->small : cache->large.pixels;
    if (flyi_ink_cached(small ? &cache->small_key : &cache->large_key, form + count, ink,
                        picture->palette)) {
        return table;
    }
    const flyi_pixel *from = picture->palette;
    if (count > picture->colors) {
        for (uint32_t i = 0; i < count; i++) {
            table[i] = i < picture->colors ? from[i] : 0;
        }
        from = table;
    }
    if (flyi_ink_recolors(ink)) {
        flyi_recolor(ink, table, from, count);
        from = table;
    }
    for (uint32_t i = 0; form != PIXELS && i < count; i++) {
        const uint32_t weight = flyi_ink_weight(ink),
                       share = flyi_share(flyi_spread(from[i]), weight);
        cache->shares[i] = form == FACTORS ? flyi_factors(share, weight) : share;
    }
    return table;
}

const flyi_pixel *flyi_inked_palette(const flyi_picture *picture) {
    const bool as_it_is =
        !flyi_ink_recolors(picture->ink) && index_count(picture) == picture->colors;
    return as_it_is ? picture->palette : fold(picture, PIXELS);
}

const uint32_t *flyi_inked_shares(const flyi_picture *picture) {
    fold(picture, picture->ink->blend == FLY_BLEND_MULTIPLY ? FACTORS : SHARES);
    return picture->inks->shares;
}
