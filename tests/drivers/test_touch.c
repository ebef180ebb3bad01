#include "rigs.h"

#include "drivers/touch.h"

#include <flywheel/random.h>

static flyi_digitizer digitizer;
static flyi_finger fingers[FLYI_MAX_FINGERS];

static void start(test_bench *bench) {
    test_bench_start(bench);
    assert_int_equal(flyi_digitizer_init(&digitizer, &bench->board.touch, bench->panel), FLY_OK);
}

static size_t press(test_bench *bench, int x, int y, int pressure) {
    sim_xpt2046 *chip = &bench->circuit->xpt2046;
    chip->x = x;
    chip->y = y;
    chip->pressure = pressure;
    size_t count = flyi_digitizer_read(&digitizer, fingers);
    assert_no_fault(bench);
    assert_false(chip->powered);
    return count;
}

// An overlay that is wired one of eight ways, and is also shifted, stretched and askew.
static flyi_finger tap_glass(test_bench *bench, int wiring, int x, int y) {
    int across = 420 + x * 13 + y * 6 / 10;
    int down = 350 + y * 10 - x * 4 / 10;
    across = wiring & 1 ? 4095 - across : across;
    down = wiring & 2 ? 4095 - down : down;
    assert_int_equal(press(bench, wiring & 4 ? down : across, wiring & 4 ? across : down, 900), 1);
    flyi_finger finger = fingers[0];
    press(bench, 0, 0, 0);
    assert_int_equal(press(bench, 0, 0, 0), 0);
    return finger;
}

static fly_calibration calibrate(int wiring) {
    static const int targets[5][2] = {{30, 30}, {210, 30}, {210, 290}, {30, 290}, {120, 160}};
    test_bench *bench = test_bench_build(RIG_SHARED_BUS);
    start(bench);
    fly_vec2 measured[5];
    fly_vec2 wanted[5];
    for (int i = 0; i < 5; i++) {
        flyi_finger finger = tap_glass(bench, wiring, targets[i][0], targets[i][1]);
        measured[i] = fly_xy(finger.x, finger.y);
        wanted[i] = fly_xy(targets[i][0], targets[i][1]);
    }
    fly_calibration calibration;
    assert_int_equal(fly_calibration_fit(&calibration, measured, wanted, 5), FLY_OK);
    return calibration;
}

// The pixel that is drawn at a point of the display must be the one under the finger.
static void one_calibration_serves_every_rotation_of_every_wiring(void **state) {
    static const int spots[5][2] = {{0, 0}, {239, 0}, {239, 319}, {0, 319}, {120, 160}};
    for (int i = 0; i < 8 * 4; i++) {
        fly_calibration calibration = calibrate(i / 4);
        test_bench *bench = test_bench_build(RIG_SHARED_BUS);
        bench->board.panel.rotation = i % 4;
        bench->board.touch.calibration = calibration;
        start(bench);
        for (int s = 0; s < 5; s++) {
            flyi_finger at = tap_glass(bench, i / 4, spots[s][0], spots[s][1]);
            int left = fly_max(at.x - 2, 0);
            int top = fly_max(at.y - 2, 0);
            fly_area near = {left, top, fly_min(at.x + 3, bench->display.width) - left,
                             fly_min(at.y + 3, bench->display.height) - top};
            assert_int_equal(test_bench_fill(bench, near, 0xFFFF), FLY_OK);
            bench->display.wait(bench->display.user);
            assert_int_equal(sim_panel_pixel(&bench->circuit->panel, spots[s][0], spots[s][1]),
                             0xFFFF);
        }
    }
}

static void the_edges_and_the_swap_map_readings_without_a_calibration(void **state) {
    test_bench *bench = test_bench_build(RIG_CYD);
    start(bench);
    assert_int_equal(press(bench, 300, 200, 900), 1); // the top left, in landscape
    assert_near(fingers[0].x, 0, 1);
    assert_near(fingers[0].y, 0, 1);

    bench = test_bench_build(RIG_SHARED_BUS);
    bench->board.touch.swap_xy = true;
    start(bench);
    press(bench, 3800, 300, 900);
    assert_near(fingers[0].x, 0, 1);
    assert_near(fingers[0].y, 319, 1);
}

static void a_wild_reading_neither_moves_nor_lifts_a_touch(void **state) {
    static const int readings[] = {159, 158, 591, 153, 151};
    static const int dips[] = {850, 450, 300, 100, 3};
    for (size_t d = 0; d < FLY_COUNT(dips); d++) {
        test_bench *bench = test_bench_build(RIG_CYD);
        start(bench);
        for (int i = 0; i < 5; i++) {
            assert_int_equal(press(bench, readings[i], 2000, i == 2 ? dips[d] : 900), 1);
            assert_in_range(digitizer.raw[0].x, 151, 159);
        }
    }
}

