// A game's winning script, which `run` turns into C.
#ifndef BENCH_GAMES_PLAY_THROUGH_H
#define BENCH_GAMES_PLAY_THROUGH_H

#include <flywheel/input.h>

typedef struct script_line {
    uint32_t tick;
    enum { PRESS, RELEASE, TOUCH, LIFT } action;
    int32_t first, second; // a button, or a point
} script_line;

extern const script_line script[]; // its last line never comes
extern const char script_name[];
extern const uint32_t script_ticks;
extern const int32_t script_last_scene;

#endif
