// Checking a game's description.
#include "world/world.h"

#define MAX_TYPES 255
#define MAX_ITEMS 65534

#if FLY_LINK_BY_USE
// FLY_GAME defines this, and names in it the features that its description needs. A program without
// one gets that of features/all.c.
__attribute__((used)) static void (*const needs_of_the_game)(const char **) = fly_main_game_needs_;
#endif

// NOLINTBEGIN(readability-redundant-declaration): this one makes them weak
FLYI_OPTIONAL extern const char fly_entities_linked_, fly_physics_linked_, fly_map_linked_,
    fly_saves_linked_, fly_players_linked_, fly_touch_pad_linked_;
// NOLINTEND(readability-redundant-declaration)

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

bool flyi_within(const fly_logger *logger, const char *setting, size_t value, size_t low,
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
    bool good = flyi_within(logger, "scenes.count", game->scenes.count, 1, MAX_TYPES) &&
                flyi_within(logger, "entities.count", game->entities.count, 0, MAX_TYPES);
    for (size_t i = 0; good && i < game->entities.count; i++) {
        const fly_entity_type *type = flyi_entity_type_at(game, i);
        good = listed(logger, type, "entities", i) &&
               flyi_within(logger, "modes.count", type->modes.count, 0,
                           type->modes.items ? MAX_TYPES : 0) &&
               flyi_within(logger, "state_size", type->state_size, 0, UINT16_MAX);
    }
    for (size_t i = 0; good && i < game->scenes.count; i++) {
        const fly_scene_type *type = flyi_scene_type_at(game, i);
        good = listed(logger, type, "scenes", i) &&
               flyi_within(logger, "state_size", type->state_size, 0, FLYI_MAX_STATE_SIZE);
    }
    return good && flyi_within(logger, "state_size", game->state_size, 0, FLYI_MAX_STATE_SIZE);
}

typedef struct limit {
    const char *setting;
    uint16_t offset; // of a uint32_t in a fly_game
    bool may_be_none;
    uint32_t most;
} limit;

#define LIMIT(setting, may_be_none, most)                                                          \
    { #setting, offsetof(fly_game, setting), may_be_none, most }

static bool check_settings(const fly_game *game, const fly_logger *logger) {
    static const limit limits[] = {
        LIMIT(capacity.entities, true, MAX_ITEMS),
        LIMIT(capacity.bodies, true, MAX_ITEMS),
        LIMIT(capacity.contacts, false, MAX_ITEMS),
        LIMIT(capacity.timers, true, MAX_ITEMS),
        LIMIT(capacity.tile_edits, true, MAX_ITEMS),
        LIMIT(capacity.particles, true, MAX_ITEMS),
        LIMIT(capacity.scenes, false, MAX_TYPES),
        LIMIT(capacity.scene_bytes, false, FLYI_MAX_STATE_SIZE),
        LIMIT(capacity.draw_list_bytes, false, FLYI_MAX_STATE_SIZE),
        LIMIT(capacity.top_layer_bytes, false, FLYI_MAX_STATE_SIZE),
        LIMIT(tick_rate, false, FLY_MAX_TICK_RATE),
        LIMIT(transition_ms, false, 60000),
    };
    for (const limit *each = limits; each < limits + FLY_COUNT(limits); each++) {
        uint32_t value = *(const uint32_t *)((const uint8_t *)game + each->offset);
        if (!(each->may_be_none && value == FLY_NONE) &&
            !flyi_within(logger, each->setting, value, 0, each->most)) {
            return false;
        }
    }
    return FLY_WITH_PHYSICS ||
           flyi_within(logger, "capacity.bodies, with no physics,", flyi_max_bodies(game), 0, 0);
}

// Only a second game in one program can need what FLY_GAME did not ask for.
static bool check_linked(const fly_game *game, const fly_logger *logger) {
    const char *const linked[] = {&fly_entities_linked_, &fly_physics_linked_,
                                  &fly_map_linked_,      &fly_saves_linked_,
                                  &fly_players_linked_,  &fly_touch_pad_linked_};
    bool maps = false;
    for (size_t i = 0; i < game->scenes.count; i++) {
        maps |= game->pack && flyi_scene_type_at(game, i)->map;
    }
    bool good = (linked[0] || !game->entities.count) && (linked[1] || !flyi_max_bodies(game)) &&
                (linked[2] || !maps) && (linked[3] || !game->saves.count) &&
                (linked[4] || !game->players) && (linked[5] || !game->gestures.pad);
    if (!good) {
        fly_log_to(logger, FLY_LOG_ERROR, "only FLY_GAME's needs are linked: add FLY_LINK_ALL");
    }
    return good;
}

fly_result flyi_game_check(const fly_game *game, const fly_logger *logger) {
    bool good =
        check_types(game, logger) && check_settings(game, logger) && check_linked(game, logger);
    for (size_t i = 0; good && i < FLYI_FEATURE_COUNT; i++) {
        good =
            !flyi_features[i] || !flyi_features[i]->check || flyi_features[i]->check(game, logger);
    }
    return good ? FLY_OK : FLY_ERROR_ARGUMENT;
}
