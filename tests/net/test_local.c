// What stays a device's own in a match and after it: its saves, touches, particles and input.
#include "table.h"

#include "engine/host.h"

static const fly_address host = {{1}};

static table *quiet_table(weather sky, fly_game game) {
    table *net = table_make(sky, 1);
    for (peer *own = net->peers; own < net->peers + MOST_PEERS; own++) {
        own->game = game;
        own->hands_off = true;
    }
    return net;
}

static void tap(fly_engine *fly, fly_buttons buttons) {
    fly_latch_buttons(fly_engine_latch(fly), 0, buttons);
    fly_latch_buttons(fly_engine_latch(fly), 0, 0);
}

static void rewinding_after_a_match_keeps_a_guests_own_saves(void **state) {
    static uint64_t history[1 << 15];
    table *net = quiet_table((weather){0}, arena_game());
    table_gather(net, 2);
    fly_engine *guest = net->peers[1].fly;
    assert_int_equal(fly_rewind_start(guest, history, sizeof history), FLY_OK);
    table_run(net, 1000);
    assert_int_equal(*(const uint32_t *)fly_read_save_data(guest, 0), 100);
    fly_net_leave(guest);
    table_run(net, 500);
    uint32_t undone = fly_rewind(guest, 45);
    assert_int_equal(*(const uint32_t *)fly_read_save_data(guest, 0), 101);
    assert_in_range(undone, 25, 30);
    table_free(net);
}

static void migrate(fly_engine *fly, void *state) {
    if (fly_get_save_status(fly, 0).version == 1) {
        *(uint32_t *)fly_save_data(fly, 0) *= 10;
    }
    *(uint32_t *)fly_save_data(fly, 1) = 4; // a default, which is never stored
    fly_log(fly, "bang");
}

static void a_guest_gets_its_saves_back_as_init_left_them(void **state) {
    static const fly_save_type saves[] = {{.name = "shots", .version = 2, .size = 4},
                                          {.name = "lives", .version = 1, .size = 4}};
    fly_game game = arena_game();
    game.init = migrate;
    game.saves.items = saves;
    game.saves.count = FLY_COUNT(saves);
    for (int i = 0; i < 4; i++) {
        const int late = i % 2, started = i / 2;
        table *net = quiet_table((weather){0}, game);
        fly_net_host(table_seat(net, 0), late ? 1 : 2);
        table_run(net, 600);
        fly_engine *guest = table_seat(net, 1);
        table_run(net, started ? 100 : 0);
        fly_net_join(guest, &host, false);
        table_run(net, 1000);
        assert_int_equal(*(const uint32_t *)fly_read_save_data(guest, 0), 1000);
        fly_net_leave(guest);
        table_run(net, 100);
        assert_int_equal(*(const uint32_t *)fly_read_save_data(guest, 0), 1010);
        assert_int_equal(*(const uint32_t *)fly_read_save_data(guest, 1), 4);
        assert_int_equal(net->peers[1].bangs, started + !late);
        table_free(net);
    }
}

static void a_guests_touches_keep_its_own_calibration(void **state) {
    static const fly_save_type saves[] = {{.name = "shots", .version = 1, .size = 4},
                                          FLY_CALIBRATION_SAVE};
    fly_game game = arena_game();
    game.width = game.height = 240;
    game.pad_buttons = FLY_BUTTON_A;
    game.saves.items = saves;
    game.saves.count = FLY_COUNT(saves);
    fly_touch_pad pad = fly_touch_pad_layout(240, 240, FLY_BUTTON_A);
    const fly_touch_control *button = pad.controls;
    while (button->buttons != FLY_BUTTON_A) {
        button++;
    }
    for (int late = 0; late < 2; late++) {
        table *net = quiet_table((weather){0}, game);
        fly_net_host(table_seat(net, 0), late ? 1 : 2);
        table_run(net, 300);
        fly_engine *guest = table_seat(net, 1);
        *(fly_calibration *)fly_save_data(guest, 1) =
            (fly_calibration){fly_xy(1, 0), fly_xy(0, 1), fly_xy(100, 0)};
        fly_engine_show_pad(guest, true);
        fly_net_join(guest, &host, false);
        table_run(net, 1000);
        fly_latch_touch(fly_engine_latch(guest), 0, button->center.x - 100, button->center.y);
        table_run(net, 300);
        assert_int_equal(table_state(net, 0)->shots, 1);
        table_free(net);
    }
}

