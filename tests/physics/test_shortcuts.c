// The quick ways of searching and moving, against the plain ones.
#include "chaos.h"

#include "physics/state.h"

static void no_capacity_leaves_the_grid_narrow(void **state) {
    for (uint32_t capacity = 1; capacity < FLYI_NONE; capacity += capacity / 2 + 1) {
        flyi_grid grid;
        flyi_grid_take(&grid, &(flyi_arena){0}, capacity, 32);
        const flyi_grid_level *level = &grid.fine;
        assert_true(level->side >= 5 && 4 * level->side * level->side > level->mask);
        static uint32_t seen_at[FLYI_NONE + 1];
        for (uint32_t cell = 0; cell < level->side * level->side; cell++) {
            uint32_t bucket =
                (cell % level->side + cell / level->side * level->stride) & level->mask;
            assert_int_not_equal(seen_at[bucket], capacity);
            seen_at[bucket] = capacity;
        }
    }
}

static void check_search(const flyi_body *seeker, int count) {
    flyi_aabb box = flyi_grown(&seeker->shape.box, PX(8));
    uint32_t found = flyi_grid_search(&physics->grid, &box, seeker);
    uint32_t expected = 0;
    for (int i = 0; i < count; i++) {
        const flyi_body *body = &physics->bodies[i];
        if (body != seeker && body->layer & seeker->mask && body->mask & seeker->layer &&
            flyi_boxes_overlap(&box, &body->shape.box)) {
            assert_true(expected < found);
            assert_int_equal(physics->grid.found[expected++], i);
        }
    }
    assert_int_equal(found, expected);
}

static void a_search_in_a_room_finds_just_the_bodies_whose_layers_meet(void **state) {
    for (uint32_t seed = 0; seed < chaos_seeds(10); seed++) {
        chaos world;
        fly_random_seed(&world.random, seed);
        begin_with((fly_physics_desc){.max_contacts = 1000});
        add_box(FLY_BODY_STATIC, -10, -10, 260, 10);
        add_box(FLY_BODY_STATIC, -10, 240, 260, 10);
        add_box(FLY_BODY_STATIC, -10, 0, 10, 240);
        set_speed(add_box(FLY_BODY_PLATFORM, 240, 0, 10, 240), -100, 0);
        for (int i = 4; i < 64; i++) {
            fly_body_desc desc = {.kind = FLY_BODY_SENSOR, .size = fly_xy(6, 6)};
            desc.layer = (uint16_t)(1 << chaos_draw(&world, 0, 2) * 7);
            desc.mask = (uint16_t)chaos_draw(&world, 1, UINT16_MAX);
            desc.position.x = chaos_draw(&world, 0, PX(240));
            desc.position.y = chaos_draw(&world, 0, PX(240));
            desc.velocity.x = chaos_draw(&world, -PX(99), PX(99));
            add(desc);
        }
        for (int tick = 0; tick < 40; tick++) {
            step(1);
            for (int i = 0; i < 64; i++) {
                check_search(&physics->bodies[i], 64);
            }
        }
    }
}

// Crates and walkers, on cells and on boxes. With `watched`, a sensor over them all makes every
// move take the long way.
static void pile_up(uint32_t seed, bool watched, flyi_body *ends, fly_contact *last, int *count) {
    chaos world;
    fly_random_seed(&world.random, seed);
    begin_with((fly_physics_desc){.gravity = fly_xy(0, 200), .max_contacts = 400});
    map("#        #|#        #|#        #|#   ^    #|####-#####|");
    add_box(FLY_BODY_STATIC, 100, 56, 30, 8);
    for (int i = 0; i < 12; i++) {
        fly_body_desc desc = {.kind = i % 3 ? FLY_BODY_RIGID : FLY_BODY_KINEMATIC};
        desc.gravity_scale = FLY_ONE;
        desc.friction = chaos_draw(&world, 0, 1) * FLY_ONE;
        desc.never_sleeps = true;
        desc.velocity.x = chaos_draw(&world, -1, 1) * PX(20);
        add_box_with(desc, 18 + i % 6 * 20 + chaos_draw(&world, 0, 6), 20 + i / 6 * 14, 12, 12);
    }
    if (watched) {
        add_box(FLY_BODY_SENSOR, 0, 0, 160, 80);
    }
    step(120);
    memcpy(ends, physics->bodies, 13 * sizeof *ends);
    *count = 0;
    for (const fly_contact *event = on.events; event < on.events + on.event_count; event++) {
        if (flyi_pool_index(physics->pool, event->body) < 13 &&
            flyi_pool_index(physics->pool, event->other) < 13) {
            last[(*count)++] = *event;
        }
    }
}

static void standing_on_a_floor_gives_what_a_sweep_does(void **state) {
    for (uint32_t seed = 0; seed < chaos_seeds(15); seed++) {
        flyi_body ends[2][13];
        fly_contact last[2][100];
        int counts[2];
        pile_up(seed, false, ends[0], last[0], &counts[0]);
        pile_up(seed, true, ends[1], last[1], &counts[1]);
        assert_memory_equal(ends[0], ends[1], sizeof ends[0]);
        assert_int_equal(counts[0], counts[1]);
        for (int i = 0; i < counts[0]; i++) {
            assert_int_equal(last[0][i].body, last[1][i].body);
            assert_int_equal(last[0][i].other, last[1][i].other);
            assert_int_equal(last[0][i].column, last[1][i].column);
            assert_int_equal(last[0][i].normal.y, last[1][i].normal.y);
        }
    }
}

static void of_two_balls_that_pass_through_each_other_the_leader_is_told_first(void **state) {
    begin(0);
    add_box(FLY_BODY_STATIC, 0, 0, 100, 10);
    fly_body_desc ball = {
        .kind = FLY_BODY_RIGID, .layer = 2, .mask = 1, .velocity = fly_xy(0, -200)};
    add_box_with(ball, 20, 12, 6, 6);
    fly_body leader = add_box_with(ball, 20, 11, 6, 6);
    step(1);
    assert_int_equal(on.events[0].other, leader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_capacity_leaves_the_grid_narrow),
        cmocka_unit_test(a_search_in_a_room_finds_just_the_bodies_whose_layers_meet),
        cmocka_unit_test(standing_on_a_floor_gives_what_a_sweep_does),
        cmocka_unit_test(of_two_balls_that_pass_through_each_other_the_leader_is_told_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
