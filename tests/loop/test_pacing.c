// Sleeping, measuring and adaptive quality.
#include "rig.h"

static void a_simulated_clock_gives_exactly_the_frame_rate(void **state) {
    static const uint32_t rates[] = {20, 30, 60, 144, 240};
    for (size_t i = 0; i < FLY_COUNT(rates); i++) {
        rig r = {.quit_at_tick = 3601};
        rig_start(&r, (fly_loop_desc){.frame_rate = rates[i]});
        assert_int_equal(fly_loop_run(r.loop), FLY_OK);
        assert_int_equal(r.now, 60 * SECOND);
        assert_int_equal(r.draws, 60 * rates[i] + 1);
    }
}

static void slow_ticks_do_not_spiral(void **state) {
    rig r = {0};
    rig_start(&r, (fly_loop_desc){0});
    rig_paced(&r, SECOND);
    for (int i = 0; i < 300; i++) {
        r.tick_cost = i < 100 ? 25000 : 1000;
        uint32_t ticks = rig_frame(&r, 0);
        assert_in_range(ticks, i < 102 ? 0 : 1, i < 102 ? 4 : 1);
        fly_loop_pace(r.loop);
    }
    assert_int_equal(r.draws, 60 + 300);
    assert_true(fly_loop_get_stats(r.loop).dropped_ticks > 150);
}

static void idle_time_is_slept_even_when_vsync_does_not_wait(void **state) {
    for (int vsync = 0; vsync < 2; vsync++) {
        rig r = {.tick_cost = 100};
        rig_start(&r, (fly_loop_desc){.vsync = vsync});
        rig_paced(&r, 10 * SECOND);
        assert_int_equal(r.draws, 600);
        assert_int_equal(r.slept, 10 * SECOND - 600 * 100);
    }
}

static void a_display_that_waits_sets_the_pace(void **state) {
    static const uint32_t refreshes[] = {16683, 16650};
    for (size_t i = 0; i < FLY_COUNT(refreshes); i++) {
        rig r = {.refresh_us = refreshes[i], .tick_cost = 4000};
        rig_start(&r, (fly_loop_desc){.vsync = true});
        rig_paced(&r, 3600ULL * refreshes[i]);
        assert_int_equal(r.draws, 3600);
        assert_int_equal(r.ticks, 3600);
        fly_loop_stats stats = fly_loop_get_stats(r.loop);
        assert_int_equal(stats.cost_us, 4000);
        assert_int_equal(stats.quality, FLY_QUALITY_MAX);
    }
}

static void late_and_coarse_sleeps_lose_no_time(void **state) {
    for (uint32_t seed = 0; seed < 120; seed++) {
        rig r = {.tick_cost = seed * 53};
        r.late_by_up_to = seed % 3 == 0 ? 2000 : seed % 3 == 1 ? 10000 : 0;
        r.round_sleep_to = seed % 3 == 2 ? 10000 : 0;
        fly_random_seed(&r.random, seed);
        rig_start(&r, (fly_loop_desc){0});
        rig_paced(&r, 60 * SECOND);
        assert_near(r.ticks, 3600, 1);
        assert_near(r.draws, 3600, 1);
    }
}

static void a_sleep_that_ends_early_is_resumed(void **state) {
    rig r = {.longest_sleep = 3000};
    rig_start(&r, (fly_loop_desc){0});
    rig_paced(&r, SECOND);
    assert_int_equal(r.draws, 60);
}

static void an_overloaded_loop_still_blocks_every_second(void **state) {
    static const uint32_t costs[] = {16000, 16667, 17000, 40000, 450000};
    for (size_t i = 0; i < 3 * FLY_COUNT(costs); i++) {
        rig r = {0};
        rig_set_draw_cost(&r, costs[i / 3]);
        rig_start(&r, (fly_loop_desc){.vsync = i % 3 == 1,
                                      .frame_rate = i % 3 == 2 ? FLY_FRAME_RATE_UNLIMITED : 0});
        rig_paced(&r, 20 * SECOND);
        assert_in_range(r.longest_awake, 1, SECOND);
        assert_true(r.slept < SECOND);
    }
}

static void a_clock_that_steps_back_causes_no_long_sleep(void **state) {
    rig r = {.now = 100 * SECOND};
    rig_start(&r, (fly_loop_desc){0});
    rig_paced(&r, SECOND);
    r.now -= 50 * SECOND;
    rig_paced(&r, SECOND);
    assert_near(r.draws, 120, 1);
}

static void the_frame_rate_can_change_while_running(void **state) {
    rig r = {0};
    rig_start(&r, (fly_loop_desc){.frame_rate = 144});
    rig_paced(&r, SECOND);
    fly_loop_set_frame_rate(r.loop, 20, false);
    rig_paced(&r, SECOND);
    assert_int_equal(r.draws, 164);
    assert_near(r.ticks, 118, 1);
}

