#include "rig.h"

enum { TITLE, ROOM, MENU, RELAY };
enum { CRATE, DOT, MARKER };

typedef struct diary {
    char text[32];
} diary;

static void note(fly_engine *fly, char what) {
    diary *self = fly_game_state(fly);
    size_t length = strlen(self->text);
    self->text[length] = (char)('0' + fly_current_scene(fly));
    self->text[length + 1] = what;
}

#define NOTING(name, what)                                                                         \
    static void name(fly_engine *fly, void *state) {                                               \
        note(fly, what);                                                                           \
    }

NOTING(noted_init, 'i')
NOTING(noted_pause, 'p')
NOTING(noted_resume, 'r')
NOTING(noted_exit, 'x')

static void noted_timer(fly_engine *fly, void *state, int32_t event) {
    note(fly, 't');
}

static void noted_contact(fly_engine *fly, void *state, const fly_contact *contact) {
    if (contact->phase == FLY_CONTACT_ENTER) {
        note(fly, 'c');
    }
}

static void relay_init(fly_engine *fly, void *state) {
    fly_switch_scene(fly, ROOM, FLY_TRANSITION_NONE);
}

static void crate_init(fly_engine *fly, fly_entity self, void *state, const fly_object *object) {
    *(int32_t *)state = object ? fly_property_int(object->properties, "weight", 0) : -1;
}

static void draw_marker(fly_canvas *canvas, fly_entity self, const void *state) {
    ++*(int *)fly_cosmetic_state(fly_view(canvas));
    fly_fill_rect(canvas, fly_xywh(-4, -4, 8, 8), *(const fly_color *)state);
    fly_canvas_clip(canvas, fly_xywh(0, 0, 0, 0)); // must not reach the next entity
}

static void draw_corner(fly_canvas *canvas, const void *state) {
    fly_draw_animation(canvas, ANIM_BLINK, fly_xy(60, 4), NULL);
    fly_draw_animation(canvas, IMAGE_BLINK, fly_xy(60, 12), NULL);
}

static const fly_entity_type types[] = {
    [CRATE] = {.name = "crate",
               .state_size = 4,
               .sprite = IMAGE_BLINK,
               .body.kind = FLY_BODY_RIGID,
               .init = crate_init},
    [DOT] = {.sprite = IMAGE_BLINK},
    [MARKER] = {.state_size = 4, .draw = draw_marker, .draw_radius = FLY_FIX(4)},
};

#define NOTED .init = noted_init, .pause = noted_pause, .resume = noted_resume, .exit = noted_exit

static const fly_scene_type scenes[] = {
    [TITLE] = {NOTED, .background = GREEN, .sort_by_y = true},
    [ROOM] = {NOTED, .state_size = 100, .map = MAP_ROOM, .gravity = FLY_VEC2(0, 200),
              .timer = noted_timer, .contact = noted_contact},
    [MENU] = {NOTED, .state_size = 8, .see_through = true, .draw_ui = draw_corner},
    [RELAY] = {.init = relay_init},
};

static fly_game game;

static fly_engine *start(rig *test, int32_t scene) {
    game = (fly_game){
        .width = 64,
        .height = 64,
        .pack = fixture_pack,
        .state_size = sizeof(diary),
        .cosmetic_size = sizeof(int),
        .scenes = FLY_LIST(scenes),
        .entities = FLY_LIST(types),
        .capacity = {.tile_edits = 3, .scenes = 3, .entities = 200, .draw_list_bytes = 4096}};
    fly_engine *fly = rig_start(test, &game);
    rig_run(test, 1);
    fly_switch_scene(fly, scene, FLY_TRANSITION_NONE);
    rig_run(test, 1);
    memset(fly_game_state(fly), 0, sizeof(diary));
    return fly;
}

#define START(scene)                                                                               \
    rig test = {0};                                                                                \
    fly_engine *fly = start(&test, scene)

#define assert_diary(fly, expected) assert_string_equal(fly_game_state(fly), expected)

static void entering_a_scene_again_leaves_no_duplicates(void **state) {
    START(ROOM);
    memset(fly_scene_state(fly), 1, 100);
    fly_after(fly, 0, FLY_FIX(0.1), 0);
    fly_set_tile(fly, 0, 0, 0, 1);
    fly_push_scene(fly, MENU);
    rig_run(&test, 1);
    fly_switch_scene(fly, TITLE, FLY_TRANSITION_NONE);
    fly_switch_scene(fly, RELAY, FLY_TRANSITION_NONE);
    assert_int_equal(fly_current_scene(fly), MENU);
    rig_run(&test, 20);
    assert_diary(fly, "1p2i2x1x1i");
    assert_int_equal(fly_engine_usage(fly, 0).count, 1);
    assert_int_equal(fly_engine_usage(fly, 1).count, 1);
    assert_int_equal(fly_get_tile(fly, 0, 0, 0), 0);
    assert_memory_equal(fly_read_scene_state(fly), (char[100]){0}, 100);
    rig_free(&test);
}

