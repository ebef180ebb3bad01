// Peers: finding one, talking to one, and parting.
#include "net/talk.h"

#include <string.h>

// A farewell is never acknowledged, so it is repeated. If all are lost, the peer times out.
#define FAREWELLS 4

// A match that goes at less than a ninth of its speed runs into debt.
#define FORGIVEN_A_TICK 8

flyi_peer *flyi_next_peer(const flyi_session *session, const flyi_peer *previous) {
    const flyi_peer *peer = previous ? previous + 1 : session->peers;
    for (; peer < session->peers + FLYI_MAX_GUESTS; peer++) {
        if (peer->stage != FLYI_ABSENT) {
            return (flyi_peer *)peer;
        }
    }
    return NULL;
}

flyi_peer *flyi_peer_at(const flyi_session *session, const fly_address *address) {
    FLYI_EACH_PEER (session, peer) {
        if (memcmp(&peer->address, address, sizeof *address) == 0) {
            return peer;
        }
    }
    return NULL;
}

static void send(flyi_session *session, const fly_address *to, flyi_packet *packet, size_t size) {
    session->bytes_sent += (uint32_t)size;
    session->link.send(session->link.user, to, packet->bytes, size);
}

void flyi_tell_stranger(flyi_session *session, const fly_address *to, flyi_packet *packet) {
    send(session, to, packet, flyi_packet_seal(packet, FLYI_STRANGERS_KEY, 0));
}

// The two directions have different keys, so that a packet cannot be sent back to its writer.
static uint32_t key_of(const flyi_peer *peer, bool from_host) {
    return from_host ? peer->key : ~peer->key;
}

void flyi_tell_peer(flyi_session *session, flyi_peer *peer, flyi_packet *packet) {
    uint32_t key = key_of(peer, !peer->hosts);
    send(session, &peer->address, packet, flyi_packet_seal(packet, key, ++peer->sent));
}

// False if the number has been heard, or is too old to tell.
static bool note_number(flyi_peer *peer, uint32_t number) {
    uint32_t ahead = number - peer->heard;
    uint32_t behind = peer->heard - number;
    if ((int32_t)ahead > 0) {
        peer->heard_before = ahead > 32 ? 0 : (peer->heard_before << 1 | 1) << (ahead - 1);
        peer->heard = number;
        return true;
    }
    if (!behind || behind > 32 || peer->heard_before >> (behind - 1) & 1) {
        return false;
    }
    peer->heard_before |= UINT32_C(1) << (behind - 1);
    return true;
}

bool flyi_open_from_peer(flyi_peer *peer, flyi_packet *packet, size_t size) {
    uint32_t number = peer->heard;
    return flyi_packet_open(packet, size, key_of(peer, peer->hosts), &number) &&
           note_number(peer, number);
}

bool flyi_is_straggler(flyi_session *session, const fly_address *from, flyi_packet *packet,
                       size_t size) {
    for (flyi_peer *peer = session->peers; peer < session->peers + FLYI_MAX_GUESTS; peer++) {
        if (peer->stage == FLYI_ABSENT && peer->sent &&
            memcmp(&peer->address, from, sizeof *from) == 0 &&
            flyi_open_from_peer(peer, packet, size)) {
            return true;
        }
    }
    return false;
}

void flyi_lose_peer(flyi_session *session, flyi_peer *peer, fly_result why) {
    peer->stage = FLYI_ABSENT;
    if (session->role == FLYI_GUEST) {
        session->over = true;
        session->ended = why;
        return;
    }
    session->cookie++; // so that its request to join cannot be played again
    if (peer->seat != FLYI_NO_SEAT) {
        session->players--;
    }
    if (why == FLY_ERROR_TIMEOUT || why == FLY_ERROR_DAMAGED) {
        fly_log_to(session->logger, FLY_LOG_WARNING, "a guest was given up at tick %lu: %s",
                   (unsigned long)session->confirmed, fly_result_string(why));
    }
}

void flyi_dismiss_peer(flyi_session *session, flyi_peer *peer, fly_result why) {
    flyi_packet packet;
    flyi_packet_begin(&packet, FLYI_FAREWELL);
    flyi_packet_put(&packet, why, 1);
    flyi_packet_put(&packet, peer->hash_tick, 4);
    flyi_packet_put(&packet, peer->agreed_tick, 4);
    for (int i = 0; i < FAREWELLS; i++) {
        flyi_tell_peer(session, peer, &packet);
    }
    flyi_lose_peer(session, peer, why);
}

void flyi_forgive(flyi_peer *peer, uint32_t progress) {
    uint32_t forgiven = progress * FORGIVEN_A_TICK;
    peer->debt -= forgiven < peer->debt ? forgiven : peer->debt;
}
