// One tick. Platforms move first; then every other body that is awake takes a turn, in which it is
// swept against all the rest as they then stand. A body lets any that is in its way go first.
// Fast bodies that may cross paths go before the others, in shorter turns: see crossing.h.
#include "base/hot.h"

#include "physics/contacts.h"
#include "physics/crossing.h"
#include "physics/embed.h"
#include "physics/step.h"
#include "physics/sweep.h"

FLYI_APART void flyi_accelerate(fly_physics *physics, flyi_body *body) {
    if (body->gravity_scale) {
        flyi_kick(body, physics->gravity_step, body->gravity_scale * 256);
    }
    if (body->drag | body->max_speed) {
        flyi_hold_back(physics, body);
    }
    flyi_note_speed(physics, body);
}

// Sleep waits for the start of a turn, so that the review has seen the body's last move.
FLYI_APART static bool falls_asleep(const fly_physics *physics, flyi_body *body) {
    bool settles = body->kind == FLY_BODY_RIGID || body->gravity_scale;
    if (body->still_ticks <= (settles ? fly_min(physics->tick_rate / 2, UINT8_MAX - 1) : 0)) {
        return false;
    }
    body->flags &= (uint16_t)~FLYI_AWAKE;
    body->velocity = fly_vec2_of(0, 0);
    return true;
}

static FLYI_WITHIN bool begin_turn(fly_physics *physics, flyi_body *body) {
    if (body->still_ticks && !(body->flags & FLYI_NEVER_SLEEPS) && falls_asleep(physics, body)) {
        return false;
    }
    if ((!flyi_is_zero(physics->gravity_step) || body->drag || body->max_speed) &&
        !(body->flags & FLYI_SLICED)) {
        flyi_accelerate(physics, body);
    }
    return true;
}

bool flyi_begin_turn(fly_physics *physics, flyi_body *body) {
    return begin_turn(physics, body);
}

// A body in flight usually has nothing near it. If so, this moves it and returns true.
static bool move_freely(fly_physics *physics, flyi_body *body) {
    flyi_aabb *box = &body->shape.box;
    fly_vec2 motion = flyi_motion_of(physics, body);
    flyi_aabb swept = flyi_swept(box, motion);
    flyi_aabb reach = flyi_grown(&swept, FLYI_TOUCH);
    if (flyi_is_zero(motion) ||
        (flyi_meets_tiles(physics, body) && !flyi_tiles.is_empty(physics, &reach)) ||
        flyi_grid_search(&physics->grid, &reach, body)) {
        return false;
    }
    if (flyi_grid_keeps(&physics->grid, box, motion) && flyi_is_far_from_edge(box, motion)) {
        flyi_translate(box, motion);
    } else {
        flyi_shift(physics, body, motion);
    }
    body->still_ticks = 0;
    return true;
}

void flyi_move_bodies(fly_physics *physics, uint32_t first, uint32_t end) {
    flyi_body *body = &physics->bodies[first];
    for (uint32_t index = first; index < end; index++, body++) {
        uint32_t flags = body->flags & (FLYI_AWAKE | FLYI_FROZEN | FLYI_STARTED);
        if (!flags) {
            continue;
        }
        if (flags == FLYI_AWAKE && body->kind != FLY_BODY_PLATFORM && begin_turn(physics, body)) {
            bool in_flight =
                !(body->status | (body->flags & (FLYI_UNCHECKED | FLYI_STUCK | FLYI_SQUEEZED)));
            if (in_flight && move_freely(physics, body)) {
                continue;
            }
            flyi_run_turns(physics, index);
        }
        body->flags &= (uint16_t)~FLYI_STARTED;
    }
}

void flyi_physics_simulate(fly_physics *physics) {
    uint32_t count = physics->pool->high_water;
    uint32_t crossing = physics->hurried ? flyi_find_crossings(physics) : 0;
    if (physics->platforms) {
        flyi_move_platforms(physics, 0, count);
    }
    if (crossing) {
        flyi_move_crossing(physics, crossing);
    }
    flyi_move_bodies(physics, 0, count);
    flyi_review_contacts(physics);
}

fly_result fly_physics_step(fly_physics *physics) {
    if (physics->delivering) {
        flyi_report(physics, FLYI_BAD_ARGUMENT, "a contact callback cannot step");
        return FLY_ERROR_ARGUMENT;
    }
    flyi_physics_simulate(physics);
    flyi_physics_deliver(physics, physics->on_contact, physics->user);
    return FLY_OK;
}
