// Setting up, changing bodies, and what bad input does.
#include "stage.h"

static void init_says_what_it_needs(void **state) {
    static uint64_t memory[1024];
    test_log log = {0};
    fly_physics_desc desc = {.logger = test_logger(&log)};
    fly_physics *made;
    assert_true(fly_physics_size(NULL) <= sizeof memory);
    assert_int_equal(fly_physics_init(&made, &desc, memory, 100), FLY_ERROR_MEMORY);
    assert_null(made);
    assert_logged(&log, "physics needs");
    desc.tick_rate = 1001;
    assert_int_equal(fly_physics_init(&made, &desc, memory, sizeof memory), FLY_ERROR_ARGUMENT);
    assert_logged(&log, "tick_rate");
    assert_int_equal(fly_physics_init(&made, NULL, memory, fly_physics_size(NULL)), FLY_OK);
    assert_int_equal(fly_physics_step(made), FLY_OK);
}

static void a_copy_of_the_block_is_a_snapshot(void **state) {
    static uint64_t memory[1024];
    static uint64_t snapshot[1024];
    fly_physics_desc desc = {.gravity = FLY_VEC2(0, 900)};
    assert_int_equal(fly_physics_init(&physics, &desc, memory, sizeof memory), FLY_OK);
    fly_body stone = add_box(FLY_BODY_RIGID, 0, 0, 8, 8);
    memcpy(snapshot, memory, sizeof memory);
    step(20);
    fly_fix fallen = top_of(stone);
    fly_body_destroy(physics, stone);
    memcpy(memory, snapshot, sizeof memory);
    step(20);
    assert_int_equal(top_of(stone), fallen);
}

