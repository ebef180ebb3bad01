// Making and taking away entities' bodies.
#include "world/entities/actor.h"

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
    desc.position = flyi_body_center(fly, actor, flyi_actor_position(fly, actor));
    desc.velocity = actor->parent ? fly_xy(0, 0) : actor->motion;
    desc.user = entity;
    fly_body body = flyi_bodies.create(fly->physics, &desc);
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
            actor->position = flyi_position_by_body(fly, actor);
            actor->motion = flyi_bodies.velocity(fly->physics, actor->body);
        }
        flyi_bodies.destroy(fly->physics, actor->body);
    }
    actor->body = 0;
}

// The map's object or the sprite that gave a body its size may be gone when the next is made.
static void shelve_body(fly_engine *fly, flyi_actor *actor) {
    fly_rect box = flyi_bodies.bounds(fly->physics, actor->body);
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

uint32_t fly_status(const fly_engine *fly, fly_entity entity) {
    return flyi_has_physics(fly) ? flyi_bodies.status(fly->physics, fly_body_of(fly, entity)) : 0;
}
