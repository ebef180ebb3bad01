// A network session: who is in it, and each player's input for each tick. It knows nothing of
// worlds. Whoever runs the game calls, once a tick, flyi_session_receive and then
// flyi_session_send. Time is counted in those calls.
//
// Each player's input is a stream. A guest sends its own to the host, and the host sends every
// other to each guest, again and again until it is acknowledged. The host alone speaks for an empty
// seat, so a player leaves and joins on the same tick everywhere.
#ifndef FLY_NET_SESSION_H
#define FLY_NET_SESSION_H

#include <flywheel/datagram.h>

#include "base/pad_frame.h"

#define FLYI_MAX_SEATS 4
#define FLYI_MAX_GUESTS 7
#define FLYI_NO_SEAT (-1)

#define FLYI_MAX_DELAY 8
#define FLYI_MAX_PREDICTION 30

// The ticks of input that are kept, and of hashes.
#define FLYI_INPUT_RING 128
#define FLYI_HASH_RING 64

// What peers must have in common.
typedef struct flyi_identity {
    uint32_t title, game_version, simulation, pack, layout;
    char name[32]; // the title, for messages
} flyi_identity;

typedef struct flyi_stream {
    uint32_t next; // the first tick that is not known
    flyi_pad_frame frames[FLYI_INPUT_RING];
} flyi_stream;

typedef enum flyi_stage { FLYI_ABSENT, FLYI_WAITING, FLYI_LOADING, FLYI_PLAYING } flyi_stage;

// A host's guest, or a guest's host. Either way, `stage` and the seat are the guest's. One that has
// gone is remembered until its place is needed, since its last packets may still be on their way.
typedef struct flyi_peer {
    fly_address address;
    uint32_t key, sent, heard, heard_before; // the last has a bit for each number below `heard`
    bool hosts;
    flyi_stage stage;
    int32_t seat;
    uint32_t seat_tick;    // from which the guest speaks for its seat, once `seated`
    bool seated, speaking; // the second once the host has heard it do so

    uint32_t silence; // calls since its last packet
    uint32_t debt;    // calls for which it has held things up, less what progress forgives

    uint32_t acked[FLYI_MAX_SEATS]; // the first tick that it lacks of each stream
    uint32_t present;               // its own, as last heard
    int32_t lead;                   // how far it thinks it is ahead of this peer
    int32_t advantage;              // how far this peer really is ahead of it, in 256ths of a tick

    uint32_t hash_tick, hash, agreed_tick;
    bool hash_waiting;

    uint32_t chunk, chunks_beyond; // the first chunk that is missing, and a bit for each from there
    uint32_t chunk_turn, chunk_best;
    bool receipt_due;
} flyi_peer;

// The state on its way to guests. At tick 0 it is only what the game starts from.
typedef struct flyi_parcel {
    uint8_t *bytes;
    uint32_t capacity, size, tick;
    uint32_t edition; // from 1
    bool wanted;      // host: fill it, and call flyi_session_post
    bool arrived;     // guest: take it, and call flyi_session_play
} flyi_parcel;

typedef enum flyi_role { FLYI_IDLE, FLYI_FINDER, FLYI_HOST, FLYI_GUEST } flyi_role;

typedef struct flyi_session {
    // Set once.
    fly_link link;
    const fly_logger *logger;
    flyi_identity identity;
    uint32_t secret, seats, timeout;
    flyi_stream *streams;
    flyi_parcel parcel;

    // Set by whoever runs the game: the ticks that have been shown, and that are final.
    uint32_t present, confirmed;

    flyi_role role;
    bool playing;
    bool mispredicted; // input has come for a tick that was shown with another; clear it
    bool over;         // nothing more will come; `ended` says why
    fly_result ended;
    uint16_t code;
    uint32_t players;

    uint32_t calls, nonce, cookie;
    bool only_watch, refused_any;
    flyi_peer peers[FLYI_MAX_GUESTS]; // a guest's first is its host
    uint32_t first_hashed, hashes[FLYI_HASH_RING];
    fly_net_offer offers[FLY_MAX_OFFERS];
    uint32_t offer_ages[FLY_MAX_OFFERS], offer_count;
    uint32_t bytes_sent, dropped, desyncs;
} flyi_session;

// Each says farewell to any peers first.
void flyi_session_close(flyi_session *session);
void flyi_session_find(flyi_session *session);
void flyi_session_host(flyi_session *session);
void flyi_session_join(flyi_session *session, const fly_address *host, bool only_watch);

void flyi_session_receive(flyi_session *session);
void flyi_session_send(flyi_session *session);

// The parcel has been filled with `size` bytes for the confirmed tick.
void flyi_session_post(flyi_session *session, size_t size);

// Play starts at a tick, whose state has this hash.
void flyi_session_play(flyi_session *session, uint32_t tick, uint32_t hash);

// The confirmed tick has moved on by one, to a state with this hash.
void flyi_session_confirm(flyi_session *session, uint32_t hash);

// The seat that this peer speaks for, or FLYI_NO_SEAT.
int32_t flyi_session_seat(const flyi_session *session);

// Whether this peer's input is wanted for any tick up to `last`; and giving it, for the first such.
bool flyi_session_wants_input(const flyi_session *session, uint32_t last);
void flyi_session_add_input(flyi_session *session, flyi_pad_frame frame);

// The first tick for which some player's input is not known.
uint32_t flyi_session_known(const flyi_session *session);

// A player's input for a tick. The guess for one that is not known is the last that is.
flyi_pad_frame flyi_session_input(const flyi_session *session, uint32_t seat, uint32_t tick);

// Whether every peer has the input for the confirmed ticks.
bool flyi_session_delivered(const flyi_session *session);

// How far this peer runs ahead of the slowest player, in 256ths of a tick; and the longest round
// trip, in ticks.
int32_t flyi_session_advantage(const flyi_session *session);
uint32_t flyi_session_round_trip(const flyi_session *session);

#endif
