#include "base/hot.h"

#include "physics/shape.h"

#include "base/root.h"
#include "physics/optional.h"

// The one copy of each, for builds that favour size over inlining.
extern inline fly_vec2 flyi_center(const flyi_aabb *box);
extern inline void flyi_translate(flyi_aabb *box, fly_vec2 offset);
extern inline flyi_aabb flyi_swept(const flyi_aabb *box, fly_vec2 motion);
extern inline flyi_aabb flyi_grown(const flyi_aabb *box, fly_fix margin);
extern inline bool flyi_boxes_overlap(const flyi_aabb *a, const flyi_aabb *b);
extern inline bool flyi_inside(const flyi_shape *shape, const flyi_shape *obstacle,
                               const flyi_slope *slope);
extern inline bool flyi_holds(const flyi_aabb *outer, const flyi_aabb *inner);
extern inline fly_fix flyi_size(fly_fix x);
extern inline bool flyi_is_zero(fly_vec2 v);

// A graze converges slowly. Stopping early is safe: every estimate falls short of the obstacle.
#define MAX_ADVANCES 10

fly_fix flyi_along(fly_vec2 v, fly_vec2 unit) {
    if (!unit.x) {
        return unit.y < 0 ? -v.y : v.y;
    }
    if (!unit.y) {
        return unit.x < 0 ? -v.x : v.x;
    }
    return fly_fix_saturate(((int64_t)v.x * unit.x + (int64_t)v.y * unit.y + FLY_ONE / 2) >> 16);
}

fly_vec2 flyi_scaled(fly_vec2 v, fly_fix factor) {
    return fly_vec2_of(flyi_times(v.x, factor), flyi_times(v.y, factor));
}

flyi_gap flyi_polar(fly_fix x, fly_fix y) {
    uint32_t length = flyi_sqrt64((uint64_t)((int64_t)x * x + (int64_t)y * y));
    // Cut to 16 bits, the parts can be divided in 32.
    int shift = 0;
    while (length >> shift >= FLY_ONE) {
        shift++;
    }
    uint32_t divisor = length >> shift;
    fly_vec2 unit = {(fly_fix)(((uint32_t)x >> shift << 16) / divisor),
                     (fly_fix)(((uint32_t)y >> shift << 16) / divisor)};
    // A vector along one axis must be exactly that.
    unit.x = unit.y ? unit.x : FLY_ONE;
    unit.y = unit.x ? unit.y : FLY_ONE;
    return (flyi_gap){unit, (fly_fix)length};
}

// Shrinking the shape to a point grows the obstacle to a box with round corners, whichever of the
// two are circles.
flyi_gap flyi_measure(const flyi_shape *shape, const flyi_shape *obstacle,
                      const flyi_slope *slope) {
    const flyi_aabb *a = &shape->box;
    const flyi_aabb *b = &obstacle->box;
    fly_fix left = b->left - a->right;
    fly_fix above = b->top - a->bottom;
    fly_fix x = fly_max(left, a->left - b->right);
    fly_fix y = fly_max(above, a->top - b->bottom);
    fly_fix radius = shape->radius + obstacle->radius;
    flyi_gap gap = x > y ? (flyi_gap){{FLY_ONE, 0}, x} : (flyi_gap){{0, FLY_ONE}, y};
    if (radius && x > -radius && y > -radius) {
        gap = flyi_polar(x + radius, y + radius);
        gap.distance -= radius;
    }
    gap.normal.x = x == left ? -gap.normal.x : gap.normal.x;
    gap.normal.y = y == above ? -gap.normal.y : gap.normal.y;
    if (slope) {
        flyi_tiles.measure_slope(shape, b, slope, &gap);
    }
    return gap;
}

fly_vec2 flyi_way_past(const flyi_aabb *box, const flyi_aabb *obstacle, int side) {
    if (side == 1 || side == 2) {
        return fly_vec2_of(side == 1 ? obstacle->left - box->right : obstacle->right - box->left,
                           0);
    }
    return fly_vec2_of(0, side ? obstacle->bottom - box->top : obstacle->top - box->bottom);
}

// value × part ÷ whole, towards zero, for 0 <= part <= whole.
static int32_t share_of(int32_t value, fly_fix part, fly_fix whole) {
    if (!part || !whole) {
        return 0;
    }
    int32_t share = (int32_t)((uint64_t)flyi_size(value) * (uint32_t)part / (uint32_t)whole);
    return value < 0 ? -share : share;
}

