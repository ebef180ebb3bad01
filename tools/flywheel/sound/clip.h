// Sampled sound on its way into a pack: mono, and in floating point.
#ifndef TOOL_SOUND_CLIP_H
#define TOOL_SOUND_CLIP_H

#include "sound/sound.h"

typedef struct clip {
    float *samples;
    size_t count;
    int rate;
    size_t loop_start, loop_end;
    bool marked; // the file gave the loop
} clip;

// clip.c: reads the import's file, whatever its format.
bool clip_read(import *in, clip *sound);

// clip_resample.c. A short loop may come out at a rate a little way from the one asked for.
bool clip_resample(import *in, const clip *from, int rate, clip *to);

// What follows is for the readers of formats.

enum { LOOP_START, LOOP_END, LOOP_LENGTH, LOOP_MARKS };

typedef struct loop_mark {
    bool given, in_seconds;
    double value;
} loop_mark;

typedef struct clip_reader {
    import *in;
    buffer mono;
    int rate;
    int mark_rate; // that marks count in, if it is not `rate`
    loop_mark loop[LOOP_MARKS];
    bool cut_short;
} clip_reader;

static inline size_t clip_count(const clip_reader *r) {
    return r->mono.size / sizeof(float);
}

// These two need `rate`, and refuse a sound that is over the limits.
bool clip_may_hold(const clip_reader *r, uint64_t count);
bool clip_add(clip_reader *r, const float *frames, size_t count, int channels);

// clip_tags.c: takes note of a tag, or of a Vorbis comment block's tags, that marks a loop.
void clip_read_tag(clip_reader *r, const char *name, const char *value);
void clip_read_comments(clip_reader *r, const uint8_t *bytes, size_t size);
void clip_read_flac_tags(clip_reader *r, source file);

bool clip_read_sndfile(clip_reader *r, source bytes);
bool clip_read_mp3(clip_reader *r);
bool clip_read_ogg(clip_reader *r);

#endif
