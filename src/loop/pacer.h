// Sleeps to absolute deadlines.
#ifndef FLY_LOOP_PACER_H
#define FLY_LOOP_PACER_H

#include <flywheel/loop.h>

typedef struct flyi_pacer {
    uint64_t due_us;     // of the frame that has just run
    uint64_t blocked_us; // when the last real sleep ended
    uint32_t rate;       // frames a second; 0 for no limit
    uint32_t remainder;  // of `due_us`, in 1/rate µs
    bool vsync;
} flyi_pacer;

// Counts deadlines from a frame that began at `now_us`.
void flyi_pacer_start(flyi_pacer *pacer, uint64_t now_us);

// Waits for the next deadline.
void flyi_pacer_wait(flyi_pacer *pacer, const fly_clock *clock);

#endif
