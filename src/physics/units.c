// The calls by which a game sets a body moving. They catch {60, 0} written for fly_xy(60, 0).
#include "physics/units.h"

#include "base/units.h"
#include "physics/embed.h"
#include "physics/state.h"

void flyi_warn_of_units(fly_physics *physics, const char *what, fly_vec2 vector) {
    if (flyi_is_tiny(vector) && !flyi_is_zero(vector) && !physics->warned_of_units) {
        physics->warned_of_units = true;
        fly_log_to(&physics->logger, FLY_LOG_WARNING,
                   "physics: %s of {%d, %d} is in 65,536ths of a pixel: write fly_xy(%d, %d)", what,
                   (int)vector.x, (int)vector.y, (int)vector.x, (int)vector.y);
    }
}

// A program that has once given a real speed knows the units, and works its tiny ones out.
static bool may_be_slip(fly_physics *physics, fly_vec2 speed) {
    if (!flyi_is_tiny(speed)) {
        physics->given_real_speed = true;
    }
    return !physics->given_real_speed;
}

// A speed that dies away passes through tiny values too, so only a jump to one is a slip.
static bool jumps_to(fly_fix was, fly_fix speed) {
    return speed && (!was || fly_abs(was) >= FLY_ONE);
}

static void check_velocity(fly_physics *physics, fly_body body, fly_vec2 velocity) {
    const flyi_body *self = flyi_body_of(physics, body);
    if (self &&
        (jumps_to(self->velocity.x, velocity.x) || jumps_to(self->velocity.y, velocity.y))) {
        flyi_warn_of_units(physics, "a velocity", velocity);
    }
}

fly_result fly_body_set_velocity(fly_physics *physics, fly_body body, fly_vec2 velocity) {
    if (may_be_slip(physics, velocity)) {
        check_velocity(physics, body, velocity);
    }
    return flyi_body_set_velocity(physics, body, velocity);
}

fly_result fly_body_apply_impulse(fly_physics *physics, fly_body body, fly_vec2 impulse) {
    const flyi_body *self = flyi_body_of(physics, body);
    if (!self) {
        return FLY_ERROR_STALE;
    }
    // A force that fades gives tiny impulses too, but to a body that it has set moving.
    if (may_be_slip(physics, impulse) && flyi_is_zero(self->velocity)) {
        flyi_warn_of_units(physics, "an impulse", impulse);
    }
    fly_fix mass = self->mass ? (fly_fix)self->mass * 256 : FLY_ONE;
    fly_vec2 change = {fly_fix_div(impulse.x, mass), fly_fix_div(impulse.y, mass)};
    return flyi_body_set_velocity(physics, body, fly_vec2_add(self->velocity, change));
}
