#include "base/hot.h"

#include "physics/contacts.h"

#include "physics/embed.h"

#include <string.h>

#define MAX_DEPTH (255 * FLY_ONE)

static void set_normal(flyi_contact *contact, fly_vec2 normal) {
    contact->normal_x = (int16_t)(normal.x / 4);
    contact->normal_y = (int16_t)(normal.y / 4);
}

static uint16_t *chain_of(const fly_physics *physics, const flyi_contact *key) {
    return &physics->first_contact[(key->body * 5U + key->other + key->row * 3U) &
                                   physics->chain_mask];
}

static void chain(fly_physics *physics, uint32_t at) {
    uint16_t *first = chain_of(physics, &physics->contacts[at]);
    physics->next_contact[at] = *first;
    *first = (uint16_t)at;
}

static flyi_contact *find(const fly_physics *physics, const flyi_contact *key) {
    uint32_t at = *chain_of(physics, key);
    for (; at != FLYI_NONE; at = physics->next_contact[at]) {
        flyi_contact *contact = &physics->contacts[at];
        if (contact->other == key->other && contact->row == key->row &&
            contact->tile == key->tile && contact->body == key->body) {
            return contact;
        }
    }
    return NULL;
}

void flyi_touch(fly_physics *physics, const flyi_body *body, const flyi_obstacle *obstacle,
                fly_vec2 normal, uint32_t flags) {
    uint32_t index = flyi_index_of(physics, body);
    flyi_contact key = {.body = (uint16_t)index,
                        .other = obstacle->column,
                        .row = obstacle->row,
                        .tile = obstacle->tile};
    if (obstacle->body) {
        key.other = (uint16_t)flyi_index_of(physics, obstacle->body);
        if (key.other < index) {
            key.body = key.other;
            key.other = (uint16_t)index;
            normal = flyi_reverse(normal);
        }
    }
    flyi_contact *contact = find(physics, &key);
    if (!contact) {
        if (physics->state->contact_count == physics->max_contacts) {
            flyi_report(physics, FLYI_DROPPED_CONTACT,
                        "a contact went unreported: raise max_contacts (capacity.contacts)");
            return;
        }
        uint32_t at = physics->state->contact_count++;
        if (at == physics->state->contacts_high_water) {
            physics->state->contacts_high_water++;
        }
        contact = &physics->contacts[at];
        *contact = key;
        if (at / 2 > physics->chain_mask) {
            flyi_index_contacts(physics);
        } else {
            chain(physics, at);
        }
    } else if (flags == FLYI_PASSING && !(contact->flags & FLYI_ENDED)) {
        contact->flags |= FLYI_PASSING;
        return; // it may be on its way out: the review decides
    }
    // A crush stands for the rest of its step.
    uint32_t kept = FLYI_TOLD_BOTH | (contact->flags & FLYI_FRESH ? FLYI_CRUSHING : 0);
    contact->flags = (uint8_t)((contact->flags & kept) | flags | FLYI_FRESH);
    contact->depth = 0;
    set_normal(contact, normal);
}

bool flyi_is_still_with(const flyi_body *body, const flyi_obstacle *obstacle,
                        flyi_contact *contact) {
    bool passing = contact->flags & FLYI_PASSING;
    fly_fix margin = passing ? 0 : FLYI_TOUCH;
    flyi_aabb near = flyi_grown(&body->shape.box, margin);
    if (!flyi_boxes_overlap(&near, &obstacle->shape.box)) {
        return false;
    }
    flyi_gap gap = flyi_measure(&body->shape, &obstacle->shape, obstacle->slope);
    bool one_way = obstacle->one_way || body->flags & FLYI_ONE_WAY;
    if (gap.distance >= margin || (one_way && !passing && gap.distance < -FLYI_SLOP)) {
        return false;
    }
    contact->depth = fly_clamp(-gap.distance, 0, MAX_DEPTH);
    // Shapes that only touch keep the normal of their strike: at a corner there are two to pick.
    if (passing || gap.distance < -FLYI_SLOP) {
        set_normal(contact, gap.normal);
    }
    return true;
}

static bool measure(const fly_physics *physics, flyi_contact *contact) {
    if (contact->tile) {
        return flyi_tiles.measure_contact(physics, contact);
    }
    const flyi_body *body = &physics->bodies[contact->body];
    flyi_obstacle obstacle;
    flyi_body_obstacle(&physics->bodies[contact->other], &obstacle);
    return flyi_layers_meet(body, obstacle.body) && flyi_is_still_with(body, &obstacle, contact);
}

static void review(fly_physics *physics, flyi_contact *contact) {
    uint32_t flags = contact->flags;
    if (contact->body != FLYI_NONE && contact->other != FLYI_NONE) {
        flyi_body *body = &physics->bodies[contact->body];
        flyi_body *other = contact->tile ? body : &physics->bodies[contact->other];
        if (flags & FLYI_FRESH) {
            if (flags & (FLYI_PASSING | FLYI_CRUSHING)) {
                measure(physics, contact);
            }
            contact->flags = (uint8_t)((flags & ~(uint32_t)FLYI_FRESH) | FLYI_DOUBTFUL);
            return;
        }
        if (!((body->flags | other->flags) & FLYI_AWAKE) && !(flags & FLYI_DOUBTFUL)) {
            return;
        }
        contact->flags &= (uint8_t) ~(FLYI_CRUSHING | FLYI_DOUBTFUL);
        if (measure(physics, contact)) {
            return;
        }
        // A support may have crept away too slowly to disturb what it held.
        if (!(flags & FLYI_PASSING) && flyi_is_movable(body) && flyi_is_movable(other)) {
            flyi_wake(body->flags & FLYI_AWAKE ? other : body);
        }
    }
    contact->flags = (uint8_t)((flags & FLYI_TOLD_BOTH) | FLYI_ENDED);
    physics->contacts_ended = true;
}

