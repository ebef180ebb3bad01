// The calls by which a game may ask for any kind of body, and which therefore link every kind.
#include "physics/embed.h"
#include "physics/optional.h"
#include "physics/units.h"

FLYI_NEEDS(fly_rigid_linked_);
FLYI_NEEDS(fly_platforms_linked_);

static void check_units(fly_physics *physics, const fly_body_desc *desc, bool new_velocity) {
    if (!desc->radius) {
        flyi_warn_of_units(physics, "a size", desc->size);
    }
    if (new_velocity) {
        flyi_warn_of_units(physics, "a velocity", desc->velocity);
    }
}

fly_body fly_body_create(fly_physics *physics, const fly_body_desc *desc) {
    fly_body body = flyi_body_create(physics, desc);
    if (body) {
        check_units(physics, desc, true);
    }
    return body;
}

fly_result fly_body_configure(fly_physics *physics, fly_body body, const fly_body_desc *desc) {
    // fly_body_describe gives the velocity as it is, however slow.
    fly_vec2 was = fly_body_velocity(physics, body);
    fly_result result = flyi_body_configure(physics, body, desc);
    if (result == FLY_OK) {
        check_units(physics, desc, desc->velocity.x != was.x || desc->velocity.y != was.y);
    }
    return result;
}
