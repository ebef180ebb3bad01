// Platforms that carry, push and crush.
#include "stage.h"

static const fly_body_desc falling = {.kind = FLY_BODY_KINEMATIC, .gravity_scale = FLY_ONE};

static void ride(fly_body_desc rider_desc, bool rider_first, bool one_way, fly_vec2 velocity) {
    begin(900);
    fly_body_desc desc = {.kind = FLY_BODY_PLATFORM, .one_way = one_way, .velocity = velocity};
    fly_body rider = rider_first ? add_box_with(rider_desc, 10, -12, 12, 12) : 0;
    fly_body platform = add_box_with(desc, 0, 0, 48, 8);
    rider = rider ? rider : add_box_with(rider_desc, 10, -12, 12, 12);
    for (int tick = 0; tick < 600; tick++) {
        if (tick == 300) {
            fly_body_set_velocity(physics, platform, fly_vec2_of(velocity.x, -velocity.y));
        }
        step(1);
        assert_int_equal(left_of(rider) - left_of(platform), PX(10));
        assert_int_equal(bottom_of(rider), top_of(platform));
        assert_int_equal(fly_body_status(physics, rider), FLY_ON_FLOOR);
        assert_int_equal(fly_body_floor(physics, rider), platform);
    }
    assert_near(left_of(platform), PX(840), 600);
    assert_int_equal(on.entered, 2);
}

static void a_rider_keeps_its_place_in_either_creation_order(void **state) {
    for (int variant = 0; variant < 32; variant++) {
        fly_body_desc rider = falling;
        rider.kind = variant & 1 ? FLY_BODY_RIGID : FLY_BODY_KINEMATIC;
        rider.radius = variant & 2 ? PX(6) : 0;
        ride(rider, variant & 4, variant & 8, fly_xy(84, variant & 16 ? 180 : -180));
    }
}

static void a_platform_carries_stacks_and_neighbours_once_each(void **state) {
    for (int way = -1; way <= 1; way += 2) {
        begin(900);
        fly_body riders[6];
        for (int i = 0; i < 6; i++) {
            riders[i] = add_box(FLY_BODY_RIGID, 8 * (i % 2), -24 + 8 * (i / 2), 8, 8);
        }
        fly_body platform = add_box(FLY_BODY_PLATFORM, 0, 0, 48, 8);
        step(60);
        set_speed(platform, 90 * way, 120 * way);
        step(100);
        for (int i = 0; i < 6; i++) {
            assert_int_equal(left_of(riders[i]) - left_of(platform), PX(8 * (i % 2)));
            assert_int_equal(top_of(riders[i]) - top_of(platform), PX(-24 + 8 * (i / 2)));
        }
    }
}

static void a_lift_raises_a_tall_stack_whole(void **state) {
    begin(600);
    fly_body lift = add_box(FLY_BODY_PLATFORM, 0, 0, 48, 8);
    fly_body top = 0;
    for (int i = 1; i <= 60; i++) {
        top = add_box(FLY_BODY_RIGID, 0, -8 * i, 8, 8);
    }
    set_speed(lift, 30, -60);
    step(60);
    assert_int_equal(top_of(top), -PX(540));
    assert_int_equal(left_of(top), PX(30));
}

static void an_open_bucket_of_platforms_crushes_and_spills_nothing(void **state) {
    for (int way = 0; way < 9; way++) {
        begin_with((fly_physics_desc){.gravity = FLY_VEC2(0, 600), .max_contacts = 400});
        fly_body parts[3];
        parts[way % 3] = add_box(FLY_BODY_PLATFORM, 0, 100, 64, 8);
        parts[(way + 1) % 3] = add_box(FLY_BODY_PLATFORM, -8, -100, 8, 208);
        parts[(way + 2) % 3] = add_box(FLY_BODY_PLATFORM, 64, -100, 8, 208);
        fly_body balls[30];
        for (int i = 0; i < 30; i++) {
            balls[i] =
                add((fly_body_desc){.kind = FLY_BODY_RIGID,
                                    .radius = PX(3) + i * 7 % 9 * FLY_ONE / 4,
                                    .position = fly_xy(7 + i % 5 * 12 + i % 2, 80 - i / 5 * 12)});
        }
        step(200);
        for (int i = 0; i < 3; i++) {
            set_speed(parts[i], 40 * (way % 3 - 1), 60 * (way / 3 - 1));
        }
        for (int tick = 0; tick < 100; tick++) {
            step(1);
            for (int i = 0; i < 30; i++) {
                assert_false(is(balls[i], FLY_CRUSHED));
                assert_true(bottom_of(balls[i]) <= top_of(parts[way % 3]) + FLY_ONE / 4);
            }
        }
    }
}

static void a_wall_scrapes_a_rider_off(void **state) {
    begin(900);
    map("   #|    |");
    fly_body platform = add_box(FLY_BODY_PLATFORM, 0, 16, 32, 8);
    fly_body rider = add_box_with(falling, 10, 4, 12, 12);
    set_speed(platform, 60, 0);
    step(40);
    assert_int_equal(right_of(rider), PX(48));
    assert_false(is(rider, FLY_CRUSHED));
    step(20);
    assert_false(is(rider, FLY_ON_FLOOR));
}