void flyi_review_contacts(fly_physics *physics) {
    flyi_contact *end = physics->contacts + physics->state->contact_count;
    for (flyi_contact *contact = physics->contacts; contact != end; contact++) {
        if (!(contact->flags & FLYI_SUSPENDED)) {
            review(physics, contact);
        }
    }
}

// Tells `body` of a contact if side is 0, and `other` if it is 1.
static void tell(fly_physics *physics, flyi_contact *contact, uint32_t side,
                 fly_contact_fn *on_contact, void *user) {
    uint32_t told = (uint32_t)FLYI_TOLD << side;
    uint32_t index = side ? contact->other : contact->body;
    uint32_t other = side ? contact->body : contact->other;
    bool ended = contact->flags & FLYI_ENDED;
    if (ended ? !(contact->flags & told) : index == FLYI_NONE || other == FLYI_NONE) {
        return;
    }
    int32_t scale = side ? -4 : 4;
    fly_contact event = {
        .phase = ended                   ? FLY_CONTACT_EXIT
                 : contact->flags & told ? FLY_CONTACT_STAY
                                         : FLY_CONTACT_ENTER,
        .body = flyi_pool_handle(physics->pool, index),
        .user = physics->bodies[index].user,
        .tile = contact->tile,
        .normal = {contact->normal_x * scale, contact->normal_y * scale},
        .depth = ended ? 0 : contact->depth,
        .crushed = (contact->flags & FLYI_CRUSHING) != 0,
    };
    if (contact->tile) {
        event.column = contact->other;
        event.row = contact->row;
    } else if (other != FLYI_NONE) {
        event.other = flyi_pool_handle(physics->pool, other);
        event.other_user = physics->bodies[other].user;
    }
    contact->flags = (uint8_t)(ended ? contact->flags & ~told : contact->flags | told);
    on_contact(user, &event);
}

void flyi_physics_deliver(fly_physics *physics, fly_contact_fn *on_contact, void *user) {
    // Contacts that the callbacks' own moves begin wait for the next step.
    uint32_t count = on_contact ? physics->state->contact_count : 0;
    physics->delivering = true;
    for (flyi_contact *contact = physics->contacts; count; count--, contact++) {
        for (uint32_t side = 0; side < (contact->tile ? 1U : 2U); side++) {
            if (!(contact->flags & FLYI_SUSPENDED)) {
                tell(physics, contact, side, on_contact, user);
            }
        }
    }
    physics->delivering = false;
    if (physics->contacts_ended) {
        flyi_compact_contacts(physics);
    }
}

void flyi_compact_contacts(fly_physics *physics) {
    uint32_t count = physics->state->contact_count;
    uint32_t kept = 0;
    for (uint32_t at = 0; at < count; at++) {
        if ((physics->contacts[at].flags & (FLYI_ENDED | FLYI_TOLD_BOTH)) != FLYI_ENDED) {
            physics->contacts[kept++] = physics->contacts[at];
        }
    }
    memset(physics->contacts + kept, 0, (count - kept) * sizeof(flyi_contact));
    physics->state->contact_count = kept;
    physics->contacts_ended = false;
    flyi_index_contacts(physics);
}

FLYI_APART uint32_t flyi_chains_for(uint32_t contacts) {
    uint32_t chains = 8;
    while (2 * chains < contacts) {
        chains *= 2;
    }
    return chains;
}

FLYI_APART void flyi_index_contacts(fly_physics *physics) {
    uint32_t expected = 2 * physics->state->contact_count;
    physics->chain_mask =
        flyi_chains_for(expected < physics->max_contacts ? expected : physics->max_contacts) - 1;
    memset(physics->first_contact, 0xFF, (physics->chain_mask + 1) * sizeof(uint16_t));
    for (uint32_t at = 0; at < physics->state->contact_count; at++) {
        chain(physics, at);
    }
}

void flyi_forget_contacts(fly_physics *physics, uint32_t index) {
    flyi_contact *end = physics->contacts + physics->state->contact_count;
    for (flyi_contact *contact = physics->contacts; contact != end; contact++) {
        uint32_t survivor = contact->tile ? FLYI_NONE : contact->other;
        if (contact->body == index) {
            contact->body = FLYI_NONE;
            contact->flags &= (uint8_t)~FLYI_TOLD;
        } else if (survivor == index) {
            survivor = contact->body;
            contact->other = FLYI_NONE;
            contact->flags &= (uint8_t) ~(FLYI_TOLD << 1);
        } else {
            continue;
        }
        if (survivor == FLYI_NONE) {
            contact->flags = FLYI_ENDED; // nobody is left to tell
        } else {
            flyi_wake(&physics->bodies[survivor]);
        }
    }
}

void flyi_suspend_contacts(fly_physics *physics) {
    flyi_contact *end = physics->contacts + physics->state->contact_count;
    for (flyi_contact *contact = physics->contacts; contact != end; contact++) {
        uint32_t index =
            contact->body == FLYI_NONE && !contact->tile ? contact->other : contact->body;
        contact->flags &= (uint8_t)~FLYI_SUSPENDED;
        if (index != FLYI_NONE && physics->bodies[index].flags & FLYI_FROZEN) {
            contact->flags |= FLYI_SUSPENDED;
        }
    }
}
