// From a game's description to a world in memory.
#include "physics/embed.h"
#include "world/world.h"

#include "base/text.h"

#include <flywheel/save.h>

#define MAX_TYPES 255
#define MAX_STATE_SIZE (1U << 24)
#define MAX_ITEMS 65534

static uint32_t capacity_of(uint32_t asked, uint32_t usual) {
    return asked == FLY_NONE ? 0 : asked ? asked : usual;
}

static size_t aligned(size_t size) {
    return (size + FLYI_ALIGN - 1) / FLYI_ALIGN * FLYI_ALIGN;
}

static uint32_t max_entities(const fly_game *game) {
    return capacity_of(game->capacity.entities, game->entities.count ? 64 : 0);
}

static uint32_t max_bodies(const fly_game *game) {
    uint32_t usual = 0;
    for (size_t i = 0; i < game->entities.count; i++) {
        if (flyi_entity_type_at(game, i)->body.kind != FLY_BODY_NONE) {
            usual = max_entities(game);
        }
    }
    return capacity_of(game->capacity.bodies, usual);
}

static size_t largest_entity_state(const fly_game *game) {
    size_t largest = 0;
    for (size_t i = 0; i < game->entities.count; i++) {
        size_t size = flyi_entity_type_at(game, i)->state_size;
        largest = size > largest ? size : largest;
    }
    return largest;
}

// The sum of the `depth` largest scene states.
static size_t deepest_stack_bytes(const fly_game *game, uint32_t depth) {
    size_t sum = 0;
    for (size_t i = 0; i < game->scenes.count; i++) {
        size_t size = flyi_scene_type_at(game, i)->state_size;
        uint32_t ahead = 0;
        for (size_t j = 0; j < game->scenes.count; j++) {
            size_t other = flyi_scene_type_at(game, j)->state_size;
            ahead += other > size || (other == size && j < i);
        }
        sum += ahead < depth ? aligned(size) : 0;
    }
    return sum;
}

static bool within(const fly_logger *logger, const char *setting, size_t value, size_t low,
                   size_t high) {
    if (value < low || value > high) {
        fly_log_to(logger, FLY_LOG_ERROR, "the game's %s is %zu, and must be from %zu to %zu",
                   setting, value, low, high);
    }
    return value >= low && value <= high;
}

static bool listed(const fly_logger *logger, const void *type, const char *list, size_t index) {
    if (!type) {
        fly_log_to(logger, FLY_LOG_ERROR, "the game's %s[%zu] is null", list, index);
    }
    return type != NULL;
}

static bool check_types(const fly_game *game, const fly_logger *logger) {
    bool good = within(logger, "scenes.count", game->scenes.count, 1, MAX_TYPES) &&
                within(logger, "entities.count", game->entities.count, 0, MAX_TYPES);
    for (size_t i = 0; good && i < game->entities.count; i++) {
        const fly_entity_type *type = flyi_entity_type_at(game, i);
        good = listed(logger, type, "entities", i) &&
               within(logger, "modes.count", type->modes.count, 0,
                      type->modes.items ? MAX_TYPES : 0) &&
               within(logger, "state_size", type->state_size, 0, UINT16_MAX);
    }
    for (size_t i = 0; good && i < game->scenes.count; i++) {
        const fly_scene_type *type = flyi_scene_type_at(game, i);
        good = listed(logger, type, "scenes", i) &&
               within(logger, "state_size", type->state_size, 0, MAX_STATE_SIZE);
    }
    return good && within(logger, "state_size", game->state_size, 0, MAX_STATE_SIZE);
}

static bool check_saves(const fly_game *game, const fly_logger *logger) {
    bool good =
        within(logger, "saves.count", game->saves.count, 0, game->saves.items ? FLY_MAX_SAVES : 0);
    for (size_t i = 0; good && i < game->saves.count; i++) {
        const fly_save_type *type = &game->saves.items[i];
        good = fly_save_name_valid(type->name);
        for (size_t j = 0; j < i; j++) {
            good = good && !flyi_same(type->name, game->saves.items[j].name);
        }
        if (!good) {
            fly_log_to(logger, FLY_LOG_ERROR,
                       "save %zu needs a name of its own, of 1 to %d of a-z, 0-9, _ and -", i,
                       FLY_SAVE_NAME_MAX);
        }
        good = good && within(logger, "save size", flyi_save_room(type), 1, MAX_STATE_SIZE);
    }
    return good;
}

static bool check_capacity(const fly_game *game, const fly_logger *logger) {
    const fly_capacity *asked = &game->capacity;
    return within(logger, "capacity.entities", max_entities(game), 0, MAX_ITEMS) &&
           within(logger,
                  FLY_WITH_PHYSICS ? "capacity.bodies" : "capacity.bodies, with no physics,",
                  max_bodies(game), 0, FLY_WITH_PHYSICS ? MAX_ITEMS : 0) &&
           within(logger, "capacity.contacts", asked->contacts, 0, MAX_ITEMS) &&
           within(logger, "capacity.timers", capacity_of(asked->timers, 0), 0, MAX_ITEMS) &&
           within(logger, "capacity.tile_edits", capacity_of(asked->tile_edits, 0), 0, MAX_ITEMS) &&
           within(logger, "capacity.particles", capacity_of(asked->particles, 0), 0, MAX_ITEMS) &&
           within(logger, "capacity.scenes", asked->scenes, 0, MAX_TYPES) &&
           within(logger, "capacity.scene_bytes", asked->scene_bytes, 0, MAX_STATE_SIZE) &&
           within(logger, "capacity.draw_list_bytes", asked->draw_list_bytes, 0, MAX_STATE_SIZE) &&
           within(logger, "capacity.top_layer_bytes", asked->top_layer_bytes, 0, MAX_STATE_SIZE);
}

