// The game loop: a fixed tick under frames of any length. It needs nothing else of Flywheel.
//
// fly_loop_frame is the one primitive. Call it from a host's timer (the open form), or let
// fly_loop_run call it and sleep in between (the tight form). Times are in microseconds.
#ifndef FLY_LOOP_H
#define FLY_LOOP_H

#include "fixed.h"

FLY_BEGIN_DECLS

#define FLY_MAX_TICK_RATE 1000
#define FLY_MAX_TIME_SCALE (16 * FLY_ONE)
#define FLY_FRAME_RATE_UNLIMITED UINT32_MAX
#define FLY_QUALITY_MAX 3 // levels run from 0 to this
#define FLY_QUALITY_AUTO (-1)

typedef struct fly_clock {
    void *user;

    // Monotonic, from any origin. A step backwards counts as no time at all.
    uint64_t (*now_us)(void *user);

    // Gives the processor away. It may return early or late, but asked for 1,000 or more it must
    // really block: that is what feeds a watchdog.
    void (*sleep_us)(void *user, uint32_t duration_us);
} fly_clock;

// Extends a counter that wraps at 2³² to 64 bits. Pass the last result, or 0 the first time.
static inline uint64_t fly_clock_widen(uint64_t previous, uint32_t counter) {
    return previous + (uint32_t)(counter - (uint32_t)previous);
}

// One frame, as its callbacks see it.
typedef struct fly_frame {
    uint32_t ticks; // how many it runs

    // Game time since the last frame: scaled, at most `max_ticks` long, and 0 while paused.
    // Rounding is carried over, so both add up to the time that has passed.
    uint32_t delta_us;
    fly_fix delta; // seconds

    // Where to draw, from the state before the last tick (0) to the state after it (FLY_ONE).
    fly_fix fraction;
    bool interpolate; // false when frames fall on ticks; `fraction` is then FLY_ONE
    int32_t quality;  // for cosmetic things only
} fly_frame;

typedef struct fly_loop_desc {
    uint32_t tick_rate; // a second, up to FLY_MAX_TICK_RATE; default 60
    uint32_t max_ticks; // a frame, up to 1,000; default 4. Time past that is dropped and counted

    // The rate to pace to, and the budget for adaptive quality. Default: the tick rate.
    uint32_t frame_rate;

    // `present` waits for the display, whose rate, rounded up, is `frame_rate`. The wait is no
    // part of a frame's cost, and the loop sleeps only if the wait does not happen.
    bool vsync;

    // Follow the clock even where that stutters, instead of locking to a display within 0.5% of
    // the tick rate or of a whole multiple or fraction of it.
    bool strict_time;

    // The phases, in order. Each may be null, and may call any function below except
    // fly_loop_frame, fly_loop_pace and fly_loop_run.
    void *user;
    void (*input)(void *user);
    void (*update)(void *user, const fly_frame *frame); // once a frame: the variable step
    void (*tick)(void *user);                           // `frame->ticks` times: the fixed step
    void (*draw)(void *user, const fly_frame *frame);
    void (*present)(void *user);

    // Without `now_us`, costs read 0 and quality stays put. Pacing needs `sleep_us` as well.
    fly_clock clock;
    fly_logger logger;
} fly_loop_desc;

typedef struct fly_loop_stats {
    uint64_t frames, ticks, dropped_ticks; // finished so far
    fly_fix fps;                           // this and the next two are over the last whole second
    fly_fix load;                          // the share of the time spent working, to FLY_ONE
    uint32_t worst_cost_us;
    uint32_t cost_us; // of a frame, smoothed
    int32_t quality;
    bool locked; // to the display
} fly_loop_stats;

typedef struct fly_loop fly_loop;

// The bytes that fly_loop_init needs.
size_t fly_loop_size(const fly_loop_desc *desc);

// Makes a loop in `memory`, which is aligned to 8 bytes. The description is copied.
fly_result fly_loop_init(fly_loop **loop, const fly_loop_desc *desc, void *memory, size_t size);

// Runs the phases of one frame, and never sleeps. The first frame runs one tick. Returns false
// once the loop has quit; further calls then do nothing.
bool fly_loop_frame(fly_loop *loop, uint64_t now_us);

// Sleeps until the next frame is due. Deadlines are absolute, so late wake-ups do not add up. Even
// if every frame is late, it blocks at least once a second. Without a clock it does nothing.
void fly_loop_pace(fly_loop *loop);

// Alternates the two until the loop quits. FLY_ERROR_ARGUMENT if the clock is incomplete.
fly_result fly_loop_run(fly_loop *loop);

// No further tick runs. A frame in progress still draws, showing the last tick uninterpolated.
void fly_loop_quit(fly_loop *loop);

// While paused, frames go on and ticks do not. Called from a tick, it stops the next one.
void fly_loop_set_paused(fly_loop *loop, bool paused);
bool fly_loop_paused(const fly_loop *loop);

// Pauses, and lets one more tick run. Several calls run one tick a frame.
void fly_loop_step(fly_loop *loop);

// Game seconds to a real second, kept within 0..FLY_MAX_TIME_SCALE. It changes how often ticks
// come and never their length; `max_ticks` still holds.
void fly_loop_set_time_scale(fly_loop *loop, fly_fix scale);
fly_fix fly_loop_time_scale(const fly_loop *loop);

// Replaces those two settings, for a window that is hidden or has moved to another display.
void fly_loop_set_frame_rate(fly_loop *loop, uint32_t frame_rate, bool vsync);

// Pins the quality at a level, at most FLY_QUALITY_MAX, or frees it with FLY_QUALITY_AUTO. It
// starts free, at the top.
void fly_loop_set_quality(fly_loop *loop, int32_t level);

// Counts and measurements.
fly_loop_stats fly_loop_get_stats(const fly_loop *loop);

FLY_END_DECLS

#endif
