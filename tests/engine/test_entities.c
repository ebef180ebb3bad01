#include "rig.h"

enum { PLAIN, BREEDER, MACHINE, WALKER, SENSOR, PUFF };
enum { CALM, ANGRY };

typedef struct tally {
    int32_t updates, timers, enters, stays, exits;
    fly_entity victim, other;
    char story[24];
} tally;

static void note(void *state, char letter) {
    tally *self = state;
    self->story[strlen(self->story)] = letter;
}

static void count(fly_engine *fly, fly_entity self, void *state) {
    ((tally *)state)->updates++;
}

static void breed(fly_engine *fly, fly_entity self, void *state) {
    fly_remove(fly, ((tally *)state)->victim);
    fly_remove(fly, self);
    fly_spawn(fly, PLAIN, fly_xy(0, 0));
    count(fly, self, state);
}

static void ring(fly_engine *fly, fly_entity self, void *state, int32_t event) {
    ((tally *)state)->timers += event;
}

static void calm_enter(fly_engine *fly, fly_entity self, void *state) {
    note(state, 'C');
}

static void calm_update(fly_engine *fly, fly_entity self, void *state) {
    if (fly_mode_ticks(fly, self) == 3) {
        fly_set_mode(fly, self, ANGRY);
    }
}

static void calm_exit(fly_engine *fly, fly_entity self, void *state) {
    note(state, fly_set_mode(fly, self, CALM) == FLY_ERROR_ARGUMENT ? 'c' : '!');
}

static void angry_enter(fly_engine *fly, fly_entity self, void *state) {
    note(state, 'A');
}

static void touch(fly_engine *fly, fly_entity self, void *state, fly_entity other,
                  const fly_contact *contact) {
    tally *counts = state;
    (&counts->enters)[contact->phase]++;
    counts->other = other;
}

static void animate(fly_engine *fly, fly_entity self, void *state, int32_t frame) {
    note(state, frame == FLY_ANIMATION_END ? '.' : (char)('0' + frame));
}

static void drag(fly_engine *fly, fly_entity self, void *state) {
    ((tally *)state)->updates += fly_drag(fly, self);
}

static const fly_mode modes[] = {{calm_enter, calm_update, calm_exit}, {.enter = angry_enter}};

static const fly_entity_type types[] = {
    [PLAIN] = {.state_size = sizeof(tally), .update = count, .timer = ring},
    [BREEDER] = {.state_size = sizeof(tally), .update = breed},
    [MACHINE] = {.state_size = sizeof(tally), .modes = FLY_LIST(modes)},
    [WALKER] = {.state_size = sizeof(tally),
                .sprite = IMAGE_BLINK,
                .body = {.kind = FLY_BODY_KINEMATIC},
                .update = drag},
    [SENSOR] = {.state_size = sizeof(tally),
                .body = {.kind = FLY_BODY_SENSOR, .size = FLY_VEC2(8, 8)},
                .contact_enter = touch,
                .contact_stay = touch,
                .contact_exit = touch},
    [PUFF] = {.state_size = sizeof(tally),
              .sprite = ANIM_BLINK,
              .update = drag,
              .animate = animate},
};

static const fly_scene_type scenes[] = {{0}};
static fly_game game;

static fly_engine *start(rig *test, fly_capacity capacity) {
    game = (fly_game){.pack = fixture_pack,
                      .scenes = FLY_LIST(scenes),
                      .entities = FLY_LIST(types),
                      .capacity = capacity};
    rig_start(test, &game);
    rig_run(test, 1);
    return test->fly;
}

#define START(...)                                                                                 \
    rig test = {0};                                                                                \
    fly_engine *fly = start(&test, (fly_capacity){__VA_ARGS__})

static tally *tally_of(fly_engine *fly, fly_entity entity) {
    tally *counts = fly_state(fly, entity, FLY_ANY_TYPE);
    assert_non_null(counts);
    return counts;
}