// Its saves are a recording's, so it counts as a guest, though it has no link.
static void a_run_that_takes_over_from_a_replay_can_be_touched(void **state) {
    static const fly_save_type saves[] = {{.name = "shots", .version = 1, .size = 4},
                                          FLY_CALIBRATION_SAVE};
    fly_game game = arena_game();
    game.saves.items = saves;
    game.saves.count = FLY_COUNT(saves);
    table *net = quiet_table((weather){0}, game);
    table_gather(net, 1);
    table_finish(net, 5);

    fly_engine *fly;
    size_t size = fly_engine_size(&game, &(fly_port){0});
    void *memory = malloc(size);
    assert_int_equal(fly_engine_init(&fly, &game, &(fly_port){0}, memory, size), FLY_OK);
    assert_int_equal(fly_replay_start(fly, fly_buffer_source(&net->peers[0].tape)), FLY_OK);
    flyi_host_of(fly)->take_over = true;
    for (uint64_t frame = 0; frame < 20; frame++) {
        fly_latch_touch(fly_engine_latch(fly), 0, 3, 4);
        assert_true(fly_engine_frame(fly, frame * 16667));
    }
    assert_true(fly_touched(fly, FLY_TOUCH_HELD, NULL));
    free(memory);
    table_free(net);
}

// ---- Particles ----

enum { FIRST, SECOND, CHANGE_TICK = 60, SPARKS = 9 };

static bool pushing;

static void update_first(fly_engine *fly, void *state) {
    if (fly_player_of(fly, 1).pressed & FLY_BUTTON_A) {
        fly_emit(fly, &(fly_burst){.count = 2, .life_ms = 9000}, fly_xy(4, 4));
    }
    if (fly_ticks(fly) == CHANGE_TICK && pushing) {
        fly_push_scene(fly, SECOND);
    } else if (fly_ticks(fly) == CHANGE_TICK) {
        fly_switch_scene(fly, SECOND, FLY_TRANSITION_NONE);
    }
}

static void init_second(fly_engine *fly, void *state) {
    fly_emit(fly, &(fly_burst){.count = SPARKS, .life_ms = 9000}, fly_xy(4, 4));
}

static void update_second(fly_engine *fly, void *state) {
    if (fly_ticks(fly) == 30) { // it would clear any that had been disowned
        fly_emit(fly, &(fly_burst){.count = 1, .life_ms = 9000}, fly_xy(4, 4));
    }
}

static uint32_t particles_of(const fly_engine *fly) {
    int32_t index = 0;
    while (strcmp(fly_engine_usage(fly, index).name, "particles") != 0) {
        index++;
    }
    return fly_engine_usage(fly, index).count;
}

// The host learns of the guest's last burst only when it is showing the next scene.
static void a_scenes_particles_outlast_the_ticks_that_are_run_again(void **state) {
    static const fly_scene_type scenes[] = {{.update = update_first},
                                            {.init = init_second, .update = update_second}};
    fly_game game = arena_game();
    game.scenes.items = scenes;
    game.scenes.count = FLY_COUNT(scenes);
    for (int i = 0; i < 4; i++) {
        pushing = i % 2;
        table *net = quiet_table((weather){.delay_ms = 110}, game);
        table_gather(net, 2);
        while (fly_engine_input_tick_(net->peers[1].fly) < CHANGE_TICK - 1) {
            table_run(net, 1);
        }
        tap(net->peers[1].fly, i < 2 ? 0 : FLY_BUTTON_A);
        table_run(net, 1500);
        assert_int_equal(particles_of(net->peers[0].fly), SPARKS + 1);
        assert_int_equal(particles_of(net->peers[1].fly), SPARKS + 1);
        table_free(net);
    }
}

// ---- Input, and leaving ----

static void a_spectators_presses_are_not_kept_for_later(void **state) {
    table *net = quiet_table((weather){0}, arena_game());
    table_gather(net, 1);
    fly_engine *spectator = table_seat(net, 1);
    fly_net_join(spectator, &host, true);
    table_run(net, 500);
    for (int i = 0; i < 20; i++) {
        tap(spectator, FLY_BUTTON_A);
        table_run(net, 50);
    }
    fly_net_leave(spectator);
    table_run(net, 1000);
    assert_int_equal(table_state(net, 1)->shots, 0);
    table_free(net);
}

