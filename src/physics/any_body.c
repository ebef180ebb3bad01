// The calls by which a game may ask for any kind of body, and which therefore link every kind.
#include "physics/embed.h"
#include "physics/optional.h"

FLYI_NEEDS(fly_rigid_linked_);
FLYI_NEEDS(fly_platforms_linked_);

fly_body fly_body_create(fly_physics *physics, const fly_body_desc *desc) {
    return flyi_body_create(physics, desc);
}

fly_result fly_body_configure(fly_physics *physics, fly_body body, const fly_body_desc *desc) {
    return flyi_body_configure(physics, body, desc);
}
