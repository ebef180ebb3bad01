// The platformer and top-down controllers, as a player would feel them.
#include "stage.h"

static fly_platformer self;
static fly_platformer_desc settings;
static fly_body hero;

static void play(int ticks, int x, int y, bool jump) {
    while (ticks--) {
        assert_int_equal(fly_platformer_update(&self, &settings, physics, hero, fly_xy(x, y), jump),
                         FLY_OK);
        step(1);
    }
}

// The hero stands with its left side at x and its feet at y.
static void start(uint32_t tick_rate, const char *rows, int x, int y) {
    begin_with((fly_physics_desc){.tick_rate = tick_rate});
    map(rows);
    self = (fly_platformer){0};
    settings = (fly_platformer_desc){0};
    hero = add_box(FLY_BODY_KINEMATIC, x, y - 14, 12, 14);
    play(3, 0, 0, false);
}

static fly_fix jump_height(int ticks_held) {
    fly_fix highest = 0;
    int landings = 0;
    for (int tick = 0; tick < 300; tick++) {
        play(1, 0, 0, tick < ticks_held);
        assert_int_equal(self.jumped, tick == 0);
        highest = fly_min(highest, bottom_of(hero));
        landings += self.landed;
    }
    assert_int_equal(landings, 1);
    return -highest;
}

static void a_jump_is_as_high_as_asked_at_any_tick_rate_and_a_tap_is_lower(void **state) {
    for (uint32_t rate = 30; rate <= 240; rate *= 2) {
        start(rate, "#|", 2, 0);
        assert_near(jump_height(299), PX(52), FLY_ONE / 4);
        assert_near(jump_height(1), PX(18), PX(4));
        settings = (fly_platformer_desc){.jump_height = PX(80), .min_jump_height = PX(40)};
        assert_near(jump_height(299), PX(80), FLY_ONE / 4);
        assert_near(jump_height(1), PX(41), PX(4));
    }
}

static void running_reaches_its_speed_and_stops(void **state) {
    start(60, "########|", 100, 0);
    play(7, -1, 0, false);
    assert_int_equal(speed_of(hero).x, -PX(100));
    play(5, 0, 0, false);
    assert_int_equal(speed_of(hero).x, 0);
    assert_int_equal(self.facing, -1);
}

static void a_late_jump_works_for_the_coyote_time(void **state) {
    for (int late = 0; late < 9; late++) {
        start(60, "#|", 2, 0);
        while (is(hero, FLY_ON_FLOOR)) {
            play(1, 1, 0, false);
        }
        play(late, 1, 0, false);
        play(1, 1, 0, true);
        assert_int_equal(self.jumped, late < 6);
    }
}

static void an_early_press_is_kept_for_the_buffer_time(void **state) {
    start(60, "#|", 2, -40);
    int fall = 0;
    for (; !is(hero, FLY_ON_FLOOR); fall++) {
        play(1, 0, 0, false);
    }
    for (int early = 1; early < 10; early++) {
        start(60, "#|", 2, -40);
        play(fall - early, 0, 0, false);
        play(early + 1, 0, 0, true);
        assert_int_equal(self.jumped, early <= 7);
    }
}

static void air_jumps_are_counted(void **state) {
    start(60, "#|", 2, 0);
    settings.air_jumps = 1;
    for (int press = 0; press < 3; press++) {
        play(1, 0, 0, true);
        assert_int_equal(self.jumped, press < 2);
        play(4, 0, 0, false);
    }
}

static void a_spring_is_not_cut_short_or_jumped_from(void **state) {
    start(60, "#|", 2, 0);
    set_speed(hero, 0, -600);
    play(2, 0, 0, false);
    play(1, 0, 0, true);
    assert_false(self.jumped);
    play(37, 0, 0, false);
    assert_near(bottom_of(hero), -PX(195), FLY_ONE);
}

static void a_launch_reaches_its_height_at_any_point_of_a_tapped_jump(void **state) {
    for (int delay = 0; delay < 40; delay++) {
        start(60, "#|", 2, 0);
        play(1, 0, 0, true);
        play(delay / 2, 0, 0, false);
        if (delay % 2) {
            assert_int_equal(fly_platformer_launch(&self, NULL, physics, hero, PX(195)), FLY_OK);
        } else {
            set_speed(hero, 0, -600);
        }
        fly_fix from = bottom_of(hero);
        play(40, 0, 0, false);
        assert_near(from - bottom_of(hero), PX(195), FLY_ONE / 2);
    }
    assert_int_equal(fly_platformer_launch(&self, NULL, physics, 0, PX(1)), FLY_ERROR_STALE);
}

