// Finding a host, joining it, and being given a seat.
//
// A host keeps nothing for a guest until that guest has returned a cookie that was sent to its
// address. No answer to a stranger is longer than the question.
#include "net/talk.h"

#include <string.h>

#include "base/hash.h"

#define OFFER_BYTES 9

void flyi_send_find(flyi_session *session) {
    static const uint8_t padding[OFFER_BYTES - 4];
    flyi_packet packet;
    flyi_packet_begin(&packet, FLYI_FIND);
    flyi_packet_put(&packet, session->identity.title, 4);
    flyi_packet_put_bytes(&packet, padding, sizeof padding);
    flyi_tell_stranger(session, &(fly_address){{0}}, &packet);
}

static bool hear_find(flyi_session *session, const fly_address *from, flyi_packet *packet) {
    if (flyi_packet_left(packet) < OFFER_BYTES ||
        flyi_packet_get(packet, 4) != session->identity.title) {
        return false;
    }
    flyi_packet_begin(packet, FLYI_OFFER);
    flyi_packet_put(packet, session->identity.title, 4);
    flyi_packet_put(packet, session->code, 2);
    flyi_packet_put(packet, session->players, 1);
    flyi_packet_put(packet, session->seats, 1);
    flyi_packet_put(packet, session->playing, 1);
    flyi_tell_stranger(session, from, packet);
    return true;
}

static bool hear_offer(flyi_session *session, const fly_address *from, flyi_packet *packet) {
    bool ours = flyi_packet_get(packet, 4) == session->identity.title;
    fly_net_offer offer = {.address = *from, .code = (uint16_t)flyi_packet_get(packet, 2)};
    offer.players = (uint8_t)flyi_packet_get(packet, 1);
    offer.seats = (uint8_t)flyi_packet_get(packet, 1);
    offer.playing = flyi_packet_get(packet, 1) != 0;
    uint32_t i = 0;
    while (i < session->offer_count &&
           memcmp(&session->offers[i].address, from, sizeof *from) != 0) {
        i++;
    }
    if (!ours || packet->spoiled || i == FLY_MAX_OFFERS) {
        return false;
    }
    session->offer_count += i == session->offer_count;
    session->offers[i] = offer;
    session->offer_ages[i] = 0;
    return true;
}

static void put_identity(flyi_packet *packet, const flyi_identity *identity) {
    flyi_packet_put(packet, FLYI_PROTOCOL, 1);
    flyi_packet_put(packet, identity->title, 4);
    flyi_packet_put(packet, identity->game_version, 4);
    flyi_packet_put(packet, identity->simulation, 4);
    flyi_packet_put(packet, identity->pack, 4);
    flyi_packet_put(packet, identity->layout, 4);
    flyi_packet_put_bytes(packet, identity->name, sizeof identity->name);
}

// Another protocol counts as another simulation. The name gets printed, so it is made harmless.
static flyi_identity get_identity(flyi_packet *packet) {
    flyi_identity identity;
    bool understood = flyi_packet_get(packet, 1) == FLYI_PROTOCOL;
    identity.title = flyi_packet_get(packet, 4);
    identity.game_version = flyi_packet_get(packet, 4);
    identity.simulation = flyi_packet_get(packet, 4) * understood;
    identity.pack = flyi_packet_get(packet, 4);
    identity.layout = flyi_packet_get(packet, 4);
    flyi_packet_get_bytes(packet, identity.name, sizeof identity.name);
    for (char *letter = identity.name; letter < identity.name + sizeof identity.name; letter++) {
        *letter = *letter && (*letter < ' ' || *letter > '~') ? '?' : *letter;
    }
    identity.name[sizeof identity.name - 1] = 0;
    return identity;
}

// What sets two peers apart, or null.
static const char *difference(const flyi_identity *ours, const flyi_identity *theirs) {
    return ours->title != theirs->title                 ? "another game"
           : ours->game_version != theirs->game_version ? "another version of the game"
           : ours->simulation != theirs->simulation     ? "another version of Flywheel"
           : ours->pack != theirs->pack                 ? "another pack of assets"
           : ours->layout != theirs->layout ? "another screen size, or other types or capacities"
                                            : NULL;
}

static void log_refusal(const flyi_session *session, fly_log_level level, const char *who,
                        const flyi_identity *theirs) {
    const flyi_identity *ours = &session->identity;
    fly_log_to(session->logger, level,
               "%s has %s: \"%s\" version %lu there, \"%s\" version %lu here", who,
               difference(ours, theirs), theirs->name, (unsigned long)theirs->game_version,
               ours->name, (unsigned long)ours->game_version);
}

void flyi_send_join(flyi_session *session) {
    flyi_packet packet;
    flyi_packet_begin(&packet, FLYI_JOIN);
    flyi_packet_put(&packet, session->nonce, 4);
    put_identity(&packet, &session->identity);
    flyi_packet_put(&packet, session->cookie, 4);
    flyi_packet_put(&packet, session->only_watch, 1);
    flyi_tell_stranger(session, &session->peers->address, &packet);
}

static int32_t free_seat(const flyi_session *session) {
    uint32_t taken = 1;
    FLYI_EACH_PEER (session, peer) {
        taken |= peer->seat == FLYI_NO_SEAT ? 0 : 1U << peer->seat;
    }
    for (uint32_t seat = 1; seat < session->seats; seat++) {
        if (!(taken >> seat & 1)) {
            return (int32_t)seat;
        }
    }
    return FLYI_NO_SEAT;
}

