// One tick. Platforms move first; then every other body that is awake takes a turn, in which it is
// swept against all the rest as they then stand. A body lets any that is in its way go first.
// Fast bodies that may cross paths go before the others, in many short turns.
#include "base/hot.h"

#include "physics/contacts.h"
#include "physics/crossing.h"
#include "physics/embed.h"
#include "physics/move.h"

#include <string.h>

// A rigid body that something holds is at rest if, for half a second, it goes no further than
// JOSTLE in a tick, and stays within DRIFT of where it was. Round ones in a heap never quite stop.
#define JOSTLE (FLY_ONE / 8)
#define STALLED_SPEED (16 * FLY_ONE)
#define DRIFT_SHIFT 10
#define DRIFT (FLY_ONE >> DRIFT_SHIFT)

// Applies drag and the speed limit.
static void hold_back(const fly_physics *physics, flyi_body *body) {
    // rate ÷ (rate + drag), which never overshoots zero as 1 - drag ÷ rate would.
    int32_t kept = FLY_ONE - body->drag * FLY_ONE / (physics->tick_rate * 256 + body->drag);
    body->velocity = fly_vec2_scale(body->velocity, kept);
    fly_fix limit = body->max_speed * FLY_ONE;
    fly_vec2 *velocity = &body->velocity;
    if (!limit || flyi_size(velocity->x) + flyi_size(velocity->y) <= limit) {
        return;
    }
    flyi_gap polar = flyi_polar(flyi_size(velocity->x), flyi_size(velocity->y));
    if (polar.distance > limit) {
        fly_vec2 most = flyi_scaled(polar.normal, limit);
        *velocity =
            fly_vec2_of(velocity->x < 0 ? -most.x : most.x, velocity->y < 0 ? -most.y : most.y);
    }
}

static inline void accelerate(fly_physics *physics, flyi_body *body) {
    if (body->gravity_scale) {
        flyi_kick(body, physics->gravity_step, body->gravity_scale * 256);
    }
    if (body->drag | body->max_speed) {
        hold_back(physics, body);
    }
    flyi_note_speed(physics, body);
}

// Sleep waits for the start of a turn, so that the review has seen the body's last move.
static bool falls_asleep(const fly_physics *physics, flyi_body *body) {
    bool settles = body->kind == FLY_BODY_RIGID || body->gravity_scale;
    if (body->still_ticks <= (settles ? fly_min(physics->tick_rate / 2, UINT8_MAX - 1) : 0)) {
        return false;
    }
    body->flags &= (uint16_t)~FLYI_AWAKE;
    body->velocity = fly_vec2_of(0, 0);
    return true;
}

// Returns false if the body falls asleep instead.
static inline bool begin_turn(fly_physics *physics, flyi_body *body) {
    if (body->still_ticks && !(body->flags & FLYI_NEVER_SLEEPS) && falls_asleep(physics, body)) {
        return false;
    }
    if ((!flyi_is_zero(physics->gravity_step) || body->drag || body->max_speed) &&
        !(body->flags & FLYI_SLICED)) {
        accelerate(physics, body);
    }
    return true;
}

// JOSTLE is for a 60th of a second. In a shorter tick a steady slide would fit within it.
static bool is_jostle(const fly_physics *physics, fly_vec2 moved) {
    fly_fix length = flyi_size(moved.x) + flyi_size(moved.y);
    return length <= JOSTLE && length * physics->tick_rate <= JOSTLE * 60;
}

// Returns whether the body moved enough to disturb its neighbours.
static bool count_stillness(const fly_physics *physics, flyi_body *body, fly_vec2 moved) {
    bool held = body->kind == FLY_BODY_RIGID && body->status;
    if (!body->still_ticks) {
        body->drift_x = 0;
        body->drift_y = 0;
    }
    if (!flyi_is_zero(moved)) {
        int32_t x = body->drift_x + moved.x / (1 << DRIFT_SHIFT);
        int32_t y = body->drift_y + moved.y / (1 << DRIFT_SHIFT);
        if (!held || !is_jostle(physics, moved) || flyi_size(x) + flyi_size(y) > DRIFT) {
            body->still_ticks = 0;
            return true;
        }
        body->drift_x = (int8_t)x;
        body->drift_y = (int8_t)y;
    }
    bool still = (held || flyi_is_zero(body->velocity)) && !(body->status & FLY_CRUSHED);
    body->still_ticks = still ? (uint8_t)fly_min(body->still_ticks + 1, UINT8_MAX) : 0;
    // A heavy load on something light and jammed would otherwise gather speed where it stands.
    if (body->still_ticks > 2 &&
        flyi_size(body->velocity.x) + flyi_size(body->velocity.y) > STALLED_SPEED) {
        body->velocity = fly_vec2_of(0, 0);
    }
    return false;
}

