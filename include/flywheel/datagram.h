// What network play needs of a port: a way to send and receive short datagrams.
#ifndef FLY_DATAGRAM_H
#define FLY_DATAGRAM_H

#include "base.h"

FLY_BEGIN_DECLS

// No packet is longer, so ESP-NOW can carry any.
#define FLY_MAX_PACKET 250

// A peer, in whatever form the link likes. Equal peers have equal bytes. All zero means everyone
// nearby, and is never a sender.
typedef struct fly_address {
    uint8_t bytes[20];
} fly_address;

// Datagrams, which may be lost, repeated or reordered. Neither call waits. The engine makes none
// until it is asked to host, find or join, so a link can put off opening until then.
typedef struct fly_link {
    void *user;
    void (*send)(void *user, const fly_address *to, const void *bytes, size_t size);

    // Takes the next datagram, cut to `capacity`, and returns its size; 0 if there is none.
    size_t (*receive)(void *user, fly_address *from, void *bytes, size_t capacity);
} fly_link;

#define FLY_MAX_OFFERS 4

// A host that answered fly_net_find.
typedef struct fly_net_offer {
    fly_address address;
    uint16_t code; // the host's own `code`, by which people tell matches apart
    uint8_t players, seats;
    bool playing;
} fly_net_offer;

FLY_END_DECLS

#endif
