// Line of sight, held against clipping the line to each solid cell.
#include "support/test.h"

#include <flywheel/path.h>
#include <flywheel/random.h>

#include <math.h>

enum { SIDE = 12, WIDTH = 16, HEIGHT = 10 };

// Whether a line meets a cell whose edges have been moved outwards by `margin` pixels.
static bool crosses(fly_vec2 a, fly_vec2 b, int cell, double margin) {
    const int column = cell % SIDE, row = cell / SIDE;
    const double from[] = {a.x / 65536.0, a.y / 65536.0}, to[] = {b.x / 65536.0, b.y / 65536.0};
    const double low[] = {column * WIDTH - margin, row * HEIGHT - margin};
    const double high[] = {(column + 1) * WIDTH + margin, (row + 1) * HEIGHT + margin};
    double enter = 0, leave = 1;
    for (int i = 0; i < 2; i++) {
        if (from[i] != to[i]) {
            double t0 = (low[i] - from[i]) / (to[i] - from[i]);
            double t1 = (high[i] - from[i]) / (to[i] - from[i]);
            enter = fmax(enter, fmin(t0, t1));
            leave = fmin(leave, fmax(t0, t1));
        } else if (from[i] < low[i] || from[i] > high[i]) {
            return false;
        }
    }
    return enter <= leave;
}

// On a coarse grid, lines often run along edges and through corners.
static fly_vec2 somewhere(fly_random *random, bool coarse) {
    int32_t grid = coarse ? 1 : 4096;
    int32_t x = fly_random_range(random, -4 * grid, (2 * SIDE + 4) * grid);
    int32_t y = fly_random_range(random, -4 * grid, (2 * SIDE + 4) * grid);
    return fly_vec2_of(x * (WIDTH * FLY_ONE / 2 / grid), y * (HEIGHT * FLY_ONE / 2 / grid));
}

static void sight_is_blocked_by_just_the_cells_on_the_line_and_is_mutual(void **state) {
    uint8_t kinds[SIDE * SIDE];
    fly_terrain terrain = {kinds, SIDE, SIDE, WIDTH, HEIGHT, {NULL, 0}, NULL, NULL};
    fly_random random = {0};
    int clear = 0;
    for (int round = 0; round < 30000; round++) {
        fly_vec2 a = somewhere(&random, round % 2);
        fly_vec2 b = somewhere(&random, round % 2);
        bool must_block = false, may_block = false;
        for (int i = 0; i < SIDE * SIDE; i++) {
            bool solid = fly_random_bits(&random) % 12 == 0;
            kinds[i] = solid ? FLY_TILE_SOLID : FLY_TILE_HAZARD;
            must_block |= solid && crosses(a, b, i, -1e-7);
            may_block |= solid && crosses(a, b, i, 1e-7);
        }
        bool sees = fly_line_of_sight(&terrain, a, b);
        assert_true(sees ? !must_block : may_block);
        assert_int_equal(fly_line_of_sight(&terrain, b, a), sees);
        clear += sees;
    }
    assert_in_range(clear, 10000, 20000);
}

static void sight_cannot_slip_between_cells_that_meet_at_a_corner(void **state) {
    static const uint8_t kinds[] = {0, 1, 0, 1, 0, 1, 0, 1, 0};
    fly_terrain terrain = {kinds, 3, 3, 16, 16, {NULL, 0}, NULL, NULL};
    for (int corner = 0; corner < 4; corner++) {
        fly_vec2 outside = fly_xy(8 + corner % 2 * 32, 8 + corner / 2 * 32);
        assert_false(fly_line_of_sight(&terrain, fly_xy(24, 24), outside));
    }
}

static void any_points_and_tile_sizes_are_safe(void **state) {
    static const uint8_t solid = FLY_TILE_SOLID;
    static const int32_t sizes[] = {-1, 0, 1, 16, INT32_MAX};
    fly_vec2 low = {INT32_MIN, INT32_MIN}, high = {INT32_MAX, INT32_MAX};
    for (size_t i = 0; i < FLY_COUNT(sizes); i++) {
        fly_terrain terrain = {&solid, 1, 1, sizes[i], sizes[i], {NULL, 0}, NULL, NULL};
        assert_int_equal(fly_line_of_sight(&terrain, low, high), sizes[i] <= 0);
    }
    assert_true(fly_line_of_sight(NULL, low, high));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_is_blocked_by_just_the_cells_on_the_line_and_is_mutual),
        cmocka_unit_test(sight_cannot_slip_between_cells_that_meet_at_a_corner),
        cmocka_unit_test(any_points_and_tile_sizes_are_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
