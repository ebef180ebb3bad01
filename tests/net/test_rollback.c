// Whatever the link does, every peer plays the same game.
#include "table.h"

enum { TICKS = 300 };

static void play_in(weather sky, int players, uint32_t seed) {
    table *net = table_make(sky, seed);
    for (int i = 0; i < players; i++) {
        net->peers[i].skew_ppm = sky.loss ? 6000 * (i - 1) : 0;
        net->peers[i].desc.input_delay = sky.delay_ms ? 0 : FLY_NONE;
    }
    table_gather(net, players);
    table_finish(net, TICKS);
    const arena_state *game = table_state(net, 0);
    assert_int_equal(game->comings, players);
    assert_int_equal(game->goings, 0);
    assert_true(game->shots > 10 && game->hits > 110);
    for (int i = 0; i < players; i++) {
        peer *own = &net->peers[i];
        assert_int_equal(fly_engine_finish(own->fly), FLY_OK);
        assert_int_equal(fly_engine_ticks(own->fly), TICKS);
        assert_int_equal(own->hashes[TICKS], net->peers[0].hashes[TICKS]);
        assert_true(table_check_against_replay(net, i, (i + 1) % players) > TICKS / 8);
        assert_int_equal(table_status(net, i).desyncs, 0);
        assert_int_equal(own->bangs, game->shots);
        assert_string_equal(own->log.text, "");
    }
    assert_true(table_status(net, 0).rollbacks + table_status(net, 1).rollbacks > 10);
    table_free(net);
}

static void peers_agree_with_an_offline_replay_on_a_clean_link(void **state) {
    for (int delay_ms = 0; delay_ms <= 250; delay_ms += 50) {
        play_in((weather){.delay_ms = delay_ms}, 2 + delay_ms / 50 % 3, 1);
    }
}

static void peers_agree_with_an_offline_replay_on_a_bad_link(void **state) {
    static const weather skies[] = {
        {40, 20, 5, 0, 0},  {20, 90, 20, 20, 0},    {60, 0, 0, 0, 300},
        {0, 30, 50, 10, 0}, {200, 50, 50, 10, 150},
    };
    for (uint32_t i = 0; i < 2 * FLY_COUNT(skies); i++) {
        play_in(skies[i / 2], i % 2 ? 4 : 2, i);
    }
}

static void a_delay_that_covers_the_link_needs_no_rollback(void **state) {
    table *net = table_make((weather){.delay_ms = 30}, 1);
    net->peers[0].desc.input_delay = net->peers[1].desc.input_delay = 6;
    table_gather(net, 2);
    table_run(net, 6000);
    uint32_t early = table_status(net, 0).rollbacks + table_status(net, 1).rollbacks;
    table_run(net, 3000);
    assert_int_equal(table_status(net, 0).rollbacks + table_status(net, 1).rollbacks, early);
    table_free(net);
}

static void the_faster_peer_slows_down_and_does_not_stall(void **state) {
    for (int fast = 0; fast < 2; fast++) {
        table *net = table_make((weather){.delay_ms = 50}, 1);
        net->peers[fast].skew_ppm = 20000;
        table_gather(net, 2);
        table_run(net, 4000);
        uint32_t stalls = table_status(net, fast).stalls;
        uint32_t ticks = fly_engine_ticks(net->peers[fast].fly);
        table_run(net, 15000);
        assert_int_equal(table_status(net, fast).stalls, stalls);
        assert_near(fly_engine_ticks(net->peers[fast].fly) - ticks, 900, 6);
        assert_near(table_status(net, fast).round_trip_ms, 115, 35);
        table_free(net);
    }
}

static void the_game_runs_eight_ticks_on_guesses_and_then_waits(void **state) {
    table *net = table_make((weather){0}, 1);
    table_gather(net, 2);
    table_run(net, 1000);
    net->peers[1].cut_off = true;
    table_run(net, 1000);
    assert_int_equal(table_status(net, 0).predicted, 8);
    net->peers[1].cut_off = false;
    table_finish(net, 200);
    assert_int_equal(table_state(net, 0)->goings, 0);
    table_free(net);
}

static void only_the_host_writes_saves(void **state) {
    table *net = table_make((weather){.delay_ms = 60}, 1);
    table_gather(net, 2);
    table_run(net, 2000);
    assert_in_range(table_saved(net, 0), 1, table_state(net, 0)->shots);
    assert_int_equal(*(const uint32_t *)fly_read_save_data(net->peers[1].fly, 0) < 100, true);
    fly_net_leave(net->peers[1].fly);
    table_run(net, 17);
    assert_int_equal(table_saved(net, 1), 101);
    assert_int_equal(*(const uint32_t *)fly_read_save_data(net->peers[1].fly, 0), 101);
    table_run(net, 2000);
    assert_false(fly_in_match(net->peers[1].fly));
    assert_int_not_equal(table_saved(net, 1), 101);
    table_free(net);
}

static void a_desync_names_its_tick_and_leaves_a_recording(void **state) {
    table *net = table_make((weather){.delay_ms = 30}, 1);
    table_gather(net, 2);
    while (fly_engine_ticks(net->peers[1].fly) < 100) {
        table_run(net, 1);
    }
    fly_roll(net->peers[1].fly, 0, 1);
    table_run(net, 1000);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(table_status(net, i).desyncs, 1);
        assert_logged(&net->peers[i].log, "differs at tick 10");
        assert_int_equal(fly_engine_finish(net->peers[i].fly), FLY_ERROR_DIVERGED);
    }
    assert_int_equal(table_status(net, 1).ended, FLY_ERROR_DIVERGED);
    assert_true(table_check_against_replay(net, 0, 0) > 100);
    table_free(net);
}

static int32_t seen_local[2];

static void note_local_player(fly_canvas *canvas, const void *state) {
    const fly_engine *fly = fly_view(canvas);
    const peer *own = fly_logger_of(fly)->user;
    seen_local[own - own->table->peers] = fly_local_player(fly);
}

static void ask_too_early(fly_engine *fly, void *state) {
    assert_int_equal(fly_local_player(fly), -1);
}

static void only_drawing_can_tell_who_is_local(void **state) {
    static const fly_scene_type scene = {.update = ask_too_early, .draw = note_local_player};
    table *net = table_make((weather){0}, 1);
    for (int i = 0; i < 2; i++) {
        net->peers[i].game = arena_game();
        net->peers[i].game.scenes.items = &scene;
    }
    table_gather(net, 2);
    table_run(net, 1000);
    assert_int_equal(seen_local[0], 0);
    assert_int_equal(seen_local[1], 1);
    assert_logged(&net->peers[1].log, "fly_local_player is for drawing");
    table_free(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(peers_agree_with_an_offline_replay_on_a_clean_link),
        cmocka_unit_test(peers_agree_with_an_offline_replay_on_a_bad_link),
        cmocka_unit_test(a_delay_that_covers_the_link_needs_no_rollback),
        cmocka_unit_test(the_faster_peer_slows_down_and_does_not_stall),
        cmocka_unit_test(the_game_runs_eight_ticks_on_guesses_and_then_waits),
        cmocka_unit_test(only_the_host_writes_saves),
        cmocka_unit_test(a_desync_names_its_tick_and_leaves_a_recording),
        cmocka_unit_test(only_drawing_can_tell_who_is_local),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
