#include "rig.h"

#include "base/hash.h"

static uint64_t now_us(void *user) {
    rig *r = user;
    r->widened = fly_clock_widen(r->widened, (uint32_t)r->now);
    return r->narrow ? r->widened : r->now;
}

static void sleep_us(void *user, uint32_t duration_us) {
    rig *r = user;
    uint64_t actual = duration_us + (uint32_t)fly_random_range(&r->random, 0, r->late_by_up_to);
    if (r->round_sleep_to) {
        actual = (actual + r->round_sleep_to - 1) / r->round_sleep_to * r->round_sleep_to;
    }
    if (r->longest_sleep && actual > r->longest_sleep) {
        actual = r->longest_sleep;
    }
    r->now += actual;
    r->slept += actual;
    if (duration_us >= 1000) {
        r->blocked_at = r->now;
    }
}

static void note(rig *r, char phase) {
    size_t used = strlen(r->phases);
    if (used + 1 < sizeof r->phases) {
        r->phases[used] = phase;
    }
}

static void input(void *user) {
    rig *r = user;
    memset(r->phases, 0, sizeof r->phases);
    note(r, 'i');
    if (r->quit_at_us && r->now >= r->quit_at_us) {
        fly_loop_quit(r->loop);
    }
}

static void update(void *user, const fly_frame *frame) {
    rig *r = user;
    note(r, 'u');
    r->delta_us += frame->delta_us;
    r->delta += frame->delta;
}

static void tick(void *user) {
    rig *r = user;
    note(r, 't');
    r->now += r->tick_cost;
    if (++r->ticks == r->quit_at_tick) {
        fly_loop_quit(r->loop);
    }
    if (r->ticks == r->pause_at_tick) {
        fly_loop_set_paused(r->loop, true);
    }
}

static void draw(void *user, const fly_frame *frame) {
    rig *r = user;
    note(r, 'd');
    assert_in_range(frame->fraction, frame->interpolate ? 0 : FLY_ONE, FLY_ONE);
    assert_in_range(frame->quality, 0, FLY_QUALITY_MAX);
    r->frame = *frame;
    r->draws++;
    r->history = flyi_mix(flyi_mix(r->history, frame->ticks), (uint32_t)frame->fraction);
    r->now += r->draw_cost[frame->quality];
}

static void present(void *user) {
    rig *r = user;
    note(r, 'p');
    if (r->refresh_us) {
        r->now += r->refresh_us - r->now % r->refresh_us;
    }
    if (r->now - r->blocked_at > r->longest_awake) {
        r->longest_awake = r->now - r->blocked_at;
    }
}

void rig_start(rig *r, fly_loop_desc desc) {
    desc.user = r;
    desc.input = input;
    desc.update = update;
    desc.tick = tick;
    desc.draw = draw;
    desc.present = present;
    desc.clock = (fly_clock){r, now_us, sleep_us};
    desc.logger = test_logger(&r->log);
    r->blocked_at = r->now;
    assert_int_equal(fly_loop_init(&r->loop, &desc, r->memory, sizeof r->memory), FLY_OK);
}

uint32_t rig_frame(rig *r, int64_t elapsed_us) {
    uint64_t before = r->ticks;
    r->now += (uint64_t)elapsed_us;
    fly_loop_frame(r->loop, now_us(r));
    assert_int_equal(r->ticks - before, r->frame.ticks);
    return r->frame.ticks;
}

void rig_display(rig *r, uint64_t millihertz, uint64_t duration_us) {
    uint64_t start = r->now;
    for (uint64_t i = r->draws ? 1 : 0; i * 1000 * SECOND / millihertz <= duration_us; i++) {
        rig_frame(r, (int64_t)(start + i * 1000 * SECOND / millihertz - r->now));
    }
}

void rig_paced(rig *r, uint64_t duration_us) {
    for (uint64_t end = r->now + duration_us; r->now < end;) {
        rig_frame(r, 0);
        fly_loop_pace(r->loop);
    }
}

void rig_set_draw_cost(rig *r, uint32_t cost_us) {
    for (int i = 0; i <= FLY_QUALITY_MAX; i++) {
        r->draw_cost[i] = cost_us;
    }
}

int64_t rig_shown(const rig *r) {
    return ((int64_t)r->ticks - 1) * FLY_ONE + r->frame.fraction;
}
