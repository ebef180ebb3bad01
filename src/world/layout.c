// From a game's description to a world in memory.
#include "world/world.h"

fly_engine *flyi_world_take(flyi_arena *state, flyi_arena *scratch, const fly_game *game,
                            const fly_logger *logger) {
    // Nothing is ever added to it, since a game with entity types links a pool of its own.
    static const fly_pool no_entities;
    fly_engine measured;
    fly_engine *taken = flyi_arena_take(scratch, 1, sizeof *taken);
    fly_engine *fly = taken ? taken : &measured;
    *fly = (fly_engine){.game = game,
                        .pack = game->pack,
                        .logger = *logger,
                        .tick_rate = flyi_game_tick_rate(game),
                        .width = flyi_game_width(game),
                        .height = flyi_game_height(game),
                        .entities = (fly_pool *)&no_entities,
                        .fraction = FLY_ONE};
    fly->delta = FLY_ONE / (fly_fix)fly->tick_rate;
    for (size_t i = 0; i < FLYI_FEATURE_COUNT; i++) {
        if (flyi_features[i] && flyi_features[i]->take) {
            flyi_features[i]->take(fly, state, scratch);
        }
        fly->part_ends[i] = (uint32_t)state->used;
    }
    return taken;
}
