// Which of a game's capacities could be lower, and what that would save on this processor.
#include <string.h>

#include "meter.h"

#define SETTING(name)                                                                              \
    { #name, offsetof(fly_capacity, name) }

static const struct {
    const char *name;
    size_t offset;
} settings[] = {SETTING(entities),   SETTING(bodies),    SETTING(contacts),       SETTING(timers),
                SETTING(tile_edits), SETTING(particles), SETTING(draw_list_bytes)};

// Null for a pool that has no such setting.
static uint32_t *setting_of(fly_game *game, const char *name) {
    for (size_t i = 0; i < FLY_COUNT(settings); i++) {
        if (strcmp(settings[i].name, name) == 0) {
            return (uint32_t *)((char *)&game->capacity + settings[i].offset);
        }
    }
    return NULL;
}

// A quarter more than was used. The display list also keeps a share for its top layer.
static uint32_t enough_for(fly_usage pool, fly_game *game) {
    uint32_t enough = pool.high_water + pool.high_water / 4 + 1;
    if (setting_of(game, pool.name) != &game->capacity.draw_list_bytes) {
        return enough;
    }
    enough += game->capacity.top_layer_bytes ? game->capacity.top_layer_bytes : enough / 7;
    return (enough + 63) / 64 * 64;
}

static uint32_t saving_between(const fly_game *before, const fly_game *after) {
    size_t was = fly_engine_size(before, &(fly_port){0});
    size_t is = fly_engine_size(after, &(fly_port){0});
    return is && is < was ? (uint32_t)(was - is) : 0;
}

// Some defaults follow other settings, so each is first written out, to be lowered alone.
static fly_game with_defaults_pinned(const fly_engine *fly, const fly_game *game) {
    fly_game pinned = *game;
    for (int32_t i = 0; fly_engine_usage(fly, i).name; i++) {
        fly_usage pool = fly_engine_usage(fly, i);
        uint32_t *setting = setting_of(&pinned, pool.name);
        if (setting && !*setting && setting != &pinned.capacity.draw_list_bytes) {
            *setting = pool.capacity;
        }
    }
    return pinned;
}

void flyi_suggest_capacities(flyi_fit_outcome *outcome, const fly_engine *fly,
                             const fly_game *game) {
    const fly_game pinned = with_defaults_pinned(fly, game);
    fly_game lowest = pinned;
    for (int32_t i = 0; fly_engine_usage(fly, i).name && (size_t)i < FLY_COUNT(outcome->pools);
         i++) {
        fly_usage usage = fly_engine_usage(fly, i);
        fly_game lower = pinned;
        uint32_t *setting = setting_of(&lower, usage.name);
        if (!setting || !usage.capacity) {
            continue;
        }
        flyi_fit_pool *pool = &outcome->pools[outcome->pool_count++];
        *pool = (flyi_fit_pool){.most = usage.high_water, .refused = usage.refused};
        fly_format(pool->name, sizeof pool->name, "%s", usage.name);
        *setting = pool->enough = enough_for(usage, &lower);
        pool->saving = usage.refused ? 0 : saving_between(&pinned, &lower);
        if (pool->saving) {
            *setting_of(&lowest, usage.name) = pool->enough;
        }
    }
    outcome->pools_saving = saving_between(&pinned, &lowest);
}
