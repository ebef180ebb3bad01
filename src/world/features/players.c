// Each player's input, on this tick and the last.
#include "world/world.h"

typedef struct flyi_players {
    flyi_pad_frame now[FLY_MAX_PLAYERS];
    uint16_t before[FLY_MAX_PLAYERS]; // their buttons
    flyi_mouse_frame mouse;
} flyi_players;

static fly_vec2 stick_of(const int8_t *axes) {
    return fly_vec2_of(axes[0] * FLY_ONE / FLYI_STICK_STEPS, axes[1] * FLY_ONE / FLYI_STICK_STEPS);
}

static bool have_players(const fly_engine *fly) {
    if (!fly->players) {
        flyi_complain(fly, FLYI_NO_PLAYERS, FLY_OK,
                      "to read players or the mouse, set the game's `players`");
    }
    return fly->players != NULL;
}

fly_player fly_player_of(const fly_engine *fly, int32_t player) {
    if (!have_players(fly) || (uint32_t)player >= fly->game->players) {
        return (fly_player){0};
    }
    const flyi_pad_frame *frame = &fly->players->now[player];
    uint32_t now = frame->buttons;
    uint32_t before = fly->players->before[player];
    fly_player found = {.present = now & FLYI_PAD_PRESENT,
                        .joined = now & ~before & FLYI_PAD_PRESENT,
                        .left = before & ~now & FLYI_PAD_PRESENT,
                        .held = now & FLYI_PAD_BUTTONS,
                        .pressed = now & ~before & FLYI_PAD_BUTTONS,
                        .released = before & ~now & FLYI_PAD_BUTTONS,
                        .left_stick = stick_of(frame->sticks),
                        .right_stick = stick_of(frame->sticks + 2)};
    if (!frame->sticks[0] && !frame->sticks[1]) {
        found.left_stick = fly_input_direction(&(fly_input){.down = found.held});
    }
    return found;
}

fly_mouse fly_mouse_of(const fly_engine *fly) {
    if (!have_players(fly)) {
        return (fly_mouse){0};
    }
    const flyi_mouse_frame *mouse = &fly->players->mouse;
    return (fly_mouse){fly_xy(mouse->at.x, mouse->at.y), mouse->wheel};
}

bool fly_in_match(const fly_engine *fly) {
    return fly->players && fly->players->now[0].buttons & FLYI_PAD_IN_MATCH;
}

static bool check(const fly_game *game, const fly_logger *logger) {
    return flyi_within(logger, "players", game->players, 0, FLY_MAX_PLAYERS);
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    (void)scratch;
    if (fly->game->players) {
        fly->players = flyi_arena_take(state, 1, sizeof(flyi_players));
    }
}

static void take_input(fly_engine *fly) {
    flyi_players *players = fly->players;
    if (!players) {
        return;
    }
    for (uint32_t i = 0; i < fly->game->players; i++) {
        players->before[i] = players->now[i].buttons;
        players->now[i] = fly->step->pads[i];
    }
    players->mouse = fly->step->mouse;
}

const flyi_feature flyi_players_feature = {
    .name = "the players' input",
    .check = check,
    .take = take,
    .on[FLYI_ON_INPUT] = take_input,
};
