// Finding entities, and what can be asked of one without changing it.
#include "world/entities/actor.h"

#include "base/text.h"

flyi_actor *flyi_actor_of(const fly_engine *fly, fly_entity entity) {
    flyi_actor *actor = flyi_pool_get(fly->entities, entity);
    return actor && actor->flags & FLYI_ALIVE ? actor : NULL;
}

flyi_tour flyi_tour_start(const fly_engine *fly) {
    if (!fly->scene) {
        return (flyi_tour){.pool = fly->entities};
    }
    bool top = fly->scene + 1 == fly->scenes + fly->core->progress.depth;
    uint32_t end = top ? fly->core->next_order : fly->scene[1].first_order;
    uint32_t first = fly->scene->first_order;
    return (flyi_tour){.pool = fly->entities, .first_order = first, .order_count = end - first};
}

bool flyi_ancestor_has(const fly_engine *fly, const flyi_actor *actor, uint32_t flags) {
    while (actor->parent) {
        actor = fly_pool_get(fly->entities, actor->parent);
        if (actor->flags & flags) {
            return true;
        }
    }
    return false;
}

fly_entity fly_parent(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor ? actor->parent : 0;
}

bool flyi_descends(const fly_engine *fly, fly_entity entity, fly_entity ancestor) {
    while (entity && entity != ancestor) {
        entity = fly_parent(fly, entity);
    }
    return entity != 0;
}

fly_entity flyi_next_in_family(const fly_engine *fly, fly_entity root, fly_entity previous) {
    if (!(flyi_actor_of(fly, root)->flags & FLYI_HAS_CHILDREN)) {
        return previous ? 0 : root;
    }
    do {
        previous = fly_pool_next(fly->entities, previous);
    } while (previous && !flyi_descends(fly, previous, root));
    return previous;
}

int32_t flyi_type_named(const fly_engine *fly, const char *class_name) {
    for (size_t type = 0; *class_name && type < fly->game->entities.count; type++) {
        if (flyi_same(flyi_entity_type_at(fly->game, type)->name, class_name)) {
            return (int32_t)type;
        }
    }
    return -1;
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
    while (flyi_tour_next(&tour)) {
        if (type == FLY_ANY_TYPE || type == tour.actor->type) {
            return flyi_tour_entity(&tour);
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

bool fly_visible(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor && !flyi_inherits(fly, actor, FLYI_HIDDEN);
}

int32_t fly_mode_of(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor && actor->mode != UINT8_MAX ? actor->mode : 0;
}

uint32_t fly_mode_ticks(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor ? actor->mode_ticks : 0;
}

fly_body fly_body_of(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor ? flyi_actor_body(actor) : 0;
}
