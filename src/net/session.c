// What a session does in each call, as a finder, a host or a guest.
#include "net/talk.h"

#include <string.h>

#include "base/hash.h"

// In one call. A flood then costs a bounded time, and the rest waits in the link.
#define MOST_DATAGRAMS 96

#define FIND_EVERY 30
#define OFFER_LIFE (5 * FIND_EVERY)

void flyi_session_close(flyi_session *session) {
    FLYI_EACH_PEER (session, peer) {
        flyi_dismiss_peer(session, peer, FLY_ERROR_IO);
    }
    session->role = FLYI_IDLE;
    session->playing = session->over = session->refused_any = false;
    session->ended = FLY_OK;
    session->code = 0;
    session->players = session->offer_count = session->calls = session->cookie = 0;
    session->present = session->confirmed = 0;
    session->parcel =
        (flyi_parcel){.bytes = session->parcel.bytes, .capacity = session->parcel.capacity};
    session->nonce = flyi_mix(session->nonce + 1, session->secret);
}

void flyi_session_find(flyi_session *session) {
    flyi_session_close(session);
    session->role = FLYI_FINDER;
}

void flyi_session_host(flyi_session *session) {
    flyi_session_close(session);
    session->role = FLYI_HOST;
    session->players = 1;
    session->code = (uint16_t)(1000 + flyi_mix(session->nonce, 0) % 9000);
}

void flyi_session_join(flyi_session *session, const fly_address *host, bool only_watch) {
    flyi_session_close(session);
    session->role = FLYI_GUEST;
    session->only_watch = only_watch;
    session->peers[1] = session->peers[0]; // the last host
    session->peers[0] =
        (flyi_peer){.address = *host, .hosts = true, .stage = FLYI_WAITING, .seat = FLYI_NO_SEAT};
}

void flyi_session_play(flyi_session *session, uint32_t tick, uint32_t hash) {
    session->playing = true;
    session->mispredicted = session->parcel.arrived = false;
    session->present = session->confirmed = session->first_hashed = tick;
    session->hashes[tick % FLYI_HASH_RING] = hash;
    memset(session->streams, 0, session->seats * sizeof(flyi_stream));
    for (uint32_t seat = 0; seat < session->seats; seat++) {
        session->streams[seat].next = tick;
    }
    FLYI_EACH_PEER (session, peer) {
        if (session->role == FLYI_HOST) {
            peer->seated = peer->seat != FLYI_NO_SEAT;
            flyi_start_loading(session, peer);
        } else {
            peer->stage = FLYI_PLAYING;
        }
    }
}

static bool hear_farewell(flyi_session *session, flyi_peer *peer, flyi_packet *packet) {
    uint32_t why = flyi_packet_get(packet, 1);
    uint32_t tick = flyi_packet_get(packet, 4);
    uint32_t agreed_tick = flyi_packet_get(packet, 4);
    if (why == FLY_ERROR_DIVERGED) {
        flyi_report_desync(session, tick, agreed_tick);
    } else if (why != FLY_ERROR_TIMEOUT) {
        why = FLY_ERROR_IO;
    }
    flyi_lose_peer(session, peer, (fly_result)why);
    return true;
}

static bool hear_peer(flyi_session *session, flyi_peer *peer, flyi_packet *packet) {
    bool host = session->role == FLYI_HOST;
    peer->silence = 0;
    switch (packet->bytes[0]) {
    case FLYI_SEAT:
        return !host && flyi_hear_seat(session, peer, packet);
    case FLYI_CHUNK: // which seat is whose decides how input is read, so that must come first
        return !host && (!session->code || flyi_hear_chunk(session, peer, packet));
    case FLYI_RECEIPT:
        return host && flyi_hear_receipt(session, peer, packet);
    case FLYI_INPUT:
    case FLYI_CHECKED_INPUT:
        return flyi_hear_input(session, peer, packet);
    case FLYI_FAREWELL:
        return hear_farewell(session, peer, packet);
    default:
        return false;
    }
}

static bool hear(flyi_session *session, const fly_address *from, flyi_packet *packet, size_t size) {
    if (packet->bytes[0] >= FLYI_FIND && packet->bytes[0] <= FLYI_REFUSAL) {
        uint32_t number = 0;
        return flyi_packet_open(packet, size, FLYI_STRANGERS_KEY, &number) &&
               flyi_hear_stranger(session, from, packet);
    }
    flyi_peer *peer = flyi_peer_at(session, from);
    return peer && flyi_open_from_peer(peer, packet, size)
               ? hear_peer(session, peer, packet)
               : flyi_is_straggler(session, from, packet, size);
}

