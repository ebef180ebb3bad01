#include "loop/lock.h"

enum {
    MAX_RATIO = 16,  // beyond it, nearly every rate would match something
    TOLERANCE = 200, // one part in this many
    // One interval is a rough measure, but a wrong guess from it is soon undone.
    FIRST_TOLERANCE = 10,
};

static int64_t magnitude(int64_t x) {
    return x < 0 ? -x : x;
}

static int64_t limit(int64_t x, int64_t bound) {
    return x > bound ? bound : x < -bound ? -bound : x;
}

static int64_t divide_rounding(int64_t a, int64_t b) {
    return (int64_t)((uint64_t)(a + b / 2) / (uint64_t)b);
}

// What to lock to if `interval` is close to a whole multiple or fraction of a tick, or 0.
static int64_t matching_period(const flyi_lock *lock, int64_t interval, int64_t tolerance) {
    if (interval <= 0) {
        return 0;
    }
    bool slower = interval >= FLYI_TICK;
    int64_t ratio =
        slower ? divide_rounding(interval, FLYI_TICK) : divide_rounding(FLYI_TICK, interval);
    if (ratio > MAX_RATIO) {
        return 0;
    }
    int64_t period = slower ? FLYI_TICK * ratio : divide_rounding(FLYI_TICK, ratio);
    int64_t error = magnitude(interval - period);
    // Timestamps are whole microseconds, so even an exact match can be out by one.
    bool matches = error <= lock->microsecond || (!lock->strict && error * tolerance <= period);
    return !matches ? 0 : slower ? FLYI_TICK : period;
}

void flyi_lock_init(flyi_lock *lock, uint32_t tick_rate, uint32_t frame_rate, bool strict) {
    *lock = (flyi_lock){.microsecond = tick_rate * FLYI_SUBDIVISION, .strict = strict};
    int64_t interval = divide_rounding(FLYI_TICK * tick_rate, frame_rate);
    lock->period = matching_period(lock, interval, TOLERANCE);
}

void flyi_lock_recover(flyi_lock *lock) {
    lock->measured = lock->period != 0;
    lock->window = 0;
    lock->window_frames = 0;
}

static void watch_rate(flyi_lock *lock, int64_t elapsed) {
    if (!lock->measured) {
        lock->measured = true;
        lock->period = matching_period(lock, elapsed, FIRST_TOLERANCE);
    }
    lock->window += elapsed;
    lock->window_frames++;
    if (lock->window < (int64_t)lock->microsecond * FLYI_SECOND_US &&
        lock->window_frames < UINT16_MAX) {
        return;
    }
    int64_t mean = divide_rounding(lock->window, lock->window_frames);
    int64_t period = matching_period(lock, mean, TOLERANCE);
    // A missed frame spoils the mean, so only the bucket may end a lock.
    if (period) {
        lock->period = period;
    }
    lock->window = 0;
    lock->window_frames = 0;
}

static int64_t snap(flyi_lock *lock, int64_t elapsed) {
    int64_t ideal = divide_rounding(elapsed, lock->period) * lock->period;
    lock->drift += elapsed - ideal;
    int64_t leak = lock->strict ? 0 : limit(lock->drift, divide_rounding(ideal, TOLERANCE));
    lock->drift -= leak;
    lock->forgiven = limit(lock->forgiven + leak, FLYI_TICK);
    if (magnitude(lock->drift) > lock->period / 2) {
        // Paying back keeps a run of short, mistaken locks from bending time.
        lock->drift += lock->forgiven;
        lock->forgiven = 0;
        lock->period = 0;
    }
    return ideal;
}

int64_t flyi_lock_filter(flyi_lock *lock, int64_t elapsed) {
    watch_rate(lock, elapsed);
    if (lock->period) {
        elapsed = snap(lock, elapsed);
    }
    if (!lock->period) {
        int64_t settled = lock->drift < -elapsed ? -elapsed : lock->drift;
        lock->drift -= settled;
        elapsed += settled;
    }
    return elapsed;
}
