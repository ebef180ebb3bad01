// The colours that the last ink came to. Painting keeps one of these on the stack, so that tiles
// and sprites which share a palette and an ink have it folded in only once.
#ifndef FLY_GFX_INK_CACHE_H
#define FLY_GFX_INK_CACHE_H

#include "gfx/paint/pixel.h"

// What a table was made from. The addresses must stay good for as long as the cache is in use.
typedef struct flyi_ink_key {
    uint32_t form; // what kind of table it is, and how long; 0 for none
    uint32_t tint, flash;
    const void *palette, *swaps;
} flyi_ink_key;

// A small palette has a place of its own, so that it does not push out a table that took longer.
typedef struct flyi_ink_cache {
    flyi_ink_key small_key, large_key;
    flyi_pixel small[16];
    uint32_t shares[16];
    union {
        flyi_pixel pixels[256];
        uint32_t channels[128];
    } large;
} flyi_ink_cache;

// Makes a cache ready for use, for at most one frame.
FLYI_INLINE flyi_ink_cache *flyi_empty_ink_cache(flyi_ink_cache *cache) {
    cache->small_key.form = cache->large_key.form = 0;
    return cache;
}

#endif
