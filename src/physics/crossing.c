// Finds the bodies that must keep time with each other in this tick.
#include "physics/crossing.h"

#include "physics/step.h"

// Plain turns can miss a graze by what the slower body travels. This is the most that is let pass.
#define FAST_TRAVEL (4 * FLY_ONE)

// Bounds the work. At 60 Hz and the speed limit, it is about a pixel long.
#define LEAST_SLICE (FLY_ONE / 256)

// Keeps a search within 32 bits.
#define MAX_RANGE (FLYI_MAX_TRAVEL / 2)

static fly_fix thickness_of(const flyi_body *body) {
    const flyi_aabb *box = &body->shape.box;
    return fly_min(box->right - box->left, box->bottom - box->top);
}

// Whether a body goes further than its own size in a tick, or than `most`.
static bool outruns(const fly_physics *physics, const flyi_body *body, fly_fix most) {
    const flyi_aabb *box = &body->shape.box;
    fly_vec2 travel = flyi_travel(physics, body->velocity);
    return flyi_size(travel.x) > fly_min(box->right - box->left, most) ||
           flyi_size(travel.y) > fly_min(box->bottom - box->top, most);
}

bool flyi_is_fast(const fly_physics *physics, const flyi_body *body) {
    return outruns(physics, body, FAST_TRAVEL);
}

void flyi_note_size(fly_physics *physics, const flyi_body *body) {
    if (body->kind != FLY_BODY_STATIC) {
        fly_fix speed = fly_min(thickness_of(body), FAST_TRAVEL) * physics->tick_rate;
        physics->least_fast = fly_min(physics->least_fast, speed);
    }
}

static fly_fix length_at_least(fly_vec2 v) {
    fly_fix x = flyi_size(v.x);
    fly_fix y = flyi_size(v.y);
    return fly_min(fly_max(x, y) + fly_min(x, y) / 2, MAX_RANGE);
}

fly_fix flyi_range_of(const fly_physics *physics, const flyi_body *body, fly_fix span) {
    return flyi_times(length_at_least(flyi_travel(physics, body->velocity)), span);
}

uint32_t flyi_search_reach(fly_physics *physics, const flyi_body *body, fly_fix span) {
    flyi_aabb area = flyi_grown(&body->shape.box, 2 * flyi_range_of(physics, body, span));
    return flyi_grid_search(&physics->grid, &area, body);
}

// Where a body may get to. One that can be blocked may be turned in any direction.
static flyi_aabb reach_of(const fly_physics *physics, const flyi_body *body, fly_fix span) {
    return body->kind == FLY_BODY_RIGID
               ? flyi_grown(&body->shape.box, flyi_range_of(physics, body, span))
               : flyi_swept(&body->shape.box, flyi_motion_over(physics, body, span));
}

bool flyi_within_reach(const fly_physics *physics, const flyi_body *a, const flyi_body *b,
                       fly_fix span) {
    flyi_aabb first = reach_of(physics, a, span);
    flyi_aabb second = reach_of(physics, b, span);
    return flyi_boxes_overlap(&first, &second);
}

// A quarter of their mean thickness.
static fly_fix tolerance_of(const flyi_body *a, const flyi_body *b) {
    return (thickness_of(a) + thickness_of(b)) / 8;
}

// Each move is swept, so a pair is never further from its true course than the slower one goes.
bool flyi_is_too_long(const fly_physics *physics, const flyi_body *a, const flyi_body *b,
                      fly_fix span) {
    fly_fix first = flyi_range_of(physics, a, span);
    fly_fix second = flyi_range_of(physics, b, span);
    // A platform goes round a corner, down and then along, so it strays even if it is the faster.
    bool platform = a->kind == FLY_BODY_PLATFORM || b->kind == FLY_BODY_PLATFORM;
    fly_fix range = platform ? fly_max(first, second) : fly_min(first, second);
    return span > LEAST_SLICE && range > tolerance_of(a, b);
}

fly_fix flyi_time_to_meet(const flyi_shape *shape, fly_vec2 motion, const flyi_shape *other) {
    flyi_aabb swept = flyi_swept(&shape->box, motion);
    flyi_impact impact;
    return flyi_boxes_overlap(&swept, &other->box) && flyi_cast(shape, motion, other, NULL, &impact)
               ? impact.time >> (FLYI_TIME_BITS - 16)
               : 2 * FLY_ONE;
}

