// Who is told what, and when.
#include "stage.h"

static fly_body bullet;
static fly_body spawned;
static int named_after_removal;

static void remove_bullet(const fly_contact *contact) {
    bool names_it = contact->body == bullet || contact->other == bullet;
    if (spawned) {
        named_after_removal += names_it;
    } else if (names_it) {
        assert_int_equal(fly_body_destroy(physics, bullet), FLY_OK);
        spawned = add_box(FLY_BODY_SENSOR, 500, 0, 4, 4); // in the bullet's slot
    }
}

static void a_body_removed_in_a_callback_is_never_named_again(void **state) {
    for (int bullet_first = 0; bullet_first < 2; bullet_first++) {
        begin(0);
        spawned = 0;
        bullet = bullet_first ? add_box(FLY_BODY_SENSOR, 6, 0, 4, 4) : 0;
        add_box(FLY_BODY_KINEMATIC, 0, 0, 8, 8);
        add_box(FLY_BODY_KINEMATIC, 8, 0, 8, 8);
        bullet = bullet ? bullet : add_box(FLY_BODY_SENSOR, 6, 0, 4, 4);
        fly_body coin = add_box(FLY_BODY_SENSOR, 100, 0, 4, 4);
        fly_body hero = add_box(FLY_BODY_KINEMATIC, 100, 0, 8, 8);
        on.react = remove_bullet;
        step(1);
        assert_int_equal(on.event_count, 3);
        assert_non_null(told(coin, hero, FLY_CONTACT_ENTER));
        assert_non_null(told(hero, coin, FLY_CONTACT_ENTER));
        step(5);
        assert_int_equal(on.entered, 3);
        assert_int_equal(named_after_removal, 0);
        assert_false(fly_body_exists(physics, bullet));
        assert_int_equal(fly_body_set_velocity(physics, bullet, fly_xy(1, 0)), FLY_ERROR_STALE);
    }
}

static void a_hundred_bodies_in_one_cell_all_collide(void **state) {
    for (int x = -10000; x <= 10000; x += 10000) {
        begin_with((fly_physics_desc){
            .max_bodies = 102, .max_contacts = 400, .gravity = FLY_VEC2(0, 300)});
        add_box(FLY_BODY_STATIC, x, 31, 32, 1);
        fly_body sensor = add_box(FLY_BODY_SENSOR, x, 0, 32, 31);
        fly_body boxes[100];
        for (int i = 0; i < 100; i++) {
            boxes[i] = add_box(FLY_BODY_RIGID, x + 3 * (i % 10), 3 * (i / 10), 2, 2);
        }
        step(120);
        for (int i = 0; i < 100; i++) {
            assert_int_equal(top_of(boxes[i]), PX(11 + 2 * (i / 10)));
            assert_non_null(told(sensor, boxes[i], FLY_CONTACT_STAY));
        }
        assert_int_equal(on.log.lines, 0);
    }
}

static void bodies_spawned_on_one_spot_are_parted(void **state) {
    for (int round = 0; round < 2; round++) {
        begin_with((fly_physics_desc){.max_contacts = 2000});
        fly_body bodies[30];
        for (int i = 0; i < 30; i++) {
            bodies[i] = add_box_with(
                (fly_body_desc){.kind = FLY_BODY_RIGID, .radius = round * PX(4)}, 0, 0, 8, 8);
        }
        step(200);
        for (int i = 0; i < 30; i++) {
            for (int j = 0; j < i; j++) {
                assert_true(fly_vec2_distance(fly_body_position(physics, bodies[i]),
                                              fly_body_position(physics, bodies[j])) >
                            FLY_FIX(7.99));
            }
        }
    }
}

static void both_sides_are_told(void **state) {
    begin(900);
    fly_body_desc desc = {.kind = FLY_BODY_KINEMATIC, .user = 11};
    fly_body hero = add_box_with(desc, 0, 0, 8, 8);
    desc.user = 22;
    fly_body ghost = add_box_with(desc, 5, 0, 8, 8);
    fly_body ground = add_box(FLY_BODY_STATIC, -20, 20, 24, 8);
    step(1);
    const fly_contact *mine = told(hero, ghost, FLY_CONTACT_ENTER);
    assert_int_equal(mine->user, 11);
    assert_int_equal(mine->other_user, 22);
    assert_int_equal(mine->depth, PX(3));
    assert_int_equal(mine->normal.x, -FLY_ONE);
    assert_int_equal(told(ghost, hero, FLY_CONTACT_ENTER)->normal.x, FLY_ONE);
    set_speed(hero, 0, 900);
    step(1);
    assert_non_null(told(hero, ghost, FLY_CONTACT_EXIT));
    assert_non_null(told(ghost, hero, FLY_CONTACT_EXIT));
    assert_int_equal(told(hero, ground, FLY_CONTACT_ENTER)->normal.y, -FLY_ONE);
    assert_int_equal(told(ground, hero, FLY_CONTACT_ENTER)->normal.y, FLY_ONE);
    step(100);
    assert_non_null(told(ground, hero, FLY_CONTACT_STAY));
}

