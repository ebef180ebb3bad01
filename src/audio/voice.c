// Who gets a voice.
#include "audio/mixer.h"

#define OVERLAP (6 << 8)
#define MAX_RESIDUE (1 << 29)

// Whether nobody would miss the voice: it is dying away, or has no sound to make.
static bool is_spare(const flyi_voice *voice) {
    // Notes start on steps, so one may overlap the next by a step or so.
    bool nearly_over = voice->kind == FLYI_VOICE_TONE && voice->age + OVERLAP >= voice->hold;
    // A module's notes often fall silent for a moment.
    bool silent = !voice->velocity && (voice->kind != FLYI_VOICE_NOTE || !voice->player);
    return !voice->kind || voice->ending || voice->frozen || silent || nearly_over ||
           flyi_is_released(voice);
}

// The lower, the sooner it is taken: free voices, then the quietest spare ones, then the oldest of
// the lowest rank, or a module's quietest.
static int32_t worth(const flyi_voice *voice) {
    if (is_spare(voice)) {
        return voice->kind ? INT32_MIN + 1 + voice->target : INT32_MIN;
    }
    bool note = voice->kind == FLYI_VOICE_NOTE;
    return voice->manner.rank * (1 << 23) +
           (note ? voice->velocity * voice->loudness : (int32_t)(~voice->age >> 9));
}

flyi_voice *flyi_voice_choose(fly_audio *audio, int32_t rank) {
    flyi_voice *chosen = audio->voices;
    for (size_t i = 1; i < audio->voice_count && chosen->kind; i++) {
        chosen = worth(&audio->voices[i]) < worth(chosen) ? &audio->voices[i] : chosen;
    }
    return is_spare(chosen) || chosen->manner.rank <= rank ? chosen : NULL;
}

void flyi_add_residue(fly_audio *audio, int32_t level) {
    audio->residue = fly_clamp(audio->residue + level * 256, -MAX_RESIDUE, MAX_RESIDUE);
}

void flyi_voice_cut(fly_audio *audio, flyi_voice *voice) {
    flyi_add_residue(audio, flyi_scale(voice->last, voice->target));
    *voice = (flyi_voice){.kind = FLYI_VOICE_FREE};
}

flyi_voice *flyi_voice_take(fly_audio *audio, flyi_manner manner) {
    flyi_voice *voice = flyi_voice_choose(audio, manner.rank);
    if (!voice) {
        flyi_count(&audio->dropped, 1);
        return NULL;
    }
    flyi_count(&audio->stolen, !is_spare(voice));
    flyi_voice_cut(audio, voice);
    voice->seed = audio->seed += 0x9E3779B9U;
    voice->lane = FLYI_NO_LANE;
    voice->manner = manner;
    voice->velocity = FLYI_MAX_VELOCITY;
    return voice;
}

void flyi_voice_set_tone(flyi_voice *voice, const fly_tone *tone, uint32_t hold_ms) {
    bool own_time = !hold_ms || (tone->ms && tone->ms < hold_ms);
    voice->hold = (own_time ? flyi_tone_ms(tone) : hold_ms) << 8;
    voice->kind = FLYI_VOICE_TONE;
    voice->tone = *tone;
    voice->tone.hz = tone->hz ? tone->hz : 440;
    voice->tone.volume = flyi_style_volume(tone->volume);
    voice->tone.vibrato_ms = tone->vibrato_ms ? tone->vibrato_ms : 180;
    voice->tone.sustain = (uint8_t)fly_min(tone->sustain, 100);
    voice->tone.duty = (uint8_t)(tone->duty ? fly_min(tone->duty, 99) : 50);
    voice->tone.softness = (uint8_t)fly_min(tone->softness, 100);
    if (tone->decay_ms && !tone->sustain) {
        // Silent from there on, so the voice is of more use to others.
        uint32_t silent = (uint32_t)(tone->attack_ms + tone->decay_ms) << 8;
        voice->hold = silent < voice->hold ? silent : voice->hold;
    }
}

void flyi_voices_stir(fly_audio *audio, uint32_t player) {
    for (size_t i = 0; i < audio->voice_count; i++) {
        if (!player || audio->voices[i].player == player) {
            audio->voices[i].tuned = audio->voices[i].levelled = false;
        }
    }
}
