#include "base/slots.h"

#include "base/hash.h"

#include <string.h>

static fly_handle *slots_of(fly_pool *pool) {
    return (fly_handle *)(pool + 1);
}

fly_result fly_pool_init(fly_pool *pool, size_t capacity, size_t item_size, void *items) {
    *pool = (fly_pool){0};
    if (capacity > FLY_POOL_MAX_CAPACITY) {
        return FLY_ERROR_ARGUMENT;
    }
    pool->capacity = (uint16_t)capacity;
    // The mask itself is no slot's index, so it can end the free list.
    while (pool->index_mask < capacity) {
        pool->index_mask = (uint16_t)(pool->index_mask * 2 + 1);
    }
    pool->first_free = pool->index_mask;
    pool->item_size = (uint32_t)item_size;
    pool->items_offset = (uint32_t)((uint8_t *)items - (uint8_t *)pool);
    memset(slots_of(pool), 0, capacity * sizeof(fly_handle));
    memset(items, 0, capacity * item_size);
    return FLY_OK;
}

fly_pool *flyi_pool_take(flyi_arena *arena, size_t capacity, size_t item_size) {
    fly_pool *pool = flyi_arena_take(arena, 1, sizeof(fly_pool) + capacity * sizeof(fly_handle));
    void *items = flyi_arena_take(arena, capacity, item_size);
    if (pool) {
        fly_pool_init(pool, capacity, item_size, items);
    }
    return pool;
}

static void refuse(fly_pool *pool, const fly_logger *logger, const char *setting) {
    if (!pool->refused) {
        fly_log_to(logger, FLY_LOG_WARNING, "all %d are in use: raise %s", pool->capacity, setting);
    }
    if (pool->refused < UINT16_MAX) {
        pool->refused++;
    }
}

// Adds one, with the carry running down from bit 30. Bit 31 comes last, so that handles stay
// positive as an int32_t for as long as they can.
static fly_handle next_generation(fly_handle slot, uint32_t index_mask) {
    uint32_t bit = UINT32_C(1) << 30;
    for (; bit > index_mask && slot & bit; bit >>= 1) {
        slot ^= bit;
    }
    return (slot & ~index_mask) | (bit > index_mask ? bit : UINT32_C(1) << 31);
}

fly_handle fly_pool_add(fly_pool *pool, const fly_logger *logger, const char *setting) {
    fly_handle *slots = slots_of(pool);
    uint32_t index = pool->first_free;
    if (index != pool->index_mask) {
        pool->first_free = (uint16_t)flyi_pool_index(pool, slots[index]);
    } else if (pool->high_water < pool->capacity) {
        index = pool->high_water++;
    } else {
        refuse(pool, logger, setting);
        return 0;
    }
    pool->count++;
    slots[index] = next_generation(slots[index], pool->index_mask) | index;
    return slots[index];
}

void *fly_pool_get(const fly_pool *pool, fly_handle handle) {
    return flyi_pool_get(pool, handle);
}

fly_result fly_pool_remove(fly_pool *pool, fly_handle handle) {
    void *item = fly_pool_get(pool, handle);
    if (!item) {
        return FLY_ERROR_STALE;
    }
    memset(item, 0, pool->item_size);
    pool->count--;
    uint32_t index = flyi_pool_index(pool, handle);
    if ((handle | pool->index_mask) == UINT32_MAX) {
        slots_of(pool)[index] = UINT32_MAX; // retired: one more generation would wrap
    } else {
        slots_of(pool)[index] = handle - index + pool->first_free;
        pool->first_free = (uint16_t)index;
    }
    return FLY_OK;
}

fly_handle fly_pool_next(const fly_pool *pool, fly_handle previous) {
    uint32_t index = previous ? flyi_pool_index(pool, previous) + 1 : 0;
    for (; index < pool->high_water; index++) {
        fly_handle handle = flyi_pool_handle(pool, index);
        if (handle) {
            return handle;
        }
    }
    return 0;
}

uint32_t flyi_pool_hash(const fly_pool *pool, size_t size) {
    uint32_t hash = 0;
    for (fly_handle handle = 0; (handle = fly_pool_next(pool, handle));) {
        hash = flyi_hash_live(flyi_mix(hash, handle), fly_pool_get(pool, handle), size);
    }
    return hash;
}
