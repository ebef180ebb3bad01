// Telling {60, 0} from fly_xy(60, 0).
#ifndef FLY_BASE_UNITS_H
#define FLY_BASE_UNITS_H

#include <flywheel/geometry.h>

// Under 1/64 of a pixel each way, as a vector that was written in plain integers is. So is zero.
static inline bool flyi_is_tiny(fly_vec2 vector) {
    return (fly_abs(vector.x) | fly_abs(vector.y)) < FLY_ONE / 64;
}

#endif
