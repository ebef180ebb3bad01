// A latch for each player, and what goes back to their pads.
#include "engine/host.h"
#include "input/embed.h"

const char fly_players_linked_ = 0;

extern const struct flyi_feature flyi_players_feature;
FLYI_NEEDS(flyi_players_feature);

typedef struct flyi_latches {
    fly_latch *latches[FLY_MAX_PLAYERS];
    void (*rumble)(void *user, int32_t latch, fly_fix strength, uint32_t ms);
    void *user;
    bool warned;
} flyi_latches;

fly_latch *fly_engine_player_latch(fly_engine *fly, int32_t player) {
    const flyi_host *host = flyi_host_of(fly);
    uint32_t index = host->players ? (uint32_t)player % host->game->players : 0;
    return index ? host->players->latches[index] : host->latch;
}

void fly_engine_on_rumble(fly_engine *fly,
                          void (*rumble)(void *user, int32_t latch, fly_fix strength, uint32_t ms),
                          void *user) {
    flyi_latches *players = flyi_host_of(fly)->players;
    if (players) {
        players->rumble = rumble;
        players->user = user;
    }
}

void fly_rumble(const fly_engine *fly, int32_t player, fly_fix strength, fly_fix seconds) {
    const flyi_host *host = flyi_host_of(fly);
    const flyi_latches *players = host->players;
    if (!players || !players->rumble || (uint32_t)player >= host->game->players ||
        (host->in_match && player != host->local_player) ||
        !flyi_first_time(fly, FLYI_EFFECT_RUMBLE, (uint32_t)player)) {
        return;
    }
    uint32_t ms = (uint32_t)fly_clamp(seconds, 0, FLY_FIX(60)) * 1000 >> 16;
    players->rumble(players->user, host->in_match ? 0 : player, fly_clamp(strength, 0, FLY_ONE),
                    ms);
}

int32_t fly_local_player(const fly_engine *fly) {
    const flyi_host *host = flyi_host_of(fly);
    if (host->phase == FLY_PHASE_DRAW || host->phase == FLY_PHASE_PACE) {
        return host->in_match ? host->local_player : 0;
    }
    if (host->players && !host->players->warned) {
        host->players->warned = true;
        fly_log_to(&host->port.logger, FLY_LOG_WARNING,
                   "fly_local_player is for drawing: a tick must be the same on every peer");
    }
    return -1;
}

static void take(flyi_host *host, flyi_arena *memory) {
    if (!host->game->players) {
        return;
    }
    host->players = flyi_arena_take(memory, 1, sizeof(flyi_latches));
    const fly_latch_desc desc = {host->port.logger};
    for (uint32_t i = 1; i < host->game->players; i++) {
        void *room = flyi_arena_take(memory, 1, fly_latch_size(&desc));
        if (room) {
            fly_latch_init(&host->players->latches[i], &desc, room, fly_latch_size(&desc));
        }
    }
}

static void add_to_step(flyi_host *host) {
    flyi_step *step = host->step;
    if (!host->players) {
        return;
    }
    step->mouse = flyi_latch_next_mouse(host->latch);
    step->pads[0] = flyi_latch_pad(host->latch);
    step->pads[0].buttons |= step->input.buttons | FLYI_PAD_PRESENT; // the on-screen pad's too
    for (uint32_t i = 1; i < host->game->players; i++) {
        fly_latch_next(host->players->latches[i]);
        step->pads[i] = flyi_latch_pad(host->players->latches[i]);
    }
}

const flyi_service flyi_players_service = {.take = take, .on[FLYI_AT_INPUT] = add_to_step};
