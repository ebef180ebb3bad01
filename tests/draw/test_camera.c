#include "support/test.h"

#include <flywheel/camera.h>
#include <flywheel/random.h>

#define TICK_US 16667

static int32_t view_x(const fly_camera *camera, fly_fix fraction) {
    fly_fix x = fly_camera_view(camera, fraction).x;
    assert_int_equal(x % FLY_ONE, 0);
    return x / FLY_ONE;
}

// The target moves `speed` a tick and is drawn four times a tick, interpolated.
static void check_steady_follow(fly_camera camera, fly_fix speed) {
    fly_vec2 target = {-100 * speed, 0};
    fly_camera_cut(&camera, &target);
    int32_t last_view = view_x(&camera, FLY_ONE);
    int32_t settled_at = 0;
    for (int tick = 0; tick < 900; tick++) {
        target.x += speed;
        fly_camera_step(&camera, &target, TICK_US);
        for (fly_fix fraction = FLY_ONE / 4; fraction <= FLY_ONE; fraction += FLY_ONE / 4) {
            int32_t view = view_x(&camera, fraction);
            int32_t on_screen =
                fly_fix_round(fly_lerp(target.x - speed, target.x, fraction)) - view;
            assert_true((view - last_view) * fly_sign(speed) >= 0);
            last_view = view;
            if (tick < 300) {
                settled_at = on_screen;
            }
            assert_int_equal(on_screen, settled_at);
        }
    }
}

static void a_followed_target_keeps_one_screen_x(void **state) {
    const fly_fix speeds[] = {FLY_FIX(0.7), FLY_FIX(-0.7), FLY_FIX(0.3), FLY_FIX(2.45)};
    for (size_t i = 0; i < FLY_COUNT(speeds); i++) {
        fly_camera camera = {.size = FLY_VEC2(135, 240)};
        check_steady_follow(camera, speeds[i]);
        camera.dead_zone = fly_xy(33, 20);
        check_steady_follow(camera, speeds[i]);
        camera.smoothing_ms = 170;
        check_steady_follow(camera, speeds[i]);
    }
}

static void the_view_is_still_while_the_target_is_in_the_dead_zone(void **state) {
    fly_camera camera = {.size = FLY_VEC2(100, 100), .dead_zone = FLY_VEC2(40, 10)};
    fly_vec2 target = FLY_VEC2(200.4, 300);
    fly_camera_cut(&camera, &target);
    for (int tick = 0; tick < 200; tick++) {
        target.x = FLY_FIX(200.4) + fly_sin(tick * 999) * 20;
        fly_camera_step(&camera, &target, TICK_US);
        assert_int_equal(view_x(&camera, tick * 321), 150);
    }
    target = fly_xy(230, 290);
    fly_camera_step(&camera, &target, TICK_US);
    assert_int_equal(camera.position.x, FLY_FIX(160));
    assert_int_equal(camera.position.y, FLY_FIX(245));
}

static void smoothing_takes_its_time_at_any_tick_rate_and_arrives(void **state) {
    for (uint32_t rate = 30; rate <= 240; rate *= 2) {
        fly_camera camera = {.smoothing_ms = 500, .offset = FLY_VEC2(0, -8)};
        fly_vec2 target = fly_xy(1000, 0);
        for (uint32_t tick = 1; tick <= 10 * rate; tick++) {
            fly_camera_step(&camera, &target, 1000000 / rate);
            if (tick == rate / 2) {
                assert_near(view_x(&camera, FLY_ONE), 632, 15);
            }
        }
        assert_int_equal(camera.position.x, target.x);
        assert_int_equal(camera.position.y, FLY_FIX(-8));
    }
}

static void the_view_stays_in_bounds_and_centres_small_ones(void **state) {
    fly_camera camera = {
        .size = FLY_VEC2(100, 100), .bounds = FLY_RECT(-20.5, 0, 220.5, 60), .smoothing_ms = 60};
    fly_camera_cut(&camera, NULL);
    fly_random random = {{0}};
    fly_vec2 target = {0, 0};
    int32_t lowest = 0;
    int32_t highest = 0;
    for (int tick = 0; tick < 5000; tick++) {
        target.x += fly_random_range(&random, -FLY_ONE, FLY_ONE) + fly_cos(tick * 100) * 3;
        fly_camera_step(&camera, &target, TICK_US);
        fly_vec2 view = fly_camera_view(&camera, fly_random_range(&random, 0, FLY_ONE));
        lowest = fly_min(lowest, view.x);
        highest = fly_max(highest, view.x);
        assert_int_equal(view.y, FLY_FIX(-20));
        assert_near(fly_camera_view(&camera, FLY_ONE).x, camera.position.x, FLY_ONE);
    }
    assert_int_equal(lowest, FLY_FIX(-20));
    assert_int_equal(highest, FLY_FIX(100));
}

