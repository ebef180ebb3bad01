// Locks frames to ticks when the display's rate nearly matches.
//
// While locked, a frame counts as a whole number of ideal periods and the difference goes into a
// bucket that leaks 0.5% of the time passed. Jitter and a near match never fill it. Anything else
// soon does, which ends the lock and hands the difference back. A second of frames whose mean
// matches starts the next lock.
#ifndef FLY_LOOP_LOCK_H
#define FLY_LOOP_LOCK_H

#include <flywheel/base.h>

// Time is counted in units in which a microsecond and a tick are both whole at any tick rate, and
// so is a tick divided by anything up to 10. A microsecond is FLYI_SUBDIVISION × the tick rate.
#define FLYI_SUBDIVISION 2520
#define FLYI_SECOND_US 1000000
#define FLYI_TICK ((int64_t)FLYI_SECOND_US * FLYI_SUBDIVISION)

typedef struct flyi_lock {
    int64_t period;   // a tick, or a whole fraction of one; 0 when not locked
    int64_t drift;    // time measured and not yet passed on
    int64_t forgiven; // time that has leaked away, up to a tick either way
    int64_t window;
    uint32_t window_frames;
    uint32_t microsecond;
    bool strict, measured;
} flyi_lock;

// Starts out locked if `frame_rate` matches, until the first frame says otherwise.
void flyi_lock_init(flyi_lock *lock, uint32_t tick_rate, uint32_t frame_rate, bool strict);

// Forgets the frames of a stall, so that a lock which it broke can return with the next frame.
void flyi_lock_recover(flyi_lock *lock);

// How long a frame of `elapsed` units counts for. Never negative.
int64_t flyi_lock_filter(flyi_lock *lock, int64_t elapsed);

#endif
