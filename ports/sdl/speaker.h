// Sound through SDL. While there is no device the frame mixes instead, so the music keeps its
// place, --wav still works, and a device that is plugged in later takes over.
#ifndef PORTS_SDL_SPEAKER_H
#define PORTS_SDL_SPEAKER_H

#include <SDL.h>

#include "desktop/wav.h"

typedef struct flyi_speaker {
    fly_audio *audio;
    flyi_wav *wav;
    SDL_AudioDeviceID device; // 0 for none
    SDL_AudioStream *played;  // on its way from the device's thread to `wav`
    uint64_t position;        // the clock at the last update, in samples
    bool told;                // that there is no device
} flyi_speaker;

// `audio` may be null. When muted, it looks for no device.
void flyi_speaker_open(flyi_speaker *speaker, fly_audio *audio, flyi_wav *wav, bool muted);
void flyi_speaker_close(flyi_speaker *speaker);

// Once it returns, the device has let go of the last mixer. Null gives silence.
void flyi_speaker_set_mixer(flyi_speaker *speaker, fly_audio *audio);

// Call it once a frame.
void flyi_speaker_update(flyi_speaker *speaker);

// Follows devices that come and go.
void flyi_speaker_handle(flyi_speaker *speaker, const SDL_Event *event);

#endif
