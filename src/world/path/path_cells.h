// The cells that a search holds: a hash table, with a heap of the open ones threaded through it.
//
// The table makes memory follow the search's size and not the map's. Slot i also holds entry i of
// the heap, which is the index of another slot.
#ifndef FLY_WORLD_PATH_CELLS_H
#define FLY_WORLD_PATH_CELLS_H

#include <flywheel/path.h>

// The costs of steps. 7/5 is within 1% of √2.
#define FLYI_STRAIGHT 5
#define FLYI_DIAGONAL 7

// A slot's `place` is one more than its index in the heap, or one of these.
#define FLYI_UNUSED 0
#define FLYI_SETTLED UINT16_MAX

// Bits of a fly_path's `flags`.
enum {
    FLYI_PATH_DIAGONAL = 1 << 0,
    FLYI_PATH_HAS_GOAL = 1 << 1,
    FLYI_PATH_WAITING = 1 << 2, // a walker was told FLY_PATH_SEARCHING on this tick
    FLYI_PATH_FULL = 1 << 3,
    FLYI_PATH_LOGGED = 1 << 4,
};

typedef struct flyi_cell {
    int32_t column, row;
} flyi_cell;

// Empties the table.
void flyi_cells_clear(fly_path *path);

// A cell's slot, or the unused one that it would get.
fly_path_slot_ *flyi_cells_find(fly_path *path, flyi_cell cell);

// Notes a way to a cell, unless a way as cheap is known. False if there is no room for the cell.
bool flyi_cells_offer(fly_path *path, flyi_cell cell, uint16_t cost);

// Settles the open cell that is most promising for the aim. There must be one.
const fly_path_slot_ *flyi_cells_settle(fly_path *path);

// Changes the aim, and puts the open cells in order for it.
void flyi_cells_aim(fly_path *path, flyi_cell aim);

// The cost of the way between two cells if nothing were in it.
uint32_t flyi_path_estimate(const fly_path *path, flyi_cell a, flyi_cell b);

#endif
