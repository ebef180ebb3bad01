// Starts samples, and keeps them going as music or ambient loops.
#include "audio/mixer.h"

static void start(const fly_audio *audio, flyi_voice *voice, const flyi_sound *sound, uint32_t from,
                  bool loops) {
    voice->kind = FLYI_VOICE_SAMPLE;
    voice->cursor.sound = flyi_sound_offset(audio, sound);
    voice->loops = loops;
    voice->age = from != 0; // only a start from the beginning is sharp
    flyi_seek_sample(audio, voice, from);
}

// A sample that lost its voice comes back, at the right place, when a lesser one is to be had.
static void keep(fly_audio *audio, flyi_player *player) {
    const flyi_sound *sound = flyi_sound_at(audio, player->sound);
    bool loops = !(player->flags & FLYI_PART_ONCE);
    flyi_voice *voice = flyi_player_voice(audio, player);
    if (voice) {
        voice->loops = loops;
        voice->manner.rank = player->manner.rank;
        return;
    }
    uint64_t thousandths = (uint64_t)player->elapsed_ms * sound->rate;
    if (!player->part || (!loops && thousandths >= (uint64_t)sound->length * 1000) ||
        !flyi_voice_choose(audio, player->manner.rank - 1)) {
        return;
    }
    uint64_t from = thousandths / 1000;
    voice = flyi_voice_take(audio, player->manner);
    voice->player = flyi_player_id(audio, player);
    start(audio, voice, sound, loops ? flyi_within_loop(sound, from) : (uint32_t)from, loops);
}

const flyi_sampler_calls flyi_sampler = {start, keep, flyi_render_sample};
