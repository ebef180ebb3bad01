// What a game of rooms needs: links between objects, bodies at the feet, and the view.
#include "rig.h"

enum { ROOM, BUBBLE, PACING };
enum { LEVER, DOOR, HERO };

static void find_door(fly_engine *fly, fly_entity self, void *state) {
    int32_t id = fly_property_int(fly_object_of(fly, self).properties, "opens", 0);
    *(fly_entity *)state = fly_entity_of(fly, id);
}

static fly_entity hero;
static fly_vec2 hero_shown_at;

static void draw_hero(fly_canvas *canvas, fly_entity self, const void *state) {
    fly_fill_rect(canvas, fly_xywh(0, 0, 1, 1), YELLOW);
}

static void look_for_hero(fly_canvas *canvas, const void *state) {
    hero_shown_at = fly_screen_position(canvas, hero);
}

typedef struct pacing {
    fly_entity walker;
    int32_t ticks, crossings;
} pacing;

// Steps over the edge, now during the last glide and now after it.
static void pace(fly_engine *fly, void *state) {
    pacing *self = state;
    self->walker = self->walker ? self->walker : fly_spawn(fly, HERO, fly_xy(10, 50));
    self->ticks++;
    if (self->ticks % 30 == 1 || self->ticks % 30 == 6) {
        fly_set_position(fly, self->walker, fly_xy(fly_current_map(fly) == MAP_WEST ? 65 : -1, 50));
        self->crossings += fly_cross_edge(fly, self->walker, FLY_FIX(0.25));
        fly_shake_screen(fly, FLY_FIX(4), FLY_FIX(0.5));
        if (self->crossings % 3 == 0) {
            fly_push_scene(fly, BUBBLE);
            fly_pass(fly, &self->ticks, sizeof self->ticks);
            fly_pop_scene(fly);
        }
    }
}

static const fly_entity_type types[] = {
    [LEVER] = {.name = "lever", .state_size = sizeof(fly_entity), .ready = find_door},
    [DOOR] = {.name = "door", .body.kind = FLY_BODY_STATIC, .body_offset = FLY_VEC2(0, -8)},
    [HERO] = {.body = {.kind = FLY_BODY_KINEMATIC, .size = FLY_VEC2(4, 6)},
              .body_offset = FLY_VEC2(0, -3),
              .draw = draw_hero},
};
static const fly_scene_type scenes[] = {
    [ROOM] = {.map = MAP_WEST, .background = MAGENTA, .draw_ui = look_for_hero},
    [BUBBLE] = {.see_through = true, .draw_ui = look_for_hero},
    [PACING] = {.map = MAP_WEST, .state_size = sizeof(pacing), .update = pace},
};
static fly_game game;
static rig test;

static fly_engine *start_at(uint32_t frame_rate, int32_t width, int32_t height) {
    game = (fly_game){.width = width,
                      .height = height,
                      .pack = fixture_pack,
                      .scenes = FLY_LIST(scenes),
                      .entities = FLY_LIST(types)};
    rig_free(&test);
    test = (rig){.port.frame_rate = frame_rate};
    hero = 0;
    fly_engine *fly = rig_start(&test, &game);
    rig_run(&test, 1);
    return fly;
}

static fly_engine *start(int32_t width, int32_t height) {
    return start_at(0, width, height);
}

static int tear_down(void **state) {
    assert_int_equal(test.log.lines, 0);
    rig_free(&test);
    test = (rig){0};
    return 0;
}

static int32_t count_pixels(fly_color color) {
    int32_t count = 0;
    for (int32_t i = 0; i < game.width * game.height; i++) {
        count += rig_pixel(&test, i % game.width, i / game.width) == fly_rgb565(color);
    }
    return count;
}

static int32_t view_x(const fly_engine *fly) {
    return fly_fix_round(fly_to_world(fly, fly_xy(0, 0)).x);
}

