// Writing the game's sound as a mono, 16-bit WAV file.
#ifndef PORTS_DESKTOP_WAV_H
#define PORTS_DESKTOP_WAV_H

#include "files.h"

enum { FLYI_SAMPLE_RATE = 44100 };

typedef struct flyi_wav {
    flyi_out_file output;
    uint64_t samples;
} flyi_wav;

// These behave as those of flyi_out_file do.
bool flyi_wav_open(flyi_wav *wav, const char *path);
void flyi_wav_write(flyi_wav *wav, const int16_t *samples, size_t count);
bool flyi_wav_close(flyi_wav *wav);

// Does a sound device's work: mixes so many samples, and writes them if there is a file.
void flyi_wav_mix(flyi_wav *wav, fly_audio *audio, uint64_t count);

#endif
