// The mixer as the engine and the ports reach it, so that a game that makes no sound links none.
// Any call that plays something, or that makes a mixer, brings it in.
#ifndef FLY_AUDIO_EMBED_H
#define FLY_AUDIO_EMBED_H

#include <flywheel/audio.h>

#include "base/link.h"

typedef struct flyi_mixer_calls {
    size_t (*size)(const fly_audio_desc *desc);
    fly_result (*init)(fly_audio **audio, const fly_audio_desc *desc, void *memory, size_t size);
    void (*follow)(fly_audio *audio, const fly_audio_state *state);
    void (*mix)(fly_audio *audio, int16_t *samples, size_t count);
} flyi_mixer_calls;

// A file that can do without it declares it again, with FLYI_OPTIONAL.
extern const flyi_mixer_calls flyi_mixer;

#endif
