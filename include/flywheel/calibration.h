// Touch calibration: the affine map from where touches are measured to where they really are. It
// covers scale, offset, swapped or mirrored axes, and an overlay that was glued on askew.
#ifndef FLY_CALIBRATION_H
#define FLY_CALIBRATION_H

#include "geometry.h"

FLY_BEGIN_DECLS

#define FLY_CALIBRATION_MAX_POINTS 16

// A point (x, y) goes to x × x_axis + y × y_axis + origin. All zeros means no calibration, and
// moves nothing. Plain data: it can sit in state and in saves.
typedef struct fly_calibration {
    fly_vec2 x_axis, y_axis, origin;
} fly_calibration;

// Fits the map that takes each measured[i] nearest to wanted[i], by least squares. Three points
// are the least; five average out a shaky hand. FLY_ERROR_ARGUMENT, with `calibration` untouched,
// if there are too few or too many, or if either set lies nearly on one line.
fly_result fly_calibration_fit(fly_calibration *calibration, const fly_vec2 *measured,
                               const fly_vec2 *wanted, size_t count);

// Where a measured point really is. It saturates.
fly_vec2 fly_calibration_apply(const fly_calibration *calibration, fly_vec2 measured);

FLY_END_DECLS

#endif
