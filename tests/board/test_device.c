// A whole game on the simulated boards.
#include "running.h"
#include "saver.h"

#include <flywheel/replay.h>

static void the_test_card_is_right_on_every_rig_and_rotation(void **state) {
    static const int bars[] = {0xF800, 0x07E0, 0x001F, 0xFFFF};
    for (int i = 0; i < RIG_COUNT * 4; i++) {
        build(i / 4);
        bench->board.panel.rotation = i % 4;
        game = fly_game_sized_for(&fly_main_game, &bench->board);
        game.max_ticks = 8; // a PicoCalc's first frame takes a tenth of a second
        start();
        run(2);
        int width = bench->display.width;
        int height = bench->display.height;
        for (int corner = 0; corner < 4; corner++) {
            int x = corner & 1 ? width - 1 : 0;
            int y = corner & 2 ? height - 1 : 0;
            assert_int_equal(test_bench_pixel(bench, x, y), 0xFFFF);
            assert_int_equal(test_bench_pixel(bench, abs(x - 1), abs(y - 1)), 0);
        }
        for (int bar = 0; bar < 4 && bench->display.format != FLY_MONO_PAGES; bar++) {
            assert_int_equal(test_bench_pixel(bench, 5 + bar * ((width - 8) / 4), 14), bars[bar]);
        }
        if (bench->log.lines != 1) {
            fail_msg("rig %d logged %s", i / 4, bench->log.text);
        }
    }
}

static void a_touch_on_a_shared_bus_lands_on_the_pixel_of_a_smaller_game(void **state) {
    build(RIG_SHARED_BUS);
    game.width = game.height = 100; // doubled, between borders of 20 and 60
    start();
    bench->circuit->xpt2046 = (sim_xpt2046){.x = 2050, .y = 1400, .pressure = 900};
    run(3);
    fly_touch touch;
    assert_true(fly_touched(fly, FLY_TOUCH_HELD, &touch));
    assert_int_equal(fly_fix_floor(touch.position.x), 50);
    assert_int_equal(fly_fix_floor(touch.position.y), 20);
    assert_int_equal(test_bench_pixel(bench, 120, 100), 0xFFE0);
    bench->circuit->xpt2046.pressure = 0;
    run(3);
    assert_false(fly_touched(fly, FLY_TOUCH_HELD, NULL));
}

static void the_game_sees_one_press_and_one_release(void **state) {
    static const uint8_t statuses[] = {0x81, 0x00, 0x00, 0x81, 0x80, 0x00};
    build(RIG_GT911);
    start();
    run(3);
    for (int i = 0; i < 6; i++) {
        sim_gt911_report(&bench->circuit->gt911, statuses[i], (const int[1][3]){{7, 50, 60}});
        run(1);
        assert_int_equal(fly_touched(fly, FLY_TOUCH_PRESSED, NULL), i == 0);
        assert_int_equal(fly_touched(fly, FLY_TOUCH_HELD, NULL), i < 4);
        assert_int_equal(fly_touched(fly, FLY_TOUCH_RELEASED, NULL), i == 4);
    }
}

static void a_board_that_lacks_buttons_gets_the_pad(void **state) {
    for (int lacks = 0; lacks < 2; lacks++) {
        build(RIG_GT911);
        game.pad_buttons = FLY_BUTTON_A;
        bench->board.buttons.a.pin = lacks ? 0 : FLY_GPIO(20);
        start();
        fly_point at = fly_touch_pad_layout(240, 320, FLY_BUTTON_A).controls[0].center;
        sim_gt911_report(&bench->circuit->gt911, 0x81, (const int[1][3]){{0, at.x, at.y}});
        run(2);
        assert_int_equal(fly_held(fly, FLY_BUTTON_A), lacks);
    }
}

static void buttons_that_a_board_cannot_give_are_named(void **state) {
    build(RIG_M5STACK);
    game.pad_buttons = FLY_BUTTON_DIRECTIONS | FLY_BUTTON_A | FLY_BUTTON_SELECT;
    start();
    assert_logged(&bench->log, "M5Stack Basic: 320x240 at 40.00 MHz");
    assert_logged(&bench->log,
                  "M5Stack Basic lacks buttons that the game uses: up, down, select\n");
}

static void shoulder_buttons_are_named_even_where_the_pad_gives_the_rest(void **state) {
    build(RIG_CYD);
    game.pad_buttons = FLY_BUTTON_DIRECTIONS | FLY_BUTTON_L | FLY_BUTTON_R;
    start();
    assert_logged(&bench->log, "lacks buttons that the game uses: l, r\n");
}

