// Points, boxes, circles, rays and swept boxes.
#include "stage.h"

static fly_body ball;
static fly_body trigger;

static void build(void) {
    begin(0);
    map("      |  -  ^|/    #|######|");
    ball = add((fly_body_desc){.kind = FLY_BODY_STATIC,
                               .radius = PX(10),
                               .position = FLY_VEC2(200, 0),
                               .layer = 2,
                               .user = 7});
    trigger = add_box(FLY_BODY_SENSOR, 150, -5, 10, 10);
}

static size_t at(int x, int y, const fly_filter *filter) {
    return fly_query_point(physics, fly_xy(x, y), filter, NULL, 0);
}

static void a_point_is_tested_against_true_shapes(void **state) {
    build();
    assert_int_equal(at(207, 7, NULL), 1);
    assert_int_equal(at(208, 8, NULL), 0);
    assert_int_equal(at(12, 44, NULL), 1);
    assert_int_equal(at(4, 36, NULL), 0);
    assert_int_equal(at(32, 48, NULL), 1); // on a seam, it is in one cell
    assert_int_equal(at(96, 50, NULL), 0);
}

static void a_filter_chooses_what_is_seen(void **state) {
    build();
    assert_int_equal(at(155, 0, NULL) + at(88, 20, NULL), 0);
    assert_int_equal(at(155, 0, &(fly_filter){.sensors = true}), 1);
    assert_int_equal(at(88, 20, &(fly_filter){.sensors = true}), 1);
    assert_int_equal(at(200, 0, &(fly_filter){.mask = 2}), 1);
    assert_int_equal(at(200, 0, &(fly_filter){.mask = 1}), 0);
    assert_int_equal(at(200, 0, &(fly_filter){.ignore = ball}), 0);
    assert_int_equal(at(200, 0, &(fly_filter){.no_bodies = true}), 0);
    assert_int_equal(at(32, 50, &(fly_filter){.no_tiles = true}), 0);
}

static void boxes_and_circles_count_all_and_write_what_fits(void **state) {
    build();
    fly_hit hits[3] = {0};
    assert_int_equal(fly_query_box(physics, fly_xywh(-16000, -16000, 32000, 32000), NULL, hits, 2),
                     10);
    assert_int_equal(hits[0].body, ball);
    assert_int_equal(hits[0].user, 7);
    assert_int_equal(hits[1].tile, FLY_TILE_ONE_WAY);
    assert_int_equal(hits[1].column, 2);
    assert_int_equal(hits[2].tile, 0);
    assert_int_equal(fly_query_box(physics, fly_xywh(16, 32, 64, 16), NULL, NULL, 0), 0);
    assert_int_equal(fly_query_box(physics, fly_xywh(20, 50, 0, 4), NULL, NULL, 0), 0);
    assert_int_equal(fly_query_circle(physics, fly_xy(212, 16), PX(10), NULL, NULL, 0), 0);
    assert_int_equal(fly_query_circle(physics, fly_xy(212, 16), PX(10) + 9, NULL, NULL, 0), 1);
    assert_int_equal(fly_query_circle(physics, fly_xy(200, 0), -1, NULL, NULL, 0), 0);
}

static void a_circle_meets_the_tip_of_a_slope_and_not_its_line(void **state) {
    begin(0);
    map("a|");
    // It is 50 px from the tip at (0, 16), and 45 from the line.
    fly_vec2 center = fly_xy(-40, -14);
    assert_int_equal(fly_query_circle(physics, center, PX(50), NULL, NULL, 0), 0);
    assert_int_equal(fly_query_circle(physics, center, PX(50) + 9, NULL, NULL, 0), 1);
}

static void a_ray_finds_the_first_surface(void **state) {
    build();
    fly_hit hit;
    assert_true(fly_query_ray(physics, fly_xy(100, -6), fly_xy(300, -6), NULL, &hit));
    assert_int_equal(hit.body, ball);
    assert_near(hit.position.x, PX(192), 64);
    assert_near(hit.normal.x, FLY_FIX(-0.8), 16);
    assert_near(hit.fraction, FLY_FIX(0.46), 4);
    assert_true(fly_query_ray(physics, fly_xy(100, 0), fly_xy(300, 0),
                              &(fly_filter){.sensors = true}, &hit));
    assert_int_equal(hit.body, trigger);
    assert_int_equal(hit.position.x, PX(150));
    assert_true(fly_query_ray(physics, fly_xy(4, -16000), fly_xy(4, 16000), NULL, &hit));
    assert_int_equal(hit.tile, FLY_TILE_SLOPE_UP);
    assert_near(hit.position.y, PX(44), 64);
    // Along a seam, and from inside.
    assert_true(fly_query_ray(physics, fly_xy(64, 0), fly_xy(64, 99), NULL, &hit));
    assert_int_equal(hit.position.y, PX(48));
    assert_true(fly_query_ray(physics, fly_xy(64, 50), fly_xy(64, 0), NULL, &hit));
    assert_int_equal(hit.fraction, 0);
    assert_false(fly_query_ray(physics, fly_xy(64, 0), fly_xy(64, 47), NULL, NULL));
}

static void one_way_floors_stop_rays_only_from_above(void **state) {
    build();
    assert_true(fly_query_ray(physics, fly_xy(40, 0), fly_xy(40, 40), NULL, NULL));
    assert_false(fly_query_ray(physics, fly_xy(40, 40), fly_xy(40, 0), NULL, NULL));
    assert_false(fly_query_ray(physics, fly_xy(40, 20), fly_xy(70, 20), NULL, NULL));
}

static void a_swept_box_stops_flush(void **state) {
    build();
    fly_hit hit;
    assert_true(fly_query_sweep(physics, fly_xywh(20, 38, 10, 10), fly_xy(500, 0), NULL, &hit));
    assert_int_equal(hit.position.x, PX(75));
    assert_int_equal(hit.column, 5);
    assert_int_equal(hit.row, 2);
    assert_false(fly_query_sweep(physics, fly_xywh(20, 38, -1, 10), fly_xy(500, 0), NULL, &hit));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_is_tested_against_true_shapes),
        cmocka_unit_test(a_filter_chooses_what_is_seen),
        cmocka_unit_test(boxes_and_circles_count_all_and_write_what_fits),
        cmocka_unit_test(a_circle_meets_the_tip_of_a_slope_and_not_its_line),
        cmocka_unit_test(a_ray_finds_the_first_surface),
        cmocka_unit_test(one_way_floors_stop_rays_only_from_above),
        cmocka_unit_test(a_swept_box_stops_flush),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
