#include "physics/state.h"

#include <string.h>

#define COARSE_SHIFT 3

// Testing this many bodies costs about as much as searching the coarse level.
#define SHORT_LIST 6

// The side of the largest square of cells in which no two share a bucket.
static uint32_t clear_side(uint32_t buckets, uint32_t stride) {
    uint32_t columns = buckets;
    for (uint32_t side = 1;; side++) {
        uint32_t offset = side * stride & (buckets - 1);
        columns = (uint32_t)fly_min((int32_t)columns,
                                    fly_min((int32_t)offset, (int32_t)(buckets - offset)));
        if (columns <= side) {
            return side;
        }
    }
}

static void take_level(flyi_grid_level *level, flyi_arena *arena, uint32_t least, uint32_t shift) {
    uint32_t buckets = 32;
    while (buckets < least) {
        buckets *= 2;
    }
    level->buckets = flyi_arena_take(arena, buckets, sizeof(flyi_bucket));
    level->mask = buckets - 1;
    // Stepping by the golden ratio spreads rows evenly, whatever the shape of the world.
    level->stride = (buckets / 2 * 25033 >> 15) | 1;
    level->side = clear_side(buckets, level->stride);
    level->shift = shift;
}

void flyi_grid_take(flyi_grid *grid, flyi_arena *arena, uint32_t capacity, uint32_t cell_size) {
    uint32_t shift = 0;
    while (1U << shift < cell_size && shift < 10) {
        shift++;
    }
    take_level(&grid->fine, arena, capacity, 16 + shift);
    take_level(&grid->coarse, arena, capacity / 4, 16 + shift + COARSE_SHIFT);
    grid->next = flyi_arena_take(arena, capacity + 1, sizeof(uint16_t));
    grid->found = flyi_arena_take(arena, capacity, sizeof(uint16_t));
}

static void clear_level(flyi_grid_level *level) {
    memset(level->buckets, 0, (level->mask + 1) * sizeof(flyi_bucket));
    level->reach = fly_vec2_of(0, 0);
}

void flyi_grid_clear(flyi_grid *grid) {
    clear_level(&grid->fine);
    clear_level(&grid->coarse);
    grid->large = (flyi_bucket){0};
    grid->clearing = (flyi_aabb){INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX};
    grid->large_count = 0;
    grid->slots = 0;
    grid->any_layer = 0;
    grid->every_mask = UINT16_MAX;
}

static flyi_bucket *bucket_for(const flyi_grid_level *level, const flyi_aabb *box) {
    uint32_t row = (uint32_t)(box->top >> level->shift);
    return &level->buckets[((uint32_t)(box->left >> level->shift) + row * level->stride) &
                           level->mask];
}

// How many whole cells of the fine level a box's longer side exceeds, or up to twice that.
static int32_t excess_of(const flyi_grid *grid, const flyi_aabb *box) {
    return ((box->right - box->left - 1) | (box->bottom - box->top - 1)) >> grid->fine.shift;
}

// Starts from the box round the bodies of the plain list, and trims each off its nearest side.
static void find_clearing(flyi_grid *grid) {
    flyi_aabb room = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (uint32_t link = grid->large.first; link; link = grid->next[link]) {
        const flyi_aabb *box = &grid->bodies[link - 1].shape.box;
        room = (flyi_aabb){fly_min(room.left, box->left), fly_min(room.top, box->top),
                           fly_max(room.right, box->right), fly_max(room.bottom, box->bottom)};
    }
    for (uint32_t link = grid->large.first; link; link = grid->next[link]) {
        const flyi_body *body = &grid->bodies[link - 1];
        // A body may move by less than a cell without being listed again.
        flyi_aabb box =
            flyi_grown(&body->shape.box, body->kind == FLY_BODY_STATIC ? 0 : 1 << grid->fine.shift);
        fly_fix left = box.right / 2 - room.left / 2;
        fly_fix right = room.right / 2 - box.left / 2;
        fly_fix top = box.bottom / 2 - room.top / 2;
        fly_fix least = fly_min(fly_min(left, right), fly_min(top, room.bottom / 2 - box.top / 2));
        if (least == left) {
            room.left = fly_max(room.left, box.right);
        } else if (least == right) {
            room.right = fly_min(room.right, box.left);
        } else if (least == top) {
            room.top = fly_max(room.top, box.bottom);
        } else {
            room.bottom = fly_min(room.bottom, box.top);
        }
    }
    grid->clearing = room;
}

void flyi_grid_add(flyi_grid *grid, const flyi_body *body) {
    const flyi_aabb *box = &body->shape.box;
    uint32_t index = (uint32_t)(body - grid->bodies);
    int32_t excess = excess_of(grid, box);
    flyi_bucket *bucket = &grid->large;
    if (excess && (grid->large_count < SHORT_LIST || excess >> COARSE_SHIFT)) {
        grid->large_count++;
    } else {
        flyi_grid_level *level = excess ? &grid->coarse : &grid->fine;
        level->reach.x = fly_max(level->reach.x, box->right - box->left);
        level->reach.y = fly_max(level->reach.y, box->bottom - box->top);
        bucket = bucket_for(level, box);
    }
    grid->next[index + 1] = bucket->first;
    bucket->first = (uint16_t)(index + 1);
    bucket->layers |= body->layer;
    grid->any_layer |= body->layer;
    grid->every_mask &= body->mask;
    grid->slots = index < grid->slots ? grid->slots : index + 1;
    if (bucket == &grid->large && grid->large_count <= SHORT_LIST) {
        find_clearing(grid);
    } else if (bucket == &grid->large) {
        grid->clearing.left = INT32_MAX; // too many to be worth it
    }
}

// Returns whether the body was in the bucket.
static bool unlink_from(flyi_grid *grid, flyi_bucket *bucket, const flyi_body *body) {
    bool listed = false;
    uint32_t layers = 0;
    for (uint16_t *link = &bucket->first; *link;) {
        uint32_t index = *link - 1U;
        if (&grid->bodies[index] == body) {
            *link = grid->next[*link];
            listed = true;
        } else {
            layers |= grid->bodies[index].layer;
            link = &grid->next[*link];
        }
    }
    bucket->layers = (uint16_t)layers;
    return listed;
}

void flyi_grid_remove(flyi_grid *grid, const flyi_body *body) {
    const flyi_aabb *box = &body->shape.box;
    const flyi_grid_level *level = excess_of(grid, box) ? &grid->coarse : &grid->fine;
    if (!unlink_from(grid, bucket_for(level, box), body)) {
        unlink_from(grid, &grid->large, body);
        grid->large_count--;
    }
}
