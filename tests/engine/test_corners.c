// Calls that are rare, or that meet each other: each is a way in which a game could be let down.
#include "rig.h"

enum { CRATE, GHOST };
enum { ROOM, MENU, OTHER };

static void load_no_map(fly_engine *fly, fly_entity self, void *state, const fly_object *object) {
    fly_load_map(fly, 0);
}

static const fly_entity_type types[] = {
    [CRATE] = {.name = "crate", .body.kind = FLY_BODY_RIGID},
    [GHOST] = {.sprite = ANIM_BLINK},
};

static const fly_scene_type scenes[] = {
    [ROOM] = {.map = MAP_ROOM}, [MENU] = {.hide_pad = true}, [OTHER] = {0}};

static fly_game plain(void) {
    return (fly_game){
        .pack = fixture_pack, .scenes = FLY_LIST(scenes), .entities = FLY_LIST(types)};
}

// Starts a game and runs its first tick.
static fly_engine *begin(rig *test, const fly_game *game) {
    fly_engine *fly = rig_start(test, game);
    rig_run(test, 1);
    return fly;
}

static void a_body_sized_by_its_object_is_as_large_when_enabled_again(void **state) {
    fly_game game = plain();
    rig test = {0};
    fly_engine *fly = begin(&test, &game);
    fly_entity crate = fly_next(fly, CRATE, 0);
    fly_rect before = fly_bounds(fly, crate);
    fly_entity carrier = fly_spawn(fly, GHOST, fly_xy(0, 0));
    fly_set_enabled(fly, crate, false);
    fly_set_enabled(fly, carrier, false);
    fly_attach(fly, crate, carrier);
    assert_int_equal(fly_body_of(fly, crate), 0);
    assert_int_equal(fly_set_enabled(fly, crate, true), FLY_OK);
    assert_int_equal(fly_set_enabled(fly, carrier, true), FLY_OK);
    fly_rect after = fly_body_bounds(fly_physics_of(fly), fly_body_of(fly, crate));
    assert_int_equal(before.width, FLY_FIX(12));
    assert_memory_equal(&before, &after, sizeof before);
    rig_free(&test);
}

static void an_entity_whose_body_is_destroyed_stays_and_can_move_on(void **state) {
    fly_game game = plain();
    rig test = {0};
    fly_engine *fly = begin(&test, &game);
    fly_entity crate = fly_next(fly, CRATE, 0);
    fly_set_velocity(fly, crate, fly_xy(60, 0));
    rig_run(&test, 10);
    fly_set_velocity(fly, crate, fly_xy(0, 0));
    rig_run(&test, 1);
    fly_body_destroy(fly_physics_of(fly), fly_body_of(fly, crate));
    assert_at(fly_position(fly, crate), 34, 16);
    fly_set_velocity(fly, crate, fly_xy(0, 60));
    rig_run(&test, 3);
    assert_at(fly_position(fly, crate), 34, 19);
    rig_free(&test);
}

static void a_carried_body_does_not_strike_the_floor_below(void **state) {
    fly_game game = plain();
    rig test = {0};
    fly_engine *fly = begin(&test, &game);
    fly_entity crate = fly_next(fly, CRATE, 0);
    fly_physics_set_gravity(fly_physics_of(fly), fly_xy(0, 900));
    fly_attach(fly, crate, fly_spawn(fly, GHOST, fly_xy(0, 0)));
    rig_run(&test, 240);
    assert_at(fly_position(fly, crate), 24, 16);
    assert_int_equal(fly_physics_get_stats(fly_physics_of(fly)).contacts_high_water, 0);
    rig_free(&test);
}

static void push_menu(fly_engine *fly, void *state) {
    fly_push_scene(fly, MENU);
}

static void the_games_init_may_push_over_the_first_scene(void **state) {
    fly_game game = plain();
    game.init = push_menu;
    rig test = {0};
    fly_engine *fly = begin(&test, &game);
    assert_int_equal(fly_current_scene(fly), MENU);
    assert_int_equal(fly_pop_scene(fly), FLY_OK);
    rig_run(&test, 1);
    assert_int_equal(fly_current_scene(fly), ROOM);
    rig_free(&test);
}

