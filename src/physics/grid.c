#include "physics/state.h"

#include <string.h>

#define LEVEL_SHIFT 3

void flyi_grid_take(flyi_grid *grid, flyi_arena *arena, uint32_t capacity, uint32_t cell_size) {
    uint32_t buckets = 16;
    while (buckets < capacity * 2 && buckets < 32768) {
        buckets *= 2;
    }
    grid->mask = buckets - 1;
    // Stepping by the golden ratio spreads rows evenly, whatever the shape of the world.
    grid->row_stride = (buckets * 40503 >> 16) | 1;
    grid->shift = 16;
    while (1U << (grid->shift - 16) < cell_size && grid->shift < 26) {
        grid->shift++;
    }
    grid->heads = flyi_arena_take(arena, buckets + 1, sizeof(uint16_t));
    grid->next = flyi_arena_take(arena, capacity, sizeof(uint16_t));
    grid->buckets = flyi_arena_take(arena, capacity, sizeof(uint16_t));
    grid->found = flyi_arena_take(arena, capacity, sizeof(uint16_t));
}

void flyi_grid_clear(flyi_grid *grid) {
    memset(grid->heads, 0xFF, (grid->mask + 2) * sizeof(uint16_t));
    memset(grid->reach, 0, sizeof grid->reach);
}

static uint32_t level_of(const flyi_grid *grid, const flyi_box *box) {
    uint32_t cells = (uint32_t)((box->right - box->left - 1) | (box->bottom - box->top - 1));
    cells >>= grid->shift;
    return !cells ? 0 : cells >> LEVEL_SHIFT ? FLYI_GRID_LEVELS : 1;
}

static uint32_t bucket_of(const flyi_grid *grid, const flyi_box *box) {
    uint32_t level = level_of(grid, box);
    if (level == FLYI_GRID_LEVELS) {
        return grid->mask + 1;
    }
    uint32_t shift = grid->shift + level * LEVEL_SHIFT;
    return ((uint32_t)(box->left >> shift) + (uint32_t)(box->top >> shift) * grid->row_stride) &
           grid->mask;
}

void flyi_grid_add(flyi_grid *grid, uint32_t index) {
    const flyi_box *box = &grid->bodies[index].shape.box;
    uint32_t level = level_of(grid, box);
    if (level < FLYI_GRID_LEVELS) {
        fly_vec2 *reach = &grid->reach[level];
        reach->x = fly_max(reach->x, box->right - box->left);
        reach->y = fly_max(reach->y, box->bottom - box->top);
    }
    uint32_t bucket = bucket_of(grid, box);
    grid->buckets[index] = (uint16_t)bucket;
    grid->next[index] = grid->heads[bucket];
    grid->heads[bucket] = (uint16_t)index;
}

void flyi_grid_remove(flyi_grid *grid, uint32_t index) {
    uint16_t *link = &grid->heads[grid->buckets[index]];
    while (*link != index) {
        link = &grid->next[*link];
    }
    *link = grid->next[index];
}

void flyi_grid_update(flyi_grid *grid, uint32_t index) {
    if (bucket_of(grid, &grid->bodies[index].shape.box) != grid->buckets[index]) {
        flyi_grid_remove(grid, index);
        flyi_grid_add(grid, index);
    }
}

// Two cells of a search may share a bucket, so a body can turn up twice.
static uint32_t insert(uint16_t *found, uint32_t count, uint32_t index) {
    uint32_t at = count;
    while (at && found[at - 1] > index) {
        at--;
    }
    if (at && found[at - 1] == index) {
        return count;
    }
    for (uint32_t i = count; i > at; i--) {
        found[i] = found[i - 1];
    }
    found[at] = (uint16_t)index;
    return count + 1;
}

static inline uint32_t search_bucket(const flyi_grid *grid, uint32_t bucket, const flyi_box *box,
                                     uint32_t except, uint32_t count) {
    for (uint32_t i = grid->heads[bucket]; i != FLYI_NONE; i = grid->next[i]) {
        if (i != except && flyi_boxes_overlap(box, &grid->bodies[i].shape.box)) {
            count = insert(grid->found, count, i);
        }
    }
    return count;
}

uint32_t flyi_grid_search(const flyi_grid *grid, const flyi_box *box, uint32_t except) {
    const flyi_box area = *box;
    uint32_t count = search_bucket(grid, grid->mask + 1, &area, except, 0);
    for (uint32_t level = 0; level < FLYI_GRID_LEVELS; level++) {
        if (!grid->reach[level].x) {
            continue;
        }
        uint32_t shift = grid->shift + level * LEVEL_SHIFT;
        int32_t left = (area.left - grid->reach[level].x) >> shift;
        int32_t top = (area.top - grid->reach[level].y) >> shift;
        uint32_t columns = (uint32_t)((area.right >> shift) - left + 1);
        uint32_t rows = (uint32_t)((area.bottom >> shift) - top + 1);
        if (columns * rows > grid->mask) {
            columns = grid->mask + 1; // every bucket, once
            rows = 1;
        }
        uint32_t first = (uint32_t)left + (uint32_t)top * grid->row_stride;
        for (; rows; rows--, first += grid->row_stride) {
            for (uint32_t cell = first; cell != first + columns; cell++) {
                count = search_bucket(grid, cell & grid->mask, &area, except, count);
            }
        }
    }
    return count;
}
