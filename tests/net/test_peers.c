// Finding, joining, refusing and losing peers, and packets that do not belong.
#include "table.h"

#include "assets/pack.h"
#include "base/hash.h"
#include "world/entities/actor.h"

static const fly_address host = {{1}};

static void the_link_is_left_alone_until_someone_asks(void **state) {
    table *net = table_make((weather){0}, 1);
    table_seat(net, 0);
    table_run(net, 500);
    assert_true(fly_engine_ticks(net->peers[0].fly) > 20);
    assert_int_equal(net->peers[0].link_calls, 0);
    table_free(net);
}

static void a_lobby_finds_a_host_and_the_match_starts_afresh(void **state) {
    table *net = table_make((weather){.delay_ms = 20, .loss = 10}, 1);
    fly_engine *first = table_seat(net, 0);
    fly_engine *second = table_seat(net, 1);
    table_run(net, 3000);
    fly_net_host(first, 0);
    fly_net_find(second);
    table_run(net, 2000);
    fly_net_status found = table_status(net, 1);
    assert_int_equal(found.offer_count, 1);
    assert_int_equal(found.offers[0].code, table_status(net, 0).code);
    assert_int_equal(found.offers[0].seats - found.offers[0].players, 3);
    fly_net_join(second, &found.offers[0].address, false);
    table_run(net, 1000);
    assert_int_equal(table_status(net, 1).phase, FLY_NET_JOINING);
    assert_int_equal(table_status(net, 1).players, 2);
    fly_net_begin(first);
    table_run(net, 1000);
    assert_int_equal(table_status(net, 1).phase, FLY_NET_PLAYING);
    assert_true(fly_engine_ticks(second) < 60);
    table_finish(net, 150);
    assert_true(table_check_against_replay(net, 1, 0) > 50);
    table_free(net);
}

static void another_game_is_refused_by_name(void **state) {
    static const char *const reasons[] = {
        "another game: \"Arena\" version 0 there, \"Other\" version 0 here",
        "another version of the game: \"Arena\" version 0 there, \"Arena\" version 3 here",
        "another screen size, or other types or capacities",
    };
    for (size_t i = 0; i < FLY_COUNT(reasons); i++) {
        table *net = table_make((weather){.delay_ms = 20}, 1);
        fly_game *game = &net->peers[1].game;
        *game = arena_game();
        game->title = i == 0 ? "Other" : game->title;
        game->version = i == 1 ? 3 : 0;
        game->capacity.timers = i == 2 ? 9 : 0;
        table_gather(net, 2);
        table_run(net, 500);
        assert_logged(&net->peers[1].log, reasons[i]);
        assert_int_equal(table_status(net, 1).ended, FLY_ERROR_MISMATCH);
        assert_int_equal(table_status(net, 0).players, 1);
        assert_int_equal(net->peers[0].log.lines, 1);
        table_free(net);
    }
}

static void another_pack_is_refused_by_name(void **state) {
    struct {
        fly_pack head;
        uint32_t end;
    } packs[2] = {0};
    table *net = table_make((weather){.delay_ms = 20}, 1);
    for (uint32_t i = 0; i < 2; i++) {
        fly_pack *pack = &packs[i].head;
        *pack = (fly_pack){.magic = FLYI_PACK_MAGIC,
                           .version = FLYI_PACK_VERSION,
                           .size = sizeof packs[i],
                           .identity = 1 + i};
        pack->crc = flyi_crc32(0, (const uint8_t *)&packs[i] + 8, sizeof packs[i] - 8);
        net->peers[i].game = arena_game();
        net->peers[i].game.pack = pack;
    }
    table_gather(net, 2);
    table_run(net, 500);
    assert_logged(&net->peers[0].log, "a guest who was refused has another pack of assets");
    assert_logged(&net->peers[1].log, "the host has another pack of assets");
    assert_int_equal(table_status(net, 1).ended, FLY_ERROR_MISMATCH);
    assert_int_equal(table_status(net, 0).players, 1);
    table_free(net);
}

