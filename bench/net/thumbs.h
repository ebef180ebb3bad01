// Someone playing duel with a pad. The computer's player decides, and thumbs carry it out as a
// person's do: they take a tenth of a second to arrive, and are never quite still on a tilted
// stick. So the input changes on nearly every tick of a fight, and nearly every guess about it is
// wrong.
#ifndef BENCH_NET_THUMBS_H
#define BENCH_NET_THUMBS_H

#include "duel.h"

typedef struct thumbs {
    brain mind;
    fly_vec2 left, right;
} thumbs;

// Gives a tick's input for the tank of `seat`.
void move_thumbs(thumbs *self, fly_engine *fly, int32_t seat);

#endif
