// The stored layout of sound and music assets, which share one record. See docs/formats/sound.md.
#ifndef FLY_ASSETS_SOUND_H
#define FLY_ASSETS_SOUND_H

#include <flywheel/tone.h>

#include "assets/pack.h"

enum { FLYI_SOUND_PCM, FLYI_SOUND_ADPCM, FLYI_SOUND_SCORE, FLYI_SOUND_MODULE, FLYI_SOUND_PCM8 };

#define FLYI_MIN_SAMPLE_RATE 1000
#define FLYI_MAX_SAMPLE_RATE 48000
#define FLYI_MAX_SOUND_LENGTH (1U << 28)

// A sample counts time in its own values, and a score or a module in milliseconds.
typedef struct flyi_sound {
    uint8_t encoding;
    int8_t loop_trim; // 128ths of a millisecond that each pass of a score or module takes besides
    uint16_t instrument_count;
    uint32_t rate; // units of time a second
    uint32_t length;
    uint32_t loop_start, loop_end;
    uint32_t data, data_size; // samples, blocks or events
    uint32_t instruments;     // fly_tone[instrument_count], or a flyi_module
    uint32_t loop_event;      // where in the events the loop starts
} flyi_sound;

static inline bool flyi_is_sample(const flyi_sound *sound) {
    return sound->encoding != FLYI_SOUND_SCORE && sound->encoding != FLYI_SOUND_MODULE;
}

_Static_assert(sizeof(fly_tone) == 24, "stored instruments have 24 bytes");

// ADPCM: each sample is predicted from the two before it, and corrected by a signed 4-bit multiple
// of the block's scale. Any block can be decoded alone.
#define FLYI_ADPCM_SAMPLES 64
#define FLYI_ADPCM_FILTERS 8
#define FLYI_ADPCM_MAX_SCALE 8191

typedef struct flyi_adpcm_block {
    int16_t history[2];                    // the older first
    uint16_t scale_and_filter;             // scale × 8 + filter
    uint8_t codes[FLYI_ADPCM_SAMPLES / 2]; // the low half of a byte first
} flyi_adpcm_block;

// Each filter's weights for the older and the newer sample, in 64ths.
extern const int32_t flyi_adpcm_filters[FLYI_ADPCM_FILTERS][2];

// The encoder keeps samples within 16 bits, which spares the decoder a clamp. Other data wraps.
static inline int32_t flyi_adpcm_sample(const int32_t weights[2], int32_t older, int32_t newer,
                                        int32_t correction) {
    uint32_t sum = (uint32_t)weights[0] * (uint32_t)older + (uint32_t)weights[1] * (uint32_t)newer;
    return ((int32_t)sum >> 6) + correction;
}

static inline uint32_t flyi_sample_size(uint32_t encoding, uint32_t length) {
    uint32_t blocks = (length + FLYI_ADPCM_SAMPLES - 1) / FLYI_ADPCM_SAMPLES;
    return encoding == FLYI_SOUND_ADPCM ? blocks * (uint32_t)sizeof(flyi_adpcm_block)
           : encoding == FLYI_SOUND_PCM ? 2 * length
                                        : length;
}

// A score is a stream of events. The first byte has the kind in its high half and a lane in its
// low half; a lane ties bends and velocities to the last note that was started in it.
#define FLYI_LANES 16
#define FLYI_MAX_WAIT 0x7FFF
#define FLYI_MAX_VELOCITY 127
#define FLYI_CONCERT_KEY 69 // plays an instrument at its own `hz`

enum {
    FLYI_EVENT_NOTE = 0x00,     // instrument, key, velocity, 16 bits of milliseconds
    FLYI_EVENT_BEND = 0x10,     // 16 bits of cents, signed
    FLYI_EVENT_VELOCITY = 0x20, // velocity
    FLYI_EVENT_WAIT = 0x80,     // the high 7 bits of the milliseconds are here; the low 8 follow
};

// The bytes of the event that starts with `first`; 0 if there is no such event.
static inline uint32_t flyi_event_size(uint8_t first) {
    return first >= FLYI_EVENT_WAIT             ? 2
           : first < FLYI_EVENT_BEND            ? 6
           : first < FLYI_EVENT_VELOCITY        ? 3
           : first < FLYI_EVENT_VELOCITY + 0x10 ? 2
                                                : 0;
}

static inline uint32_t flyi_event_wait(const uint8_t *event) {
    return (uint32_t)(event[0] - FLYI_EVENT_WAIT) << 8 | event[1];
}

// How long a tone is held when no note says.
static inline uint32_t flyi_tone_ms(const fly_tone *tone) {
    return tone->ms ? tone->ms : tone->attack_ms + (tone->decay_ms ? tone->decay_ms : 100U);
}

// The record of a sound or music asset; null if the id names neither.
const flyi_sound *flyi_sound_find(const fly_pack *pack, fly_asset asset);

// Whether a record is a sample, all of which lies inside the pack.
bool flyi_check_sample(const fly_pack *pack, uint32_t record);

bool flyi_check_sound(const fly_pack *pack, uint32_t record);

#endif
