#include "board/saver.h"
#include "running.h"

static void frames_are_paced_by_blocking_and_strips_follow_each_other(void **state) {
    boot(RIG_T_DISPLAY, true);
    start();
    fly_renderer_set_full_redraw(fly_engine_renderer(fly), true); // 13 ms on the wire
    run(5);
    uint64_t start_us = bench->circuit->now_us;
    fake.blocked_us = 0;
    run(60);
    assert_near((int64_t)(bench->circuit->now_us - start_us), 1000000, 1000);
    assert_true(fake.blocked_us > 950000);
}

static void work_for_25_ms(fly_engine *engine, void *state) {
    bench->circuit->now_us += 25000;
    if (bench->circuit->now_us > 20000000) {
        fly_quit(engine);
    }
}

static void a_game_that_is_always_late_still_feeds_the_watchdog(void **state) {
    static const fly_scene_type scenes[] = {{.update = work_for_25_ms}};
    boot(RIG_T_DISPLAY, true);
    game = (fly_game){.title = "Slow", .scenes = FLY_LIST(scenes)};
    assert_int_equal(fly_esp32_run(&bench->board, &game), FLY_OK);
    assert_in_range(fake.longest_busy_us, 100000, 1000000);
    assert_true(bench->circuit->now_us - fake.idled_at_us <= 1000000);
}

static void a_stuck_transfer_times_out_and_the_picture_recovers(void **state) {
    boot(RIG_T_DISPLAY, true);
    start();
    run(2);
    fake.dma_stuck = true;
    bench->circuit->inputs[35] = 0;
    for (int frame = 0; frame < 3; frame++) {
        fly_engine_frame(fly, bench->circuit->now_us += 16667);
    }
    assert_logged(&fake.log, "panel: timed out");
    // What was under way is delivered late, from a strip that has since been painted over.
    fake.dma_stuck = false;
    fly_renderer_wait(fly_engine_renderer(fly));
    bench->circuit->fault[0] = 0;
    bench->circuit->panel.interrupted = true;
    run(2);
    assert_shows_the_frame();
}

static void buttons_and_the_backlight_work_and_the_overlay_has_the_heap(void **state) {
    boot(RIG_ODROID_GO, true);
    start();
    bench->circuit->inputs[34] = 2000;
    bench->circuit->inputs[33] = 0;
    fly_set_overlay(fly, FLY_OVERLAY_MEMORY);
    run(2);
    assert_int_equal(fly_input_of(fly)->down, FLY_BUTTON_RIGHT | FLY_BUTTON_B);
    assert_true(fake.free_size_calls > 0);
    assert_int_equal(bench->circuit->duties[14], 255);
    assert_int_equal(fly_panel_set_brightness(fly_device_panel(device), 128), FLY_OK);
    assert_near(bench->circuit->duties[14], 128, 1);
}

static void the_beep_reaches_the_dac_and_i2s(void **state) {
    static const fly_board_sound outputs[] = {
        {FLY_SOUND_DAC, FLY_GPIO(26)},
        {FLY_SOUND_DAC, FLY_GPIO(25), .rate = 16000},
        {FLY_SOUND_I2S, FLY_GPIO(27), FLY_GPIO(12), FLY_GPIO(13)}};
    for (size_t i = 0; i < FLY_COUNT(outputs); i++) {
        boot(RIG_T_DISPLAY, true);
        bench->board.sound = outputs[i];
        start();
        run(3);
        fake_run_task();
        int cycles = 0;
        for (uint32_t s = 1; s < fake.sample_rate / 10; s++) {
            cycles += fake.samples[s - 1] < 0 && fake.samples[s] >= 0;
        }
        assert_near(cycles, 88, 2);
        assert_int_equal(fake.sound_pin, FLY_GPIO_NUMBER(outputs[i].data));
        assert_int_equal(fake.samples[FAKE_SAMPLES - 1], 0);

        fake.sample_count = 0;
        fake.sound_failures = 3;
        fake_run_task();
        assert_int_equal(fake.task_delays, 3);
        assert_int_equal(fake.errors, 1);
    }
}

static void a_buzzer_and_a_piezo_get_the_beep_as_bits_and_rest_low(void **state) {
    for (int piezo = 0; piezo < 2; piezo++) {
        boot(RIG_STICKC_PLUS2, true);
        bench->board.sound.output = piezo ? FLY_SOUND_PIEZO : FLY_SOUND_PWM;
        start();
        run(3);
        fake_run_task();
        int cycles = 0;
        for (int s = 1; s < 2205; s++) {
            cycles += fake.samples[s - 1] <= 1 && fake.samples[s] > 1;
        }
        assert_near(cycles, 88, 2);
        assert_int_equal(fake.sound_pin, 2);
        fake.sample_count = 0;
        fake_run_task();
        assert_int_equal(fake.samples[FAKE_SAMPLES - 1], 0);
    }
}

static void what_cannot_start_is_logged(void **state) {
    static const fly_save_type best = {"best", 1, 4};
    boot(RIG_T_DISPLAY, true);
    game = saver_game("Saver", &best);
    fake.nvs_refuses = true;
    bench->board.sound = (fly_board_sound){FLY_SOUND_DAC, FLY_GPIO(27)};
    start();
    assert_logged(&fake.log, "NVS cannot be opened");
    assert_logged(&fake.log, "sound: this chip cannot");
    assert_null(fake.task);

    static const fly_board_button wrong[] = {
        {FLY_GPIO(24)}, {FLY_GPIO(200)}, {FLY_GPIO(2), .high = 9}};
    for (size_t i = 0; i < FLY_COUNT(wrong); i++) {
        boot(RIG_T_DISPLAY, true);
        bench->board.buttons.b = wrong[i];
        assert_int_equal(fly_esp32_run(&bench->board, &game), FLY_ERROR_ARGUMENT);
        assert_logged(&fake.log, "buttons.b: this chip cannot use");
    }
}

static void only_the_engine_may_fall_back_on_external_ram(void **state) {
    boot(RIG_T_DISPLAY, true);
    fake.internal_size = 10000;
    start();
    int allocations = fake.allocations;
    run(2);
    assert_true(fake.external_used > 0);
    assert_int_equal(fake.allocations, allocations);

    boot(RIG_T_DISPLAY, true);
    fake.internal_size = 5000;
    assert_int_equal(fly_esp32_run(&bench->board, &game), FLY_ERROR_MEMORY);
    assert_logged(&fake.log, "7680 bytes of the strips");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_are_paced_by_blocking_and_strips_follow_each_other),
        cmocka_unit_test(a_game_that_is_always_late_still_feeds_the_watchdog),
        cmocka_unit_test(a_stuck_transfer_times_out_and_the_picture_recovers),
        cmocka_unit_test(buttons_and_the_backlight_work_and_the_overlay_has_the_heap),
        cmocka_unit_test(the_beep_reaches_the_dac_and_i2s),
        cmocka_unit_test(a_buzzer_and_a_piezo_get_the_beep_as_bits_and_rest_low),
        cmocka_unit_test(what_cannot_start_is_logged),
        cmocka_unit_test(only_the_engine_may_fall_back_on_external_ram),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
