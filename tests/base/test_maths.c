#include "support/test.h"

#include <flywheel/geometry.h>
#include <flywheel/random.h>

#include <math.h>

#include "base/hash.h"

#define TURN (2 * 3.14159265358979323846)

static void products_round_towards_zero_and_saturate(void **state) {
    assert_int_equal(fly_fix_mul(FLY_FIX(1.5), FLY_FIX(-2)), FLY_FIX(-3));
    assert_int_equal(fly_fix_mul(3, FLY_FIX(0.5)), 1);
    assert_int_equal(fly_fix_mul(-3, FLY_FIX(0.5)), -1);
    assert_int_equal(fly_fix_mul(FLY_FIX(200), FLY_FIX(200)), FLY_FIX_MAX);
    assert_int_equal(fly_fix_mul(INT32_MIN, FLY_FIX(2)), FLY_FIX_MIN);
}

static void division_by_zero_is_defined(void **state) {
    assert_int_equal(fly_fix_ratio(3, 4), FLY_FIX(0.75));
    assert_int_equal(fly_fix_div(1, 0), FLY_FIX_MAX);
    assert_int_equal(fly_fix_div(-1, 0), FLY_FIX_MIN);
    assert_int_equal(fly_fix_div(0, 0), 0);
    assert_int_equal(fly_fix_div(INT32_MIN, -1), FLY_FIX_MAX);
}

static void whole_numbers_round_as_named(void **state) {
    assert_int_equal(fly_fix_floor(FLY_FIX(-0.25)), -1);
    assert_int_equal(fly_fix_ceil(FLY_FIX(-0.25)), 0);
    assert_int_equal(fly_fix_round(FLY_FIX(-0.5)), 0);
    assert_int_equal(fly_fix_round(FLY_FIX(0.5)), 1);
    assert_int_equal(fly_fix_round(FLY_FIX_MAX), 32768);
    assert_int_equal(fly_fix_from_int(40000), FLY_FIX_MAX);
}

static void lerp_and_approach_span_the_whole_range(void **state) {
    assert_int_equal(fly_lerp(FLY_FIX_MIN, FLY_FIX_MAX, FLY_ONE), FLY_FIX_MAX);
    assert_int_equal(fly_lerp(FLY_FIX(2), FLY_FIX(4), FLY_FIX(1.5)), FLY_FIX(5));
    assert_int_equal(fly_approach(FLY_FIX_MAX, FLY_FIX_MIN, 1), FLY_FIX_MAX - 1);
    assert_int_equal(fly_approach(0, 5, 9), 5);
    assert_int_equal(fly_approach(0, 5, -9), 0);
    assert_int_equal(fly_fix_sqrt(FLY_FIX(2.25)), FLY_FIX(1.5));
    assert_int_equal(fly_fix_sqrt(-1), 0);
}

static void trigonometry_keeps_its_stated_error(void **state) {
    for (fly_angle angle = -FLY_ONE; angle <= FLY_ONE; angle += 3) {
        double radians = TURN * angle / FLY_ONE;
        assert_near(fly_sin(angle), lround(sin(radians) * FLY_ONE), 2);
        assert_near(fly_cos(angle), lround(cos(radians) * FLY_ONE), 2);
    }
    assert_int_equal(fly_sin(FLY_DEGREES(90)), FLY_ONE);
    assert_int_equal(fly_cos(FLY_DEGREES(180)), -FLY_ONE);

    fly_random random = {0};
    for (int i = 0; i < 20000; i++) {
        int32_t x = (int32_t)fly_random_bits(&random) >> i % 28;
        int32_t y = (int32_t)fly_random_bits(&random) >> i % 28;
        assert_true(fabs(fly_atan2(y, x) * 360.0 / FLY_ONE - atan2(y, x) * 360 / TURN) <= 0.01);
    }
    assert_int_equal(fly_atan2(0, 0), 0);
}

static void long_vectors_do_not_overflow(void **state) {
    static const int32_t cases[][3] = {{182, 0, 182}, {200, 0, 200}, {12000, 9000, 15000}};
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        fly_vec2 v = fly_xy(cases[i][0], cases[i][1]);
        assert_int_equal(fly_vec2_length(v), fly_fix_from_int(cases[i][2]));
        assert_near(fly_vec2_length(fly_vec2_normalize(v)), FLY_ONE, 2);
    }
    assert_int_equal(fly_vec2_distance(fly_xy(-16000, 0), fly_xy(16000, 0)), FLY_FIX(32000));
    assert_int_equal(fly_vec2_length(fly_vec2_normalize(fly_xy(0, 0))), 0);
}

