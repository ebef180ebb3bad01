#include "base/hot.h"

#include "physics/move.h"

// A corner takes two; the rest serve bounces and steps. Any motion left after them is dropped.
#define MAX_STRIKES 5

void flyi_note_strike(const fly_physics *physics, flyi_body *body, const flyi_body *other,
                      fly_vec2 normal) {
    if (normal.y <= -FLYI_FLAT) {
        body->status |= FLY_ON_FLOOR;
        body->floor = other && !(body->flags & FLYI_TOP_DOWN) ? flyi_handle_of(physics, other) : 0;
    } else {
        body->status |= normal.y >= FLYI_FLAT ? FLY_ON_CEILING
                        : normal.x > 0        ? FLY_ON_LEFT_WALL
                                              : FLY_ON_RIGHT_WALL;
    }
}

// What is left of a motion once the part that goes into a surface is removed. On a slope or a curve
// it aims a little outwards, by more than the normal's rounding can have turned it inwards.
static fly_vec2 deflect(fly_vec2 motion, fly_vec2 normal, bool keep_pace) {
    fly_fix into = -flyi_along(motion, normal);
    if (into <= 0) {
        return motion;
    }
    if (!normal.x || !normal.y) {
        return fly_vec2_of(normal.x ? 0 : motion.x, normal.y ? 0 : motion.y);
    }
    fly_fix lift = 4 + ((flyi_size(motion.x) + flyi_size(motion.y)) >> 13);
    if (keep_pace) {
        fly_fix grade = normal.x * (FLY_ONE / 4) / -normal.y * 4;
        return fly_vec2_of(motion.x, motion.x ? flyi_times(motion.x, grade) - 2 * lift : 0);
    }
    return flyi_minus(motion, flyi_scaled(normal, -into - lift));
}

// The shorter way past an obstacle's side, unless that is against the motion.
static fly_fix way_round(fly_fix backwards, fly_fix forwards, fly_fix motion) {
    return motion < 0 || (!motion && -backwards < forwards) ? backwards : forwards;
}

// Steps a kinematic body up a ledge or round a corner, if it is small and the way beyond is clear.
static bool slip_past(flyi_mover *mover, const flyi_strike *strike, bool grounded) {
    const flyi_body *body = mover->body;
    const flyi_aabb *box = &mover->shape.box;
    const flyi_aabb *other = &strike->obstacle.shape.box;
    bool wall = flyi_size(strike->normal.y) < FLYI_FLAT;
    fly_fix limit = (grounded && wall ? body->step_height : body->corner_correction) * FLY_ONE;
    if (limit <= 0) {
        return false;
    }
    fly_vec2 aside = {0, 0};
    fly_vec2 ahead = {0, 0};
    if (wall) {
        aside.y = way_round(other->top - box->bottom, other->bottom - box->top,
                            grounded ? -1 : strike->rest.y);
        ahead.x = strike->normal.x > 0 ? -FLYI_TOUCH : FLYI_TOUCH;
    } else {
        aside.x = way_round(other->left - box->right, other->right - box->left, strike->rest.x);
        ahead.y = strike->normal.y > 0 ? -FLYI_TOUCH : FLYI_TOUCH;
    }
    flyi_strike blocked;
    if (flyi_size(aside.x + aside.y) > limit || flyi_probe(mover, aside, &blocked)) {
        return false;
    }
    flyi_translate(&mover->shape.box, aside);
    bool clear = !flyi_probe(mover, ahead, &blocked);
    flyi_translate(&mover->shape.box, flyi_reverse(aside));
    return clear && !flyi_sweep(mover, aside, &blocked);
}

// A body that is caught between two surfaces rests on them as it would on a floor.
static void wedge(const fly_physics *physics, flyi_body *body, fly_vec2 motion) {
    if (!body->gravity_scale || flyi_is_zero(physics->gravity_step)) {
        return; // with no weight it is only delayed, and keeps its energy
    }
    bool sideways = flyi_size(motion.x) > flyi_size(motion.y);
    body->velocity = fly_vec2_of(0, 0);
    body->braced |= sideways ? (motion.x > 0 ? FLY_ON_RIGHT_WALL : FLY_ON_LEFT_WALL)
                             : (motion.y > 0 ? FLY_ON_FLOOR : FLY_ON_CEILING);
}

