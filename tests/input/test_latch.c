// From a port's events to frames.
#include "support/test.h"

#include <flywheel/input.h>
#include <flywheel/random.h>

enum { KEYBOARD, PAD, OTHER_PAD };
enum { KEY_Z = 1, KEY_SPACE, KEY_X, KEY_UNBOUND };

static const fly_binding bindings[] = {
    {KEY_Z, FLY_BUTTON_A}, {KEY_SPACE, FLY_BUTTON_A}, {KEY_X, FLY_BUTTON_B}};

static test_log logged;
static fly_latch *latch;
static fly_input input;
static int presses, releases; // of button a

static int start(void **state) {
    static uint64_t memory[48];
    logged = (test_log){0};
    input = (fly_input){0};
    presses = releases = 0;
    fly_latch_desc desc = {.logger = test_logger(&logged)};
    assert_int_equal(fly_latch_init(&latch, &desc, memory, sizeof memory), FLY_OK);
    fly_latch_bind(latch, bindings, FLY_COUNT(bindings));
    return 0;
}

static void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
        fly_input_frame frame = fly_latch_next(latch);
        fly_input_step(&input, &frame, NULL);
        presses += fly_input_pressed(&input, FLY_BUTTON_A);
        releases += fly_input_released(&input, FLY_BUTTON_A);
    }
}

static void ticks_see_each_press_and_release_once(void **state) {
    static const int frame_rates[] = {240, 20};
    static const int edge_rates[] = {7, 30, 240}; // 30 is mashing at 15 Hz
    for (size_t i = 0; i < FLY_COUNT(frame_rates) * FLY_COUNT(edge_rates); i++) {
        int fps = frame_rates[i % 2];
        start(state);
        for (int frame = 0, edges = 0, ticks = 0; frame < 30 * fps; frame++) {
            for (; edges < 200 && edges * fps <= frame * edge_rates[i / 2]; edges++) {
                fly_latch_key(latch, KEYBOARD, KEY_Z, edges % 2 == 0);
            }
            run(frame * 60 / fps - ticks);
            ticks = frame * 60 / fps;
        }
        assert_int_equal(presses, 100);
        assert_int_equal(releases, 100);
        assert_int_equal(fly_latch_refused(latch), 0);
    }
}

static void a_press_shorter_than_a_tick_is_held_for_one(void **state) {
    fly_latch_key(latch, KEYBOARD, KEY_Z, true);
    fly_latch_key(latch, KEYBOARD, KEY_Z, false);
    run(1);
    assert_true(presses == 1 && fly_input_held(&input, FLY_BUTTON_A));
    run(1);
    assert_true(releases == 1 && !fly_input_held(&input, FLY_BUTTON_ANY));
}

static void losing_focus_releases_once_and_cancels_touches(void **state) {
    fly_latch_key(latch, KEYBOARD, KEY_Z, true);
    fly_latch_touch(latch, 7, 10, 10);
    run(2);
    fly_latch_lose_focus(latch);
    run(1);
    assert_int_equal(fly_input_touch(&input, 0).flags, FLY_TOUCH_RELEASED | FLY_TOUCH_CANCELLED);
    fly_latch_key(latch, KEYBOARD, KEY_Z, false);
    fly_latch_lift(latch, 7);
    run(5);
    assert_true(presses == 1 && releases == 1);
    assert_int_equal(fly_input_touch(&input, 0).flags, 0);
}

static void unplugging_releases_only_what_that_pad_held(void **state) {
    fly_latch_buttons(latch, PAD, FLY_BUTTON_A | FLY_BUTTON_B);
    fly_latch_stick(latch, PAD, fly_xy(1, 0));
    fly_latch_key(latch, OTHER_PAD, KEY_X, true);
    run(1);
    assert_int_equal(input.down, FLY_BUTTON_A | FLY_BUTTON_B | FLY_BUTTON_RIGHT);
    fly_latch_unplug(latch, PAD);
    run(5);
    assert_int_equal(input.down, FLY_BUTTON_B);
    assert_int_equal(releases, 1);
}

