// The text notation, which docs/audio.md describes. notation.c reads its statements, patch.c its
// instruments and phrase.c its lines of notes; arrange.c lays the sections out as a score.
#ifndef TOOL_SOUND_NOTATION_H
#define TOOL_SOUND_NOTATION_H

#include "sound/score.h"
#include "sound/words.h"

#define MAX_SECTIONS 256
#define MAX_TRACKS 16   // in a section
#define STEP 5040       // ticks in a step: it divides evenly by 2 to 10, 12 and 16
#define MAX_STEPS 65536 // in a track

typedef struct patch {
    char name[MAX_WORD + 1];
    fly_tone tone;
    long gate;  // the percentage of its last step that a note is held for
    long at_ms; // when a `tone` statement sounds
} patch;

typedef struct written_note {
    uint32_t start, end; // ticks
    uint32_t last_step;  // the length of the step, or part of one, that it ends with
    long line;
    int16_t key; // -1 for a drum's hit, which is never transposed
    uint8_t velocity;
} written_note;

// One instrument's part in a section.
typedef struct track {
    const patch *instrument;
    buffer notes; // of written_note
    size_t held;  // how many of the last notes a `-` lengthens
    uint32_t ticks;
    int octave;
    long line; // its last
} track;

typedef struct timing {
    long tempo; // beats a minute
    long steps; // in a beat
    long bar;   // steps; 0 leaves bar lines unchecked
} timing;

typedef struct section {
    char name[MAX_WORD + 1];
    long line;
    timing time;
    track tracks[MAX_TRACKS];
    size_t track_count;
    bool played;
} section;

// An entry of a `play` statement.
typedef struct turn {
    section *part; // null for `loop`
    long semitones, times, line;
} turn;

typedef struct notation {
    words text;
    score piece;
    patch patches[MAX_INSTRUMENTS];
    size_t patch_count;
    section *sections[MAX_SECTIONS];
    size_t section_count;
    buffer turns; // of turn
    size_t note_count;
    uint32_t tones_ms; // when the last `tone` is let go
    long length_ms, length_line;
} notation;

// The instrument with a name, or null.
const patch *find_patch(const notation *song, const char *name);

// Reads a wave, ready effect or instrument, and the settings that follow it.
bool read_patch(notation *song, bool is_tone, patch *out);

// Reads notes to the end of the line, and appends them to a track.
bool read_phrase(notation *song, const section *part, track *line);

// Adds the notes of the sections to the score, in the order of play, and sets its length.
bool arrange(notation *song);

#endif