static void a_paused_scene_goes_on_exactly_as_if_it_had_not_been(void **state) {
    fly_vec2 places[2];
    for (int paused = 0; paused < 2; paused++) {
        START(ROOM);
        fly_entity crate = fly_next(fly, CRATE, 0);
        fly_set_velocity(fly, crate, fly_xy(13, 0));
        fly_set_tile(fly, 0, 1, 2, fly_map_find_tile(fixture_pack, MAP_ROOM, "solid"));
        fly_after(fly, 0, FLY_FIX(0.5), 0);
        rig_run(&test, 9);
        if (paused) {
            fly_push_scene(fly, MENU);
            rig_run(&test, 1);
            fly_spawn(fly, CRATE, fly_position(fly, crate));
            assert_int_equal(fly_count(fly, CRATE), 1);
            assert_int_equal(fly_set_enabled(fly, crate, false), FLY_ERROR_ARGUMENT);
            rig_run(&test, 100);
            fly_pop_scene(fly);
        }
        rig_run(&test, 21);
        assert_diary(fly, paused ? "1p2i2x1r" : "");
        rig_run(&test, 1);
        assert_diary(fly, paused ? "1p2i2x1r1t" : "1t");
        assert_int_equal(fly_ticks(fly), 31);
        places[paused] = fly_position(fly, crate);
        rig_free(&test);
    }
    assert_int_equal(places[0].y, FLY_FIX(26));
    assert_memory_equal(&places[0], &places[1], sizeof places[0]);
}

static void impossible_changes_of_scene_are_refused(void **state) {
    START(ROOM);
    assert_int_equal(fly_pop_scene(fly), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_push_scene(fly, 4), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_switch_scene(fly, -1, FLY_TRANSITION_FADE), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_push_scene(fly, ROOM), FLY_ERROR_FULL);
    assert_logged(&test.log, "capacity.scene_bytes");
    assert_int_equal(fly_push_scene(fly, MENU), FLY_OK);
    assert_int_equal(fly_push_scene(fly, TITLE), FLY_OK);
    assert_int_equal(fly_push_scene(fly, TITLE), FLY_ERROR_FULL);
    assert_int_equal(fly_pop_scene(fly), FLY_OK);
    assert_int_equal(fly_pop_scene(fly), FLY_OK);
    assert_int_equal(fly_push_scene(fly, MENU), FLY_ERROR_FULL);
    rig_run(&test, 1);
    assert_diary(fly, "1p2i2p0i0x2r2x1r");
    rig_free(&test);
}

static void a_transition_covers_a_still_scene_and_uncovers_the_next(void **state) {
    START(TITLE);
    fly_entity dot = fly_spawn(fly, DOT, fly_xy(0, 0));
    fly_set_velocity(fly, dot, fly_xy(60, 0));
    fly_switch_scene(fly, ROOM, FLY_TRANSITION_FADE);
    rig_run(&test, 8);
    assert_in_range(rig_pixel(&test, 40, 60), 1, fly_rgb565(GREEN) - 1);
    rig_run(&test, 7);
    assert_pixel(&test, 40, 60, FLY_BLACK);
    assert_at(fly_position(fly, dot), 1, 0);
    rig_run(&test, 1);
    assert_diary(fly, "0x1i");
    assert_pixel(&test, 40, 60, FLY_BLACK);
    rig_run(&test, 15);
    assert_pixel(&test, 40, 60, RED);
    rig_free(&test);
}

static void a_maps_visible_objects_become_entities_by_class(void **state) {
    START(ROOM);
    fly_entity crate = fly_next(fly, FLY_ANY_TYPE, 0);
    assert_int_equal(fly_count(fly, FLY_ANY_TYPE), 1);
    assert_int_equal(*(const int32_t *)fly_read_state(fly, crate, CRATE), 7);
    assert_at(fly_position(fly, crate), 24, 16);
    assert_int_equal(fly_bounds(fly, crate).width, FLY_FIX(12));
    assert_pixel(&test, 63, 8, BLUE); // the stretched tile object
    assert_pixel(&test, 63, 7, FLY_BLACK);
    assert_int_equal(fly_load_map(fly, IMAGE_BLINK), FLY_ERROR_NOT_FOUND);
    assert_int_equal(fly_current_map(fly), MAP_ROOM);
    fly_body_desc own = {.kind = FLY_BODY_SENSOR, .size = FLY_VEC2(4, 4), .user = crate};
    own.position = fly_position(fly, crate);
    fly_body_create(fly_physics_of(fly), &own);
    rig_run(&test, 1);
    assert_diary(fly, "1c");
    rig_free(&test);
}

