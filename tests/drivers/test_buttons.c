#include "rigs.h"

#include "drivers/buttons.h"
#include "drivers/stick.h"

#include <flywheel/input.h>

static flyi_buttons buttons;

static fly_result start(test_bench *bench) {
    return flyi_buttons_init(&buttons, &bench->board, &bench->circuit->hardware,
                             &bench->board.panel.logger);
}

static void a_bouncing_contact_is_one_press_with_no_delay(void **state) {
    static const uint64_t starts_us[] = {0, 1000000, UINT32_MAX - 2000};
    for (size_t s = 0; s < FLY_COUNT(starts_us); s++) {
        test_bench *bench = test_bench_build(RIG_PICOSYSTEM);
        assert_int_equal(start(bench), FLY_OK);
        for (int us = 0; us < 100000; us += 100) {
            bool down = us < 50000;
            bool bounced = us % 50000 < 3000 && us / 100 % 3 == 1;
            bench->circuit->now_us = starts_us[s] + (uint64_t)us;
            bench->circuit->inputs[18] = down != bounced ? 0 : -1;
            assert_int_equal(flyi_buttons_read(&buttons, 0), down ? FLY_BUTTON_A : 0);
        }
        assert_no_fault(bench);
    }
}

static void each_pin_of_a_preset_holds_its_button(void **state) {
    static const int wires[][3] = {{RIG_PICOSYSTEM, 23, FLY_BUTTON_UP},
                                   {RIG_PICOSYSTEM, 20, FLY_BUTTON_DOWN},
                                   {RIG_PICOSYSTEM, 22, FLY_BUTTON_LEFT},
                                   {RIG_PICOSYSTEM, 21, FLY_BUTTON_RIGHT},
                                   {RIG_PICOSYSTEM, 19, FLY_BUTTON_B},
                                   {RIG_PICOSYSTEM, 16, FLY_BUTTON_Y},
                                   {RIG_ODROID_GO, 13, FLY_BUTTON_X},
                                   {RIG_ODROID_GO, 39, FLY_BUTTON_START},
                                   {RIG_THUMBY_COLOR, 0, FLY_BUTTON_LEFT},
                                   {RIG_THUMBY_COLOR, 26, FLY_BUTTON_START},
                                   {RIG_STICKC_PLUS2, 37, FLY_BUTTON_A},
                                   {RIG_ODROID_GO, 27, FLY_BUTTON_SELECT},
                                   {RIG_M5STACK, 38, FLY_BUTTON_A | FLY_BUTTON_START}};
    for (size_t i = 0; i < FLY_COUNT(wires); i++) {
        test_bench *bench = test_bench_build(wires[i][0]);
        assert_int_equal(start(bench), FLY_OK);
        bench->circuit->inputs[wires[i][1]] = 0;
        assert_int_equal(flyi_buttons_read(&buttons, 0), wires[i][2]);
    }
}

static void a_ladder_holds_one_step_and_none_on_its_way_there(void **state) {
    static const int steps[][3] = {{0, 0, 0},
                                   {1500, 1000, 0},
                                   {4095, 0, FLY_BUTTON_UP},
                                   {3072, 0, FLY_BUTTON_UP},
                                   {3071, 0, FLY_BUTTON_DOWN},
                                   {1023, 0, 0}};
    test_bench *bench = test_bench_build(RIG_ODROID_GO);
    assert_int_equal(start(bench), FLY_OK);
    assert_int_equal(bench->circuit->modes[35], FLY_PIN_ANALOG);
    for (size_t i = 0; i < FLY_COUNT(steps); i++) {
        bench->circuit->now_us += 16667;
        bench->circuit->inputs[35] = steps[i][0];
        bench->circuit->slew[35] = steps[i][1];
        assert_int_equal(flyi_buttons_read(&buttons, 0), steps[i][2]);
    }
}

static void a_button_can_be_active_high_and_a_wrong_one_is_named(void **state) {
    test_bench *bench = test_bench_build(RIG_T_DISPLAY);
    bench->board.buttons.a.active_high = true;
    assert_int_equal(start(bench), FLY_OK);
    assert_int_equal(flyi_buttons_read(&buttons, 0), 0);
    bench->circuit->inputs[35] = 1;
    assert_int_equal(flyi_buttons_read(&buttons, 0), FLY_BUTTON_A);

    bench->board.buttons.y.pin = 12;
    assert_int_equal(start(bench), FLY_ERROR_ARGUMENT);
    assert_logged(&bench->log, "buttons.y: write pin 12 as FLY_GPIO(12)");
    bench->board.buttons.b.low = 5;
    assert_int_equal(start(bench), FLY_ERROR_ARGUMENT);
    assert_logged(&bench->log, "buttons.b: low is above high");
}

static void a_stick_is_centred_where_it_rests_and_reaches_both_ends(void **state) {
    test_bench *bench = test_bench_build(RIG_T_DISPLAY);
    const fly_board_stick desc = {FLY_GPIO(32), FLY_GPIO(33), .top = 4000, .bottom = 200};
    static const int readings[][4] = {{1800, 2100, 0, 0},
                                      {0, 4095, -FLY_ONE, -FLY_ONE},
                                      {4095, 200, FLY_ONE, FLY_ONE},
                                      {900, 1150, -FLY_ONE / 2, FLY_ONE / 2}};
    int *inputs = bench->circuit->inputs;
    inputs[32] = 1800;
    inputs[33] = 4000; // held as the board starts
    flyi_stick stick;
    assert_int_equal(flyi_stick_init(&stick, &desc, &bench->circuit->hardware, NULL), FLY_OK);
    for (size_t i = 0; i < FLY_COUNT(readings); i++) {
        inputs[32] = readings[i][0];
        inputs[33] = readings[i][1];
        flyi_stick_read(&stick);
        assert_int_equal(stick.tilt.x, readings[i][2]);
        assert_int_equal(stick.tilt.y, readings[i][3]);
    }
    const fly_board_stick still = {FLY_GPIO(32), .left = 7, .right = 7};
    assert_int_equal(
        flyi_stick_init(&stick, &still, &bench->circuit->hardware, &bench->board.panel.logger),
        FLY_ERROR_ARGUMENT);
    assert_logged(&bench->log, "stick.x");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bouncing_contact_is_one_press_with_no_delay),
        cmocka_unit_test(each_pin_of_a_preset_holds_its_button),
        cmocka_unit_test(a_ladder_holds_one_step_and_none_on_its_way_there),
        cmocka_unit_test(a_button_can_be_active_high_and_a_wrong_one_is_named),
        cmocka_unit_test(a_stick_is_centred_where_it_rests_and_reaches_both_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
