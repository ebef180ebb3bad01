#include "base/hot.h"

#include "physics/state.h"

#include <string.h>

#define COARSE_SHIFT 3

// Testing this many bodies costs about as much as searching the coarse level.
#define SHORT_LIST 6

static void take_level(flyi_grid_level *level, flyi_arena *arena, uint32_t least, uint32_t shift) {
    uint32_t buckets = 16;
    while (buckets < least) {
        buckets *= 2;
    }
    // Stepping by the golden ratio spreads rows evenly, whatever the shape of the world.
    uint32_t stride = (buckets / 2 * 25033 >> 15) | 1;
    uint32_t columns = buckets;
    uint32_t rows = 1;
    for (; rows < columns; rows++) {
        uint32_t offset = rows * stride & (buckets - 1);
        columns = (uint32_t)fly_min((int32_t)columns,
                                    fly_min((int32_t)offset, (int32_t)(buckets - offset)));
    }
    *level = (flyi_grid_level){flyi_arena_take(arena, buckets, sizeof(uint16_t)),
                               buckets - 1,
                               stride,
                               columns,
                               rows,
                               shift,
                               {0, 0}};
}

void flyi_grid_take(flyi_grid *grid, flyi_arena *arena, uint32_t capacity, uint32_t cell_size) {
    uint32_t shift = 0;
    while (1U << shift < cell_size && shift < 10) {
        shift++;
    }
    take_level(&grid->fine, arena, 2 * capacity, 16 + shift);
    take_level(&grid->coarse, arena, capacity / 2, 16 + shift + COARSE_SHIFT);
    grid->next = flyi_arena_take(arena, capacity, sizeof(uint16_t));
    grid->found = flyi_arena_take(arena, capacity, sizeof(uint16_t));
}

static void clear_level(flyi_grid_level *level) {
    memset(level->heads, 0xFF, (level->mask + 1) * sizeof(uint16_t));
    level->reach = fly_vec2_of(0, 0);
}

void flyi_grid_clear(flyi_grid *grid) {
    clear_level(&grid->fine);
    clear_level(&grid->coarse);
    grid->large = FLYI_NONE;
    grid->large_count = 0;
}

static uint16_t *bucket_for(const flyi_grid_level *level, const flyi_aabb *box) {
    uint32_t row = (uint32_t)(box->top >> level->shift);
    return &level->heads[((uint32_t)(box->left >> level->shift) + row * level->stride) &
                         level->mask];
}

// How many whole cells of the fine level a box's longer side exceeds, or up to twice that.
static int32_t excess_of(const flyi_grid *grid, const flyi_aabb *box) {
    return ((box->right - box->left - 1) | (box->bottom - box->top - 1)) >> grid->fine.shift;
}

void flyi_grid_add(flyi_grid *grid, const flyi_body *body) {
    const flyi_aabb *box = &body->shape.box;
    int32_t excess = excess_of(grid, box);
    uint16_t *head = &grid->large;
    if (excess && (grid->large_count < SHORT_LIST || excess >> COARSE_SHIFT)) {
        grid->large_count++;
    } else {
        flyi_grid_level *level = excess ? &grid->coarse : &grid->fine;
        level->reach.x = fly_max(level->reach.x, box->right - box->left);
        level->reach.y = fly_max(level->reach.y, box->bottom - box->top);
        head = bucket_for(level, box);
    }
    grid->next[body - grid->bodies] = *head;
    *head = (uint16_t)(body - grid->bodies);
}

static bool unlink_from(uint16_t *link, uint16_t *next, ptrdiff_t index) {
    for (; *link != FLYI_NONE; link = &next[*link]) {
        if (*link == index) {
            *link = next[index];
            return true;
        }
    }
    return false;
}

void flyi_grid_remove(flyi_grid *grid, const flyi_body *body) {
    const flyi_aabb *box = &body->shape.box;
    const flyi_grid_level *level = excess_of(grid, box) ? &grid->coarse : &grid->fine;
    if (!unlink_from(bucket_for(level, box), grid->next, body - grid->bodies)) {
        unlink_from(&grid->large, grid->next, body - grid->bodies);
        grid->large_count--;
    }
}

// The searches add to a list that ends at `end`, and return its new end.
static inline uint16_t *search_list(const flyi_grid *grid, uint32_t index, const flyi_aabb *box,
                                    const flyi_body *except, uint16_t *end) {
    for (; index != FLYI_NONE; index = grid->next[index]) {
        const flyi_body *body = &grid->bodies[index];
        if (body != except && flyi_boxes_overlap(box, &body->shape.box)) {
            *end++ = (uint16_t)index;
        }
    }
    return end;
}

static inline uint16_t *search_level(const flyi_grid *grid, const flyi_grid_level *level,
                                     const flyi_aabb *box, const flyi_body *except, uint16_t *end) {
    int32_t left = (box->left - level->reach.x) >> level->shift;
    int32_t top = (box->top - level->reach.y) >> level->shift;
    uint32_t more_columns = (uint32_t)((box->right >> level->shift) - left);
    uint32_t more_rows = (uint32_t)((box->bottom >> level->shift) - top);
    if (more_columns >= level->columns || more_rows >= level->rows) {
        more_columns = level->mask; // every bucket, once
        more_rows = 0;
    }
    uint32_t first = (uint32_t)left + (uint32_t)top * level->stride;
    do {
        uint32_t cell = first;
        do {
            end = search_list(grid, level->heads[cell & level->mask], box, except, end);
        } while (cell++ != first + more_columns);
        first += level->stride;
    } while (more_rows--);
    return end;
}

// Shell's sort: most lists have a few items, but a wide query's may have thousands.
static uint32_t sort(uint16_t *items, uint32_t count) {
    for (uint32_t gap = count; gap > 1;) {
        gap = gap / 4 | 1;
        for (uint32_t i = gap; i < count; i++) {
            uint16_t item = items[i];
            uint32_t at = i;
            for (; at >= gap && items[at - gap] > item; at -= gap) {
                items[at] = items[at - gap];
            }
            items[at] = item;
        }
    }
    return count;
}

uint32_t flyi_grid_search(const flyi_grid *grid, const flyi_aabb *box, const flyi_body *except) {
    uint16_t *end = search_list(grid, grid->large, box, except, grid->found);
    const flyi_grid_level *level = grid->coarse.reach.x ? &grid->coarse : &grid->fine;
    for (;; level = &grid->fine) {
        end = search_level(grid, level, box, except, end);
        if (level == &grid->fine) {
            break;
        }
    }
    return end == grid->found ? 0 : sort(grid->found, (uint32_t)(end - grid->found));
}
