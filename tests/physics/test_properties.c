// What must hold in every world, checked in floating point without the engine's geometry.
#include "chaos.h"

#include "physics/state.h"

#include <math.h>

// Curves and slopes are met to within this; boxes exactly.
#define ROUNDING (1.0 / 256)

// A box, less `radius` all round, that is then grown by `radius`.
typedef struct solid {
    double left, top, right, bottom, radius;
    fly_body_desc desc;
} solid;

static solid solid_of(fly_body body) {
    solid made;
    fly_body_describe(physics, body, &made.desc);
    made.radius = made.desc.radius / 65536.0;
    made.left = left_of(body) / 65536.0 + made.radius;
    made.top = top_of(body) / 65536.0 + made.radius;
    made.right = right_of(body) / 65536.0 - made.radius;
    made.bottom = bottom_of(body) / 65536.0 - made.radius;
    return made;
}

static double distance(const solid *a, const solid *b) {
    double x = fmax(a->left - b->right, b->left - a->right);
    double y = fmax(a->top - b->bottom, b->top - a->bottom);
    return (x > 0 && y > 0 ? hypot(x, y) : fmax(x, y)) - a->radius - b->radius;
}

static bool overlap(const solid *a, const solid *b) {
    return distance(a, b) < (a->radius || b->radius ? -ROUNDING : 0);
}

static bool in_cell(const solid *body, int column, int row) {
    // The height of the surface at a cell's left and right, for each kind from solid on.
    static const double heights[][2] = {{1, 1},   {0, 0},   {0, 1},   {1, 0},
                                        {0, 0.5}, {0.5, 1}, {1, 0.5}, {0.5, 0}};
    uint8_t kind = fly_terrain_kind(&on.terrain, column, row);
    if (!kind || kind == FLY_TILE_ONE_WAY || kind >= FLY_TILE_LADDER) {
        return false;
    }
    double width = on.terrain.tile_width;
    double left = 16 * heights[kind - 1][0];
    double right = 16 * heights[kind - 1][1];
    double floor = 16 * (row + 1);
    solid cell = {width * column, floor - fmax(left, right), width * (column + 1), floor, 0, {0}};
    if (kind == FLY_TILE_SOLID) {
        return overlap(body, &cell);
    }
    double grade = (right - left) / width;
    double surface = floor - left - grade * ((grade > 0 ? body->right : body->left) - cell.left);
    double height = (surface - body->bottom) / hypot(1, grade);
    if (body->radius && height > 0) { // the surface ends at the cell's sides
        double x = body->left - cell.left;
        double y = floor - left - body->top;
        double nearest = fmin(fmax((x + y * grade) / (1 + grade * grade), 0), width);
        height = hypot(x - nearest, y - nearest * grade);
    }
    return distance(body, &cell) < -ROUNDING && height - body->radius < -ROUNDING;
}

static bool is_movable(const solid *body) {
    return body->desc.kind == FLY_BODY_KINEMATIC || body->desc.kind == FLY_BODY_RIGID;
}

static bool in_tiles(const solid *body) {
    int column = (int)body->left / on.terrain.tile_width;
    int row = (int)body->top / 16;
    bool inside = column < 1 || row < 1 || column > ROOM_CELLS - 2 || row > ROOM_CELLS - 2;
    for (int i = 0; i < 16; i++) {
        inside = inside || in_cell(body, column - 1 + i % 4, row - 1 + i / 4);
    }
    return inside;
}

static bool must_keep_apart(const solid *body, const solid *other) {
    if (!is_movable(other)) {
        return other->desc.kind == FLY_BODY_STATIC && !other->desc.one_way;
    }
    return body->desc.kind == FLY_BODY_RIGID || other->desc.kind == FLY_BODY_RIGID ||
           body->desc.solid || other->desc.solid;
}

static void check_world(const chaos *world, uint32_t seed, int tick) {
    solid solids[CHAOS_BODIES];
    for (int i = 0; i < CHAOS_BODIES; i++) {
        solids[i] = solid_of(world->bodies[i]);
    }
    for (int i = 0; i < CHAOS_BODIES; i++) {
        if (!is_movable(&solids[i])) {
            continue;
        }
        if (in_tiles(&solids[i])) {
            fail_msg("seed %u, tick %d: body %d is in a tile or outside", seed, tick, i);
        }
        for (int j = 0; j < CHAOS_BODIES; j++) {
            if (i != j && must_keep_apart(&solids[i], &solids[j]) &&
                overlap(&solids[i], &solids[j])) {
                fail_msg("seed %u, tick %d: body %d is %g px inside body %d", seed, tick, i,
                         -distance(&solids[i], &solids[j]), j);
            }
        }
    }
}

