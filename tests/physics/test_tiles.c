// Bodies among tiles and walls.
#include "stage.h"

static const fly_body_desc falling = {.kind = FLY_BODY_KINEMATIC, .gravity_scale = FLY_ONE};

// Every combination of bit 0, rigid or kinematic, and bit 1, circle or box.
static fly_body add_mover(int variant, int size, fly_vec2 position) {
    return add((fly_body_desc){.kind = variant & 1 ? FLY_BODY_RIGID : FLY_BODY_KINEMATIC,
                               .size = fly_xy(size, size),
                               .radius = variant & 2 ? PX(size) / 2 : 0,
                               .gravity_scale = FLY_ONE,
                               .position = position});
}

// A strip of 104 tiles, or of as many static boxes, from the origin.
static void lay_strip(bool boxes, bool upright) {
    if (boxes) {
        for (int i = 0; i < 104; i++) {
            add_box(FLY_BODY_STATIC, upright ? 0 : 16 * i, upright ? 16 * i : 0, 16, 16);
        }
        return;
    }
    memset(on.kinds, FLY_TILE_SOLID, 104);
    on.terrain =
        (fly_terrain){on.kinds, upright ? 1 : 104, upright ? 104 : 1, 16, 16, .edits = {0}};
    fly_physics_set_terrain(physics, &on.terrain);
}

static fly_vec2 turned(bool upright, fly_fix along, fly_fix across) {
    return upright ? fly_vec2_of(across, along) : fly_vec2_of(along, across);
}

static void cross_strip(int variant, bool upright, int way, int start) {
    fly_fix from = (way > 0 ? PX(16) : PX(1640)) + start * 256;
    fly_vec2 velocity = turned(upright, way * PX(480), 0);
    fly_vec2 normal = turned(upright, 0, -FLY_ONE);
    fly_body body = add_mover(variant, 12, turned(upright, from, -PX(6)));
    fly_body_set_velocity(physics, body, velocity);
    for (int tick = 0; tick < 200; tick++) {
        step(1);
        for (int i = 0; i < on.event_count; i++) {
            if (on.events[i].body == body &&
                (on.events[i].normal.x != normal.x || on.events[i].normal.y != normal.y)) {
                fail_msg("a false contact: variant %d, start %d, tick %d", variant, start, tick);
            }
        }
    }
    fly_vec2 speed = speed_of(body);
    fly_vec2 end = fly_body_position(physics, body);
    assert_memory_equal(&speed, &velocity, sizeof speed);
    assert_int_equal(upright ? end.x : end.y, -PX(6));
    assert_near(upright ? end.y : end.x, from + way * PX(1600), 0);
    fly_body_destroy(physics, body);
}

static void seams_in_floors_and_walls_cannot_be_felt(void **state) {
    for (int layout = 0; layout < 4; layout++) {
        bool upright = layout & 1;
        begin_with((fly_physics_desc){.max_bodies = 105, .gravity = turned(upright, 0, PX(900))});
        lay_strip(layout & 2, upright);
        for (int start = 0; start < 256; start++) {
            // Boxes from every start, and circles from one in eight.
            for (int variant = 0; variant < (start % 8 ? 2 : 4); variant++) {
                cross_strip(variant, upright, 1, start);
                cross_strip(variant, upright, -1, start);
            }
        }
    }
}

// A room from 16 to 80 on both axes, of tiles or of walls 1 px thick.
static void build_room(bool thin_walls) {
    begin(0);
    if (!thin_walls) {
        map("######|#    #|#    #|#    #|#    #|######|");
        return;
    }
    add_box(FLY_BODY_STATIC, 15, 15, 66, 1);
    add_box(FLY_BODY_STATIC, 15, 80, 66, 1);
    add_box(FLY_BODY_STATIC, 15, 16, 1, 64);
    add_box(FLY_BODY_STATIC, 80, 16, 1, 64);
}

