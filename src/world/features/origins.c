// Which entity each of a map's objects became.
#include "world/entities/actor.h"

fly_entity fly_entity_of(const fly_engine *fly, int32_t object_id) {
    // Zero is the editor's reference to no object.
    for (flyi_tour tour = flyi_tour_start(fly);
         object_id && fly->origins && flyi_tour_next(&tour);) {
        fly_entity entity = flyi_tour_entity(&tour);
        const flyi_origin *origin = &fly->origins[flyi_pool_index(fly->entities, entity)];
        if (origin->id == object_id && origin->map == fly->scene->map) {
            return entity;
        }
    }
    return 0;
}

fly_object fly_object_of(const fly_engine *fly, fly_entity entity) {
    flyi_origin origin = {0};
    if (fly->origins && fly_exists(fly, entity)) {
        origin = fly->origins[flyi_pool_index(fly->entities, entity)];
    }
    fly_asset map = (fly_asset)origin.map;
    return fly_map_object(fly->pack, map, fly_map_find_object_id(fly->pack, map, origin.id));
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    (void)scratch;
    uint32_t count = fly->pack ? flyi_max_entities(fly->game) : 0;
    fly->origins = count ? flyi_arena_take(state, count, sizeof(flyi_origin)) : NULL;
}

// Spawning fills this in wherever it is linked, even for a game that never asks.
static uint32_t leave_out_of_hash(const fly_engine *fly) {
    (void)fly;
    return 0;
}

const flyi_feature flyi_origins_feature = {
    .name = "the entities' objects",
    .take = take,
    .hash = leave_out_of_hash,
};
