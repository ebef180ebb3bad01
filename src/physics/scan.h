// Walks the bodies and the cells in a box as one sequence of obstacles.
#ifndef FLY_PHYSICS_SCAN_H
#define FLY_PHYSICS_SCAN_H

#include "physics/state.h"

typedef struct flyi_obstacle {
    flyi_shape shape;
    const flyi_slope *slope; // or null
    flyi_body *body;         // null for a cell
    uint16_t column, row;
    uint8_t tile;
    bool one_way;
} flyi_obstacle;

typedef struct flyi_scan {
    flyi_obstacle obstacle; // the current one
    const fly_physics *physics;
    flyi_box box;
    const uint16_t *found, *found_end;
    int32_t column, row;
    int32_t first_column, last_column, last_row;
} flyi_scan;

// Starts on the first `found` bodies of the grid's latest search, which must have covered `box`,
// and then the cells if `tiles` is set.
void flyi_scan_start(flyi_scan *scan, const fly_physics *physics, const flyi_box *box,
                     uint32_t found, bool tiles);

// Goes to the next obstacle whose bounds overlap the box. False after the last.
bool flyi_scan_next(flyi_scan *scan);

// Describes a cell of a kind other than empty.
void flyi_cell_obstacle(const fly_physics *physics, int32_t column, int32_t row, uint8_t kind,
                        flyi_obstacle *obstacle);

static inline void flyi_body_obstacle(flyi_body *body, flyi_obstacle *obstacle) {
    *obstacle = (flyi_obstacle){
        .shape = body->shape, .body = body, .one_way = (body->flags & FLYI_ONE_WAY) != 0};
}

// Whether bodies pass through a kind of tile, and are told of it.
static inline bool flyi_is_soft(uint8_t tile) {
    return tile >= FLY_TILE_LADDER;
}

// Whether a one-way floor stops a shape that strikes it with this normal.
static inline bool flyi_lands_on(const flyi_shape *shape, const flyi_shape *floor,
                                 fly_vec2 normal) {
    return normal.y < 0 && shape->box.bottom <= floor->box.top + FLYI_SLOP;
}

#endif
