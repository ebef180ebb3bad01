// What every game has: random numbers, input, its own state, and the stack of scenes.
#include "base/hash.h"
#include "world/world.h"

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
        sum += ahead < depth ? flyi_aligned(size) : 0;
    }
    return sum;
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    const fly_game *game = fly->game;
    const fly_capacity *asked = &game->capacity;
    fly->max_scenes =
        flyi_capacity(asked->scenes, (uint32_t)fly_min(4, (int32_t)game->scenes.count));
    // Whatever is asked for, any one scene must fit.
    size_t least = deepest_stack_bytes(game, asked->scene_bytes ? 1 : fly->max_scenes);
    fly->max_scene_bytes = asked->scene_bytes > least ? asked->scene_bytes : (uint32_t)least;

    fly->core = flyi_arena_take(state, 1, sizeof(flyi_core));
    fly->game_state = flyi_arena_take(state, 1, game->state_size);
    fly->scenes = flyi_arena_take(state, fly->max_scenes, sizeof(flyi_scene));
    fly->scene_states = flyi_arena_take(state, 1, fly->max_scene_bytes);
    fly->cosmetics = flyi_arena_take(scratch, 1, sizeof(flyi_cosmetics));
    fly->cosmetic_state = flyi_arena_take(scratch, 1, game->cosmetic_size);
}

// The scenes' states are hashed apart, since they start where the room for scenes ends.
static uint32_t hash(const fly_engine *fly) {
    uint32_t stack =
        flyi_hash_live(0, fly->core, (size_t)(fly->scene_states - (uint8_t *)fly->core));
    return flyi_hash_live(flyi_mix(stack, 1), fly->scene_states,
                          flyi_aligned(fly->max_scene_bytes));
}

const flyi_feature flyi_core_feature = {.take = take, .hash = hash};