static fly_object object_with_id(int32_t id) {
    return fly_map_object(fixture_pack, MAP_ROOM,
                          fly_map_find_object_id(fixture_pack, MAP_ROOM, id));
}

static void a_scene_may_spawn_its_objects_by_hand(void **state) {
    static const fly_scene_type by_hand = {.map = MAP_ROOM, .manual_spawn = true};
    static const fly_scene_type *const scene_list[] = {&by_hand};
    static const fly_entity_type *const type_list[] = {&types[DOT], &types[CRATE]};
    game = (fly_game){.pack = fixture_pack,
                      .scenes = FLY_POINTERS(scene_list),
                      .entities = FLY_POINTERS(type_list)};
    rig test = {0};
    fly_engine *fly = rig_start(&test, &game);
    rig_run(&test, 1);
    assert_int_equal(fly_count(fly, FLY_ANY_TYPE), 0);
    fly_object crate = object_with_id(1);
    fly_object note = object_with_id(3);
    assert_int_equal(fly_type_of(fly, fly_spawn_object(fly, &crate)), 1);
    assert_int_equal(fly_spawn_object(fly, &note), 0);
    rig_free(&test);
}

static void an_edited_tile_is_drawn_and_collides(void **state) {
    START(ROOM);
    fly_tile solid = fly_map_find_tile(fixture_pack, MAP_ROOM, "solid");
    fly_entity crate = fly_next(fly, CRATE, 0);
    rig_run(&test, 200);
    assert_true(fly_status(fly, crate) & FLY_ASLEEP);
    assert_int_equal(fly_set_tile(fly, 2, 1, 3, solid), FLY_OK);
    assert_int_equal(fly_set_tile(fly, 0, 1, 3, 0), FLY_OK);
    assert_int_equal(fly_terrain_kind(fly_terrain_of(fly), 1, 3), FLY_TILE_SOLID);
    assert_int_equal(fly_set_tile(fly, 0, 0, 0, solid), FLY_OK);
    assert_int_equal(fly_set_tile(fly, 0, 1, 0, solid), FLY_ERROR_FULL);
    assert_logged(&test.log, "capacity.tile_edits");
    assert_int_equal(fly_set_tile(fly, 2, 1, 3, 0), FLY_OK);
    assert_int_equal(fly_engine_usage(fly, 4).count, 2);
    assert_int_equal(fly_set_tile(fly, 1, 0, 0, solid), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_set_tile(fly, 0, 8, 0, solid), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_set_tile(fly, 0, 0, 0, 99), FLY_ERROR_ARGUMENT);
    rig_run(&test, 60);
    assert_true(fly_position(fly, crate).y > FLY_FIX(70));
    assert_pixel(&test, 20, 60, FLY_BLACK);
    assert_pixel(&test, 2, 2, RED);
    rig_free(&test);
}

static fly_entity mark(fly_engine *fly, int32_t x, int32_t y, int32_t layer, fly_color color) {
    fly_entity marker = fly_spawn(fly, MARKER, fly_xy(x, y));
    *(fly_color *)fly_state(fly, marker, MARKER) = color;
    fly_set_layer(fly, marker, layer);
    return marker;
}

static void entities_are_drawn_by_layer_among_the_maps_layers(void **state) {
    START(ROOM);
    mark(fly, 48, 20, 0, CYAN);
    mark(fly, 56, 28, 1, YELLOW);
    mark(fly, 8, 56, 0, CYAN);
    mark(fly, 10, 56, -1, YELLOW);
    fly_set_visible(fly, mark(fly, 8, 56, 5, BLUE), false);
    rig_run(&test, 1);
    assert_pixel(&test, 47, 20, CYAN);
    assert_pixel(&test, 48, 20, GREEN);
    assert_pixel(&test, 56, 28, YELLOW);
    assert_pixel(&test, 11, 56, CYAN);
    assert_pixel(&test, 12, 56, YELLOW);
    rig_free(&test);
}

