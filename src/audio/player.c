// Players: which piece each part is playing, how far it has got, and its fade.
#include "audio/optional.h"

// A piece that is no further than this from where it should be is left alone, and one that is no
// further than this from its beginning starts there: it was set a frame or two ago.
#define SLACK_MS 200

#define SHORTEST_FADE_OUT_MS 30

extern const char flyi_pack_players;
FLYI_NEEDS(flyi_pack_players);

const flyi_sound *flyi_playable(const fly_pack *pack, fly_asset asset) {
    const flyi_sound *sound = flyi_sound_find(pack, asset);
    if (!sound || sound->encoding == FLYI_SOUND_SCORE) {
        return sound;
    }
    const void *player = flyi_is_sample(sound) ? (const void *)&flyi_sampler : &flyi_tracker;
    return player ? sound : NULL;
}

void flyi_player_stop(fly_audio *audio, flyi_player *player) {
    for (size_t i = 0; i < audio->voice_count; i++) {
        flyi_voice *voice = &audio->voices[i];
        if (voice->player == flyi_player_id(audio, player)) {
            flyi_voice_stop(voice);
        }
    }
    *player = (flyi_player){0};
}

// The lower, the sooner it is taken. A part's current player never is.
static int32_t worth(const flyi_player *player) {
    if (!player->sound || player->fade_step < 0) {
        return player->sound ? INT32_MIN + 1 + player->fade : INT32_MIN;
    }
    int32_t youth = player->elapsed_ms < 65535 ? 65535 - (int32_t)player->elapsed_ms : 0;
    return player->part ? INT32_MAX : player->manner.rank * 65536 + youth;
}

// There are more players than parts, so a part always gets one.
static flyi_player *take(fly_audio *audio, const flyi_sound *sound, int32_t rank) {
    flyi_player *chosen = audio->players;
    for (size_t i = 1; i < audio->player_count; i++) {
        chosen = worth(&audio->players[i]) < worth(chosen) ? &audio->players[i] : chosen;
    }
    if (chosen->sound && chosen->fade_step >= 0) {
        bool outranked = chosen->manner.rank > rank;
        flyi_count(outranked ? &audio->dropped : &audio->stolen, 1);
        if (outranked) {
            return NULL;
        }
    }
    flyi_player_stop(audio, chosen);
    *chosen =
        (flyi_player){.sound = flyi_sound_offset(audio, sound), .fade = FLYI_FULL, .tempo = 100};
    return chosen;
}

void flyi_player_play(fly_audio *audio, const flyi_sound *sound, flyi_manner manner) {
    flyi_player *player = take(audio, sound, manner.rank);
    if (player) {
        player->manner = manner;
        player->flags = FLYI_PART_ONCE;
    }
}

// What a fade that takes `ms` moves by in a step.
static int32_t fade_step(const fly_audio *audio, uint32_t ms) {
    return (int32_t)(audio->step_time * (FLYI_FULL >> 16) / ms) + 1;
}

void flyi_player_pass(const fly_audio *audio, flyi_player *player, uint32_t passes) {
    const flyi_sound *sound = flyi_sound_at(audio, player->sound);
    int64_t trim = (int64_t)passes * sound->loop_trim + player->origin_fraction;
    player->origin_ms += passes * (sound->loop_end - sound->loop_start) + (uint32_t)(trim >> 7);
    player->origin_fraction = (uint8_t)(trim & 127);
}

static flyi_player *begin(fly_audio *audio, const flyi_sound *sound, const fly_audio_part_ *part,
                          uint32_t from_ms) {
    flyi_player *player = take(audio, sound, INT32_MAX);
    player->elapsed_ms = from_ms;
    if (!flyi_is_sample(sound) && !(part->flags & FLYI_PART_ONCE) && from_ms >= sound->loop_end) {
        // Never too many. The sequencer makes up the rest.
        uint32_t period = sound->loop_end - sound->loop_start + (sound->loop_trim > 0);
        flyi_player_pass(audio, player, (from_ms - sound->loop_start) / period);
    }
    if (from_ms < part->fade_ms) {
        player->fade = (int32_t)((from_ms << 16) / part->fade_ms << 8);
        player->fade_step = fade_step(audio, part->fade_ms);
    }
    return player;
}

