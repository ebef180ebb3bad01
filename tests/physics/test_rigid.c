// Mass, bounce, friction, stacks and sleep.
#include "stage.h"

static void a_stack_keeps_its_height_sleeps_and_wakes(void **state) {
    for (int top_first = 0; top_first < 2; top_first++) {
        begin(900);
        add_box(FLY_BODY_STATIC, -50, 0, 100, 16);
        fly_body boxes[10];
        for (int i = 0; i < 10; i++) {
            int level = top_first ? 9 - i : i;
            // The higher, the heavier: the hardest order for an iterative solver.
            fly_body_desc desc = {.kind = FLY_BODY_RIGID, .mass = PX(1 + 25 * level)};
            boxes[level] = add_box_with(desc, 0, -17 * (level + 1), 16, 16);
        }
        step(3600);
        assert_int_equal(top_of(boxes[9]), -PX(160));
        assert_int_equal(fly_physics_get_stats(physics).awake, 0);
        fly_body_destroy(physics, boxes[0]);
        step(10);
        for (int level = 1; level < 10; level++) {
            assert_false(is(boxes[level], FLY_ASLEEP));
        }
        step(120);
        assert_int_equal(top_of(boxes[9]), -PX(144));
        assert_int_equal(fly_physics_get_stats(physics).awake, 0);
    }
}

static void a_heap_of_balls_settles_and_sleeps(void **state) {
    begin_with((fly_physics_desc){.gravity = FLY_VEC2(0, 600), .max_contacts = 512});
    map("#    #|#    #|#    #|#    #|#    #|#    #|#    #|#    #|######|");
    fly_body balls[40];
    for (int i = 0; i < 40; i++) {
        balls[i] = add((fly_body_desc){.kind = FLY_BODY_RIGID,
                                       .radius = PX(5),
                                       .restitution = FLY_FIX(0.2),
                                       .position = fly_xy(22 + i % 5 * 12 + i % 3, 12 * (i / 5))});
    }
    step(900);
    assert_int_equal(fly_physics_get_stats(physics).awake, 0);
    for (int i = 0; i < 40; i++) {
        // Eight rows, one on another, would reach up to 48; nested, they lie lower.
        assert_true(top_of(balls[i]) > PX(48));
    }
}

static void strikes_conserve_momentum(void **state) {
    // Masses 1 and 3, at 120 and 0 px/s: restitution in halves, then the speeds afterwards.
    const int cases[][3] = {{0, 30, 30}, {1, -15, 45}, {2, -60, 60}};
    for (int i = 0; i < 6; i++) {
        begin(0);
        fly_body_desc desc = {.kind = FLY_BODY_RIGID,
                              .radius = i % 2 ? PX(4) : 0,
                              .restitution = cases[i / 2][0] * FLY_ONE / 2};
        fly_body light = add_box_with(desc, 0, 0, 8, 8);
        desc.mass = PX(3);
        fly_body heavy = add_box_with(desc, 101, 0, 8, 8);
        set_speed(light, 120, 0);
        step(60);
        assert_near(speed_of(light).x, PX(cases[i / 2][1]), 16);
        assert_near(speed_of(heavy).x, PX(cases[i / 2][2]), 16);
    }
}

static void a_glancing_strike_sends_equal_balls_off_at_right_angles(void **state) {
    begin(0);
    fly_body_desc desc = {.kind = FLY_BODY_RIGID, .radius = PX(5), .restitution = FLY_ONE};
    fly_body cue = add_box_with(desc, 0, 0, 10, 10);
    fly_body ball = add_box_with(desc, 50, 6, 10, 10);
    set_speed(cue, 100, 0);
    step(60);
    assert_near(speed_of(cue).x, PX(36), FLY_ONE / 20);
    assert_near(speed_of(cue).y, -PX(48), FLY_ONE / 20);
    assert_near(speed_of(ball).x, PX(64), FLY_ONE / 20);
    assert_near(speed_of(ball).y, PX(48), FLY_ONE / 20);
}

