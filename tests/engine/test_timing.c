// The loop's promises, as a whole game sees them.
#include "rig.h"

static uint32_t hash_after(uint32_t ticks, uint32_t frame_rate, uint32_t draw_cost_us) {
    fly_game game = playground();
    rig test = {.port = {.frame_rate = frame_rate, .before_update = mash},
                .draw_cost_us = draw_cost_us};
    fly_engine *fly = rig_start(&test, &game);
    fly_engine_stop_at(fly, ticks);
    assert_int_equal(fly_engine_run(fly), FLY_OK);
    assert_int_equal(fly_engine_ticks(fly), ticks);
    assert_true(fly_engine_usage(fly, 0).high_water > 3);
    fly_loop_stats stats = fly_loop_get_stats(fly_engine_loop(fly));
    assert_int_equal(stats.quality, draw_cost_us ? 0 : FLY_QUALITY_MAX);
    uint32_t hash = fly_engine_state_hash(fly);
    rig_free(&test);
    return hash;
}

static void the_state_is_the_same_at_any_frame_rate(void **state) {
    static const uint32_t rates[] = {20, 30, 75, 120, 144, 240};
    uint32_t expected = hash_after(590, 60, 0);
    for (size_t i = 0; i < FLY_COUNT(rates); i++) {
        assert_int_equal(hash_after(590, rates[i], 0), expected);
    }
    assert_int_not_equal(hash_after(591, 60, 0), expected);
}

static void falling_quality_leaves_the_hash_alone(void **state) {
    assert_int_equal(hash_after(590, 60, 25000), hash_after(590, 60, 0));
}

static fly_fix highest;

static void jump(void *user, fly_engine *fly) {
    fly_latch_buttons(fly_engine_latch(fly), 0, fly_engine_ticks(fly) > 60 ? FLY_BUTTON_A : 0);
    highest = fly_min(highest, fly_position(fly, fly_next(fly, PLAYGROUND_HERO, 0)).y);
}

static void a_jump_is_as_high_at_any_frame_rate(void **state) {
    static const uint32_t rates[] = {30, 75, 120, 144, 240};
    fly_game game = playground();
    fly_fix first = 0;
    for (size_t i = 0; i < FLY_COUNT(rates); i++) {
        rig test = {.port = {.frame_rate = rates[i], .before_update = jump}};
        rig_start(&test, &game);
        highest = FLY_FIX_MAX;
        while (test.now_us < 10000000) {
            rig_frame(&test);
        }
        assert_near(fly_engine_ticks(test.fly), 600, 1);
        first = i ? first : highest;
        assert_int_equal(highest, first);
        rig_free(&test);
    }
    assert_near(first, FLY_FIX(42 - 52), FLY_FIX(2));
}

static void a_standing_body_still_stands_after_any_gap(void **state) {
    static const int64_t gaps_us[] = {250000, 5000000, 72 * 60000000LL, -3000000};
    fly_game game = playground();
    rig test = {.now_us = 10000000};
    fly_engine *fly = rig_start(&test, &game);
    rig_run(&test, 60);
    for (size_t i = 0; i < FLY_COUNT(gaps_us); i++) {
        uint32_t before = fly_engine_ticks(fly);
        test.now_us += (uint64_t)gaps_us[i];
        rig_frame(&test);
        rig_frame(&test);
        assert_in_range(fly_engine_ticks(fly) - before, 0, 4 + 1);
        assert_at(fly_position(fly, fly_next(fly, PLAYGROUND_HERO, 0)), 24, 42);
    }
    rig_free(&test);
}

static void stroll(fly_engine *fly, fly_entity self, void *state) {
    fly_vec2 step = fly_travel(fly, fly_xy(100, 0));
    fly_set_position(fly, self, fly_vec2_add(fly_position(fly, self), step));
}

static void note_place(fly_canvas *canvas, fly_entity self, const void *state) {
    *(fly_vec2 *)fly_cosmetic_state(fly_view(canvas)) = fly_canvas_origin(canvas);
}

static void spawn_one(fly_engine *fly, void *state) {
    fly_spawn(fly, 0, fly_xy(0, 0));
}

static const fly_scene_type one_mover[] = {{.init = spawn_one}};

static fly_game game_of(const fly_entity_type *type) {
    return (fly_game){.scenes = FLY_LIST(one_mover),
                      .entities = {.items = type, .count = 1},
                      .cosmetic_size = sizeof(fly_vec2)};
}

static void a_variable_step_covers_the_same_ground(void **state) {
    static const fly_entity_type type = {.update = stroll, .draw = note_place};
    fly_game game = game_of(&type);
    game.variable_step = true;
    for (uint32_t rate = 30; rate <= 144; rate += 114) {
        rig test = {.port.frame_rate = rate};
        fly_engine *fly = rig_start(&test, &game);
        while (test.now_us < 10000000) {
            rig_frame(&test);
        }
        fly_vec2 at = fly_position(fly, fly_next(fly, 0, 0));
        assert_near(at.x, FLY_FIX(1000), FLY_FIX(4));
        assert_near(((fly_vec2 *)fly_cosmetic_state(fly))->x, at.x, FLY_FIX(0.5));
        assert_near(fly_engine_ticks(fly), 600, 1);
        rig_free(&test);
    }
}

static void an_entity_is_drawn_a_pixel_further_each_frame(void **state) {
    for (int with_body = 0; with_body < 2; with_body++) {
        fly_entity_type type = {.body = {.kind = with_body ? FLY_BODY_KINEMATIC : FLY_BODY_NONE,
                                         .size = FLY_VEC2(8, 8),
                                         .velocity = FLY_VEC2(144, 0)},
                                .draw = note_place};
        fly_game game = game_of(&type);
        rig test = {.port.frame_rate = 144};
        fly_engine *fly = rig_start(&test, &game);
        const fly_vec2 *shown = fly_cosmetic_state(fly);
        rig_run(&test, 3);
        for (int frame = 0; frame < 1000; frame++) {
            fly_fix before = shown->x;
            rig_frame(&test);
            assert_int_equal(shown->x - before, FLY_ONE);
        }
        fly_teleport(fly, fly_next(fly, 0, 0), fly_xy(5000, 0));
        rig_frame(&test);
        assert_near(shown->x, FLY_FIX(5000), FLY_FIX(3));
        rig_free(&test);
    }
}

static void stopping_at_tick_zero_draws_the_start(void **state) {
    fly_game game = playground();
    rig test = {0};
    fly_engine_stop_at(rig_start(&test, &game), 0);
    assert_false(rig_frame(&test));
    assert_int_equal(fly_engine_ticks(test.fly), 0);
    assert_pixel(&test, 24, 16, YELLOW);
    rig_free(&test);
}

static void a_game_can_end_itself(void **state) {
    fly_game game = playground();
    rig test = {0};
    fly_engine *fly = rig_start(&test, &game);
    rig_run(&test, 5);
    fly_quit(fly);
    assert_false(rig_frame(&test));
    assert_int_equal(fly_engine_ticks(fly), 5);
    rig_free(&test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_state_is_the_same_at_any_frame_rate),
        cmocka_unit_test(falling_quality_leaves_the_hash_alone),
        cmocka_unit_test(a_jump_is_as_high_at_any_frame_rate),
        cmocka_unit_test(a_standing_body_still_stands_after_any_gap),
        cmocka_unit_test(a_variable_step_covers_the_same_ground),
        cmocka_unit_test(an_entity_is_drawn_a_pixel_further_each_frame),
        cmocka_unit_test(stopping_at_tick_zero_draws_the_start),
        cmocka_unit_test(a_game_can_end_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
