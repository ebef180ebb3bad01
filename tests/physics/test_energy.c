// Nothing gains speed or height that it was not given, and no motion goes missing.
#include "chaos.h"

#include <math.h>

static double real(fly_fix value) {
    return value / 65536.0;
}

// What free flight keeps exactly. A velocity is that of the middle of the tick that has just ended.
static double energy_of(fly_body body, int tick_rate) {
    fly_body_desc desc;
    fly_body_describe(physics, body, &desc);
    double gx = real(fly_physics_gravity(physics).x) * real(desc.gravity_scale);
    double gy = real(fly_physics_gravity(physics).y) * real(desc.gravity_scale);
    double vx = real(desc.velocity.x) + gx / tick_rate / 2;
    double vy = real(desc.velocity.y) + gy / tick_rate / 2;
    return real(desc.mass) *
           ((vx * vx + vy * vy) / 2 - gx * real(desc.position.x) - gy * real(desc.position.y));
}

static fly_body drop(fly_fix restitution, int height, int tick_rate) {
    begin_with((fly_physics_desc){.gravity = fly_xy(0, 900), .tick_rate = tick_rate});
    add_box(FLY_BODY_STATIC, -50, 0, 100, 8);
    return add_box_with(
        (fly_body_desc){.kind = FLY_BODY_RIGID, .radius = PX(4), .restitution = restitution}, 0,
        -8 - height, 8, 8);
}

static void every_bounce_is_lower_than_the_last_until_the_ball_sleeps(void **state) {
    for (uint32_t seed = 0; seed < chaos_seeds(40); seed++) {
        chaos world;
        fly_random_seed(&world.random, seed);
        int height = chaos_draw(&world, 10, 150);
        fly_body ball =
            drop(chaos_draw(&world, FLY_FIX(0.8), FLY_FIX(0.98)), height, 30 << seed % 3);
        fly_fix last_top = -PX(height);
        for (int tick = 0; !is(ball, FLY_ASLEEP); tick++) {
            bool rose = speed_of(ball).y < 0;
            fly_fix top = bottom_of(ball);
            step(1);
            if (rose && speed_of(ball).y >= 0) {
                assert_true(top > last_top);
                last_top = top;
            }
            assert_true(tick < 20000);
        }
        assert_int_equal(bottom_of(ball), 0);
    }
}

static void a_perfect_ball_keeps_its_height(void **state) {
    fly_body ball = drop(FLY_ONE, 76, 60);
    for (int spell = 0; spell < 100; spell++) {
        fly_fix top = 0;
        for (int tick = 0; tick < 60; tick++) {
            step(1);
            top = fly_min(top, bottom_of(ball));
        }
        assert_true(fabs(real(top) + 76) < 0.05);
    }
}

static fly_body add_bouncer(chaos *world, int place) {
    fly_body_desc desc = {.kind = FLY_BODY_RIGID, .position = fly_xy(30 + 22 * place, 30)};
    desc.size.x = chaos_draw(world, PX(4), PX(14));
    desc.size.y = chaos_draw(world, PX(4), PX(14));
    desc.radius = chaos_draw(world, 0, 1) * desc.size.x / 2;
    desc.mass = chaos_draw(world, FLY_ONE, PX(4));
    desc.restitution = fly_min(chaos_draw(world, FLY_FIX(0.5), FLY_FIX(1.3)), FLY_ONE);
    desc.velocity.x = chaos_draw(world, -PX(600), PX(600));
    desc.velocity.y = chaos_draw(world, -PX(600), PX(600));
    return add(desc);
}

