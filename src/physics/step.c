// One tick. Platforms move first; then every other body that is awake takes a turn, in which it is
// swept against all the rest as they then stand. A body lets any that is in its way go first.
#include "physics/contacts.h"
#include "physics/embed.h"
#include "physics/move.h"

#include <string.h>

// Pixels a second. A body that is held to less than this is at rest.
#define STILL_SPEED (2 * FLY_ONE)

static void limit_speed(flyi_body *body) {
    fly_fix limit = body->max_speed * FLY_ONE;
    fly_vec2 *velocity = &body->velocity;
    if (flyi_size(velocity->x) + flyi_size(velocity->y) <= limit) {
        return;
    }
    flyi_gap polar = flyi_polar(flyi_size(velocity->x), flyi_size(velocity->y));
    if (polar.distance > limit) {
        fly_vec2 most = flyi_scaled(polar.normal, limit);
        *velocity =
            fly_vec2_of(velocity->x < 0 ? -most.x : most.x, velocity->y < 0 ? -most.y : most.y);
    }
}

static void accelerate(const fly_physics *physics, flyi_body *body) {
    if (body->gravity_scale && !flyi_is_zero(physics->gravity_step)) {
        flyi_kick(body, physics->gravity_step, body->gravity_scale * 256);
    }
    if (body->drag) {
        // rate ÷ (rate + drag), which never overshoots zero as 1 - drag ÷ rate would.
        int32_t kept = FLY_ONE - body->drag * FLY_ONE / (physics->tick_rate * 256 + body->drag);
        body->velocity = fly_vec2_scale(body->velocity, kept);
    }
    if (body->max_speed) {
        limit_speed(body);
    }
}

// Starts a body's turn, or puts it to sleep. That waits until now so that the review has seen the
// body's last move.
static bool begin_turn(const fly_physics *physics, flyi_body *body) {
    if (body->still_ticks) {
        bool settles = body->kind == FLY_BODY_RIGID || body->gravity_scale;
        if (body->still_ticks > (settles ? fly_min(physics->tick_rate / 2, 254) : 0)) {
            body->flags &= (uint16_t)~FLYI_AWAKE;
            body->velocity = fly_vec2_of(0, 0);
            return false;
        }
    }
    accelerate(physics, body);
    return true;
}

// Returns whether the body moved enough to disturb its neighbours.
static bool count_stillness(const fly_physics *physics, flyi_body *body, fly_vec2 moved) {
    fly_fix distance = flyi_size(moved.x) + flyi_size(moved.y);
    bool held = body->kind == FLY_BODY_RIGID && body->status;
    if (distance > (held ? STILL_SPEED / physics->tick_rate : 0)) {
        body->still_ticks = 0;
        return true;
    }
    bool still = (held || flyi_is_zero(body->velocity)) &&
                 !(body->flags & FLYI_NEVER_SLEEPS || body->status & FLY_CRUSHED);
    body->still_ticks = still ? (uint8_t)(body->still_ticks + 1) : 0;
    return false;
}

static fly_vec2 motion_of(const fly_physics *physics, const flyi_body *body) {
    return flyi_limited(flyi_travel(physics, body->velocity), FLYI_MAX_TRAVEL);
}

// Whether `other` lies ahead, in the box that a motion sweeps.
static bool is_ahead(const flyi_box *box, fly_vec2 motion, const flyi_box *swept,
                     const flyi_box *other) {
    if (!flyi_boxes_overlap(swept, other)) {
        return false;
    }
    if (!flyi_boxes_overlap(box, other)) {
        return true;
    }
    fly_vec2 towards = flyi_minus(flyi_center(other), flyi_center(box));
    return (int64_t)towards.x * motion.x + (int64_t)towards.y * motion.y > 0;
}

typedef struct surroundings {
    uint32_t ahead; // a body that should move first, or FLYI_NONE
    bool pressed;   // it overlaps something that blocks it
    bool sleepers;
} surroundings;

