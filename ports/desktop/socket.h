// UDP sockets that never wait, on POSIX and on Windows.
//
// An address is 16 bytes of IPv6, or of IPv4 mapped into it; the port, high byte first; and two
// bytes for the interface of a link-local address.
#ifndef PORTS_DESKTOP_SOCKET_H
#define PORTS_DESKTOP_SOCKET_H

#include <flywheel/datagram.h>

enum { FLYI_ADDRESS_IPV4 = 12, FLYI_ADDRESS_PORT = 16, FLYI_ADDRESS_SCOPE = 18 };

#define FLYI_IPV4(a, b, c, d, port)                                                                \
    ((fly_address){{[10] = 255, 255, a, b, c, d, (port) >> 8, (port) % 256}})

// All zero is closed.
typedef struct flyi_socket {
    bool open;
    intptr_t handle;
} flyi_socket;

// Looks up a name or a numeric address. Where it has both kinds, IPv4 is taken.
bool flyi_socket_resolve(const char *host, uint16_t port, fly_address *address);

// Opens a socket at a local address; with port 0 the system picks one.
bool flyi_socket_open(flyi_socket *udp, const fly_address *local, bool may_broadcast);
void flyi_socket_close(flyi_socket *udp);

bool flyi_socket_send(const flyi_socket *udp, const fly_address *to, const void *bytes,
                      size_t size);

// As a fly_link's `receive`.
size_t flyi_socket_receive(const flyi_socket *udp, fly_address *from, void *bytes, size_t capacity);

// Why the last open or send failed.
const char *flyi_socket_error(void);

#endif
