// The tie between entities and physics: making their bodies, and passing on their contacts.
#include "physics/embed.h"
#include "world/actor.h"

// A shelved size has 16 bits each way, in eighths of a pixel from 1/8 to 8,192.
#define EIGHTH (FLY_ONE / 8)

static bool takes_natural_size(const fly_body_desc *desc) {
    return !desc->radius && !desc->size.x && !desc->size.y;
}

static fly_vec2 natural_size(const fly_engine *fly, const flyi_actor *actor,
                             const fly_object *object) {
    if (actor->flags & FLYI_BODY_SHELVED) {
        return fly_vec2_of((fly_fix)(actor->body >> 16) * EIGHTH + EIGHTH,
                           (fly_fix)(actor->body & UINT16_MAX) * EIGHTH + EIGHTH);
    }
    flyi_pose pose = flyi_actor_pose(fly, actor);
    fly_area slice = fly_image_slice(fly->pack, pose.image, "body", pose.frame).bounds;
    if (slice.width) {
        return fly_xy(slice.width, slice.height);
    }
    fly_rect box = object && object->bounds.width ? object->bounds : flyi_sprite_box(fly, actor);
    return fly_vec2_of(box.width, box.height);
}

bool flyi_add_body(fly_engine *fly, fly_entity entity, const fly_object *object) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    fly_body_desc desc = flyi_actor_type(fly, actor)->body;
    if (desc.kind == FLY_BODY_NONE) {
        return true;
    }
    if (!flyi_has_physics(fly)) {
        flyi_complain(fly, FLYI_NO_BODY, FLY_ERROR_FULL,
                      "entity type %d has a body: raise capacity.bodies", actor->type);
        return false;
    }
    if (takes_natural_size(&desc)) {
        desc.size = natural_size(fly, actor, object);
    }
    desc.position = flyi_actor_position(fly, actor);
    desc.velocity = actor->parent ? fly_xy(0, 0) : actor->motion;
    desc.user = entity;
    fly_body body = fly_body_create(fly->physics, &desc);
    if (body) {
        actor->body = body;
        actor->motion = actor->parent ? actor->motion : fly_xy(0, 0);
        flyi_set_flag(actor, FLYI_BODY_SHELVED, false);
    }
    return body != 0;
}

void flyi_drop_body(fly_engine *fly, flyi_actor *actor) {
    if (flyi_actor_has_body(fly, actor)) {
        if (!actor->parent) {
            actor->position = fly_body_position(fly->physics, actor->body);
            actor->motion = fly_body_velocity(fly->physics, actor->body);
        }
        fly_body_destroy(fly->physics, actor->body);
    }
    actor->body = 0;
}

// The map's object or the sprite that gave a body its size may be gone when the next is made.
static void shelve_body(fly_engine *fly, flyi_actor *actor) {
    fly_rect box = FLY_WITH_PHYSICS ? fly_body_bounds(fly->physics, actor->body) : (fly_rect){0};
    flyi_drop_body(fly, actor);
    if (box.width && takes_natural_size(&flyi_actor_type(fly, actor)->body)) {
        actor->body =
            (uint32_t)((box.width - 1) / EIGHTH) << 16 | (uint32_t)((box.height - 1) / EIGHTH);
        flyi_set_flag(actor, FLYI_BODY_SHELVED, true);
    }
}

fly_result flyi_match_bodies(fly_engine *fly, fly_entity root) {
    fly_result result = FLY_OK;
    for (fly_entity entity = 0; (entity = flyi_next_in_family(fly, root, entity));) {
        flyi_actor *actor = flyi_actor_of(fly, entity);
        bool disabled = flyi_inherits(fly, actor, FLYI_DISABLED);
        if (disabled && flyi_actor_body(actor)) {
            shelve_body(fly, actor);
        } else if (!disabled && !flyi_actor_body(actor) && !flyi_add_body(fly, entity, NULL)) {
            result = FLY_ERROR_FULL;
        }
    }
    return result;
}

fly_result fly_set_enabled(fly_engine *fly, fly_entity entity, bool enabled) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return FLY_ERROR_STALE;
    }
    if (enabled == !(actor->flags & FLYI_DISABLED)) {
        return FLY_OK;
    }
    // A body made now would belong to the wrong scene, and end with it.
    if (actor->order < fly->scene->first_order) {
        return flyi_complain(fly, FLYI_BAD_ENABLING, FLY_ERROR_ARGUMENT,
                             "an entity of a paused scene cannot be enabled or disabled");
    }
    flyi_set_flag(actor, FLYI_DISABLED, !enabled);
    return flyi_match_bodies(fly, entity);
}

fly_body fly_body_of(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor ? flyi_actor_body(actor) : 0;
}

uint32_t fly_status(const fly_engine *fly, fly_entity entity) {
    return flyi_has_physics(fly) ? fly_body_status(fly->physics, fly_body_of(fly, entity)) : 0;
}

// The `user` of a game's own body may be any number, so the entity must name the body too.
static flyi_actor *owner_of(const fly_engine *fly, fly_body body, uint32_t user) {
    flyi_actor *actor = flyi_actor_of(fly, user);
    return actor && body && flyi_actor_body(actor) == body ? actor : NULL;
}

static void report_contact(void *user, const fly_contact *contact) {
    fly_engine *fly = user;
    flyi_actor *actor = owner_of(fly, contact->body, contact->user);
    if (!actor) {
        if (flyi_scene_type(fly)->contact) {
            flyi_scene_type(fly)->contact(fly, fly_scene_state(fly), contact);
        }
        return;
    }
    const fly_entity_type *type = flyi_actor_type(fly, actor);
    fly_entity_contact_fn *callback = contact->phase == FLY_CONTACT_ENTER  ? type->contact_enter
                                      : contact->phase == FLY_CONTACT_STAY ? type->contact_stay
                                                                           : type->contact_exit;
    if (callback) {
        bool known = owner_of(fly, contact->other, contact->other_user) != NULL;
        callback(fly, contact->user, flyi_actor_state(fly, actor), known ? contact->other_user : 0,
                 contact);
    }
}

void flyi_report_contacts(fly_engine *fly) {
    if (flyi_has_physics(fly)) {
        flyi_physics_deliver(fly->physics, report_contact, fly);
    }
}
