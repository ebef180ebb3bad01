// The sync test: a twin world at another address repeats each step from a copy of the state. A game
// that keeps state elsewhere, or keeps pointers, makes the two differ.
#include "engine/host.h"

#include <string.h>

#include "world/actor.h"

// A word this near to this code points into the program: at a string, say.
#define PROGRAM_REACH (4U << 20)

static flyi_host *lay_out_twin(const fly_engine *fly, flyi_arena *arena) {
    flyi_host *twin = flyi_arena_take(arena, 1, sizeof *twin);
    flyi_arena state = {flyi_arena_take(arena, 1, flyi_state_size(fly)), 0};
    fly_engine unused;
    flyi_world_take(twin ? &twin->world : &unused, fly->game, &(fly_logger){0}, &state, arena);
    return twin;
}

static const char *name_or(const char *name, const char *otherwise) {
    return name ? name : otherwise;
}

static void name_scene_byte(const fly_engine *fly, size_t offset, char *text, size_t size) {
    const flyi_scene *scene = fly->scenes;
    while (scene + 1 < fly->scenes + fly->core->depth && offset >= scene[1].state_offset) {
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

static void name_byte(const fly_engine *fly, size_t offset, char *text, size_t size) {
    static const char *const parts[FLYI_PART_COUNT] = {
        [FLYI_PART_CORE] = "the engine's random numbers, input or music",
        [FLYI_PART_SAVES] = "the saves",
        [FLYI_PART_GAME] = "the game's state",
        [FLYI_PART_SCENES] = "the stack of scenes and their cameras",
        [FLYI_PART_EDITS] = "the tile edits",
        [FLYI_PART_TIMERS] = "the timers",
        [FLYI_PART_PHYSICS] = "the bodies",
    };
    int part = 0;
    while (offset >= fly->part_ends[part]) {
        part++;
    }
    offset -= part ? fly->part_ends[part - 1] : 0;
    if (part == FLYI_PART_SCENE_STATES) {
        name_scene_byte(fly, offset, text, size);
    } else if (part == FLYI_PART_ENTITIES) {
        name_entity_byte(fly, offset, text, size);
    } else {
        fly_format(text, size, "byte %zu of %s", offset, parts[part]);
    }
}

static void fail(flyi_host *host, uint32_t tick, size_t offset, const char *what) {
    if (host->failure != FLY_ERROR_DIVERGED) {
        char where[96];
        name_byte(&host->world, offset, where, sizeof where);
        fly_log_to(&host->world.logger, FLY_LOG_ERROR, "the sync test failed at tick %lu: %s %s",
                   (unsigned long)tick, where, what);
        flyi_fail(host, FLY_ERROR_DIVERGED);
    }
}

static void compare(flyi_host *host, uint32_t tick, const char *what) {
    const uint8_t *ours = (const uint8_t *)host->world.core;
    const uint8_t *theirs = (const uint8_t *)host->twin->world.core;
    if (memcmp(ours, theirs, flyi_state_size(&host->world)) != 0) {
        size_t offset = 0;
        while (ours[offset] == theirs[offset]) {
            offset++;
        }
        fail(host, tick, offset, what);
    }
}

// A pointer to a constant is the same in both worlds, so it has to be known by its value. Only
// where addresses need more than 32 bits is that unlike any pair of ordinary numbers.
static void look_for_pointers(flyi_host *host, uint32_t tick, int part) {
    const fly_engine *fly = &host->world;
    uint64_t program = (uintptr_t)fly_sync_test_start;
    uint64_t pack = (uintptr_t)fly->pack;
    size_t pack_size = pack >> 32 ? fly_pack_size(fly->pack) : 0;
    for (size_t at = fly->part_ends[part - 1]; at < fly->part_ends[part]; at += 8) {
        uint64_t word;
        memcpy(&word, (const uint8_t *)fly->core + at, sizeof word);
        if ((program >> 32 && word - program + PROGRAM_REACH < 2 * PROGRAM_REACH) ||
            word - pack < pack_size) {
            fail(host, tick, at, "holds a pointer; keep an index or a handle instead");
        }
    }
}

static void run_twice(flyi_host *host, const flyi_step *step) {
    fly_engine *fly = &host->world;
    fly_engine *twin = &host->twin->world;
    uint32_t tick = fly->core->ticks;
    if (host->twin_current) {
        compare(host, tick, "changed between ticks; drawing must not change the state");
    }
    memcpy(twin->core, fly->core, flyi_state_size(fly));
    twin->pack = fly->pack;
    flyi_world_restored(twin);
    flyi_simulate(host, step);
    flyi_simulate(host->twin, step);
    compare(host, tick, "differs when run again; look for a static variable or a pointer");
    host->twin_current = true;
    static const int games_own[] = {FLYI_PART_SAVES, FLYI_PART_GAME, FLYI_PART_SCENE_STATES,
                                    FLYI_PART_ENTITIES};
    for (size_t i = 0; i < FLY_COUNT(games_own); i++) {
        look_for_pointers(host, tick, games_own[i]);
    }
}

size_t fly_sync_test_size(const fly_engine *fly) {
    flyi_arena arena = {0};
    lay_out_twin(fly, &arena);
    return arena.used;
}

fly_result fly_sync_test_start(fly_engine *fly, void *memory, size_t size) {
    flyi_host *host = flyi_host_of(fly);
    fly_result result =
        flyi_check_memory(memory, size, fly_sync_test_size(fly), "the sync test", &fly->logger);
    if (result == FLY_OK) {
        host->twin = lay_out_twin(fly, &(flyi_arena){memory, 0});
        host->twin_current = false;
        host->run_twice = run_twice;
        host->write_saves = NULL;
    }
    return result;
}