static void bad_descriptions_are_refused_and_reported(void **state) {
    const struct {
        fly_body_desc desc;
        const char *reason;
    } cases[] = {
        {{.size = FLY_VEC2(1, 1)}, "kind"},
        {{.kind = FLY_BODY_RIGID}, "size"},
        {{.kind = FLY_BODY_RIGID, .size = FLY_VEC2(4, -1)}, "size"},
        {{.kind = FLY_BODY_RIGID, .size = FLY_VEC2(4, 8193)}, "size"},
        {{.kind = FLY_BODY_RIGID, .radius = -1}, "size"},
        {{.kind = FLY_BODY_RIGID, .radius = FLY_FIX_MAX}, "size"},
        {{.kind = FLY_BODY_RIGID, .radius = 1, .position = {INT32_MIN, 0}}, "position"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        begin(0);
        fly_body body = add_box(FLY_BODY_RIGID, 1, 2, 3, 4);
        assert_int_equal(fly_body_create(physics, &cases[i].desc), 0);
        assert_int_equal(fly_body_configure(physics, body, &cases[i].desc), FLY_ERROR_ARGUMENT);
        assert_int_equal(fly_body_set_position(physics, body, fly_xy(0, 16384)),
                         FLY_ERROR_ARGUMENT);
        assert_int_equal(bottom_of(body), PX(6));
        assert_int_equal(fly_physics_get_stats(physics).bad_arguments, 3);
        assert_int_equal(on.log.lines, 1);
        assert_logged(&on.log, cases[i].reason);
    }
    on.terrain = (fly_terrain){on.kinds, 1, 1, 0, 16, .edits = {0}};
    assert_int_equal(fly_physics_set_terrain(physics, &on.terrain), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_physics_set_terrain(physics, NULL), FLY_OK);
}

static void one_body_too_many_is_counted_and_logged_once(void **state) {
    begin_with((fly_physics_desc){.max_bodies = 1});
    fly_body_desc desc = {.kind = FLY_BODY_RIGID, .radius = FLY_ONE};
    add(desc);
    assert_int_equal(fly_body_create(physics, &desc), 0);
    assert_int_equal(fly_body_create(physics, &desc), 0);
    assert_int_equal(fly_physics_get_stats(physics).refused_bodies, 2);
    assert_int_equal(on.log.lines, 1);
    assert_logged(&on.log, "max_bodies");
}

static void plain_integers_get_one_warning(void **state) {
    static const char *const slips[] = {"a velocity of {60, 0}", "an impulse of {60, 0}",
                                        "a velocity of {60, 0}", "a size of {8, 8}"};
    for (size_t i = 0; i < FLY_COUNT(slips); i++) {
        begin(0);
        fly_body_desc desc = {.kind = FLY_BODY_RIGID, .size = fly_xy(8, 8)};
        fly_body body = add(desc);
        for (int twice = 0; twice < 2; twice++) {
            fly_body_set_velocity(physics, body, fly_xy(0, 0));
            if (i < 2) {
                (i ? fly_body_apply_impulse : fly_body_set_velocity)(physics, body,
                                                                     (fly_vec2){60, 0});
            } else if (i == 2) {
                desc.velocity = (fly_vec2){60, 0};
                add(desc);
            } else {
                desc.size = (fly_vec2){8, 8};
                assert_int_equal(fly_body_configure(physics, body, &desc), FLY_OK);
            }
        }
        assert_int_equal(on.log.lines, 1);
        assert_logged(&on.log, slips[i]);
    }
}

static void a_speed_that_dies_away_gets_no_warning(void **state) {
    begin(0);
    fly_body body = add_box(FLY_BODY_RIGID, 0, 0, 8, 8);
    for (fly_fix speed = PX(60); speed; speed /= 2) {
        fly_body_desc desc;
        fly_body_set_velocity(physics, body, fly_vec2_of(speed, 0));
        fly_body_describe(physics, body, &desc);
        assert_int_equal(fly_body_configure(physics, body, &desc), FLY_OK);
    }
    // A runner stops at the top of a jump.
    fly_body_set_velocity(physics, body, fly_vec2_of(PX(60), 7));
    fly_body_set_velocity(physics, body, fly_vec2_of(0, 7));
    assert_int_equal(on.log.lines, 0);
}

static void a_tiny_speed_after_a_real_one_gets_no_warning(void **state) {
    for (int by_impulse = 0; by_impulse < 2; by_impulse++) {
        begin(0);
        fly_body body = add_box(FLY_BODY_RIGID, 0, 0, 8, 8);
        (by_impulse ? fly_body_apply_impulse : fly_body_set_velocity)(physics, body, fly_xy(60, 0));
        fly_body_set_velocity(physics, body, fly_xy(0, 0));
        fly_body_set_velocity(physics, body, fly_vec2_of(120, 0)); // closes the last of a gap
        fly_body_set_velocity(physics, body, fly_xy(0, 0));
        fly_body_apply_impulse(physics, body, fly_vec2_of(120, 0));
        assert_int_equal(on.log.lines, 0);
    }
}

static void stale_handles_are_rejected(void **state) {
    begin(0);
    fly_body stale = add_box(FLY_BODY_RIGID, 0, 0, 8, 8);
    fly_body_destroy(physics, stale);
    fly_body wall = add_box(FLY_BODY_STATIC, 5, 5, 8, 8);
    fly_body_desc desc;
    fly_vec2 v = fly_xy(1, 1);
    assert_int_equal(fly_body_destroy(physics, stale), FLY_ERROR_STALE);
    assert_int_equal(fly_body_describe(physics, stale, &desc), FLY_ERROR_STALE);
    assert_int_equal(fly_body_configure(physics, stale, &desc), FLY_ERROR_STALE);
    assert_int_equal(fly_body_set_position(physics, stale, v), FLY_ERROR_STALE);
    assert_int_equal(fly_body_apply_impulse(physics, stale, v), FLY_ERROR_STALE);
    assert_int_equal(fly_body_move_and_slide(physics, stale, v), FLY_ERROR_STALE);
    assert_false(fly_body_move_and_collide(physics, stale, v, NULL));
    assert_false(fly_body_drop_through(physics, stale));
    assert_int_equal(right_of(stale) | fly_body_status(physics, stale), 0);
    assert_int_equal(fly_body_move_and_slide(physics, wall, v), FLY_ERROR_ARGUMENT);
    set_speed(wall, 60, 0);
    step(1);
    assert_int_equal(left_of(wall), PX(5));
}

static void a_description_survives_a_round_trip_and_can_be_changed(void **state) {
    begin(900);
    const fly_body_desc given = {.kind = FLY_BODY_KINEMATIC,
                                 .size = FLY_VEC2(12, 14.5),
                                 .position = FLY_VEC2(-3.25, 7),
                                 .velocity = FLY_VEC2(1, 2),
                                 .user = 99,
                                 .layer = 4,
                                 .mask = 6,
                                 .mass = FLY_FIX(2.5),
                                 .restitution = FLY_FIX(0.5),
                                 .friction = FLY_FIX(0.25),
                                 .drag = FLY_FIX(3),
                                 .gravity_scale = FLY_FIX(-2),
                                 .max_speed = FLY_FIX(300),
                                 .step_height = FLY_FIX(3),
                                 .snap_distance = FLY_FIX(5),
                                 .corner_correction = FLY_FIX(2),
                                 .solid = true,
                                 .top_down = true,
                                 .ignores_tiles = true,
                                 .never_sleeps = true};
    fly_body body = add(given);
    fly_body_desc desc;
    assert_int_equal(fly_body_describe(physics, body, &desc), FLY_OK);
    assert_memory_equal(&desc, &given, offsetof(fly_body_desc, never_sleeps) + 1);
    assert_int_equal(fly_body_user(physics, body), 99);
    desc.kind = FLY_BODY_STATIC;
    desc.size = fly_xy(400, 2);
    assert_int_equal(fly_body_configure(physics, body, &desc), FLY_OK);
    fly_body crate =
        add_box_with((fly_body_desc){.kind = FLY_BODY_RIGID, .layer = 2}, 150, -20, 8, 8);
    step(30);
    assert_int_equal(bottom_of(crate), PX(6));
}

static void a_body_inside_a_wall_goes_to_the_nearest_free_place(void **state) {
    // Its top left corner, and where that should end up.
    const int cases[][4] = {{31, 27, 31, 24}, {14, 26, 16, 24}, {-3, 20, -8, 20}, {40, 42, 40, 48}};
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        begin(0);
        map("#    |#    |#####|");
        fly_body body = add_box(FLY_BODY_KINEMATIC, cases[i][0], cases[i][1], 8, 8);
        step(1);
        assert_int_equal(left_of(body), PX(cases[i][2]));
        assert_int_equal(top_of(body), PX(cases[i][3]));
        assert_int_equal(fly_physics_get_stats(physics).embedded, 1);
        char words[64];
        snprintf(words, sizeof words, "(%d, %d) is inside a wall", cases[i][0], cases[i][1]);
        assert_logged(&on.log, words);
    }
    begin(0);
    fly_body crate = add_box(FLY_BODY_RIGID, 0, 0, 8, 8);
    step(60);
    add_box(FLY_BODY_STATIC, 6, -20, 20, 40);
    step(1);
    assert_int_equal(right_of(crate), PX(6));
}

