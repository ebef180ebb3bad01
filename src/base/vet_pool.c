#include "base/vet_pool.h"

static bool is_zero(const uint8_t *bytes, size_t size) {
    while (size && !bytes[size - 1]) {
        size--;
    }
    return size == 0;
}

static bool free_list_valid(const fly_pool *pool) {
    const fly_handle *slots = (const fly_handle *)(pool + 1);
    uint32_t left = (uint32_t)pool->high_water - pool->count;
    for (uint32_t index = pool->first_free; index != pool->index_mask; left--) {
        if (!left || index >= pool->high_water || flyi_pool_index(pool, slots[index]) == index ||
            (slots[index] | pool->index_mask) == UINT32_MAX) {
            return false;
        }
        index = flyi_pool_index(pool, slots[index]);
    }
    return true;
}

bool flyi_pool_valid(const fly_pool *pool, const fly_pool *model) {
    if (pool->capacity != model->capacity || pool->index_mask != model->index_mask ||
        pool->item_size != model->item_size || pool->items_offset != model->items_offset ||
        pool->high_water > pool->capacity) {
        return false;
    }
    uint32_t live = 0;
    for (uint32_t i = 0; i < pool->capacity; i++) {
        const uint8_t *item = (const uint8_t *)flyi_pool_items(pool) + i * pool->item_size;
        if (i < pool->high_water && flyi_pool_handle(pool, i)) {
            live++;
        } else if (!is_zero(item, pool->item_size) ||
                   (i >= pool->high_water && ((const fly_handle *)(pool + 1))[i])) {
            return false;
        }
    }
    return live == pool->count && free_list_valid(pool);
}
