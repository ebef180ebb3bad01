// Duel as a network match, over the simulated link, with players who mash their pads.
#include "net/table.h"

#include "duel.h"

static table *start_match(void) {
    table *net = table_make((weather){.delay_ms = 50, .jitter_ms = 20, .loss = 10}, 1);
    for (int i = 0; i < SEATS; i++) {
        net->peers[i].game = fly_main_game;
    }
    table_gather(net, 2);
    table_run(net, 3000);
    return net;
}

static const arena *round_of(const table *net, int index) {
    assert_int_equal(fly_current_scene(net->peers[index].fly), ARENA);
    return fly_read_scene_state(net->peers[index].fly);
}

static void a_match_goes_straight_to_the_arena_and_stays_in_step(void **state) {
    table *net = start_match();
    for (int seat = 0; seat < SEATS; seat++) {
        assert_true(round_of(net, 1)->tanks[seat].entered);
        assert_int_equal(round_of(net, 1)->tanks[seat].human, seat < 2);
    }
    table_finish(net, 1500);
    assert_true(table_status(net, 1).rollbacks > 100);
    assert_true(((const contest *)fly_read_game_state(net->peers[1].fly))->round > 1);
    assert_int_equal(net->peers[1].hashes[1500], net->peers[0].hashes[1500]);
    assert_true(table_check_against_replay(net, 1, 0) > 500); // a frame may agree several ticks
    table_free(net);
}

static void a_tank_passes_from_the_computer_to_a_guest_and_back(void **state) {
    const fly_address host = table_address(0);
    table *net = start_match();
    fly_net_join(table_seat(net, 2), &host, false);
    table_run(net, 2500);
    assert_true(round_of(net, 0)->tanks[2].human && round_of(net, 2)->tanks[2].human);
    fly_net_leave(net->peers[1].fly);
    table_run(net, 1000);
    assert_false(round_of(net, 2)->tanks[1].human);
    assert_int_equal(table_status(net, 0).desyncs, 0);
    table_free(net);
}

static void a_guest_returns_to_the_title_when_the_match_ends(void **state) {
    table *net = start_match();
    net->peers[1].hands_off = true;
    fly_net_leave(net->peers[0].fly);
    table_run(net, 1500);
    assert_int_equal(fly_current_scene(net->peers[1].fly), TITLE);
    assert_int_equal(*(const int32_t *)fly_read_save_data(net->peers[1].fly, SAVE_TANKS), SEATS);
    table_free(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_goes_straight_to_the_arena_and_stays_in_step),
        cmocka_unit_test(a_tank_passes_from_the_computer_to_a_guest_and_back),
        cmocka_unit_test(a_guest_returns_to_the_title_when_the_match_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