static void bodies_fired_at_each_other_never_swap_sides(void **state) {
    for (int speed = 60; speed <= 12000; speed += 60) {
        begin(0);
        fly_body left = add_box(FLY_BODY_RIGID, 0, 0, 2, 2);
        fly_body right = add_box(FLY_BODY_RIGID, 77, 0, 2, 2);
        set_speed(left, speed, 0);
        set_speed(right, -speed, 0);
        step(50);
        assert_int_equal(right_of(left), left_of(right));
    }
}

static fly_fix highest_in(fly_body ball, int ticks) {
    fly_fix highest = FLY_FIX_MAX;
    while (ticks--) {
        step(1);
        highest = fly_min(highest, bottom_of(ball));
    }
    return highest;
}

static void only_a_perfect_ball_bounces_for_ever(void **state) {
    for (int percent = 10; percent <= 100; percent += 5) {
        begin(900);
        add_box(FLY_BODY_STATIC, -50, 100, 100, 16);
        fly_body ball = add((fly_body_desc){
            .kind = FLY_BODY_RIGID, .radius = PX(4), .restitution = FLY_ONE * percent / 100});
        step(3000);
        assert_near(highest_in(ball, 60), percent == 100 ? PX(4) : PX(100),
                    percent == 100 ? PX(4) : 0);
        assert_int_equal(is(ball, FLY_ASLEEP), percent < 100);
    }
}

static void a_ball_bounces_true_at_a_seam_and_off_a_moving_paddle(void **state) {
    for (int x = -4000; x <= 4000; x += 37) {
        begin(0);
        map("  |##|");
        fly_body ball = add((fly_body_desc){.kind = FLY_BODY_RIGID,
                                            .radius = PX(4),
                                            .restitution = FLY_ONE,
                                            .position = {PX(16) + x, 0},
                                            .velocity = FLY_VEC2(0, 100)});
        fly_body paddle = add_box(FLY_BODY_KINEMATIC, 0, -40, 32, 4);
        step(10);
        assert_int_equal(speed_of(ball).x, 0);
        assert_int_equal(speed_of(ball).y, -PX(100));
        set_speed(paddle, 0, 20);
        step(25);
        assert_int_equal(speed_of(ball).y, PX(140));
        assert_int_equal(speed_of(paddle).y, PX(20));
    }
}

static void friction_stops_a_stack_in_the_distance_that_theory_gives(void **state) {
    begin(400);
    add_box(FLY_BODY_STATIC, -50, 0, 500, 16);
    fly_body_desc desc = {
        .kind = FLY_BODY_RIGID, .friction = FLY_FIX(0.5), .velocity = FLY_VEC2(200, 0)};
    fly_body upper = add_box_with(desc, 0, -32, 16, 16);
    fly_body lower = add_box_with(desc, 0, -16, 16, 16);
    step(120);
    assert_near(left_of(lower), PX(100), PX(2)); // v² ÷ 2μg
    assert_near(left_of(upper), left_of(lower), FLY_ONE / 8);
    assert_true(is(upper, FLY_ASLEEP));
}

static void gravity_scale_drag_speed_limit_and_impulses_act(void **state) {
    begin(600);
    fly_body_desc desc = {.kind = FLY_BODY_RIGID, .gravity_scale = FLY_FIX(-0.5)};
    fly_body balloon = add_box_with(desc, 0, 0, 4, 4);
    desc = (fly_body_desc){.kind = FLY_BODY_RIGID, .weightless = true, .drag = FLY_ONE};
    desc.mass = PX(4);
    fly_body puck = add_box_with(desc, 100, 0, 4, 4);
    desc = (fly_body_desc){.kind = FLY_BODY_RIGID, .max_speed = PX(50)};
    desc.velocity = fly_xy(-400, 290);
    fly_body feather = add_box_with(desc, -100, 0, 4, 4);
    assert_int_equal(fly_body_apply_impulse(physics, puck, fly_xy(400, 0)), FLY_OK);
    assert_int_equal(speed_of(puck).x, PX(100));
    step(1);
    assert_near(speed_of(feather).x, -PX(40), 400);
    assert_near(speed_of(feather).y, PX(30), 400);
    step(59);
    assert_int_equal(speed_of(balloon).y, -PX(300));
    assert_near(speed_of(puck).x, FLY_FIX(36.8), FLY_ONE / 2); // 100 ÷ e
    assert_int_equal(speed_of(puck).y, 0);
}

