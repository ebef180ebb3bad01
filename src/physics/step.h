// The parts of a step.
#ifndef FLY_PHYSICS_STEP_H
#define FLY_PHYSICS_STEP_H

#include "physics/state.h"

// Applies a tick's gravity, drag and speed limit.
void flyi_accelerate(fly_physics *physics, flyi_body *body);

// Puts a body to sleep and returns false, or else accelerates it unless it is in a slice.
bool flyi_begin_turn(fly_physics *physics, flyi_body *body);

// Gives a body whose turn has begun that turn, after any that are ahead of it.
void flyi_run_turns(fly_physics *physics, uint32_t first);

// Takes a body that has just been placed out of any wall, and stops it if it is stuck.
void flyi_leave_walls(fly_physics *physics, flyi_body *body);

// Each gives turns to the bodies with indices from `first` up to `end` that are not marked as
// started: one to the platforms, and one to the rest. The second also clears those marks.
void flyi_move_platforms(fly_physics *physics, uint32_t first, uint32_t end);
void flyi_move_bodies(fly_physics *physics, uint32_t first, uint32_t end);

// How far a body goes in its turn.
static inline fly_vec2 flyi_motion_of(const fly_physics *physics, const flyi_body *body) {
    int32_t rate = physics->plain_rate;
    return rate ? fly_vec2_of(body->velocity.x / rate, body->velocity.y / rate)
                : flyi_motion_over(physics, body, physics->span);
}

// Whether `other` lies ahead, in the box that a motion sweeps. If so, it moves first.
static inline bool flyi_is_ahead(const flyi_aabb *box, fly_vec2 motion, const flyi_aabb *swept,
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

#endif
