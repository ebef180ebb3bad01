// The current scene's map, which stays in flash.
#include "world/features/map.h"

#include <string.h>

const char fly_map_linked_ = 0;

// Collision with tiles. It stays out all the same if nothing else of physics is linked.
extern const char fly_tiles_linked_;
FLYI_NEEDS(fly_tiles_linked_);

void flyi_find_terrain(fly_engine *fly) {
    fly->terrain = fly_map_terrain(fly->pack, fly_current_map(fly));
    const flyi_map *map = flyi_map_of(fly->pack, fly_current_map(fly));
    fly->map_background = map ? map->background : 0;
    if (fly->scene) {
        fly->terrain.edits =
            (fly_tile_edits){fly->edits + fly->scene->first_edit, fly->scene->edit_count};
    }
}

void flyi_terrain_changed(fly_engine *fly) {
    flyi_find_terrain(fly);
    if (flyi_has_physics(fly)) {
        flyi_bodies.set_terrain(fly->physics, &fly->terrain);
    }
}

// The next letter or digit in lower case, or 0 at the end.
static char next_letter(const char **text) {
    while (**text == ' ' || **text == '_' || **text == '-') {
        ++*text;
    }
    char letter = **text;
    *text += letter != 0;
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

static bool alike(const char *a, const char *b) {
    for (char letter; (letter = next_letter(&a)) == next_letter(&b);) {
        if (!letter) {
            return true;
        }
    }
    return false;
}

// Many classes are not meant to spawn anything, so only a near miss is taken for a slip.
static void look_for_slip(const fly_engine *fly, const char *class_name) {
    for (size_t i = 0; *class_name && i < fly->game->entities.count; i++) {
        const char *name = flyi_entity_type_at(fly->game, i)->name;
        if (name && alike(name, class_name)) {
            flyi_complain(fly, FLYI_BAD_CLASS, FLY_OK,
                          "the map's class \"%s\" spawns nothing: the entity type is named \"%s\"",
                          class_name, name);
        }
    }
}

fly_entity fly_spawn_object(fly_engine *fly, const fly_object *object) {
    const char *class_name = object && object->class_name ? object->class_name : "";
    int32_t type = flyi_type_named(fly, class_name);
    if (type < 0) {
        look_for_slip(fly, class_name);
        return 0;
    }
    fly_vec2 offset = flyi_entity_type_at(fly->game, (size_t)type)->body_offset;
    return flyi_spawn(fly, type, fly_vec2_sub(object->center, offset), object);
}

// Tells the entities from one order of spawning on that they are all there.
static void announce(fly_engine *fly, fly_asset map, uint32_t first_order) {
    flyi_tour tour = flyi_tour_start(fly);
    while (fly->scene->map == map && flyi_tour_next(&tour)) {
        fly_entity_fn *ready = flyi_actor_type(fly, tour.actor)->ready;
        if (ready && tour.actor->order >= first_order) {
            ready(fly, flyi_tour_entity(&tour), flyi_actor_state(fly, tour.actor));
        }
    }
}

// An entity's `init` may load another map, and then the rest of this one is not wanted.
static void spawn_objects(fly_engine *fly, fly_asset map, int32_t count) {
    uint32_t first_order = fly->core->next_order;
    for (int32_t i = 0; i < count && fly->scene->map == map; i++) {
        fly_object object = fly_map_object(fly->pack, map, i);
        if (object.visible) {
            fly_spawn_object(fly, &object);
        }
    }
    announce(fly, map, first_order);
}

static void forget_edits(fly_engine *fly) {
    memset(fly->edits + fly->scene->first_edit, 0, fly->scene->edit_count * sizeof(fly_tile_edit));
    fly->scene->edit_count = 0;
}

fly_result fly_load_map(fly_engine *fly, fly_asset map) {
    flyi_scene *scene = fly->scene;
    const flyi_map *stored = flyi_map_of(fly->pack, map);
    if (!flyi_need_scene(fly, "fly_load_map")) {
        return FLY_ERROR_ARGUMENT;
    }
    if (map && !stored) {
        return flyi_complain(fly, FLYI_BAD_MAP, FLY_ERROR_NOT_FOUND,
                             "asset %d is not a map of the game's pack", map);
    }
    forget_edits(fly);
    scene->map = map;
    scene->camera_flags |= FLYI_CAMERA_CUT;
    fly_camera_of(fly)->bounds = (fly_rect){0};
    flyi_terrain_changed(fly);
    if (stored) {
        scene->camera.bounds = fly_xywh(0, 0, stored->columns * stored->tile_width,
                                        stored->rows * stored->tile_height);
        spawn_objects(fly, map, flyi_scene_type(fly)->manual_spawn ? 0 : stored->object_count);
    }
    return FLY_OK;
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    (void)scratch;
    fly->max_edits = flyi_capacity(fly->game->capacity.tile_edits, fly->game->pack ? 32 : 0);
    fly->edits = flyi_arena_take(state, fly->max_edits, sizeof(fly_tile_edit));
}

static void start_scene(fly_engine *fly) {
    if (flyi_scene_type(fly)->map) {
        fly_load_map(fly, flyi_scene_type(fly)->map);
    }
}

const flyi_feature flyi_map_feature = {
    .name = "the tile edits",
    .take = take,
    .on =
        {
            [FLYI_ON_SCENE_ENTERED] = flyi_find_terrain,
            [FLYI_BEFORE_SCENE_INIT] = start_scene,
            [FLYI_BEFORE_SCENE_END] = forget_edits,
            [FLYI_ON_DRAW] = flyi_draw_map,
        },
};
