// How frames turn into ticks.
#include "rig.h"

static bool locked(const rig *r) {
    return fly_loop_get_stats(r->loop).locked;
}

static void a_jittery_59_94_hz_display_gets_one_tick_every_frame(void **state) {
    for (uint32_t seed = 0; seed < 8; seed++) {
        rig r = {0};
        fly_random_seed(&r.random, seed);
        rig_start(&r, (fly_loop_desc){0});
        for (int i = 0; i < 36000; i++) {
            int32_t jitter = seed % 2 ? fly_random_range(&r.random, -300, 300)
                                      : fly_random_range(&r.random, 0, 1) * 600 - 300;
            assert_int_equal(rig_frame(&r, 16683 + jitter), 1);
            assert_false(r.frame.interpolate);
        }
    }
}

static void multiples_and_fractions_of_the_tick_rate_lock_too(void **state) {
    static const struct {
        int period_us, frames, ticks;
    } displays[] = {{33367, 1, 2}, {50050, 1, 3}, {8342, 2, 1}, {5561, 3, 1}, {4171, 4, 1}};
    for (size_t d = 0; d < FLY_COUNT(displays); d++) {
        rig r = {0};
        rig_start(&r, (fly_loop_desc){0});
        rig_frame(&r, 0);
        for (int i = 0; i < 5000; i++) {
            uint32_t ticks = 0;
            for (int frame = 0; frame < displays[d].frames; frame++) {
                ticks +=
                    rig_frame(&r, displays[d].period_us + fly_random_range(&r.random, -99, 99));
            }
            assert_int_equal(ticks, displays[d].ticks);
            assert_int_equal(r.frame.fraction / 100, displays[d].frames > 1 ? 0 : FLY_ONE / 100);
        }
    }
}

static void a_display_further_off_than_half_a_percent_follows_the_clock(void **state) {
    static const uint64_t millihertz[] = {50000, 59000, 59500, 60500, 61000, 121000, 29700};
    for (size_t i = 0; i < FLY_COUNT(millihertz); i++) {
        rig r = {0};
        rig_start(&r, (fly_loop_desc){0});
        rig_display(&r, millihertz[i], 60 * SECOND);
        assert_near(r.ticks, 3600, 1);
        assert_true(!locked(&r) && r.frame.interpolate);
    }
}

static void strict_time_follows_the_clock_at_59_94_hz(void **state) {
    rig r = {0};
    rig_start(&r, (fly_loop_desc){.strict_time = true});
    rig_display(&r, 59940, 600 * SECOND);
    assert_near(r.ticks, 36000, 1);
    assert_true(r.frame.interpolate);
}

static void the_lock_follows_a_change_of_display_and_survives_a_missed_frame(void **state) {
    rig r = {0};
    rig_start(&r, (fly_loop_desc){0});
    rig_display(&r, 144000, 3 * SECOND);
    assert_false(locked(&r));
    rig_display(&r, 59940, 3 * SECOND);
    for (int i = 0; i < 600; i++) {
        int periods = i % 50 ? 1 : 2;
        assert_int_equal(rig_frame(&r, 16683 * periods), periods);
        assert_true(locked(&r));
    }
    rig_display(&r, 75000, SECOND / 10);
    assert_true(!locked(&r) && r.frame.interpolate);
}

static void whole_microsecond_timestamps_at_the_tick_rate_give_one_tick_a_frame(void **state) {
    for (uint32_t rate = 1; rate <= FLY_MAX_TICK_RATE; rate++) {
        rig r = {0};
        rig_start(&r, (fly_loop_desc){.tick_rate = rate, .strict_time = rate % 2});
        for (uint64_t i = 0; i < 2 * rate + 9; i++) {
            uint64_t rounding = rate % 3 * (rate - 1) / 2; // down, to the nearest, or up
            assert_int_equal(rig_frame(&r, (int64_t)((i * SECOND + rounding) / rate - r.now)), 1);
            assert_false(r.frame.interpolate);
        }
    }
}

static void ten_seconds_are_600_ticks_and_1000_pixels_at_any_frame_rate(void **state) {
    for (uint32_t fps = 15; fps <= 500; fps++) {
        rig r = {0};
        rig_start(&r, (fly_loop_desc){.frame_rate = fps % 2 ? fps : 0});
        rig_display(&r, fps * 1000, 10 * SECOND);
        if (!locked(&r) || 60 % fps == 0 || fps % 60 == 0) {
            assert_near(r.ticks, 601, 1);
            assert_near(r.delta * 100 / FLY_ONE, 1000, 4);
        } else { // such as 241 fps
            assert_near(r.ticks, 601, 4);
        }
        assert_near(r.delta, (int64_t)(r.delta_us * FLY_ONE / SECOND), 0);
        assert_int_equal(fly_loop_get_stats(r.loop).dropped_ticks, 0);
    }
}

