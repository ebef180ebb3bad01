// Starting, pausing, stepping, scaling and quitting.
#include "rig.h"

static void phases_run_in_order(void **state) {
    rig r = {0};
    rig_start(&r, (fly_loop_desc){0});
    rig_frame(&r, 0);
    assert_string_equal(r.phases, "iutdp");
    rig_frame(&r, 50000);
    assert_string_equal(r.phases, "iutttdp");
    rig_frame(&r, 1000);
    assert_string_equal(r.phases, "iudp");
}

static void a_pause_freezes_the_picture_and_leaves_no_backlog(void **state) {
    rig r = {0};
    rig_start(&r, (fly_loop_desc){.frame_rate = 144});
    rig_paced(&r, SECOND);
    int64_t shown = rig_shown(&r);
    uint64_t delta_us = r.delta_us;
    fly_loop_set_paused(r.loop, true);
    rig_paced(&r, SECOND);
    assert_true(fly_loop_paused(r.loop));
    assert_int_equal(r.draws, 288);
    assert_int_equal(rig_shown(&r), shown);
    assert_int_equal(r.delta_us, delta_us);
    fly_loop_set_paused(r.loop, false);
    rig_paced(&r, SECOND);
    assert_near(rig_shown(&r) - shown, 60 * FLY_ONE, 8);
    assert_int_equal(fly_loop_get_stats(r.loop).dropped_ticks, 0);
}

static void each_step_runs_one_tick_and_shows_it_whole(void **state) {
    rig r = {0};
    rig_start(&r, (fly_loop_desc){.frame_rate = 144});
    fly_loop_set_paused(r.loop, true);
    assert_int_equal(rig_frame(&r, 0), 0);
    fly_loop_set_time_scale(r.loop, FLY_FIX(0.1));
    fly_loop_step(r.loop);
    fly_loop_step(r.loop);
    for (int i = 0; i < 5; i++) {
        assert_int_equal(rig_frame(&r, i ? 100000 : 1), i < 2);
        assert_near(r.frame.delta_us, i < 2 ? 16667 : 0, 1);
        assert_false(r.frame.interpolate);
    }
}

static void the_time_scale_changes_how_often_ticks_come(void **state) {
    static const fly_fix scales[] = {0, FLY_FIX(0.25), FLY_FIX(1.5), FLY_FIX(4)};
    for (size_t i = 0; i < FLY_COUNT(scales); i++) {
        rig r = {0};
        rig_start(&r, (fly_loop_desc){0});
        fly_loop_set_time_scale(r.loop, scales[i]);
        rig_display(&r, 60000, 10 * SECOND);
        assert_int_equal(r.ticks, 1 + 600 * scales[i] / FLY_ONE);
        assert_near(r.delta, FLY_ONE / 60 + 10 * scales[i], 1);
        assert_true(r.frame.interpolate);
    }
}

static void extreme_settings_overflow_nothing(void **state) {
    rig r = {0};
    rig_start(&r, (fly_loop_desc){.tick_rate = FLY_MAX_TICK_RATE, .max_ticks = 1000});
    fly_loop_set_time_scale(r.loop, INT32_MIN);
    assert_int_equal(fly_loop_time_scale(r.loop), 0);
    fly_loop_set_time_scale(r.loop, INT32_MAX);
    assert_int_equal(fly_loop_time_scale(r.loop), FLY_MAX_TIME_SCALE);
    rig_frame(&r, 0);
    assert_int_equal(rig_frame(&r, -1), 1000); // to the end of time
    assert_int_equal(r.frame.delta, FLY_ONE);
    fly_loop_pace(r.loop);
}

static void quitting_from_a_tick_stops_there_and_draws_that_state(void **state) {
    rig r = {.quit_at_tick = 6};
    rig_start(&r, (fly_loop_desc){.frame_rate = 17});
    assert_int_equal(fly_loop_run(r.loop), FLY_OK);
    assert_int_equal(rig_shown(&r), 6 * FLY_ONE);
    assert_string_equal(r.phases, "iuttdp");
    assert_false(fly_loop_frame(r.loop, 9 * SECOND));
    assert_int_equal(r.draws, 3);
}

static void quitting_from_input_runs_no_more_of_the_game(void **state) {
    rig r = {.quit_at_us = SECOND};
    rig_start(&r, (fly_loop_desc){0});
    assert_int_equal(fly_loop_run(r.loop), FLY_OK);
    assert_string_equal(r.phases, "idp");
    assert_int_equal(r.ticks, 60);
}

static void pausing_from_a_tick_stops_the_next(void **state) {
    rig r = {.pause_at_tick = 3};
    rig_start(&r, (fly_loop_desc){.frame_rate = 17});
    rig_paced(&r, SECOND);
    assert_int_equal(rig_shown(&r), 3 * FLY_ONE);
}

static void an_empty_description_makes_an_open_loop(void **state) {
    test_log log = {0};
    uint64_t memory[64];
    fly_loop *loop;
    fly_loop_desc desc = {.logger = test_logger(&log)};
    assert_int_equal(fly_loop_init(&loop, &desc, memory, fly_loop_size(&desc)), FLY_OK);
    for (uint64_t i = 0; i <= 100; i++) {
        assert_true(fly_loop_frame(loop, i * 10000));
        fly_loop_pace(loop);
    }
    assert_int_equal(fly_loop_get_stats(loop).ticks, 61);
    assert_int_equal(fly_loop_run(loop), FLY_ERROR_ARGUMENT);
    assert_logged(&log, "clock.now_us");
}

static void a_wrong_description_or_block_is_refused(void **state) {
    test_log log = {0};
    uint64_t memory[64];
    fly_loop *loop;
    fly_loop_desc desc = {.logger = test_logger(&log)};
    assert_int_equal(fly_loop_init(&loop, NULL, memory, sizeof memory), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_loop_init(&loop, &desc, memory, 8), FLY_ERROR_MEMORY);
    assert_null(loop);
    desc.tick_rate = FLY_MAX_TICK_RATE + 1;
    assert_int_equal(fly_loop_init(&loop, &desc, memory, sizeof memory), FLY_ERROR_ARGUMENT);
    assert_logged(&log, "tick_rate");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(phases_run_in_order),
        cmocka_unit_test(a_pause_freezes_the_picture_and_leaves_no_backlog),
        cmocka_unit_test(each_step_runs_one_tick_and_shows_it_whole),
        cmocka_unit_test(the_time_scale_changes_how_often_ticks_come),
        cmocka_unit_test(extreme_settings_overflow_nothing),
        cmocka_unit_test(quitting_from_a_tick_stops_there_and_draws_that_state),
        cmocka_unit_test(quitting_from_input_runs_no_more_of_the_game),
        cmocka_unit_test(pausing_from_a_tick_stops_the_next),
        cmocka_unit_test(an_empty_description_makes_an_open_loop),
        cmocka_unit_test(a_wrong_description_or_block_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