static void a_buried_body_is_stuck_until_it_is_dug_out(void **state) {
    begin(900);
    memset(on.kinds, FLY_TILE_SOLID, sizeof on.kinds);
    on.terrain = (fly_terrain){on.kinds, 64, 64, 16, 16, .edits = {0}};
    fly_physics_set_terrain(physics, &on.terrain);
    fly_body body = add_box(FLY_BODY_RIGID, 514, 514, 8, 8);
    step(10);
    assert_int_equal(fly_body_move_and_slide(physics, body, fly_xy(5, 5)), FLY_OK);
    assert_true(is(body, FLY_STUCK));
    assert_int_equal(top_of(body), PX(514));
    set_cell(32, 32, FLY_TILE_EMPTY);
    step(30);
    assert_int_equal(fly_body_status(physics, body), FLY_ON_FLOOR);
    assert_int_equal(bottom_of(body), PX(528));
}

static void a_body_that_leaves_the_world_stops_at_its_edge(void **state) {
    begin(30000);
    fly_body stone = add_box(FLY_BODY_RIGID, 0, 0, 8, 8);
    set_speed(stone, -32000, 0);
    step(200);
    assert_int_equal(fly_body_position(physics, stone).x, -FLY_WORLD_LIMIT);
    assert_int_equal(fly_body_position(physics, stone).y, FLY_WORLD_LIMIT);
    assert_true(fly_physics_get_stats(physics).out_of_range > 0);
    assert_int_equal(on.log.lines, 1);
    assert_logged(&on.log, "edge of the world");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(init_says_what_it_needs),
        cmocka_unit_test(a_copy_of_the_block_is_a_snapshot),
        cmocka_unit_test(bad_descriptions_are_refused_and_reported),
        cmocka_unit_test(one_body_too_many_is_counted_and_logged_once),
        cmocka_unit_test(plain_integers_get_one_warning),
        cmocka_unit_test(a_speed_that_dies_away_gets_no_warning),
        cmocka_unit_test(a_tiny_speed_after_a_real_one_gets_no_warning),
        cmocka_unit_test(stale_handles_are_rejected),
        cmocka_unit_test(a_description_survives_a_round_trip_and_can_be_changed),
        cmocka_unit_test(a_body_inside_a_wall_goes_to_the_nearest_free_place),
        cmocka_unit_test(a_buried_body_is_stuck_until_it_is_dug_out),
        cmocka_unit_test(a_body_that_leaves_the_world_stops_at_its_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