static void a_stick_holds_the_directions(void **state) {
    build(RIG_T_DISPLAY);
    game.pad_buttons = FLY_BUTTON_DIRECTIONS;
    bench->board.stick = (fly_board_stick){.x = FLY_GPIO(32), .y = FLY_GPIO(33)};
    bench->circuit->inputs[32] = bench->circuit->inputs[33] = 1850;
    start();
    run(2);
    assert_false(fly_held(fly, FLY_BUTTON_ANY));
    bench->circuit->inputs[32] = 4095;
    bench->circuit->inputs[33] = 0;
    run(2);
    assert_int_equal(fly_input_of(fly)->down, FLY_BUTTON_UP | FLY_BUTTON_RIGHT);
    assert_int_equal(bench->log.lines, 1);
}

static void keys_printed_below_the_glass_are_buttons_and_not_touches(void **state) {
    static const int presses[][4] = {{RIG_CORE2, 50, 260, FLY_BUTTON_START},
                                     {RIG_CORE2, 270, 279, FLY_BUTTON_A},
                                     {RIG_CORE2, 160, 239, 0},
                                     {RIG_T_DISPLAY_S3_TOUCH, 85, 360, FLY_BUTTON_B}};
    for (size_t i = 0; i < FLY_COUNT(presses); i++) {
        build(presses[i][0]);
        start();
        sim_capacitive_report(&bench->circuit->capacitive, 1,
                              (const int[1][3]){{0, presses[i][1], presses[i][2]}});
        run(2);
        assert_int_equal(fly_input_of(fly)->down, presses[i][3]);
        assert_int_equal(fly_touched(fly, FLY_TOUCH_HELD, NULL), !presses[i][3]);
    }
}

static void a_power_chip_lights_dims_and_darkens_the_panel(void **state) {
    for (int rig = RIG_CORE2; rig <= RIG_CORES3; rig++) {
        build(rig);
        start();
        const sim_power *power = &bench->circuit->power;
        fly_panel *panel = fly_device_panel(device);
        assert_true(sim_power_feeds_speaker(power));
        assert_near(sim_power_backlight_mv(power), 3300, 25);
        assert_int_equal(fly_panel_set_brightness(panel, 1), FLY_OK);
        assert_int_equal(fly_panel_set_asleep(panel, true), FLY_OK);
        assert_int_equal(sim_power_backlight_mv(power), 0);
        assert_int_equal(fly_panel_set_asleep(panel, false), FLY_OK);
        assert_int_equal(sim_power_backlight_mv(power), 2500);
        run(1);
    }
}

static void another_versions_power_chip_is_not_written_to(void **state) {
    build(RIG_CORE2);
    bench->board = fly_board_m5stack_core2_v1_1;
    sim_power before = bench->circuit->power;
    assert_int_equal(fly_device_start(&device, &desc), FLY_ERROR_MISMATCH);
    assert_logged(&bench->log, "0x34 is another kind; check the board's version");
    assert_memory_equal(before.axp, bench->circuit->power.axp, sizeof before.axp);

    build(RIG_CORE2);
    bench->circuit->power.board = SIM_ALWAYS_ON;
    assert_int_equal(fly_device_start(&device, &desc), FLY_ERROR_IO);
    assert_logged(&bench->log, "power.steps[0]: the chip at I2C address 0x34 does not answer");
}

static void a_silent_touch_controller_is_left_out_but_a_wrong_setting_stops(void **state) {
    build(RIG_GT911);
    bench->circuit->touch_dead = true;
    start();
    run(2);
    assert_logged(&bench->log, "no GT911 answers");
    assert_int_equal(bench->log.lines, 2);

    build(RIG_GT911);
    bench->board.touch.wiring.data = 0;
    assert_int_equal(fly_device_start(&device, &desc), FLY_ERROR_ARGUMENT);
    assert_logged(&bench->log, "touch.wiring.data needs a pin");

    build(RIG_CYD);
    game.scenes.count = 0;
    assert_int_equal(fly_device_start(&device, &desc), FLY_ERROR_ARGUMENT);
    assert_logged(&bench->log, "scenes");
    assert_int_equal(fly_device_start(&device, NULL), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_device_record(NULL), FLY_ERROR_ARGUMENT);
}

static void each_want_of_memory_is_logged_with_its_size(void **state) {
    static const char *const purposes[] = {"bytes of the device", "bytes of the panel",
                                           "10240 bytes of the strips", "bytes of the engine"};
    for (int i = 0; i < 4; i++) {
        build(RIG_CYD);
        allocations_left = i;
        assert_int_equal(fly_device_start(&device, &desc), FLY_ERROR_MEMORY);
        assert_null(device);
        assert_logged(&bench->log, purposes[i]);
    }
}

