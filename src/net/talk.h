// Between the session's files. Each section uses only those above it.
#ifndef FLY_NET_TALK_H
#define FLY_NET_TALK_H

#include "net/session.h"
#include "net/wire.h"

// ---- peers.c ----

// Calls between repeats of whatever is not urgent.
#define FLYI_REPEAT 6

#define FLYI_EACH_PEER(session, peer)                                                              \
    for (flyi_peer * (peer) = flyi_next_peer(session, NULL); peer;                                 \
         (peer) = flyi_next_peer(session, peer))

// The first peer that is there after null, and null after the last.
flyi_peer *flyi_next_peer(const flyi_session *session, const flyi_peer *previous);
flyi_peer *flyi_peer_at(const flyi_session *session, const fly_address *address);

void flyi_tell_stranger(flyi_session *session, const fly_address *to, flyi_packet *packet);
void flyi_tell_peer(flyi_session *session, flyi_peer *peer, flyi_packet *packet);

// Checks that a datagram is that peer's, and new.
bool flyi_open_from_peer(flyi_peer *peer, flyi_packet *packet, size_t size);

// Whether a datagram is a true and new one from a peer that has gone, such as a repeated farewell.
bool flyi_is_straggler(flyi_session *session, const fly_address *from, flyi_packet *packet,
                       size_t size);

// Ends things with a peer: a host frees its place, and a guest's session is over. The second says
// farewell first.
void flyi_lose_peer(flyi_session *session, flyi_peer *peer, fly_result why);
void flyi_dismiss_peer(flyi_session *session, flyi_peer *peer, fly_result why);

// Progress by so many ticks or chunks lessens a peer's debt.
void flyi_forgive(flyi_peer *peer, uint32_t progress);

// The hearing functions give false for a packet that makes no sense, which is then counted.

// ---- hashes.c ----

void flyi_put_hash(const flyi_session *session, flyi_packet *packet);
void flyi_hear_hash(const flyi_session *session, flyi_peer *peer, flyi_packet *packet);
void flyi_compare_hash(flyi_session *session, flyi_peer *peer);
void flyi_report_desync(flyi_session *session, uint32_t tick, uint32_t agreed_tick);

// ---- streams.c ----

// The most ticks that a guest lacks of any stream that the host sends it.
uint32_t flyi_backlog(const flyi_session *session, const flyi_peer *peer);

void flyi_fill_empty_seats(flyi_session *session);
void flyi_send_input(flyi_session *session, flyi_peer *peer);
bool flyi_hear_input(flyi_session *session, flyi_peer *peer, flyi_packet *packet);

// ---- parcel.c ----

// A guest needs the state, for the first time or again.
void flyi_start_loading(flyi_session *session, flyi_peer *peer);

void flyi_send_chunks(flyi_session *session, flyi_peer *peer);
bool flyi_hear_chunk(flyi_session *session, flyi_peer *peer, flyi_packet *packet);
void flyi_send_receipt(flyi_session *session, flyi_peer *peer);
bool flyi_hear_receipt(flyi_session *session, flyi_peer *peer, flyi_packet *packet);

// ---- greeting.c ----

void flyi_send_find(flyi_session *session);
void flyi_send_join(flyi_session *session);
bool flyi_hear_stranger(flyi_session *session, const fly_address *from, flyi_packet *packet);

void flyi_send_seat(flyi_session *session, flyi_peer *peer);
bool flyi_hear_seat(flyi_session *session, flyi_peer *peer, flyi_packet *packet);

#endif