static inline fly_vec2 motion_of(const fly_physics *physics, const flyi_body *body) {
    fly_vec2 motion = flyi_travel(physics, body->velocity);
    // At any faster rate the speed limit sees to it.
    return physics->tick_rate < 4 ? flyi_limited(motion, FLYI_MAX_TRAVEL) : motion;
}

// A body in flight usually has nothing near it. If so, this moves it and returns true.
static bool move_freely(fly_physics *physics, flyi_body *body) {
    flyi_aabb *box = &body->shape.box;
    fly_vec2 motion = motion_of(physics, body);
    flyi_aabb swept = flyi_swept(box, motion);
    flyi_aabb reach = flyi_grown(&swept, FLYI_TOUCH);
    if (flyi_is_zero(motion) ||
        (flyi_meets_tiles(physics, body) && !flyi_is_empty(physics, &reach)) ||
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

// Whether `other` lies ahead, in the box that a motion sweeps.
static bool is_ahead(const flyi_aabb *box, fly_vec2 motion, const flyi_aabb *swept,
                     const flyi_aabb *other) {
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
static bool is_pending(const flyi_body *body, uint32_t index, uint32_t pending) {
    return index >= pending && (body->flags & (FLYI_AWAKE | FLYI_STARTED)) == FLYI_AWAKE &&
           body->kind != FLY_BODY_PLATFORM;
}

static surroundings look_around(flyi_mover *mover, fly_vec2 motion, uint32_t pending) {
    const fly_physics *physics = mover->physics;
    const flyi_aabb *box = &mover->shape.box;
    flyi_aabb swept = flyi_swept(box, motion);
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
        } else if (is_pending(other, index, pending) &&
                   is_ahead(box, motion, &swept, &other->shape.box)) {
            around.ahead = index;
            break;
        }
        around.pressed = around.pressed || flyi_is_pressed(mover->body, other);
    }
    return around;
}

// A status tells of the whole tick, not of its last slice; but feet tell of where they end up.
static void keep_status(flyi_body *body, uint32_t status, fly_body floor) {
    bool walks = flyi_walks(body);
    body->status |= (uint8_t)(walks ? status & ~(uint32_t)FLY_ON_FLOOR : status);
    body->floor = walks || body->floor ? body->floor : floor;
}

static uint32_t move_among(flyi_mover *mover, fly_vec2 motion, uint32_t pending) {
    fly_physics *physics = mover->physics;
    flyi_body *body = mover->body;
    surroundings around = look_around(mover, motion, pending);
    if (around.ahead != FLYI_NONE) {
        return around.ahead;
    }
    if (around.pressed && !(body->flags & FLYI_STUCK)) {
        flyi_separate(physics, body);
        flyi_mover_start(mover, physics, body);
    }
    uint32_t status = body->status;
    flyi_move(mover, motion, body->kind == FLY_BODY_RIGID ? FLYI_FLYING : FLYI_STEERED);
    flyi_aabb start = body->shape.box;
    fly_vec2 moved = flyi_mover_finish(mover);
    body->status &= (uint8_t)~FLY_CRUSHED;
    if (body->flags & FLYI_RESUMED) {
        keep_status(body, status, mover->floor);
    }
    if (body->flags & FLYI_SQUEEZED) {
        body->flags &= (uint16_t)~FLYI_SQUEEZED;
        body->status |= FLY_CRUSHED;
    }
    if (count_stillness(physics, body, moved) && around.sleepers && flyi_is_movable(body)) {
        flyi_disturb(physics, &start, body, 0);
    }
    return FLYI_NONE;
}

static void check_place(fly_physics *physics, flyi_body *body) {
    if (body->flags & FLYI_UNCHECKED && flyi_is_movable(body)) {
        flyi_eject(physics, body);
    }
    body->flags &= (uint16_t)~FLYI_UNCHECKED;
    if (body->flags & FLYI_STUCK) {
        body->velocity = fly_vec2_of(0, 0);
    }
}

// Moves a body, unless another should go first: then it returns that one's index.
static uint32_t take_turn(fly_physics *physics, flyi_body *body, uint32_t pending) {
    if (body->flags & (FLYI_UNCHECKED | FLYI_STUCK)) {
        check_place(physics, body);
    }
    // What it stood on is most likely still in its way, and takes no search to find.
    uint32_t below = body->floor ? flyi_pool_index(physics->pool, body->floor) : 0;
    if (body->floor && is_pending(&physics->bodies[below], below, pending)) {
        return below;
    }
    fly_vec2 motion = motion_of(physics, body);
    flyi_mover mover;
    flyi_mover_start(&mover, physics, body);
    return move_among(&mover, motion, pending);
}

// Gives a body its turn, after those ahead of it. The notes are the stack of those that wait.
static void run_turns(fly_physics *physics, uint32_t first) {
    uint32_t waiting = 0;
    physics->bodies[first].flags |= FLYI_STARTED;
    for (uint32_t index = first;;) {
        uint32_t ahead = take_turn(physics, &physics->bodies[index], first);
        if (ahead == FLYI_NONE) {
            if (!waiting) {
                return;
            }
            index = physics->notes[--waiting];
        } else if (begin_turn(physics, &physics->bodies[ahead])) {
            physics->bodies[ahead].flags |= FLYI_STARTED;
            physics->notes[waiting++] = (uint16_t)index;
            index = ahead;
        }
    }
}

static bool is_moving_platform(const flyi_body *body) {
    return body->kind == FLY_BODY_PLATFORM &&
           (body->flags & (FLYI_AWAKE | FLYI_FROZEN)) == FLYI_AWAKE;
}

static void move_platforms(fly_physics *physics) {
    uint32_t count = physics->pool->high_water;
    memset(physics->notes, 0, count * sizeof(uint16_t));
    for (flyi_body *body = physics->bodies; count; count--, body++) {
        if (is_moving_platform(body) && begin_turn(physics, body)) {
            fly_vec2 motion = motion_of(physics, body);
            flyi_move_platform(physics, body, motion);
            count_stillness(physics, body, motion);
        }
    }
}

// Gives a turn to each body that is not marked as started, and clears those marks.
static void move_bodies(fly_physics *physics) {
    uint32_t count = physics->pool->high_water;
    flyi_body *body = physics->bodies;
    for (uint32_t index = 0; index < count; index++, body++) {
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
            run_turns(physics, index);
        }
        body->flags &= (uint16_t)~FLYI_STARTED;
    }
}

