// Network play, by rollback. Peers exchange only their players' input, through one host.
//
// A game needs none of this: it sets `players`, and may offer fly_lobby_scene. A port supplies a
// link, and may host or join by itself. A match starts the game afresh on every peer, with the
// host's seed and saves. docs/netplay.md says what is protected and what is not.
#ifndef FLY_NET_H
#define FLY_NET_H

#include "datagram.h"
#include "players.h"
#include "replay.h"

FLY_BEGIN_DECLS

// ---- What a port supplies ----

typedef struct fly_net_desc {
    fly_link link;
    uint32_t secret; // from the system's randomness; it tells this run's packets from any other's

    // In ticks. A delay hides that much latency with no rollback: default 2, at most 8, or
    // FLY_NONE. Prediction is how far the game runs on before it waits: default 8, at most 30.
    uint32_t input_delay, prediction;

    uint32_t timeout_ms; // of no progress before a peer is given up; default 5,000

    // Optional. A match that this peer sees from its start is recorded here, with a hash for every
    // tick. Each match writes a whole new recording, after a write of no bytes.
    fly_sink recording;
} fly_net_desc;

// The bytes that fly_net_attach needs; 0 if the game cannot be played over a network.
size_t fly_net_size(const fly_engine *fly);

// Readies an engine for network play, in `memory`, aligned to 8. FLY_ERROR_ARGUMENT, logged, unless
// the game has `players` of 2 or more and a fixed step.
fly_result fly_net_attach(fly_engine *fly, const fly_net_desc *desc, void *memory, size_t size);

// Private, for scripted input: the tick that the input now being gathered will reach. Outside a
// match it is fly_engine_ticks.
uint32_t fly_engine_input_tick_(const fly_engine *fly);

// ---- For ports and lobbies ----
//
// These take effect between ticks, and change no state. Each ends whatever was going on before.
// Without a link they give FLY_ERROR_NOT_FOUND. If a port hosts or joins before the first frame,
// the game waits for the match and does not start by itself.

// Waits until `players` are there, this one included, and then starts a match. With 0 it waits for
// fly_net_begin, or for every seat to be taken.
fly_result fly_net_host(const fly_engine *fly, int32_t players);

// Starts the match now, with those who are there. Others may join it later.
fly_result fly_net_begin(const fly_engine *fly);

// Keeps asking who nearby is hosting this game. The answers are in the status.
fly_result fly_net_find(const fly_engine *fly);

// Joins a host, before its match or during it. With no seat free, a player watches too.
fly_result fly_net_join(const fly_engine *fly, const fly_address *host, bool only_watch);

// Leaves. The game goes on by itself from the last agreed tick, and a guest has its own saves back.
void fly_net_leave(const fly_engine *fly);

typedef enum fly_net_phase {
    FLY_NET_NO_LINK,
    FLY_NET_IDLE,
    FLY_NET_FINDING,
    FLY_NET_HOSTING, // and waiting for players
    FLY_NET_JOINING, // or waiting for the host to begin
    FLY_NET_PLAYING,
} fly_net_phase;

typedef struct fly_net_status {
    fly_net_phase phase;

    // Why it is idle: FLY_OK if this peer left, FLY_ERROR_IO if the host did, or FLY_ERROR_TIMEOUT,
    // FLY_ERROR_MISMATCH, FLY_ERROR_FULL, FLY_ERROR_DAMAGED or FLY_ERROR_DIVERGED. It was logged.
    fly_result ended;

    uint16_t code;   // of the match, up to 9999; 0 until the host has answered
    int32_t players; // who have seats
    int32_t offer_count;
    fly_net_offer offers[FLY_MAX_OFFERS];

    uint32_t round_trip_ms; // to the furthest peer
    uint32_t predicted;     // ticks that are shown and not yet agreed
    uint32_t rollbacks, stalls, desyncs;
    uint32_t bytes_sent, dropped_packets; // dropped: damaged, foreign, replayed or oversized
} fly_net_status;

// It differs between peers, so nothing in it may reach the game's state.
fly_net_status fly_net_get_status(const fly_engine *fly);

FLY_END_DECLS

#endif
