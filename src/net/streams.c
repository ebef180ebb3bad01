// The players' input: keeping it, sending what a peer lacks, and keeping pace.
#include "net/talk.h"

#include <flywheel/fixed.h>

#include <string.h>

// No honest guest is further ahead of its host. More would push out input that others still need.
#define MOST_AHEAD (FLYI_MAX_PREDICTION + 2 * FLYI_MAX_DELAY + 2)

#define MOST_PACKETS 3 // to one peer in one call
#define LONG_BACKLOG 4 // ticks
#define SMOOTHING 16   // packets, roughly

static flyi_pad_frame *frame_at(flyi_stream *stream, uint32_t tick) {
    return &stream->frames[tick % FLYI_INPUT_RING];
}

static void append(flyi_session *session, flyi_stream *stream, flyi_pad_frame frame) {
    if (stream->next < session->present &&
        memcmp(&frame, frame_at(stream, stream->next - 1), sizeof frame) != 0) {
        session->mispredicted = true;
    }
    *frame_at(stream, stream->next++) = frame;
}

int32_t flyi_session_seat(const flyi_session *session) {
    const flyi_peer *host = session->peers;
    return session->role == FLYI_HOST ? 0 : host->seated ? host->seat : FLYI_NO_SEAT;
}

bool flyi_session_wants_input(const flyi_session *session, uint32_t last) {
    int32_t seat = flyi_session_seat(session);
    return seat != FLYI_NO_SEAT && session->streams[seat].next <= last &&
           (seat == 0 || session->streams[seat].next >= session->peers->seat_tick);
}

void flyi_session_add_input(flyi_session *session, flyi_pad_frame frame) {
    append(session, &session->streams[flyi_session_seat(session)], frame);
}

uint32_t flyi_session_known(const flyi_session *session) {
    uint32_t known = UINT32_MAX;
    for (uint32_t seat = 0; seat < session->seats; seat++) {
        known = session->streams[seat].next < known ? session->streams[seat].next : known;
    }
    return known;
}

flyi_pad_frame flyi_session_input(const flyi_session *session, uint32_t seat, uint32_t tick) {
    flyi_stream *stream = &session->streams[seat];
    return *frame_at(stream, tick < stream->next ? tick : stream->next - 1);
}

void flyi_fill_empty_seats(flyi_session *session) {
    uint32_t taken = 1;
    FLYI_EACH_PEER (session, peer) {
        taken |= peer->seated ? 1U << peer->seat : 0;
    }
    for (uint32_t seat = 1; seat < session->seats; seat++) {
        flyi_stream *stream = &session->streams[seat];
        while (!(taken >> seat & 1) && stream->next < session->streams[0].next) {
            append(session, stream, (flyi_pad_frame){0});
        }
    }
}

// The end of what this peer has to tell another of a stream.
static uint32_t end_for(const flyi_session *session, const flyi_peer *peer, uint32_t seat) {
    bool guests = peer->seated && (int32_t)seat == peer->seat;
    if (session->role == FLYI_HOST) {
        return guests ? peer->seat_tick : session->streams[seat].next;
    }
    return guests ? session->streams[seat].next : 0;
}

static uint32_t lacking(const flyi_session *session, const flyi_peer *peer, uint32_t seat) {
    uint32_t end = end_for(session, peer, seat);
    return end > peer->acked[seat] ? end - peer->acked[seat] : 0;
}

uint32_t flyi_backlog(const flyi_session *session, const flyi_peer *peer) {
    uint32_t most = 0;
    for (uint32_t seat = 0; seat < session->seats; seat++) {
        uint32_t behind = session->streams[seat].next - peer->acked[seat];
        most = lacking(session, peer, seat) && behind > most ? behind : most;
    }
    return most;
}

bool flyi_session_delivered(const flyi_session *session) {
    FLYI_EACH_PEER (session, peer) {
        for (uint32_t seat = 0; seat < session->seats; seat++) {
            if (lacking(session, peer, seat) && peer->acked[seat] < session->confirmed) {
                return false;
            }
        }
    }
    return true;
}

static int32_t lead_over(const flyi_session *session, const flyi_peer *peer) {
    return fly_clamp((int32_t)(session->present - peer->present), INT8_MIN, INT8_MAX);
}

// A guest acknowledges every stream, and the host only that guest's.
static bool acknowledges(bool host, const flyi_peer *peer, uint32_t seat) {
    return !host || (int32_t)seat == peer->seat;
}

static void put_head(const flyi_session *session, const flyi_peer *peer, flyi_packet *packet) {
    bool checked = peer->sent % 2;
    flyi_packet_begin(packet, checked ? FLYI_CHECKED_INPUT : FLYI_INPUT);
    if (checked) {
        flyi_put_hash(session, packet);
    }
    flyi_packet_put(packet, session->present, 2);
    flyi_packet_put(packet, (uint32_t)lead_over(session, peer), 1);
    for (uint32_t seat = 0; seat < session->seats; seat++) {
        if (acknowledges(session->role == FLYI_HOST, peer, seat)) {
            flyi_packet_put(packet, session->streams[seat].next, 2);
        }
    }
}