static void a_counter_that_wraps_changes_nothing(void **state) {
    static const uint64_t starts[] = {0, (1ULL << 31) - 50000, (1ULL << 32) - 50000};
    rig runs[FLY_COUNT(starts)];
    for (size_t i = 0; i < FLY_COUNT(starts); i++) {
        runs[i] = (rig){.now = starts[i], .narrow = true, .tick_cost = 900, .late_by_up_to = 500};
        rig_start(&runs[i], (fly_loop_desc){.frame_rate = 75});
        rig_paced(&runs[i], 2 * SECOND);
        assert_near(runs[i].ticks, 120, 1);
        assert_int_equal(runs[i].history, runs[0].history);
        assert_int_equal(runs[i].slept, runs[0].slept);
    }
}

static void gaps_and_backward_steps_cause_no_burst(void **state) {
    static const int64_t gaps[] = {250000, 5000000, 72 * 60000000LL, INT64_MAX / 2, -1, -3000000};
    for (size_t i = 0; i < 2 * FLY_COUNT(gaps); i++) {
        int64_t gap = gaps[i / 2];
        rig r = {.now = 10 * SECOND, .narrow = i % 2};
        rig_start(&r, (fly_loop_desc){0});
        rig_display(&r, 60000, SECOND);
        assert_in_range(rig_frame(&r, gap), gap > 0 && gap < INT64_MAX / 2 ? 4 : 0, 4);
        assert_true(r.frame.delta_us <= 66667);
        uint64_t before = r.ticks;
        for (int frame = 0; frame < 120; frame++) {
            assert_int_equal(rig_frame(&r, 16667), 1);
        }
        assert_int_equal(r.ticks - before, 120);
    }
}

static void dropped_time_is_counted_and_logged_once(void **state) {
    rig r = {0};
    rig_start(&r, (fly_loop_desc){0});
    rig_frame(&r, 0);
    rig_frame(&r, 250000);
    rig_frame(&r, 5 * SECOND);
    assert_int_equal(fly_loop_get_stats(r.loop).dropped_ticks, 11 + 296);
    assert_int_equal(fly_loop_get_stats(r.loop).ticks, 9);
    assert_int_equal(r.log.lines, 1);
    assert_logged(&r.log, "max_ticks");
}

static void leftover_time_carries_and_the_cap_holds(void **state) {
    static const uint32_t pattern[] = {2, 2, 3, 2, 3};
    rig r = {0};
    rig_start(&r, (fly_loop_desc){.tick_rate = 120, .max_ticks = 4});
    rig_frame(&r, 0);
    for (int i = 0; i < 1000; i++) {
        assert_int_equal(rig_frame(&r, 20000), pattern[i % 5]);
    }
    assert_int_equal(rig_frame(&r, 100000), 4);
}

static void a_speed_of_144_at_144_fps_is_one_pixel_a_frame(void **state) {
    rig r = {0};
    rig_start(&r, (fly_loop_desc){.frame_rate = 144});
    for (uint64_t i = 0; i < 1440; i++) {
        rig_frame(&r, (int64_t)(i * SECOND / 144 - r.now));
        assert_int_equal(fly_fix_round((fly_fix)(rig_shown(&r) * 144 / 60)), i);
    }
}

// Whatever the display and the controls do.
static void the_picture_never_runs_backwards_and_no_frame_passes_the_cap(void **state) {
    static const int32_t periods[] = {16667, 16683, 8333, 6944, 33333, 13333, 1000, 90000};
    rig r = {0};
    rig_start(&r, (fly_loop_desc){0});
    int64_t shown = 0;
    for (int spell = 0; spell < 1000; spell++) {
        int32_t period = periods[fly_random_range(&r.random, 0, FLY_COUNT(periods) - 1)];
        int32_t control = fly_random_range(&r.random, 0, 9);
        fly_loop_set_paused(r.loop, control == 0);
        if (control == 1) {
            fly_loop_step(r.loop);
        }
        fly_loop_set_time_scale(r.loop, control == 2 ? fly_random_range(&r.random, 0, 3 * FLY_ONE)
                                                     : FLY_ONE);
        for (int i = fly_random_range(&r.random, 1, 200); i > 0; i--) {
            assert_in_range(rig_frame(&r, period + fly_random_range(&r.random, -200, 200)), 0, 4);
            assert_true(rig_shown(&r) >= shown);
            shown = rig_shown(&r);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jittery_59_94_hz_display_gets_one_tick_every_frame),
        cmocka_unit_test(multiples_and_fractions_of_the_tick_rate_lock_too),
        cmocka_unit_test(a_display_further_off_than_half_a_percent_follows_the_clock),
        cmocka_unit_test(strict_time_follows_the_clock_at_59_94_hz),
        cmocka_unit_test(the_lock_follows_a_change_of_display_and_survives_a_missed_frame),
        cmocka_unit_test(whole_microsecond_timestamps_at_the_tick_rate_give_one_tick_a_frame),
        cmocka_unit_test(ten_seconds_are_600_ticks_and_1000_pixels_at_any_frame_rate),
        cmocka_unit_test(a_counter_that_wraps_changes_nothing),
        cmocka_unit_test(gaps_and_backward_steps_cause_no_burst),
        cmocka_unit_test(dropped_time_is_counted_and_logged_once),
        cmocka_unit_test(leftover_time_carries_and_the_cap_holds),
        cmocka_unit_test(a_speed_of_144_at_144_fps_is_one_pixel_a_frame),
        cmocka_unit_test(the_picture_never_runs_backwards_and_no_frame_passes_the_cap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
