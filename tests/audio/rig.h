// A mixer with a pack of imported sounds, and ways to measure what comes out of it.
#ifndef TESTS_AUDIO_RIG_H
#define TESTS_AUDIO_RIG_H

#include <flywheel/audio.h>

#include <math.h>

#include "assets/sound.h"
#include "sound/sound.h"
#include "support/test.h"

#define RATE 22050
#define PI 3.14159265358979
#define FULL_TONE 8192 // the peak of a sine at full volume

typedef struct rig {
    pack_writer *writer;
    const fly_pack *pack;
    fly_audio *audio;
    fly_audio_state state;
    uint32_t rate;
    test_log log;
    buffer tape; // every sample so far
    FILE *stream;
    char *reports; // the importers' errors and warnings
    size_t reports_size;
    region memory;
} rig;

int rig_set_up(void **state);
int rig_tear_down(void **state);
#define rig_test(name) cmocka_unit_test_setup_teardown(name, rig_set_up, rig_tear_down)

// Imports a file into the rig's pack; 0 if it is refused. Earlier reports are forgotten.
fly_asset rig_import(rig *r, importer *run, const void *bytes, size_t size, const char *settings);
fly_asset rig_song(rig *r, const char *text);

// Appends a 16-bit WAV file in which every channel is a sine. `phase` is in turns.
void add_sine_wav(buffer *file, uint32_t rate, int channels, uint32_t frames, double hz,
                  double phase);
void add_wav_loop(buffer *file, uint32_t start, uint32_t end);
fly_asset rig_sine(rig *r, uint32_t rate, uint32_t ms, double hz, const char *settings);

// Completes the pack if that is still to do, and starts a new mixer, state and tape.
void rig_start(rig *r, fly_audio_desc desc);

// Runs the device alone; or the game too, in frames of 10 ms.
void rig_mix(rig *r, double ms);
void rig_play(rig *r, int ms);

const int16_t *rig_samples(const rig *r);
size_t rig_count(const rig *r);

// Measurements of the tape between two times.
double rig_hz(const rig *r, double from_ms, double to_ms); // by rising zero crossings
int rig_peak(const rig *r, double from_ms, double to_ms);
int rig_steepest(const rig *r); // the largest step from one sample to the next
double rig_strength(const rig *r, double from_ms, double to_ms, double hz); // a sine's amplitude

double key_hz(double key);

#define assert_pitch(r, from_ms, to_ms, hz, cents)                                                 \
    assert_near(lround(1200 * log2(rig_hz(r, from_ms, to_ms) / (hz))), 0, cents)
#define assert_key(r, from_ms, to_ms, key) assert_pitch(r, from_ms, to_ms, key_hz(key), 5)

#define assert_reported(r, words)                                                                  \
    do {                                                                                           \
        if (!strstr((r)->reports, words)) {                                                        \
            fail_msg("no \"%s\" in the reports:\n%s", words, (r)->reports);                        \
        }                                                                                          \
    } while (0)

#endif
