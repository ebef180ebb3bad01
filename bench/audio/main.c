// The instructions that a second of sound costs, with all eight voices busy at 22,050 Hz.
#include <flywheel/audio.h>

#include <stdio.h>
#include <stdlib.h>

#include "common/counter.h"
#include "sounds.h"

#define RATE 22050
#define VOICES 8
#define BUFFER 256 // samples that a device asks for at once

static _Alignas(8) uint8_t memory[2048];
static fly_audio *audio;

static void start(void) {
    if (fly_audio_init(&audio, &(fly_audio_desc){.pack = sounds_pack}, memory, sizeof memory)) {
        exit(1);
    }
}

// Counts the second second, and fails unless it was heard with `voices` busy throughout.
static void measure(const char *scene, uint32_t voices) {
    static int16_t samples[BUFFER];
    uint32_t instructions = 0;
    int32_t heard = 0;
    for (int done = -RATE, count; done < RATE; done += count) {
        count = fly_min(BUFFER, done < 0 ? -done : RATE - done);
        uint32_t before = bench_instructions();
        fly_audio_mix(audio, samples, (size_t)count);
        instructions += done < 0 ? 0 : bench_instructions() - before;
        heard |= samples[0];
        if (fly_audio_get_stats(audio).voices != voices) {
            printf("%s does not keep %u voices busy\n", scene, (unsigned)voices);
            exit(1);
        }
    }
    if ((heard != 0) != (voices != 0)) {
        printf("%s does not sound as it should\n", scene);
        exit(1);
    }
    printf("%s\tinstructions\t%lu\n", scene, (unsigned long)instructions);
}

// Every tone is in its decay, with a sweep and a vibrato: the most that a tone can ask for.
static void play_tone(int wave, int index) {
    fly_tone tone = {.hz = (uint16_t)(wave == FLY_WAVE_NOISE ? 8000 : 220 + 110 * index),
                     .decay_ms = 9000,
                     .sweep = 1,
                     .vibrato_cents = 20,
                     .wave = (uint8_t)wave,
                     .volume = 50};
    fly_audio_play_tone(audio, &tone, NULL);
}

static void measure_samples(const char *scene, fly_asset sound, int32_t cents) {
    start();
    for (int i = 0; i < VOICES; i++) {
        fly_audio_play(audio, sound, &(fly_sound_style){.volume = 30, .cents = cents});
    }
    measure(scene, VOICES);
}

int main(void) {
    static const char *const waves[] = {"audio-pulse", "audio-triangle", "audio-saw", "audio-sine",
                                        "audio-noise"};
    // One of each wave, a note of music, and a sample in each encoding.
    start();
    for (int wave = FLY_WAVE_PULSE; wave <= FLY_WAVE_NOISE; wave++) {
        play_tone(wave, wave);
    }
    fly_audio_play(audio, MUSIC_LINE, NULL);
    fly_audio_play(audio, SOUND_PCM, NULL);
    fly_audio_play(audio, SOUND_ADPCM, NULL);
    measure("audio", VOICES);
    printf("audio\tram\t%u\n", (unsigned)fly_audio_size(NULL));

    for (int wave = FLY_WAVE_PULSE; wave <= FLY_WAVE_NOISE; wave++) {
        start();
        for (int i = 0; i < VOICES; i++) {
            play_tone(wave, i);
        }
        measure(waves[wave], VOICES);
    }
    measure_samples("audio-pcm", SOUND_PCM, 0);
    measure_samples("audio-pcm-pitched", SOUND_PCM, 100);
    measure_samples("audio-adpcm", SOUND_ADPCM, 0);
    measure_samples("audio-adpcm-pitched", SOUND_ADPCM, 100);
    measure_samples("audio-adpcm-lowered", SOUND_ADPCM, -100);
    start();
    measure("audio-silent", 0);
    return 0;
}
