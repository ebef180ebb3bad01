// Tracker music, in four stages. module_listen.c has libxmp play the module, and writes down each
// note as it sounds; module_curves.c finds curves that notes can share; module_cues.c encodes the
// notes and module_samples.c the samples. module.c trades detail for size, and stores the result.
#ifndef TOOL_SOUND_MODULE_H
#define TOOL_SOUND_MODULE_H

#include <xmp.h>

#include "assets/sound_module.h"
#include "sound/sound.h"

#define FULL_LEVEL 256

// A sample, with one of the two loops that it may have.
typedef struct module_sample {
    const struct xmp_sample *data;
    uint32_t loop_start, loop_end; // both 0 if it does not loop
    bool two_way;
    bool whole_first; // it plays to its very end before it first loops
    uint32_t record;  // once stored
    uint32_t stride;  // the module's values in each that is stored
    bool used;
} module_sample;

typedef struct heard_note {
    uint32_t start, ticks;
    uint32_t channel, sample, offset;
    bool endless;
    int16_t *levels; // for each tick, up to FULL_LEVEL
    int16_t *cents;  // above the module's `rate`

    // Chosen with its curves.
    uint32_t swell, slide;
    int loudness;
} heard_note;

typedef struct heard_module {
    import *in;
    module_sample *samples; // two for each of libxmp's: the second is for while the key is down
    size_t sample_count;
    heard_note *notes; // in order of their start
    size_t note_count;
    uint16_t *tick_times; // in FLYI_MODULE_MS
    uint32_t ticks, loop_tick;
    uint32_t rate;
} heard_module;

// module_listen.c. It must have been loaded, and what it gives lasts while it is.
bool listen_to_module(xmp_context player, heard_module *heard);

// module_envelope.c: libxmp does not tell of the notes that Impulse Tracker lets ring on under a
// channel's next one. They keep their pitch, and their instrument alone decides their volume.

typedef struct note_envelope {
    const struct xmp_instrument *instrument;
    int time;
    int faded; // of 65536
    bool released, fading;
} note_envelope;

// Moves on by a tick, and gives the share of its volume that the note then has.
double envelope_advance(note_envelope *envelope);

// module_curves.c. Gives each note its curves and loudness. Coarseness is from 0 up.
void fit_curves(heard_module *heard, int coarseness, buffer *curves);

// module_cues.c

typedef struct module_cues {
    buffer cues;
    buffer sources, timbres; // a source's `sound` is the index of its sample
    uint32_t loop_event;
} module_cues;

// False if there are too many timbres.
bool encode_cues(const heard_module *heard, module_cues *out);

// module_samples.c

// Each also does what those before it do.
typedef enum sample_economy {
    KEEP_SAMPLES,
    SHRINK_WIDE_SAMPLES, // 16-bit ones become ADPCM
    SHRINK_ALL_SAMPLES,
    HALVE_RATES, // of long samples, which only Impulse Tracker's own compression can call for
    QUARTER_RATES,
} sample_economy;

void find_module_samples(const struct xmp_module *module, heard_module *heard);
size_t module_samples_size(const heard_module *heard, sample_economy economy);
void store_module_samples(heard_module *heard, sample_economy economy);

#endif