void flyi_session_receive(flyi_session *session) {
    for (int i = 0; i < MOST_DATAGRAMS && session->role != FLYI_IDLE && !session->over; i++) {
        flyi_packet packet;
        fly_address from = {{0}};
        size_t size =
            session->link.receive(session->link.user, &from, packet.bytes, sizeof packet.bytes);
        if (!size) {
            return;
        }
        session->dropped += !hear(session, &from, &packet, size);
    }
}

static void act_as_finder(flyi_session *session) {
    if (session->calls % FIND_EVERY == 0) {
        flyi_send_find(session);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < session->offer_count; i++) {
        session->offers[kept] = session->offers[i];
        session->offer_ages[kept] = session->offer_ages[i] + 1;
        kept += session->offer_ages[kept] < OFFER_LIFE;
    }
    session->offer_count = kept;
}

static bool holds_things_up(const flyi_session *session, const flyi_peer *peer) {
    if (peer->stage != FLYI_PLAYING) {
        return peer->stage == FLYI_LOADING;
    }
    if (session->role == FLYI_GUEST) {
        return flyi_session_known(session) <= session->confirmed;
    }
    return peer->seated && session->streams[peer->seat].next <= session->confirmed;
}

// A host may itself be waiting out another guest, or may not have started yet, so it gets longer.
static bool given_up(flyi_session *session, flyi_peer *peer) {
    uint32_t patience = session->role == FLYI_GUEST ? 3 * session->timeout : session->timeout;
    peer->debt += holds_things_up(session, peer);
    if (++peer->silence <= (peer->heard ? session->timeout : patience) && peer->debt <= patience) {
        return false;
    }
    flyi_dismiss_peer(session, peer, FLY_ERROR_TIMEOUT);
    return true;
}

// A guest that has fallen out of the ring needs the state again, and one that is near enough gets
// its seat. One that has a seat holds the match back, so it cannot honestly fall that far behind.
static void tend_guest(flyi_session *session, flyi_peer *peer) {
    uint32_t backlog = flyi_backlog(session, peer);
    if (backlog > FLYI_INPUT_RING && peer->seated) {
        flyi_dismiss_peer(session, peer, FLY_ERROR_TIMEOUT);
    } else if (backlog > FLYI_INPUT_RING) {
        flyi_start_loading(session, peer);
    } else if (peer->stage == FLYI_PLAYING && !peer->seated && peer->seat != FLYI_NO_SEAT &&
               backlog <= FLYI_INPUT_RING / 2 && peer->present > session->parcel.tick) {
        peer->seated = true;
        peer->seat_tick = session->streams[peer->seat].next;
    }
}

static void act_as_host(flyi_session *session, flyi_peer *peer) {
    if (session->playing) {
        tend_guest(session, peer);
    }
    bool urgent = peer->stage == FLYI_LOADING || (peer->seated && !peer->speaking);
    if (peer->stage && (urgent || session->calls % (session->playing ? 60 : FLYI_REPEAT) == 0)) {
        flyi_send_seat(session, peer);
    }
    if (peer->stage == FLYI_LOADING && !session->parcel.wanted) {
        flyi_send_chunks(session, peer);
    } else if (peer->stage == FLYI_PLAYING) {
        flyi_send_input(session, peer);
    }
}

static void act_as_guest(flyi_session *session, flyi_peer *host) {
    bool due = session->calls % FLYI_REPEAT == 0;
    if (!host->heard) {
        if (due) {
            flyi_send_join(session);
        }
        return;
    }
    if (host->receipt_due || (due && host->stage != FLYI_PLAYING)) {
        flyi_send_receipt(session, host);
    }
    if (host->stage == FLYI_PLAYING) {
        if (host->seated && host->acked[host->seat] < host->seat_tick) {
            host->acked[host->seat] = host->seat_tick;
        }
        flyi_send_input(session, host);
    }
}

void flyi_session_send(flyi_session *session) {
    if (session->role == FLYI_FINDER) {
        act_as_finder(session);
    } else if (session->role == FLYI_HOST && session->playing) {
        flyi_fill_empty_seats(session);
    }
    FLYI_EACH_PEER (session, peer) {
        if (!given_up(session, peer)) {
            (session->role == FLYI_HOST ? act_as_host : act_as_guest)(session, peer);
        }
    }
    session->calls++;
}
