// Pairs of fast bodies, against their exact relative motion in floating point.
#include "chaos.h"

#include "physics/crossing.h"

#include <math.h>

#define TICKS 4

static double real(fly_fix value) {
    return value / 65536.0;
}

// The gap between two bodies that have flown straight for a time; negative if they overlap.
static double gap_at(const fly_body_desc *a, const fly_body_desc *b, double seconds) {
    double x = real(a->position.x - b->position.x) + real(a->velocity.x - b->velocity.x) * seconds;
    double y = real(a->position.y - b->position.y) + real(a->velocity.y - b->velocity.y) * seconds;
    x = fabs(x) - real(a->size.x + b->size.x) / 2;
    y = fabs(y) - real(a->size.y + b->size.y) / 2;
    return (x > 0 && y > 0 ? hypot(x, y) : fmax(x, y)) - real(a->radius + b->radius);
}

// The gap is convex in time, so a ternary search finds its least.
static double least_gap(const fly_body_desc *a, const fly_body_desc *b, int ticks) {
    double from = 0;
    double to = ticks / 60.0;
    for (int i = 0; i < 50; i++) {
        double third = (to - from) / 3;
        if (gap_at(a, b, from + third) < gap_at(a, b, to - third)) {
            to -= third;
        } else {
            from += third;
        }
    }
    return gap_at(a, b, from);
}

// How near to a graze the engine may be wrong, in pixels.
#define GRAZE 0.125

// A fast body that passes near the origin at a given time.
static fly_body_desc draw_flier(chaos *world, double seconds) {
    fly_body_desc desc = {.kind = chaos_draw(world, FLY_BODY_KINEMATIC, FLY_BODY_PLATFORM)};
    desc.solid = chaos_draw(world, 0, 1);
    desc.restitution = chaos_draw(world, 0, 1) * FLY_ONE;
    if (chaos_draw(world, 0, 2)) {
        desc.size.x = chaos_draw(world, PX(4), PX(12));
        desc.size.y = chaos_draw(world, PX(4), PX(12));
    } else {
        desc.radius = chaos_draw(world, PX(2), PX(6));
    }
    double speed = chaos_draw(world, PX(350), PX(500 << chaos_draw(world, 0, 5)));
    double angle = chaos_draw(world, 0, 6283) / 1000.0;
    desc.velocity = fly_vec2_of((fly_fix)(speed * cos(angle)), (fly_fix)(speed * sin(angle)));
    desc.position.x = chaos_draw(world, -PX(8), PX(8)) - (fly_fix)(desc.velocity.x * seconds);
    desc.position.y = chaos_draw(world, -PX(8), PX(8)) - (fly_fix)(desc.velocity.y * seconds);
    return desc;
}

// Flies two bodies, and checks that they meet if and only if their paths say so, and in that tick.
// Returns whether they did.
static bool check_meeting(uint32_t seed, const fly_body_desc *a, const fly_body_desc *b,
                          double graze) {
    begin(0);
    add(*a);
    add(*b);
    for (int tick = 1; tick <= TICKS && !on.entered; tick++) {
        step(1);
        double gap = least_gap(a, b, tick);
        if (on.entered ? gap > graze : gap < -graze) {
            fail_msg("seed %u, tick %d: %d enters at a least gap of %g px", seed, tick, on.entered,
                     gap);
        }
    }
    return on.entered;
}

static void fast_pairs_of_every_kind_meet_when_their_relative_motion_says_so(void **state) {
    uint32_t hits = 0;
    uint32_t seeds = chaos_seeds(3000);
    for (uint32_t seed = 0; seed < seeds; seed++) {
        chaos world;
        fly_random_seed(&world.random, seed);
        double seconds = chaos_draw(&world, 1000, 3000) / 60000.0;
        fly_body_desc a = draw_flier(&world, seconds);
        fly_body_desc b = draw_flier(&world, seconds);
        hits += gap_at(&a, &b, 0) > 1 && check_meeting(seed, &a, &b, GRAZE);
    }
    assert_in_range(hits, seeds / 2, seeds - seeds / 10);
}

static void a_platform_on_any_course_meets_what_lies_on_it_and_nothing_else(void **state) {
    uint32_t hits = 0;
    uint32_t seeds = chaos_seeds(2000);
    for (uint32_t seed = 0; seed < seeds; seed++) {
        chaos world;
        fly_random_seed(&world.random, seed);
        fly_body_desc platform = draw_flier(&world, chaos_draw(&world, 1000, 3000) / 60000.0);
        fly_body_desc other = draw_flier(&world, 0);
        platform.kind = FLY_BODY_PLATFORM;
        other.kind = chaos_draw(&world, FLY_BODY_STATIC, FLY_BODY_PLATFORM);
        other.velocity = fly_xy(0, 0);
        fly_fix detour = fly_min(fly_abs(platform.velocity.x), fly_abs(platform.velocity.y)) / 60;
        hits += gap_at(&platform, &other, 0) > 1 &&
                check_meeting(seed, &platform, &other, detour > FLY_ONE ? 0.27 : 1);
    }
    assert_in_range(hits, seeds / 2, seeds - seeds / 10);
}

