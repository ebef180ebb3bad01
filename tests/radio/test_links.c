// A board plays through each link against a second engine, which stands at the far end of the air.
#include <flywheel/esp32_net.h>
#include <flywheel/flywheel.h>

#include "board/device.h"
#include "fake_radio.h"

enum { TICKS = 200 };

static void update(fly_engine *fly, void *state) {
    uint32_t *sum = state;
    *sum = *sum * 31 + fly_player_of(fly, 0).held + 3U * fly_player_of(fly, 1).held;
}

static const fly_scene_type scenes[] = {{.state_size = sizeof(uint32_t), .update = update}};
static const fly_game game = {.width = 16, .height = 16, .players = 2, .scenes = FLY_LIST(scenes)};

static const fly_address board_address = {{1}};
static uint8_t far_address[6];
static fly_device board;
static fly_engine *far_end;
static test_log board_log;
static uint32_t frames, packets, broadcasts, offers, polls;

// Of every eight packets one is lost, and one comes twice.
static void far_send(void *user, const fly_address *to, const void *bytes, size_t size) {
    fake_packet packet = {.size = size};
    memcpy(packet.peer, far_address, sizeof packet.peer);
    memcpy(packet.bytes, bytes, size);
    packets++;
    for (int copies = (packets % 8 != 2) + (packets % 8 == 5); copies; copies--) {
        fake_deliver(&packet);
    }
}

static size_t far_receive(void *user, fly_address *from, void *bytes, size_t capacity) {
    fake_packet packet;
    if (!xQueueReceive(radio_chip.sent, &packet, 0)) {
        return 0;
    }
    static const uint8_t now_everyone[] = {255, 255, 255, 255, 255, 255};
    static const uint8_t wifi_everyone[] = {255, 255, 255, 255, 47460 >> 8, 47460 & 255};
    bool broadcast = packet.peer[0] == 255;
    const uint8_t *everyone = radio_chip.now_on ? now_everyone : wifi_everyone;
    assert_memory_equal(packet.peer, broadcast ? everyone : far_address, sizeof packet.peer);
    broadcasts += broadcast;
    *from = board_address;
    memcpy(bytes, packet.bytes, packet.size);
    return packet.size;
}

static void poll_board(void *user, fly_engine *fly) {
    board.given.poll(user, fly);
}

static void count_poll(void *user, fly_engine *fly) {
    polls++;
}

static int set_up(void **state) {
    static _Alignas(8) uint8_t memory[3][131072];
    fly_link link = {NULL, far_send, far_receive};
    QueueHandle_t sent = radio_chip.sent ? radio_chip.sent : xQueueCreate(64, sizeof(fake_packet));
    QueueHandle_t inbox =
        radio_chip.sent ? radio_chip.socket_inbox : xQueueCreate(32, sizeof(fake_packet));
    radio_chip = (fake_radio){.sent = sent, .socket_inbox = inbox};
    xQueueReset(sent);
    xQueueReset(inbox);
    board_log = (test_log){0};
    board = (fly_device){.given = {.logger = test_logger(&board_log), .poll = count_poll}};
    frames = packets = broadcasts = offers = polls = 0;
    memcpy(far_address, (uint8_t[]){192, 168, 1, 20, 200, 1}, sizeof far_address);
    fly_port port = {.logger = board.given.logger, .poll = poll_board};
    return fly_engine_init(&board.engine, &game, &port, memory[0], sizeof memory[0]) ||
           fly_engine_init(&far_end, &game, &(fly_port){0}, memory[1], sizeof memory[1]) ||
           fly_net_attach(far_end, &(fly_net_desc){.link = link}, memory[2], sizeof memory[2]);
}

static void run(int count) {
    for (; count > 0; count--, frames++) {
        fly_latch_buttons(fly_engine_latch(board.engine), 0, frames / 3 % 16);
        fly_latch_buttons(fly_engine_latch(far_end), 0, frames / 5 % 16);
        fly_engine_frame(board.engine, frames * UINT64_C(1000000) / 60);
        fake_run_sender();
        fly_engine_frame(far_end, frames * UINT64_C(1000000) / 60);
    }
}

static int tear_down(void **state) {
    fly_net_leave(board.engine);
    fly_engine_finish(board.engine);
    for (int i = 0; i < 70; i++) {
        fly_engine_frame(board.engine, frames++ * UINT64_C(1000000) / 60);
        board.given.poll(NULL, board.engine);
        fake_run_sender();
    }
    return radio_chip.now_on || radio_chip.socket_open;
}

