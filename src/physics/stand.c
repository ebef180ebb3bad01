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

// Whether a box is on a row of whole solid cells, and in none but empty ones.
static bool finds_cells(const fly_terrain *terrain, const flyi_aabb *box, flyi_obstacle *floor) {
    int32_t row = (box->bottom >> 16) / terrain->tile_height;
    int32_t first = (box->left >> 16) / terrain->tile_width;
    int32_t last = ((box->right - 1) >> 16) / terrain->tile_width;
    int32_t top = (box->top >> 16) / terrain->tile_height;
    if ((box->left | box->top) < 0 || row >= terrain->rows || last >= terrain->columns ||
        box->bottom != row * terrain->tile_height * FLY_ONE || terrain->first_parts_ ||
        (terrain->edits.count && flyi_has_edits(terrain, first, top, row))) {
        return false;
    }
    const uint8_t *kinds = terrain->kinds + (size_t)top * (size_t)terrain->columns;
    for (; top <= row; top++, kinds += terrain->columns) {
        for (int32_t column = first; column <= last; column++) {
            if (kinds[column] != (top == row ? FLY_TILE_SOLID : FLY_TILE_EMPTY)) {
                return false;
            }
        }
    }
    floor->column = (uint16_t)((flyi_center(box).x >> 16) / terrain->tile_width);
    floor->row = (uint16_t)row;
    floor->tile = FLY_TILE_SOLID;
    return true;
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
    if (mover->found
            ? !finds_body(mover, &swept, &floor) ||
                  (mover->tiles && !flyi_is_empty(physics, &swept))
            : !mover->tiles || !finds_cells(&physics->terrain, &mover->shape.box, &floor)) {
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