// Where two bouncy bodies end, in ticks that are `parts` times as short.
static void fly_in_a_court(fly_body_desc pair[2], int parts, fly_vec2 ends[2]) {
    begin_with((fly_physics_desc){.tick_rate = 10 * parts});
    add_box(FLY_BODY_STATIC, -70, -200, 10, 400);
    add_box(FLY_BODY_STATIC, 60, -200, 10, 400);
    fly_body bodies[2] = {add(pair[0]), add(pair[1])};
    step(parts);
    for (int i = 0; i < 2; i++) {
        ends[i] = fly_body_position(physics, bodies[i]);
    }
}

static void a_fast_pair_bounces_between_walls_as_it_does_in_fine_steps(void **state) {
    for (uint32_t seed = 0; seed < chaos_seeds(60); seed++) {
        chaos world;
        fly_random_seed(&world.random, seed);
        fly_body_desc pair[2];
        for (int i = 0; i < 2; i++) {
            pair[i] = (fly_body_desc){.kind = FLY_BODY_RIGID, .size = fly_xy(6, 6)};
            pair[i].position = fly_xy(i ? 30 : -30, 0);
            pair[i].velocity.x = chaos_draw(&world, PX(400), PX(1200)) * (i ? -1 : 1);
            pair[i].restitution = FLY_ONE;
        }
        fly_vec2 coarse[2];
        fly_vec2 fine[2];
        fly_in_a_court(pair, 1, coarse);
        fly_in_a_court(pair, 100, fine);
        // The fine steps are themselves up to 1.2 px long.
        assert_true(fly_abs(coarse[0].x - fine[0].x) < PX(3));
        assert_true(fly_abs(coarse[1].x - fine[1].x) < PX(3));
    }
}

static fly_body add_flier(fly_body_kind kind, int x, int y, int speed_x, int speed_y) {
    return add((fly_body_desc){.kind = kind,
                               .position = fly_xy(x, y),
                               .size = fly_xy(6, 6),
                               .velocity = fly_xy(speed_x, speed_y),
                               .restitution = FLY_ONE});
}

static void equal_balls_exchange_their_speeds_where_they_cross(void **state) {
    begin(0);
    fly_body across = add_flier(FLY_BODY_RIGID, -46, 0, 4800, 0);
    fly_body down = add_flier(FLY_BODY_RIGID, 0, -40, 0, 4800);
    step(1);
    assert_non_null(told(across, down, FLY_CONTACT_ENTER));
    assert_true(flyi_is_zero(speed_of(across)));
    assert_int_equal(speed_of(down).x, PX(4800));
    assert_int_equal(speed_of(down).y, PX(4800));
    assert_true(fly_abs(fly_body_position(physics, across).x + PX(6)) <= FLYI_TOUCH);
    assert_true(fly_abs(fly_body_position(physics, down).x - PX(40)) <= FLYI_TOUCH);
}

static void a_diagonal_platform_pushes_a_crate_that_lies_dead_ahead(void **state) {
    begin(0);
    add_flier(FLY_BODY_PLATFORM, -50, -50, 1200, 1200);
    fly_body crate = add_box(FLY_BODY_RIGID, -3, -3, 6, 6);
    step(3);
    assert_int_equal(on.entered, 2);
    assert_true(left_of(crate) > -PX(3) || top_of(crate) > -PX(3));
}

static double energy_of(const fly_body *bodies, int count) {
    double energy = 0;
    for (int i = 0; i < count; i++) {
        energy += pow(real(speed_of(bodies[i]).x), 2) + pow(real(speed_of(bodies[i]).y), 2);
    }
    return energy;
}

static void a_fast_crowd_keeps_its_energy_and_its_bodies_apart(void **state) {
    chaos world;
    fly_random_seed(&world.random, 1);
    begin_with((fly_physics_desc){.max_contacts = 1000});
    map("########|#      #|#      #|#      #|#      #|#      #|#      #|########|");
    fly_body crowd[25];
    for (int i = 0; i < 25; i++) {
        int speed_x = chaos_draw(&world, -1500, 1500);
        crowd[i] = add_flier(FLY_BODY_RIGID, 24 + i % 5 * 18, 24 + i / 5 * 18, speed_x,
                             chaos_draw(&world, -1500, 1500));
    }
    double energy = energy_of(crowd, 25);
    for (int tick = 0; tick < 30; tick++) {
        step(1);
        for (int i = 0; i < 25; i++) {
            assert_int_equal(
                fly_query_box(physics, fly_body_bounds(physics, crowd[i]), NULL, NULL, 0), 1);
        }
    }
    assert_true(on.entered > 500);
    assert_true(fabs(energy_of(crowd, 25) / energy - 1) < 0.001);
}