static void energy_never_rises_among_slopes_and_other_bodies(void **state) {
    for (uint32_t seed = 0; seed < chaos_seeds(60); seed++) {
        chaos world;
        fly_random_seed(&world.random, seed);
        int tick_rate = 30 << seed % 3;
        int across = seed % 2 ? 0 : chaos_draw(&world, -900, 900);
        begin_with((fly_physics_desc){.gravity = fly_xy(across, 900), .tick_rate = tick_rate});
        map("#########|#       #|#       #|#       #|#       #|#\\    ab#|#########|");
        int count = 1 + seed % 4;
        fly_body bodies[4];
        for (int i = 0; i < count; i++) {
            bodies[i] = add_bouncer(&world, i);
        }
        double least = INFINITY;
        for (int tick = 0; tick < 300; tick++) {
            double energy = 0;
            double mass = 0;
            for (int i = 0; i < count; i++) {
                energy += energy_of(bodies[i], tick_rate);
                mass += 4;
            }
            // As a height: what rounding, and touches too slow to bounce, account for.
            double gain = (energy - least) / mass / 900;
            if (gain > 0.25 + 3 * 900.0 / tick_rate / tick_rate) {
                fail_msg("seed %u, tick %d: energy for %g px more", seed, tick, gain);
            }
            least = fmin(least, energy);
            step(1);
        }
    }
}

// Rows of 16 px cells, whose slopes all end at y = 48: at a wall, a plateau, a drop or a slope
// down.
static const char *const hills[] = {
    "     #      |     #      |     #      |    /#      |############|",
    "     #      |     #      |     #      |   ab#      |############|",
    "            |            |            |    /#######|############|",
    "            |            |            |    /       |############|",
    "            |            |            |   ab\\      |############|",
    "      #     |      #     |      #     |    /##     |############|",
};

static fly_body launch_at_hill(chaos *world, const char *hill) {
    begin(900);
    map(hill);
    bool mirrored = chaos_draw(world, 0, 1);
    static const uint8_t opposite[] = {0, 1, 2, 4, 3, 8, 7, 6, 5};
    for (int cell = 0; mirrored && cell < 60; cell++) {
        int other = cell - cell % 12 + 11 - cell % 12;
        if (cell < other) {
            uint8_t kind = on.kinds[cell];
            on.kinds[cell] = opposite[on.kinds[other]];
            on.kinds[other] = opposite[kind];
        }
    }
    fly_body_desc desc = {.kind = FLY_BODY_KINEMATIC, .gravity_scale = FLY_ONE};
    desc.radius = chaos_draw(world, 0, 3) ? 0 : PX(6);
    desc.snap_distance = chaos_draw(world, -1, 0);
    return add_box_with(desc, mirrored ? 150 : 30, 52 - chaos_draw(world, 0, 12), 12, 12);
}

static void a_character_never_ends_above_what_it_stood_on(void **state) {
    for (uint32_t seed = 0; seed < chaos_seeds(600); seed++) {
        chaos world;
        fly_random_seed(&world.random, seed);
        fly_body hero = launch_at_hill(&world, hills[seed % FLY_COUNT(hills)]);
        fly_fix highest = fly_min(bottom_of(hero), PX(48));
        fly_fix speed = chaos_draw(&world, PX(100), PX(200 << chaos_draw(&world, 0, 6)));
        speed = left_of(hero) < PX(96) ? speed : -speed;
        for (int tick = 0; tick < 20; tick++) {
            fly_body_set_velocity(physics, hero, fly_vec2_of(speed, speed_of(hero).y));
            step(1);
            if (bottom_of(hero) < highest - FLY_ONE / 100) {
                fail_msg("seed %u: %g px too high", seed, real(highest - bottom_of(hero)));
            }
            // Feet that have only just left a ledge may still say that they landed on it.
            fly_rect under = fly_body_bounds(physics, hero);
            under = (fly_rect){under.x - PX(6), under.y, PX(24), under.height + FLY_ONE / 8};
            if (is(hero, FLY_ON_FLOOR) &&
                !fly_query_box(physics, under, &(fly_filter){.no_bodies = true}, NULL, 0)) {
                fail_msg("seed %u, tick %d: on a floor in mid-air", seed, tick);
            }
        }
    }
}

