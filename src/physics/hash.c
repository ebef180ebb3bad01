// The simulation's part of the state hash: live values only, so no capacity shows in it.
#include "base/hash.h"

#include "physics/embed.h"
#include "physics/state.h"

static uint32_t halves(uint16_t low, uint16_t high) {
    return low | (uint32_t)high << 16;
}

static uint32_t quarters(uint8_t first, uint8_t second, uint8_t third, uint8_t fourth) {
    return halves((uint16_t)(first | second << 8), (uint16_t)(third | fourth << 8));
}

static uint32_t mix_words(uint32_t hash, const uint32_t *words, size_t count) {
    while (count--) {
        hash = flyi_mix(hash, *words++);
    }
    return hash;
}

static uint32_t mix_body(uint32_t hash, const flyi_body *body) {
    const flyi_aabb *box = &body->shape.box;
    const uint32_t words[] = {
        (uint32_t)box->left,
        (uint32_t)box->top,
        (uint32_t)box->right,
        (uint32_t)box->bottom,
        (uint32_t)body->shape.radius,
        (uint32_t)body->velocity.x,
        (uint32_t)body->velocity.y,
        body->user,
        body->floor,
        halves(body->layer, body->mask),
        halves(body->mass, body->restitution),
        halves(body->friction, body->drag),
        halves((uint16_t)body->gravity_scale, body->max_speed),
        halves(body->flags, (uint16_t)((uint8_t)body->drift_x | (uint8_t)body->drift_y << 8)),
        quarters(body->kind, body->status, body->braced, body->still_ticks),
        quarters((uint8_t)body->step_height, (uint8_t)body->snap_distance,
                 (uint8_t)body->corner_correction, body->depth),
    };
    return mix_words(hash, words, FLY_COUNT(words));
}

static uint32_t mix_contact(uint32_t hash, const flyi_contact *contact) {
    const uint32_t words[] = {
        halves(contact->body, contact->other),
        halves(contact->row, (uint16_t)(contact->tile | contact->flags << 8)),
        halves((uint16_t)contact->normal_x, (uint16_t)contact->normal_y),
        (uint32_t)contact->depth,
    };
    return mix_words(hash, words, FLY_COUNT(words));
}

uint32_t flyi_physics_hash(const fly_physics *physics, uint32_t hash) {
    const flyi_physics_state *state = physics->state;
    const fly_pool *pool = physics->pool;
    const uint32_t settings[] = {(uint32_t)state->gravity.x, (uint32_t)state->gravity.y,
                                 state->depth, pool->count, state->contact_count};
    hash = mix_words(hash, settings, FLY_COUNT(settings));
    for (uint32_t index = 0; index < pool->high_water; index++) {
        const flyi_body *body = &physics->bodies[index];
        if (body->kind) {
            hash = mix_body(flyi_mix(hash, flyi_pool_handle(pool, index)), body);
        }
    }
    for (uint32_t at = 0; at < state->contact_count; at++) {
        hash = mix_contact(hash, &physics->contacts[at]);
    }
    return hash;
}