static void a_wall_keeps_a_body_from_a_meeting_and_a_bounce_brings_it_to_another(void **state) {
    begin(0);
    add_box(FLY_BODY_STATIC, 23, -5, 4, 10);
    fly_body ball = add_flier(FLY_BODY_RIGID, 0, 0, 4800, 0);
    fly_body beyond = add_flier(FLY_BODY_SENSOR, 60, -60, 0, 4800);
    fly_body behind = add_flier(FLY_BODY_SENSOR, -20, -60, 0, 4800);
    step(1);
    assert_null(told(ball, beyond, FLY_CONTACT_ENTER));
    assert_non_null(told(ball, behind, FLY_CONTACT_ENTER));
    assert_true(is(ball, FLY_ON_RIGHT_WALL));
}

// Runs three ticks of a body that skims a floor or falls, with or without a fast sensor to cross.
static fly_body skim(fly_body_kind kind, int height, bool crossed) {
    begin(600);
    add_box(FLY_BODY_STATIC, -100, 0, 1000, 10);
    fly_body body = add_box_with(
        (fly_body_desc){
            .kind = kind, .velocity = fly_xy(2400, 0), .gravity_scale = FLY_ONE, .drag = FLY_ONE},
        0, -6 - height, 6, 6);
    for (int tick = 0; tick < 3; tick++) {
        fly_body sensor = 0;
        if (crossed) {
            sensor =
                add_flier(FLY_BODY_SENSOR, left_of(body) / FLY_ONE + 23, -23 - height, 0, 2400);
        }
        step(1);
        assert_true(!crossed || told(body, sensor, FLY_CONTACT_ENTER));
        fly_body_destroy(physics, sensor);
    }
    return body;
}

static void slices_leave_a_path_and_a_status_as_they_were(void **state) {
    for (int i = 0; i < 4; i++) {
        fly_body_kind kind = i % 2 ? FLY_BODY_RIGID : FLY_BODY_KINEMATIC;
        fly_body body = skim(kind, i / 2 * 50, false);
        const flyi_body whole = *flyi_body_of(physics, body);
        body = skim(kind, i / 2 * 50, true);
        const flyi_body *cut = flyi_body_of(physics, body);
        assert_true(fly_abs(cut->shape.box.left - whole.shape.box.left) < FLYI_SLOP);
        assert_true(fly_abs(cut->shape.box.top - whole.shape.box.top) < FLYI_SLOP);
        assert_memory_equal(&cut->velocity, &whole.velocity, sizeof whole.velocity);
        assert_int_equal(cut->status, i < 2 ? FLY_ON_FLOOR : 0);
        assert_int_equal(cut->floor, whole.floor);
        assert_int_equal(cut->flags, whole.flags);
    }
}

// `hurried` is not in a snapshot, so a tick that it wrongly spared would differ after a restore.
static void no_fast_pair_goes_unnoticed_and_no_mark_outlasts_a_step(void **state) {
    int spared = 0;
    for (uint32_t seed = 0; seed < chaos_seeds(20); seed++) {
        chaos world;
        chaos_start(&world, seed, seed % 2);
        for (int tick = 0; tick < 300; tick++) {
            if (tick % 8 == 0) {
                chaos_stir(&world);
            }
            int fast = 0;
            for (int i = 0; i < CHAOS_BODIES; i++) {
                const flyi_body *body = flyi_body_of(physics, world.bodies[i]);
                fast += flyi_is_fast(physics, body);
                assert_false(body->flags & (FLYI_STARTED | FLYI_WAITING | FLYI_CROSSING |
                                            FLYI_SLICED | FLYI_RESUMED | FLYI_CARRIED));
            }
            assert_true(physics->hurried || fast < 2);
            spared += !physics->hurried;
            step(1);
        }
    }
    assert_true(spared > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fast_pairs_of_every_kind_meet_when_their_relative_motion_says_so),
        cmocka_unit_test(a_platform_on_any_course_meets_what_lies_on_it_and_nothing_else),
        cmocka_unit_test(a_fast_pair_bounces_between_walls_as_it_does_in_fine_steps),
        cmocka_unit_test(a_diagonal_platform_pushes_a_crate_that_lies_dead_ahead),
        cmocka_unit_test(a_fast_crowd_keeps_its_energy_and_its_bodies_apart),
        cmocka_unit_test(equal_balls_exchange_their_speeds_where_they_cross),
        cmocka_unit_test(a_wall_keeps_a_body_from_a_meeting_and_a_bounce_brings_it_to_another),
        cmocka_unit_test(slices_leave_a_path_and_a_status_as_they_were),
        cmocka_unit_test(no_fast_pair_goes_unnoticed_and_no_mark_outlasts_a_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