static void a_lost_peer_leaves_on_one_tick_everywhere_and_can_come_back(void **state) {
    table *net = table_make((weather){40, 20, 10, 0, 0}, 2);
    for (int i = 0; i < 3; i++) {
        net->peers[i].desc.timeout_ms = 1000;
    }
    table_gather(net, 3);
    table_run(net, 2000);
    net->peers[2].cut_off = true;
    table_run(net, 3000);
    assert_int_equal(table_state(net, 0)->goings, 1);
    assert_int_equal(table_state(net, 1)->last_going, table_state(net, 0)->last_going);
    assert_logged(&net->peers[0].log, "a guest was given up");
    assert_int_equal(table_status(net, 2).ended, FLY_ERROR_TIMEOUT);

    memset(net->peers[2].hashes, 0, sizeof net->peers[2].hashes);
    net->peers[2].cut_off = false;
    fly_net_join(net->peers[2].fly, &host, false);
    table_run(net, 2000);
    table_finish(net, 500);
    assert_int_equal(table_state(net, 2)->comings, 4);
    for (int i = 0; i < 3; i++) {
        assert_true(table_check_against_replay(net, i, 0) > 50);
    }
    table_free(net);
}

static void players_and_spectators_join_a_match_in_progress(void **state) {
    static const weather skies[] = {{0}, {50, 30, 20, 5, 0}, {200, 50, 50, 0, 0}};
    for (uint32_t i = 0; i < FLY_COUNT(skies); i++) {
        table *net = table_make(skies[i], i);
        table_gather(net, 2);
        while (fly_engine_ticks(net->peers[0].fly) < 150) {
            table_run(net, 100);
        }
        fly_net_join(table_seat(net, 2), &host, true);
        table_run(net, 300);
        fly_net_join(table_seat(net, 3), &host, false);
        for (int waited = 0; table_state(net, 0)->comings < 3 || !fly_in_match(net->peers[2].fly);
             waited++) {
            assert_true(waited < 150);
            table_run(net, 100);
        }
        uint32_t end = fly_engine_ticks(net->peers[0].fly) + 100;
        table_finish(net, end);
        for (int who = 1; who < 4; who++) {
            assert_true(table_check_against_replay(net, who, 0) > 10);
            assert_int_equal(net->peers[who].hashes[end], net->peers[0].hashes[end]);
            assert_int_equal(table_state(net, who)->comings, 3);
            assert_int_equal(table_saved(net, who), 100 + who);
        }
        table_free(net);
    }
}

static void a_state_too_large_to_send_in_time_is_named_and_the_match_goes_on(void **state) {
    table *net = table_make((weather){.delay_ms = 200}, 1);
    for (int i = 0; i < 2; i++) {
        net->peers[i].game = arena_game();
        net->peers[i].game.state_size = 60000;
        net->peers[i].desc.timeout_ms = 1000;
    }
    table_gather(net, 1);
    table_run(net, 500);
    fly_net_join(table_seat(net, 1), &host, false);
    table_run(net, 6000);
    assert_int_equal(table_status(net, 1).ended, FLY_ERROR_TIMEOUT);
    assert_logged(&net->peers[1].log, "did not arrive in time");
    assert_int_equal(table_status(net, 0).stalls, 0);
    table_free(net);
}

// On a link this good it never waits, so each of its packets holds input that the host lacks.
static void a_player_who_came_late_stays_on_a_clean_link(void **state) {
    for (int delay_ms = 0; delay_ms <= 30; delay_ms += 10) {
        table *net = table_make((weather){.delay_ms = delay_ms}, 1);
        net->peers[1].desc.input_delay = 8;
        table_gather(net, 1);
        table_run(net, 500);
        fly_net_join(table_seat(net, 1), &host, false);
        table_run(net, 3500);
        assert_string_equal(net->peers[0].log.text, "");
        assert_int_equal(table_state(net, 0)->comings, 2);
        assert_int_equal(table_status(net, 1).phase, FLY_NET_PLAYING);
        table_free(net);
    }
}

static void a_spectator_catches_up_however_often_it_falls_behind(void **state) {
    table *net = table_make((weather){.delay_ms = 20}, 1);
    table_gather(net, 1);
    fly_net_join(table_seat(net, 1), &host, true);
    table_run(net, 500);
    for (int i = 0; i < 5; i++) {
        net->peers[1].cut_off = true;
        table_run(net, 4200);
        net->peers[1].cut_off = false;
        table_run(net, 1000);
        assert_int_equal(table_status(net, 1).phase, FLY_NET_PLAYING);
    }
    table_finish(net, 1700);
    assert_int_equal(net->peers[1].hashes[1700], net->peers[0].hashes[1700]);
    table_free(net);
}

