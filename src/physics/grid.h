// The broad phase: a hashed grid, so it has no bounds and no limit to a cell.
//
// A body is listed once, in the cell of its top left corner, and a search looks that much further
// up and left. Bodies larger than a cell go in a second grid of cells eight times the size, and
// those larger still in a plain list. Results come in index order, so that nothing in the
// simulation depends on how the lists happen to be arranged.
#ifndef FLY_PHYSICS_GRID_H
#define FLY_PHYSICS_GRID_H

#include "base/arena.h"
#include "physics/shape.h"

#define FLYI_NONE 0xFFFFU
#define FLYI_GRID_LEVELS 2

struct flyi_body;

typedef struct flyi_grid {
    const struct flyi_body *bodies;
    uint16_t *heads;   // mask + 1 buckets, then the list of the largest bodies
    uint16_t *next;    // of each body
    uint16_t *buckets; // of each body
    uint16_t *found;   // by the latest search
    uint32_t mask, row_stride;
    uint32_t shift;                   // from a coordinate to a cell of the finest level
    fly_vec2 reach[FLYI_GRID_LEVELS]; // the largest size yet listed there; zero for none
} flyi_grid;

// Lays out a grid. It needs `bodies` and flyi_grid_clear before use.
void flyi_grid_take(flyi_grid *grid, flyi_arena *arena, uint32_t capacity, uint32_t cell_size);

void flyi_grid_clear(flyi_grid *grid);
void flyi_grid_add(flyi_grid *grid, uint32_t index);
void flyi_grid_remove(flyi_grid *grid, uint32_t index);

// Follows a listed body that has moved and kept its size.
void flyi_grid_update(flyi_grid *grid, uint32_t index);

// Fills `found` with the bodies, other than `except`, whose boxes overlap `box`. Returns how many.
uint32_t flyi_grid_search(const flyi_grid *grid, const flyi_box *box, uint32_t except);

#endif
