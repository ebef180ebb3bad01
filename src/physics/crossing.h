// Finds the fast bodies whose paths may cross in a tick. Moving one at a time, each could be gone
// before the other came by, so the step moves them together, a slice of the tick at a time.
#ifndef FLY_PHYSICS_CROSSING_H
#define FLY_PHYSICS_CROSSING_H

#include "physics/state.h"

typedef struct flyi_slicing {
    int32_t slices; // zero if no body is marked
    bool platforms; // one is marked, so all must be sliced: several may be one vehicle
} flyi_slicing;

// Marks those bodies FLYI_SLICED, and renews `hurried`.
flyi_slicing flyi_find_crossings(fly_physics *physics);

#endif
