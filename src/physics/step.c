// One tick. Platforms move first; then every other body that is awake takes a turn, in which it is
// swept against all the rest as they then stand. A body lets any that is in its way go first.
// Fast bodies that may cross paths go before the others, in shorter turns: see crossing.h.
#include "base/hot.h"

#include "physics/contacts.h"
#include "physics/crossing.h"
#include "physics/embed.h"
#include "physics/move.h"
#include "physics/step.h"

// A rigid body that something holds is at rest if, for half a second, it goes no further than
// JOSTLE in a tick, and stays within DRIFT of where it was. Round ones in a heap never quite stop.
#define JOSTLE (FLY_ONE / 8)
#define STALLED_SPEED (16 * FLY_ONE)
#define DRIFT_SHIFT 10
#define DRIFT (FLY_ONE >> DRIFT_SHIFT)

// Applies drag and the speed limit.
FLYI_APART static void hold_back(const fly_physics *physics, flyi_body *body) {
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

void flyi_accelerate(fly_physics *physics, flyi_body *body) {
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
        flyi_accelerate(physics, body);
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

// Away from zero, so that a body which leans on something finds it in the shortest slice.
static fly_fix part_of(fly_fix length, fly_fix span) {
    return (fly_fix)(((int64_t)length * span + (length > 0 ? FLY_ONE - 1 : 0)) >> 16);
}

FLYI_APART fly_vec2 flyi_motion_over(const fly_physics *physics, const flyi_body *body,
                                     fly_fix span) {
    fly_vec2 travel = flyi_limited(flyi_travel(physics, body->velocity), FLYI_MAX_TRAVEL);
    return fly_vec2_of(part_of(travel.x, span), part_of(travel.y, span));
}

static inline fly_vec2 motion_of(const fly_physics *physics, const flyi_body *body) {
    int32_t rate = physics->plain_rate;
    return rate ? fly_vec2_of(body->velocity.x / rate, body->velocity.y / rate)
                : flyi_motion_over(physics, body, physics->span);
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

typedef struct surroundings {
    uint32_t ahead; // a body that should move first, or FLYI_NONE
    bool pressed;   // it overlaps something that blocks it
    bool sleepers;
} surroundings;

// Bodies from index `pending` on have yet to take their turn, unless they have started early.
static bool is_pending(const fly_physics *physics, uint32_t index, uint32_t pending) {
    const flyi_body *body = &physics->bodies[index];
    return index >= pending &&
           (body->flags & (FLYI_AWAKE | FLYI_STARTED | FLYI_SLICED)) == physics->turn_flags &&
           body->kind != FLY_BODY_PLATFORM;
}

static FLYI_WITHIN bool goes_first(const flyi_mover *mover, uint32_t index, fly_vec2 motion,
                                   const flyi_aabb *swept, uint32_t pending) {
    const flyi_body *other = &mover->physics->bodies[index];
    return other->kind != FLY_BODY_STATIC && is_pending(mover->physics, index, pending) &&
           flyi_is_ahead(&mover->shape.box, motion, swept, &other->shape.box);
}

// Of two bodies that fly into something together, the one in front gets there first, and has its
// contact told first, even if their own layers do not meet.
FLYI_APART static uint32_t leader_in_any_layer(flyi_mover *mover, fly_vec2 motion,
                                               uint32_t pending) {
    static const flyi_body anyone = {.layer = UINT16_MAX, .mask = UINT16_MAX};
    const flyi_grid *grid = &mover->physics->grid;
    flyi_aabb swept = flyi_swept(&mover->shape.box, motion);
    uint32_t count = flyi_grid_search(grid, &swept, &anyone);
    for (uint32_t i = 0; i < count; i++) {
        if (goes_first(mover, grid->found[i], motion, &swept, pending)) {
            return grid->found[i];
        }
    }
    flyi_grid_search(grid, &mover->searched, mover->body);
    return FLYI_NONE;
}

static surroundings look_around(flyi_mover *mover, fly_vec2 motion, uint32_t pending) {
    const flyi_grid *grid = &mover->physics->grid;
    const flyi_body *body = mover->body;
    flyi_aabb swept = flyi_swept(&mover->shape.box, motion);
    flyi_mover_search(mover, &swept);
    surroundings around = {.ahead = FLYI_NONE};
    if (mover->found && !body->floor &&
        (grid->any_layer & ~body->mask || !(grid->every_mask & body->layer))) {
        around.ahead = leader_in_any_layer(mover, motion, pending);
    }
    for (uint32_t i = 0; i < mover->found && around.ahead == FLYI_NONE; i++) {
        const flyi_body *other = &grid->bodies[grid->found[i]];
        if (other->kind == FLY_BODY_STATIC) {
            continue;
        }
        if (!(other->flags & FLYI_AWAKE)) {
            around.sleepers = true;
        } else if (goes_first(mover, grid->found[i], motion, &swept, pending)) {
            around.ahead = grid->found[i];
        }
        around.pressed = around.pressed || flyi_is_pressed(body, other);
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
        flyi_aabb swept = flyi_swept(&mover->shape.box, motion);
        flyi_mover_search(mover, &swept);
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

void flyi_leave_walls(fly_physics *physics, flyi_body *body) {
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
        flyi_leave_walls(physics, body);
    }
    // What it stood on is most likely still in its way, and takes no search to find.
    uint32_t below = body->floor ? flyi_pool_index(physics->pool, body->floor) : 0;
    if (body->floor && is_pending(physics, below, pending)) {
        return below;
    }
    fly_vec2 motion = motion_of(physics, body);
    flyi_mover mover;
    flyi_mover_start(&mover, physics, body);
    return move_among(&mover, motion, pending);
}

// Gives a body its turn, after those ahead of it. The notes are the stack of those that wait.
FLYI_APART static void run_turns(fly_physics *physics, uint32_t first) {
    uint32_t waiting = 0;
    physics->bodies[first].flags |= FLYI_STARTED;
    for (uint32_t index = first;;) {
        uint32_t ahead = take_turn(physics, &physics->bodies[index], first);
        if (ahead == FLYI_NONE) {
            if (!waiting) {
                return;
            }
            index = physics->notes[--waiting];
            physics->bodies[index].flags &= (uint16_t)~FLYI_WAITING;
        } else if (begin_turn(physics, &physics->bodies[ahead])) {
            physics->bodies[ahead].flags |= FLYI_STARTED;
            physics->bodies[index].flags |= FLYI_WAITING;
            physics->notes[waiting++] = (uint16_t)index;
            index = ahead;
        }
    }
}

void flyi_move_platforms(fly_physics *physics, uint32_t first, uint32_t end) {
    for (flyi_body *body = &physics->bodies[first]; first < end; first++, body++) {
        if (body->kind == FLY_BODY_PLATFORM &&
            (body->flags & (FLYI_AWAKE | FLYI_FROZEN | FLYI_STARTED)) == FLYI_AWAKE &&
            begin_turn(physics, body)) {
            fly_vec2 motion = flyi_motion_over(physics, body, physics->span);
            flyi_move_platform(physics, body, motion);
            count_stillness(physics, body, motion);
        }
    }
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
            run_turns(physics, index);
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
