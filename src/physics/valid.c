// Vets a state that came from outside, against what every other file takes for granted.
#include "base/vet_pool.h"
#include "physics/embed.h"
#include "physics/optional.h"

#include <string.h>

// The marks that last no longer than a step.
#define STEP_FLAGS                                                                                 \
    (FLYI_STARTED | FLYI_WAITING | FLYI_CROSSING | FLYI_SLICED | FLYI_RESUMED | FLYI_CARRIED)

static bool is_within(int64_t value, int64_t limit) {
    return value >= -limit && value <= limit;
}

static bool is_valid_span(fly_fix from, fly_fix to, fly_fix radius) {
    int64_t size = (int64_t)to - from;
    return size > 0 && size <= FLYI_MAX_SIZE && is_within(from + size / 2, FLY_WORLD_LIMIT) &&
           (!radius || size == 2 * (int64_t)radius);
}

static bool has_valid_settings(const flyi_body *body) {
    bool wall = body->kind == FLY_BODY_STATIC;
    fly_fix speed = wall ? 0 : FLY_SPEED_LIMIT;
    return body->kind >= FLY_BODY_STATIC && body->kind <= FLY_BODY_PLATFORM &&
           flyi_has_parts(body->kind, body->flags & FLYI_SOLID) &&
           is_within(body->velocity.x, speed) && is_within(body->velocity.y, speed) &&
           is_within(body->gravity_scale, wall ? 0 : INT16_MAX) && body->layer && body->mask &&
           (body->mass || body->kind != FLY_BODY_RIGID) && body->restitution <= 32768 &&
           body->friction <= 8 * 4096 && body->drag <= 127 * 256 &&
           body->max_speed <= FLY_SPEED_LIMIT / FLY_ONE;
}

// A floor may be stale, but its slot is read, and must not be frozen while the body is not.
static bool has_valid_floor(const fly_physics *physics, const flyi_body *body) {
    uint32_t index = flyi_pool_index(physics->pool, body->floor);
    return !body->floor ||
           (index < physics->pool->high_water &&
            (!physics->bodies[index].kind || physics->bodies[index].depth >= body->depth));
}

static bool is_live(const fly_physics *physics, uint32_t index) {
    return index < physics->pool->high_water && flyi_pool_handle(physics->pool, index);
}

static bool is_valid_body(const fly_physics *physics, uint32_t index) {
    const flyi_body *body = &physics->bodies[index];
    if (!is_live(physics, index)) {
        return memcmp(body, &flyi_no_body, sizeof *body) == 0;
    }
    const flyi_shape *shape = &body->shape;
    uint32_t depth = physics->state->depth;
    return is_valid_span(shape->box.left, shape->box.right, shape->radius) &&
           is_valid_span(shape->box.top, shape->box.bottom, shape->radius) &&
           has_valid_settings(body) && has_valid_floor(physics, body) && body->depth <= depth &&
           (body->flags & (STEP_FLAGS | FLYI_FROZEN)) == (body->depth < depth ? FLYI_FROZEN : 0);
}

// A side that is gone is owed no exit.
static bool is_valid_side(const fly_physics *physics, uint32_t index, bool told) {
    return index == FLYI_NONE ? !told : is_live(physics, index);
}

static bool is_valid_contact(const fly_physics *physics, const flyi_contact *contact) {
    return is_valid_side(physics, contact->body, contact->flags & FLYI_TOLD) &&
           is_valid_side(physics, contact->tile ? FLYI_NONE : contact->other,
                         contact->flags & FLYI_TOLD << 1) &&
           (!contact->tile || flyi_is_linked(&flyi_tiles));
}

bool flyi_physics_valid(const fly_physics *physics, const fly_physics *model) {
    const flyi_physics_state *state = physics->state;
    bool valid = flyi_pool_valid(physics->pool, model->pool) && state->depth <= UINT8_MAX &&
                 state->contact_count <= physics->max_contacts;
    for (uint32_t index = 0; valid && index < physics->pool->capacity; index++) {
        valid = is_valid_body(physics, index);
    }
    for (uint32_t at = 0; valid && at < state->contact_count; at++) {
        valid = is_valid_contact(physics, &physics->contacts[at]);
    }
    return valid;
}