static void down_and_jump_drops_through_one_way_floors_only(void **state) {
    start(60, "-| |#|", 2, 0);
    play(1, 0, 1, true);
    assert_false(self.jumped);
    play(40, 0, 0, false);
    assert_int_equal(bottom_of(hero), PX(32));
    play(1, 0, 1, true);
    assert_true(self.jumped);
}

static void ladders_go_up_through_a_hole_and_down_again(void **state) {
    for (int x = 11; x <= 25; x++) {
        start(60, "#H#| H | H |###|", x, 48);
        play(20, 0, -1, false);
        assert_true(self.climbing);
        fly_fix height = bottom_of(hero);
        play(20, 0, 0, false);
        assert_int_equal(bottom_of(hero), height);
        play(60, 0, -1, false);
        assert_int_equal(bottom_of(hero), 0);
        assert_true(self.on_floor && !self.climbing);
        fly_body_set_position(physics, hero, fly_xy(x + 6, -7));
        play(70, 0, 1, false);
        assert_int_equal(bottom_of(hero), PX(48));
        assert_false(self.climbing);
    }
    play(10, 0, -1, false);
    play(2, 0, -1, true);
    assert_true(!self.climbing && speed_of(hero).y < -PX(200));
}

static void top_down_diagonals_are_no_faster(void **state) {
    begin(0);
    fly_top_down walker = {0};
    hero = add_box(FLY_BODY_KINEMATIC, 0, 0, 12, 12);
    for (int tick = 0; tick < 20; tick++) {
        bool held = tick > 0 && tick < 10;
        fly_top_down_update(&walker, NULL, physics, hero, fly_xy(-held, held));
        step(1);
        assert_int_equal(walker.moving, held);
        assert_near(walker.facing.y, tick ? FLY_FIX(0.7071) : FLY_ONE, 2);
        if (tick == 9) {
            assert_near(fly_vec2_length(speed_of(hero)), PX(80), 200);
        }
    }
    assert_int_equal(speed_of(hero).x | speed_of(hero).y, 0);
}

static void a_top_down_walker_slips_into_doorways_from_every_side(void **state) {
    for (int side = 0; side < 4; side++) {
        begin(0);
        map("# #|   |# #|");
        fly_top_down walker = {0};
        int way = side & 1 ? -1 : 1;
        int from = way > 0 ? -20 : 56;
        hero = add_box(FLY_BODY_KINEMATIC, side & 2 ? 13 : from, side & 2 ? from : 13, 12, 12);
        for (int tick = 0; tick < 40; tick++) {
            fly_top_down_update(&walker, NULL, physics, hero,
                                side & 2 ? fly_xy(0, way) : fly_xy(way, 0));
            step(1);
        }
        assert_int_equal(side & 2 ? left_of(hero) : top_of(hero), PX(16));
        assert_near(side & 2 ? top_of(hero) : left_of(hero), PX(from + 50 * way), PX(2));
    }
}

static void controllers_need_a_live_kinematic_body(void **state) {
    begin(0);
    fly_top_down walker = {0};
    fly_body crate = add_box(FLY_BODY_RIGID, 0, 0, 8, 8);
    assert_int_equal(fly_top_down_update(&walker, NULL, physics, crate, fly_xy(1, 0)),
                     FLY_ERROR_ARGUMENT);
    assert_logged(&on.log, "kinematic");
    assert_int_equal(fly_platformer_update(&self, NULL, physics, 0, fly_xy(1, 0), false),
                     FLY_ERROR_STALE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_is_as_high_as_asked_at_any_tick_rate_and_a_tap_is_lower),
        cmocka_unit_test(running_reaches_its_speed_and_stops),
        cmocka_unit_test(a_late_jump_works_for_the_coyote_time),
        cmocka_unit_test(an_early_press_is_kept_for_the_buffer_time),
        cmocka_unit_test(air_jumps_are_counted),
        cmocka_unit_test(a_spring_is_not_cut_short_or_jumped_from),
        cmocka_unit_test(a_launch_reaches_its_height_at_any_point_of_a_tapped_jump),
        cmocka_unit_test(down_and_jump_drops_through_one_way_floors_only),
        cmocka_unit_test(ladders_go_up_through_a_hole_and_down_again),
        cmocka_unit_test(top_down_diagonals_are_no_faster),
        cmocka_unit_test(a_top_down_walker_slips_into_doorways_from_every_side),
        cmocka_unit_test(controllers_need_a_live_kinematic_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