static void a_button_is_down_while_anything_holds_it(void **state) {
    fly_latch_key(latch, KEYBOARD, KEY_Z, true);
    fly_latch_key(latch, KEYBOARD, KEY_Z, true);
    fly_latch_key(latch, KEYBOARD, KEY_SPACE, true);
    fly_latch_key(latch, KEYBOARD, KEY_UNBOUND, true);
    fly_latch_buttons(latch, PAD, FLY_BUTTON_A);
    fly_latch_key(latch, KEYBOARD, KEY_Z, false);
    fly_latch_buttons(latch, PAD, 0);
    run(5);
    assert_true(presses == 1 && input.down == FLY_BUTTON_A);
    fly_latch_key(latch, KEYBOARD, KEY_SPACE, false);
    run(5);
    assert_true(presses == 1 && releases == 1);
}

static void remapping_a_held_key_leaves_nothing_stuck(void **state) {
    static const fly_binding other[] = {{KEY_Z, FLY_BUTTON_X}, {KEY_Z, FLY_BUTTON_Y}};
    fly_latch_key(latch, KEYBOARD, KEY_Z, true);
    fly_latch_bind(latch, other, FLY_COUNT(other));
    fly_latch_key(latch, KEYBOARD, KEY_Z, true);
    run(2);
    assert_int_equal(input.down, FLY_BUTTON_A);
    fly_latch_key(latch, KEYBOARD, KEY_Z, false);
    fly_latch_key(latch, KEYBOARD, KEY_Z, true);
    run(1);
    assert_int_equal(input.down, FLY_BUTTON_X | FLY_BUTTON_Y);
}

static fly_buttons tilt(fly_angle angle, fly_fix amount) {
    fly_latch_stick(latch, PAD, fly_vec2_scale(fly_vec2_from_angle(angle), amount));
    return fly_latch_next(latch).buttons;
}

static void a_stick_has_a_dead_zone_and_does_not_chatter(void **state) {
    assert_int_equal(tilt(0, FLY_FIX(0.35)), 0);
    assert_int_equal(tilt(0, FLY_FIX(0.45)), FLY_BUTTON_RIGHT);
    assert_int_equal(tilt(0, FLY_FIX(0.35)), FLY_BUTTON_RIGHT);
    assert_int_equal(tilt(FLY_DEGREES(21), FLY_ONE), FLY_BUTTON_RIGHT);
    assert_int_equal(tilt(FLY_DEGREES(24), FLY_ONE), FLY_BUTTON_RIGHT | FLY_BUTTON_DOWN);
    assert_int_equal(tilt(FLY_DEGREES(21), FLY_ONE), FLY_BUTTON_RIGHT | FLY_BUTTON_DOWN);
    assert_int_equal(tilt(FLY_DEGREES(225), FLY_FIX_MAX), FLY_BUTTON_LEFT | FLY_BUTTON_UP);
    assert_int_equal(tilt(0, FLY_FIX(0.25)), 0);
}

static void too_much_input_is_counted_and_nothing_sticks(void **state) {
    for (int i = 0; i < 600; i++) {
        fly_latch_key(latch, KEYBOARD, KEY_Z, i % 2 == 0);
    }
    run(300);
    assert_true(presses == 127 && releases == 127);
    assert_int_equal(fly_latch_refused(latch), 300 - 127);
    for (uint32_t i = 0; i < 34; i++) {
        fly_latch_key(latch, i % 17, KEY_X, i < 17);
    }
    for (uint32_t i = 0; i < 6; i++) {
        fly_latch_touch(latch, i, 0, 0);
    }
    assert_int_equal(fly_latch_next(latch).touching, 0x1F);
    fly_latch_lose_focus(latch);
    for (int i = 0; i < 6; i++) {
        fly_latch_touch(latch, 0, 0, 0);
        fly_latch_lift(latch, 0);
    }
    run(20);
    assert_int_equal(fly_latch_refused(latch), 300 - 127 + 3);
    assert_int_equal(logged.lines, 1);
    fly_input_frame frame = fly_latch_next(latch);
    assert_memory_equal(&frame, &(fly_input_frame){0}, sizeof frame);
}

