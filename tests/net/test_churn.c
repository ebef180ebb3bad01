// Peers come, go and lose their link at random, and the match goes on in step.
#include "table.h"

enum { PEERS = 6, CHANGES = 24 };

static const fly_address host = {{1}};

static void disturb(table *net, int index) {
    peer *own = &net->peers[index];
    int32_t roll = fly_random_range(&net->random, 0, 3);
    if (own->cut_off || roll == 0) {
        own->cut_off = !own->cut_off;
    } else if (roll == 1 && table_status(net, index).phase != FLY_NET_IDLE) {
        fly_net_leave(own->fly);
    } else {
        own->tape.size = 0;
        fly_net_join(own->fly, &host, roll == 2);
    }
}

static void bring_everyone_back(table *net) {
    net->weather = (weather){.delay_ms = 20};
    for (int i = 1; i < PEERS; i++) {
        net->peers[i].cut_off = false;
    }
    table_run(net, 1500);
    for (int i = 1; i < PEERS; i++) {
        if (table_status(net, i).phase == FLY_NET_IDLE) {
            fly_net_join(net->peers[i].fly, &host, false);
        }
    }
    table_run(net, 2000);
}

static void churn(uint32_t seed) {
    table *net = table_make((weather){(int)seed % 4 * 40, 40, (int)seed % 3 * 15, 10, 0}, seed);
    for (int i = 0; i < PEERS; i++) {
        net->peers[i].desc.timeout_ms = 1000;
        net->peers[i].desc.input_delay = (uint32_t)fly_random_range(&net->random, 1, 8);
        net->peers[i].desc.prediction = (uint32_t)fly_random_range(&net->random, 1, 30);
        net->peers[i].skew_ppm = fly_random_range(&net->random, -10000, 10000);
    }
    table_gather(net, 3);
    for (int i = 3; i < PEERS; i++) {
        table_seat(net, i);
    }
    for (int i = 0; i < CHANGES; i++) {
        table_run(net, fly_random_range(&net->random, 0, 1200));
        disturb(net, fly_random_range(&net->random, 1, PEERS - 1));
    }
    bring_everyone_back(net);
    const arena_state *game = table_state(net, 0);
    assert_int_equal(game->comings - game->goings, table_status(net, 0).players);
    for (int i = 0; i < PEERS; i++) {
        assert_int_equal(table_status(net, i).phase, FLY_NET_PLAYING);
    }
    uint32_t end = fly_engine_ticks(net->peers[0].fly) + 60;
    table_finish(net, end);
    for (int i = 0; i < PEERS; i++) {
        assert_int_equal(table_status(net, i).desyncs, 0);
        assert_int_equal(fly_engine_ticks(net->peers[i].fly), end);
        assert_int_equal(net->peers[i].hashes[end], net->peers[0].hashes[end]);
    }
    assert_true(table_check_against_replay(net, 0, 0) > 100);
    table_free(net);
}

static void a_match_outlasts_any_coming_and_going(void **state) {
    for (uint32_t seed = 0; seed < 4; seed++) {
        churn(seed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_match_outlasts_any_coming_and_going)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