static void a_pan_is_interpolated_and_a_cut_is_not(void **state) {
    fly_camera camera = {.size = FLY_VEC2(100, 100)};
    camera.position.x = FLY_FIX(40);
    fly_camera_step(&camera, NULL, TICK_US);
    assert_int_equal(view_x(&camera, 0), 0);
    assert_int_equal(view_x(&camera, FLY_FIX(0.25)), 10);
    assert_int_equal(view_x(&camera, FLY_FIX(7)), 40);
    camera.position.x = FLY_FIX(-500);
    fly_camera_cut(&camera, NULL);
    assert_int_equal(view_x(&camera, 0), -500);
}

static void any_settings_are_safe(void **state) {
    const fly_fix values[] = {INT32_MIN, FLY_FIX_MIN, -1, 0, FLY_FIX(100.5), FLY_FIX_MAX};
    fly_random random = {{0}};
    fly_camera camera = {0};
    fly_vec2 target = {0, 0};
    fly_fix *fields[] = {&camera.position.x, &camera.size.x,       &camera.offset.x,   &target.x,
                         &camera.bounds.x,   &camera.bounds.width, &camera.dead_zone.x};
    for (int i = 0; i < 20000; i++) {
        fly_fix *field = fields[fly_random_range(&random, 0, FLY_COUNT(fields) - 1)];
        *field = values[fly_random_range(&random, 0, FLY_COUNT(values) - 1)];
        camera.smoothing_ms = i % 3 ? 0 : fly_random_bits(&random);
        fly_camera_step(&camera, i % 5 ? &target : NULL, fly_random_bits(&random));
        view_x(&camera, FLY_FIX(0.5));
        assert_near(fly_camera_view(&camera, FLY_ONE).x, camera.position.x, FLY_ONE);
    }
}

static void a_shake_swings_both_ways_and_dies_away(void **state) {
    fly_shake shake = {0};
    fly_shake_start(&shake, FLY_FIX(8), 500);
    fly_shake_start(&shake, FLY_FIX(2), 5000); // weaker, so ignored
    fly_shake coarse = shake;
    fly_vec2 lowest = {0, 0};
    fly_vec2 highest = {0, 0};
    for (int ms = 0; ms <= 600; ms += 5) {
        fly_vec2 offset = fly_shake_offset(&shake);
        fly_fix limit = FLY_FIX(8) / 500 * fly_max(500 - ms, 0) + FLY_ONE / 2;
        assert_near(offset.x, 0, limit);
        assert_near(offset.y, 0, limit);
        lowest = fly_vec2_of(fly_min(lowest.x, offset.x), fly_min(lowest.y, offset.y));
        highest = fly_vec2_of(fly_max(highest.x, offset.x), fly_max(highest.y, offset.y));
        if (ms % 35 == 0) {
            assert_int_equal(fly_shake_offset(&coarse).x, offset.x);
            fly_shake_advance(&coarse, 35000);
        }
        fly_shake_advance(&shake, 5000);
    }
    assert_true(fly_max(lowest.x, lowest.y) <= FLY_FIX(-6));
    assert_true(fly_min(highest.x, highest.y) >= FLY_FIX(6));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_followed_target_keeps_one_screen_x),
        cmocka_unit_test(the_view_is_still_while_the_target_is_in_the_dead_zone),
        cmocka_unit_test(smoothing_takes_its_time_at_any_tick_rate_and_arrives),
        cmocka_unit_test(the_view_stays_in_bounds_and_centres_small_ones),
        cmocka_unit_test(a_pan_is_interpolated_and_a_cut_is_not),
        cmocka_unit_test(any_settings_are_safe),
        cmocka_unit_test(a_shake_swings_both_ways_and_dies_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
