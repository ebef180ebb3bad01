// From frames to edges, gestures and the on-screen pad.
#include "support/test.h"

#include <flywheel/input.h>
#include <flywheel/random.h>

enum { TAPPED = FLY_TOUCH_RELEASED | FLY_TOUCH_TAP };
enum { CANCELLED = FLY_TOUCH_RELEASED | FLY_TOUCH_CANCELLED };

static fly_input input;
static fly_input_desc desc;

static int start(void **state) {
    input = (fly_input){0};
    desc = (fly_input_desc){0};
    return 0;
}

static fly_touch step(fly_input_frame frame) {
    fly_input_step(&input, &frame, &desc);
    return fly_input_touch(&input, 0);
}

static void hold(fly_buttons buttons) {
    step((fly_input_frame){.buttons = buttons});
}

static fly_touch touch(int x, int y) {
    return step((fly_input_frame){.touching = 1, .points = {{(int16_t)x, (int16_t)y}}});
}

static fly_touch lift(int x, int y) {
    return step((fly_input_frame){.points = {{(int16_t)x, (int16_t)y}}});
}

static uint16_t tap_after(int idle_ticks, int x, int y) {
    for (int i = 0; i < idle_ticks; i++) {
        hold(0);
    }
    touch(x, y);
    return lift(x, y).flags;
}

static void buttons_have_their_script_names(void **state) {
    char all[80] = "";
    for (int i = 0; i < FLY_BUTTON_COUNT; i++) {
        const char *name = fly_button_name((fly_buttons)(1 << i));
        assert_int_equal(fly_button_named(name), 1 << i);
        snprintf(all + strlen(all), sizeof all - strlen(all), "%s ", name);
    }
    assert_string_equal(all, "up down left right a b x y start select ");
    assert_null(fly_button_name(FLY_BUTTON_A | FLY_BUTTON_B));
    assert_int_equal(fly_button_named("jump") | fly_button_named(NULL), 0);
}

static void the_direction_is_a_unit_vector_and_opposites_cancel(void **state) {
    for (int buttons = 0; buttons <= FLY_BUTTON_DIRECTIONS; buttons++) {
        hold((fly_buttons)buttons);
        fly_vec2 direction = fly_input_direction(&input);
        int x = !!(buttons & FLY_BUTTON_RIGHT) - !!(buttons & FLY_BUTTON_LEFT);
        int y = !!(buttons & FLY_BUTTON_DOWN) - !!(buttons & FLY_BUTTON_UP);
        assert_true(fly_sign(direction.x) == x && fly_sign(direction.y) == y);
        assert_near(fly_vec2_length(direction), x || y ? FLY_ONE : 0, 1);
    }
}

static void a_tap_may_wander_within_the_slop(void **state) {
    assert_int_equal(touch(50, 50).flags, FLY_TOUCH_HELD | FLY_TOUCH_PRESSED);
    assert_int_equal(touch(58, 50).flags, FLY_TOUCH_HELD);
    assert_int_equal(lift(58, 50).flags, TAPPED);
    assert_int_equal(fly_input_find_touch(&input, FLY_TOUCH_TAP).position.x, FLY_FIX(58));
    assert_int_equal(fly_input_find_touch(&input, FLY_TOUCH_SWIPE).flags, 0);
    assert_int_equal(lift(0, 0).flags, 0);
}

static void a_double_tap_is_soon_near_and_never_a_third_tap(void **state) {
    assert_int_equal(tap_after(0, 0, 0), TAPPED);
    assert_int_equal(tap_after(17, 24, 0), TAPPED | FLY_TOUCH_DOUBLE_TAP);
    assert_int_equal(tap_after(0, 24, 0), TAPPED);
    assert_int_equal(tap_after(18, 24, 0), TAPPED);
    assert_int_equal(tap_after(0, 49, 0), TAPPED);
    assert_int_equal(tap_after(65536, 49, 0), TAPPED);
}

static void a_long_press_fires_once_after_half_a_second_at_any_tick_rate(void **state) {
    for (desc.tick_rate = 30; desc.tick_rate <= 120; desc.tick_rate *= 2) {
        for (uint32_t i = 0; i < 200; i++) {
            assert_int_equal(!!(touch(5, 5).flags & FLY_TOUCH_LONG_PRESS), i == desc.tick_rate / 2);
        }
        assert_int_equal(lift(5, 5).flags, FLY_TOUCH_RELEASED);
    }
}