static void shoot(int variant, int speed, int x, int y) {
    fly_body sensor = x ? add_box(FLY_BODY_SENSOR, 48 + 10 * x, 17, 1, 62)
                        : add_box(FLY_BODY_SENSOR, 17, 48 + 10 * y, 62, 1);
    fly_body bullet = add_mover(variant, 2, fly_vec2_of(PX(48) + 77, PX(45) + 1234));
    set_speed(bullet, 60 * speed * x, 60 * speed * y);
    int sensed = 0;
    for (int tick = 0; tick < 36 / speed + 2; tick++) {
        step(1);
        sensed += told(sensor, bullet, FLY_CONTACT_ENTER) != NULL;
    }
    assert_int_equal(sensed, 1);
    assert_int_equal(left_of(bullet), x > 0 ? PX(78) : x < 0 ? PX(16) : PX(47) + 77);
    assert_int_equal(top_of(bullet), y > 0 ? PX(78) : y < 0 ? PX(16) : PX(44) + 1234);
    fly_body_destroy(physics, bullet);
    fly_body_destroy(physics, sensor);
}

static void bullets_stop_flush_and_trip_thin_sensors(void **state) {
    for (int variant = 0; variant < 8; variant++) {
        build_room(variant & 4);
        for (int speed = 1; speed <= 200; speed++) {
            for (int way = 0; way < 9; way++) {
                if (way != 4) {
                    shoot(variant, speed, way % 3 - 1, way / 3 - 1);
                }
            }
        }
    }
}

static void fast_sensors_and_platforms_report_the_walls_that_they_pass(void **state) {
    for (int kind = FLY_BODY_SENSOR; kind <= FLY_BODY_PLATFORM; kind++) {
        begin(0);
        map("   #|");
        fly_body wall = add_box(FLY_BODY_STATIC, 100, 0, 1, 16);
        fly_body probe = add_box(kind, 0, 4, 2, 2);
        set_speed(probe, 12000, 0);
        step(1);
        assert_int_equal(left_of(probe), PX(200));
        assert_int_equal(told(probe, 0, FLY_CONTACT_ENTER)->column, 3);
        assert_int_equal(told(wall, probe, FLY_CONTACT_ENTER)->normal.x, FLY_ONE);
        step(1);
        assert_non_null(told(wall, probe, FLY_CONTACT_EXIT));
    }
}

// A one-way floor with its top at 32, from x = 32 to 64, over a solid one at 80.
static void build_ledge(bool as_body) {
    begin(900);
    map(as_body ? "      |      |      |      |      |######|"
                : "      |      |  --  |      |      |######|");
    if (as_body) {
        add_box_with((fly_body_desc){.kind = FLY_BODY_STATIC, .one_way = true}, 32, 32, 32, 8);
    }
}

static void one_way_floors_hold_only_from_above(void **state) {
    for (int variant = 0; variant < 8; variant++) {
        for (int above = -1; above <= 1; above += 2) {
            build_ledge(variant & 4);
            fly_body body = add_mover(variant, 12, fly_xy(48, 74));
            fly_body_move_and_slide(physics, body, fly_xy(0, -48 - above));
            assert_int_equal(bottom_of(body), PX(32 - above));
            step(60);
            assert_int_equal(bottom_of(body), above > 0 ? PX(32) : PX(80));
            assert_int_equal(fly_body_drop_through(physics, body), above > 0);
            step(60);
            assert_int_equal(bottom_of(body), PX(80));
        }
        build_ledge(variant & 4);
        fly_body body = add_mover(variant, 12, fly_xy(20, 30));
        set_speed(body, 240, 0);
        step(10);
        assert_int_equal(speed_of(body).x, PX(240));
        assert_int_equal(left_of(body), PX(54));
        assert_int_equal(on.entered, 0);
    }
}

static void no_drop_while_any_of_a_foot_is_on_solid_ground(void **state) {
    for (fly_fix shared = 1; shared < PX(12); shared *= 2) {
        begin(900);
        map("  |-#|");
        fly_body body = add_mover(0, 12, fly_vec2_of(PX(10) + shared, PX(10)));
        step(2);
        assert_false(fly_body_drop_through(physics, body));
        assert_int_equal(bottom_of(body), PX(16));
    }
}

