// Pairs of fast bodies, against their exact relative motion in floating point.
#include "chaos.h"

#include "physics/state.h"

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
static double least_gap(const fly_body_desc *a, const fly_body_desc *b) {
    double from = 0;
    double to = TICKS / 60.0;
    for (int i = 0; i < 80; i++) {
        double third = (to - from) / 3;
        if (gap_at(a, b, from + third) < gap_at(a, b, to - third)) {
            to -= third;
        } else {
            from += third;
        }
    }
    return gap_at(a, b, from);
}

static double thickness_of(const fly_body_desc *body) {
    return real(body->radius ? 2 * body->radius : fly_min(body->size.x, body->size.y));
}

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
    double speed = chaos_draw(world, PX(1100), PX(2000 << chaos_draw(world, 0, 3)));
    double angle = chaos_draw(world, 0, 6283) / 1000.0;
    desc.velocity = fly_vec2_of((fly_fix)(speed * cos(angle)), (fly_fix)(speed * sin(angle)));
    desc.position.x = chaos_draw(world, -PX(8), PX(8)) - (fly_fix)(desc.velocity.x * seconds);
    desc.position.y = chaos_draw(world, -PX(8), PX(8)) - (fly_fix)(desc.velocity.y * seconds);
    return desc;
}

static void fast_pairs_meet_when_their_relative_motion_says_so(void **state) {
    uint32_t hits = 0;
    uint32_t misses = 0;
    uint32_t seeds = chaos_seeds(3000);
    for (uint32_t seed = 0; seed < seeds; seed++) {
        chaos world;
        fly_random_seed(&world.random, seed);
        double seconds = chaos_draw(&world, 1000, 3000) / 60000.0;
        fly_body_desc a = draw_flier(&world, seconds);
        fly_body_desc b = draw_flier(&world, seconds);
        double gap = least_gap(&a, &b);
        double graze = (thickness_of(&a) + thickness_of(&b)) / 8;
        if (gap_at(&a, &b, 0) < 1 || fabs(gap) <= graze) {
            continue;
        }
        begin(0);
        add(a);
        add(b);
        step(TICKS);
        // A pair in formation is not sliced, and a platform goes first even if it is behind.
        fly_vec2 closing = flyi_minus(a.velocity, b.velocity);
        bool may_trip = (a.kind == FLY_BODY_PLATFORM || b.kind == FLY_BODY_PLATFORM) &&
                        (fabs(real(closing.x)) + fabs(real(closing.y))) / 60 <= graze;
        if (gap < 0 ? on.entered < 2 : on.entered && !may_trip) {
            fail_msg("seed %u: %d enters at a least gap of %g px", seed, on.entered, gap);
        }
        hits += gap < 0;
        misses += gap > 0;
    }
    assert_true(hits > seeds / 10 && misses > seeds / 20);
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
    assert_true(fly_abs(fly_body_position(physics, across).x + PX(6)) <= PX(2));
    assert_true(fly_abs(fly_body_position(physics, down).x - PX(40)) <= PX(2));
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
                assert_false(body->flags & (FLYI_STARTED | FLYI_SLICED | FLYI_RESUMED));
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
        cmocka_unit_test(fast_pairs_meet_when_their_relative_motion_says_so),
        cmocka_unit_test(equal_balls_exchange_their_speeds_where_they_cross),
        cmocka_unit_test(a_wall_keeps_a_body_from_a_meeting_and_a_bounce_brings_it_to_another),
        cmocka_unit_test(slices_leave_a_path_and_a_status_as_they_were),
        cmocka_unit_test(no_fast_pair_goes_unnoticed_and_no_mark_outlasts_a_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
