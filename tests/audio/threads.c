// Drives the mixer's two sides from two threads, under ThreadSanitizer.
//
// Beyond finding no race, it checks that every sound which was accepted arrives, once: the mixer
// has one voice, which every sound holds until the next steals it.
#include <flywheel/audio.h>

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assets/sound.h"

#define SOUNDS 4000
#define SWAPS 200

typedef struct small_pack {
    fly_pack header;
    flyi_entry entry;
    flyi_sound sound;
    int16_t samples[256];
} small_pack;

typedef struct device {
    fly_audio *audio;
    atomic_bool stop;
    pthread_t thread;
    _Alignas(8) uint8_t memory[4096];
} device;

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "failed: %s\n", what);
        exit(1);
    }
}

static void *run_device(void *user) {
    device *self = user;
    int16_t samples[97];
    while (!atomic_load(&self->stop)) {
        fly_audio_mix(self->audio, samples, FLY_COUNT(samples));
        sched_yield();
    }
    return NULL;
}

static void start(device *self, fly_audio_desc desc) {
    atomic_init(&self->stop, false);
    require(fly_audio_init(&self->audio, &desc, self->memory, sizeof self->memory) == FLY_OK,
            "the mixer starts");
    require(!pthread_create(&self->thread, NULL, run_device, self), "the thread starts");
}

static void await_mixer(const device *self) {
    while (!fly_audio_synced(self->audio)) {
        sched_yield();
    }
}

static void finish(device *self) {
    await_mixer(self);
    atomic_store(&self->stop, true);
    pthread_join(self->thread, NULL);
}

static void every_sound_arrives_once(void) {
    device speaker;
    start(&speaker, (fly_audio_desc){.voices = 1, .queue = 61});

    const fly_tone endless = {.attack_ms = 65535, .decay_ms = 65535, .sustain = 100};
    uint32_t refused = 0;
    for (int sent = 0; sent < SOUNDS;) {
        if (fly_audio_play_tone(speaker.audio, &endless, NULL) == FLY_OK) {
            sent++;
        } else {
            refused++;
            sched_yield();
        }
    }
    finish(&speaker);
    fly_audio_stats stats = fly_audio_get_stats(speaker.audio);
    require(stats.stolen == SOUNDS - 1 && !stats.dropped, "each sound stole from the one before");
    require(stats.overflowed == refused, "each refusal was counted");
}

static small_pack *make_pack(void) {
    small_pack *pack = calloc(1, sizeof *pack);
    require(pack, "there is memory");
    pack->header = (fly_pack){.asset_count = 1, .entries = offsetof(small_pack, entry)};
    pack->entry = (flyi_entry){.record = offsetof(small_pack, sound), .kind = FLY_ASSET_SOUND};
    pack->sound = (flyi_sound){
        .rate = 22050, .length = 256, .loop_end = 256, .data = offsetof(small_pack, samples)};
    return pack;
}

static void an_old_pack_is_not_read_once_synced(void) {
    device speaker;
    fly_audio_state state = {0};
    small_pack *pack = make_pack();
    start(&speaker, (fly_audio_desc){.pack = &pack->header});
    for (int i = 0; i < SWAPS; i++) {
        small_pack *old = pack;
        pack = make_pack();
        fly_audio_set_music(&state, 1, &(fly_music_style){.volume = i + 1, .restart = i % 3 == 0});
        fly_audio_set_volume(&state, FLY_AUDIO_MASTER, i);
        fly_audio_follow(speaker.audio, &state);
        fly_audio_play(speaker.audio, 1, NULL);
        fly_audio_pause(speaker.audio, i % 5 == 0);
        await_mixer(&speaker);
        fly_audio_set_pack(speaker.audio, &pack->header);
        await_mixer(&speaker);
        memset(old, 0xFF, sizeof *old);
        free(old);
    }
    finish(&speaker);
    free(pack);
}

int main(void) {
    every_sound_arrives_once();
    an_old_pack_is_not_read_once_synced();
    return 0;
}
