// Links over UDP: one at an address that an option gave, and one for a lobby on the local network.
#ifndef PORTS_DESKTOP_UDP_H
#define PORTS_DESKTOP_UDP_H

#include "common/match.h"
#include "socket.h"

typedef struct flyi_udp {
    flyi_socket socket;
    const fly_engine *lobby; // whose wishes open the socket; null if it is open for the whole run
    flyi_side side;
    bool told; // that a send failed
} flyi_udp;

// These open the socket now, and report a failure. Neither link ever broadcasts.
bool flyi_udp_listen(flyi_udp *udp, const fly_address *local, const char *name);
bool flyi_udp_reach(flyi_udp *udp, const fly_address *remote);

// This opens nothing until the game hosts, finds or joins.
void flyi_udp_serve_lobby(flyi_udp *udp, const fly_engine *fly);

fly_link flyi_udp_link(flyi_udp *udp);

// A lobby's link opens again when it is next used.
void flyi_udp_close(flyi_udp *udp);

#endif
