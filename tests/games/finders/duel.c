// Duel needs no search: the computer's player drives the first tank by sticks and the second by
// buttons, with one seed after another until either of them wins the contest.
#include "duel.h"

#include <stdio.h>

#define THINK_EVERY 16
#define MOST_TICKS 9000
#define START_TICK 10

typedef struct hands {
    brain mind;
    fly_buttons held;
    fly_vec2 sticks[2];
} hands;

static char script[1 << 17];
static size_t length;
static hands players[2];

static void add_line(const fly_engine *fly, int player, const char *action, const char *rest) {
    length += (size_t)snprintf(script + length, sizeof script - length, "%u %s%s %s\n",
                               fly_engine_ticks(fly), player ? "p2 " : "", action, rest);
}

static void hold(fly_engine *fly, int player, fly_buttons wanted) {
    fly_latch *latch = fly_engine_player_latch(fly, player);
    for (fly_buttons button = 1; button & FLY_BUTTON_ANY; button <<= 1) {
        if ((wanted ^ players[player].held) & button) {
            add_line(fly, player, wanted & button ? "press" : "release", fly_button_name(button));
            fly_latch_set_present(latch, true);
        }
    }
    players[player].held = wanted;
    fly_latch_buttons(latch, 0, wanted);
}

// In quarters, which a script says exactly.
static void tilt(fly_engine *fly, int side, fly_vec2 way) {
    way = fly_vec2_normalize(way);
    way = fly_vec2_scale(fly_xy(fly_fix_round(4 * way.x), fly_fix_round(4 * way.y)), FLY_ONE / 4);
    fly_vec2 *stick = &players[0].sticks[side];
    if (way.x != stick->x || way.y != stick->y) {
        char rest[32];
        snprintf(rest, sizeof rest, "%g %g", way.x / 65536.0, way.y / 65536.0);
        add_line(fly, 0, side ? "stick right" : "stick left", rest);
        *stick = way;
    }
    fly_latch_stick(fly_engine_latch(fly), 0, players[0].sticks[0]);
    fly_latch_right_stick(fly_engine_latch(fly), players[0].sticks[1]);
}

static fly_buttons directions_for(fly_vec2 way) {
    const fly_fix least = FLY_FIX(0.33);
    return (way.x > least) * FLY_BUTTON_RIGHT | (way.x < -least) * FLY_BUTTON_LEFT |
           (way.y > least) * FLY_BUTTON_DOWN | (way.y < -least) * FLY_BUTTON_UP;
}

static void play(void *user, fly_engine *fly) {
    uint32_t tick = fly_engine_ticks(fly);
    if (tick == START_TICK) {
        hold(fly, 0, FLY_BUTTON_START);
        hold(fly, 1, FLY_BUTTON_A);
    }
    if (tick < START_TICK || tick % THINK_EVERY) {
        return;
    }
    orders plans[2] = {0};
    for (int i = 0; i < 2 && fly_current_scene(fly) == ARENA; i++) {
        const arena *round = fly_read_scene_state(fly);
        if (round->tanks[i].health) {
            think(&players[i].mind, round, i);
            plans[i] = players[i].mind.plan;
        }
    }
    tilt(fly, 0, plans[0].move);
    tilt(fly, 1, plans[0].aim);
    hold(fly, 0, plans[0].dash * FLY_BUTTON_B);
    hold(fly, 1,
         directions_for(plans[1].move) | plans[1].fire * FLY_BUTTON_A |
             plans[1].dash * FLY_BUTTON_B);
}

// The ticks that the contest took, or 0 if neither won it.
static uint32_t try_seed(uint32_t seed) {
    static uint64_t memory[8192];
    fly_engine *fly;
    length = 0;
    for (uint32_t i = 0; i < 2; i++) {
        players[i] = (hands){0};
        fly_random_seed(&players[i].mind.random, 2 * seed + i);
    }
    if (fly_engine_init(&fly, &fly_main_game, &(fly_port){.seed = 1, .before_update = play}, memory,
                        sizeof memory)) {
        return 0;
    }
    for (uint64_t now_us = 0; fly_engine_ticks(fly) < MOST_TICKS; now_us += 66667) {
        fly_engine_frame(fly, now_us);
        if (fly_current_scene(fly) == VICTORY && fly_ticks(fly) > 90) {
            return ((const contest *)fly_read_game_state(fly))->winner < 2 ? fly_engine_ticks(fly)
                                                                           : 0;
        }
    }
    return 0;
}

int main(void) {
    for (uint32_t seed = 0; seed < 100; seed++) {
        uint32_t ticks = try_seed(seed);
        if (ticks) {
            printf(
                "# ticks %u\n# scene %d\n# One plays by sticks and one by buttons, against two of "
                "the computer's. Made by tests/games/finders/duel.c.\n%s",
                ticks, VICTORY, script);
            return 0;
        }
    }
    fputs("neither player won\n", stderr);
    return 1;
}
