// Looking into a world for a person's sake: how full its pools are, and what lies at a byte.
#include "world/entities/actor.h"

static fly_usage pool_usage(const char *name, const fly_pool *pool) {
    return pool ? (fly_usage){name, pool->count, pool->high_water, pool->capacity, pool->refused}
                : (fly_usage){.name = name};
}

static fly_usage edit_usage(const fly_engine *fly) {
    uint32_t count = fly->scene ? (uint32_t)fly->scene->first_edit + fly->scene->edit_count : 0;
    return (fly_usage){"tile_edits", count, fly->cosmetics->edits_high_water, fly->max_edits,
                       fly->cosmetics->edits_refused};
}

static fly_usage physics_usage(const fly_engine *fly, bool contacts) {
    fly_physics_stats all = {0};
    if (flyi_has_physics(fly)) {
        all = fly_physics_get_stats(fly->physics);
    }
    return contacts ? (fly_usage){"contacts", all.contacts, all.contacts_high_water,
                                  all.max_contacts, all.dropped_contacts}
                    : (fly_usage){"bodies", all.bodies, all.bodies_high_water, all.max_bodies,
                                  all.refused_bodies};
}

fly_usage flyi_world_usage(const fly_engine *fly, int32_t index) {
    fly_particles_stats dots = fly_particles_get_stats(fly->particles);
    const fly_usage all[FLYI_WORLD_POOLS] = {
        pool_usage("entities", fly->entities),
        physics_usage(fly, false),
        physics_usage(fly, true),
        pool_usage("timers", fly->timers),
        edit_usage(fly),
        {"particles", dots.count, dots.high_water, dots.capacity, dots.refused},
    };
    return all[index];
}

static const char *name_or(const char *name, const char *otherwise) {
    return name ? name : otherwise;
}

static void name_scene_byte(const fly_engine *fly, size_t offset, char *text, size_t size) {
    const flyi_scene *scene = fly->scenes;
    while (scene + 1 < fly->scenes + fly->core->progress.depth && offset >= scene[1].state_offset) {
        scene++;
    }
    fly_format(text, size, "byte %zu of the state of scene %d (%s)",
               (size_t)(offset - scene->state_offset), scene->type,
               name_or(flyi_scene_type_at(fly->game, scene->type)->name, "unnamed"));
}

static void name_entity_byte(const fly_engine *fly, size_t offset, char *text, size_t size) {
    const fly_pool *pool = fly->entities;
    size_t slot = (offset - pool->items_offset) / pool->item_size;
    size_t byte = (offset - pool->items_offset) % pool->item_size;
    if (offset < pool->items_offset || slot >= pool->capacity) {
        fly_format(text, size, "the list of entities");
        return;
    }
    const flyi_actor *actor = flyi_actor_at(fly, (uint32_t)slot);
    const char *name = name_or(flyi_actor_type(fly, actor)->name, "unnamed");
    if (byte < sizeof *actor) {
        fly_format(text, size, "the place, sprite or flags of an entity of type %d (%s)",
                   actor->type, name);
    } else {
        fly_format(text, size, "byte %zu of the state of an entity of type %d (%s)",
                   byte - sizeof *actor, actor->type, name);
    }
}

static size_t offset_of(const fly_engine *fly, const void *in_state) {
    return (size_t)((const uint8_t *)in_state - (const uint8_t *)fly->core);
}

// The feature whose part holds a byte.
static size_t part_with(const fly_engine *fly, size_t offset) {
    size_t part = 0;
    while (offset >= fly->part_ends[part]) {
        part++;
    }
    return part;
}

static bool part_starts_at(const fly_engine *fly, size_t part, const void *start) {
    return (const uint8_t *)fly->core + fly->part_ends[part - 1] == start;
}

static void name_core_byte(const fly_engine *fly, size_t offset, char *text, size_t size) {
    if (offset >= offset_of(fly, fly->scene_states)) {
        name_scene_byte(fly, offset - offset_of(fly, fly->scene_states), text, size);
    } else if (offset >= offset_of(fly, fly->scenes)) {
        fly_format(text, size, "the stack of scenes and their cameras");
    } else if (offset >= offset_of(fly, fly->game_state)) {
        fly_format(text, size, "byte %zu of the game's state",
                   offset - offset_of(fly, fly->game_state));
    } else {
        fly_format(text, size, "byte %zu of the engine's random numbers, input or music", offset);
    }
}

void flyi_name_state_byte(const fly_engine *fly, size_t offset, char *text, size_t size) {
    size_t part = part_with(fly, offset);
    if (part == 0) {
        name_core_byte(fly, offset, text, size);
    } else if (part_starts_at(fly, part, fly->entities)) {
        name_entity_byte(fly, offset - fly->part_ends[part - 1], text, size);
    } else {
        fly_format(text, size, "byte %zu of %s", (size_t)(offset - fly->part_ends[part - 1]),
                   flyi_features[part]->name);
    }
}

bool flyi_game_owns_byte(const fly_engine *fly, size_t offset) {
    size_t part = part_with(fly, offset);
    if (part) {
        return part_starts_at(fly, part, fly->entities) || part_starts_at(fly, part, fly->saves);
    }
    return offset >= offset_of(fly, fly->scene_states) ||
           (offset >= offset_of(fly, fly->game_state) && offset < offset_of(fly, fly->scenes));
}
