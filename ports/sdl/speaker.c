#include "speaker.h"

#include "desktop/report.h"
#include "desktop/system.h"

enum { BUFFER_SAMPLES = 512 }; // 12 ms

static void SDLCALL fill_buffer(void *user, Uint8 *bytes, int size) {
    flyi_speaker *speaker = user;
    fly_audio_mix(speaker->audio, (int16_t *)(void *)bytes, (size_t)size / 2);
    if (speaker->played) {
        SDL_AudioStreamPut(speaker->played, bytes, size);
    }
}

static void tell_once(flyi_speaker *speaker, const char *cause) {
    if (!speaker->told) {
        flyi_tell("no sound device, so the game is silent: %s", cause);
    }
    speaker->told = true;
}

typedef void alsa_handler(const char *file, int line, const char *function, int error,
                          const char *format, ...);

static void ignore_alsa(const char *file, int line, const char *function, int error,
                        const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

// Asked for a device where it has none, ALSA prints a page of errors, whose gist SDL reports too.
// SDL has loaded the library, and keeps it.
static void silence_alsa(void) {
    void *library =
        SDL_strcmp(SDL_GetCurrentAudioDriver(), "alsa") ? NULL : SDL_LoadObject("libasound.so.2");
    void *address = library ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : NULL;
    int (*set_handler)(alsa_handler * handler);
    SDL_memcpy(&set_handler, &address, sizeof set_handler);
    if (address) {
        set_handler(ignore_alsa);
    }
    SDL_UnloadObject(library);
}

// The default device may well open when none is listed, as with a sound server behind ALSA.
static void open_device(flyi_speaker *speaker) {
    SDL_AudioSpec wanted = {.freq = FLYI_SAMPLE_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 1,
                            .samples = BUFFER_SAMPLES,
                            .callback = fill_buffer,
                            .userdata = speaker};
    speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (speaker->device) {
        SDL_PauseAudioDevice(speaker->device, false);
    } else {
        tell_once(speaker, SDL_GetError());
    }
}

static uint64_t clock_in_samples(void) {
    return flyi_now_ns() / 1000 * FLYI_SAMPLE_RATE / 1000000;
}

void flyi_speaker_open(flyi_speaker *speaker, fly_audio *audio, flyi_wav *wav, bool muted) {
    *speaker = (flyi_speaker){.audio = audio, .wav = wav};
    if (audio && !muted) {
        if (wav->output.file) {
            speaker->played = SDL_NewAudioStream(AUDIO_S16SYS, 1, FLYI_SAMPLE_RATE, AUDIO_S16SYS, 1,
                                                 FLYI_SAMPLE_RATE);
        }
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
            silence_alsa();
            open_device(speaker);
        } else {
            tell_once(speaker, SDL_GetError());
        }
    }
    speaker->position = clock_in_samples();
}

void flyi_speaker_set_mixer(flyi_speaker *speaker, fly_audio *audio) {
    SDL_LockAudioDevice(speaker->device);
    speaker->audio = audio;
    SDL_UnlockAudioDevice(speaker->device);
}

// The file is written here, since a slow disk must not hold up the device's thread.
static void save_played(flyi_speaker *speaker) {
    for (int size = 1; speaker->played && size > 0;) {
        int16_t samples[BUFFER_SAMPLES];
        SDL_LockAudioDevice(speaker->device);
        size = SDL_AudioStreamGet(speaker->played, samples, sizeof samples);
        SDL_UnlockAudioDevice(speaker->device);
        flyi_wav_write(speaker->wav, samples, size > 0 ? (size_t)size / 2 : 0);
    }
}

void flyi_speaker_update(flyi_speaker *speaker) {
    save_played(speaker);
    uint64_t position = clock_in_samples();
    uint64_t passed = position - speaker->position;
    speaker->position = position;
    if (!speaker->device) { // a second at most, after a stop in a debugger
        flyi_wav_mix(speaker->wav, speaker->audio,
                     passed < FLYI_SAMPLE_RATE ? passed : FLYI_SAMPLE_RATE);
    }
}

static void close_device(flyi_speaker *speaker) {
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device);
        speaker->device = 0;
    }
}

void flyi_speaker_handle(flyi_speaker *speaker, const SDL_Event *event) {
    bool added = event->type == SDL_AUDIODEVICEADDED && !speaker->device;
    bool lost = event->type == SDL_AUDIODEVICEREMOVED && speaker->device &&
                event->adevice.which == speaker->device;
    if ((added || lost) && !event->adevice.iscapture) {
        close_device(speaker);
        open_device(speaker);
    }
}

void flyi_speaker_close(flyi_speaker *speaker) {
    close_device(speaker);
    save_played(speaker);
    SDL_FreeAudioStream(speaker->played);
    *speaker = (flyi_speaker){0};
}