static void a_slow_drag_is_no_tap_long_press_or_swipe(void **state) {
    touch(0, 0);
    for (int x = 1; x < 60; x++) {
        fly_touch moved = touch(x, 0);
        assert_int_equal(moved.flags, FLY_TOUCH_HELD | (x > 8 ? FLY_TOUCH_DRAG : 0) |
                                          (x == 9 ? FLY_TOUCH_DRAG_START : 0));
        assert_true(moved.moved.x == FLY_ONE && moved.start.x == 0 && moved.ticks == (uint32_t)x);
    }
    assert_int_equal(lift(60, 0).flags, FLY_TOUCH_RELEASED | FLY_TOUCH_DRAG);
}

static void a_swipe_has_a_direction(void **state) {
    static const int swipes[][3] = {{24, 0, FLY_BUTTON_RIGHT},
                                    {-30, 20, FLY_BUTTON_LEFT},
                                    {9, -40, FLY_BUTTON_UP},
                                    {0, 99, FLY_BUTTON_DOWN},
                                    {23, 0, 0}};
    for (size_t i = 0; i < FLY_COUNT(swipes); i++) {
        touch(100, 100);
        fly_touch end = lift(100 + swipes[i][0], 100 + swipes[i][1]);
        assert_int_equal(end.swipe, swipes[i][2]);
        assert_int_equal(!!(end.flags & FLY_TOUCH_SWIPE), end.swipe != 0);
    }
}

static void a_taken_button_stays_hidden_until_its_next_press(void **state) {
    hold(FLY_BUTTON_A | FLY_BUTTON_B);
    fly_input_take_buttons(&input, FLY_BUTTON_A | FLY_BUTTON_X);
    assert_false(fly_input_pressed(&input, FLY_BUTTON_A) || fly_input_held(&input, FLY_BUTTON_A));
    hold(FLY_BUTTON_A | FLY_BUTTON_B | FLY_BUTTON_X);
    assert_true(input.down & input.was_down & FLY_BUTTON_A);
    assert_true(fly_input_pressed(&input, FLY_BUTTON_X));
    fly_input_take_buttons(&input, FLY_BUTTON_B);
    assert_true(fly_input_released(&input, FLY_BUTTON_B));
    hold(0);
    assert_false(fly_input_released(&input, FLY_BUTTON_A | FLY_BUTTON_B));
    hold(FLY_BUTTON_A);
    assert_true(fly_input_pressed(&input, FLY_BUTTON_A));
}

static void a_taken_touch_does_not_reach_the_game(void **state) {
    touch(5, 5);
    fly_input_take_touch(&input, 0);
    assert_int_equal(fly_input_touch(&input, 0).flags, 0);
    assert_int_equal(touch(5, 5).flags | lift(5, 5).flags, 0);
    assert_int_equal(fly_input_peek_touch(&input, 0).flags, TAPPED);
    assert_int_equal(tap_after(0, 5, 5), TAPPED);
    fly_input_take_touch(&input, 0);
    assert_int_equal(fly_input_touch(&input, 0).flags, CANCELLED);
    assert_int_equal(tap_after(0, 5, 5), TAPPED);
}

static void a_touch_taken_midway_is_cancelled_once(void **state) {
    touch(5, 5);
    touch(25, 5);
    touch(26, 5);
    fly_input_take_touch(&input, 0);
    assert_int_equal(fly_input_touch(&input, 0).flags, CANCELLED | FLY_TOUCH_DRAG);
    touch(27, 5);
    fly_input_take_touch(&input, 0);
    assert_int_equal(fly_input_touch(&input, 0).flags, 0);
    assert_int_equal(lift(99, 5).flags, 0);
}

static void the_layout_fits_any_screen_without_overlaps(void **state) {
    static const int screens[][2] = {{240, 240}, {320, 240}, {135, 240}, {128, 64}, {800, 480}};
    for (size_t s = 0; s < FLY_COUNT(screens); s++) {
        fly_touch_pad pad = fly_touch_pad_layout(screens[s][0], screens[s][1], FLY_BUTTON_ANY);
        int buttons = 0;
        for (int i = 0; i < FLY_TOUCH_PAD_CONTROLS; i++) {
            fly_touch_control a = pad.controls[i];
            buttons |= a.buttons;
            assert_in_range(a.center.x, a.radius, screens[s][0] - a.radius);
            assert_in_range(a.center.y, a.radius, screens[s][1] - a.radius);
            for (int j = 0; j < i; j++) {
                fly_touch_control b = pad.controls[j];
                fly_vec2 apart = fly_xy(a.center.x - b.center.x, a.center.y - b.center.y);
                assert_true(fly_vec2_length(apart) >= (a.radius + b.radius) * FLY_ONE);
            }
        }
        assert_int_equal(buttons, FLY_BUTTON_ANY);
    }
}

