// The warning of plain integers where fixed point is meant.
#ifndef FLY_PHYSICS_UNITS_H
#define FLY_PHYSICS_UNITS_H

#include <flywheel/physics.h>

// Warns, once for a simulation, if `vector` is not zero but under 1/64 of a pixel each way.
void flyi_warn_of_units(fly_physics *physics, const char *what, fly_vec2 vector);

#endif