static void spikes_within_a_poll_are_dropped_and_a_fast_drag_is_followed(void **state) {
    test_bench *bench = test_bench_build(RIG_CYD);
    start(bench);
    bench->circuit->xpt2046.spike_every = 5;
    for (int i = 0; i < 12; i++) {
        press(bench, 400 + i * 280, 1000, 900);
        assert_int_equal(digitizer.raw[0].x, i == 1 ? 400 : 400 + i * 280);
        assert_int_equal(digitizer.raw[0].y, 1000);
    }
}

static void an_idle_overlay_costs_no_transfers_and_a_stuck_line_is_no_touch(void **state) {
    test_bench *bench = test_bench_build(RIG_CYD);
    start(bench);
    long before = bench->circuit->touch_transfers;
    assert_int_equal(press(bench, 0, 0, 0), 0);
    assert_int_equal(bench->circuit->touch_transfers, before);
    assert_int_equal(press(bench, 900, 900, 300), 0); // too light to start a touch
    bench->circuit->touch_stuck = 0xFF;
    assert_int_equal(press(bench, 900, 900, 900), 0);
}

static void a_gt911_with_no_news_is_still_held(void **state) {
    static const uint8_t statuses[] = {0x81, 0x00, 0x00, 0x81, 0x80};
    static const int point[1][3] = {{0, 100, 300}};
    test_bench *bench = test_bench_build(RIG_GT911);
    start(bench);
    for (int i = 0; i < 5; i++) {
        sim_gt911_report(&bench->circuit->gt911, statuses[i], point);
        assert_int_equal(flyi_digitizer_read(&digitizer, fingers), i < 4);
        assert_int_equal(fingers[0].x, 100);
        assert_int_equal(fingers[0].y, 300);
    }
    assert_no_fault(bench);
}

static void a_gt911_keeps_five_ids_and_lifts_them_if_it_fails(void **state) {
    static const int points[5][3] = {{4, 1, 2}, {3, 3, 4}, {0, 5, 6}, {9, 7, 8}, {1, 239, 319}};
    test_bench *bench = test_bench_build(RIG_GT911);
    start(bench);
    sim_gt911_report(&bench->circuit->gt911, 0x85, points);
    assert_int_equal(flyi_digitizer_read(&digitizer, fingers), 5);
    sim_gt911_report(&bench->circuit->gt911, 0x8F, NULL); // a count that cannot be
    assert_int_equal(flyi_digitizer_read(&digitizer, fingers), 5);
    for (int i = 0; i < 5; i++) {
        assert_int_equal(fingers[i].id, points[i][0]);
        assert_int_equal(fingers[i].x, points[i][1]);
    }
    bench->circuit->touch_dead = true;
    assert_int_equal(flyi_digitizer_read(&digitizer, fingers), 0);
    assert_int_equal(flyi_digitizer_read(&digitizer, fingers), 0);
    assert_int_equal(bench->log.lines, 1);
    assert_no_fault(bench);
}

static void a_gt911_is_found_at_either_address(void **state) {
    test_bench *bench = test_bench_build(RIG_GT911);
    bench->board.touch.reset = 0;
    bench->circuit->gt911.address = 0x14;
    start(bench);

    bench = test_bench_build(RIG_GT911);
    bench->board.touch.wiring.address = 0x14;
    start(bench);
    assert_no_fault(bench);

    bench->circuit->touch_dead = true;
    assert_int_equal(flyi_digitizer_init(&digitizer, &bench->board.touch, bench->panel),
                     FLY_ERROR_IO);
    assert_logged(&bench->log, "no GT911 answers");
}

static void every_presets_touch_lands_on_its_pixel_in_every_rotation(void **state) {
    for (int i = 0; i < (RIG_PICOSYSTEM + 1) * 4; i++) {
        test_bench *bench = test_bench_build(i / 4);
        bench->board.panel.rotation = i % 4;
        if (!bench->board.touch.controller) {
            continue;
        }
        start(bench);
        bench->circuit->now_us += 5000000; // long enough for one to doze off
        assert_int_equal(flyi_digitizer_read(&digitizer, fingers), 0);
        test_bench_touch(bench, bench->display.width - 9, 30);
        assert_int_equal(flyi_digitizer_read(&digitizer, fingers), 1);
        int slack = bench->board.touch.controller == FLY_XPT2046 ? 8 : 0;
        assert_near(fingers[0].x, bench->display.width - 9, slack);
        assert_near(fingers[0].y, 30, slack);
        test_bench_touch(bench, -1, 0);
        flyi_digitizer_read(&digitizer, fingers);
        assert_int_equal(flyi_digitizer_read(&digitizer, fingers), 0);
        assert_no_fault(bench);
        assert_int_equal(bench->log.lines, 0);
    }
}