static void removing_and_spawning_in_update_costs_no_one_a_turn(void **state) {
    START(0);
    fly_entity hole = fly_spawn(fly, PLAIN, fly_xy(0, 0));
    fly_entity first = fly_spawn(fly, PLAIN, fly_xy(0, 0));
    fly_remove(fly, hole);
    rig_run(&test, 1);
    fly_entity breeder = fly_spawn(fly, BREEDER, fly_xy(0, 0));
    fly_entity victim = fly_spawn(fly, BREEDER, fly_xy(0, 0));
    fly_entity last = fly_spawn(fly, PLAIN, fly_xy(0, 0));
    tally_of(fly, breeder)->victim = victim;
    rig_run(&test, 1);
    assert_int_equal(tally_of(fly, first)->updates, 2);
    assert_int_equal(tally_of(fly, last)->updates, 1);
    assert_false(fly_exists(fly, victim));
    assert_int_equal(fly_count(fly, PLAIN), 3); // the victim had no turn in which to breed
    fly_entity born = fly_next(fly, PLAIN, last);
    assert_int_equal(tally_of(fly, born)->updates, 0);
    rig_run(&test, 1);
    assert_int_equal(tally_of(fly, born)->updates, 1);
    rig_free(&test);
}

static void each_full_pool_is_counted_and_named_once(void **state) {
    START(.entities = 3, .bodies = 1, .timers = 1);
    assert_true(fly_spawn(fly, WALKER, fly_xy(0, 0)) && fly_after(fly, 0, FLY_ONE, 0));
    for (int i = 0; i < 2; i++) {
        assert_int_equal(fly_spawn(fly, WALKER, fly_xy(0, 0)), 0);
        assert_int_equal(fly_after(fly, 0, FLY_ONE, 0), 0);
    }
    for (int i = 0; i < 4; i++) {
        assert_int_equal(fly_spawn(fly, PLAIN, fly_xy(0, 0)) != 0, i < 2);
    }
    assert_int_equal(test.log.lines, 3);
    assert_logged(&test.log, "capacity.entities");
    assert_logged(&test.log, "bodies");
    assert_logged(&test.log, "capacity.timers");
    static const int32_t pools[] = {0, 1, 3};
    for (size_t i = 0; i < FLY_COUNT(pools); i++) {
        assert_int_equal(fly_engine_usage(fly, pools[i]).refused, 2);
    }
    rig_free(&test);
}

static void a_stale_handle_is_refused_by_every_call(void **state) {
    START(0);
    fly_entity gone = fly_spawn(fly, WALKER, fly_xy(5, 5));
    fly_remove(fly, gone);
    rig_run(&test, 1);
    assert_true(fly_spawn(fly, WALKER, fly_xy(5, 5)));
    const fly_result results[] = {
        fly_remove(fly, gone),
        fly_set_position(fly, gone, fly_xy(0, 0)),
        fly_teleport(fly, gone, fly_xy(0, 0)),
        fly_set_velocity(fly, gone, fly_xy(0, 0)),
        fly_attach(fly, gone, 0),
        fly_set_enabled(fly, gone, false),
        fly_set_visible(fly, gone, false),
        fly_set_layer(fly, gone, 1),
        fly_set_sprite(fly, gone, 0),
        fly_set_frame(fly, gone, 0),
        fly_set_flip(fly, gone, true, true),
        fly_set_mode(fly, gone, 0),
    };
    for (size_t i = 0; i < FLY_COUNT(results); i++) {
        assert_int_equal(results[i], FLY_ERROR_STALE);
    }
    assert_false(fly_position(fly, gone).x || fly_bounds(fly, gone).width ||
                 fly_velocity(fly, gone).x || fly_body_of(fly, gone) || fly_status(fly, gone) ||
                 fly_sprite(fly, gone) || fly_enabled(fly, gone) || fly_visible(fly, gone) ||
                 fly_state(fly, gone, WALKER) || fly_drag(fly, gone) || fly_after(fly, gone, 0, 0));
    assert_int_equal(fly_type_of(fly, gone), -1);
    rig_free(&test);
}