fly_result flyi_game_check(const fly_game *game, const fly_logger *logger) {
    bool good = check_types(game, logger) && check_saves(game, logger) &&
                check_capacity(game, logger) &&
                within(logger, "tick_rate", game->tick_rate, 0, FLY_MAX_TICK_RATE) &&
                within(logger, "transition_ms", game->transition_ms, 0, 60000);
    return good ? FLY_OK : FLY_ERROR_ARGUMENT;
}

static void settle_capacities(fly_engine *fly) {
    const fly_game *game = fly->game;
    const fly_capacity *asked = &game->capacity;
    fly->max_scenes = capacity_of(asked->scenes, (uint32_t)fly_min(4, (int32_t)game->scenes.count));
    fly->max_edits = capacity_of(asked->tile_edits, game->pack ? 32 : 0);
    // Whatever is asked for, any one scene must fit.
    size_t least = deepest_stack_bytes(game, asked->scene_bytes ? 1 : fly->max_scenes);
    fly->max_scene_bytes = asked->scene_bytes > least ? asked->scene_bytes : (uint32_t)least;
}

static void end_part(fly_engine *fly, int part, const flyi_arena *state) {
    fly->part_ends[part] = (uint32_t)state->used;
}

static void take_state(fly_engine *fly, flyi_arena *state) {
    const fly_game *game = fly->game;
    fly->core = flyi_arena_take(state, 1, sizeof(flyi_core));
    end_part(fly, FLYI_PART_CORE, state);
    fly->saves = flyi_arena_take(state, 0, 0);
    for (size_t i = 0; i < game->saves.count; i++) {
        flyi_arena_take(state, 1, sizeof(flyi_save) + flyi_save_room(&game->saves.items[i]));
    }
    end_part(fly, FLYI_PART_SAVES, state);
    fly->game_state = flyi_arena_take(state, 1, game->state_size);
    end_part(fly, FLYI_PART_GAME, state);
    fly->scenes = flyi_arena_take(state, fly->max_scenes, sizeof(flyi_scene));
    end_part(fly, FLYI_PART_SCENES, state);
    fly->scene_states = flyi_arena_take(state, 1, fly->max_scene_bytes);
    end_part(fly, FLYI_PART_SCENE_STATES, state);
    fly->edits = flyi_arena_take(state, fly->max_edits, sizeof(fly_tile_edit));
    end_part(fly, FLYI_PART_EDITS, state);
    fly->timers = flyi_pool_take(state, capacity_of(game->capacity.timers, 16), sizeof(flyi_timer));
    end_part(fly, FLYI_PART_TIMERS, state);
    fly->entities = flyi_pool_take(state, max_entities(game),
                                   sizeof(flyi_actor) + aligned(largest_entity_state(game)));
    end_part(fly, FLYI_PART_ENTITIES, state);
}

static void take_physics(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    fly_physics_desc desc = {.max_bodies = max_bodies(fly->game),
                             .max_contacts = fly->game->capacity.contacts,
                             .tick_rate = fly->tick_rate,
                             .logger = fly->logger};
    if (FLY_WITH_PHYSICS && desc.max_bodies) {
        fly->physics = flyi_physics_take(state, scratch, &desc);
    }
    end_part(fly, FLYI_PART_PHYSICS, state);
}

static void take_cosmetics(fly_engine *fly, flyi_arena *scratch) {
    const fly_game *game = fly->game;
    fly_particles_desc desc = {.max_particles = (uint16_t)capacity_of(game->capacity.particles, 64),
                               .logger = fly->logger};
    size_t particle_bytes = desc.max_particles ? fly_particles_size(&desc) : 0;
    void *particles = flyi_arena_take(scratch, 1, particle_bytes);
    void *own = flyi_arena_take(scratch, 1, game->cosmetic_size);
    fly->draw_order = flyi_arena_take(scratch, max_entities(game), sizeof(uint16_t));
    fly->cosmetics = flyi_arena_take(scratch, 1, sizeof(flyi_cosmetics));
    if (fly->cosmetics) {
        fly->cosmetics->state = game->cosmetic_size ? own : NULL;
        if (particle_bytes) {
            fly_particles_init(&fly->cosmetics->particles, &desc, particles, particle_bytes);
        }
    }
}

// Simple enough for link-time optimisation to work out, and so to drop the code for maps.
static bool may_name_a_map(const fly_game *game) {
    bool any = game->scenes.pointers != NULL;
    for (size_t i = 0; !any && i < game->scenes.count; i++) {
        any = game->scenes.items[i].map != 0;
    }
    return any;
}

void flyi_world_take(fly_engine *fly, const fly_game *game, const fly_logger *logger,
                     flyi_arena *state, flyi_arena *scratch) {
    *fly = (fly_engine){.game = game,
                        .pack = game->pack,
                        .logger = *logger,
                        .tick_rate = game->tick_rate ? game->tick_rate : 60,
                        .width = game->width ? game->width : 240,
                        .height = game->height ? game->height : 240,
                        .fraction = FLY_ONE};
    fly->delta = FLY_ONE / (fly_fix)fly->tick_rate;
    fly->optional.load_map = may_name_a_map(game) ? fly_load_map : NULL;
    settle_capacities(fly);
    take_state(fly, state);
    take_physics(fly, state, scratch);
    take_cosmetics(fly, scratch);
}
