// The turn of a body that has something near it.
#include "base/hot.h"

#include "physics/move.h"
#include "physics/step.h"

// A rigid body that something holds is at rest if, for half a second, it goes no further than
// JOSTLE in a tick, and stays within DRIFT of where it was. Round ones in a heap never quite stop.
#define JOSTLE (FLY_ONE / 8)
#define STALLED_SPEED (16 * FLY_ONE)
#define DRIFT_SHIFT 10
#define DRIFT (FLY_ONE >> DRIFT_SHIFT)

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

static bool goes_first(const flyi_mover *mover, uint32_t index, fly_vec2 motion,
                       const flyi_aabb *swept, uint32_t pending) {
    const flyi_body *other = &mover->physics->bodies[index];
    return other->kind != FLY_BODY_STATIC && is_pending(mover->physics, index, pending) &&
           flyi_is_ahead(&mover->shape.box, motion, swept, &other->shape.box);
}

// Of two bodies that fly into something together, the one in front gets there first, and has its
// contact told first, even if their own layers do not meet.
static uint32_t leader_in_any_layer(flyi_mover *mover, fly_vec2 motion, uint32_t pending) {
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
        flyi_shoving.separate(physics, body);
        flyi_mover_start(mover, physics, body);
        flyi_aabb swept = flyi_swept(&mover->shape.box, motion);
        flyi_mover_search(mover, &swept);
    }
    uint32_t status = body->status;
    if (flyi_is_linked(&flyi_walls)) {
        flyi_walls.move(mover, motion, body->kind == FLY_BODY_RIGID);
    } else {
        flyi_strike none;
        flyi_sweep(mover, motion, &none);
    }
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
    if (body->flags & FLYI_UNCHECKED && flyi_is_movable(body) && flyi_is_linked(&flyi_walls)) {
        flyi_walls.eject(physics, body);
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
    fly_vec2 motion = flyi_motion_of(physics, body);
    flyi_mover mover;
    flyi_mover_start(&mover, physics, body);
    return move_among(&mover, motion, pending);
}

// The notes are the stack of those that wait.
void flyi_run_turns(fly_physics *physics, uint32_t first) {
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
        } else if (flyi_begin_turn(physics, &physics->bodies[ahead])) {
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
            flyi_begin_turn(physics, body)) {
            fly_vec2 motion = flyi_motion_over(physics, body, physics->span);
            flyi_platforms.move(physics, body, motion);
            count_stillness(physics, body, motion);
        }
    }
}
