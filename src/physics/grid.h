// The broad phase: a hashed grid, so it has no bounds and no limit to a cell.
//
// A body is listed once, in the cell of its top left corner, and a search looks that much further
// up and left. Bodies larger than a cell go in a plain list while they are few, and after that, if
// they fit, in a second grid of cells eight times the size. Results come in index order, so that
// nothing in the simulation depends on how the lists happen to be arranged.
#ifndef FLY_PHYSICS_GRID_H
#define FLY_PHYSICS_GRID_H

#include "base/arena.h"
#include "physics/shape.h"

#define FLYI_NONE 0xFFFFU

struct flyi_body;

// A search passes over a list that has none of the layers that it wants.
typedef struct flyi_bucket {
    uint16_t first;  // a link: a body's index plus one, or zero at the end
    uint16_t layers; // of all its bodies
} flyi_bucket;

// Cell (x, y) is in bucket (x + y × stride) & mask. No two cells of a square of `side` cells share
// one, so a search never meets a body twice.
typedef struct flyi_grid_level {
    flyi_bucket *buckets;
    uint32_t mask, stride, side;
    uint32_t shift; // from a coordinate to a cell
    fly_vec2 reach; // the largest size yet listed; zero for none
} flyi_grid_level;

typedef struct flyi_grid {
    flyi_grid_level fine, coarse;
    const struct flyi_body *bodies;
    uint16_t *next;     // for each body's link, the one that follows it
    uint16_t *found;    // by the latest search
    flyi_bucket large;  // the plain list
    flyi_aabb clearing; // has none of its bodies: the inside of a room, if they are its walls
    uint32_t large_count;
    uint16_t any_layer, every_mask; // of the bodies listed since it was cleared
    uint32_t slots;                 // no listed body has a higher index
} flyi_grid;

// Lays out a grid. It needs `bodies` and flyi_grid_clear before use.
void flyi_grid_take(flyi_grid *grid, flyi_arena *arena, uint32_t capacity, uint32_t cell_size);

// A body's box must be the same when it is removed as when it was added, or last moved.
void flyi_grid_clear(flyi_grid *grid);
void flyi_grid_add(flyi_grid *grid, const struct flyi_body *body);
void flyi_grid_remove(flyi_grid *grid, const struct flyi_body *body);

// Whether a box that moves by `offset` is sure to stay in the same list.
static inline bool flyi_grid_keeps(const flyi_grid *grid, const flyi_aabb *box, fly_vec2 offset) {
    fly_fix changed = (box->left ^ (box->left + offset.x)) | (box->top ^ (box->top + offset.y));
    return !(changed >> grid->fine.shift);
}

// Fills `found` with the other bodies whose boxes overlap `box`, and whose layers meet the
// seeker's. Returns how many.
uint32_t flyi_grid_search(const flyi_grid *grid, const flyi_aabb *box,
                          const struct flyi_body *seeker);

// Puts indices in order.
void flyi_sort_indices(uint16_t *items, uint32_t count);

#endif
