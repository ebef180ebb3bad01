// Where a body is, which the world asks of each entity several times a tick.
#include "base/hot.h"

#include "base/slots.h"
#include "physics/embed.h"
#include "physics/state.h"

bool flyi_body_locate(const fly_physics *physics, fly_body body, fly_vec2 *center) {
    const flyi_body *self = flyi_pool_get(physics->pool, body);
    if (self) {
        *center = flyi_center(&self->shape.box);
    }
    return self != NULL;
}