static void statistics_give_the_rate_the_load_and_the_worst_frame(void **state) {
    rig r = {0};
    rig_set_draw_cost(&r, 5000);
    rig_start(&r, (fly_loop_desc){.frame_rate = 50});
    rig_paced(&r, 2 * SECOND);
    fly_loop_stats stats = fly_loop_get_stats(r.loop);
    assert_int_equal(stats.frames, 100);
    assert_int_equal(stats.fps, FLY_FIX(50));
    assert_int_equal(stats.load, FLY_FIX(0.25));
    assert_int_equal(stats.cost_us, 5000);
    rig_set_draw_cost(&r, 12000);
    rig_paced(&r, 1);
    rig_set_draw_cost(&r, 5000);
    rig_paced(&r, SECOND);
    assert_int_equal(fly_loop_get_stats(r.loop).worst_cost_us, 12000);
}

// Runs for a time, and counts the rises and falls of the quality.
static void watch_quality(rig *r, uint64_t duration_us, int *rises, int *falls) {
    *rises = *falls = 0;
    for (uint64_t end = r->now + duration_us; r->now < end;) {
        int32_t before = fly_loop_get_stats(r->loop).quality;
        rig_paced(r, 1);
        *rises += fly_loop_get_stats(r->loop).quality > before;
        *falls += fly_loop_get_stats(r->loop).quality < before;
    }
}

static void quality_falls_and_recovers_without_flapping(void **state) {
    rig r = {0};
    int rises, falls;
    rig_start(&r, (fly_loop_desc){0});
    rig_set_draw_cost(&r, 25000);
    watch_quality(&r, 5 * SECOND, &rises, &falls);
    assert_true(rises == 0 && falls == FLY_QUALITY_MAX && r.frame.quality == 0);
    rig_set_draw_cost(&r, 13000); // between the thresholds
    watch_quality(&r, 15 * SECOND, &rises, &falls);
    assert_true(rises == 0 && falls == 0);
    rig_set_draw_cost(&r, 10000);
    watch_quality(&r, 10 * SECOND, &rises, &falls);
    assert_true(rises == FLY_QUALITY_MAX && falls == 0);
    assert_near(r.ticks, 1800, 1);
}

static void a_level_that_is_too_dear_is_tried_ever_more_rarely(void **state) {
    rig r = {.draw_cost = {5000, 6000, 7000, 20000}};
    int rises, falls;
    rig_start(&r, (fly_loop_desc){0});
    watch_quality(&r, 140 * SECOND, &rises, &falls);
    assert_int_equal(rises, 6);
    watch_quality(&r, 280 * SECOND, &rises, &falls);
    assert_int_equal(rises, 2);

    // A rise that lasts clears the record.
    r.draw_cost[FLY_QUALITY_MAX] = 8000;
    rig_paced(&r, 140 * SECOND);
    r.draw_cost[FLY_QUALITY_MAX] = 20000;
    watch_quality(&r, 4 * SECOND, &rises, &falls);
    assert_int_equal(rises, 1);
}

static void one_stall_does_not_lower_the_quality(void **state) {
    rig r = {0};
    int rises, falls;
    rig_start(&r, (fly_loop_desc){0});
    for (int i = 0; i < 3; i++) {
        rig_set_draw_cost(&r, i == 1 ? 3 * SECOND : 12000);
        watch_quality(&r, 2 * SECOND, &rises, &falls);
        assert_int_equal(falls, 0);
    }
}

static void a_pinned_quality_stays(void **state) {
    rig r = {0};
    rig_set_draw_cost(&r, 30000);
    rig_start(&r, (fly_loop_desc){0});
    fly_loop_set_quality(r.loop, 99);
    rig_paced(&r, 5 * SECOND);
    assert_int_equal(r.frame.quality, FLY_QUALITY_MAX);
    fly_loop_set_quality(r.loop, FLY_QUALITY_AUTO);
    rig_paced(&r, 5 * SECOND);
    assert_int_equal(r.frame.quality, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_simulated_clock_gives_exactly_the_frame_rate),
        cmocka_unit_test(slow_ticks_do_not_spiral),
        cmocka_unit_test(idle_time_is_slept_even_when_vsync_does_not_wait),
        cmocka_unit_test(a_display_that_waits_sets_the_pace),
        cmocka_unit_test(late_and_coarse_sleeps_lose_no_time),
        cmocka_unit_test(a_sleep_that_ends_early_is_resumed),
        cmocka_unit_test(an_overloaded_loop_still_blocks_every_second),
        cmocka_unit_test(a_clock_that_steps_back_causes_no_long_sleep),
        cmocka_unit_test(the_frame_rate_can_change_while_running),
        cmocka_unit_test(statistics_give_the_rate_the_load_and_the_worst_frame),
        cmocka_unit_test(quality_falls_and_recovers_without_flapping),
        cmocka_unit_test(a_level_that_is_too_dear_is_tried_ever_more_rarely),
        cmocka_unit_test(one_stall_does_not_lower_the_quality),
        cmocka_unit_test(a_pinned_quality_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