static void a_lever_finds_a_door_that_comes_later_in_the_map(void **state) {
    fly_engine *fly = start(64, 64);
    fly_entity door = fly_next(fly, DOOR, 0);
    assert_int_equal(*(fly_entity *)fly_state(fly, fly_next(fly, LEVER, 0), LEVER), door);
    assert_string_equal(fly_object_of(fly, door).name, "gate");
    assert_int_equal(fly_entity_of(fly, 0), 0);
    assert_int_equal(fly_entity_of(fly, 6), 0);
}

static void an_entity_keeps_its_own_object_when_another_map_is_loaded(void **state) {
    fly_engine *fly = start(64, 64);
    fly_entity gate = fly_entity_of(fly, 9);
    fly_load_map(fly, MAP_EAST);
    assert_string_equal(fly_object_of(fly, gate).name, "gate");
    assert_string_equal(fly_object_of(fly, fly_entity_of(fly, 9)).name, "hatch");
    assert_int_equal(*(fly_entity *)fly_state(fly, fly_next(fly, LEVER, 0), LEVER), gate);
}

static void a_slot_that_is_used_again_forgets_its_object(void **state) {
    fly_engine *fly = start(64, 64);
    fly_entity gate = fly_entity_of(fly, 9);
    fly_remove(fly, gate);
    assert_int_equal(fly_object_of(fly, gate).shape, FLY_OBJECT_NONE);
    rig_run(&test, 1);
    for (int i = 0; i < 63; i++) {
        assert_int_equal(fly_object_of(fly, fly_spawn(fly, LEVER, fly_xy(1, 1))).shape,
                         FLY_OBJECT_NONE);
    }
    assert_int_equal(fly_entity_of(fly, 9), 0);
}

static void a_body_keeps_its_offset(void **state) {
    fly_engine *fly = start(64, 64);
    fly_entity door = fly_entity_of(fly, 9);
    assert_at(fly_position(fly, door), 40, 32);
    assert_at(fly_bounds(fly, door), 32, 16);

    hero = fly_spawn(fly, HERO, fly_xy(40, 60));
    assert_at(fly_bounds(fly, hero), 38, 54);
    fly_set_velocity(fly, hero, fly_xy(0, -120));
    rig_run(&test, 30);
    assert_at(fly_position(fly, hero), 40, 38); // its head is against the door

    fly_set_position(fly, hero, fly_xy(10, 50));
    fly_set_enabled(fly, hero, false);
    assert_at(fly_position(fly, hero), 10, 50);
    fly_set_enabled(fly, hero, true);
    assert_at(fly_bounds(fly, hero), 8, 44);
}

static void assert_hero_is_where_it_is_said_to_be(void) {
    assert_pixel(&test, fly_fix_floor(hero_shown_at.x), fly_fix_floor(hero_shown_at.y), YELLOW);
}

static void the_screen_position_is_the_pixel_that_is_drawn(void **state) {
    fly_engine *fly = start_at(144, 40, 40);
    hero = fly_spawn(fly, HERO, fly_xy(12, 48));
    fly_follow(fly, hero);
    fly_teleport(fly, hero, fly_xy(12, 48));
    rig_run(&test, 1);
    fly_camera_of(fly)->smoothing_ms = 100;
    fly_set_velocity(fly, hero, fly_xy(83, -7));
    fly_shake_screen(fly, FLY_FIX(5), FLY_FIX(2));
    for (int frame = 0; frame < 60; frame++) {
        rig_frame(&test);
        assert_hero_is_where_it_is_said_to_be();
    }
    fly_push_scene(fly, BUBBLE);
    rig_run(&test, 3);
    assert_true(hero_shown_at.y < FLY_FIX(40));
    assert_hero_is_where_it_is_said_to_be();
}

