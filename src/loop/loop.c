#include <flywheel/loop.h>

#include "base/arena.h"
#include "base/root.h"
#include "loop/lock.h"
#include "loop/meter.h"
#include "loop/pacer.h"

enum { DEFAULT_TICK_RATE = 60, DEFAULT_MAX_TICKS = 4, MOST_MAX_TICKS = 1000 };

// 19 hours. A longer gap counts as this long, which keeps every product within 63 bits.
#define MAX_GAP_US ((uint64_t)1 << 36)

struct fly_loop {
    fly_loop_desc desc;
    fly_loop_stats stats;
    flyi_lock lock;
    flyi_pacer pacer;
    flyi_meter meter;
    flyi_quality quality;
    uint64_t last_us;
    uint64_t carry;            // game time not yet spent on a tick, in the lock's units
    uint32_t micros_remainder; // what rounding has left out of `delta_us`, and out of `delta`
    uint32_t seconds_remainder;
    uint32_t steps; // single steps asked for
    fly_fix time_scale;
    bool paused, quit, interpolating;
};

size_t fly_loop_size(const fly_loop_desc *desc) {
    (void)desc;
    flyi_arena arena = {0};
    flyi_arena_take(&arena, 1, sizeof(fly_loop));
    return arena.used;
}

fly_result fly_loop_init(fly_loop **loop, const fly_loop_desc *desc, void *memory, size_t size) {
    if (!loop || !desc) {
        return FLY_ERROR_ARGUMENT;
    }
    *loop = NULL;
    if (desc->tick_rate > FLY_MAX_TICK_RATE || desc->max_ticks > MOST_MAX_TICKS) {
        fly_log_to(&desc->logger, FLY_LOG_ERROR, "tick_rate and max_ticks can be at most %d",
                   FLY_MAX_TICK_RATE);
        return FLY_ERROR_ARGUMENT;
    }
    fly_result result =
        flyi_check_memory(memory, size, fly_loop_size(desc), "the loop", &desc->logger);
    if (result != FLY_OK) {
        return result;
    }
    fly_loop *made = flyi_arena_take(&(flyi_arena){memory, 0}, 1, sizeof *made);
    made->desc = *desc;
    made->desc.tick_rate = desc->tick_rate ? desc->tick_rate : DEFAULT_TICK_RATE;
    made->desc.max_ticks = desc->max_ticks ? desc->max_ticks : DEFAULT_MAX_TICKS;
    made->time_scale = FLY_ONE;
    made->interpolating = true;
    made->stats.quality = FLY_QUALITY_MAX;
    fly_loop_set_frame_rate(made, desc->frame_rate, desc->vsync);
    // A microsecond in hand, so that a timestamp rounded down does not put its tick off.
    made->carry = made->lock.microsecond;
    *loop = made;
    return FLY_OK;
}

static uint64_t read_clock(const fly_loop *loop) {
    const fly_clock *clock = &loop->desc.clock;
    return clock->now_us ? clock->now_us(clock->user) : 0;
}

static uint64_t time_between(uint64_t from, uint64_t to, uint64_t most) {
    return to <= from ? 0 : to - from < most ? to - from : most;
}

// The game time that this frame stands for.
static uint64_t game_time(fly_loop *loop, uint64_t elapsed_us) {
    if (!loop->stats.frames) {
        return loop->paused ? 0 : FLYI_TICK;
    }
    int64_t elapsed = (int64_t)(elapsed_us * loop->lock.microsecond);
    uint64_t real = (uint64_t)flyi_lock_filter(&loop->lock, elapsed);
    uint64_t scale = loop->paused ? 0 : (uint64_t)loop->time_scale;
    return (real >> 16) * scale + ((real & 0xFFFF) * scale >> 16);
}

static uint32_t spend_on_ticks(fly_loop *loop, uint64_t time) {
    uint64_t due = (uint64_t)flyi_divide((int64_t)(loop->carry + time), FLYI_TICK);
    loop->carry = loop->carry + time - due * FLYI_TICK;
    if (due <= loop->desc.max_ticks) {
        return (uint32_t)due;
    }
    if (!loop->stats.dropped_ticks) {
        fly_log_to(&loop->desc.logger, FLY_LOG_INFO,
                   "a frame came too late to catch up, so time was dropped; max_ticks is %u",
                   (unsigned)loop->desc.max_ticks);
    }
    loop->stats.dropped_ticks += due - loop->desc.max_ticks;
    flyi_lock_recover(&loop->lock);
    return loop->desc.max_ticks;
}

static void set_deltas(fly_loop *loop, fly_frame *frame, uint64_t time) {
    uint64_t most = (uint64_t)FLYI_TICK * loop->desc.max_ticks;
    uint64_t units = (time < most ? time : most) + loop->micros_remainder;
    frame->delta_us = (uint32_t)flyi_divide((int64_t)units, loop->lock.microsecond);
    loop->micros_remainder = (uint32_t)(units - (uint64_t)frame->delta_us * loop->lock.microsecond);
    uint64_t scaled = (uint64_t)frame->delta_us * FLY_ONE + loop->seconds_remainder;
    frame->delta = (fly_fix)flyi_divide((int64_t)scaled, FLYI_SECOND_US);
    loop->seconds_remainder = (uint32_t)(scaled - (uint64_t)frame->delta * FLYI_SECOND_US);
}

static void show_latest_tick(fly_loop *loop, fly_frame *frame) {
    loop->interpolating = false;
    frame->interpolate = false;
    frame->fraction = FLY_ONE;
}