static void a_fast_character_goes_the_whole_way_up_long_slopes_and_stairs(void **state) {
    begin(900);
    map("           |         /#|        /##|       /###|      /####|     /#####|    /######|"
        "   /#######|  /########|###########|");
    fly_body_desc desc = {
        .kind = FLY_BODY_KINEMATIC, .gravity_scale = FLY_ONE, .step_height = PX(2)};
    fly_body runner = add_box_with(desc, 4, 132, 12, 12);
    add_box(FLY_BODY_STATIC, 0, 300, 400, 10);
    for (int i = 1; i <= 12; i++) {
        add_box(FLY_BODY_STATIC, 10 + 10 * i, 300 - 2 * i, 200, 2);
    }
    fly_body climber = add_box_with(desc, 4, 288, 12, 12);
    step(1);
    set_speed(runner, 9600, 0);
    set_speed(climber, 9600, 0);
    step(1);
    assert_true(fly_abs(left_of(runner) - PX(164)) < FLY_ONE / 100);
    assert_int_equal(bottom_of(runner), PX(16));
    assert_int_equal(left_of(climber), PX(164));
    assert_int_equal(bottom_of(climber), PX(276));
}

// A 4 px ball that bounces across a corridor with `play` px to spare, as it goes 10 px along it.
static fly_body rattle(fly_fix play) {
    begin(0);
    add_box(FLY_BODY_STATIC, -100, -10, 200, 10);
    add((fly_body_desc){
        .kind = FLY_BODY_STATIC, .size = fly_xy(200, 10), .position = {0, PX(9) + play}});
    fly_body ball = add_box_with((fly_body_desc){.kind = FLY_BODY_RIGID,
                                                 .velocity = fly_xy(600, 6060),
                                                 .restitution = FLY_ONE},
                                 0, 0, 4, 4);
    step(1);
    assert_true(fly_abs(left_of(ball) - PX(10)) < FLY_ONE / 10);
    assert_int_equal(fly_abs(speed_of(ball).y), PX(6060));
    return ball;
}

static void a_ball_makes_all_its_bounces_in_a_tick_or_says_that_it_did_not(void **state) {
    fly_body ball = rattle(PX(2));
    assert_true(fly_abs(top_of(ball) - PX(1)) < FLY_ONE / 4);
    assert_true(speed_of(ball).y > 0);
    assert_int_equal(on.log.lines, 0);
    rattle(0);
    assert_int_equal(on.log.lines, 0);
    rattle(FLY_ONE / 4);
    assert_int_equal(fly_physics_get_stats(physics).dropped_motions, 1);
    assert_non_null(strstr(on.log.text, "255 strikes"));
}

static void a_rising_platform_does_not_catch_a_ball_that_has_bounced_off_it(void **state) {
    begin(0);
    add_box_with((fly_body_desc){.kind = FLY_BODY_PLATFORM, .velocity = fly_xy(0, -120)}, 0, 0, 40,
                 8);
    fly_body ball = add_box_with(
        (fly_body_desc){.kind = FLY_BODY_RIGID, .velocity = fly_xy(0, 60), .restitution = FLY_ONE},
        10, -7, 4, 4);
    set_speed(ball, 0, 66);
    step(3);
    assert_int_equal(speed_of(ball).y, -PX(306));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bounce_is_lower_than_the_last_until_the_ball_sleeps),
        cmocka_unit_test(a_perfect_ball_keeps_its_height),
        cmocka_unit_test(energy_never_rises_among_slopes_and_other_bodies),
        cmocka_unit_test(a_character_never_ends_above_what_it_stood_on),
        cmocka_unit_test(a_fast_character_goes_the_whole_way_up_long_slopes_and_stairs),
        cmocka_unit_test(a_ball_makes_all_its_bounces_in_a_tick_or_says_that_it_did_not),
        cmocka_unit_test(a_rising_platform_does_not_catch_a_ball_that_has_bounced_off_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
