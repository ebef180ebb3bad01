// The life of an entity: spawning, finding, flags, modes and removal.
#include "base/text.h"
#include "world/actor.h"

flyi_actor *flyi_actor_of(const fly_engine *fly, fly_entity entity) {
    flyi_actor *actor = fly_pool_get(fly->entities, entity);
    return actor && !(actor->flags & FLYI_REMOVED) ? actor : NULL;
}

flyi_tour flyi_tour_start(const fly_engine *fly) {
    if (!fly->scene) {
        return (flyi_tour){0};
    }
    bool top = fly->scene + 1 == fly->scenes + fly->core->depth;
    uint32_t end = top ? fly->core->next_order : fly->scene[1].first_order;
    uint32_t first = fly->scene->first_order;
    return (flyi_tour){.first_order = first, .order_count = end - first};
}

bool flyi_tour_next(const fly_engine *fly, flyi_tour *tour) {
    while (tour->next_index < fly->entities->high_water) {
        tour->entity = flyi_pool_handle(fly->entities, tour->next_index);
        tour->actor = flyi_actor_at(fly, tour->next_index++);
        if (tour->entity && tour->actor->order - tour->first_order < tour->order_count &&
            !(tour->actor->flags & FLYI_REMOVED)) {
            return true;
        }
    }
    return false;
}

bool flyi_inherits(const fly_engine *fly, const flyi_actor *actor, uint32_t flags) {
    while (!(actor->flags & flags) && actor->parent) {
        actor = fly_pool_get(fly->entities, actor->parent);
    }
    return actor->flags & flags;
}

int32_t flyi_type_named(const fly_engine *fly, const char *class_name) {
    for (size_t type = 0; *class_name && type < fly->game->entities.count; type++) {
        if (flyi_same(flyi_entity_type_at(fly->game, type)->name, class_name)) {
            return (int32_t)type;
        }
    }
    return -1;
}

static void run(fly_engine *fly, fly_entity_fn *callback, fly_entity entity, flyi_actor *actor) {
    if (callback && !(actor->flags & FLYI_REMOVED)) {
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

static fly_entity spawn(fly_engine *fly, int32_t type, fly_vec2 position,
                        const fly_object *object) {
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
                          .layer = described->layer};
    fly_set_sprite(fly, entity, described->sprite);
    if (!flyi_add_body(fly, entity, object)) {
        fly_pool_remove(fly->entities, entity);
        return 0;
    }
    start(fly, entity, actor, object);
    return entity;
}

fly_entity fly_spawn(fly_engine *fly, int32_t type, fly_vec2 position) {
    return spawn(fly, type, position, NULL);
}

fly_entity fly_spawn_object(fly_engine *fly, const fly_object *object) {
    int32_t type = object && object->class_name ? flyi_type_named(fly, object->class_name) : -1;
    return type < 0 ? 0 : spawn(fly, type, object->center, object);
}

static void mark_removed(fly_engine *fly, flyi_actor *actor) {
    flyi_drop_body(fly, actor);
    actor->flags |= FLYI_REMOVED;
}

fly_result fly_remove(fly_engine *fly, fly_entity entity) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return FLY_ERROR_STALE;
    }
    mark_removed(fly, actor);
    for (uint32_t i = 0; actor->flags & FLYI_HAS_CHILDREN && i < fly->entities->high_water; i++) {
        flyi_actor *other = flyi_actor_at(fly, i);
        if (other->parent && flyi_inherits(fly, other, FLYI_REMOVED)) {
            mark_removed(fly, other);
        }
    }
    return FLY_OK;
}

void flyi_sweep_entities(fly_engine *fly) {
    for (uint32_t i = 0; i < fly->entities->high_water; i++) {
        if (flyi_actor_at(fly, i)->flags & FLYI_REMOVED) {
            fly_pool_remove(fly->entities, flyi_pool_handle(fly->entities, i));
        }
    }
}

bool fly_exists(const fly_engine *fly, fly_entity entity) {
    return flyi_actor_of(fly, entity) != NULL;
}

int32_t fly_type_of(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor ? actor->type : -1;
}

const void *fly_read_state(const fly_engine *fly, fly_entity entity, int32_t type) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor && (type == FLY_ANY_TYPE || type == actor->type) ? flyi_actor_state(fly, actor)
                                                                  : NULL;
}

void *fly_state(fly_engine *fly, fly_entity entity, int32_t type) {
    return (void *)fly_read_state(fly, entity, type);
}

fly_entity fly_next(const fly_engine *fly, int32_t type, fly_entity previous) {
    flyi_tour tour = flyi_tour_start(fly);
    tour.next_index = previous ? flyi_pool_index(fly->entities, previous) + 1 : 0;
    while (flyi_tour_next(fly, &tour)) {
        if (type == FLY_ANY_TYPE || type == tour.actor->type) {
            return tour.entity;
        }
    }
    return 0;
}

int32_t fly_count(const fly_engine *fly, int32_t type) {
    int32_t count = 0;
    for (fly_entity entity = 0; (entity = fly_next(fly, type, entity));) {
        count++;
    }
    return count;
}

bool fly_enabled(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor && !flyi_inherits(fly, actor, FLYI_DISABLED);
}

fly_result fly_set_visible(fly_engine *fly, fly_entity entity, bool visible) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return FLY_ERROR_STALE;
    }
    flyi_set_flag(actor, FLYI_HIDDEN, !visible);
    return FLY_OK;
}

bool fly_visible(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor && !flyi_inherits(fly, actor, FLYI_HIDDEN);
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

fly_result fly_set_mode(fly_engine *fly, fly_entity entity, int32_t mode) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return FLY_ERROR_STALE;
    }
    const fly_entity_type *type = flyi_actor_type(fly, actor);
    if ((uint32_t)mode >= type->modes.count || actor->flags & FLYI_LEAVING_MODE) {
        return flyi_complain(fly, FLYI_BAD_MODE, FLY_ERROR_ARGUMENT,
                             "entity type %d has no mode %d, or is in a mode's exit", actor->type,
                             (int)mode);
    }
    if (actor->mode < type->modes.count) {
        flyi_set_flag(actor, FLYI_LEAVING_MODE, true);
        run(fly, type->modes.items[actor->mode].exit, entity, actor);
        flyi_set_flag(actor, FLYI_LEAVING_MODE, false);
    }
    actor->mode = (uint8_t)mode;
    actor->mode_ticks = 0;
    run(fly, type->modes.items[mode].enter, entity, actor);
    return FLY_OK;
}

int32_t fly_mode_of(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor && actor->mode != UINT8_MAX ? actor->mode : 0;
}

uint32_t fly_mode_ticks(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor ? actor->mode_ticks : 0;
}

void flyi_update_entity(fly_engine *fly, fly_entity entity, flyi_actor *actor) {
    const fly_entity_type *type = flyi_actor_type(fly, actor);
    run(fly, type->update, entity, actor);
    if (type->modes.count && !flyi_inherits(fly, actor, FLYI_DISABLED)) {
        run(fly, type->modes.items[actor->mode].update, entity, actor);
    }
}
