// Several players on one device: their buttons and sticks, the mouse, and rumble.
#include "rig.h"

static const fly_scene_type scenes[] = {{.name = "only"}};
static fly_game game;
static rig test;

static fly_engine *start(uint32_t players) {
    game = (fly_game){.width = 16, .height = 16, .scenes = FLY_LIST(scenes), .players = players};
    rig_free(&test);
    test = (rig){0};
    return rig_start(&test, &game);
}

static void each_player_has_edges_of_their_own(void **state) {
    fly_engine *fly = start(3);
    fly_latch *third = fly_engine_player_latch(fly, 2);
    fly_latch_set_present(third, true);
    fly_latch_buttons(third, 0, FLY_BUTTON_A | FLY_BUTTON_R);
    fly_latch_buttons(third, 0, FLY_BUTTON_R);
    rig_hold(&test, FLY_BUTTON_B | FLY_BUTTON_L);
    rig_run(&test, 1);
    assert_int_equal(fly_player_of(fly, 0).pressed, FLY_BUTTON_B | FLY_BUTTON_L);
    assert_false(fly_player_of(fly, 1).present);
    assert_true(fly_player_of(fly, 2).joined);
    assert_int_equal(fly_player_of(fly, 2).pressed, FLY_BUTTON_A | FLY_BUTTON_R);
    assert_int_equal(fly_input_of(fly)->down, FLY_BUTTON_B);
    rig_run(&test, 1);
    assert_false(fly_player_of(fly, 2).joined);
    assert_int_equal(fly_player_of(fly, 2).released, FLY_BUTTON_A);
    assert_int_equal(fly_player_of(fly, 2).held, FLY_BUTTON_R);
    fly_latch_set_present(third, false);
    rig_run(&test, 1);
    assert_true(fly_player_of(fly, 2).left);
    assert_int_equal(fly_player_of(fly, 2).released, FLY_BUTTON_R);
    assert_false(fly_player_of(fly, 3).present || fly_player_of(fly, -1).present);
}

static void sticks_are_no_longer_than_one_and_rest_at_zero(void **state) {
    fly_engine *fly = start(1);
    fly_latch *latch = fly_engine_latch(fly);
    fly_random random = {0};
    for (int i = 0; i < 500; i++) {
        fly_fix reach = i % 5 ? FLY_ONE : FLY_FIX_MAX;
        fly_vec2 tilt = {fly_random_range(&random, -reach, reach), 0};
        tilt.y = fly_random_range(&random, -FLY_ONE, FLY_ONE);
        fly_latch_right_stick(latch, tilt);
        rig_run(&test, 1);
        fly_vec2 seen = fly_player_of(fly, 0).right_stick;
        fly_fix length = fly_vec2_length(tilt);
        assert_true(fly_vec2_length(seen) <= FLY_ONE);
        if (length < FLY_FIX(0.14)) {
            assert_at(seen, 0, 0);
        } else if (length > FLY_FIX(0.16) && length <= FLY_ONE) {
            assert_near(fly_vec2_distance(seen, tilt), 0, FLY_ONE / 70);
        }
    }
    rig_hold(&test, FLY_BUTTON_LEFT);
    rig_run(&test, 1);
    assert_at(fly_player_of(fly, 0).left_stick, -1, 0);
    fly_latch_stick(latch, 1, fly_xy(0, 1));
    rig_run(&test, 1);
    assert_at(fly_player_of(fly, 0).left_stick, 0, 1);
}

static void a_notch_of_the_wheel_reaches_one_tick(void **state) {
    fly_engine *fly = start(1);
    fly_latch_mouse(fly_engine_latch(fly), 3, 9);
    fly_latch_wheel(fly_engine_latch(fly), 2);
    fly_latch_wheel(fly_engine_latch(fly), -5);
    rig_run(&test, 1);
    assert_int_equal(fly_mouse_of(fly).wheel, -3);
    rig_run(&test, 1);
    assert_int_equal(fly_mouse_of(fly).wheel, 0);
    assert_at(fly_mouse_of(fly).position, 3, 9);
}

static void a_game_without_players_has_one_latch_and_is_told(void **state) {
    fly_engine *fly = start(0);
    assert_ptr_equal(fly_engine_player_latch(fly, 3), fly_engine_latch(fly));
    assert_false(fly_player_of(fly, 0).present);
    assert_logged(&test.log, "set the game's `players`");
    game.players = 5;
    assert_int_equal(fly_engine_size(&game, &(fly_port){0}), 0);
}

static void note_rumble(void *user, int32_t latch, fly_fix strength, uint32_t ms) {
    sprintf(user, "%d %d %u", latch, strength, ms);
}

static void rumble_reaches_the_players_pad(void **state) {
    char heard[40] = "";
    fly_engine *fly = start(2);
    fly_engine_on_rumble(fly, note_rumble, heard);
    fly_rumble(fly, 2, FLY_ONE, FLY_ONE);
    assert_string_equal(heard, "");
    fly_rumble(fly, 1, 2 * FLY_ONE, FLY_ONE / 4);
    assert_string_equal(heard, "1 65536 250");
}

static void stir(void *user, fly_engine *fly) {
    int32_t tick = (int32_t)fly_engine_ticks(fly);
    fly_latch *latch = fly_engine_player_latch(fly, tick);
    fly_latch_set_present(latch, tick % 7);
    fly_latch_buttons(latch, 0, (fly_buttons)(tick * 733));
    fly_latch_stick(latch, 0, fly_vec2_of(fly_sin(tick * 900), fly_cos(tick * 500)));
    fly_latch_right_stick(latch, fly_vec2_of(fly_cos(tick * 300), -FLY_ONE / 3));
    fly_latch_mouse(latch, tick, -tick);
    fly_latch_wheel(latch, tick % 3 - 1);
}

static void all_of_it_replays(void **state) {
    static uint8_t bytes[20000];
    fly_buffer tape = {bytes, 0, sizeof bytes};
    start(4);
    rig live = {.port.before_update = stir};
    fly_record_start(rig_start(&live, &game), fly_buffer_sink(&tape), 1);
    rig_run(&live, 201);
    fly_engine_finish(live.fly);
    assert_int_equal(fly_replay_start(test.fly, fly_buffer_source(&tape)), FLY_OK);
    assert_int_equal(fly_engine_run(test.fly), FLY_OK);
    assert_at(fly_mouse_of(test.fly).position, 200, -200);
    assert_int_equal(fly_engine_state_hash(test.fly), fly_engine_state_hash(live.fly));
    rig_free(&live);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_has_edges_of_their_own),
        cmocka_unit_test(sticks_are_no_longer_than_one_and_rest_at_zero),
        cmocka_unit_test(a_notch_of_the_wheel_reaches_one_tick),
        cmocka_unit_test(a_game_without_players_has_one_latch_and_is_told),
        cmocka_unit_test(rumble_reaches_the_players_pad),
        cmocka_unit_test(all_of_it_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
