// Two worlds of one game, as rollback needs: one that is agreed, and one that runs ahead of it.
#include "world/world.h"

#include <string.h>

fly_engine *flyi_world_take_double(flyi_arena *memory, const fly_engine *first) {
    fly_game lean = *first->game;
    lean.capacity.particles = FLY_NONE;
    lean.cosmetic_size = 0;
    flyi_arena state = {flyi_arena_take(memory, 1, flyi_state_size(first)), 0};
    fly_engine *fly = flyi_world_take(&state, memory, &lean, &first->logger);
    if (fly) {
        fly->game = first->game;
        fly->host = first->host;
        fly->audio = first->audio;
        fly->cosmetics = first->cosmetics;
        fly->cosmetic_state = first->cosmetic_state;
        fly->shake = first->shake;
        fly->particles = first->particles;
    }
    return fly;
}

void flyi_world_copy(fly_engine *to, const fly_engine *from) {
    memcpy(to->core, from->core, flyi_state_size(from));
    to->pack = from->pack;
    flyi_world_restored(to);
}

// Laying it out again over itself leaves every pointer as it was.
void flyi_world_reset(fly_engine *fly) {
    const fly_engine was = *fly;
    flyi_world_take(&(flyi_arena){(uint8_t *)was.core, 0}, &(flyi_arena){(uint8_t *)fly, 0},
                    was.game, &was.logger);
    fly->pack = was.pack;
    fly->host = was.host;
    fly->audio = was.audio;
    fly->filter = was.filter;
}