static flyi_player *current(fly_audio *audio, uint32_t index) {
    for (size_t i = 0; i < audio->player_count; i++) {
        if (audio->players[i].part == index + 1) {
            return &audio->players[i];
        }
    }
    return NULL;
}

void flyi_player_follow(fly_audio *audio, uint32_t index, const fly_audio_part_ *part, bool leapt) {
    const flyi_sound *sound = flyi_playable(audio->pack, part->asset);
    uint32_t from_ms = part->position_ms > SLACK_MS ? part->position_ms : 0;
    flyi_player *player = current(audio, index);
    if (player) {
        bool replaced =
            player->sound != flyi_sound_offset(audio, sound) || player->starts != part->starts;
        bool astray = part->position_ms - player->elapsed_ms + SLACK_MS > 2 * SLACK_MS;
        if (replaced || (leapt && astray)) {
            uint32_t ms = replaced && from_ms < part->fade_ms ? part->fade_ms - from_ms : 0;
            player->fade_step =
                -fade_step(audio, ms > SHORTEST_FADE_OUT_MS ? ms : SHORTEST_FADE_OUT_MS);
            player->part = 0;
            player->manner.rank = (int8_t)(-4 * (FLYI_MAX_PRIORITY + 1));
            player = NULL;
        }
    }
    if (sound) {
        bool ambient = index > 0;
        int32_t priority = fly_clamp(part->priority, -FLYI_MAX_PRIORITY, FLYI_MAX_PRIORITY);
        player = player ? player : begin(audio, sound, part, from_ms);
        player->manner = (flyi_manner){.volume = (uint8_t)fly_min(part->volume, FLYI_MAX_VOLUME),
                                       .group = ambient ? FLY_AUDIO_AMBIENT : FLY_AUDIO_MUSIC,
                                       .rank = (int8_t)(4 * priority + ambient)};
        player->tempo = (uint16_t)fly_clamp(part->tempo, 25, 400);
        player->flags = part->flags & (FLYI_PART_ONCE | FLYI_PART_PAUSED);
        player->starts = part->starts;
        player->part = (index + 1) & 7;
    }
}

flyi_voice *flyi_player_voice(fly_audio *audio, const flyi_player *player) {
    for (size_t i = 0; i < audio->voice_count; i++) {
        if (audio->voices[i].player == flyi_player_id(audio, player)) {
            return &audio->voices[i];
        }
    }
    return NULL;
}

flyi_voice *flyi_player_take_voice(fly_audio *audio, const flyi_player *player) {
    // A piece that is fading out takes only voices that nothing needs, and misses none.
    if (player->fade_step < 0 && !flyi_voice_choose(audio, player->manner.rank - 1)) {
        return NULL;
    }
    flyi_voice *voice = flyi_voice_take(audio, player->manner);
    if (voice) {
        voice->player = flyi_player_id(audio, player);
    }
    return voice;
}

// False once the piece has no more notes to start.
static bool perform(fly_audio *audio, flyi_player *player) {
    switch (flyi_sound_at(audio, player->sound)->encoding) {
    case FLYI_SOUND_SCORE:
        return flyi_sequence(audio, player);
    case FLYI_SOUND_MODULE:
        return flyi_tracker.sequence(audio, player);
    default:
        flyi_sampler.keep(audio, player);
        return true;
    }
}

void flyi_player_step(fly_audio *audio, flyi_player *player) {
    if (player->fade_step) {
        player->fade = fly_clamp(player->fade + player->fade_step, 0, FLYI_FULL);
        if (!player->fade) {
            flyi_player_stop(audio, player);
            return;
        }
        player->fade_step = player->fade < FLYI_FULL ? player->fade_step : 0;
        flyi_voices_stir(audio, flyi_player_id(audio, player));
    }
    if (player->flags & FLYI_PART_PAUSED) {
        return;
    }
    if (!perform(audio, player) && !player->part && !flyi_player_voice(audio, player)) {
        flyi_player_stop(audio, player);
        return;
    }
    uint32_t time = flyi_player_stride(audio, player) + player->fraction;
    player->elapsed_ms += time >> 16;
    player->fraction = (uint16_t)time;
}