static void a_guest_can_host_the_next_match_with_its_own_saves(void **state) {
    table *net = table_make((weather){.delay_ms = 30}, 1);
    table_gather(net, 2);
    table_run(net, 1000);
    const fly_address second_host = table_address(1);
    for (int i = 0; i < 2; i++) {
        net->peers[i].hands_off = true;
        fly_latch_buttons(fly_engine_latch(net->peers[i].fly), 0, 0);
    }
    table_run(net, 300);
    fly_net_host(net->peers[1].fly, 2);
    fly_net_join(net->peers[0].fly, &second_host, false);
    table_run(net, 1000);
    table_finish(net, 120);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(table_state(net, i)->hits, 101);
        assert_int_equal(table_state(net, i)->comings, 2);
        assert_int_equal(fly_engine_finish(net->peers[i].fly), FLY_OK);
    }
    assert_int_equal(net->peers[0].hashes[120], net->peers[1].hashes[120]);
    table_free(net);
}

static void spectators_leave_room_for_the_players(void **state) {
    table *net = table_make((weather){0}, 1);
    fly_net_host(table_seat(net, 0), 4);
    for (int i = 1; i < MOST_PEERS; i++) {
        fly_net_join(table_seat(net, i), &host, i <= 5);
        table_run(net, 400);
    }
    assert_int_equal(table_status(net, 5).ended, FLY_ERROR_FULL);
    assert_logged(&net->peers[5].log, "no room");
    assert_int_equal(table_status(net, 0).players, 4);
    assert_int_equal(table_status(net, 4).phase, FLY_NET_PLAYING);
    table_free(net);
}

static void a_guest_goes_on_alone_when_its_host_leaves(void **state) {
    table *net = table_make((weather){.delay_ms = 30}, 1);
    table_gather(net, 2);
    table_run(net, 1000);
    fly_net_leave(net->peers[0].fly);
    table_run(net, 500);
    assert_int_equal(table_status(net, 1).ended, FLY_ERROR_IO);
    assert_logged(&net->peers[1].log, "the host has left");
    assert_int_equal(table_state(net, 1)->goings, 1);
    table_free(net);
}

// Until it is swept, drawing still asks where it is, to sort it.
static void a_removed_entity_in_a_peers_state_must_have_a_true_parent(void **state) {
    table *net = table_make((weather){0}, 1);
    fly_engine *fly = table_seat(net, 0);
    table_run(net, 100);
    fly_entity parent = fly_spawn(fly, 0, fly_xy(9, 9));
    fly_entity child = fly_spawn(fly, 0, fly_xy(30, 9));
    flyi_actor *actor = flyi_actor_of(fly, child);
    assert_int_equal(fly_attach(fly, child, parent), FLY_OK);
    fly_remove(fly, parent);
    assert_true(flyi_state_valid(fly, fly));
    actor->parent = child;
    assert_false(flyi_state_valid(fly, fly));
    actor->parent = UINT32_MAX;
    assert_false(flyi_state_valid(fly, fly));
    table_free(net);
}

// A state is read in before it is checked, so reading must follow nothing that it says.
static void a_state_with_any_byte_changed_is_read_within_bounds(void **state) {
    table *net = table_make((weather){0}, 1);
    const fly_engine *sender = table_seat(net, 0);
    fly_engine *trial = table_seat(net, 1);
    table_run(net, 500);
    size_t size = flyi_export_state(sender, NULL);
    uint8_t *bytes = malloc(size);
    flyi_export_state(sender, bytes);
    size_t refused = 0;
    for (size_t i = 0; i < size; i++) {
        flyi_world_copy(trial, sender);
        bytes[i] ^= 0xFF;
        refused += !flyi_import_state(trial, bytes, size) || !flyi_state_valid(trial, sender);
        bytes[i] ^= 0xFF;
    }
    assert_in_range(refused, 100, size - 100);
    free(bytes);
    table_free(net);
}

static uint32_t forgeries;