static void wrong_arguments_change_nothing_and_are_logged(void **state) {
    START(0);
    fly_entity entity = fly_spawn(fly, WALKER, fly_xy(5, 5));
    uint32_t before = fly_engine_state_hash(fly);
    assert_int_equal(fly_spawn(fly, 99, fly_xy(0, 0)), 0);
    assert_int_equal(fly_spawn(fly, PLAIN, fly_xy(20000, 0)), 0);
    assert_int_equal(fly_set_position(fly, entity, fly_xy(0, -20000)), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_set_layer(fly, entity, 128), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_set_sprite(fly, entity, MAP_ROOM), FLY_ERROR_NOT_FOUND);
    assert_int_equal(fly_set_frame(fly, entity, 3), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_set_mode(fly, entity, 0), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_attach(fly, entity, entity), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_save(fly, 0), FLY_ERROR_ARGUMENT);
    assert_null(fly_state(fly, entity, PLAIN));
    assert_int_equal(fly_engine_state_hash(fly), before);
    assert_logged(&test.log, "no entity type 99");
    assert_logged(&test.log, "(20000, 0) is outside the world");
    rig_free(&test);
}

static void sixty_pixels_a_second_is_one_a_tick(void **state) {
    START(0);
    fly_entity movers[] = {fly_spawn(fly, PLAIN, fly_xy(0, 0)), 0};
    movers[1] = fly_spawn(fly, WALKER, fly_xy(0, 0));
    for (int i = 0; i < 2; i++) {
        fly_set_velocity(fly, movers[i], fly_xy(60, -120));
    }
    rig_run(&test, 100);
    for (int i = 0; i < 2; i++) {
        assert_at(fly_position(fly, movers[i]), 100, -200);
        assert_at(fly_velocity(fly, movers[i]), 60, -120);
    }
    assert_at(fly_travel(fly, fly_xy(60, -60)), 1, -1);
    rig_free(&test);
}

static void children_move_hide_and_end_with_their_parent(void **state) {
    START(0);
    fly_entity grandchild = fly_spawn(fly, SENSOR, fly_xy(30, 0));
    fly_entity child = fly_spawn(fly, PLAIN, fly_xy(10, 0));
    fly_entity parent = fly_spawn(fly, WALKER, fly_xy(0, 0));
    fly_entity freed = fly_spawn(fly, PLAIN, fly_xy(1, 1));
    fly_attach(fly, grandchild, child);
    fly_attach(fly, child, parent);
    fly_attach(fly, freed, parent);
    assert_int_equal(fly_attach(fly, parent, grandchild), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_set_velocity(fly, child, fly_xy(1, 1)), FLY_ERROR_ARGUMENT);
    fly_set_velocity(fly, parent, fly_xy(0, 60));
    rig_run(&test, 5);
    assert_at(fly_body_position(fly_physics_of(fly), fly_body_of(fly, grandchild)), 30, 5);
    fly_set_position(fly, child, fly_xy(20, 5));
    fly_attach(fly, freed, 0);
    fly_teleport(fly, parent, fly_xy(100, 100));
    assert_at(fly_position(fly, grandchild), 140, 100);
    assert_at(fly_bounds(fly, grandchild), 136, 96);
    assert_at(fly_position(fly, freed), 1, 6);
    fly_set_visible(fly, parent, false);
    assert_false(fly_visible(fly, grandchild));
    fly_remove(fly, parent);
    assert_int_equal(fly_count(fly, FLY_ANY_TYPE), 1);
    assert_int_equal(fly_physics_get_stats(fly_physics_of(fly)).bodies, 0);
    rig_free(&test);
}

