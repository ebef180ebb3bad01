#include "physics/controller.h"

fly_result fly_top_down_update(fly_top_down *self, const fly_top_down_desc *desc,
                               fly_physics *physics, fly_body body, fly_vec2 direction) {
    static const fly_top_down_desc defaults;
    desc = desc ? desc : &defaults;
    flyi_body *walker;
    fly_result result = flyi_take_control(physics, body, &walker);
    if (result != FLY_OK) {
        return result;
    }
    walker->flags |= FLYI_TOP_DOWN;
    self->moving = !flyi_is_zero(direction);
    if (self->moving) {
        self->facing = fly_vec2_normalize(direction);
        direction = fly_vec2_dot(direction, self->facing) > FLY_ONE ? self->facing : direction;
    } else if (flyi_is_zero(self->facing)) {
        self->facing = fly_vec2_of(0, FLY_ONE);
    }
    fly_fix speed = fly_min(flyi_setting(desc->speed, 80), FLY_SPEED_LIMIT);
    fly_fix rate = self->moving ? flyi_setting(desc->acceleration, 900)
                                : flyi_setting(desc->deceleration, 1200);
    fly_fix step = rate / physics->tick_rate;
    fly_vec2 target = fly_vec2_scale(direction, speed);
    // Straight towards the target, so that a turn takes the same time in every direction.
    fly_vec2 change = fly_vec2_sub(target, walker->velocity);
    if (fly_vec2_length(change) > step) {
        target = fly_vec2_add(walker->velocity, fly_vec2_scale(fly_vec2_normalize(change), step));
    }
    return flyi_body_set_velocity(physics, body, target);
}
