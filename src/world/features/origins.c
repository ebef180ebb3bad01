// Which entity each of a map's objects became.
#include "world/features/map.h"

flyi_origin *flyi_origin_of(const fly_engine *fly, fly_entity entity) {
    return &fly->origins[flyi_pool_index(fly->entities, entity)];
}

fly_entity fly_entity_of(const fly_engine *fly, int32_t object_id) {
    // Zero is the editor's reference to no object.
    for (flyi_tour tour = flyi_tour_start(fly); object_id && flyi_tour_next(&tour);) {
        fly_entity entity = flyi_tour_entity(&tour);
        const flyi_origin *origin = flyi_origin_of(fly, entity);
        if (origin->id == object_id && origin->map == fly->scene->map) {
            return entity;
        }
    }
    return 0;
}

fly_object fly_object_of(const fly_engine *fly, fly_entity entity) {
    flyi_origin origin = fly_exists(fly, entity) ? *flyi_origin_of(fly, entity) : (flyi_origin){0};
    fly_asset map = (fly_asset)origin.map;
    return fly_map_object(fly->pack, map, fly_map_find_object_id(fly->pack, map, origin.id));
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    (void)scratch;
    fly->origins = flyi_arena_take(state, flyi_max_entities(fly->game), sizeof(flyi_origin));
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