// Beside each packet goes a damaged, a cut, an oversized, a foreign, a reflected and a replayed
// one.
static void meddle(table *net, datagram *sent) {
    if (table_status(net, 1).phase != FLY_NET_PLAYING || !net->peers[0].running ||
        !net->peers[1].running) {
        return;
    }
    datagram copies[6];
    for (int i = 0; i < 6; i++) {
        copies[i] = *sent;
    }
    copies[0].bytes[fly_random_range(&net->random, 0, (int32_t)sent->size - 1)] ^= 0x10;
    copies[1].size = (size_t)fly_random_range(&net->random, 1, (int32_t)sent->size - 1);
    copies[2].size = sizeof sent->bytes;
    copies[3].from = 5;
    copies[4].from = sent->to;
    copies[4].to = sent->from;
    copies[5].due_us = net->now_us + 1000 * (uint64_t)fly_random_range(&net->random, 60, 900);
    for (int i = 0; i < 6; i++) {
        table_post(net, &copies[i]);
    }
    forgeries += 6;
}

static void packets_that_do_not_belong_are_dropped_and_counted(void **state) {
    table *net = table_make((weather){.delay_ms = 50}, 1);
    net->tap = meddle;
    table_gather(net, 2);
    table_run(net, 3000);
    net->tap = NULL;
    table_run(net, 1000);
    assert_true(forgeries > 1000);
    assert_int_equal(table_status(net, 0).dropped_packets + table_status(net, 1).dropped_packets,
                     forgeries);
    assert_true(fly_engine_ticks(net->peers[0].fly) > 200);
    table_finish(net, 300);
    assert_true(table_check_against_replay(net, 1, 0) > 100);
    table_free(net);
}

static datagram overheard[64];
static int overheard_count;

static void overhear(table *net, datagram *sent) {
    if (sent->from == 1 && overheard_count < 64) {
        overheard[overheard_count++] = *sent;
    }
}

static void a_replayed_greeting_takes_no_seat(void **state) {
    table *net = table_make((weather){0}, 1);
    net->tap = overhear;
    table_gather(net, 2);
    table_run(net, 1000);
    fly_net_leave(net->peers[1].fly);
    table_run(net, 200);
    for (int i = 0; i < overheard_count; i++) {
        table_post(net, &overheard[i]);
    }
    table_run(net, 200);
    assert_int_equal(table_status(net, 0).players, 1);
    table_free(net);
}

static void a_peer_that_only_trickles_is_given_up(void **state) {
    table *net = table_make((weather){0}, 1);
    net->peers[0].desc.timeout_ms = 1000;
    table_gather(net, 2);
    table_run(net, 500);
    for (int i = 0; i < 20 && !table_state(net, 0)->goings; i++) {
        net->peers[1].next_frame_us += 500000;
        table_run(net, 517);
    }
    assert_int_equal(table_state(net, 0)->goings, 1);
    table_free(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_link_is_left_alone_until_someone_asks),
        cmocka_unit_test(a_lobby_finds_a_host_and_the_match_starts_afresh),
        cmocka_unit_test(another_game_is_refused_by_name),
        cmocka_unit_test(another_pack_is_refused_by_name),
        cmocka_unit_test(a_lost_peer_leaves_on_one_tick_everywhere_and_can_come_back),
        cmocka_unit_test(players_and_spectators_join_a_match_in_progress),
        cmocka_unit_test(a_state_too_large_to_send_in_time_is_named_and_the_match_goes_on),
        cmocka_unit_test(a_player_who_came_late_stays_on_a_clean_link),
        cmocka_unit_test(a_spectator_catches_up_however_often_it_falls_behind),
        cmocka_unit_test(a_guest_can_host_the_next_match_with_its_own_saves),
        cmocka_unit_test(spectators_leave_room_for_the_players),
        cmocka_unit_test(a_guest_goes_on_alone_when_its_host_leaves),
        cmocka_unit_test(a_removed_entity_in_a_peers_state_must_have_a_true_parent),
        cmocka_unit_test(a_state_with_any_byte_changed_is_read_within_bounds),
        cmocka_unit_test(packets_that_do_not_belong_are_dropped_and_counted),
        cmocka_unit_test(a_replayed_greeting_takes_no_seat),
        cmocka_unit_test(a_peer_that_only_trickles_is_given_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