// Writes a run of a stream in at most `room` bytes, and returns the tick after it.
static uint32_t put_run(flyi_session *session, flyi_packet *packet, uint32_t seat, uint32_t tick,
                        uint32_t end, uint32_t room) {
    const uint32_t start = packet->at;
    const uint32_t first = tick;
    flyi_stream *stream = &session->streams[seat];
    flyi_packet_put(packet, 0, 1);
    flyi_packet_put(packet, tick, 2);
    for (; tick < end && tick - first < 63 && packet->at - start + FLYI_FRAME_BYTES <= room;
         tick++) {
        flyi_packet_put_frame(packet, *frame_at(stream, tick),
                              tick == first ? (flyi_pad_frame){0} : *frame_at(stream, tick - 1));
    }
    packet->bytes[start] = (uint8_t)(seat << 6 | (tick - first));
    return tick;
}

void flyi_send_input(flyi_session *session, flyi_peer *peer) {
    // Each packet repeats the whole backlog. Where that is long, half a tick more is little to add.
    if (session->calls % 2 && flyi_backlog(session, peer) > LONG_BACKLOG) {
        return;
    }
    uint32_t from[FLYI_MAX_SEATS];
    memcpy(from, peer->acked, sizeof from);
    bool more = true;
    for (int packets = 0; more && packets < MOST_PACKETS; packets++) {
        flyi_packet packet;
        put_head(session, peer, &packet);
        more = false;
        for (uint32_t seat = 0; seat < session->seats; seat++) {
            uint32_t end = end_for(session, peer, seat);
            uint32_t sharers = session->role == FLYI_HOST ? session->seats - seat : 1;
            if (from[seat] < end) {
                from[seat] = put_run(session, &packet, seat, from[seat], end,
                                     flyi_packet_left(&packet) / sharers);
                more |= from[seat] < end;
            }
        }
        flyi_tell_peer(session, peer, &packet);
    }
}

// Each lead holds the one-way delay as well as the true gap, so half their difference is the gap.
static void hear_pace(const flyi_session *session, flyi_peer *peer, flyi_packet *packet) {
    uint32_t present = flyi_widen(flyi_packet_get(packet, 2), session->present);
    int32_t lead = (int32_t)(flyi_packet_get(packet, 1) ^ 0x80) - 0x80; // a signed byte
    if ((int32_t)(present - peer->present) >= 0) {
        peer->present = present;
        peer->lead = lead;
        peer->advantage += ((lead_over(session, peer) - lead) * 128 - peer->advantage) / SMOOTHING;
    }
}

// A guest is ahead of its host in its own stream, and then lacks none of what the host has.
static void hear_acks(const flyi_session *session, flyi_peer *peer, flyi_packet *packet) {
    for (uint32_t seat = 0; seat < session->seats; seat++) {
        if (acknowledges(session->role != FLYI_HOST, peer, seat)) {
            uint32_t next = session->streams[seat].next;
            uint32_t acked = flyi_widen(flyi_packet_get(packet, 2), next);
            acked = acked < next ? acked : next;
            if (!packet->spoiled && acked > peer->acked[seat]) {
                // A spectator sends no input, so keeping up is its only progress.
                flyi_forgive(peer, peer->seat == FLYI_NO_SEAT ? acked - peer->acked[seat] : 0);
                peer->acked[seat] = acked;
            }
        }
    }
}

// The first tick of a stream that this peer will not take from another.
static uint32_t limit_for(const flyi_session *session, const flyi_peer *peer, uint32_t seat) {
    bool guests = peer->seated && (int32_t)seat == peer->seat;
    if (session->role == FLYI_HOST) {
        return guests ? session->present + MOST_AHEAD : 0;
    }
    uint32_t room = session->confirmed + FLYI_INPUT_RING - 1;
    return guests && peer->seat_tick < room ? peer->seat_tick : room;
}

static bool hear_run(flyi_session *session, flyi_peer *peer, flyi_packet *packet) {
    uint32_t head = flyi_packet_get(packet, 1);
    uint32_t seat = head >> 6;
    if (seat >= session->seats) {
        return false;
    }
    flyi_stream *stream = &session->streams[seat];
    uint32_t tick = flyi_widen(flyi_packet_get(packet, 2), stream->next);
    uint32_t limit = limit_for(session, peer, seat);
    flyi_pad_frame frame = {0};
    for (uint32_t left = head & 63; left; left--, tick++) {
        frame = flyi_packet_get_frame(packet, frame);
        if (!packet->spoiled && tick == stream->next && tick < limit) {
            append(session, stream, frame);
            flyi_forgive(peer, 1);
            peer->speaking |= session->role == FLYI_HOST;
        }
    }
    return !packet->spoiled;
}

bool flyi_hear_input(flyi_session *session, flyi_peer *peer, flyi_packet *packet) {
    if (peer->stage != FLYI_PLAYING) {
        return true; // it has overtaken the state, or a receipt for it
    }
    if (packet->bytes[0] == FLYI_CHECKED_INPUT) {
        flyi_hear_hash(session, peer, packet);
    }
    hear_pace(session, peer, packet);
    hear_acks(session, peer, packet);
    bool good = !packet->spoiled;
    while (good && flyi_packet_left(packet)) {
        good = hear_run(session, peer, packet);
    }
    flyi_compare_hash(session, peer);
    return good;
}

int32_t flyi_session_advantage(const flyi_session *session) {
    int32_t most = 0;
    FLYI_EACH_PEER (session, peer) {
        most = peer->seated ? fly_max(most, peer->advantage) : most;
    }
    return most;
}

uint32_t flyi_session_round_trip(const flyi_session *session) {
    int32_t most = 0;
    FLYI_EACH_PEER (session, peer) {
        if (peer->stage == FLYI_PLAYING) {
            most = fly_max(most, lead_over(session, peer) + peer->lead);
        }
    }
    return (uint32_t)most;
}