static void the_pad_turns_its_touches_into_buttons(void **state) {
    fly_touch_pad pad =
        fly_touch_pad_layout(240, 240, FLY_BUTTON_LEFT | FLY_BUTTON_A | FLY_BUTTON_B);
    desc.pad = &pad;
    fly_point cross = pad.controls[0].center;
    fly_point a = pad.controls[1].center;
    fly_point b = pad.controls[2].center;
    assert_int_equal(pad.controls[3].buttons, 0);

    assert_int_equal(touch(cross.x + 2, cross.y).flags | input.down, 0);
    touch(cross.x - 30, cross.y - 30);
    assert_int_equal(input.pad, FLY_BUTTON_LEFT | FLY_BUTTON_UP);
    step((fly_input_frame){.touching = 3, .points = {b, a}}); // the first has strayed over b
    assert_int_equal(input.down, FLY_BUTTON_RIGHT | FLY_BUTTON_A);
    assert_true(fly_input_pressed(&input, FLY_BUTTON_A));
    step((fly_input_frame){.touching = 2, .points = {b, b}}); // the second rolls on to it
    assert_int_equal(input.down, FLY_BUTTON_B);
    assert_int_equal(fly_input_find_touch(&input, UINT32_MAX).flags, 0);

    touch(120, 60); // a touch from elsewhere stays the game's
    assert_true(touch(a.x, a.y).flags & FLY_TOUCH_DRAG);
    assert_int_equal(input.down, 0);
}

static void presses_and_releases_pair_up_for_any_frames_and_settings(void **state) {
    fly_random random = {0};
    int buttons = 0, touches = 0;
    for (int tick = 0; tick < 50000; tick++) {
        uint32_t noise[32];
        for (size_t i = 0; i < FLY_COUNT(noise); i++) {
            noise[i] = fly_random_bits(&random);
        }
        fly_input_frame frame;
        fly_touch_pad pad;
        memcpy(&frame, noise, sizeof frame);
        memcpy(&desc, noise + 6, offsetof(fly_input_desc, pad));
        memcpy(&pad, noise + 12, sizeof pad);
        desc.pad = noise[29] % 2 ? &pad : NULL;
        step(frame);
        fly_input_take_buttons(&input, (fly_buttons)(noise[30] & noise[31]));
        fly_input_take_touch(&input, (int32_t)(noise[31] % 8) - 1);

        buttons += fly_input_pressed(&input, FLY_BUTTON_A);
        buttons -= fly_input_released(&input, FLY_BUTTON_A);
        assert_int_equal(buttons, fly_input_held(&input, FLY_BUTTON_A));
        uint16_t flags = fly_input_touch(&input, 0).flags;
        touches += !!(flags & FLY_TOUCH_PRESSED) - !!(flags & FLY_TOUCH_RELEASED);
        assert_int_equal(touches, !!(flags & FLY_TOUCH_HELD));
    }
    assert_int_equal(fly_input_touch(&input, FLY_MAX_TOUCHES).flags, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(buttons_have_their_script_names, start),
        cmocka_unit_test_setup(the_direction_is_a_unit_vector_and_opposites_cancel, start),
        cmocka_unit_test_setup(a_tap_may_wander_within_the_slop, start),
        cmocka_unit_test_setup(a_double_tap_is_soon_near_and_never_a_third_tap, start),
        cmocka_unit_test_setup(a_long_press_fires_once_after_half_a_second_at_any_tick_rate, start),
        cmocka_unit_test_setup(a_slow_drag_is_no_tap_long_press_or_swipe, start),
        cmocka_unit_test_setup(a_swipe_has_a_direction, start),
        cmocka_unit_test_setup(a_taken_button_stays_hidden_until_its_next_press, start),
        cmocka_unit_test_setup(a_taken_touch_does_not_reach_the_game, start),
        cmocka_unit_test_setup(a_touch_taken_midway_is_cancelled_once, start),
        cmocka_unit_test_setup(the_layout_fits_any_screen_without_overlaps, start),
        cmocka_unit_test_setup(the_pad_turns_its_touches_into_buttons, start),
        cmocka_unit_test_setup(presses_and_releases_pair_up_for_any_frames_and_settings, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
