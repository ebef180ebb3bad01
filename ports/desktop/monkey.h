// Seeded random input for soak tests: players who run about, mash buttons, tap and drag.
#ifndef PORTS_DESKTOP_MONKEY_H
#define PORTS_DESKTOP_MONKEY_H

#include <flywheel/players.h>
#include <flywheel/random.h>

typedef struct flyi_monkey {
    fly_random random;
    int32_t width, height;
    int32_t players; // as in the game's description
    fly_buttons held[FLY_MAX_PLAYERS];
    bool away[FLY_MAX_PLAYERS];
    struct flyi_monkey_finger {
        int32_t x, y, speed_x, speed_y;
        int32_t ticks_left; // 0 while it is up
    } fingers[2];
} flyi_monkey;

// The game must have its size filled in.
void flyi_monkey_start(flyi_monkey *monkey, uint32_t seed, const fly_game *game);

// Feeds every player's latch one tick's input.
void flyi_monkey_feed(flyi_monkey *monkey, fly_engine *fly);

#endif