static void shake_never_shows_past_the_map(void **state) {
    fly_engine *fly = start(48, 64);
    hero = fly_spawn(fly, HERO, fly_xy(20, 50));
    fly_shake_screen(fly, FLY_FIX(8), FLY_FIX(2));
    int moved = 0;
    for (int frame = 0; frame < 30; frame++) {
        rig_run(&test, 1);
        assert_int_equal(count_pixels(MAGENTA), 0);
        moved += hero_shown_at.x != FLY_FIX(20);
    }
    assert_true(moved > 20);
}

static void the_view_glides_to_new_bounds(void **state) {
    fly_engine *fly = start(32, 64);
    fly_camera_of(fly)->bounds = fly_xywh(32, 0, 32, 64);
    fly_glide(fly, FLY_FIX(0.5));
    for (int32_t tick = 0, before = 0; tick <= 30; tick++) {
        rig_run(&test, 1);
        assert_in_range(view_x(fly), before, before + 3);
        before = view_x(fly);
        assert_true(tick != 15 || before == 16);
    }
    assert_int_equal(view_x(fly), 32);
}

static void a_glide_to_a_neighbor_shows_both_maps(void **state) {
    fly_engine *fly = start(64, 64);
    fly_load_map(fly, MAP_EAST);
    fly_glide(fly, FLY_FIX(0.5));
    rig_run(&test, 1);
    assert_int_equal(count_pixels(RED), 64 * 64);
    rig_run(&test, 15);
    assert_pixel(&test, 31, 0, RED);
    assert_pixel(&test, 32, 0, GREEN);

    fly_push_scene(fly, BUBBLE);
    rig_run(&test, 40);
    assert_in_range(count_pixels(RED), 64 * 28, 64 * 32);
    fly_pop_scene(fly);
    rig_run(&test, 20);
    assert_int_equal(count_pixels(GREEN), 64 * 64);
}

static void crossing_an_edge_takes_the_old_entities_away_with_their_map(void **state) {
    for (int32_t ticks = 0; ticks <= 30; ticks += 30) {
        fly_engine *fly = start(64, 64);
        fly_entity gate = fly_entity_of(fly, 9);
        hero = fly_spawn(fly, HERO, fly_xy(63, 40));
        assert_false(fly_cross_edge(fly, hero, fly_fix_ratio(ticks, 60)));
        fly_set_position(fly, hero, fly_xy(65, 40));
        assert_true(fly_cross_edge(fly, hero, fly_fix_ratio(ticks, 60)));
        rig_run(&test, 1);
        assert_int_equal(fly_current_map(fly), MAP_EAST);
        assert_at(fly_position(fly, hero), 1, 40);
        if (ticks) {
            assert_at(fly_position(fly, gate), 40 - 64, 32);
            assert_false(fly_enabled(fly, gate));
            assert_int_equal(view_x(fly), -64);
        }
        rig_run(&test, (uint32_t)ticks + 1);
        assert_false(fly_exists(fly, gate));
        assert_int_equal(fly_count(fly, FLY_ANY_TYPE), 2); // the hero and the hatch
        assert_int_equal(view_x(fly), 0);
    }
}

static void turning_back_during_a_glide_leaves_no_entity_twice(void **state) {
    fly_engine *fly = start(64, 64);
    hero = fly_spawn(fly, HERO, fly_xy(65, 40));
    assert_true(fly_cross_edge(fly, hero, FLY_FIX(0.5)));
    rig_run(&test, 16);
    fly_set_position(fly, hero, fly_xy(-1, 40));
    assert_true(fly_cross_edge(fly, hero, FLY_FIX(0.5)));
    rig_run(&test, 1);
    assert_int_equal(view_x(fly), 32);
    rig_run(&test, 32);
    assert_int_equal(fly_count(fly, LEVER), 1);
    assert_string_equal(fly_object_of(fly, fly_next(fly, DOOR, 0)).name, "gate");
    assert_int_equal(fly_count(fly, DOOR), 1);
}

