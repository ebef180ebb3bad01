// The importers of sound and music, and their way back out as WAV.
#ifndef TOOL_SOUND_SOUND_H
#define TOOL_SOUND_SOUND_H

#include "assets/sound.h"
#include "commands/render.h"
#include "job/import.h"

// docs/audio.md lists these for users.
#define MAX_SOUND_MS (2 * 60 * 60 * 1000)
#define MAX_SOUND_SAMPLES (1 << 27) // of one channel, before or after resampling
#define MAX_SCORE_EVENTS (1 << 21)

importer import_sample; // WAV, Ogg, MP3 and the like
importer import_module; // tracker music
importer import_midi;
importer import_song;   // the text notation, as music
importer import_effect; // the text notation, as a sound

// Plays a sound or music asset once through the mixer, into a 16-bit mono WAV file.
renderer render_sound;

// Prints the length and form of a sound or music asset, with no newline.
void describe_sound(FILE *out, const fly_pack *pack, fly_asset asset);

// Gives the name of each optional part of the mixer that a pack needs; see audio/optional.h.
void name_players(const fly_pack *pack, void (*take)(void *user, const char *symbol), void *user);

// Reads the option `encoding` as FLYI_SOUND_PCM or _ADPCM, like the other options.
bool option_encoding(import *in, int *encoding);

// Stores a sample's values and its record, which lacks only their place, and returns the record's.
uint32_t store_sample(pack_writer *pack, flyi_sound record, const int16_t *values);

// Sets a score's or module's loop, so that it keeps time though its ends are whole milliseconds.
void set_exact_loop(flyi_sound *record, double start_ms, double end_ms);

// Appends the ADPCM blocks for some samples.
void encode_adpcm(const int16_t *samples, size_t count, buffer *out);

#endif