static void sixty_pixels_a_second_is_one_a_tick_and_slow_drift_never_sleeps(void **state) {
    begin(0);
    fly_body quick = add_box(FLY_BODY_KINEMATIC, 0, 0, 4, 4);
    fly_body slow = add_box(FLY_BODY_RIGID, 0, 50, 4, 4);
    set_speed(quick, -60, 0);
    fly_body_set_velocity(physics, slow, fly_vec2_of(FLY_FIX(0.1), 0));
    step(600);
    assert_int_equal(left_of(quick), -PX(600));
    assert_near(left_of(slow), PX(1), 600);
}

static void a_character_pushes_crates_until_they_meet_a_wall(void **state) {
    begin(900);
    map("      #|#######|");
    fly_body_desc desc = {.kind = FLY_BODY_RIGID, .friction = FLY_FIX(0.5)};
    fly_body far = add_box_with(desc, 50, 8, 8, 8);
    fly_body near = add_box_with(desc, 30, 8, 8, 8);
    fly_body hero = add_box(FLY_BODY_KINEMATIC, 0, 4, 12, 12);
    step(60);
    for (int tick = 0; tick < 200; tick++) {
        set_speed(hero, 60, 15);
        step(1);
        if (tick > 100) {
            assert_int_equal(right_of(far), PX(96));
            assert_int_equal(right_of(near), PX(88));
            assert_int_equal(right_of(hero), PX(80));
            assert_int_equal(speed_of(hero).x / 256, 0);
        }
    }
}

static void a_character_pushes_any_row_at_its_own_pace_however_it_is_moved(void **state) {
    for (int variant = 0; variant < 4; variant++) {
        begin(900);
        add_box(FLY_BODY_STATIC, -50, 0, 500, 16);
        fly_body_desc desc = {.kind = FLY_BODY_RIGID, .friction = variant & 1 ? PX(8) : 0};
        for (int i = 0; i < 20; i++) {
            add_box_with(desc, 8 * i, -8, 8, 8);
        }
        fly_body hero = add_box(FLY_BODY_KINEMATIC, -12, -12, 12, 12);
        set_speed(hero, variant & 2 ? 0 : 60, 0);
        for (int tick = 0; tick < 120; tick++) {
            fly_body_move_and_slide(physics, hero, fly_xy(variant / 2, 0));
            step(1);
        }
        assert_int_equal(right_of(hero), PX(120));
    }
}

static void a_load_on_a_wedged_bouncy_ball_gathers_no_speed(void **state) {
    begin(600);
    map("#   |#   |#\\# |####|");
    fly_body_desc desc = {.kind = FLY_BODY_RIGID, .radius = PX(6), .restitution = FLY_FIX(0.4)};
    add_box_with(desc, 20, 24, 12, 12);
    desc = (fly_body_desc){.kind = FLY_BODY_RIGID, .mass = PX(100), .never_sleeps = true};
    fly_body load = add_box_with(desc, 21, 5, 10, 10);
    step(600);
    assert_true(fly_vec2_length(speed_of(load)) < PX(20));
}

static void a_crowd_of_perfect_boxes_keeps_its_energy(void **state) {
    begin(0);
    map("######|#    #|#    #|#    #|######|");
    fly_body boxes[16];
    int64_t energy = 0;
    for (int i = 0; i < 16; i++) {
        fly_vec2 speed = {i * 37 % 199 - 99, i * 91 % 199 - 99};
        fly_body_desc desc = {
            .kind = FLY_BODY_RIGID, .restitution = FLY_ONE, .velocity = fly_xy(speed.x, speed.y)};
        boxes[i] = add_box_with(desc, 18 + i % 4 * 15, 17 + i / 4 * 12, 8, 8);
        energy += speed.x * speed.x + speed.y * speed.y;
    }
    step(3600);
    int64_t left = 0;
    for (int i = 0; i < 16; i++) {
        fly_vec2 speed = speed_of(boxes[i]);
        left += ((int64_t)speed.x * speed.x + (int64_t)speed.y * speed.y) >> 32;
    }
    assert_near(left, energy, energy / 50);
}