static fly_frame plan_frame(fly_loop *loop, uint64_t elapsed_us) {
    uint64_t time = game_time(loop, elapsed_us);
    bool stepping = loop->steps > 0;
    if (stepping) {
        loop->steps--;
        time = FLYI_TICK;
    }
    fly_frame frame = {.ticks = spend_on_ticks(loop, time), .quality = loop->stats.quality};
    set_deltas(loop, &frame, time);

    // Once a tick has been shown whole, interpolating towards it would move things backwards.
    bool shown_whole = !loop->interpolating && !frame.ticks;
    bool on_ticks = loop->lock.period == FLYI_TICK && loop->time_scale == FLY_ONE && !loop->paused;
    if (stepping || shown_whole || on_ticks) {
        show_latest_tick(loop, &frame);
    } else {
        loop->interpolating = frame.interpolate = true;
        frame.fraction = (fly_fix)(loop->carry * FLY_ONE / FLYI_TICK);
    }
    return frame;
}

static void run_ticks(fly_loop *loop, fly_frame *frame, bool was_paused) {
    uint32_t done = 0;
    for (; done < frame->ticks && !loop->quit && (was_paused || !loop->paused); done++) {
        if (loop->desc.tick) {
            loop->desc.tick(loop->desc.user);
        }
        loop->stats.ticks++;
    }
    frame->ticks = done;
    if (loop->quit || (loop->paused && !was_paused)) {
        show_latest_tick(loop, frame);
    }
}

static void measure_frame(fly_loop *loop, uint64_t began_us, uint64_t ended_us,
                          uint64_t elapsed_us) {
    uint32_t rate = loop->pacer.rate ? loop->pacer.rate : loop->desc.tick_rate;
    uint32_t budget_us = FLYI_SECOND_US / rate;
    uint32_t cost_us = (uint32_t)time_between(began_us, ended_us, UINT32_MAX);
    flyi_meter_cost(&loop->meter, &loop->stats, cost_us, budget_us);
    if (loop->desc.clock.now_us) {
        flyi_quality_adapt(&loop->quality, &loop->stats, elapsed_us, budget_us);
    }
    loop->stats.frames++;
}

bool fly_loop_frame(fly_loop *loop, uint64_t now_us) {
    if (loop->quit) {
        return false;
    }
    const fly_loop_desc *desc = &loop->desc;
    uint64_t began_us = read_clock(loop);
    uint64_t elapsed_us = 0;
    if (loop->stats.frames) {
        elapsed_us = time_between(loop->last_us, now_us, MAX_GAP_US);
        flyi_meter_interval(&loop->meter, &loop->stats, elapsed_us);
    } else {
        flyi_pacer_start(&loop->pacer, began_us);
    }
    loop->last_us = now_us;

    if (desc->input) {
        desc->input(desc->user);
    }
    fly_frame frame = plan_frame(loop, elapsed_us);
    bool was_paused = loop->paused;
    if (desc->update && !loop->quit) {
        desc->update(desc->user, &frame);
    }
    run_ticks(loop, &frame, was_paused);
    if (desc->draw) {
        desc->draw(desc->user, &frame);
    }
    uint64_t drawn_us = read_clock(loop);
    if (desc->present) {
        desc->present(desc->user);
    }

    measure_frame(loop, began_us, loop->pacer.vsync ? drawn_us : read_clock(loop), elapsed_us);
    return !loop->quit;
}

static bool can_pace(const fly_loop *loop) {
    return loop->desc.clock.now_us && loop->desc.clock.sleep_us;
}

void fly_loop_pace(fly_loop *loop) {
    if (can_pace(loop)) {
        flyi_pacer_wait(&loop->pacer, &loop->desc.clock);
    }
}

fly_result fly_loop_run(fly_loop *loop) {
    if (!can_pace(loop)) {
        fly_log_to(&loop->desc.logger, FLY_LOG_ERROR,
                   "the tight loop needs clock.now_us and clock.sleep_us");
        return FLY_ERROR_ARGUMENT;
    }
    while (fly_loop_frame(loop, read_clock(loop))) {
        fly_loop_pace(loop);
    }
    return FLY_OK;
}

void fly_loop_quit(fly_loop *loop) {
    loop->quit = true;
}

void fly_loop_set_paused(fly_loop *loop, bool paused) {
    loop->paused = paused;
    if (!paused) {
        loop->steps = 0;
    }
}

bool fly_loop_paused(const fly_loop *loop) {
    return loop->paused;
}

void fly_loop_step(fly_loop *loop) {
    loop->paused = true;
    loop->steps += loop->steps < UINT32_MAX;
}

void fly_loop_set_time_scale(fly_loop *loop, fly_fix scale) {
    loop->time_scale = fly_clamp(scale, 0, FLY_MAX_TIME_SCALE);
}

fly_fix fly_loop_time_scale(const fly_loop *loop) {
    return loop->time_scale;
}

void fly_loop_set_frame_rate(fly_loop *loop, uint32_t frame_rate, bool vsync) {
    uint32_t rate = frame_rate ? frame_rate : loop->desc.tick_rate;
    if (!loop->stats.frames) {
        flyi_lock_init(&loop->lock, loop->desc.tick_rate, rate, loop->desc.strict_time);
    }
    rate = rate > FLYI_SECOND_US ? 0 : rate;
    if (rate != loop->pacer.rate) {
        loop->pacer.rate = rate;
        loop->pacer.remainder = 0;
    }
    loop->pacer.vsync = vsync;
}

void fly_loop_set_quality(fly_loop *loop, int32_t level) {
    if (level >= 0) {
        loop->quality = (flyi_quality){0};
        loop->stats.quality = fly_min(level, FLY_QUALITY_MAX);
    }
    loop->quality.pinned = level >= 0;
}

fly_loop_stats fly_loop_get_stats(const fly_loop *loop) {
    fly_loop_stats stats = loop->stats;
    stats.locked = loop->lock.period != 0;
    return stats;
}
