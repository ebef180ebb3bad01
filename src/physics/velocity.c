// Changing a velocity, and turning it into a motion.
#include "physics/state.h"

fly_vec2 flyi_limited(fly_vec2 v, fly_fix limit) {
    return fly_vec2_of(fly_clamp(v.x, -limit, limit), fly_clamp(v.y, -limit, limit));
}

static fly_fix kicked(fly_fix speed, fly_fix factor, fly_fix amount) {
    int64_t sum = speed + ((int64_t)factor * amount >> 16);
    return sum > FLY_SPEED_LIMIT    ? FLY_SPEED_LIMIT
           : sum < -FLY_SPEED_LIMIT ? -FLY_SPEED_LIMIT
                                    : (fly_fix)sum;
}

void flyi_kick(flyi_body *body, fly_vec2 direction, fly_fix amount) {
    if (direction.x) {
        body->velocity.x = kicked(body->velocity.x, direction.x, amount);
    }
    if (direction.y) {
        body->velocity.y = kicked(body->velocity.y, direction.y, amount);
    }
}

void flyi_hold_back(const fly_physics *physics, flyi_body *body) {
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

// Away from zero, so that a body which leans on something finds it in the shortest slice.
static fly_fix part_of(fly_fix length, fly_fix span) {
    return (fly_fix)(((int64_t)length * span + (length > 0 ? FLY_ONE - 1 : 0)) >> 16);
}

fly_vec2 flyi_motion_over(const fly_physics *physics, const flyi_body *body, fly_fix span) {
    fly_vec2 travel = flyi_limited(flyi_travel(physics, body->velocity), FLYI_MAX_TRAVEL);
    return fly_vec2_of(part_of(travel.x, span), part_of(travel.y, span));
}
