#include "physics/crossing.h"

// Bounds the work. At 60 Hz and the speed limit, a slice is then about a pixel long.
#define MAX_SLICES 256

// The one copy of each, for builds that favour size over inlining.
extern inline bool flyi_is_fast(const fly_physics *physics, const flyi_body *body);
extern inline void flyi_note_speed(fly_physics *physics, const flyi_body *body);

// A velocity's travel in a tick, up to a limit that keeps a search within 32 bits.
static fly_vec2 travel_of(const fly_physics *physics, fly_vec2 velocity) {
    return flyi_limited(flyi_travel(physics, velocity), FLYI_MAX_TRAVEL / 4);
}

// No less than the length of that.
static fly_fix range_of(const fly_physics *physics, fly_vec2 velocity) {
    fly_vec2 travel = travel_of(physics, velocity);
    return flyi_size(travel.x) + flyi_size(travel.y);
}

// Where a body may get to in this tick. A rigid one may bounce in any direction.
static flyi_aabb reach_of(const fly_physics *physics, const flyi_body *body) {
    return body->kind == FLY_BODY_RIGID
               ? flyi_grown(&body->shape.box, range_of(physics, body->velocity))
               : flyi_swept(&body->shape.box, travel_of(physics, body->velocity));
}

static fly_fix thickness_of(const flyi_body *body) {
    const flyi_aabb *box = &body->shape.box;
    return fly_min(box->right - box->left, box->bottom - box->top);
}

static bool has_platform(const flyi_body *a, const flyi_body *b) {
    return a->kind == FLY_BODY_PLATFORM || b->kind == FLY_BODY_PLATFORM;
}

// Each move is swept, so a pair is never further from its true course than the slower of the two
// goes in a slice. This keeps that within a quarter of their mean thickness.
static int32_t slices_for(const fly_physics *physics, const flyi_body *a, const flyi_body *b) {
    fly_fix tolerance = (thickness_of(a) + thickness_of(b)) / 8;
    // A volley that keeps its formation needs none.
    if (a->kind != FLY_BODY_RIGID && b->kind != FLY_BODY_RIGID &&
        range_of(physics, flyi_minus(a->velocity, b->velocity)) <= tolerance) {
        return 1;
    }
    fly_fix first = range_of(physics, a->velocity);
    fly_fix second = range_of(physics, b->velocity);
    // A platform goes round a corner, down and then along, so it strays even if it is the faster.
    fly_fix range = has_platform(a, b) ? fly_max(first, second) : fly_min(first, second);
    int32_t slices = 1;
    for (; range > tolerance && slices < MAX_SLICES; range /= 2) {
        slices *= 2;
    }
    return slices;
}

// The search is wide enough for partners that are no faster. Any other finds this body in its own.
static void find_partners(fly_physics *physics, flyi_body *body, flyi_slicing *slicing) {
    flyi_aabb reach = reach_of(physics, body);
    flyi_aabb area = flyi_grown(&body->shape.box, 2 * range_of(physics, body->velocity));
    uint32_t count = flyi_grid_search(&physics->grid, &area, body);
    for (uint32_t i = 0; i < count; i++) {
        flyi_body *other = &physics->bodies[physics->grid.found[i]];
        if (!flyi_layers_meet(body, other) || !flyi_is_fast(physics, other)) {
            continue;
        }
        flyi_aabb other_reach = reach_of(physics, other);
        int32_t slices =
            flyi_boxes_overlap(&reach, &other_reach) ? slices_for(physics, body, other) : 1;
        if (slices > 1) {
            body->flags |= FLYI_SLICED;
            other->flags |= FLYI_SLICED;
            slicing->slices = fly_max(slicing->slices, slices);
            slicing->platforms |= has_platform(body, other);
        }
    }
}

flyi_slicing flyi_find_crossings(fly_physics *physics) {
    flyi_slicing slicing = {0};
    flyi_body *end = physics->bodies + physics->pool->high_water;
    uint32_t fast = 0;
    for (flyi_body *body = physics->bodies; body != end; body++) {
        if (!(body->flags & FLYI_FROZEN) && flyi_is_fast(physics, body)) {
            fast++;
            find_partners(physics, body, &slicing);
        }
    }
    physics->hurried = fast > 1;
    return slicing;
}
