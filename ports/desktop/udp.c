#include "udp.h"

#include <string.h>

#include "report.h"

bool flyi_udp_listen(flyi_udp *udp, const fly_address *local, const char *name) {
    return flyi_socket_open(&udp->socket, local, false) ||
           flyi_tell("cannot listen on %s: %s", name, flyi_socket_error());
}

// A peer on this machine is reached from loopback, where nobody else can send to the socket.
static fly_address address_facing(const fly_address *remote) {
    const fly_address any = FLYI_IPV4(0, 0, 0, 0, 0);
    const fly_address loopback6 = {{[15] = 1}};
    if (!memcmp(remote, &any, FLYI_ADDRESS_IPV4)) {
        return remote->bytes[FLYI_ADDRESS_IPV4] == 127 ? FLYI_IPV4(127, 0, 0, 1, 0) : any;
    }
    return memcmp(remote, &loopback6, FLYI_ADDRESS_PORT) ? (fly_address){{0}} : loopback6;
}

bool flyi_udp_reach(flyi_udp *udp, const fly_address *remote) {
    fly_address local = address_facing(remote);
    return flyi_socket_open(&udp->socket, &local, false) ||
           flyi_tell("cannot open a socket: %s", flyi_socket_error());
}

void flyi_udp_serve_lobby(flyi_udp *udp, const fly_engine *fly) {
    udp->lobby = fly;
}

void flyi_udp_close(flyi_udp *udp) {
    flyi_socket_close(&udp->socket);
    udp->side = FLYI_NO_SIDE;
    udp->told = false;
}

// Only a host takes the known port, so that a host and its guests can share a machine.
static void follow_lobby(flyi_udp *udp) {
    flyi_side side = flyi_side_wanted(udp->lobby, udp->side);
    if (side == udp->side) {
        return;
    }
    flyi_udp_close(udp);
    udp->side = side;
    bool hosts = side == FLYI_HOST_SIDE;
    fly_address local = hosts ? FLYI_IPV4(0, 0, 0, 0, FLYI_LOBBY_PORT) : FLYI_IPV4(0, 0, 0, 0, 0);
    if (side && !flyi_socket_open(&udp->socket, &local, !hosts)) {
        flyi_tell("cannot %s UDP port %d: %s", hosts ? "host on" : "look for hosts on",
                  FLYI_LOBBY_PORT, flyi_socket_error());
        fly_net_leave(udp->lobby);
    }
}

static size_t receive_datagram(void *user, fly_address *from, void *bytes, size_t capacity) {
    flyi_udp *udp = user;
    if (udp->lobby) {
        follow_lobby(udp);
    }
    return udp->socket.open ? flyi_socket_receive(&udp->socket, from, bytes, capacity) : 0;
}

// A broadcast reaches this machine too, unless it is on no network.
static bool send_to_everyone(const flyi_udp *udp, const void *bytes, size_t size) {
    return !udp->lobby ||
           flyi_socket_send(&udp->socket, &FLYI_IPV4(255, 255, 255, 255, FLYI_LOBBY_PORT), bytes,
                            size) ||
           flyi_socket_send(&udp->socket, &FLYI_IPV4(127, 0, 0, 1, FLYI_LOBBY_PORT), bytes, size);
}

static void send_datagram(void *user, const fly_address *to, const void *bytes, size_t size) {
    flyi_udp *udp = user;
    if (!udp->socket.open) {
        return;
    }
    bool sent = memcmp(to, &(fly_address){{0}}, sizeof *to)
                    ? flyi_socket_send(&udp->socket, to, bytes, size)
                    : send_to_everyone(udp, bytes, size);
    if (!sent && !udp->told) {
        udp->told = true;
        flyi_tell("warning: a packet could not be sent: %s", flyi_socket_error());
    }
}

fly_link flyi_udp_link(flyi_udp *udp) {
    return (fly_link){udp, send_datagram, receive_datagram};
}