static void a_disabled_family_waits_and_then_goes_on(void **state) {
    START(0);
    fly_entity parent = fly_spawn(fly, WALKER, fly_xy(0, 0));
    fly_entity child = fly_spawn(fly, PLAIN, fly_xy(0, 0));
    fly_attach(fly, child, parent);
    fly_set_velocity(fly, parent, fly_xy(60, 0));
    fly_after(fly, child, FLY_FIX(0.1), 1);
    rig_run(&test, 2);
    fly_set_enabled(fly, parent, false);
    rig_run(&test, 50);
    assert_false(fly_body_of(fly, parent) || fly_enabled(fly, child));
    assert_int_equal(tally_of(fly, child)->updates, 2);
    fly_set_enabled(fly, parent, true);
    rig_run(&test, 4);
    assert_int_equal(tally_of(fly, child)->timers, 0);
    rig_run(&test, 1);
    assert_int_equal(tally_of(fly, child)->timers, 1);
    assert_at(fly_position(fly, child), 7, 0);
    rig_free(&test);
}

static void timers_repeat_cancel_and_end_with_their_owner(void **state) {
    START(0);
    fly_entity owner = fly_spawn(fly, PLAIN, fly_xy(0, 0));
    fly_every(fly, owner, FLY_FIX(0.5), 1);
    fly_handle cancelled = fly_after(fly, owner, FLY_FIX(0.5), 100);
    assert_int_equal(fly_cancel_timer(fly, cancelled), FLY_OK);
    assert_int_equal(fly_cancel_timer(fly, cancelled), FLY_ERROR_STALE);
    rig_run(&test, 301);
    assert_int_equal(tally_of(fly, owner)->timers, 10);
    fly_remove(fly, owner);
    rig_run(&test, 1);
    assert_int_equal(fly_engine_usage(fly, 3).count, 0);
    rig_free(&test);
}

static void modes_enter_and_exit_in_order(void **state) {
    START(0);
    fly_entity machine = fly_spawn(fly, MACHINE, fly_xy(0, 0));
    rig_run(&test, 3);
    assert_string_equal(tally_of(fly, machine)->story, "C");
    rig_run(&test, 3);
    assert_string_equal(tally_of(fly, machine)->story, "CcA");
    assert_int_equal(fly_mode_of(fly, machine), ANGRY);
    assert_int_equal(fly_mode_ticks(fly, machine), 3);
    rig_free(&test);
}

static void an_entity_is_told_of_each_phase_of_a_contact(void **state) {
    START(0);
    fly_entity sensor = fly_spawn(fly, SENSOR, fly_xy(20, 0));
    fly_entity walker = fly_spawn(fly, WALKER, fly_xy(0, 0));
    fly_set_velocity(fly, walker, fly_xy(60, 0));
    rig_run(&test, 40);
    const tally *counts = tally_of(fly, sensor);
    assert_int_equal(counts->enters, 1);
    assert_near(counts->stays, 15, 1);
    assert_int_equal(counts->exits, 1);
    assert_int_equal(counts->other, walker);
    rig_free(&test);
}

static void an_animation_tells_its_frames_and_its_end_once(void **state) {
    START(0);
    fly_entity puff = fly_spawn(fly, PUFF, fly_xy(0, 0));
    rig_run(&test, 24);
    assert_string_equal(tally_of(fly, puff)->story, "1201");
    assert_false(fly_sprite_finished(fly, puff));
    fly_set_sprite(fly, puff, ANIM_PUFF_BURST);
    rig_run(&test, 120);
    const char *story = tally_of(fly, puff)->story;
    assert_string_equal(strchr(story, '.'), ".");
    assert_true(fly_sprite_finished(fly, puff));
    fly_set_frame(fly, puff, 0);
    assert_false(fly_sprite_finished(fly, puff));
    rig_free(&test);
}