static void vectors_turn_clockwise_on_screen(void **state) {
    fly_vec2 turned = fly_vec2_rotate(fly_xy(3, 0), FLY_DEGREES(90));
    assert_int_equal(turned.x, 0);
    assert_int_equal(turned.y, FLY_FIX(3));
    assert_int_equal(fly_vec2_dot(turned, fly_vec2_from_angle(FLY_DEGREES(90))), FLY_FIX(3));
    fly_vec2 half = fly_vec2_lerp(fly_xy(0, 2), fly_xy(4, 6), FLY_FIX(0.5));
    assert_int_equal(fly_vec2_sub(half, fly_vec2_scale(fly_xy(1, 2), FLY_FIX(2))).y, 0);
    assert_int_equal(fly_vec2_add(fly_xy(30000, 0), fly_xy(30000, 0)).x, FLY_FIX_MAX);
}

static void rectangles_own_their_top_left_edges(void **state) {
    fly_rect rect = fly_xywh(0, 0, 8, 8);
    assert_true(fly_rect_contains(rect, fly_xy(0, 0)));
    assert_false(fly_rect_contains(rect, fly_xy(8, 0)));
    assert_true(fly_rect_overlaps(rect, fly_xywh(7, 7, 8, 8)));
    assert_false(fly_rect_overlaps(rect, fly_xywh(8, 0, 8, 8)));
}

static void a_point_is_clamped_to_the_nearest_place_in_a_rectangle(void **state) {
    static const struct {
        fly_rect rect;
        fly_vec2 point, nearest;
    } cases[] = {
        {{1, 2, 8, 8}, {5, 6}, {5, 6}},
        {{1, 2, 8, 8}, {-5, 60}, {1, 10}},
        {{1, 2, -8, 0}, {50, 60}, {1, 2}},
        {{1, INT32_MIN, INT32_MAX, INT32_MIN}, {INT32_MAX, INT32_MIN}, {INT32_MAX, INT32_MIN}},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        fly_vec2 nearest = fly_rect_clamp(cases[i].rect, cases[i].point);
        assert_memory_equal(&nearest, &cases[i].nearest, sizeof nearest);
    }
}

static void a_ten_percent_chance_comes_up_a_tenth_of_the_time(void **state) {
    fly_random random;
    fly_random_seed(&random, 1);
    int hits = 0;
    for (int i = 0; i < 100000; i++) {
        hits += fly_random_chance(&random, FLY_FIX(0.1));
        assert_false(fly_random_chance(&random, 0));
        assert_true(fly_random_chance(&random, FLY_ONE));
    }
    assert_near(hits, 10000, 300);
}

static void a_range_includes_both_ends_evenly(void **state) {
    fly_random random = {0};
    int counts[3] = {0};
    for (int i = 0; i < 30000; i++) {
        counts[fly_random_range(&random, 1, -1) + 1]++;
    }
    for (int i = 0; i < 3; i++) {
        assert_near(counts[i], 10000, 300);
    }
    int32_t first = fly_random_range(&random, INT32_MIN, INT32_MAX);
    assert_int_not_equal(first, fly_random_range(&random, INT32_MIN, INT32_MAX));
}

static void hashes_match_their_published_check_values(void **state) {
    assert_int_equal(flyi_crc32(0, "123456789", 9), 0xCBF43926);
    assert_int_equal(flyi_fnv(FLYI_FNV_START, "foobar", 6), 0xBF9CF968);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(products_round_towards_zero_and_saturate),
        cmocka_unit_test(division_by_zero_is_defined),
        cmocka_unit_test(whole_numbers_round_as_named),
        cmocka_unit_test(lerp_and_approach_span_the_whole_range),
        cmocka_unit_test(trigonometry_keeps_its_stated_error),
        cmocka_unit_test(long_vectors_do_not_overflow),
        cmocka_unit_test(vectors_turn_clockwise_on_screen),
        cmocka_unit_test(rectangles_own_their_top_left_edges),
        cmocka_unit_test(a_point_is_clamped_to_the_nearest_place_in_a_rectangle),
        cmocka_unit_test(a_ten_percent_chance_comes_up_a_tenth_of_the_time),
        cmocka_unit_test(a_range_includes_both_ends_evenly),
        cmocka_unit_test(hashes_match_their_published_check_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