static void a_push_waits_for_the_transition_before_it(void **state) {
    fly_game game = plain();
    rig test = {0};
    fly_engine *fly = begin(&test, &game);
    assert_int_equal(fly_switch_scene(fly, OTHER, (fly_transition_kind)99), FLY_ERROR_ARGUMENT);
    assert_logged(&test.log, "no transition 99");
    fly_switch_scene(fly, OTHER, FLY_TRANSITION_FADE);
    fly_push_scene(fly, MENU);
    rig_run(&test, 5);
    assert_int_equal(fly_current_scene(fly), ROOM);
    rig_run(&test, 30);
    assert_int_equal(fly_current_scene(fly), MENU);
    fly_pop_scene(fly);
    rig_run(&test, 1);
    assert_int_equal(fly_current_scene(fly), OTHER);
    rig_free(&test);
}

static void pop(fly_engine *fly, void *state) {
    fly_pop_scene(fly);
}

static void no_mistake_passes_in_silence(void **state) {
    static const fly_scene_type popping[] = {{0}, {.init = pop, .exit = pop}};
    fly_game game = plain();
    game.scenes.items = popping;
    game.scenes.count = FLY_COUNT(popping);
    rig test = {0};
    fly_engine *fly = begin(&test, &game);
    fly_push_scene(fly, 7);
    fly_push_scene(fly, 1);
    assert_int_equal(fly_push_scene(fly, 1), FLY_ERROR_FULL);
    fly_after(fly, 0, 0, 0);
    rig_run(&test, 2);
    assert_logged(&test.log, "cannot be popped");
    assert_logged(&test.log, "scene type 0 has no `timer`");
    char stats[384];
    fly_engine_format_stats(fly, stats, sizeof stats);
    assert_non_null(strstr(stats, "\"refused\":1,"));
    rig_free(&test);
}

static void a_capacity_that_cannot_be_none_is_refused(void **state) {
    const fly_capacity capacities[] = {
        {.contacts = FLY_NONE}, {.draw_list_bytes = FLY_NONE}, {.top_layer_bytes = FLY_NONE}};
    for (size_t i = 0; i < FLY_COUNT(capacities); i++) {
        fly_game game = plain();
        game.capacity = capacities[i];
        assert_int_equal(fly_engine_size(&game, &(fly_port){0}), 0);
    }
}

static void a_map_that_is_replaced_while_it_loads_spawns_no_more(void **state) {
    static const fly_entity_type loading[] = {{.name = "crate", .init = load_no_map},
                                              {.name = "note", .init = load_no_map}};
    fly_game game = plain();
    game.entities.items = loading;
    rig test = {0};
    assert_int_equal(fly_count(begin(&test, &game), FLY_ANY_TYPE), 1);
    rig_free(&test);
}

static void a_direction_that_a_menu_took_comes_back_with_no_press(void **state) {
    fly_game game = plain();
    rig test = {0};
    fly_engine *fly = begin(&test, &game);
    rig_hold(&test, FLY_BUTTON_RIGHT | FLY_BUTTON_UP | FLY_BUTTON_A);
    fly_push_scene(fly, MENU);
    rig_run(&test, 1);
    fly_input_take_buttons(fly_input_of(fly), FLY_BUTTON_ANY);
    fly_pop_scene(fly);
    for (int tick = 0; tick < 2; tick++) {
        rig_run(&test, 1);
        assert_at(fly_axes(fly), 1, -1);
        assert_false(fly_pressed(fly, FLY_BUTTON_ANY) || fly_held(fly, FLY_BUTTON_A));
    }
    rig_free(&test);
}

static void an_entity_tells_the_frame_that_it_shows(void **state) {
    fly_game game = plain();
    rig test = {0};
    fly_engine *fly = begin(&test, &game);
    fly_entity ghost = fly_spawn(fly, GHOST, fly_xy(0, 0));
    rig_run(&test, 9);
    assert_int_equal(fly_frame_of(fly, ghost), fly_animation_frame(fixture_pack, ANIM_BLINK, 150));
    fly_set_sprite(fly, ghost, IMAGE_BLINK);
    fly_set_frame(fly, ghost, 2);
    assert_int_equal(fly_frame_of(fly, ghost), 2);
    fly_remove(fly, ghost);
    assert_int_equal(fly_frame_of(fly, ghost), 0);
    rig_free(&test);
}

