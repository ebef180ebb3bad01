// Moves a shape in a straight line until something blocks it. Every move is made of these.
#ifndef FLY_PHYSICS_SWEEP_H
#define FLY_PHYSICS_SWEEP_H

#include "physics/scan.h"

// A body in mid-move. If another body moves or the grid is searched meanwhile, `searched` must be
// reset.
typedef struct flyi_mover {
    flyi_shape shape; // where it has got to
    fly_physics *physics;
    flyi_body *body;           // for a query, a stand-in that has only layers
    const fly_filter *filter;  // null except for a query
    flyi_aabb searched;        // the grid's latest search covered this
    uint32_t found;            // and found this many
    fly_body floor;            // that the body started on
    const flyi_body *platform; // that is shoving it, or null
    bool tiles;
    bool drops; // one-way floors do not block it
    bool quiet; // records no contacts
} flyi_mover;

typedef struct flyi_strike {
    flyi_obstacle obstacle;
    fly_vec2 normal;
    fly_vec2 rest;    // of the motion
    fly_fix fraction; // of the motion that was made
} flyi_strike;

// Starts from where a body is.
void flyi_mover_start(flyi_mover *mover, fly_physics *physics, flyi_body *body);

// Makes sure that the bodies in a box, and those touching it, are in the grid's `found`.
inline void flyi_mover_search(flyi_mover *mover, const flyi_aabb *box) {
    const flyi_aabb *searched = &mover->searched;
    if (!flyi_holds(searched, box)) {
        mover->searched = flyi_grown(box, FLYI_TOUCH);
        mover->found = flyi_grid_search(&mover->physics->grid, searched, mover->body);
    }
}

// Returns whether something stopped the motion, and then fills `strike`.
bool flyi_sweep(flyi_mover *mover, fly_vec2 motion, flyi_strike *strike);

// Likewise, but leaves the mover where it is and records nothing.
bool flyi_probe(flyi_mover *mover, fly_vec2 motion, flyi_strike *strike);

// Moves a body, whatever is there, but no further than the edge of the world.
void flyi_shift(fly_physics *physics, flyi_body *body, fly_vec2 offset);

// Puts the body where the mover has got to, and returns how far that is.
inline fly_vec2 flyi_mover_finish(const flyi_mover *mover) {
    const flyi_aabb *from = &mover->body->shape.box;
    fly_vec2 offset = {mover->shape.box.left - from->left, mover->shape.box.top - from->top};
    if (!flyi_is_zero(offset)) {
        flyi_shift(mover->physics, mover->body, offset);
    }
    return offset;
}

// Whether a query sees an obstacle that is in its layers.
bool flyi_filter_accepts(const flyi_mover *mover, const flyi_obstacle *obstacle);

// Fills what a public hit says of an obstacle, and zeroes the rest.
void flyi_name_hit(const fly_physics *physics, const flyi_obstacle *obstacle, fly_hit *hit);

// The whole public hit for a strike, with the mover where it stopped.
void flyi_strike_to_hit(const flyi_mover *mover, const flyi_strike *strike, fly_hit *hit);

#endif