static void a_finger_drags_an_entity_by_where_it_took_hold(void **state) {
    static const int32_t kinds[] = {PUFF, WALKER};
    for (size_t i = 0; i < FLY_COUNT(kinds); i++) {
        START(0);
        fly_entity held = fly_spawn(fly, kinds[i], fly_xy(50, 50));
        fly_entity beneath = fly_spawn(fly, PUFF, fly_xy(50, 50));
        fly_latch_touch(fly_engine_latch(fly), 0, 52, 51);
        rig_run(&test, 1);
        assert_false(fly_touched(fly, FLY_TOUCH_HELD, NULL));
        fly_latch_touch(fly_engine_latch(fly), 0, 72, 41);
        rig_run(&test, 2);
        fly_latch_lift(fly_engine_latch(fly), 0);
        rig_run(&test, 5);
        assert_at(fly_position(fly, held), 70, 40);
        assert_at(fly_position(fly, beneath), 50, 50);
        assert_int_equal(tally_of(fly, held)->updates, 3);
        rig_free(&test);
    }
}

static void every_curve_runs_from_zero_to_one_without_a_jump(void **state) {
    for (fly_easing curve = FLY_EASE_LINEAR; curve <= FLY_EASE_IN_OUT_BOUNCE; curve++) {
        assert_int_equal(fly_ease(curve, -5), 0);
        assert_int_equal(fly_ease(curve, FLY_ONE), FLY_ONE);
        for (fly_fix t = 0; t < FLY_ONE; t += 16) {
            assert_near(fly_ease(curve, t + 16), fly_ease(curve, t), 100);
        }
    }
    assert_int_equal(fly_ease(FLY_EASE_OUT_QUAD, FLY_FIX(0.5)), FLY_FIX(0.75));
    assert_int_equal(fly_ease(FLY_EASE_IN_OUT_CUBIC, FLY_FIX(0.25)), FLY_FIX(0.0625));
    assert_near(fly_ease(FLY_EASE_OUT_BACK, FLY_FIX(0.58)), FLY_FIX(1.1), 50);
}

static void a_tween_follows_the_scenes_time(void **state) {
    START(0);
    fly_tween once = fly_tween_start(fly, 0, FLY_FIX(80), FLY_FIX(1), FLY_EASE_LINEAR);
    fly_tween swing = once;
    swing.repeat = swing.yoyo = true;
    static const int32_t expected[][2] = {{40, 40}, {80, 80}, {80, 40}, {80, 0}, {80, 40}};
    for (size_t i = 0; i < FLY_COUNT(expected); i++) {
        assert_int_equal(fly_tween_finished(fly, &once), i >= 2);
        rig_run(&test, 30);
        assert_int_equal(fly_tween_value(fly, &once), fly_fix_from_int(expected[i][0]));
        assert_int_equal(fly_tween_value(fly, &swing), fly_fix_from_int(expected[i][1]));
    }
    assert_false(fly_tween_finished(fly, &swing));
    assert_int_equal(fly_tween_value(fly, &(fly_tween){.to = 7}), 7);
    rig_free(&test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(removing_and_spawning_in_update_costs_no_one_a_turn),
        cmocka_unit_test(each_full_pool_is_counted_and_named_once),
        cmocka_unit_test(a_stale_handle_is_refused_by_every_call),
        cmocka_unit_test(wrong_arguments_change_nothing_and_are_logged),
        cmocka_unit_test(sixty_pixels_a_second_is_one_a_tick),
        cmocka_unit_test(children_move_hide_and_end_with_their_parent),
        cmocka_unit_test(a_disabled_family_waits_and_then_goes_on),
        cmocka_unit_test(timers_repeat_cancel_and_end_with_their_owner),
        cmocka_unit_test(modes_enter_and_exit_in_order),
        cmocka_unit_test(an_entity_is_told_of_each_phase_of_a_contact),
        cmocka_unit_test(an_animation_tells_its_frames_and_its_end_once),
        cmocka_unit_test(a_finger_drags_an_entity_by_where_it_took_hold),
        cmocka_unit_test(every_curve_runs_from_zero_to_one_without_a_jump),
        cmocka_unit_test(a_tween_follows_the_scenes_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