static void a_finger_on_the_pad_does_not_reach_the_menu_that_hides_it(void **state) {
    fly_game game = plain();
    game.pad_buttons = FLY_BUTTON_START;
    rig test = {0};
    fly_engine *fly = begin(&test, &game);
    fly_touch_pad pad = fly_touch_pad_layout(240, 240, FLY_BUTTON_START);
    const fly_touch_control *start = pad.controls;
    while (!start->buttons) {
        start++;
    }
    fly_engine_show_pad(fly, true);
    fly_latch_touch(fly_engine_latch(fly), 0, start->center.x, start->center.y);
    rig_run(&test, 1);
    assert_true(fly_pressed(fly, FLY_BUTTON_START));
    assert_int_not_equal(rig_pixel(&test, start->center.x, start->center.y), 0);
    fly_push_scene(fly, MENU);
    rig_run(&test, 2);
    assert_false(fly_touched(fly, FLY_TOUCH_HELD, NULL) || fly_held(fly, FLY_BUTTON_START));
    assert_int_equal(rig_pixel(&test, start->center.x, start->center.y), 0);
    fly_latch_touch(fly_engine_latch(fly), 1, start->center.x, start->center.y);
    rig_run(&test, 1);
    assert_true(fly_touched(fly, FLY_TOUCH_PRESSED, NULL));
    rig_free(&test);
}

static void a_long_press_takes_as_long_at_any_variable_frame_rate(void **state) {
    fly_game game = plain();
    game.variable_step = true;
    for (uint32_t rate = 30; rate <= 240; rate *= 2) {
        rig test = {.port.frame_rate = rate};
        fly_engine *fly = begin(&test, &game);
        fly_latch_touch(fly_engine_latch(fly), 0, 9, 9);
        while (!fly_touched(fly, FLY_TOUCH_LONG_PRESS, NULL) && fly_engine_ticks(fly) < 99) {
            rig_frame(&test);
        }
        assert_near(fly_engine_ticks(fly), 32, 3);
        rig_free(&test);
    }
}

static uint8_t bytes[4096];

static fly_result record(const fly_game *game, fly_buffer *buffer, uint32_t hash_interval) {
    rig test = {.port.frame_rate = 20};
    fly_engine *fly = rig_start(&test, game);
    assert_int_equal(fly_record_start(fly, fly_buffer_sink(buffer), hash_interval), FLY_OK);
    rig_run(&test, 1);
    for (int frame = 0; frame < 20; frame++) {
        rig_frame(&test);
    }
    assert_int_equal(fly_engine_ticks(fly), 61);
    fly_result result = fly_engine_finish(fly);
    rig_free(&test);
    return result;
}

static void a_variable_step_game_outlives_its_recording(void **state) {
    fly_game game = plain();
    game.variable_step = true;
    assert_int_equal(record(&game, &(fly_buffer){bytes, 0, 150}, 1), FLY_ERROR_FULL);
}

static void a_replay_may_stop_inside_a_variable_step(void **state) {
    fly_game game = plain();
    game.variable_step = true;
    fly_buffer buffer = {bytes, 0, sizeof bytes};
    assert_int_equal(record(&game, &buffer, 1), FLY_OK);
    rig test = {0};
    assert_int_equal(fly_replay_start(rig_start(&test, &game), fly_buffer_source(&buffer)), FLY_OK);
    fly_engine_stop_at(test.fly, 30);
    assert_int_equal(fly_engine_run(test.fly), FLY_OK);
    assert_int_equal(fly_engine_ticks(test.fly), 30);
    rig_free(&test);
}

static void quit_at_ten(void *user, fly_engine *fly) {
    if (fly_engine_ticks(fly) == 10) {
        fly_quit(fly);
    }
}

static void a_game_that_quits_before_its_recording_ends_has_diverged(void **state) {
    fly_game game = plain();
    fly_buffer buffer = {bytes, 0, sizeof bytes};
    assert_int_equal(record(&game, &buffer, 0), FLY_OK);
    rig test = {.port.after_update = quit_at_ten};
    fly_replay_start(rig_start(&test, &game), fly_buffer_source(&buffer));
    assert_int_equal(fly_engine_run(test.fly), FLY_ERROR_DIVERGED);
    assert_logged(&test.log, "diverged at tick 10");
    rig_free(&test);
}

static void a_recordings_title_cannot_steer_a_terminal(void **state) {
    fly_game game = plain();
    game.title = "a\033[2J\n\303\251";
    fly_buffer buffer = {bytes, 0, sizeof bytes};
    fly_recording_info info;
    assert_int_equal(record(&game, &buffer, 0), FLY_OK);
    assert_int_equal(fly_recording_inspect(fly_buffer_source(&buffer), &info, NULL), FLY_OK);
    assert_string_equal(info.title, "a?[2J?\303\251");
}

