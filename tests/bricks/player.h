// Plays bricks with one finger, by looking at the game as a person would.
#ifndef TESTS_BRICKS_PLAYER_H
#define TESTS_BRICKS_PLAYER_H

#include <flywheel/port.h>

#include <stdio.h>

#include "bricks.h"

typedef struct player {
    fly_random style; // decides where on the paddle it takes each ball
    FILE *script;     // if not null, gets each event
    int32_t x, aim;
    bool touching;
} player;

// Feeds the latch for the coming tick: a port's `before_update`, with a player as its `user`.
void play_by_touch(void *user, fly_engine *fly);

#endif
