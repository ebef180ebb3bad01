// Moves a shape in a straight line until something blocks it. Every move is made of these.
#ifndef FLY_PHYSICS_SWEEP_H
#define FLY_PHYSICS_SWEEP_H

#include "physics/scan.h"

// A body in mid-move. No other body may move, nor the grid be searched, while it is in use.
typedef struct flyi_mover {
    flyi_shape shape; // where it has got to
    fly_physics *physics;
    flyi_body *body;
    const fly_filter *filter; // for a query, which has no body
    uint32_t index;           // of the body, or of the one that the query ignores
    flyi_box searched;        // the grid's latest search covered this
    uint32_t found;           // and found this many
    bool tiles;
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
void flyi_mover_search(flyi_mover *mover, const flyi_box *box);

// Returns whether something stopped the motion, and then fills `strike`.
bool flyi_sweep(flyi_mover *mover, fly_vec2 motion, flyi_strike *strike);

// Likewise, but leaves the mover where it is and records nothing.
bool flyi_probe(flyi_mover *mover, fly_vec2 motion, flyi_strike *strike);

// Puts the body where the mover has got to.
void flyi_mover_finish(const flyi_mover *mover);

// Whether a query sees an obstacle.
bool flyi_filter_accepts(const fly_filter *filter, const flyi_obstacle *obstacle);

// Fills what a public hit says of an obstacle, and zeroes the rest.
void flyi_name_hit(const fly_physics *physics, const flyi_obstacle *obstacle, fly_hit *hit);

#endif