static void two_taps_between_ticks_are_a_double_tap(void **state) {
    for (uint32_t id = 0; id < 2; id++) {
        fly_latch_touch(latch, id, 50, 60);
        fly_latch_lift(latch, id);
    }
    run(2);
    assert_int_equal(fly_input_touch(&input, 0).flags, FLY_TOUCH_RELEASED | FLY_TOUCH_TAP);
    run(2);
    assert_true(fly_input_touch(&input, 0).flags & FLY_TOUCH_DOUBLE_TAP);
}

// Each touch lands at x = its number, y = 0, and counts its moves in y.
static void every_touch_is_seen_from_where_it_landed_to_where_it_left(void **state) {
    enum { TOUCHES = 3000 };
    static int32_t moves[TOUCHES + 1], landed[TOUCHES + 1], left[TOUCHES + 1];
    int32_t on_finger[FLY_MAX_TOUCHES] = {0};
    int32_t started = 0;
    fly_random random = {0};
    for (int tick = 0; tick < 10 * TOUCHES; tick++) {
        for (int events = fly_random_range(&random, -3, 3); events > 0; events--) {
            int32_t id = fly_random_range(&random, 0, FLY_MAX_TOUCHES - 1);
            int32_t *touch = &on_finger[id];
            if (*touch && fly_random_chance(&random, FLY_FIX(0.3))) {
                fly_latch_lift(latch, (uint32_t)id);
                *touch = 0;
            } else if (*touch) {
                fly_latch_touch(latch, (uint32_t)id, *touch, ++moves[*touch]);
            } else if (started < TOUCHES) {
                *touch = ++started;
                fly_latch_touch(latch, (uint32_t)id, *touch, 0);
            }
        }
        run(1);
        for (int32_t i = 0; i < FLY_MAX_TOUCHES; i++) {
            fly_touch touch = fly_input_touch(&input, i);
            int32_t number = fly_fix_floor(touch.position.x);
            assert_true(touch.start.x == touch.position.x && touch.start.y == 0);
            landed[number] += (touch.flags & FLY_TOUCH_PRESSED) != 0;
            left[number] +=
                touch.flags & FLY_TOUCH_RELEASED && touch.position.y == moves[number] * FLY_ONE;
        }
    }
    assert_int_equal(fly_latch_refused(latch), 0);
    for (int i = 1; i <= TOUCHES; i++) {
        assert_true(landed[i] == 1 && left[i] == 1);
    }
}

static void a_small_block_is_refused(void **state) {
    uint64_t memory[1];
    fly_latch *made;
    fly_latch_desc desc = {0};
    assert_int_equal(fly_latch_init(&made, &desc, memory, sizeof memory), FLY_ERROR_MEMORY);
    assert_int_equal(fly_latch_init(&made, NULL, memory, sizeof memory), FLY_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(ticks_see_each_press_and_release_once, start),
        cmocka_unit_test_setup(a_press_shorter_than_a_tick_is_held_for_one, start),
        cmocka_unit_test_setup(losing_focus_releases_once_and_cancels_touches, start),
        cmocka_unit_test_setup(unplugging_releases_only_what_that_pad_held, start),
        cmocka_unit_test_setup(a_button_is_down_while_anything_holds_it, start),
        cmocka_unit_test_setup(remapping_a_held_key_leaves_nothing_stuck, start),
        cmocka_unit_test_setup(a_stick_has_a_dead_zone_and_does_not_chatter, start),
        cmocka_unit_test_setup(too_much_input_is_counted_and_nothing_sticks, start),
        cmocka_unit_test_setup(two_taps_between_ticks_are_a_double_tap, start),
        cmocka_unit_test_setup(every_touch_is_seen_from_where_it_landed_to_where_it_left, start),
        cmocka_unit_test_setup(a_small_block_is_refused, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