static const char hills[] = "                      |"
                            "   /##\\      ab#cd    |"
                            "  /####\\   ab#####cd  |"
                            "######################|";

static void a_body_lands_on_a_slope_and_stays_put(void **state) {
    for (int x = 20; x < 330; x += 3) {
        for (int variant = 0; variant < 4; variant += 2) {
            begin(900);
            map(hills);
            fly_body body = add_mover(variant, 12, fly_vec2_of(PX(x) + 999, 0));
            step(30);
            fly_fix feet = bottom_of(body);
            step(60);
            assert_int_equal(left_of(body), PX(x - 6) + 999);
            assert_int_equal(bottom_of(body), feet);
            assert_true(is(body, FLY_ON_FLOOR));
        }
    }
}

static void walking_over_slopes_keeps_pace_and_footing(void **state) {
    for (int start = 0; start < 256; start++) {
        int way = start % 2 ? 1 : -1;
        begin(900);
        map(hills);
        fly_fix x = PX(way > 0 ? 8 : 340) + start * 771;
        fly_body body = add_mover(start & 2, 12, fly_vec2_of(x, PX(42)));
        step(1);
        set_speed(body, 180 * way, 0);
        for (int tick = 1; tick <= 110; tick++) {
            step(1);
            assert_int_equal(fly_body_status(physics, body), FLY_ON_FLOOR);
            assert_near(fly_body_position(physics, body).x, x + way * PX(3 * tick), 0);
        }
        assert_int_equal(bottom_of(body), PX(48));
    }
}

static void a_crate_slides_down_a_slope_unless_friction_holds_it(void **state) {
    for (int rough = 0; rough < 2; rough++) {
        begin(900);
        map(hills);
        fly_body_desc desc = {.kind = FLY_BODY_RIGID, .friction = rough ? FLY_FIX(0.6) : 0};
        fly_body crate = add_box_with(desc, 208, 12, 8, 8);
        step(45);
        assert_true(rough ? left_of(crate) > PX(207) : left_of(crate) < PX(170));
        step(rough * 30);
        assert_int_equal(is(crate, FLY_ASLEEP), rough);
    }
}

static void a_body_steps_up_ledges_no_higher_than_its_setting(void **state) {
    for (int height = 3; height <= 5; height++) {
        begin(900);
        map("      |      |######|");
        add_box(FLY_BODY_STATIC, 40, 32 - height, 50, height);
        fly_body_desc desc = falling;
        desc.step_height = PX(4);
        fly_body body = add_box_with(desc, 10, 20, 12, 12);
        step(1);
        set_speed(body, 60, 0);
        step(40);
        assert_int_equal(left_of(body), height <= 4 ? PX(50) : PX(28));
        assert_int_equal(bottom_of(body), height <= 4 ? PX(32 - height) : PX(32));
    }
}

static void a_body_snaps_down_small_drops_unless_told_not_to(void **state) {
    for (int snaps = 0; snaps < 2; snaps++) {
        begin(900);
        map("      |      |######|");
        add_box(FLY_BODY_STATIC, 0, 30, 20, 2);
        fly_body_desc desc = falling;
        desc.snap_distance = snaps ? 0 : -1;
        fly_body body = add_box_with(desc, 10, 18, 12, 12);
        step(1);
        set_speed(body, 60, 0);
        step(10);
        assert_int_equal(is(body, FLY_ON_FLOOR), snaps);
        assert_int_equal(bottom_of(body) == PX(32), snaps);
    }
}

static void a_jump_slips_round_a_corner_that_it_barely_clips(void **state) {
    for (int clip = 2; clip <= 4; clip++) {
        begin(0);
        map("#  |   |   |");
        fly_body_desc desc = {.kind = FLY_BODY_KINEMATIC, .corner_correction = PX(3)};
        fly_body body = add_box_with(desc, 16 - clip, 20, 12, 12);
        set_speed(body, 0, -180);
        step(2);
        assert_int_equal(is(body, FLY_ON_CEILING), clip > 3);
        assert_int_equal(top_of(body), clip > 3 ? PX(16) : PX(14));
        assert_int_equal(left_of(body), clip > 3 ? PX(12) : PX(16));
    }
}