// Readies the sliced bodies for a slice, and marks the rest as started. After the last slice it
// does the reverse. Forces act once, as in any tick, so a path is the same whether or not it is
// cut.
static void ready_slice(fly_physics *physics, flyi_slicing slicing, int32_t slice) {
    bool over = slice == slicing.slices;
    flyi_body *body = physics->bodies;
    for (uint32_t count = physics->pool->high_water; count; count--, body++) {
        if (slicing.platforms && is_moving_platform(body)) {
            body->flags |= FLYI_SLICED;
        }
        if (!(body->flags & FLYI_SLICED)) {
            body->flags |= over ? 0 : FLYI_STARTED;
            continue;
        }
        body->still_ticks = 0; // slices must not count as ticks of rest
        if (over) {
            body->flags = (uint16_t)((body->flags & ~(FLYI_SLICED | FLYI_RESUMED)) | FLYI_STARTED);
        } else if (slice) {
            body->flags |= FLYI_RESUMED;
        } else {
            accelerate(physics, body);
        }
    }
}

void flyi_physics_simulate(fly_physics *physics) {
    flyi_slicing slicing = physics->hurried ? flyi_find_crossings(physics) : (flyi_slicing){0};
    int32_t tick_rate = physics->tick_rate;
    if (physics->platforms && !slicing.platforms) {
        move_platforms(physics);
    }
    for (int32_t slice = 0; slicing.slices; slice++) {
        ready_slice(physics, slicing, slice);
        if (slice == slicing.slices) {
            break;
        }
        physics->tick_rate *= slicing.slices;
        if (slicing.platforms) {
            move_platforms(physics);
        }
        move_bodies(physics);
        physics->tick_rate = tick_rate;
    }
    move_bodies(physics);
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
