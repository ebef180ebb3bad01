// The link that a window gives a lobby. These sockets stand in for socket.c, so that nothing is
// really opened or broadcast.
#include "desktop/socket.h"
#include "rig.h"

static struct {
    int open;
    fly_address local, last_sent;
    bool may_broadcast, port_taken, no_network;
} sockets;

bool flyi_socket_resolve(const char *host, uint16_t port, fly_address *address) {
    *address = FLYI_IPV4(127, 0, 0, 1, 5000);
    return true;
}

bool flyi_socket_open(flyi_socket *udp, const fly_address *local, bool may_broadcast) {
    sockets.local = *local;
    sockets.may_broadcast = may_broadcast;
    udp->open = !sockets.port_taken;
    sockets.open += udp->open;
    return udp->open;
}

void flyi_socket_close(flyi_socket *udp) {
    sockets.open -= udp->open;
    udp->open = false;
}

bool flyi_socket_send(const flyi_socket *udp, const fly_address *to, const void *bytes,
                      size_t size) {
    assert_true(udp->open);
    sockets.last_sent = *to;
    return !sockets.no_network || to->bytes[FLYI_ADDRESS_IPV4] == 127;
}

size_t flyi_socket_receive(const flyi_socket *udp, fly_address *from, void *bytes,
                           size_t capacity) {
    assert_true(udp->open);
    return 0;
}

const char *flyi_socket_error(void) {
    return "it is taken";
}

static fly_engine *open_game(void **state) {
    memset(&sockets, 0, sizeof sockets);
    ((rig *)*state)->players = 2;
    return rig_open(state)->app.run.fly;
}

static void assert_address(fly_address found, fly_address expected) {
    assert_memory_equal(&found, &expected, sizeof found);
}

static void it_is_open_only_while_the_game_finds_or_hosts(void **state) {
    fly_engine *fly = open_game(state);
    rig_run(*state, 40);
    assert_int_equal(sockets.open, 0);

    fly_net_find(fly);
    rig_run(*state, 1);
    assert_true(sockets.may_broadcast);
    assert_address(sockets.local, FLYI_IPV4(0, 0, 0, 0, 0));
    assert_address(sockets.last_sent, FLYI_IPV4(255, 255, 255, 255, 47460));

    fly_net_host(fly, 1);
    rig_run(*state, 5);
    assert_int_equal(fly_net_get_status(fly).phase, FLY_NET_PLAYING);
    assert_int_equal(sockets.open, 1);
    assert_address(sockets.local, FLYI_IPV4(0, 0, 0, 0, 47460));

    fly_net_leave(fly);
    rig_run(*state, 2);
    assert_int_equal(sockets.open, 0);
}

static void with_no_network_it_searches_this_machine(void **state) {
    fly_net_find(open_game(state));
    sockets.no_network = true;
    rig_run(*state, 1);
    assert_address(sockets.last_sent, FLYI_IPV4(127, 0, 0, 1, 47460));
}

static void a_taken_port_ends_the_hosting_and_can_be_tried_again(void **state) {
    fly_engine *fly = open_game(state);
    for (int taken = 1; taken >= 0; taken--) {
        sockets.port_taken = taken;
        fly_net_host(fly, 2);
        rig_run(*state, 3);
        assert_int_equal(fly_net_get_status(fly).phase, taken ? FLY_NET_IDLE : FLY_NET_HOSTING);
    }
    assert_int_equal(sockets.open, 1);
}

static void after_a_match_that_an_option_began_the_lobby_has_the_link(void **state) {
    ((rig *)*state)->options.host = "127.0.0.1:5000";
    ((rig *)*state)->options.players = (flyi_number){true, 1};
    fly_engine *fly = open_game(state);
    rig_run(*state, 3);
    assert_address(sockets.local, FLYI_IPV4(127, 0, 0, 1, 5000));
    assert_false(sockets.may_broadcast);
    fly_net_leave(fly);
    rig_run(*state, 2);
    assert_int_equal(sockets.open, 0);
    fly_net_find(fly);
    rig_run(*state, 1);
    assert_true(sockets.open && sockets.may_broadcast);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(it_is_open_only_while_the_game_finds_or_hosts),
        RIG_TEST(with_no_network_it_searches_this_machine),
        RIG_TEST(a_taken_port_ends_the_hosting_and_can_be_tried_again),
        RIG_TEST(after_a_match_that_an_option_began_the_lobby_has_the_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
