// Pools of same-sized items, named by handles that go stale when their item is removed.
//
// A pool holds no pointers, so it may live in a game's state:
//
//     typedef struct { FLY_POOL(shot, 32) shots; } level;
//
//     FLY_POOL_INIT(self->shots);
//     fly_handle handle = fly_pool_add(&self->shots.pool, logger, "shots");
//     shot *added = fly_pool_get(&self->shots.pool, handle);
#ifndef FLY_POOL_H
#define FLY_POOL_H

#include "base.h"

FLY_BEGIN_DECLS

// Zero is the null handle. No handle is ever given out twice: a slot that has used up its
// generations is retired, which takes a pool at least two billion additions in all.
typedef uint32_t fly_handle;

#define FLY_POOL_MAX_CAPACITY 65535

// Read the first four fields as you like; the rest are private.
typedef struct fly_pool {
    uint16_t capacity;
    uint16_t count;
    uint16_t high_water; // slots ever used; every live item has a lower index
    uint16_t refused;    // additions that found no room; stops at 65,535
    uint16_t first_free, index_mask;
    uint32_t item_size, items_offset;
} fly_pool;

// The type of a pool with room for `capacity` items of `type`.
#define FLY_POOL(type, capacity)                                                                   \
    struct {                                                                                       \
        fly_pool pool;                                                                             \
        fly_handle slots[capacity];                                                                \
        type items[capacity];                                                                      \
    }

// Readies a FLY_POOL, empty.
#define FLY_POOL_INIT(storage)                                                                     \
    fly_pool_init(&(storage).pool, FLY_COUNT((storage).slots), sizeof((storage).items[0]),         \
                  (storage).items)

// What FLY_POOL_INIT calls. `capacity` handles follow `pool` in memory, and `items` comes after
// them. A capacity above FLY_POOL_MAX_CAPACITY is an error, and leaves a pool with no room.
fly_result fly_pool_init(fly_pool *pool, size_t capacity, size_t item_size, void *items);

// Adds a zeroed item. A full pool gives the null handle and counts the refusal; the first is
// logged, naming `setting` as the thing to raise. `logger` may be null.
fly_handle fly_pool_add(fly_pool *pool, const fly_logger *logger, const char *setting);

// Removes an item and zeroes it. A stale or null handle gives FLY_ERROR_STALE.
fly_result fly_pool_remove(fly_pool *pool, fly_handle handle);

// The item, or null for a stale or null handle. Like strchr, it leaves constness to the caller.
void *fly_pool_get(const fly_pool *pool, fly_handle handle);

// The next live item's handle in slot order: the first after null, and null after the last.
// `previous` may have been removed meanwhile.
fly_handle fly_pool_next(const fly_pool *pool, fly_handle previous);

FLY_END_DECLS

#endif
