// Moves that a game makes itself, between steps.
#include "physics/move.h"

// Far enough to be past the rounding that a one-way floor forgives.
#define DROP (FLY_ONE / 4)

// Readies a body for a move. Returns FLY_OK with a null `mover->body` if it is stuck.
static fly_result start(flyi_mover *mover, fly_physics *physics, fly_body handle) {
    flyi_body *body = flyi_body_of(physics, handle);
    mover->body = NULL;
    if (!body) {
        return FLY_ERROR_STALE;
    }
    if (!flyi_is_movable(body) || body->flags & FLYI_FROZEN) {
        flyi_report(physics, FLYI_BAD_ARGUMENT,
                    "only a kinematic or rigid body of the current scene can be moved");
        return FLY_ERROR_ARGUMENT;
    }
    if (body->flags & FLYI_UNCHECKED) {
        flyi_eject(physics, body);
    }
    if (!(body->flags & FLYI_STUCK)) {
        flyi_wake(body);
        flyi_mover_start(mover, physics, body);
    }
    return FLY_OK;
}

static void finish(flyi_mover *mover) {
    flyi_aabb from = mover->body->shape.box;
    // The latest search usually shows that there is nobody to disturb.
    flyi_mover_search(mover, &from);
    flyi_mover_finish(mover);
    if (mover->found) {
        flyi_disturb(mover->physics, &from, mover->body, 0);
    }
}

fly_result fly_body_move_and_slide(fly_physics *physics, fly_body body, fly_vec2 motion) {
    flyi_mover mover;
    fly_result result = start(&mover, physics, body);
    if (mover.body) {
        motion = flyi_limited(motion, FLYI_MAX_TRAVEL);
        flyi_move(&mover, motion, false);
        finish(&mover);
    }
    return result;
}

bool fly_body_move_and_collide(fly_physics *physics, fly_body body, fly_vec2 motion, fly_hit *hit) {
    flyi_mover mover;
    start(&mover, physics, body);
    if (!mover.body) {
        return false;
    }
    flyi_strike strike;
    bool struck = flyi_sweep(&mover, flyi_limited(motion, FLYI_MAX_TRAVEL), &strike);
    mover.body->status &= FLY_CRUSHED;
    mover.body->floor = 0;
    finish(&mover);
    if (struck) {
        flyi_note_strike(physics, mover.body, strike.obstacle.body, strike.normal);
    }
    if (struck && hit) {
        flyi_strike_to_hit(&mover, &strike, hit);
    }
    return struck;
}

bool fly_body_drop_through(fly_physics *physics, fly_body body) {
    flyi_mover mover;
    flyi_strike strike;
    start(&mover, physics, body);
    if (!mover.body || !flyi_probe(&mover, fly_vec2_of(0, FLYI_TOUCH), &strike)) {
        return false;
    }
    // A platform on its way down would get under the body again, unless the body keeps ahead.
    fly_fix speed = strike.obstacle.body ? fly_max(strike.obstacle.body->velocity.y, 0) : 0;
    mover.drops = true;
    if (flyi_probe(&mover, fly_vec2_of(0, DROP), &strike)) {
        return false;
    }
    flyi_kick(mover.body, fly_vec2_of(0, FLY_ONE), speed);
    flyi_sweep(&mover, fly_vec2_of(0, DROP + fly_min(speed / physics->tick_rate, FLYI_MAX_TRAVEL)),
               &strike);
    mover.body->status &= FLY_CRUSHED;
    mover.body->floor = 0;
    finish(&mover);
    return true;
}
