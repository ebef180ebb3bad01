// Vectors and rectangles. x runs right and y runs down, in pixels; worlds span ±16,383.
#ifndef FLY_GEOMETRY_H
#define FLY_GEOMETRY_H

#include "fixed.h"

FLY_BEGIN_DECLS

#define FLY_WORLD_LIMIT (16383 * FLY_ONE)

typedef struct fly_vec2 {
    fly_fix x, y;
} fly_vec2;

// A rectangle in fractional pixels, from its top left corner.
typedef struct fly_rect {
    fly_fix x, y, width, height;
} fly_rect;

// A rectangle of whole pixels, from its top left corner.
typedef struct fly_area {
    int32_t x, y, width, height;
} fly_area;

// Initialisers from constants, for tables and descriptions: .size = FLY_VEC2(12, 14.5).
#define FLY_VEC2(x, y)                                                                             \
    { FLY_FIX(x), FLY_FIX(y) }
#define FLY_RECT(x, y, width, height)                                                              \
    { FLY_FIX(x), FLY_FIX(y), FLY_FIX(width), FLY_FIX(height) }

// The vector of two fly_fix values.
static inline fly_vec2 fly_vec2_of(fly_fix x, fly_fix y) {
    fly_vec2 v = {x, y};
    return v;
}

// The vector of two whole numbers of pixels.
static inline fly_vec2 fly_xy(int32_t x, int32_t y) {
    return fly_vec2_of(fly_fix_from_int(x), fly_fix_from_int(y));
}

// The rectangle of four whole numbers of pixels.
static inline fly_rect fly_xywh(int32_t x, int32_t y, int32_t width, int32_t height) {
    fly_rect rect = {fly_fix_from_int(x), fly_fix_from_int(y), fly_fix_from_int(width),
                     fly_fix_from_int(height)};
    return rect;
}

// a + b, a - b, and v × factor. They saturate.
fly_vec2 fly_vec2_add(fly_vec2 a, fly_vec2 b);
fly_vec2 fly_vec2_sub(fly_vec2 a, fly_vec2 b);
fly_vec2 fly_vec2_scale(fly_vec2 v, fly_fix factor);

// The dot product. It saturates at 32,767, so give it a unit vector for one side.
fly_fix fly_vec2_dot(fly_vec2 a, fly_vec2 b);

// The length, and the distance between two points. Both work in 64 bits.
fly_fix fly_vec2_length(fly_vec2 v);
fly_fix fly_vec2_distance(fly_vec2 a, fly_vec2 b);

// The unit vector along v; zero stays zero.
fly_vec2 fly_vec2_normalize(fly_vec2 v);

// fly_lerp on both axes.
fly_vec2 fly_vec2_lerp(fly_vec2 from, fly_vec2 to, fly_fix t);

// v, turned clockwise on screen.
fly_vec2 fly_vec2_rotate(fly_vec2 v, fly_angle angle);

// The unit vector in a direction.
fly_vec2 fly_vec2_from_angle(fly_angle angle);

// Whether a point is inside. The top and left edges are; the bottom and right ones are not.
bool fly_rect_contains(fly_rect rect, fly_vec2 point);

// The nearest point to `point` that is inside the rectangle or on its edge. A negative width or
// height counts as zero.
fly_vec2 fly_rect_clamp(fly_rect rect, fly_vec2 point);

// Whether two rectangles share any area. Touching edges do not.
bool fly_rect_overlaps(fly_rect a, fly_rect b);

FLY_END_DECLS

#endif
