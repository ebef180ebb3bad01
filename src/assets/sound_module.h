// The stored layout of tracker music. See docs/formats/sound.md.
//
// A module's effects and envelopes are already played out. What is left is samples, and notes whose
// volume and pitch follow curves, which notes share. Time passes in ticks.
#ifndef FLY_ASSETS_SOUND_MODULE_H
#define FLY_ASSETS_SOUND_MODULE_H

#include "assets/sound.h"
#include "base/bytes.h"

#define FLYI_MODULE_MS 512 // units of time in a millisecond
#define FLYI_MAX_MODULE_MS (30 * 60 * 1000)
#define FLYI_MAX_TIMBRES (1 << 14)
#define FLYI_MAX_MODULE_BYTES (1 << 24) // of its events, and of its curves
#define FLYI_MIDDLE_KEY 128             // plays a sample at its own rate
#define FLYI_FULL_SWELL 128             // where a volume curve starts, and a note's most loudness
#define FLYI_ENDLESS_NOTE 0xFFFF

typedef struct flyi_module {
    uint32_t sources, source_count; // flyi_source[]
    uint32_t timbres, timbre_count; // flyi_timbre[]
    uint32_t curves, curves_size;
    uint32_t loop_time; // the record's `loop_start`, in FLYI_MODULE_MS
    uint32_t voices;    // the most notes at once
} flyi_module;

// A place in a sample from which notes start.
typedef struct flyi_source {
    uint32_t sound; // a flyi_sound
    uint32_t start;
    uint32_t loops; // 0 or 1
} flyi_source;

// All of a note but its key, loudness and length.
typedef struct flyi_timbre {
    uint16_t source;
    int16_t cents;
    uint32_t swell, slide; // places in `curves`, for the volume and the cents
} flyi_timbre;

// The first byte of an event.
enum {
    FLYI_CUE_NOTE = 0x00,      // + timbre; then key, loudness - 1, ticks
    FLYI_CUE_FAR_NOTE = 0x80,  // + the timbre's high byte; then its low one, and the same
    FLYI_CUE_WAIT = 0xC0,      // + ticks - 1
    FLYI_CUE_TEMPO = 0xFE,     // 16 bits: the time that a tick takes
    FLYI_CUE_REPEAT = 0xFF,    // a count of bytes, and 24 bits of where: events to play again
    FLYI_CUE_LONG_NOTE = 0x80, // added to a loudness: the ticks have 16 bits
};

#define FLYI_LONGEST_CUE 6

// The bytes of an event. FLYI_LONGEST_CUE bytes must be readable.
static inline uint32_t flyi_cue_size(const uint8_t *cue) {
    if (cue[0] >= FLYI_CUE_WAIT) {
        return cue[0] == FLYI_CUE_REPEAT ? 5 : cue[0] == FLYI_CUE_TEMPO ? 3 : 1;
    }
    uint32_t far = cue[0] >= FLYI_CUE_FAR_NOTE;
    return 4 + far + (cue[2 + far] >= FLYI_CUE_LONG_NOTE);
}

static inline uint32_t flyi_cue_timbre(const uint8_t *cue) {
    return cue[0] < FLYI_CUE_FAR_NOTE ? cue[0]
                                      : (uint32_t)(cue[0] - FLYI_CUE_FAR_NOTE) << 8 | cue[1];
}

static inline uint32_t flyi_cue_repeat_start(const uint8_t *cue) {
    return flyi_get32(cue + 1) >> 8;
}

// The first byte of a part of a curve. Each change takes one tick.
enum {
    FLYI_CURVE_CHANGE = 0x40,    // + a change of -64 to 63
    FLYI_CURVE_SEMITONES = 0x98, // + a change of -24 to 24 hundreds
    FLYI_CURVE_LEAP = 0xB1,      // a change of 16 bits follows
    FLYI_CURVE_BACK = 0xB2,      // goes back by the 16 bits that follow
    FLYI_CURVE_END = 0xB3,       // keeps its value; so does anything from here to a run
    FLYI_CURVE_RUN = 0xC0,       // + ticks - 2: makes the change that follows on each
};

#define FLYI_LONGEST_CURVE_PART 4

bool flyi_check_module(const fly_pack *pack, const flyi_sound *sound);

#endif