// Bodies from index `pending` on have yet to take their turn, unless they have started early.
static surroundings look_around(flyi_mover *mover, fly_vec2 motion, uint32_t pending) {
    const fly_physics *physics = mover->physics;
    const flyi_box *box = &mover->shape.box;
    flyi_box swept = flyi_swept(box, motion);
    flyi_mover_search(mover, &swept);
    surroundings around = {.ahead = FLYI_NONE};
    for (uint32_t i = 0; i < mover->found; i++) {
        uint32_t index = physics->grid.found[i];
        const flyi_body *other = &physics->bodies[index];
        if (other->kind == FLY_BODY_STATIC) {
            continue;
        }
        if (!(other->flags & FLYI_AWAKE)) {
            around.sleepers = true;
        } else if (index >= pending && !(other->flags & FLYI_STARTED) &&
                   other->kind != FLY_BODY_PLATFORM &&
                   is_ahead(box, motion, &swept, &other->shape.box)) {
            around.ahead = index;
            break;
        }
        around.pressed = around.pressed || flyi_is_pressed(mover->body, other);
    }
    return around;
}

// Moves a body, unless another should go first: then it returns that one's index.
static uint32_t take_turn(fly_physics *physics, flyi_body *body, uint32_t pending) {
    if (body->flags & FLYI_UNCHECKED && flyi_is_movable(body)) {
        flyi_eject(physics, body);
    }
    if (body->flags & FLYI_STUCK) {
        body->velocity = fly_vec2_of(0, 0);
    }
    fly_vec2 motion = motion_of(physics, body);
    flyi_mover mover;
    flyi_mover_start(&mover, physics, body);
    surroundings around = look_around(&mover, motion, pending);
    if (around.ahead != FLYI_NONE) {
        return around.ahead;
    }
    if (around.pressed && !(body->flags & FLYI_STUCK)) {
        flyi_separate(physics, body);
        flyi_mover_start(&mover, physics, body);
    }
    flyi_box start = body->shape.box;
    flyi_move(&mover, motion, body->kind == FLY_BODY_RIGID ? FLYI_FLYING : FLYI_STEERED);
    flyi_mover_finish(&mover);
    body->status &= (uint8_t)~FLY_CRUSHED;
    if (body->flags & FLYI_SQUEEZED) {
        body->flags &= (uint16_t)~FLYI_SQUEEZED;
        body->status |= FLY_CRUSHED;
    }
    fly_vec2 moved = {body->shape.box.left - start.left, body->shape.box.top - start.top};
    if (count_stillness(physics, body, moved) && around.sleepers && flyi_is_movable(body)) {
        flyi_disturb(physics, &start, body, 0);
    }
    return FLYI_NONE;
}

// Gives a body its turn, after those ahead of it. The notes are the stack of those that wait.
static void run_turns(fly_physics *physics, uint32_t first) {
    uint32_t waiting = 0;
    for (uint32_t index = first;;) {
        flyi_body *body = &physics->bodies[index];
        bool started = body->flags & FLYI_STARTED;
        body->flags |= FLYI_STARTED;
        uint32_t ahead = FLYI_NONE;
        if (started || begin_turn(physics, body)) {
            ahead = take_turn(physics, body, first);
        }
        if (ahead != FLYI_NONE) {
            physics->notes[waiting++] = (uint16_t)index;
            index = ahead;
        } else if (waiting) {
            index = physics->notes[--waiting];
        } else {
            return;
        }
    }
}

static void move_platforms(fly_physics *physics) {
    uint32_t count = physics->pool->high_water;
    memset(physics->notes, 0, count * sizeof(uint16_t));
    for (flyi_body *body = physics->bodies; count; count--, body++) {
        if (body->kind == FLY_BODY_PLATFORM &&
            (body->flags & (FLYI_AWAKE | FLYI_FROZEN)) == FLYI_AWAKE && begin_turn(physics, body)) {
            fly_vec2 motion = motion_of(physics, body);
            flyi_move_platform(physics, body, motion);
            count_stillness(physics, body, motion);
        }
    }
}

void flyi_physics_simulate(fly_physics *physics) {
    if (physics->platforms) {
        move_platforms(physics);
    }
    uint32_t count = physics->pool->high_water;
    flyi_body *body = physics->bodies;
    for (uint32_t index = 0; index < count; index++, body++) {
        uint32_t flags = body->flags & (FLYI_AWAKE | FLYI_FROZEN | FLYI_STARTED);
        if (!flags) {
            continue;
        }
        if (flags == FLYI_AWAKE && body->kind != FLY_BODY_PLATFORM) {
            run_turns(physics, index);
        }
        body->flags &= (uint16_t)~FLYI_STARTED;
    }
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