static void find_and_play(fly_engine *host, fly_engine *guest) {
    run(10);
    assert_false(radio_chip.initialised);
    assert_int_equal(polls, 10);
    fly_net_host(host, 2);
    fly_net_find(guest);
    run(70);
    fly_net_status found = fly_net_get_status(guest);
    assert_int_equal(found.offer_count, 1);
    assert_true(radio_chip.awake);
    fly_net_join(guest, &found.offers[0].address, false);
    fly_engine_stop_at(host, TICKS);
    fly_engine_stop_at(guest, TICKS);
    run(TICKS + 100);
    assert_int_equal(fly_engine_ticks(guest), TICKS);
    assert_int_equal(fly_engine_state_hash(host), fly_engine_state_hash(guest));
    assert_true(fly_player_of(host, 1).present);
    assert_true(fly_net_get_status(board.engine).rollbacks > 0);
    assert_string_equal(board_log.text, "");
}

static const fly_esp32_link_desc settings = {
    .network = "home", .password = "secret", .channel = 6, .net.input_delay = FLY_NONE};

static void a_board_hosts_over_esp_now(void **state) {
    assert_int_equal(fly_esp32_use_now(&board, &settings), FLY_OK);
    find_and_play(board.engine, far_end);
    assert_int_equal(broadcasts, 0);
    assert_int_equal(radio_chip.channel, 6);
}

static void a_board_joins_over_esp_now(void **state) {
    assert_int_equal(fly_esp32_use_now(&board, &settings), FLY_OK);
    find_and_play(far_end, board.engine);
    assert_true(broadcasts > 0);
}

static void a_board_joins_over_wifi(void **state) {
    assert_int_equal(fly_esp32_use_wifi(&board, &settings), FLY_OK);
    find_and_play(far_end, board.engine);
    assert_string_equal(radio_chip.config.sta.password, "secret");
}

static void more_boards_may_ask_than_esp_now_has_peers(void **state) {
    fly_esp32_use_now(&board, NULL);
    fly_net_host(board.engine, 2);
    for (far_address[5] = 0; far_address[5] < 30; far_address[5]++) {
        fly_net_find(far_end);
        packets = 0;
        run(1);
        run(2);
        offers += (uint32_t)fly_net_get_status(far_end).offer_count;
    }
    assert_int_equal(offers, 30);
    fake_deliver(&(fake_packet){.peer = {2}, .size = 300}); // from a later version of ESP-NOW
    radio_chip.out_of_memory = true;
    far_address[5]--;
    run(100);
    assert_string_equal(board_log.text, "ESP-NOW lost a packet (NO_MEM); play goes on\n");
}

static void wifi_joins_again_and_stops_when_the_game_leaves(void **state) {
    fly_esp32_use_wifi(&board, &settings);
    for (int round = 1; round <= 2; round++) {
        fly_net_host(board.engine, 2);
        run(2);
        fake_lose_network(201);
        run(2);
        assert_int_equal(radio_chip.connects, 2 * round);
        fly_net_leave(board.engine);
        run(70);
        assert_false(radio_chip.initialised || radio_chip.socket_open);
    }
    assert_logged(&board_log, "reason 201");
}

static void the_programs_own_wifi_is_left_as_it_is(void **state) {
    radio_chip.initialised = radio_chip.started = radio_chip.connected = true;
    fly_esp32_use_now(&board, &settings);
    fly_net_find(board.engine);
    run(2);
    assert_true(radio_chip.now_on);
    fly_net_leave(board.engine);
    run(70);
    assert_true(radio_chip.connected && !radio_chip.now_on && !radio_chip.channel);
}

static void what_cannot_work_is_explained(void **state) {
    const fly_esp32_link_desc wrong = {.network = "a name that is longer than 32 bytes",
                                       .channel = 14};
    assert_int_equal(fly_esp32_use_now(&board, &wrong), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_esp32_use_wifi(&board, &wrong), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_esp32_use_now(&board, NULL), FLY_OK);
    radio_chip.out_of_memory = true;
    fly_net_host(board.engine, 2);
    run(5);
    assert_logged(&board_log, "ESP-NOW cannot start: NO_MEM");
    assert_int_equal(board_log.lines, 3);
    assert_int_equal(fly_net_get_status(board.engine).phase, FLY_NET_IDLE);
}

#define LINK_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        LINK_TEST(a_board_hosts_over_esp_now),
        LINK_TEST(a_board_joins_over_esp_now),
        LINK_TEST(a_board_joins_over_wifi),
        LINK_TEST(more_boards_may_ask_than_esp_now_has_peers),
        LINK_TEST(wifi_joins_again_and_stops_when_the_game_leaves),
        LINK_TEST(the_programs_own_wifi_is_left_as_it_is),
        LINK_TEST(what_cannot_work_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
