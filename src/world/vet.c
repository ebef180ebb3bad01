// Whether a state that came from elsewhere is one that the engine can run.
//
// It checks every index, count and link that the engine follows. It cannot know what the game's own
// bytes mean. It is apart from the features' tables so that only network play links it.
#include "assets/map.h"
#include "base/vet_pool.h"
#include "physics/embed.h"
#include "world/entities/actor.h"

FLYI_OPTIONAL extern const flyi_feature flyi_camera_feature, flyi_transition_feature;

static bool changes_valid(const fly_engine *fly) {
    const flyi_core *core = fly->core;
    const flyi_feature *transitions = FLY_LINK_BY_USE ? &flyi_transition_feature : flyi_features[0];
    bool good = core->change_count <= FLYI_MAX_CHANGES &&
                core->transition.kind <= FLY_TRANSITION_IRIS &&
                (transitions || !core->transition.closing);
    for (uint32_t i = 0; good && i < core->change_count; i++) {
        good = core->changes[i].action >= FLYI_SWITCH && core->changes[i].action <= FLYI_POP &&
               core->changes[i].scene < fly->game->scenes.count;
    }
    return good;
}

static uint64_t place_of(const fly_tile_edit *edit) {
    return (uint64_t)edit->row << 24 | (uint64_t)edit->column << 8 | edit->layer;
}

static bool map_valid(const fly_engine *fly, const flyi_scene *scene) {
    const flyi_map *map = flyi_map_of(fly->pack, scene->map);
    if (!map || !fly->edits) {
        return !scene->map && !scene->edit_count;
    }
    const fly_tile_edit *edits = fly->edits + scene->first_edit;
    for (uint32_t i = 0; i < scene->edit_count; i++) {
        const flyi_map_layer *layer = flyi_map_layer_of(fly->pack, map, edits[i].layer);
        if (!layer || layer->kind != FLY_LAYER_TILES || edits[i].column >= map->columns ||
            edits[i].row >= map->rows || (edits[i].tile & FLY_TILE_NUMBER) > map->tile_count ||
            (i && place_of(&edits[i - 1]) >= place_of(&edits[i]))) {
            return false;
        }
    }
    return true;
}

static bool scenes_valid(const fly_engine *fly) {
    const flyi_feature *camera = FLY_LINK_BY_USE ? &flyi_camera_feature : flyi_features[0];
    const flyi_progress *progress = &fly->core->progress;
    size_t offset = 0;
    uint32_t edits = 0;
    uint32_t order = 0;
    if (progress->started != 1 || !progress->depth || progress->depth > fly->max_scenes) {
        return false;
    }
    for (const flyi_scene *scene = fly->scenes; scene < fly->scenes + progress->depth; scene++) {
        if (scene->type >= fly->game->scenes.count || scene->state_offset != offset ||
            scene->first_edit != edits || scene->first_order < order ||
            (scene->camera_flags && !camera)) {
            return false;
        }
        offset += flyi_aligned(flyi_scene_type_at(fly->game, scene->type)->state_size);
        edits += scene->edit_count;
        order = scene->first_order;
        if (offset > fly->max_scene_bytes || edits > fly->max_edits || !map_valid(fly, scene)) {
            return false;
        }
    }
    return order <= fly->core->next_order && fly->core->next_order <= INT32_MAX;
}

// Its line of parents must end, and each must be there for as long as its child is.
static bool family_valid(const fly_engine *fly, const flyi_actor *actor) {
    for (uint32_t left = fly->entities->count; actor->parent; left--) {
        const flyi_actor *parent = fly_pool_get(fly->entities, actor->parent);
        if (!left || !parent || (actor->flags & ~parent->flags & FLYI_ALIVE) ||
            !(parent->flags & FLYI_HAS_CHILDREN)) {
            return false;
        }
        actor = parent;
    }
    return true;
}

static bool actor_valid(const fly_engine *fly, const flyi_actor *actor) {
    if (actor->type >= fly->game->entities.count) {
        return false;
    }
    size_t modes = flyi_actor_type(fly, actor)->modes.count;
    return (actor->mode < modes || !actor->mode) && actor->order < fly->core->next_order &&
           actor->order >= fly->scenes[0].first_order && (!actor->body || fly->physics) &&
           family_valid(fly, actor);
}

static bool entities_valid(const fly_engine *fly, const fly_engine *model) {
    if (!flyi_pool_valid(fly->entities, model->entities)) {
        return false;
    }
    for (fly_entity entity = 0; (entity = fly_pool_next(fly->entities, entity));) {
        if (!actor_valid(fly, fly_pool_get(fly->entities, entity))) {
            return false;
        }
    }
    return true;
}

bool flyi_state_valid(const fly_engine *fly, const fly_engine *model) {
    return changes_valid(fly) && scenes_valid(fly) && entities_valid(fly, model) &&
           (!fly->timers || flyi_pool_valid(fly->timers, model->timers)) &&
           (!flyi_has_physics(fly) || flyi_physics_valid(fly->physics, model->physics));
}