static void presses_while_waiting_for_players_are_not_kept_for_later(void **state) {
    table *net = quiet_table((weather){0}, arena_game());
    fly_net_host(table_seat(net, 0), 2);
    for (int i = 0; i < 20; i++) {
        tap(net->peers[0].fly, FLY_BUTTON_A);
        table_run(net, 50);
    }
    fly_net_join(table_seat(net, 1), &host, false);
    table_finish(net, 60);
    assert_int_equal(table_state(net, 0)->shots, 0);
    table_free(net);
}

static void holding_start_for_three_seconds_leaves_a_match(void **state) {
    table *net = quiet_table((weather){.delay_ms = 20}, arena_game());
    table_gather(net, 2);
    fly_net_join(table_seat(net, 2), &host, true);
    table_run(net, 1000);
    for (int who = 2; who >= 0; who--) {
        fly_latch *latch = fly_engine_latch(net->peers[who].fly);
        for (int i = 0; i < 2; i++) {
            fly_latch_buttons(latch, 0, 0);
            table_run(net, 100);
            fly_latch_buttons(latch, 0, FLY_BUTTON_START);
            table_run(net, 2800);
            assert_int_equal(table_status(net, who).phase, FLY_NET_PLAYING);
        }
        table_run(net, 400);
        assert_int_equal(table_status(net, who).phase, FLY_NET_IDLE);
        assert_int_equal(table_status(net, who).ended, FLY_OK);
    }
    table_free(net);
}

static void a_parting_counts_as_no_dropped_packets(void **state) {
    table *net = quiet_table((weather){.delay_ms = 40}, arena_game());
    table_gather(net, 3);
    table_run(net, 1000);
    fly_net_leave(net->peers[2].fly);
    table_run(net, 500);
    assert_int_equal(table_status(net, 0).dropped_packets, 0);
    fly_net_host(net->peers[0].fly, 2);
    table_run(net, 500);
    fly_net_join(net->peers[1].fly, &host, false);
    table_run(net, 1000);
    assert_int_equal(table_status(net, 1).phase, FLY_NET_PLAYING);
    assert_int_equal(table_status(net, 0).dropped_packets, 0);
    assert_int_equal(table_status(net, 1).dropped_packets, 0);
    table_free(net);
}

static void roll_once(fly_engine *fly, void *state) {
    ((arena_state *)state)->hits = (uint32_t)fly_roll(fly, 0, INT32_MAX);
}

static void each_match_has_a_new_seed(void **state) {
    fly_game game = arena_game();
    game.init = roll_once;
    table *net = quiet_table((weather){0}, game);
    table_seat(net, 0);
    table_seat(net, 1);
    uint32_t rolls[3];
    for (int match = 0; match < 3; match++) {
        const int hosting = match / 2;
        const fly_address address = table_address(hosting);
        net->peers[hosting].tape.size = 0;
        memset(net->peers[0].hashes, 0, sizeof net->peers[0].hashes);
        fly_net_host(net->peers[hosting].fly, 2);
        fly_net_join(net->peers[!hosting].fly, &address, false);
        table_run(net, 1000);
        rolls[match] = table_state(net, 0)->hits;
        assert_int_equal(table_state(net, 1)->hits, rolls[match]);
        fly_net_leave(net->peers[hosting].fly);
        table_run(net, 17);
        assert_true(table_check_against_replay(net, 0, hosting) > 20);
    }
    assert_true(rolls[0] != rolls[1] && rolls[1] != rolls[2] && rolls[2] != rolls[0]);
    table_free(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewinding_after_a_match_keeps_a_guests_own_saves),
        cmocka_unit_test(a_guest_gets_its_saves_back_as_init_left_them),
        cmocka_unit_test(a_guests_touches_keep_its_own_calibration),
        cmocka_unit_test(a_run_that_takes_over_from_a_replay_can_be_touched),
        cmocka_unit_test(a_scenes_particles_outlast_the_ticks_that_are_run_again),
        cmocka_unit_test(a_spectators_presses_are_not_kept_for_later),
        cmocka_unit_test(presses_while_waiting_for_players_are_not_kept_for_later),
        cmocka_unit_test(holding_start_for_three_seconds_leaves_a_match),
        cmocka_unit_test(a_parting_counts_as_no_dropped_packets),
        cmocka_unit_test(each_match_has_a_new_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
