// The commonest move of all: a box that presses on the level floor that it is already on. This
// gives what flyi_slide would, without the sweep.
#include "base/hot.h"

#include "physics/contacts.h"
#include "physics/move.h"

// Whether the only body that a fall could meet is a still, firm and dead box, flush with the feet.
static bool finds_body(const flyi_mover *mover, const flyi_aabb *swept, flyi_obstacle *floor) {
    const fly_physics *physics = mover->physics;
    flyi_body *under = NULL;
    for (uint32_t i = 0; i < mover->found; i++) {
        flyi_body *other = &physics->bodies[physics->grid.found[i]];
        if (flyi_boxes_overlap(swept, &other->shape.box)) {
            if (under) {
                return false;
            }
            under = other;
        }
    }
    floor->body = under;
    return under && under->shape.box.top == mover->shape.box.bottom &&
           !(under->shape.radius | under->restitution) &&
           (under->kind == FLY_BODY_STATIC ||
            (under->kind == FLY_BODY_RIGID && mover->body->kind == FLY_BODY_RIGID &&
             under->braced & FLY_ON_FLOOR && under->gravity_scale &&
             flyi_is_zero(under->velocity)));
}

bool flyi_stand(flyi_mover *mover, fly_fix fall) {
    fly_physics *physics = mover->physics;
    flyi_body *body = mover->body;
    bool rigid = body->kind == FLY_BODY_RIGID;
    if (body->shape.radius | body->restitution || body->velocity.y < 0 ||
        (rigid && body->velocity.x)) {
        return false;
    }
    flyi_aabb swept = mover->shape.box;
    swept.bottom += fall;
    flyi_obstacle floor = {0};
    if (mover->found ? !finds_body(mover, &swept, &floor) ||
                           (mover->tiles && !flyi_tiles.is_empty(physics, &swept))
                     : !mover->tiles ||
                           !flyi_tiles.find_floor(&physics->terrain, &mover->shape.box, &floor)) {
        return false;
    }
    flyi_touch(physics, body, &floor, fly_vec2_of(0, -FLY_ONE), 0);
    body->velocity.y = 0;
    body->braced = rigid ? FLY_ON_FLOOR : 0;
    body->status |= FLY_ON_FLOOR;
    body->floor =
        floor.body && !(body->flags & FLYI_TOP_DOWN) ? flyi_handle_of(physics, floor.body) : 0;
    return true;
}
