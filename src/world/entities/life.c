// The life of an entity: spawning, flags, modes and removal.
#include "world/entities/actor.h"
#include "world/entities/guard.h"

static void run(fly_engine *fly, fly_entity_fn *callback, fly_entity entity, flyi_actor *actor) {
    if (callback && actor->flags & FLYI_ALIVE) {
        callback(fly, entity, flyi_actor_state(fly, actor));
    }
}

static void start(fly_engine *fly, fly_entity entity, flyi_actor *actor, const fly_object *object) {
    const fly_entity_type *type = flyi_actor_type(fly, actor);
    // No mode has been entered while `init` runs, so one that it chooses has none to leave.
    actor->mode = UINT8_MAX;
    if (type->init) {
        type->init(fly, entity, flyi_actor_state(fly, actor), object);
    }
    if (actor->mode == UINT8_MAX) {
        actor->mode = 0;
        run(fly, type->modes.count ? type->modes.items[0].enter : NULL, entity, actor);
    }
    actor->previous = flyi_actor_position(fly, actor);
}

fly_entity flyi_spawn(fly_engine *fly, int32_t type, fly_vec2 position, const fly_object *object) {
    if ((uint32_t)type >= fly->game->entities.count) {
        flyi_complain(fly, FLYI_BAD_TYPE, FLY_ERROR_ARGUMENT, "the game has no entity type %d",
                      (int)type);
        return 0;
    }
    if (!flyi_need_scene(fly, "fly_spawn") || !flyi_check_place(fly, position)) {
        return 0;
    }
    fly_entity entity = fly_pool_add(fly->entities, &fly->logger, "capacity.entities");
    flyi_actor *actor = fly_pool_get(fly->entities, entity);
    if (!actor) {
        return 0;
    }
    const fly_entity_type *described = flyi_entity_type_at(fly->game, (size_t)type);
    *actor = (flyi_actor){.position = position,
                          .motion = described->body.velocity,
                          .order = fly->core->next_order++,
                          .type = (uint8_t)type,
                          .flags = FLYI_ALIVE,
                          .layer = described->layer};
    fly_set_sprite(fly, entity, described->sprite);
    if (!flyi_add_body(fly, entity, object)) {
        fly_pool_remove(fly->entities, entity);
        return 0;
    }
    uint32_t slot = flyi_pool_index(fly->entities, entity);
    fly->lineup.slots[fly->lineup.count++] = (uint16_t)slot;
    if (fly->origins) {
        fly->origins[slot] = object ? (flyi_origin){object->id, object->map_} : (flyi_origin){0};
    }
    flyi_guard(fly, actor);
    start(fly, entity, actor, object);
    return entity;
}

fly_entity fly_spawn(fly_engine *fly, int32_t type, fly_vec2 position) {
    flyi_check_units(fly, "position", position);
    return flyi_spawn(fly, type, position, NULL);
}

static void mark_removed(fly_engine *fly, flyi_actor *actor) {
    flyi_drop_body(fly, actor);
    flyi_set_flag(actor, FLYI_ALIVE, false);
    fly->any_removed = true;
}

static bool has_dead_ancestor(const fly_engine *fly, const flyi_actor *actor) {
    while (actor && actor->parent) {
        actor = flyi_actor_of(fly, actor->parent);
    }
    return !actor;
}

fly_result fly_remove(fly_engine *fly, fly_entity entity) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return FLY_ERROR_STALE;
    }
    mark_removed(fly, actor);
    for (uint32_t i = 0; actor->flags & FLYI_HAS_CHILDREN && i < fly->entities->high_water; i++) {
        flyi_actor *other = flyi_actor_at(fly, i);
        if (other->flags & FLYI_ALIVE && has_dead_ancestor(fly, other)) {
            mark_removed(fly, other);
        }
    }
    return FLY_OK;
}

void flyi_sweep_entities(fly_engine *fly) {
    if (!fly->any_removed) {
        return;
    }
    fly->any_removed = false;
    flyi_prune_lineup(fly);
    for (uint32_t i = 0; i < fly->entities->high_water; i++) {
        flyi_actor *actor = flyi_actor_at(fly, i);
        if (!(actor->flags & FLYI_ALIVE) && flyi_pool_handle(fly->entities, i)) {
            flyi_unguard(actor, fly->entities->item_size);
            fly_pool_remove(fly->entities, flyi_pool_handle(fly->entities, i));
        }
    }
}

fly_result fly_set_visible(fly_engine *fly, fly_entity entity, bool visible) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return FLY_ERROR_STALE;
    }
    flyi_set_flag(actor, FLYI_HIDDEN, !visible);
    return FLY_OK;
}

fly_result fly_set_layer(fly_engine *fly, fly_entity entity, int32_t layer) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return FLY_ERROR_STALE;
    }
    if (layer < INT8_MIN || layer > INT8_MAX) {
        return flyi_complain(fly, FLYI_BAD_LAYER, FLY_ERROR_ARGUMENT,
                             "layer %d is not from -128 to 127", (int)layer);
    }
    actor->layer = (int8_t)layer;
    return FLY_OK;
}

// The entities whose mode's `exit` is running, innermost first.
typedef struct flyi_leaver {
    const flyi_actor *actor;
    const struct flyi_leaver *outer;
} flyi_leaver;

static bool is_leaving(const fly_engine *fly, const flyi_actor *actor) {
    const flyi_leaver *leaver = fly->leaver;
    while (leaver && leaver->actor != actor) {
        leaver = leaver->outer;
    }
    return leaver != NULL;
}

fly_result fly_set_mode(fly_engine *fly, fly_entity entity, int32_t mode) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return FLY_ERROR_STALE;
    }
    const fly_entity_type *type = flyi_actor_type(fly, actor);
    if ((uint32_t)mode >= type->modes.count || is_leaving(fly, actor)) {
        return flyi_complain(fly, FLYI_BAD_MODE, FLY_ERROR_ARGUMENT,
                             "entity type %d has no mode %d, or is in a mode's exit", actor->type,
                             (int)mode);
    }
    if (actor->mode < type->modes.count) {
        flyi_leaver leaver = {actor, fly->leaver};
        fly->leaver = &leaver;
        run(fly, type->modes.items[actor->mode].exit, entity, actor);
        fly->leaver = leaver.outer;
    }
    actor->mode = (uint8_t)mode;
    actor->mode_ticks = 0;
    run(fly, type->modes.items[mode].enter, entity, actor);
    return FLY_OK;
}
