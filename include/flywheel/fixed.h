// Q16.16 numbers and angles. They give the same bits on every processor, which floats do not.
//
// Add, subtract and compare them with the ordinary operators, and multiply or divide by a plain
// integer the same way. The functions here round towards zero unless they say otherwise, so that
// left and right behave alike, and saturate at FLY_FIX_MIN and FLY_FIX_MAX.
#ifndef FLY_FIXED_H
#define FLY_FIXED_H

#include "base.h"

typedef int32_t fly_fix;

// Turns, in Q16.16, clockwise on screen from the positive x axis. Any value is valid.
typedef int32_t fly_angle;

#define FLY_ONE 65536
#define FLY_FIX_MAX INT32_MAX
#define FLY_FIX_MIN (-INT32_MAX) // so that negating is always safe

// The nearest number to a constant: FLY_FIX(1.5). A variable does not compile, because it would
// bring in floating point; use fly_fix_from_int or fly_fix_ratio.
#define FLY_FIX_ROUND_(x) ((fly_fix)((x)*65536.0 + ((x) < 0 ? -0.5 : 0.5)))
#if defined(__cplusplus)
extern "C++" {
template <fly_fix N> struct fly_fix_constant_ { static const fly_fix value = N; };
}
#define FLY_FIX(x) (+fly_fix_constant_<FLY_FIX_ROUND_(x)>::value)
#elif defined(__GNUC__)
#define FLY_FIX(x)                                                                                 \
    (FLY_FIX_ROUND_(x) + 0 * (fly_fix)sizeof(struct {                                              \
                             int FLY_FIX_takes_constants_only : __builtin_constant_p(x) ? 1 : -1;  \
                         }))
#else
#define FLY_FIX(x) FLY_FIX_ROUND_(x)
#endif

// The angle of a constant number of degrees.
#define FLY_DEGREES(x) FLY_FIX((x) / 360.0)

FLY_BEGIN_DECLS

// Narrows a 64-bit intermediate result.
static inline fly_fix fly_fix_saturate(int64_t wide) {
    fly_fix low = (fly_fix)wide;
    return low == wide && low != INT32_MIN ? low : wide < 0 ? FLY_FIX_MIN : FLY_FIX_MAX;
}

// A whole number as a fly_fix.
static inline fly_fix fly_fix_from_int(int32_t whole) {
    return whole > 32767 ? FLY_FIX_MAX : whole < -32767 ? FLY_FIX_MIN : whole * FLY_ONE;
}

// The whole number at or below x.
static inline int32_t fly_fix_floor(fly_fix x) {
    return x >> 16;
}

// The whole number at or above x.
static inline int32_t fly_fix_ceil(fly_fix x) {
    return (x >> 16) + ((x & 0xFFFF) != 0);
}

// The nearest whole number; halves go up. Drawing snaps to pixels this way.
static inline int32_t fly_fix_round(fly_fix x) {
    return ((x >> 15) + 1) >> 1;
}

// x without its sign.
static inline fly_fix fly_abs(fly_fix x) {
    return x >= 0 ? x : x == INT32_MIN ? FLY_FIX_MAX : -x;
}

// The smaller value. This and the next three serve plain integers too.
static inline int32_t fly_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

// The larger value.
static inline int32_t fly_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

// x, kept within low..high.
static inline int32_t fly_clamp(int32_t x, int32_t low, int32_t high) {
    return x < low ? low : x > high ? high : x;
}

// The plain integer -1, 0 or 1.
static inline int32_t fly_sign(int32_t x) {
    return (x > 0) - (x < 0);
}

// a × b.
fly_fix fly_fix_mul(fly_fix a, fly_fix b);

// a ÷ b. Dividing by zero saturates with the sign of a, and 0 ÷ 0 is 0. Slow on small chips.
fly_fix fly_fix_div(fly_fix a, fly_fix b);

// The fraction of two plain integers: fly_fix_ratio(3, 4) is 0.75.
static inline fly_fix fly_fix_ratio(int32_t numerator, int32_t denominator) {
    return fly_fix_div(numerator, denominator);
}

// The square root; 0 for a negative x.
fly_fix fly_fix_sqrt(fly_fix x);

// `from` at t = 0 and `to` at t = FLY_ONE, in a straight line that carries on beyond both.
fly_fix fly_lerp(fly_fix from, fly_fix to, fly_fix t);

// `from`, moved towards `to` by at most `step`. A negative step counts as zero.
fly_fix fly_approach(fly_fix from, fly_fix to, fly_fix step);

// Sine and cosine, within 2/65536 and exact at quarter turns.
fly_fix fly_sin(fly_angle angle);
fly_fix fly_cos(fly_angle angle);

// The direction of (x, y), from -0.5 to 0.5 turns, within 0.01°; 0 for (0, 0).
fly_angle fly_atan2(fly_fix y, fly_fix x);

FLY_END_DECLS

#endif
