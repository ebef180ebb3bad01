#include "board/saver.h"
#include "fake.h"

#include <flywheel/esp32.h>
#include <flywheel/flywheel.h>

static test_bench *bench;
static fly_game game;
static fly_port port;
static fly_device *device;
static fly_engine *fly;

static void boot(int rig, bool erase_flash) {
    bench = test_bench_build(rig);
    fake_boot(bench->circuit, erase_flash);
    game = fly_game_sized_for(&fly_main_game, &bench->board);
    port = (fly_port){0};
}

static void start(void) {
    assert_int_equal(fly_esp32_start(&device, &bench->board, &game, &port), FLY_OK);
    fly = fly_device_engine(device);
}

static void run(int frames) {
    while (frames-- > 0) {
        assert_true(fly_engine_frame(fly, bench->circuit->now_us));
        fly_loop_pace(fly_engine_loop(fly));
    }
    assert_no_fault(bench);
}

static void assert_shows_the_frame(void) {
    fly_renderer *renderer = fly_engine_renderer(fly);
    assert_int_equal(fly_renderer_wait(renderer), FLY_OK);
    for (int y = 0; y < game.height; y++) {
        uint16_t row[480];
        fly_renderer_read(renderer, (fly_area){0, y, game.width, 1}, row);
        for (int x = 0; x < game.width; x++) {
            bool mono = bench->circuit->schematic.glass.chip >= SIM_SSD1306;
            if (test_bench_pixel(bench, x, y) != row[x] && (!mono || !row[x] || row[x] == 0xFFFF)) {
                fail_msg("(%d, %d) is %04X, not %04X", x, y, test_bench_pixel(bench, x, y), row[x]);
            }
        }
    }
}

static void every_esp32_rig_shows_its_frames_and_none_allocates(void **state) {
    for (int i = 0; i < RIG_COUNT * 4; i++) {
        if (i / 4 >= RIG_CYD_35_RESISTIVE && i / 4 <= RIG_PICOSYSTEM) {
            continue;
        }
        boot(i / 4, true);
        bench->board.panel.rotation = i % 4;
        game = fly_game_sized_for(&fly_main_game, &bench->board);
        port.strip_rows = i == 0 ? 160 : 0;
        start();
        int allocations = fake.allocations;
        for (int frame = 0; frame < 4; frame++) {
            bench->circuit->xpt2046.x = bench->circuit->xpt2046.y = 1000 + frame * 100;
            bench->circuit->xpt2046.pressure = 900;
            sim_gt911_report(&bench->circuit->gt911, i / 4 == RIG_GT911 ? 0x81 : 0,
                             (const int[1][3]){{0, 20, 30 + frame}});
            run(1);
        }
        assert_shows_the_frame();
        assert_int_equal(fly_touched(fly, FLY_TOUCH_HELD, NULL),
                         bench->board.touch.controller != 0);
        assert_int_equal(fake.allocations, allocations);
        assert_int_equal(fake.errors, 0);
        assert_int_equal(fake.external_used, 0);
    }
}

static void an_oled_and_a_gt911_share_one_i2c_bus(void **state) {
    boot(RIG_SSD1306_LOW, true);
    bench->board.touch = (fly_board_touch){FLY_GT911, bench->board.panel.wiring};
    bench->circuit->schematic.has_gt911 = true;
    start();
    sim_gt911_report(&bench->circuit->gt911, 0x81, (const int[1][3]){{0, 20, 20}});
    run(2);
    assert_true(fly_touched(fly, FLY_TOUCH_HELD, NULL));
    assert_shows_the_frame();
}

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
    fake_finish_dma();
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
        cmocka_unit_test(every_esp32_rig_shows_its_frames_and_none_allocates),
        cmocka_unit_test(an_oled_and_a_gt911_share_one_i2c_bus),
        cmocka_unit_test(frames_are_paced_by_blocking_and_strips_follow_each_other),
        cmocka_unit_test(a_game_that_is_always_late_still_feeds_the_watchdog),
        cmocka_unit_test(a_stuck_transfer_times_out_and_the_picture_recovers),
        cmocka_unit_test(buttons_and_the_backlight_work_and_the_overlay_has_the_heap),
        cmocka_unit_test(the_beep_reaches_the_dac_and_i2s),
        cmocka_unit_test(what_cannot_start_is_logged),
        cmocka_unit_test(only_the_engine_may_fall_back_on_external_ram),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
