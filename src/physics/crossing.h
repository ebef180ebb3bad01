// Fast bodies whose paths may cross in a tick. Moving one at a time, each could be gone before the
// other came by, so they go before the rest, and keep time with each other.
//
// The tick is halved until each body is either out of the others' reach, and takes a plain turn, or
// within reach of just one. Such a pair goes straight to where its relative motion says that it
// meets. Three or more take turns in slices so short that the order hardly matters. All of it is
// made of swept turns, so nothing is ever left inside anything.
#ifndef FLY_PHYSICS_CROSSING_H
#define FLY_PHYSICS_CROSSING_H

#include "physics/state.h"

// Whether a body goes further than its own size in a tick, or further than 4 px.
bool flyi_is_fast(const fly_physics *physics, const flyi_body *body);

// Must follow whatever gives a body a size, to keep `least_fast` true.
void flyi_note_size(fly_physics *physics, const flyi_body *body);

// Lists the bodies in `crossing`, marks them as started, and returns how many. It renews `hurried`.
uint32_t flyi_find_crossings(fly_physics *physics);

// Takes those bodies through the whole tick.
void flyi_move_crossing(fly_physics *physics, uint32_t count);

// Makes turns whole ticks long, as they are outside that call.
void flyi_use_whole_ticks(fly_physics *physics);

// ---- Between the files that do it ----

// No less than the length of a body's motion in `span` of a tick, up to a limit.
fly_fix flyi_range_of(const fly_physics *physics, const flyi_body *body, fly_fix span);

// Searches the grid for all that a body could meet in `span`, if they go no faster than it does.
// Any faster one finds this body in its own search.
uint32_t flyi_search_reach(fly_physics *physics, const flyi_body *body, fly_fix span);

// Whether two bodies could touch in `span`.
bool flyi_within_reach(const fly_physics *physics, const flyi_body *a, const flyi_body *b,
                       fly_fix span);

// Whether plain turns of `span` could take two bodies too far from their true course.
bool flyi_is_too_long(const fly_physics *physics, const flyi_body *a, const flyi_body *b,
                      fly_fix span);

// The part of a motion that a shape makes before it strikes another; above 1 if it does not.
fly_fix flyi_time_to_meet(const flyi_shape *shape, fly_vec2 motion, const flyi_shape *other);

// Whether two bodies are platforms with one velocity, and so parts of one vehicle.
bool flyi_move_as_one(const flyi_body *a, const flyi_body *b);

// Gives each of some bodies a turn of `span` from the clock. It may reorder them.
void flyi_take_slice(fly_physics *physics, uint16_t *bodies, uint32_t count, fly_fix span);

// Takes two bodies that no other can reach through `span` from the clock.
void flyi_move_pair(fly_physics *physics, uint16_t pair[2], fly_fix span);

#endif