// A character with no mass keeps its pace: what it pushes goes first, by the rest of the motion.
static bool barge(flyi_mover *mover, const flyi_strike *strike) {
    fly_physics *physics = mover->physics;
    flyi_body *crate = strike->obstacle.body;
    if (mover->body->mass || crate->kind != FLY_BODY_RIGID) {
        return false;
    }
    fly_vec2 push = flyi_scaled(strike->normal, flyi_along(strike->rest, strike->normal));
    // The body takes its place first, so that nothing is shoved into it.
    flyi_aabb start = mover->body->shape.box;
    flyi_mover_finish(mover);
    flyi_disturb(physics, &start, mover->body, 0);
    bool gave_way = flyi_shove(physics, crate, push);
    mover->shape = mover->body->shape;
    mover->searched.left = INT32_MAX;
    if (!gave_way) {
        flyi_respond(physics, mover->body, NULL, strike->normal, 0); // it is as good as a wall
        return false;
    }
    flyi_respond(physics, mover->body, crate, strike->normal, 0);
    return true;
}

void flyi_slide(flyi_mover *mover, fly_vec2 motion, flyi_slide_mode mode) {
    flyi_body *body = mover->body;
    const fly_vec2 wanted = motion;
    fly_vec2 previous = {0, 0}; // the surface that it is already sliding along
    fly_fix time_left = FLY_ONE;
    flyi_strike strike;
    for (int strikes = 0; strikes < MAX_STRIKES && flyi_sweep(mover, motion, &strike); strikes++) {
        motion = strike.rest;
        bool on_foot = flyi_walks(body) && strike.normal.y <= -FLYI_FLAT;
        bool bounced = false;
        if (mode != FLYI_SHOVED) {
            if (body->kind == FLY_BODY_KINEMATIC && !on_foot &&
                (slip_past(mover, &strike, mode == FLYI_WALKING) ||
                 (strike.obstacle.body && barge(mover, &strike)))) {
                continue;
            }
            // Feet meet every floor as if it were level, so they neither slip nor slow down.
            fly_vec2 normal = on_foot ? fly_vec2_of(0, -FLY_ONE) : strike.normal;
            flyi_body *other = strike.obstacle.body;
            bounced = flyi_respond(mover->physics, body, other, normal, mover->floor);
            flyi_note_strike(mover->physics, body, bounced ? NULL : other, normal);
        }
        if (mode == FLYI_FLYING) {
            if (flyi_is_zero(body->velocity)) {
                return;
            }
            time_left = flyi_times(time_left, FLY_ONE - strike.fraction);
            motion = flyi_scaled(flyi_travel(mover->physics, body->velocity), time_left);
            motion = flyi_limited(motion, FLYI_MAX_TRAVEL / 4);
        }
        motion = deflect(motion, strike.normal, on_foot);
        if (flyi_is_zero(motion)) {
            return;
        }
        if (!bounced && !on_foot && !flyi_is_zero(previous) &&
            flyi_along(motion, previous) < -FLYI_SKIN) {
            if (mode == FLYI_FLYING) {
                wedge(mover->physics, body, wanted);
            }
            return;
        }
        previous = bounced ? fly_vec2_of(0, 0) : strike.normal;
        // Bouncing on the spot is being wedged too.
        if (strikes == MAX_STRIKES - 1 && mode == FLYI_FLYING && time_left > FLY_FIX(0.9)) {
            wedge(mover->physics, body, wanted);
        }
    }
}

// Along first and down second, so that the status tells of the floor where the body ends up.
void flyi_walk(flyi_mover *mover, fly_vec2 motion) {
    flyi_body *body = mover->body;
    fly_fix feet = mover->shape.box.bottom;
    flyi_aabb both_legs = flyi_swept(&mover->shape.box, motion);
    flyi_mover_search(mover, &both_legs);
    fly_vec2 along = {motion.x, 0};
    flyi_aabb first_leg = flyi_swept(&mover->shape.box, along);
    if (!mover->found && (!mover->tiles || flyi_is_empty(mover->physics, &first_leg))) {
        flyi_translate(&mover->shape.box, along);
    } else if (motion.x) {
        flyi_slide(mover, along, FLYI_WALKING);
        body->status &= (uint8_t)~FLY_ON_FLOOR;
        body->floor = 0;
    }
    flyi_slide(mover, fly_vec2_of(0, motion.y), FLYI_STEERED);
    if (body->status & FLY_ON_FLOOR) {
        return;
    }
    // A slope drops no further than the body went along.
    fly_fix reach = body->snap_distance * FLY_ONE + flyi_size(motion.x);
    fly_fix drop = (body->snap_distance < 0 ? 0 : reach) + FLYI_TOUCH;
    fly_vec2 down = {0, drop - fly_max(mover->shape.box.bottom - feet, 0)};
    flyi_strike strike;
    if (down.y > 0 && flyi_probe(mover, down, &strike) && strike.normal.y <= -FLYI_FLAT) {
        flyi_slide(mover, down, FLYI_STEERED);
    }
}
