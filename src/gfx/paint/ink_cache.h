// The colours that the last ink came to. Painting keeps one of these on the stack, so that tiles
// and sprites which share a palette and an ink have it folded in only once.
#ifndef FLY_GFX_INK_CACHE_H
#define FLY_GFX_INK_CACHE_H

#include "gfx/paint/pixel.h"

typedef struct flyi_ink_cache {
    uint32_t form;              // what kind of table it holds, and how long; 0 for none
    const void *palette;        // that it was made from
    const struct flyi_ink *ink; // and with what. Both must last as long as the cache is in use.
    union {
        flyi_pixel pixels[256];
        uint32_t words[128];
    } table;
} flyi_ink_cache;

// Makes a cache ready for use, for at most one frame.
FLYI_INLINE flyi_ink_cache *flyi_empty_ink_cache(flyi_ink_cache *cache) {
    cache->form = 0;
    return cache;
}

#endif
