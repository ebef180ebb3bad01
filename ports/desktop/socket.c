#include "socket.h"

#include <string.h>

#include "socket_calls.h"

// In one call, so that a flood of empty datagrams takes a bounded time.
enum { MOST_SKIPPED = 64 };

typedef union endpoint {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} endpoint;

static int last_error;

static socklen_t to_endpoint(const fly_address *address, endpoint *made) {
    const uint8_t *bytes = address->bytes;
    memset(made, 0, sizeof *made);
    if (!memcmp(bytes, FLYI_IPV4(0, 0, 0, 0, 0).bytes, FLYI_ADDRESS_IPV4)) {
        made->v4.sin_family = AF_INET;
        memcpy(&made->v4.sin_addr, bytes + FLYI_ADDRESS_IPV4, 4);
        memcpy(&made->v4.sin_port, bytes + FLYI_ADDRESS_PORT, 2);
        return sizeof made->v4;
    }
    made->v6.sin6_family = AF_INET6;
    memcpy(&made->v6.sin6_addr, bytes, 16);
    memcpy(&made->v6.sin6_port, bytes + FLYI_ADDRESS_PORT, 2);
    made->v6.sin6_scope_id = bytes[FLYI_ADDRESS_SCOPE] + 256U * bytes[FLYI_ADDRESS_SCOPE + 1];
    return sizeof made->v6;
}

static fly_address to_address(const endpoint *given) {
    fly_address address = FLYI_IPV4(0, 0, 0, 0, 0);
    if (given->any.sa_family == AF_INET) {
        memcpy(address.bytes + FLYI_ADDRESS_IPV4, &given->v4.sin_addr, 4);
        memcpy(address.bytes + FLYI_ADDRESS_PORT, &given->v4.sin_port, 2);
    } else {
        memcpy(address.bytes, &given->v6.sin6_addr, 16);
        memcpy(address.bytes + FLYI_ADDRESS_PORT, &given->v6.sin6_port, 2);
        address.bytes[FLYI_ADDRESS_SCOPE] = (uint8_t)given->v6.sin6_scope_id;
        address.bytes[FLYI_ADDRESS_SCOPE + 1] = (uint8_t)(given->v6.sin6_scope_id >> 8);
    }
    return address;
}

bool flyi_socket_resolve(const char *host, uint16_t port, fly_address *address) {
    char service[8];
    fly_format(service, sizeof service, "%u", (unsigned)port);
    struct addrinfo *found;
    if (FLYI_CALL(getaddrinfo)(host, service, &(struct addrinfo){.ai_socktype = SOCK_DGRAM},
                               &found) != 0) {
        return false;
    }
    const struct addrinfo *best = found;
    for (const struct addrinfo *each = found->ai_next; each && best->ai_family != AF_INET;
         each = each->ai_next) {
        best = each->ai_family == AF_INET ? each : best;
    }
    endpoint chosen = {0};
    memcpy(&chosen, best->ai_addr,
           best->ai_family == AF_INET ? sizeof chosen.v4 : sizeof chosen.v6);
    *address = to_address(&chosen);
    FLYI_CALL(freeaddrinfo)(found);
    return true;
}

static bool checked(bool ok) {
    last_error = ok ? last_error : flyi_last_error();
    return ok;
}

bool flyi_socket_open(flyi_socket *udp, const fly_address *local, bool may_broadcast) {
    endpoint at;
    socklen_t size = to_endpoint(local, &at);
    flyi_descriptor descriptor = FLYI_CALL(socket)(at.any.sa_family, SOCK_DGRAM, 0);
    *udp = (flyi_socket){descriptor != (flyi_descriptor)-1, (intptr_t)descriptor};
    const int on = 1;
    if (!checked(udp->open && flyi_never_wait(descriptor) &&
                 (!may_broadcast || FLYI_CALL(setsockopt)(descriptor, SOL_SOCKET, SO_BROADCAST,
                                                          (const char *)&on, sizeof on) == 0) &&
                 FLYI_CALL(bind)(descriptor, &at.any, size) == 0)) {
        flyi_socket_close(udp);
    }
    return udp->open;
}

void flyi_socket_close(flyi_socket *udp) {
    if (udp->open) {
        flyi_close_descriptor((flyi_descriptor)udp->handle);
    }
    *udp = (flyi_socket){0};
}

bool flyi_socket_send(const flyi_socket *udp, const fly_address *to, const void *bytes,
                      size_t size) {
    endpoint at;
    socklen_t at_size = to_endpoint(to, &at);
    return checked(FLYI_CALL(sendto)((flyi_descriptor)udp->handle, bytes, (flyi_io_size)size, 0,
                                     &at.any, at_size) >= 0);
}

size_t flyi_socket_receive(const flyi_socket *udp, fly_address *from, void *bytes,
                           size_t capacity) {
    for (int i = 0; i < MOST_SKIPPED; i++) {
        endpoint at = {0};
        socklen_t at_size = sizeof at;
        ptrdiff_t size = FLYI_CALL(recvfrom)((flyi_descriptor)udp->handle, bytes,
                                             (flyi_io_size)capacity, 0, &at.any, &at_size);
        if (size > 0) {
            *from = to_address(&at);
            return (size_t)size;
        }
        if (size < 0 && !flyi_spoils_one_datagram(flyi_last_error())) {
            break;
        }
    }
    return 0;
}

const char *flyi_socket_error(void) {
    return flyi_describe_error(last_error);
}
