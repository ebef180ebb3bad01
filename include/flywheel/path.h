// Finding the way over a terrain, and seeing across it.
//
// A fly_path is one A* search that grows outwards from a goal, as far as its askers need and no
// faster than its budget. Any number of walkers share it. It holds no pointers, so it lives in a
// game's state:
//
//     typedef struct { FLY_PATH(256) chase; } level;
//
//     FLY_PATH_INIT(self->chase, NULL);
//     fly_path_update(&self->chase.path, terrain, hero, logger);             // once a tick
//     fly_path_step step = fly_path_next(&self->chase.path, terrain, ghost); // for each ghost
#ifndef FLY_PATH_H
#define FLY_PATH_H

#include "geometry.h"
#include "tiles.h"

FLY_BEGIN_DECLS

#define FLY_PATH_MAX_CAPACITY 50000
#define FLY_PATH_MAX_RANGE 13000

// Solid cells and slopes always block, and so does the terrain's edge.
typedef struct fly_path_desc {
    uint16_t budget;  // cells examined a tick; default 64
    uint16_t range;   // the longest way worth finding, in cells; default FLY_PATH_MAX_RANGE
    bool diagonal;    // also step diagonally, at 1.4 times the cost, but never across a corner
    uint8_t avoid[7]; // further kinds of cell that block: {FLY_TILE_HAZARD}
} fly_path_desc;

typedef enum fly_path_status {
    FLY_PATH_NONE,      // there is no way within range
    FLY_PATH_FOUND,     // go to the next cell
    FLY_PATH_ARRIVED,   // already in the goal's cell
    FLY_PATH_SEARCHING, // this tick's budget is spent: ask again on the next
    FLY_PATH_FULL,      // the capacity ran out before the search got here
} fly_path_status;

typedef struct fly_path_step {
    fly_path_status status;
    fly_vec2 to;      // FOUND: the next cell's centre. ARRIVED: the goal. Otherwise: stay here
    fly_fix distance; // FOUND: the length of the whole way, in cells
} fly_path_step;

// Read the first three fields as you like; the rest are private.
typedef struct fly_path {
    uint16_t capacity; // that of the FLY_PATH, or a cell or two more
    uint16_t count;    // cells that the search holds
    uint16_t refused;  // answers of FLY_PATH_FULL; stops at 65,535
    uint16_t slots, open, budget, budget_left, cost_limit;
    uint16_t aim_column, aim_row;
    fly_vec2 goal;
    uint32_t terrain_hash;
    uint8_t avoid[7], flags;
} fly_path;

// Private.
typedef struct fly_path_slot_ {
    uint16_t column, row, cost, place, heap;
} fly_path_slot_;

#define FLY_PATH_SLOTS_(capacity) (((capacity) + (capacity) / 4 + 2) / 2 * 2)

// The type of a search with room for `capacity` cells, at 12.5 bytes each, on a map of any size.
#define FLY_PATH(capacity)                                                                         \
    struct {                                                                                       \
        fly_path path;                                                                             \
        fly_path_slot_ slots[FLY_PATH_SLOTS_(capacity)];                                           \
    }

// Readies a FLY_PATH, with no goal. The second argument points to a fly_path_desc, or is null.
#define FLY_PATH_INIT(storage, ...)                                                                \
    fly_path_init(&(storage).path, FLY_COUNT((storage).slots), __VA_ARGS__)

// What FLY_PATH_INIT calls; `slots` of them follow `path` in memory. A capacity or range above its
// limit is an error, and leaves a search that finds nothing. Call it again for another map.
fly_result fly_path_init(fly_path *path, size_t slots, const fly_path_desc *desc);

// Starts a tick: renews the budget and sets the goal, in pixels. The search starts over when the
// terrain's edits change, or the goal moves to another cell; but a goal waits while a walker is
// still being told FLY_PATH_SEARCHING, so that a fast one cannot starve the search. The first
// FLY_PATH_FULL is logged here. `logger` may be null.
void fly_path_update(fly_path *path, const fly_terrain *terrain, fly_vec2 goal,
                     const fly_logger *logger);

// The first step of a shortest way from a point to the goal. It costs no budget from a cell that
// the search has settled, as is every cell along a way that it has found. The goal's own cell may
// be a blocking one.
fly_path_step fly_path_next(fly_path *path, const fly_terrain *terrain, fly_vec2 from);

// Whether the line between two points misses every solid cell. It is the same both ways, and
// cannot slip between two cells that meet at a corner.
bool fly_line_of_sight(const fly_terrain *terrain, fly_vec2 from, fly_vec2 to);

FLY_END_DECLS

#endif
