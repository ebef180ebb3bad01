// A body's own move. A character's goes along the floor and then down to it, or through the air.
#include "physics/move.h"

// Whether there is a floor within `drop` below a shape.
static bool is_over_floor(flyi_mover *mover, fly_fix drop) {
    flyi_strike strike;
    return drop > 0 && flyi_probe(mover, fly_vec2_of(0, drop), &strike) &&
           strike.normal.y <= -FLYI_FLAT;
}

// Puts feet on a floor that is no more than a step down, having gone `along` and `down` already.
static void follow_floor(flyi_mover *mover, fly_fix along, fly_fix down) {
    // A slope drops no further than the body went along.
    fly_fix reach = mover->body->snap_distance * FLY_ONE + flyi_size(along);
    fly_fix drop = (mover->body->snap_distance < 0 ? 0 : reach) + FLYI_TOUCH - down;
    if (is_over_floor(mover, drop)) {
        flyi_slide(mover, fly_vec2_of(0, drop), FLYI_STEERED);
    }
}

// Through the air. The body is on a floor afterwards only if it ends on one.
static void leap(flyi_mover *mover, fly_vec2 motion) {
    flyi_body *body = mover->body;
    bool sloped = flyi_slide(mover, motion, FLYI_STEERED);
    // Just catching the end of a ledge counts as a landing, though the body slides off again.
    bool far = sloped || flyi_size(motion.x) > flyi_half_width(mover);
    if (far && body->status & FLY_ON_FLOOR && !is_over_floor(mover, FLYI_TOUCH)) {
        body->status &= (uint8_t)~FLY_ON_FLOOR;
        body->floor = 0;
        if (motion.y >= 0) {
            follow_floor(mover, sloped ? flyi_half_width(mover) : 0, 0);
        }
    }
}

// Along first and down second, so that the status tells of the floor where the body ends up.
static void walk(flyi_mover *mover, fly_vec2 motion) {
    flyi_body *body = mover->body;
    fly_fix feet = mover->shape.box.bottom;
    flyi_aabb both_legs = flyi_swept(&mover->shape.box, motion);
    flyi_mover_search(mover, &both_legs);
    fly_vec2 along = {motion.x, 0};
    flyi_aabb first_leg = flyi_swept(&mover->shape.box, along);
    if (!mover->found && (!mover->tiles || flyi_tiles.is_empty(mover->physics, &first_leg))) {
        flyi_translate(&mover->shape.box, along);
    } else if (motion.x) {
        flyi_slide(mover, along, FLYI_WALKING);
        body->status &= (uint8_t)~FLY_ON_FLOOR;
        body->floor = 0;
    }
    flyi_aabb fall = flyi_swept(&mover->shape.box, fly_vec2_of(0, motion.y));
    flyi_mover_search(mover, &fall);
    if (motion.y && flyi_stand(mover, motion.y)) {
        return;
    }
    flyi_slide(mover, fly_vec2_of(0, motion.y), FLYI_STEERED);
    if (!(body->status & FLY_ON_FLOOR)) {
        follow_floor(mover, motion.x, fly_max(mover->shape.box.bottom - feet, 0));
    }
}

void flyi_move(flyi_mover *mover, fly_vec2 motion, bool flying) {
    flyi_body *body = mover->body;
    bool grounded = body->status & FLY_ON_FLOOR && motion.y >= 0;
    body->status &= FLY_CRUSHED;
    body->braced = 0;
    body->floor = 0;
    if (!flyi_walks(body)) {
        if (!flying || motion.x || motion.y <= 0 || !flyi_stand(mover, motion.y)) {
            flyi_slide(mover, motion, flying ? FLYI_FLYING : FLYI_STEERED);
        }
    } else if (grounded) {
        walk(mover, motion);
    } else {
        leap(mover, motion);
    }
}
