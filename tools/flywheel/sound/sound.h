// The importers of sound and music, and their way back out as WAV.
#ifndef TOOL_SOUND_SOUND_H
#define TOOL_SOUND_SOUND_H

#include "commands/render.h"
#include "job/import.h"

// docs/audio.md lists these for users.
#define MAX_SOUND_MS (2 * 60 * 60 * 1000)
#define MAX_SOUND_SAMPLES (1 << 27) // of one channel, before or after resampling
#define MAX_SCORE_EVENTS (1 << 21)

importer import_sample; // whatever libsndfile reads
importer import_midi;
importer import_song;   // the text notation, as music
importer import_effect; // the text notation, as a sound

// Plays a sound or music asset once through the mixer, into a 16-bit mono WAV file.
renderer render_sound;

// Prints the length and form of a sound or music asset, with no newline.
void describe_sound(FILE *out, const fly_pack *pack, fly_asset asset);

// Appends the ADPCM blocks for some samples.
void encode_adpcm(const int16_t *samples, size_t count, buffer *out);

#endif