static void the_lowest_and_then_the_newest_is_in_front_whatever_its_slot(void **state) {
    START(TITLE);
    fly_entity markers[60];
    for (int round = 0; round < 20; round++) {
        int32_t lowest = 0;
        fly_color expected = 0;
        for (size_t i = 0; i < FLY_COUNT(markers); i++) {
            int32_t y = fly_roll(fly, 29, 35);
            fly_color color = FLY_RGB(fly_roll(fly, 0, 255), 0, i * 8);
            markers[i] = mark(fly, 32, y, 0, color);
            expected = y >= lowest ? color : expected;
            lowest = fly_max(lowest, y);
        }
        rig_run(&test, 1);
        assert_pixel(&test, 32, 32, expected);
        for (size_t i = 0; i < FLY_COUNT(markers); i++) {
            fly_remove(fly, markers[i]);
        }
    }
    rig_free(&test);
}

static void only_entities_in_view_are_asked_to_draw(void **state) {
    START(TITLE);
    mark(fly, -3, 10, 0, RED);
    mark(fly, -6, 10, 0, RED);
    mark(fly, 10, 16000, 0, RED);
    rig_run(&test, 1);
    assert_int_equal(*(int *)fly_cosmetic_state(fly), 1);
    assert_pixel(&test, 0, 10, RED);
    rig_free(&test);
}

static void a_sprite_shows_its_frame_and_flip(void **state) {
    START(TITLE);
    fly_entity dot = fly_spawn(fly, DOT, fly_xy(10, 10));
    fly_set_frame(fly, dot, 2);
    fly_set_flip(fly, dot, true, false);
    rig_run(&test, 1);
    assert_pixel(&test, 6, 6, MAGENTA);
    assert_pixel(&test, 13, 6, FLY_WHITE);
    fly_push_scene(fly, MENU);
    rig_run(&test, 7);
    assert_pixel(&test, 6, 6, MAGENTA);
    assert_pixel(&test, 60, 4, CYAN);
    assert_pixel(&test, 60, 12, YELLOW);
    rig_free(&test);
}

static void the_camera_follows_inside_the_map_and_jumps_with_a_teleport(void **state) {
    START(ROOM);
    fly_entity dot = fly_spawn(fly, DOT, fly_xy(10, 10));
    fly_camera_of(fly)->smoothing_ms = 500;
    fly_follow(fly, dot);
    fly_teleport(fly, dot, fly_xy(70, 10));
    rig_run(&test, 1);
    assert_at(fly_to_world(fly, fly_xy(32, 0)), 70, 0);
    fly_set_position(fly, dot, fly_xy(500, 10));
    rig_run(&test, 1);
    assert_true(fly_to_world(fly, fly_xy(0, 0)).x < FLY_FIX(64));
    rig_run(&test, 300);
    assert_at(fly_to_world(fly, fly_xy(0, 0)), 64, 0);
    rig_free(&test);
}

static void effects_show_and_leave_the_state_alone(void **state) {
    START(ROOM);
    rig_run(&test, 200);
    uint32_t still = fly_engine_frame_hash(fly);
    uint32_t before = fly_engine_state_hash(fly);
    fly_emit(fly, &fly_burst_explosion, fly_xy(20, 20));
    fly_shake_screen(fly, FLY_FIX(4), FLY_FIX(0.5));
    assert_int_equal(fly_engine_state_hash(fly), before);
    rig_run(&test, 3);
    assert_int_not_equal(fly_engine_frame_hash(fly), still);
    rig_run(&test, 200);
    assert_int_equal(fly_engine_frame_hash(fly), still);
    rig_free(&test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entering_a_scene_again_leaves_no_duplicates),
        cmocka_unit_test(a_paused_scene_goes_on_exactly_as_if_it_had_not_been),
        cmocka_unit_test(impossible_changes_of_scene_are_refused),
        cmocka_unit_test(a_transition_covers_a_still_scene_and_uncovers_the_next),
        cmocka_unit_test(a_maps_visible_objects_become_entities_by_class),
        cmocka_unit_test(a_scene_may_spawn_its_objects_by_hand),
        cmocka_unit_test(an_edited_tile_is_drawn_and_collides),
        cmocka_unit_test(entities_are_drawn_by_layer_among_the_maps_layers),
        cmocka_unit_test(the_lowest_and_then_the_newest_is_in_front_whatever_its_slot),
        cmocka_unit_test(only_entities_in_view_are_asked_to_draw),
        cmocka_unit_test(a_sprite_shows_its_frame_and_flip),
        cmocka_unit_test(the_camera_follows_inside_the_map_and_jumps_with_a_teleport),
        cmocka_unit_test(effects_show_and_leave_the_state_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