static void no_body_ends_a_tick_in_a_tile_in_a_body_or_outside_the_room(void **state) {
    for (uint32_t seed = 0; seed < chaos_seeds(60); seed++) {
        chaos world;
        chaos_start(&world, seed, seed % 2);
        for (int tick = 0; tick < 300; tick++) {
            chaos_stir(&world);
            step(1);
            check_world(&world, seed, tick);
        }
        // A ball may be sent rattling through a crack, which is rightly logged.
        if (on.log.lines > (fly_physics_get_stats(physics).dropped_motions > 0)) {
            fail_msg("seed %u: %s", seed, on.log.text);
        }
    }
}

static uint32_t slot_of(fly_body body) {
    return flyi_pool_index(physics->pool, body);
}

static void phases_come_in_order_and_every_overlap_is_reported(void **state) {
    for (uint32_t seed = 0; seed < chaos_seeds(20); seed++) {
        chaos world;
        chaos_start(&world, seed, true);
        fly_contact open[CHAOS_BODIES][CHAOS_BODIES] = {0};
        for (int tick = 0; tick < 300; tick++) {
            chaos_stir(&world);
            step(1);
            for (const fly_contact *event = on.events; event < on.events + on.event_count;
                 event++) {
                if (event->other) {
                    fly_contact *last = &open[slot_of(event->body)][slot_of(event->other)];
                    bool was_open = last->body == event->body && last->other == event->other &&
                                    last->phase != FLY_CONTACT_EXIT;
                    assert_int_equal(was_open, event->phase != FLY_CONTACT_ENTER);
                    *last = *event;
                }
            }
            for (int i = 0; i < CHAOS_BODIES * CHAOS_BODIES; i++) {
                fly_body a = world.bodies[i / CHAOS_BODIES];
                fly_body b = world.bodies[i % CHAOS_BODIES];
                solid sensor = solid_of(a);
                if (a == b || sensor.desc.kind != FLY_BODY_SENSOR) {
                    continue;
                }
                solid other = solid_of(b);
                bool stays = told(a, b, FLY_CONTACT_STAY);
                assert_true(!overlap(&sensor, &other) || stays || told(a, b, FLY_CONTACT_ENTER));
                if (stays && distance(&sensor, &other) >= ROUNDING) {
                    fail_msg("seed %u, tick %d: a contact stays at %g px", seed, tick,
                             distance(&sensor, &other));
                }
            }
        }
    }
}

static fly_body scatter(chaos *world, int spread) {
    fly_body_desc desc = {.kind = FLY_BODY_SENSOR};
    desc.size.x = chaos_draw(world, 1, FLY_ONE << chaos_draw(world, 2, 10));
    desc.size.y = chaos_draw(world, 1, FLY_ONE << chaos_draw(world, 2, 6));
    desc.position.x = chaos_draw(world, -PX(spread), PX(spread));
    desc.position.y = chaos_draw(world, -PX(spread), PX(spread));
    desc.velocity.x = chaos_draw(world, -PX(900), PX(900));
    desc.velocity.y = chaos_draw(world, -PX(900), PX(900));
    return add(desc);
}

static void the_grid_finds_exactly_the_pairs_that_brute_force_finds(void **state) {
    int pairs = 0;
    for (uint32_t seed = 0; seed < chaos_seeds(40); seed++) {
        chaos world;
        fly_random_seed(&world.random, seed);
        begin_with((fly_physics_desc){.max_bodies = 100, .cell_size = 1U << seed % 12});
        fly_body bodies[100] = {0};
        for (int round = 0; round < 5; round++) {
            for (int i = 0; i < 100; i += round + 1) {
                fly_body_destroy(physics, bodies[i]);
                bodies[i] = scatter(&world, 30 << seed % 10);
            }
            step(2);
            for (int i = 0; i < 100; i++) {
                fly_hit hits[100];
                fly_rect box = fly_body_bounds(physics, bodies[i]);
                size_t count =
                    fly_query_box(physics, box, &(fly_filter){.sensors = true}, hits, 100);
                size_t expected = 0;
                for (int j = 0; j < 100; j++) {
                    if (fly_rect_overlaps(box, fly_body_bounds(physics, bodies[j]))) {
                        assert_true(expected < count);
                        assert_int_equal(hits[expected++].body, bodies[j]);
                    }
                }
                assert_int_equal(count, expected);
                pairs += (int)count - 1;
            }
        }
    }
    assert_true(pairs > 10000);
}