static void what_the_traveller_carries_crosses_with_it_though_disabled(void **state) {
    fly_engine *fly = start(64, 64);
    fly_entity lever = fly_next(fly, LEVER, 0);
    hero = fly_spawn(fly, HERO, fly_xy(65, 40));
    assert_int_equal(fly_attach(fly, lever, hero), FLY_OK);
    fly_set_enabled(fly, lever, false); // stowed in a pocket
    assert_true(fly_cross_edge(fly, hero, FLY_FIX(0.5)));
    rig_run(&test, 32);
    assert_true(fly_exists(fly, lever));
}

static void a_second_glide_does_not_strand_those_left_behind(void **state) {
    fly_engine *fly = start(64, 64);
    fly_entity gate = fly_entity_of(fly, 9);
    hero = fly_spawn(fly, HERO, fly_xy(65, 40));
    assert_true(fly_cross_edge(fly, hero, FLY_FIX(0.5)));
    rig_run(&test, 10);
    fly_entity hatch = fly_entity_of(fly, 9);
    fly_set_enabled(fly, hatch, false);
    fly_glide(fly, FLY_FIX(0.5));
    fly_load_map(fly, MAP_WEST);
    rig_run(&test, 32);
    assert_false(fly_exists(fly, gate));
    assert_true(fly_exists(fly, hatch)); // fly_load_map removes nothing
}

static void crossings_come_out_the_same_when_run_again(void **state) {
    fly_engine *fly = start_at(144, 64, 64);
    fly_switch_scene(fly, PACING, FLY_TRANSITION_NONE);
    rig_run(&test, 1);
    void *memory = malloc(fly_sync_test_size(fly));
    assert_int_equal(fly_sync_test_start(fly, memory, fly_sync_test_size(fly)), FLY_OK);
    rig_run(&test, 118);
    assert_int_equal(((pacing *)fly_scene_state(fly))->crossings, 8);
    assert_true(rig_frame(&test));
    assert_int_equal(fly_count(fly, FLY_ANY_TYPE), 3); // the walker, the lever and the gate
    free(memory);
}

static void neither_end_of_a_glide_sends_the_whole_screen(void **state) {
    fly_engine *fly = start(64, 64);
    for (int32_t crossing = 0; crossing < 3; crossing++) {
        fly_glide(fly, FLY_FIX(0.5));
        fly_load_map(fly, crossing % 2 ? MAP_WEST : MAP_EAST);
        for (int32_t tick = 0; tick < 35; tick++) {
            rig_run(&test, 1);
            assert_in_range(fly_renderer_get_stats(fly_engine_renderer(fly))->dirty_cells, 0, 40);
        }
    }
}

static void a_map_that_is_no_neighbor_is_cut_to(void **state) {
    fly_engine *fly = start(32, 64);
    fly_glide(fly, FLY_FIX(0.5));
    fly_load_map(fly, MAP_ROOM);
    fly_camera_of(fly)->position = fly_xy(90, 0);
    rig_run(&test, 1);
    assert_int_equal(view_x(fly), 90);
}

#define TEST(name) cmocka_unit_test_teardown(name, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_lever_finds_a_door_that_comes_later_in_the_map),
        TEST(an_entity_keeps_its_own_object_when_another_map_is_loaded),
        TEST(a_slot_that_is_used_again_forgets_its_object),
        TEST(a_body_keeps_its_offset),
        TEST(the_screen_position_is_the_pixel_that_is_drawn),
        TEST(shake_never_shows_past_the_map),
        TEST(the_view_glides_to_new_bounds),
        TEST(a_glide_to_a_neighbor_shows_both_maps),
        TEST(crossing_an_edge_takes_the_old_entities_away_with_their_map),
        TEST(turning_back_during_a_glide_leaves_no_entity_twice),
        TEST(what_the_traveller_carries_crosses_with_it_though_disabled),
        TEST(a_second_glide_does_not_strand_those_left_behind),
        TEST(crossings_come_out_the_same_when_run_again),
        TEST(neither_end_of_a_glide_sends_the_whole_screen),
        TEST(a_map_that_is_no_neighbor_is_cut_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