static void a_platform_pushes_a_row_and_crushes_it_against_a_wall(void **state) {
    begin(900);
    map("     #|######|");
    fly_body first = add_box_with(falling, 20, 8, 8, 8);
    fly_body second = add_box(FLY_BODY_RIGID, 40, 8, 8, 8);
    fly_body ram = add_box(FLY_BODY_PLATFORM, -16, 0, 16, 16);
    set_speed(ram, 120, 0);
    step(32);
    assert_int_equal(left_of(first), PX(64));
    assert_int_equal(right_of(second), PX(80));
    assert_false(told(first, ram, FLY_CONTACT_STAY)->crushed);
    step(1);
    assert_true(told(first, ram, FLY_CONTACT_STAY)->crushed);
    assert_int_equal(right_of(second), PX(80));
}

static void a_press_crushes_at_a_gap_of_15_and_not_16(void **state) {
    for (int kind = FLY_BODY_KINEMATIC; kind <= FLY_BODY_RIGID; kind++) {
        begin(900);
        map("   |   |   |###|");
        fly_body body = add_box(kind, 16, 32, 16, 16);
        fly_body press = add_box(FLY_BODY_PLATFORM, 0, 0, 48, 16);
        set_speed(press, 0, 60);
        for (int gap = 31; gap >= 8; gap--) {
            step(1);
            assert_int_equal(bottom_of(press), PX(48 - gap));
            assert_int_equal(bottom_of(body), PX(48));
            assert_int_equal(is(body, FLY_CRUSHED), gap < 16);
            int crushes = 0;
            for (int i = 0; i < on.event_count; i++) {
                crushes += on.events[i].crushed && on.events[i].depth == PX(16 - gap);
            }
            assert_int_equal(crushes, gap < 16 ? 2 : 0);
        }
        set_speed(press, 0, -600);
        step(2);
        assert_false(is(body, FLY_CRUSHED));
    }
}

static void a_press_too_fast_to_see_still_crushes(void **state) {
    begin(900);
    map("   |   |   |###|");
    fly_body body = add_box(FLY_BODY_KINEMATIC, 16, 32, 16, 16);
    fly_body press = add_box(FLY_BODY_PLATFORM, 0, 0, 48, 2);
    set_speed(press, 0, 12000);
    step(1);
    assert_true(told(body, press, FLY_CONTACT_ENTER)->crushed);
    assert_int_equal(bottom_of(body), PX(48));
}

static void a_one_way_lift_leaves_its_rider_under_a_ceiling_unharmed(void **state) {
    begin(900);
    map("###|   |   |   |###|");
    fly_body_desc desc = {.kind = FLY_BODY_PLATFORM, .one_way = true, .velocity = FLY_VEC2(0, -60)};
    add_box_with(desc, 0, 40, 48, 4);
    fly_body rider = add_box_with(falling, 16, 28, 12, 12);
    for (int tick = 0; tick < 60; tick++) {
        step(1);
        assert_false(is(rider, FLY_CRUSHED));
    }
    assert_int_equal(bottom_of(rider), PX(64));
}

static void a_rider_can_drop_through_a_lift_that_is_going_down(void **state) {
    begin(900);
    fly_body_desc desc = {.kind = FLY_BODY_PLATFORM, .one_way = true, .velocity = FLY_VEC2(0, 180)};
    fly_body lift = add_box_with(desc, 0, 0, 48, 4);
    fly_body rider = add_box_with(falling, 16, -12, 12, 12);
    step(5);
    assert_true(fly_body_drop_through(physics, rider));
    step(30);
    assert_true(top_of(rider) > bottom_of(lift));
}

static void a_ball_bounces_on_a_lift_and_then_rides_it(void **state) {
    for (int speed = -120; speed <= 120; speed += 240) {
        begin(900);
        fly_body lift = add_box(FLY_BODY_PLATFORM, 0, 60, 48, 8);
        set_speed(lift, 0, speed);
        fly_body ball = add((fly_body_desc){.kind = FLY_BODY_RIGID,
                                            .radius = PX(4),
                                            .restitution = FLY_FIX(0.5),
                                            .position = FLY_VEC2(24, 0)});
        step(180);
        assert_true(on.entered >= 4);
        assert_int_equal(fly_body_floor(physics, ball), lift);
        assert_int_equal(bottom_of(ball), top_of(lift));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rider_keeps_its_place_in_either_creation_order),
        cmocka_unit_test(a_platform_carries_stacks_and_neighbours_once_each),
        cmocka_unit_test(a_lift_raises_a_tall_stack_whole),
        cmocka_unit_test(an_open_bucket_of_platforms_crushes_and_spills_nothing),
        cmocka_unit_test(a_wall_scrapes_a_rider_off),
        cmocka_unit_test(a_platform_pushes_a_row_and_crushes_it_against_a_wall),
        cmocka_unit_test(a_press_crushes_at_a_gap_of_15_and_not_16),
        cmocka_unit_test(a_press_too_fast_to_see_still_crushes),
        cmocka_unit_test(a_one_way_lift_leaves_its_rider_under_a_ceiling_unharmed),
        cmocka_unit_test(a_rider_can_drop_through_a_lift_that_is_going_down),
        cmocka_unit_test(a_ball_bounces_on_a_lift_and_then_rides_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
