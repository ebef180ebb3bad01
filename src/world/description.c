// Checking a game's description.
#include "world/world.h"

#include "base/text.h"

#include <flywheel/save.h>

#define MAX_TYPES 255
#define MAX_STATE_SIZE (1U << 24)
#define MAX_ITEMS 65534

#if FLY_LINK_BY_USE
// FLY_GAME defines this, and names in it the features that its description needs. A program without
// one gets that of features/all.c.
__attribute__((used)) static void (*const needs_of_the_game)(const char **) = fly_main_game_needs_;
#endif

FLYI_OPTIONAL extern const char fly_entities_linked_, fly_physics_linked_, fly_map_linked_,
    fly_saves_linked_;

uint32_t flyi_max_entities(const fly_game *game) {
    return flyi_capacity(game->capacity.entities, game->entities.count ? 64 : 0);
}

uint32_t flyi_max_bodies(const fly_game *game) {
    uint32_t usual = 0;
    for (size_t i = 0; i < game->entities.count; i++) {
        if (flyi_entity_type_at(game, i)->body.kind != FLY_BODY_NONE) {
            usual = flyi_max_entities(game);
        }
    }
    return flyi_capacity(game->capacity.bodies, usual);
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
    return within(logger, "capacity.entities", flyi_max_entities(game), 0, MAX_ITEMS) &&
           within(logger,
                  FLY_WITH_PHYSICS ? "capacity.bodies" : "capacity.bodies, with no physics,",
                  flyi_max_bodies(game), 0, FLY_WITH_PHYSICS ? MAX_ITEMS : 0) &&
           within(logger, "capacity.contacts", asked->contacts, 0, MAX_ITEMS) &&
           within(logger, "capacity.timers", flyi_capacity(asked->timers, 0), 0, MAX_ITEMS) &&
           within(logger, "capacity.tile_edits", flyi_capacity(asked->tile_edits, 0), 0,
                  MAX_ITEMS) &&
           within(logger, "capacity.particles", flyi_capacity(asked->particles, 0), 0, MAX_ITEMS) &&
           within(logger, "capacity.scenes", asked->scenes, 0, MAX_TYPES) &&
           within(logger, "capacity.scene_bytes", asked->scene_bytes, 0, MAX_STATE_SIZE) &&
           within(logger, "capacity.draw_list_bytes", asked->draw_list_bytes, 0, MAX_STATE_SIZE) &&
           within(logger, "capacity.top_layer_bytes", asked->top_layer_bytes, 0, MAX_STATE_SIZE);
}

// Only a second game in one program can need what FLY_GAME did not ask for.
static bool check_linked(const fly_game *game, const fly_logger *logger) {
    const char *const linked[] = {&fly_entities_linked_, &fly_physics_linked_, &fly_map_linked_,
                                  &fly_saves_linked_};
    bool maps = false;
    for (size_t i = 0; i < game->scenes.count; i++) {
        maps |= flyi_scene_type_at(game, i)->map != 0;
    }
    bool good = (linked[0] || !game->entities.count) && (linked[1] || !flyi_max_bodies(game)) &&
                (linked[2] || !maps) && (linked[3] || !game->saves.count);
    if (!good) {
        fly_log_to(logger, FLY_LOG_ERROR, "only FLY_GAME's needs are linked: add FLY_LINK_ALL");
    }
    return good;
}

fly_result flyi_game_check(const fly_game *game, const fly_logger *logger) {
    bool good = check_types(game, logger) && check_saves(game, logger) &&
                check_capacity(game, logger) && check_linked(game, logger) &&
                within(logger, "tick_rate", game->tick_rate, 0, FLY_MAX_TICK_RATE) &&
                within(logger, "transition_ms", game->transition_ms, 0, 60000);
    return good ? FLY_OK : FLY_ERROR_ARGUMENT;
}
