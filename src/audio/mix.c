// The device's side of the mixer: it reads the queue, steps everything, and sums the voices.
#include "base/hot.h"

#include "audio/mixer.h"

#include <string.h>

static void play_asset(fly_audio *audio, const flyi_message *message) {
    const flyi_sound *sound = flyi_sound_find(audio->pack, message->asset);
    if (sound && sound->encoding == FLYI_SOUND_SCORE) {
        flyi_player_play(audio, sound, message->manner);
    } else if (sound) {
        flyi_voice *voice = flyi_voice_take(audio, message->manner);
        if (voice) {
            flyi_voice_set_sample(audio, voice, sound, 0, false);
        }
    }
}

static bool is_one_shot_in(flyi_manner manner, uint8_t group) {
    return (manner.rank & 2) && (group == FLY_AUDIO_MASTER || group == manner.group);
}

static void stop_group(fly_audio *audio, uint8_t group) {
    for (size_t i = 0; i < audio->player_count; i++) {
        if (is_one_shot_in(audio->players[i].manner, group)) {
            flyi_player_stop(audio, &audio->players[i]);
        }
    }
    for (size_t i = 0; i < audio->voice_count; i++) {
        if (is_one_shot_in(audio->voices[i].manner, group)) {
            audio->voices[i].velocity = 0;
            audio->voices[i].lane = FLYI_NO_LANE;
        }
    }
}

static void obey(fly_audio *audio, const flyi_message *message) {
    flyi_voice *voice;
    switch (message->kind) {
    case FLYI_SEND_TONE:
        voice = flyi_voice_take(audio, message->manner);
        if (voice) {
            flyi_voice_set_tone(voice, &message->tone, 0);
        }
        break;
    case FLYI_SEND_ASSET:
        play_asset(audio, message);
        break;
    case FLYI_SEND_STOP:
        stop_group(audio, message->manner.group);
        break;
    case FLYI_SEND_PART:
        flyi_player_follow(audio, message);
        break;
    default:
        memcpy(audio->volumes, message->volumes, sizeof audio->volumes);
    }
}

// Tones are copies, so only players and recordings point into the old pack.
static void take_pack(fly_audio *audio) {
    uint32_t packs = flyi_load(&audio->packs_given);
    if (packs == flyi_load(&audio->packs_taken)) {
        return;
    }
    audio->pack = atomic_load_explicit(&audio->wanted_pack, memory_order_acquire);
    for (size_t i = 0; i < audio->player_count; i++) {
        flyi_player_stop(audio, &audio->players[i]);
    }
    for (size_t i = 0; i < audio->voice_count; i++) {
        if (audio->voices[i].kind == FLYI_VOICE_SAMPLE) {
            flyi_voice_cut(audio, &audio->voices[i]);
        }
    }
    flyi_store(&audio->packs_taken, packs);
}

// The queue's end is read before the pack, so no message is obeyed with a pack older than itself.
static void read_queue(fly_audio *audio) {
    uint32_t written = flyi_load(&audio->written);
    take_pack(audio);
    for (uint32_t at = flyi_load(&audio->taken); at != written; at = flyi_queue_next(audio, at)) {
        obey(audio, flyi_queue_slot(audio, at));
    }
    flyi_store(&audio->taken, written);
}

static void begin_step(fly_audio *audio) {
    read_queue(audio);
    bool paused = flyi_load(&audio->paused);
    for (size_t i = 0; i < audio->player_count && !paused; i++) {
        if (audio->players[i].sound) {
            flyi_player_step(audio, &audio->players[i]);
        }
    }
    uint32_t busy = 0;
    for (size_t i = 0; i < audio->voice_count; i++) {
        flyi_voice *voice = &audio->voices[i];
        if (voice->kind) {
            flyi_voice_step(audio, voice, paused);
            busy += voice->kind != FLYI_VOICE_FREE;
        }
    }
    flyi_store(&audio->busy, busy);
    audio->step_left = (uint16_t)(1 << audio->step_shift);
}

// Starts the sum with the residue, which loses about two thirds of itself in half a step.
static void lay_residue(fly_audio *audio, int32_t *mix, uint32_t count) {
    memset(mix, 0, count * sizeof *mix);
    int32_t residue = audio->residue;
    for (uint32_t i = 0; i < count && residue; i++) {
        residue -= residue >> (audio->step_shift - 1);
        residue = residue > -256 && residue < 256 ? 0 : residue;
        mix[i] = residue >> 8;
    }
    audio->residue = residue;
}

static void mix_chunk(fly_audio *audio, int16_t *samples, uint32_t count) {
    int32_t mix[FLYI_CHUNK];
    lay_residue(audio, mix, count);
    for (size_t i = 0; i < audio->voice_count; i++) {
        flyi_voice *voice = &audio->voices[i];
        if (voice->kind == FLYI_VOICE_TONE && !voice->frozen) {
            flyi_render_tone(voice, mix, count);
        } else if (voice->kind == FLYI_VOICE_SAMPLE && !voice->frozen) {
            flyi_render_sample(audio, voice, mix, count);
        }
    }
    uint32_t clipped = 0;
    for (uint32_t i = 0; i < count; i++) {
        int32_t sum = mix[i];
        if (sum != (int16_t)sum) {
            sum = sum < 0 ? INT16_MIN : INT16_MAX;
            clipped++;
        }
        samples[i] = (int16_t)sum;
    }
    if (clipped) {
        flyi_count(&audio->clipped, clipped);
    }
}

void fly_audio_mix(fly_audio *audio, int16_t *samples, size_t count) {
    if (!samples) {
        return;
    }
    if (!audio) {
        memset(samples, 0, count * sizeof *samples);
        return;
    }
    take_pack(audio); // even in the middle of a step: between calls, the old one may have gone
    while (count) {
        if (!audio->step_left) {
            begin_step(audio);
        }
        uint32_t chunk = audio->step_left < FLYI_CHUNK ? audio->step_left : FLYI_CHUNK;
        chunk = count < chunk ? (uint32_t)count : chunk;
        mix_chunk(audio, samples, chunk);
        audio->step_left = (uint16_t)(audio->step_left - chunk);
        samples += chunk;
        count -= chunk;
    }
}
