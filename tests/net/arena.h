// A small game for four that uses most of the state, and players who never sit still.
#ifndef TESTS_NET_ARENA_H
#define TESTS_NET_ARENA_H

#include <flywheel/flywheel.h>

typedef struct arena_state {
    fly_entity fighters[FLY_MAX_PLAYERS];
    uint32_t shots, hits, comings, goings, last_going; // the last is a tick
} arena_state;

// A fires, and logs "bang"; Y saves the count of shots.
fly_game arena_game(void);

// Gives a latch a function of the tick and of `who`.
void arena_play(fly_latch *latch, uint32_t who, uint32_t tick);

#endif