static void count_starts(fly_engine *fly, void *state) {
    ++*(int *)fly_cosmetic_state(fly);
}

static void rewind_stops_at_tick_zero_and_init_runs_once(void **state) {
    static uint64_t past[8192];
    fly_game game = plain();
    game.init = count_starts;
    game.cosmetic_size = sizeof(int);
    rig test = {0};
    fly_engine *fly = rig_start(&test, &game);
    assert_int_equal(fly_rewind_start(fly, past, sizeof past), FLY_OK);
    rig_run(&test, 5);
    assert_int_equal(fly_rewind(fly, 99), 5);
    assert_int_equal(fly_current_scene(fly), ROOM);
    rig_run(&test, 1);
    assert_int_equal(*(int *)fly_cosmetic_state(fly), 1);
    rig_free(&test);
}

static void rewind_refuses_a_state_that_its_runs_cannot_address(void **state) {
    static const fly_entity_type huge[] = {{.state_size = UINT16_MAX}, {0}};
    fly_game game = plain();
    game.entities.items = huge;
    game.capacity.entities = 1024;
    rig test = {0};
    size_t size = 3 * fly_snapshot_size(rig_start(&test, &game));
    void *past = malloc(size);
    assert_int_equal(fly_rewind_start(test.fly, past, size), FLY_ERROR_ARGUMENT);
    assert_logged(&test.log, "64 MB");
    free(past);
    rig_free(&test);
}

// A recording may hold any touch.
static void a_touch_at_the_end_of_its_range_drags_nothing(void **state) {
    fly_game game = plain();
    rig test = {0};
    fly_engine *fly = begin(&test, &game);
    fly_input_frame frame = {.touching = 1, .points = {{INT16_MIN, INT16_MIN}}};
    fly_input_step(fly_input_of(fly), &frame, NULL);
    assert_false(fly_drag(fly, fly_next(fly, CRATE, 0)));
    rig_free(&test);
}

static void a_beginners_slips_show(void **state) {
    fly_game game = plain();
    rig test = {0};
    fly_engine *fly = begin(&test, &game);
    assert_null(fly_state(fly, fly_next(fly, CRATE, 0), CRATE));
    fly_every(fly, 0, 2, 0);
    assert_logged(&test.log, "write FLY_FIX(2)");
    fly_play_sound(fly, MAP_ROOM, NULL);
    assert_logged(&test.log, "is not a sound");
    uint32_t hash = fly_engine_state_hash(fly);
    fly_play_music(fly, MAP_ROOM, NULL);
    assert_int_equal(fly_engine_state_hash(fly), hash);
    rig_free(&test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_sized_by_its_object_is_as_large_when_enabled_again),
        cmocka_unit_test(an_entity_whose_body_is_destroyed_stays_and_can_move_on),
        cmocka_unit_test(a_carried_body_does_not_strike_the_floor_below),
        cmocka_unit_test(the_games_init_may_push_over_the_first_scene),
        cmocka_unit_test(a_push_waits_for_the_transition_before_it),
        cmocka_unit_test(no_mistake_passes_in_silence),
        cmocka_unit_test(a_capacity_that_cannot_be_none_is_refused),
        cmocka_unit_test(a_map_that_is_replaced_while_it_loads_spawns_no_more),
        cmocka_unit_test(a_direction_that_a_menu_took_comes_back_with_no_press),
        cmocka_unit_test(an_entity_tells_the_frame_that_it_shows),
        cmocka_unit_test(a_finger_on_the_pad_does_not_reach_the_menu_that_hides_it),
        cmocka_unit_test(a_long_press_takes_as_long_at_any_variable_frame_rate),
        cmocka_unit_test(a_variable_step_game_outlives_its_recording),
        cmocka_unit_test(a_replay_may_stop_inside_a_variable_step),
        cmocka_unit_test(a_game_that_quits_before_its_recording_ends_has_diverged),
        cmocka_unit_test(a_recordings_title_cannot_steer_a_terminal),
        cmocka_unit_test(rewind_stops_at_tick_zero_and_init_runs_once),
        cmocka_unit_test(rewind_refuses_a_state_that_its_runs_cannot_address),
        cmocka_unit_test(a_touch_at_the_end_of_its_range_drags_nothing),
        cmocka_unit_test(a_beginners_slips_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
