// The inside of a pool, for modules that lay one out at start-up or walk it in a hot loop.
//
// A live slot holds its handle: a generation above the index bits. A free slot keeps its
// generation, and in the index bits names the next free slot, which is never itself.
#ifndef FLY_BASE_SLOTS_H
#define FLY_BASE_SLOTS_H

#include <flywheel/pool.h>

#include "base/arena.h"

// Lays out an empty pool. Null when measuring.
fly_pool *flyi_pool_take(flyi_arena *arena, size_t capacity, size_t item_size);

static inline uint32_t flyi_pool_index(const fly_pool *pool, fly_handle handle) {
    return handle & pool->index_mask;
}

// The handle of the item at an index below `high_water`, or null if the slot is free.
static inline fly_handle flyi_pool_handle(const fly_pool *pool, uint32_t index) {
    fly_handle slot = ((const fly_handle *)(pool + 1))[index];
    return flyi_pool_index(pool, slot) == index ? slot : 0;
}

// The array of all items, live or not.
static inline void *flyi_pool_items(const fly_pool *pool) {
    return (uint8_t *)pool + pool->items_offset;
}

#endif