// The gap is a convex function of time, so its tangent always reaches zero first: Newton's method
// closes in from outside, and cannot pass through.
static bool cast_curved(const flyi_shape *shape, fly_vec2 motion, const flyi_shape *obstacle,
                        const flyi_slope *slope, flyi_impact *impact) {
    *impact = (flyi_impact){0};
    for (int advances = 0;; advances++) {
        flyi_shape moved = *shape;
        flyi_translate(&moved.box, impact->offset);
        flyi_gap gap = flyi_measure(&moved, obstacle, slope);
        fly_fix closing = -flyi_along(motion, gap.normal);
        if (closing <= 0) {
            return false;
        }
        bool flat = !gap.normal.x || !gap.normal.y;
        fly_fix room = flat ? gap.distance : gap.distance - FLYI_SKIN;
        if (room <= (flat ? 2 : FLYI_SKIN) || advances == MAX_ADVANCES) {
            impact->normal = gap.normal;
            impact->rank = impact->time;
            if (flat && shape->radius) { // rounding must not leave a circle hovering
                impact->offset =
                    flyi_minus(impact->offset, flyi_scaled(gap.normal, fly_clamp(room, 0, 2)));
            } else if (!flat && !slope) {
                // The skin must not put a corner ahead of the flat face that abuts it.
                fly_fix delay = fly_clamp(gap.distance + FLYI_SKIN, 0, closing);
                impact->rank += share_of(FLYI_WHOLE, delay, closing);
            }
            impact->rank = impact->rank * 4 + !flat;
            return true;
        }
        impact->time += share_of(FLYI_WHOLE, fly_min(room, closing), closing);
        if (impact->time >= FLYI_WHOLE) {
            return false;
        }
        impact->offset.x =
            (fly_fix)flyi_shift_down((int64_t)motion.x * impact->time, FLYI_TIME_BITS);
        impact->offset.y =
            (fly_fix)flyi_shift_down((int64_t)motion.y * impact->time, FLYI_TIME_BITS);
    }
}

bool flyi_cast(const flyi_shape *shape, fly_vec2 motion, const flyi_shape *obstacle,
               const flyi_slope *slope, flyi_impact *impact) {
    const flyi_aabb *a = &shape->box;
    const flyi_aabb *b = &obstacle->box;
    fly_fix x = motion.x > 0 ? b->left - a->right : a->left - b->right;
    fly_fix y = motion.y > 0 ? b->top - a->bottom : a->top - b->bottom;
    if (shape->radius || obstacle->radius || slope || (x & y) < 0) {
        return cast_curved(shape, motion, obstacle, slope, impact);
    }
    // The boxes meet on the axis whose gap closes last.
    bool sideways =
        y < 0 || (x >= 0 && (int64_t)x * flyi_size(motion.y) > (int64_t)y * flyi_size(motion.x));
    fly_fix gap = sideways ? x : y;
    fly_fix towards = sideways ? motion.x : motion.y;
    fly_fix across = sideways ? motion.y : motion.x;
    fly_fix slid = share_of(across, gap, flyi_size(towards));
    // How far the boxes then reach past each other along the face, one way and the other.
    fly_fix before = (sideways ? a->bottom - b->top : a->right - b->left) + slid;
    fly_fix after = (sideways ? b->bottom - a->top : b->right - a->left) - slid;
    fly_fix width = sideways ? a->bottom - a->top : a->right - a->left;
    fly_fix facing = towards > 0 ? -FLY_ONE : FLY_ONE;
    impact->time = share_of(FLYI_WHOLE, gap, flyi_size(towards));
    gap = towards > 0 ? gap : -gap;
    impact->offset = sideways ? fly_vec2_of(gap, slid) : fly_vec2_of(slid, gap);
    impact->normal = sideways ? fly_vec2_of(facing, 0) : fly_vec2_of(0, facing);
    // A face under the centre comes first, then any other face, and a bare corner last.
    fly_fix shared = fly_min(before, after);
    impact->rank = impact->time * 4 + (shared < width / 2) + (shared <= 0);
    return (across > 0 ? after : before) > 0;
}
