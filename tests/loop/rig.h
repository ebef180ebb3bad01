// A loop on a fake clock, driving a tiny game that notes what it was told.
#ifndef TESTS_LOOP_RIG_H
#define TESTS_LOOP_RIG_H

#include "support/test.h"

#include <flywheel/loop.h>
#include <flywheel/random.h>

#define SECOND ((uint64_t)1000000)

typedef struct rig {
    fly_loop *loop;
    uint64_t memory[64];
    fly_random random;

    uint64_t now;
    uint64_t widened;
    uint32_t tick_cost, draw_cost[FLY_QUALITY_MAX + 1];
    uint32_t refresh_us; // present waits for a multiple of this
    uint32_t late_by_up_to, round_sleep_to, longest_sleep;
    bool narrow; // read the clock through a 32-bit counter
    uint64_t slept, blocked_at, longest_awake;
    uint64_t quit_at_us, quit_at_tick, pause_at_tick;

    fly_frame frame; // the last one drawn
    uint64_t ticks, draws, delta_us;
    int64_t delta;
    uint32_t history; // a hash of every frame's ticks and fraction
    test_log log;
    char phases[16]; // of the last frame
} rig;

// Fills in the callbacks, clock and logger, and makes the loop. Other fields of `r` are kept.
void rig_start(rig *r, fly_loop_desc desc);

// Runs a frame `elapsed_us` after the last, and returns its ticks.
uint32_t rig_frame(rig *r, int64_t elapsed_us);

// Runs frames for a time, with timestamps rounded down. `millihertz` is their rate.
void rig_display(rig *r, uint64_t millihertz, uint64_t duration_us);

// Runs paced frames for a time.
void rig_paced(rig *r, uint64_t duration_us);

void rig_set_draw_cost(rig *r, uint32_t cost_us);

// Game time on show, in 65536ths of a tick.
int64_t rig_shown(const rig *r);

#endif
