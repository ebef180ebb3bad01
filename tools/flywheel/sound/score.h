// Music for the synthesiser, as the MIDI and notation importers build it.
#ifndef TOOL_SOUND_SCORE_H
#define TOOL_SOUND_SCORE_H

#include "assets/sound.h"
#include "sound/sound.h"

#define MAX_INSTRUMENTS 256
#define MAX_NOTE_MS UINT16_MAX

typedef struct score_event {
    uint32_t ms;
    uint32_t order;     // settles ties; score_add sets it
    uint32_t length_ms; // of a note; one of length 0 is left out
    int32_t value;      // a velocity, or a bend's cents
    uint8_t kind;       // FLYI_EVENT_NOTE, _BEND or _VELOCITY
    uint8_t lane, instrument, key;
} score_event;

// Zero is an empty score.
typedef struct score {
    buffer events; // of score_event, in any order
    fly_tone instruments[MAX_INSTRUMENTS];
    size_t instrument_count;
    uint32_t length_ms;
    double loop_ms, loop_end_ms; // unrounded, and no later than the length
} score;

static inline size_t score_count(const score *piece) {
    return piece->events.size / sizeof(score_event);
}

static inline score_event *score_at(const score *piece, size_t index) {
    return (score_event *)(void *)piece->events.bytes + index;
}

// Adds an event, and returns its index.
size_t score_add(score *piece, score_event event);

// The index of an instrument, which is added if it is new; -1 if there is no room.
int score_instrument(score *piece, const fly_tone *tone);

// Adds the score to the pack as the file's asset. No event may lie beyond its length.
bool score_store(import *in, score *piece, fly_asset_kind kind);

#endif
