// Writes one small piece of tracker music in each of the four formats.
#ifndef TESTS_AUDIO_TRACKER_FILES_H
#define TESTS_AUDIO_TRACKER_FILES_H

#include "support/region.h"

#define ROWS 64
#define CHANNELS 4
#define MOST_PATTERNS 3

// A saw that loops, a noisy drum that does not, and a long hum whose loop is partway in.
enum { SAW = 1, DRUM, HUM, INSTRUMENTS = HUM };

typedef enum effect {
    NO_EFFECT,
    ARPEGGIO,
    SLIDE_UP,
    GLIDE,
    VIBRATO,
    OFFSET,
    FADE,
    JUMP,
    BREAK,
    SPEED,
    TEMPO
} effect;

typedef struct cell {
    int note; // semitones up from the C at which a sample plays at about 4.2 kHz, plus one
    int instrument;
    effect effect;
    int value;
} cell;

typedef struct tune {
    cell cells[MOST_PATTERNS][ROWS][CHANNELS];
    int pattern_count;
    uint8_t orders[128];
    int order_count;
    // For XM and IT: instruments die away by an envelope, and the hum's loop goes both ways.
    bool fancy;
    // For IT: notes ring on under the next; the hum's loop holds only while its key is down.
    bool rings_on, sustains, filtered;
    bool squeezed; // for IT: the hum is a long triangle wave, compressed
} tune;

#define KEY_OFF (-1)

typedef void tracker_writer(buffer *file, const tune *music);
tracker_writer write_mod, write_xm, write_s3m, write_it;

#endif
