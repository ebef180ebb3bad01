// Walks the bodies and the cells in a box as one sequence of obstacles.
#ifndef FLY_PHYSICS_SCAN_H
#define FLY_PHYSICS_SCAN_H

#include "physics/optional.h"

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
    flyi_aabb box;
    const uint16_t *found, *found_end;

    const flyi_part *part; // the next of the current cell, or null
    int32_t column, row;
    int32_t first_column, last_column, last_row;
    bool edited; // its rows have edits, so each cell must be looked up
    bool joins;  // gives a run of solid cells as one obstacle, named by its first cell
} flyi_scan;

inline void flyi_body_obstacle(flyi_body *body, flyi_obstacle *obstacle) {
    *obstacle = (flyi_obstacle){
        .shape = body->shape, .body = body, .one_way = (body->flags & FLYI_ONE_WAY) != 0};
}

// Starts on the first `found` bodies of the grid's latest search, which must have covered `box`,
// and then the cells if `tiles` is set, which needs a terrain.
void flyi_scan_start(flyi_scan *scan, const fly_physics *physics, const flyi_aabb *box,
                     uint32_t found, bool tiles);

// Goes to the next obstacle whose bounds overlap the box. False after the last.
inline bool flyi_scan_next(flyi_scan *scan) {
    while (scan->found != scan->found_end) {
        flyi_body *body = &scan->physics->bodies[*scan->found++];
        if (flyi_boxes_overlap(&scan->box, &body->shape.box)) {
            flyi_body_obstacle(body, &scan->obstacle);
            return true;
        }
    }
    return scan->row <= scan->last_row && flyi_tiles.next(scan);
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
