// The narrow phase: how far apart two shapes are, and when a moving one reaches the other.
#ifndef FLY_PHYSICS_SHAPE_H
#define FLY_PHYSICS_SHAPE_H

#include <flywheel/geometry.h>

#include "base/parts.h"

// Boxes meet exactly. Curves and slopes cannot, so a shape stops FLYI_SKIN short of one, and
// counts as inside only beyond FLYI_SLOP.
#define FLYI_SKIN 16
#define FLYI_SLOP (FLY_ONE / 256)

// Shapes this close are still touching.
#define FLYI_TOUCH (FLY_ONE / 16)

// The whole of a motion. Finer than a fly_fix, so that it tells apart any two places along 32 px.
#define FLYI_TIME_BITS 24
#define FLYI_WHOLE (1 << FLYI_TIME_BITS)

typedef struct flyi_aabb {
    fly_fix left, top, right, bottom;
} flyi_aabb;

typedef struct flyi_shape {
    flyi_aabb box;
    fly_fix radius; // zero for a box
} flyi_shape;

typedef struct flyi_gap {
    fly_vec2 normal;  // from the obstacle towards the shape
    fly_fix distance; // negative inside
} flyi_gap;

typedef struct flyi_impact {
    fly_vec2 offset; // the part of the motion that can be made
    fly_vec2 normal;
    int32_t time; // out of FLYI_WHOLE
    int32_t rank; // of several impacts the lowest is the real one; it settles ties at seams
} flyi_impact;

// a × b, to the nearest, where the result is known to fit.
static inline fly_fix flyi_times(fly_fix a, fly_fix b) {
    return (fly_fix)(((int64_t)a * b + FLY_ONE / 2) >> 16);
}

// |x|, where x is known not to be INT32_MIN.
inline fly_fix flyi_size(fly_fix x) {
    return x < 0 ? -x : x;
}

inline bool flyi_is_zero(fly_vec2 v) {
    return !(v.x | v.y);
}

static inline fly_vec2 flyi_minus(fly_vec2 a, fly_vec2 b) {
    return fly_vec2_of(a.x - b.x, a.y - b.y);
}

static inline fly_vec2 flyi_reverse(fly_vec2 v) {
    return fly_vec2_of(-v.x, -v.y);
}

// The length of v along a unit vector. It saturates.
fly_fix flyi_along(fly_vec2 v, fly_vec2 unit);

// v × factor, where the result is known to fit.
fly_vec2 flyi_scaled(fly_vec2 v, fly_fix factor);

// The direction and the length of a vector that is not zero, and has no negative part.
flyi_gap flyi_polar(fly_fix x, fly_fix y);

inline fly_vec2 flyi_center(const flyi_aabb *box) {
    return (fly_vec2){box->left + (box->right - box->left) / 2,
                      box->top + (box->bottom - box->top) / 2};
}

inline void flyi_translate(flyi_aabb *box, fly_vec2 offset) {
    box->left += offset.x;
    box->right += offset.x;
    box->top += offset.y;
    box->bottom += offset.y;
}

// All that a box covers in the course of a motion.
inline flyi_aabb flyi_swept(const flyi_aabb *box, fly_vec2 motion) {
    flyi_aabb swept = *box;
    if (motion.x < 0) {
        swept.left += motion.x;
    } else {
        swept.right += motion.x;
    }
    if (motion.y < 0) {
        swept.top += motion.y;
    } else {
        swept.bottom += motion.y;
    }
    return swept;
}

inline flyi_aabb flyi_grown(const flyi_aabb *box, fly_fix margin) {
    return (flyi_aabb){box->left - margin, box->top - margin, box->right + margin,
                       box->bottom + margin};
}

// Edges that only touch do not count.
inline bool flyi_boxes_overlap(const flyi_aabb *a, const flyi_aabb *b) {
    return a->left < b->right && b->left < a->right && a->top < b->bottom && b->top < a->bottom;
}

inline bool flyi_holds(const flyi_aabb *outer, const flyi_aabb *inner) {
    return inner->left >= outer->left && inner->right <= outer->right && inner->top >= outer->top &&
           inner->bottom <= outer->bottom;
}

// The gap between a shape and an obstacle near it. `slope` is the obstacle's, or null.
flyi_gap flyi_measure(const flyi_shape *shape, const flyi_shape *obstacle, const flyi_slope *slope);

// Whether a shape is inside an obstacle by more than rounding accounts for.
inline bool flyi_inside(const flyi_shape *shape, const flyi_shape *obstacle,
                        const flyi_slope *slope) {
    return flyi_boxes_overlap(&shape->box, &obstacle->box) &&
           (!(shape->radius || obstacle->radius || slope) ||
            flyi_measure(shape, obstacle, slope).distance < -FLYI_SLOP);
}

// The motion that takes a box clear of another: upwards for side 0, then left, right and down.
fly_vec2 flyi_way_past(const flyi_aabb *box, const flyi_aabb *obstacle, int side);

// Whether a moving shape strikes an obstacle that its swept box overlaps. A shape that is already
// inside strikes it at once if it is heading deeper.
bool flyi_cast(const flyi_shape *shape, fly_vec2 motion, const flyi_shape *obstacle,
               const flyi_slope *slope, flyi_impact *impact);

#endif