static void several_fingers_keep_their_ids_and_a_silent_controller_is_named(void **state) {
    static const int points[5][3] = {{4, 1, 2}, {3, 3, 4}, {0, 5, 6}, {2, 7, 8}, {1, 239, 239}};
    for (int i = 0; i < 2; i++) {
        test_bench *bench = test_bench_build(i ? RIG_WAVESHARE : RIG_CORES3);
        bench->board.panel.rotation = 0;
        start(bench);
        sim_capacitive_report(&bench->circuit->capacitive, 5, points);
        assert_int_equal(flyi_digitizer_read(&digitizer, fingers), 5);
        for (int f = 0; f < 5; f++) {
            assert_int_equal(fingers[f].id, points[f][0]);
            assert_int_equal(fingers[f].x, points[f][1]);
            assert_int_equal(fingers[f].y, points[f][2]);
        }
        memset(bench->circuit->capacitive.registers, 0xFF, 8);
        assert_int_equal(flyi_digitizer_read(&digitizer, fingers), 0);
        assert_no_fault(bench);
        bench->circuit->touch_dead = true;
        assert_int_equal(flyi_digitizer_init(&digitizer, &bench->board.touch, bench->panel),
                         FLY_ERROR_IO);
        assert_logged(&bench->log, i ? "no CST328 answers" : "no FT5x06 answers");
    }
}

static void a_wrong_setting_is_named(void **state) {
    test_bench *bench = test_bench_build(RIG_SHARED_BUS);
    bench->board.panel.wiring.select = bench->circuit->schematic.select = 0;
    test_bench_start(bench);
    fly_board_touch descs[] = {bench->board.touch, bench->board.touch, {.controller = 17}};
    descs[1].left = descs[1].right = 5;
    for (size_t i = 0; i < FLY_COUNT(descs); i++) {
        assert_int_equal(flyi_digitizer_init(&digitizer, &descs[i], bench->panel),
                         FLY_ERROR_ARGUMENT);
    }
    assert_logged(&bench->log, "a panel that has a select pin");
    assert_logged(&bench->log, "touch.left");
    assert_logged(&bench->log, "touch.controller");
}

static void a_fit_refuses_points_that_cannot_fix_a_plane(void **state) {
    const fly_vec2 line[] = {fly_xy(10, 10), fly_xy(100, 101), fly_xy(200, 200)};
    const fly_vec2 corner[] = {fly_xy(10, 10), fly_xy(200, 10), fly_xy(10, 200)};
    fly_calibration calibration = {0};
    assert_int_equal(fly_calibration_fit(&calibration, line, corner, 3), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_calibration_fit(&calibration, corner, line, 3), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_calibration_fit(&calibration, corner, corner, 2), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_calibration_apply(&calibration, line[1]).y, line[1].y);
}

static void a_fit_of_three_points_passes_through_them_at_any_size(void **state) {
    fly_random random = {{0}};
    int fitted = 0;
    for (int trial = 0; trial < 3000; trial++) {
        fly_vec2 points[6];
        int32_t reach = trial % 2 ? FLY_FIX_MAX : 300 * FLY_ONE;
        for (int i = 0; i < 6; i++) {
            points[i].x = fly_random_range(&random, -reach, reach);
            points[i].y = fly_random_range(&random, -reach, reach);
        }
        fly_calibration calibration;
        if (fly_calibration_fit(&calibration, points, points + 3, 3) != FLY_OK) {
            continue;
        }
        fitted++;
        for (int i = 0; i < 3; i++) {
            fly_vec2 at = fly_calibration_apply(&calibration, points[i]);
            assert_true(trial % 2 || fly_vec2_distance(at, points[3 + i]) < FLY_ONE);
        }
    }
    assert_true(fitted > 1500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_calibration_serves_every_rotation_of_every_wiring),
        cmocka_unit_test(the_edges_and_the_swap_map_readings_without_a_calibration),
        cmocka_unit_test(a_wild_reading_neither_moves_nor_lifts_a_touch),
        cmocka_unit_test(spikes_within_a_poll_are_dropped_and_a_fast_drag_is_followed),
        cmocka_unit_test(an_idle_overlay_costs_no_transfers_and_a_stuck_line_is_no_touch),
        cmocka_unit_test(a_gt911_with_no_news_is_still_held),
        cmocka_unit_test(a_gt911_keeps_five_ids_and_lifts_them_if_it_fails),
        cmocka_unit_test(a_gt911_is_found_at_either_address),
        cmocka_unit_test(every_presets_touch_lands_on_its_pixel_in_every_rotation),
        cmocka_unit_test(several_fingers_keep_their_ids_and_a_silent_controller_is_named),
        cmocka_unit_test(a_wrong_setting_is_named),
        cmocka_unit_test(a_fit_refuses_points_that_cannot_fix_a_plane),
        cmocka_unit_test(a_fit_of_three_points_passes_through_them_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