static void every_pair_of_kinds_enters_and_exits(void **state) {
    for (int mover = FLY_BODY_KINEMATIC; mover <= FLY_BODY_PLATFORM; mover++) {
        for (int target = FLY_BODY_STATIC; target <= FLY_BODY_PLATFORM; target++) {
            begin(0);
            fly_body a = add_box(mover, 0, 0, 8, 8);
            fly_body b = add_box(target, 10, 0, 8, 8);
            set_speed(a, 180, 0);
            step(1);
            assert_int_equal(told(a, b, FLY_CONTACT_ENTER)->normal.x, -FLY_ONE);
            assert_int_equal(told(b, a, FLY_CONTACT_ENTER)->normal.x, FLY_ONE);
            set_speed(a, -600, 0);
            step(1);
            assert_non_null(told(a, b, FLY_CONTACT_EXIT));
            assert_non_null(told(b, a, FLY_CONTACT_EXIT));
        }
    }
}

static void a_dash_through_a_sensor_ends_even_if_both_then_sleep(void **state) {
    begin(0);
    fly_body sensor = add_box(FLY_BODY_SENSOR, 20, 0, 1, 8);
    fly_body hero = add_box(FLY_BODY_KINEMATIC, 0, 0, 8, 8);
    step(5);
    fly_body_move_and_slide(physics, hero, fly_xy(50, 0));
    step(1);
    assert_non_null(told(sensor, hero, FLY_CONTACT_ENTER));
    step(1);
    assert_non_null(told(sensor, hero, FLY_CONTACT_EXIT));
}

static void a_body_does_not_touch_where_its_leader_was(void **state) {
    begin(0);
    fly_body follower = add_box(FLY_BODY_SENSOR, 0, 0, 8, 8);
    fly_body leader = add_box(FLY_BODY_KINEMATIC, 9, 0, 8, 8);
    set_speed(follower, 300, 0);
    set_speed(leader, 300, 0);
    step(30);
    assert_int_equal(on.entered, 0);
}

static void layers_and_the_solid_flag_decide_who_meets(void **state) {
    begin(0);
    map("     #|");
    fly_body_desc desc = {.kind = FLY_BODY_KINEMATIC, .solid = true, .layer = 2};
    add_box_with(desc, 20, 0, 8, 8);
    desc = (fly_body_desc){.kind = FLY_BODY_KINEMATIC, .velocity = FLY_VEC2(6000, 0)};
    const int stops[] = {20, 80, 108};
    for (int i = 0; i < 3; i++) {
        desc.mask = i ? 1 : 0;
        desc.ignores_tiles = i == 2;
        fly_body body = add_box_with(desc, 0, 0, 8, 8);
        step(1);
        assert_int_equal(right_of(body), PX(stops[i]));
        fly_body_destroy(physics, body);
    }
}

static void the_survivor_of_a_pair_gets_an_exit_with_no_name(void **state) {
    for (int gone = 0; gone < 2; gone++) {
        begin(0);
        fly_body pair[2];
        pair[0] = add_box(FLY_BODY_SENSOR, 0, 0, 8, 8);
        pair[1] = add_box(FLY_BODY_RIGID, 0, 0, 8, 8);
        step(60);
        fly_body_destroy(physics, pair[gone]);
        step(1);
        assert_int_equal(on.event_count, 1);
        assert_int_equal(told(pair[!gone], 0, FLY_CONTACT_EXIT)->tile, FLY_TILE_EMPTY);
        assert_int_equal(fly_physics_get_stats(physics).contacts, 0);
    }
}

static void a_full_contact_pool_loses_reports_and_nothing_else(void **state) {
    begin_with((fly_physics_desc){.max_contacts = 2, .gravity = FLY_VEC2(0, 900)});
    add_box(FLY_BODY_STATIC, 0, 0, 100, 8);
    fly_body top = 0;
    for (int i = 1; i <= 8; i++) {
        top = add_box(FLY_BODY_RIGID, 0, -10 * i, 8, 8);
    }
    step(120);
    assert_int_equal(top_of(top), -PX(64));
    assert_true(fly_physics_get_stats(physics).dropped_contacts >= 6);
    assert_int_equal(on.log.lines, 1);
    assert_logged(&on.log, "max_contacts");
}

static void step_again(const fly_contact *contact) {
    assert_int_equal(fly_physics_step(physics), FLY_ERROR_ARGUMENT);
}

static void a_callback_cannot_step(void **state) {
    begin(0);
    add_box(FLY_BODY_SENSOR, 0, 0, 8, 8);
    add_box(FLY_BODY_SENSOR, 0, 0, 8, 8);
    on.react = step_again;
    step(1);
    assert_logged(&on.log, "cannot step");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_removed_in_a_callback_is_never_named_again),
        cmocka_unit_test(a_hundred_bodies_in_one_cell_all_collide),
        cmocka_unit_test(bodies_spawned_on_one_spot_are_parted),
        cmocka_unit_test(both_sides_are_told),
        cmocka_unit_test(every_pair_of_kinds_enters_and_exits),
        cmocka_unit_test(a_dash_through_a_sensor_ends_even_if_both_then_sleep),
        cmocka_unit_test(a_body_does_not_touch_where_its_leader_was),
        cmocka_unit_test(layers_and_the_solid_flag_decide_who_meets),
        cmocka_unit_test(the_survivor_of_a_pair_gets_an_exit_with_no_name),
        cmocka_unit_test(a_full_contact_pool_loses_reports_and_nothing_else),
        cmocka_unit_test(a_callback_cannot_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