static void soft_tiles_are_reported_by_cell_and_block_nothing(void **state) {
    begin(0);
    map("  H ^ *   |");
    fly_body body = add_box(FLY_BODY_KINEMATIC, 0, 2, 8, 8);
    set_speed(body, 120 * 60, 0);
    step(1);
    assert_int_equal(left_of(body), PX(120));
    assert_int_equal(on.event_count, 3);
    const uint8_t kinds[] = {FLY_TILE_LADDER, FLY_TILE_HAZARD, FLY_TILE_CUSTOM};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(on.events[i].tile, kinds[i]);
        assert_int_equal(on.events[i].column, 2 + 2 * i);
        assert_int_equal(on.events[i].phase, FLY_CONTACT_ENTER);
    }
    fly_body_set_position(physics, body, fly_xy(104, 8));
    set_speed(body, 0, 0);
    step(50);
    assert_int_equal(told(body, 0, FLY_CONTACT_STAY)->tile, FLY_TILE_CUSTOM);
    set_cell(6, 0, FLY_TILE_EMPTY);
    step(1);
    assert_int_equal(told(body, 0, FLY_CONTACT_EXIT)->tile, FLY_TILE_CUSTOM);
}

static void edits_to_a_map_in_flash_are_obeyed(void **state) {
    begin(900);
    map(" |#| |#|");
    fly_body crate = add_box(FLY_BODY_RIGID, 4, 8, 8, 8);
    step(60);
    assert_true(is(crate, FLY_ASLEEP));
    const fly_tile_edit hole = {.row = 1, .kind = FLY_TILE_EMPTY};
    on.terrain.edits = (fly_tile_edits){&hole, 1};
    fly_physics_set_terrain(physics, &on.terrain);
    step(60);
    assert_int_equal(bottom_of(crate), PX(48));
}

static void move_and_collide_stops_at_the_first_thing_and_names_it(void **state) {
    begin(0);
    map("   #|");
    fly_body body = add_box(FLY_BODY_KINEMATIC, 0, 0, 8, 8);
    fly_hit hit;
    assert_false(fly_body_move_and_collide(physics, body, fly_xy(20, 0), &hit));
    assert_true(fly_body_move_and_collide(physics, body, fly_xy(80, 8), &hit));
    assert_int_equal(hit.tile, FLY_TILE_SOLID);
    assert_int_equal(hit.column, 3);
    assert_int_equal(hit.normal.x, -FLY_ONE);
    assert_near(hit.fraction, FLY_ONE / 4, 1);
    assert_int_equal(hit.position.x, PX(44));
    assert_near(top_of(body), PX(2), 2);
    assert_true(is(body, FLY_ON_RIGHT_WALL));
    step(1);
    assert_non_null(told(body, 0, FLY_CONTACT_ENTER));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seams_in_floors_and_walls_cannot_be_felt),
        cmocka_unit_test(bullets_stop_flush_and_trip_thin_sensors),
        cmocka_unit_test(fast_sensors_and_platforms_report_the_walls_that_they_pass),
        cmocka_unit_test(one_way_floors_hold_only_from_above),
        cmocka_unit_test(no_drop_while_any_of_a_foot_is_on_solid_ground),
        cmocka_unit_test(a_body_lands_on_a_slope_and_stays_put),
        cmocka_unit_test(walking_over_slopes_keeps_pace_and_footing),
        cmocka_unit_test(a_crate_slides_down_a_slope_unless_friction_holds_it),
        cmocka_unit_test(a_body_steps_up_ledges_no_higher_than_its_setting),
        cmocka_unit_test(a_body_snaps_down_small_drops_unless_told_not_to),
        cmocka_unit_test(a_jump_slips_round_a_corner_that_it_barely_clips),
        cmocka_unit_test(soft_tiles_are_reported_by_cell_and_block_nothing),
        cmocka_unit_test(edits_to_a_map_in_flash_are_obeyed),
        cmocka_unit_test(move_and_collide_stops_at_the_first_thing_and_names_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