static fly_fix extreme(chaos *world) {
    static const fly_fix values[] = {
        0,         1,        -1,       FLY_ONE,         PX(40),
        -PX(40),   PX(4096), PX(8192), FLY_WORLD_LIMIT, -FLY_WORLD_LIMIT,
        INT32_MIN, INT32_MAX};
    return values[chaos_draw(world, 0, FLY_COUNT(values) - 1)];
}

static void fill_with_extremes(chaos *world, void *fields, size_t size) {
    for (size_t at = 0; at + sizeof(fly_fix) <= size; at += sizeof(fly_fix)) {
        fly_fix value = extreme(world);
        memcpy((char *)fields + at, &value, sizeof value);
    }
}

static void use_extremes(chaos *world, fly_body *body) {
    fly_body_desc desc = {0};
    fly_platformer_desc platformer;
    fly_top_down_desc top_down;
    fly_vec2 v[3];
    fill_with_extremes(world, &desc, offsetof(fly_body_desc, one_way));
    fill_with_extremes(world, &platformer, sizeof platformer);
    fill_with_extremes(world, &top_down, sizeof top_down);
    fill_with_extremes(world, v, sizeof v);
    desc.kind = chaos_draw(world, FLY_BODY_STATIC, FLY_BODY_PLATFORM);
    desc.radius = chaos_draw(world, 0, 1) ? desc.radius : 0;
    *body = *body ? *body : fly_body_create(physics, &desc);
    fly_rect rect = {v[0].x, v[0].y, v[1].x, v[1].y};
    fly_hit hit;
    fly_body_configure(physics, *body, &desc);
    fly_body_apply_impulse(physics, *body, v[0]);
    fly_body_move_and_slide(physics, *body, v[1]);
    fly_body_move_and_collide(physics, *body, v[2], &hit);
    fly_body_drop_through(physics, *body);
    fly_query_box(physics, rect, NULL, &hit, 1);
    fly_query_circle(physics, v[0], v[1].x, NULL, &hit, 1);
    fly_query_ray(physics, v[0], v[2], NULL, &hit);
    fly_query_sweep(physics, rect, v[2], NULL, &hit);
    if (chaos_draw(world, 0, 1)) {
        fly_platformer_update(&(fly_platformer){.air_jumps = 1}, &platformer, physics, *body, v[0],
                              v[1].x > 0);
        fly_platformer_launch(&(fly_platformer){0}, &platformer, physics, *body, v[2].x);
        fly_top_down_update(&(fly_top_down){0}, &top_down, physics, *body, v[1]);
        fly_physics_set_gravity(physics, v[2]);
    }
}

// Under the sanitizers, this also shows that no arithmetic overflows.
static void extreme_arguments_leave_every_body_within_the_limits(void **state) {
    for (uint32_t seed = 0; seed < chaos_seeds(30); seed++) {
        chaos world = {0};
        fly_random_seed(&world.random, seed);
        begin_with((fly_physics_desc){.tick_rate = seed % 3 ? 1 : 1000});
        map("#/a|H-d|");
        on.terrain.tile_width = seed & 1 ? 256 : 1;
        on.terrain.tile_height = seed & 2 ? 256 : 1;
        fly_physics_set_terrain(physics, &on.terrain);
        for (int tick = 0; tick < 200; tick++) {
            fly_body *body = &world.bodies[tick % 6];
            use_extremes(&world, body);
            step(1);
            fly_vec2 center = fly_body_position(physics, *body);
            assert_true(fly_max(fly_abs(center.x), fly_abs(center.y)) <= FLY_WORLD_LIMIT);
            assert_true(fly_abs(speed_of(*body).x) <= FLY_SPEED_LIMIT);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_body_ends_a_tick_in_a_tile_in_a_body_or_outside_the_room),
        cmocka_unit_test(phases_come_in_order_and_every_overlap_is_reported),
        cmocka_unit_test(the_grid_finds_exactly_the_pairs_that_brute_force_finds),
        cmocka_unit_test(extreme_arguments_leave_every_body_within_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
