// How the device's side takes in what the game has sent: sounds, the wanted state and packs.
#include "audio/optional.h"

static void play_asset(fly_audio *audio, const flyi_message *message) {
    const flyi_sound *sound = flyi_playable(audio->pack, message->asset);
    if (sound && !flyi_is_sample(sound)) {
        flyi_player_play(audio, sound, message->manner);
    } else if (sound) {
        flyi_voice *voice = flyi_voice_take(audio, message->manner);
        if (voice) {
            flyi_sampler.start(audio, voice, sound, 0, false);
        }
    }
}

static bool is_one_shot_in(flyi_manner manner, uint32_t groups) {
    return (manner.rank & 2) && groups >> manner.group & 1;
}

static void stop_groups(fly_audio *audio, uint32_t groups) {
    for (size_t i = 0; i < audio->player_count; i++) {
        if (is_one_shot_in(audio->players[i].manner, groups)) {
            flyi_player_stop(audio, &audio->players[i]);
        }
    }
    for (size_t i = 0; i < audio->voice_count; i++) {
        if (is_one_shot_in(audio->voices[i].manner, groups)) {
            flyi_voice_stop(&audio->voices[i]);
        }
    }
}

static void obey(fly_audio *audio, const flyi_message *message) {
    if (message->manner.kind == FLYI_SEND_ASSET) {
        play_asset(audio, message);
    } else if (message->manner.kind == FLYI_SEND_STOP) {
        stop_groups(audio, message->groups);
    } else {
        flyi_voice *voice = flyi_voice_take(audio, message->manner);
        if (voice) {
            flyi_voice_set_tone(voice, &message->tone, 0);
        }
    }
}

// Tones are copies, so only players and samples point into the old pack.
void flyi_take_pack(fly_audio *audio) {
    uint32_t packs = flyi_load(&audio->packs_given);
    if (packs == flyi_load(&audio->packs_taken)) {
        return;
    }
    audio->pack = atomic_load_explicit(&audio->wanted_pack, memory_order_acquire);
    for (size_t i = 0; i < audio->player_count; i++) {
        flyi_player_stop(audio, &audio->players[i]);
    }
    for (size_t i = 0; i < audio->voice_count; i++) {
        if (audio->voices[i].kind >= FLYI_VOICE_SAMPLE) {
            flyi_voice_cut(audio, &audio->voices[i]);
        }
    }
    flyi_store(&audio->packs_taken, packs);
}

// A state that the game is changing at this moment is left until the next step. Waiting for the
// game could stall an interrupt for ever.
static void take_state(fly_audio *audio, uint32_t edition) {
    flyi_wanted wanted;
    for (size_t i = 0; i < FLYI_STATE_WORDS; i++) {
        wanted.words[i] = flyi_load(&audio->wanted[i]);
    }
    if (edition % 2 || edition != flyi_load(&audio->edition)) {
        return;
    }
    for (size_t group = 0; group < FLYI_GROUPS; group++) {
        audio->volumes[group] = (uint8_t)fly_audio_volume(&wanted.state, (fly_audio_group)group);
    }
    for (uint32_t i = 0; i < FLYI_PARTS; i++) {
        flyi_player_follow(audio, i, &wanted.parts[i], (wanted.leaps ^ audio->leaps) >> 2 * i & 3);
    }
    flyi_voices_stir(audio, 0);
    audio->leaps = wanted.leaps;
    flyi_store(&audio->edition_taken, edition);
}

// The pack is read last, so that nothing is obeyed with a pack older than itself.
void flyi_take_inbox(fly_audio *audio) {
    uint32_t written = flyi_load(&audio->written);
    uint32_t edition = flyi_load(&audio->edition);
    flyi_take_pack(audio);
    for (uint32_t at = flyi_load(&audio->taken); at != written; at = flyi_queue_next(audio, at)) {
        obey(audio, flyi_queue_slot(audio, at));
    }
    flyi_store(&audio->taken, written);
    if (edition != flyi_load(&audio->edition_taken)) {
        take_state(audio, edition);
    }
}