// False if there is no room. Spectators leave a place for each free seat.
static bool admit(flyi_session *session, const fly_address *from, uint32_t key, bool only_watch) {
    flyi_peer *place = flyi_peer_at(session, from);
    if (place) { // it has started again, and had no chance to say farewell
        flyi_lose_peer(session, place, FLY_OK);
    }
    uint32_t room = 0;
    for (flyi_peer *each = session->peers; each < session->peers + FLYI_MAX_GUESTS; each++) {
        room += each->stage == FLYI_ABSENT;
        place = each->stage == FLYI_ABSENT ? each : place;
    }
    int32_t seat = only_watch ? FLYI_NO_SEAT : free_seat(session);
    if (seat == FLYI_NO_SEAT && room <= session->seats - session->players) {
        return false;
    }
    *place = (flyi_peer){.address = *from, .key = key, .stage = FLYI_WAITING, .seat = seat};
    session->players += seat != FLYI_NO_SEAT;
    if (session->playing) {
        flyi_start_loading(session, place);
    }
    return true;
}

static void refuse(flyi_session *session, const fly_address *to, uint32_t nonce,
                   flyi_packet *packet) {
    flyi_packet_begin(packet, FLYI_REFUSAL);
    flyi_packet_put(packet, nonce, 4);
    put_identity(packet, &session->identity);
    flyi_tell_stranger(session, to, packet);
}

static bool hear_join(flyi_session *session, const fly_address *from, flyi_packet *packet) {
    uint32_t nonce = flyi_packet_get(packet, 4);
    flyi_identity theirs = get_identity(packet);
    uint32_t returned = flyi_packet_get(packet, 4);
    bool only_watch = flyi_packet_get(packet, 1) != 0;
    uint32_t key =
        flyi_mix(flyi_fnv(flyi_mix(session->nonce, nonce), from, sizeof *from), session->secret);
    uint32_t cookie = flyi_mix(key, session->cookie) | 1;
    const flyi_peer *known = flyi_peer_at(session, from);
    if (packet->spoiled || (known && known->key == key)) {
        return !packet->spoiled;
    }
    if (difference(&session->identity, &theirs)) {
        if (!session->refused_any) {
            log_refusal(session, FLY_LOG_WARNING, "a guest who was refused", &theirs);
        }
        session->refused_any = true;
        refuse(session, from, nonce, packet);
    } else if (returned != cookie) {
        flyi_packet_begin(packet, FLYI_CHALLENGE);
        flyi_packet_put(packet, nonce, 4);
        flyi_packet_put(packet, key, 4);
        flyi_packet_put(packet, cookie, 4);
        flyi_tell_stranger(session, from, packet);
    } else if (!admit(session, from, key, only_watch)) {
        refuse(session, from, nonce, packet);
    }
    return true;
}

static bool hear_answer(flyi_session *session, flyi_peer *host, flyi_packet *packet) {
    if (flyi_packet_get(packet, 4) != session->nonce || host->heard) {
        return false;
    }
    if (packet->bytes[0] == FLYI_CHALLENGE) {
        host->key = flyi_packet_get(packet, 4);
        session->cookie = flyi_packet_get(packet, 4);
        return !packet->spoiled;
    }
    flyi_identity theirs = get_identity(packet);
    if (packet->spoiled) {
        return false;
    }
    bool differs = difference(&session->identity, &theirs) != NULL;
    if (differs) {
        log_refusal(session, FLY_LOG_ERROR, "the host", &theirs);
    } else {
        fly_log_to(session->logger, FLY_LOG_ERROR, "the host has no room for another guest");
    }
    flyi_lose_peer(session, host, differs ? FLY_ERROR_MISMATCH : FLY_ERROR_FULL);
    return true;
}

bool flyi_hear_stranger(flyi_session *session, const fly_address *from, flyi_packet *packet) {
    flyi_peer *known = flyi_peer_at(session, from);
    switch (packet->bytes[0]) {
    case FLYI_FIND: // a broadcast reaches everyone, so it is no fault in those who do not host
        return session->role != FLYI_HOST || hear_find(session, from, packet);
    case FLYI_OFFER:
        return session->role == FLYI_FINDER && hear_offer(session, from, packet);
    case FLYI_JOIN:
        return session->role == FLYI_HOST && hear_join(session, from, packet);
    default:
        return session->role == FLYI_GUEST && known && hear_answer(session, known, packet);
    }
}

void flyi_send_seat(flyi_session *session, flyi_peer *peer) {
    flyi_packet packet;
    flyi_packet_begin(&packet, FLYI_SEAT);
    flyi_packet_put(&packet, session->code, 2);
    flyi_packet_put(&packet, session->players, 1);
    flyi_packet_put(&packet, peer->seat == FLYI_NO_SEAT ? 0 : (uint32_t)peer->seat, 1);
    flyi_packet_put(&packet, peer->seated, 1);
    flyi_packet_put(&packet, peer->seat_tick, 4);
    flyi_tell_peer(session, peer, &packet);
}

bool flyi_hear_seat(flyi_session *session, flyi_peer *peer, flyi_packet *packet) {
    uint32_t code = flyi_packet_get(packet, 2);
    uint32_t players = flyi_packet_get(packet, 1);
    uint32_t seat = flyi_packet_get(packet, 1);
    bool seated = flyi_packet_get(packet, 1) != 0;
    uint32_t tick = flyi_packet_get(packet, 4);
    if (packet->spoiled || !code || players > session->seats || seat >= session->seats ||
        (seated && !seat)) {
        return false;
    }
    session->code = (uint16_t)code;
    session->players = players;
    if (!peer->seated) {
        peer->seat = seat ? (int32_t)seat : FLYI_NO_SEAT;
        peer->seated = seated;
        peer->seat_tick = tick;
    }
    return true;
}
