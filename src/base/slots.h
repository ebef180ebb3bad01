// The inside of a pool, for modules that lay one out at start-up or walk it in a hot loop.
//
// A live slot holds its handle: a generation above the index bits. A free slot keeps its
// generation, and in the index bits names the next free slot, which is never itself.
//
// Generations count from the high bits downwards, so that a handle's value does not depend on how
// many bits the capacity takes. A game that keeps handles then has one hash at every capacity.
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

// fly_pool_get, for hot loops.
static inline void *flyi_pool_get(const fly_pool *pool, fly_handle handle) {
    uint32_t index = flyi_pool_index(pool, handle);
    if (!handle || index >= pool->high_water || ((const fly_handle *)(pool + 1))[index] != handle) {
        return NULL;
    }
    return (uint8_t *)flyi_pool_items(pool) + index * pool->item_size;
}

// Hashes the handle and the first `size` bytes of each live item. An empty pool gives 0.
uint32_t flyi_pool_hash(const fly_pool *pool, size_t size);

#endif
