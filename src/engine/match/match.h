// Network play in the engine.
//
// The engine's own world runs only ticks whose input is known, so recordings, saves and hashes work
// as they do offline. A second world runs ahead of it on guesses, and is the one that is shown.
// When a guess proves wrong, it is made a copy of the first and runs those ticks again.
#ifndef FLY_ENGINE_MATCH_H
#define FLY_ENGINE_MATCH_H

#include <flywheel/calibration.h>
#include <flywheel/net.h>

#include "engine/host.h"
#include "net/session.h"

#define FLYI_MAX_ECHOES 48

// An effect that the shown world has made, and that the agreed one has not yet reached.
typedef struct flyi_echo {
    uint32_t key;
    uint16_t tick;
    bool claimed; // by the shown world, since it last went back
} flyi_echo;

typedef enum flyi_wish {
    FLYI_NO_WISH,
    FLYI_TO_LEAVE,
    FLYI_TO_FIND,
    FLYI_TO_HOST,
    FLYI_TO_JOIN
} flyi_wish;

typedef struct flyi_match {
    flyi_session session;
    fly_engine *ahead;
    fly_sink recording;
    uint32_t delay, prediction;

    // What was asked for, to be done between ticks.
    flyi_wish wish;
    fly_address address;
    bool only_watch;
    uint32_t players_wanted;

    // A guest's own, while the saves in the state are the host's.
    uint8_t *own_saves;
    fly_calibration calibration;

    uint32_t start_held; // ticks for which this peer has held that button

    fly_result ended;
    uint32_t lingered; // the last call before the game came to its end
    uint32_t rollbacks, stalls;

    bool stepping;
    uint32_t echo_count;
    flyi_echo echoes[FLYI_MAX_ECHOES];
} flyi_match;

// ---- echoes.c ----

flyi_effect_filter flyi_filter_effect;

// The shown world is about to go back; and the agreed one has moved on.
void flyi_unclaim_echoes(flyi_match *match);
void flyi_expire_echoes(flyi_match *match);

// ---- rollback.c ----

// Whether the agreed world has quit, or has run as far as it may.
bool flyi_match_finished(const flyi_host *host);

// A tick's work: takes this peer's input, and moves both worlds on as far as they can go.
void flyi_match_advance(flyi_host *host);

// Runs the agreed world through all the input that is known, at the end of a match.
void flyi_match_drain(flyi_host *host);

// ---- start.c ----

// The bytes of all a game's saves, laid end to end.
size_t flyi_saves_size(const fly_game *game);

// The host starts the game afresh; and fills the parcel for a guest who comes later.
void flyi_match_begin(flyi_host *host);
void flyi_match_post_state(flyi_host *host);

// A guest takes the parcel that has arrived. False if the engine cannot run what is in it.
bool flyi_match_take_parcel(flyi_host *host);

// The engine goes on by itself.
void flyi_match_end(flyi_host *host);

#endif