bool flyi_move_as_one(const flyi_body *a, const flyi_body *b) {
    return a != b && a->kind == FLY_BODY_PLATFORM && b->kind == FLY_BODY_PLATFORM &&
           flyi_is_zero(flyi_minus(a->velocity, b->velocity));
}

// Whether two bodies would meet if each took a plain turn, in the step's order.
static bool meet_in_turns(const fly_physics *physics, const flyi_body *a, const flyi_body *b) {
    const flyi_body *pair[2] = {a < b ? a : b, a < b ? b : a};
    fly_vec2 motions[2] = {flyi_motion_over(physics, pair[0], FLY_ONE),
                           flyi_motion_over(physics, pair[1], FLY_ONE)};
    flyi_aabb swept = flyi_swept(&pair[0]->shape.box, motions[0]);
    bool first = pair[0]->kind != FLY_BODY_PLATFORM &&
                 (pair[1]->kind == FLY_BODY_PLATFORM ||
                  flyi_is_ahead(&pair[0]->shape.box, motions[0], &swept, &pair[1]->shape.box));
    flyi_shape moved = pair[first]->shape;
    const flyi_shape *waiting = &pair[!first]->shape;
    if (flyi_time_to_meet(&moved, motions[first], waiting) <= FLY_ONE) {
        return true;
    }
    flyi_translate(&moved.box, motions[first]);
    return flyi_time_to_meet(waiting, motions[!first], &moved) <= FLY_ONE;
}

// Of two fast bodies within reach of each other.
static bool must_keep_time(const fly_physics *physics, const flyi_body *a, const flyi_body *b) {
    fly_vec2 closing =
        flyi_minus(flyi_motion_over(physics, a, FLY_ONE), flyi_motion_over(physics, b, FLY_ONE));
    bool in_formation = a->kind != FLY_BODY_RIGID && b->kind != FLY_BODY_RIGID &&
                        length_at_least(closing) <= tolerance_of(a, b);
    if (!in_formation && outruns(physics, a, FLYI_MAX_SIZE) && outruns(physics, b, FLYI_MAX_SIZE)) {
        return true;
    }
    // The rest are near enough with plain turns, unless those would miss a meeting or make one up.
    return !flyi_inside(&a->shape, &b->shape, NULL) &&
           (flyi_time_to_meet(&a->shape, closing, &b->shape) <= FLY_ONE) !=
               meet_in_turns(physics, a, b);
}

static uint32_t enlist(fly_physics *physics, flyi_body *body, uint32_t count) {
    if (!(body->flags & (FLYI_CROSSING | FLYI_FROZEN))) {
        body->flags |= FLYI_CROSSING | FLYI_STARTED;
        physics->crossing[count++] = (uint16_t)flyi_index_of(physics, body);
    }
    return count;
}

static uint32_t enlist_partners(fly_physics *physics, flyi_body *body, uint32_t count) {
    uint32_t found = flyi_search_reach(physics, body, FLY_ONE);
    for (uint32_t i = 0; i < found; i++) {
        flyi_body *other = &physics->bodies[physics->grid.found[i]];
        if (!(body->flags & other->flags & FLYI_CROSSING) && flyi_is_fast(physics, other) &&
            flyi_within_reach(physics, body, other, FLY_ONE) &&
            must_keep_time(physics, body, other)) {
            count = enlist(physics, other, enlist(physics, body, count));
        }
    }
    return count;
}

uint32_t flyi_find_crossings(fly_physics *physics) {
    flyi_body *end = physics->bodies + physics->pool->high_water;
    uint32_t fast = 0;
    uint32_t count = 0;
    for (flyi_body *body = physics->bodies; body != end; body++) {
        if (body->kind > FLY_BODY_STATIC && !(body->flags & FLYI_FROZEN) &&
            flyi_is_fast(physics, body)) {
            fast++;
            count = enlist_partners(physics, body, count);
        }
    }
    physics->hurried = fast > 1;
    for (uint32_t i = count; i--;) {
        const flyi_body *part = &physics->bodies[physics->crossing[i]];
        for (flyi_body *body = physics->bodies; part->kind == FLY_BODY_PLATFORM && body != end;
             body++) {
            count = flyi_move_as_one(part, body) ? enlist(physics, body, count) : count;
        }
    }
    return count;
}