static void a_character_with_a_mass_cannot_shift_what_friction_holds(void **state) {
    begin(900);
    map("       |#######|");
    fly_body_desc desc = {.kind = FLY_BODY_RIGID, .friction = FLY_ONE, .mass = PX(50)};
    fly_body safe = add_box_with(desc, 30, 8, 8, 8);
    desc = (fly_body_desc){.kind = FLY_BODY_KINEMATIC, .mass = FLY_ONE};
    fly_body hero = add_box_with(desc, 0, 4, 12, 12);
    for (int tick = 0; tick < 100; tick++) {
        set_speed(hero, 60, 15);
        step(1);
    }
    assert_int_equal(left_of(safe), PX(30));
    assert_int_equal(right_of(hero), PX(30));
}

static void sleepers_wake_when_their_support_or_gravity_changes(void **state) {
    begin(900);
    add_box(FLY_BODY_STATIC, -100, 40, 200, 8);
    fly_body porter = add_box(FLY_BODY_KINEMATIC, 0, 16, 16, 16);
    fly_body crate = add_box(FLY_BODY_RIGID, 4, 8, 8, 8);
    step(60);
    assert_true(is(crate, FLY_ASLEEP));
    fly_body_move_and_slide(physics, porter, fly_xy(40, 0));
    step(60);
    assert_int_equal(bottom_of(crate), PX(40));
    assert_true(is(crate, FLY_ASLEEP));
    fly_physics_set_gravity(physics, fly_xy(0, -900));
    assert_int_equal(fly_physics_gravity(physics).y, -PX(900));
    step(10);
    assert_true(bottom_of(crate) < PX(30));
}

static void a_slow_slide_is_not_taken_for_a_stall_at_any_tick_rate(void **state) {
    for (int rate = 30; rate <= 1000; rate *= 2) {
        for (int speed = 10; speed < 300; speed += speed / 2) {
            begin_with(
                (fly_physics_desc){.gravity = FLY_VEC2(0, 600), .tick_rate = (uint32_t)rate});
            add_box(FLY_BODY_STATIC, -50, 0, 500, 16);
            fly_body box = add_box(FLY_BODY_RIGID, 0, -16, 16, 16);
            set_speed(box, speed, 0);
            step(rate);
            assert_int_equal(speed_of(box).x, PX(speed));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stack_keeps_its_height_sleeps_and_wakes),
        cmocka_unit_test(a_heap_of_balls_settles_and_sleeps),
        cmocka_unit_test(strikes_conserve_momentum),
        cmocka_unit_test(a_glancing_strike_sends_equal_balls_off_at_right_angles),
        cmocka_unit_test(bodies_fired_at_each_other_never_swap_sides),
        cmocka_unit_test(only_a_perfect_ball_bounces_for_ever),
        cmocka_unit_test(a_ball_bounces_true_at_a_seam_and_off_a_moving_paddle),
        cmocka_unit_test(friction_stops_a_stack_in_the_distance_that_theory_gives),
        cmocka_unit_test(gravity_scale_drag_speed_limit_and_impulses_act),
        cmocka_unit_test(sixty_pixels_a_second_is_one_a_tick_and_slow_drift_never_sleeps),
        cmocka_unit_test(a_character_pushes_crates_until_they_meet_a_wall),
        cmocka_unit_test(a_character_pushes_any_row_at_its_own_pace_however_it_is_moved),
        cmocka_unit_test(a_load_on_a_wedged_bouncy_ball_gathers_no_speed),
        cmocka_unit_test(a_slow_slide_is_not_taken_for_a_stall_at_any_tick_rate),
        cmocka_unit_test(a_crowd_of_perfect_boxes_keeps_its_energy),
        cmocka_unit_test(a_character_with_a_mass_cannot_shift_what_friction_holds),
        cmocka_unit_test(sleepers_wake_when_their_support_or_gravity_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