static void count_call(void *user, fly_engine *engine) {
    ++*(int *)user;
}

static void count_draw(void *user, fly_phase phase) {
    *(int *)user += phase == FLY_PHASE_DRAW;
}

static void a_ports_hooks_get_its_own_user(void **state) {
    int calls = 0;
    build(RIG_T_DISPLAY);
    desc.port.user = &calls;
    desc.port.poll = desc.port.before_update = desc.port.after_update = count_call;
    desc.port.present = count_call;
    desc.port.trace = count_draw;
    start();
    run(1);
    assert_int_equal(calls, 5);
}

static void two_games_keep_apart_saves_of_one_name(void **state) {
    static const fly_save_type saves[] = {{"best", 1, 1}};
    static uint8_t memory[FLY_MEMORY_STORAGE_SIZE(2, 2)];
    fly_storage storage;
    assert_int_equal(fly_storage_in_memory(&storage, memory, sizeof memory), FLY_OK);
    for (int i = 0; i < 6; i++) {
        build(RIG_SSD1306_SPI);
        game = saver_game(i % 2 ? "One" : "Another", saves);
        desc.port.storage = storage;
        start();
        run(1);
        uint8_t *best = fly_save_data(fly, 0);
        assert_int_equal(*best, i < 2 || i == 4 ? 0 : i - 1);
        saver_request = i == 2 ? SAVER_ERASE : i + 1;
        run(2);
    }
}

static void write_as_a_console_does(void *user, fly_log_level level, const char *line) {
    fprintf(user, "\033[0;32mI (312) flywheel: %s\033[0m\r\nW (313) wifi: 12ab.\r\n", line);
}

static void a_recording_from_the_serial_log_replays(void **state) {
    FILE *log = fopen("board_serial.log", "w");
    fputs("FLYREC start\nFLYREC 0102.\n", log); // a run before the last reset
    build(RIG_PICOSYSTEM);
    desc.port.logger = (fly_logger){write_as_a_console_does, log};
    start();
    assert_int_equal(fly_device_record(device), FLY_OK);
    for (int i = 0; i < 21; i++) {
        bench->circuit->inputs[16 + i % 8] = i % 3 ? 0 : -1;
        run(2);
    }
    assert_true(fly_held(fly, FLY_BUTTON_ANY));
    assert_int_equal(fly_engine_finish(fly), FLY_OK);
    uint32_t hash = fly_engine_state_hash(fly);
    fclose(log);
    assert_int_equal(system("'" EXTRACT_RECORDING "' board_serial.log board_serial.flyrec"), 0);

    uint8_t bytes[2000];
    FILE *file = fopen("board_serial.flyrec", "rb");
    fly_buffer recording = {bytes, fread(bytes, 1, sizeof bytes, file), sizeof bytes};
    fclose(file);
    build(RIG_PICOSYSTEM);
    start();
    assert_int_equal(fly_replay_start(fly, fly_buffer_source(&recording)), FLY_OK);
    assert_int_equal(fly_engine_run(fly), FLY_OK);
    assert_int_equal(fly_engine_state_hash(fly), hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_test_card_is_right_on_every_rig_and_rotation),
        cmocka_unit_test(a_touch_on_a_shared_bus_lands_on_the_pixel_of_a_smaller_game),
        cmocka_unit_test(the_game_sees_one_press_and_one_release),
        cmocka_unit_test(a_board_that_lacks_buttons_gets_the_pad),
        cmocka_unit_test(buttons_that_a_board_cannot_give_are_named),
        cmocka_unit_test(shoulder_buttons_are_named_even_where_the_pad_gives_the_rest),
        cmocka_unit_test(a_stick_holds_the_directions),
        cmocka_unit_test(keys_printed_below_the_glass_are_buttons_and_not_touches),
        cmocka_unit_test(a_power_chip_lights_dims_and_darkens_the_panel),
        cmocka_unit_test(another_versions_power_chip_is_not_written_to),
        cmocka_unit_test(a_silent_touch_controller_is_left_out_but_a_wrong_setting_stops),
        cmocka_unit_test(each_want_of_memory_is_logged_with_its_size),
        cmocka_unit_test(a_ports_hooks_get_its_own_user),
        cmocka_unit_test(two_games_keep_apart_saves_of_one_name),
        cmocka_unit_test(a_recording_from_the_serial_log_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
