// One-shot sounds go straight to the mixer; music is state, which the engine has the mixer follow.
#include "world/world.h"

// The mixer checks too, but a headless run has none, and should tell of the mistake all the same.
static bool playable(const fly_engine *fly, fly_asset asset) {
    fly_asset_kind kind = fly_asset_kind_of(fly->pack, asset);
    if (kind == FLY_ASSET_SOUND || kind == FLY_ASSET_MUSIC) {
        return true;
    }
    flyi_complain(fly, FLYI_BAD_SOUND, FLY_ERROR_NOT_FOUND,
                  "asset %d is not a sound or music of the game's pack", asset);
    return false;
}

void fly_play_tone(const fly_engine *fly, const fly_tone *tone, const fly_sound_style *style) {
    if (FLY_WITH_AUDIO &&
        flyi_first_time(fly, FLYI_EFFECT_TONE, tone ? (uint32_t)tone->hz << 8 | tone->wave : 0)) {
        fly_audio_play_tone(fly->audio, tone, style);
    }
}

void fly_play_sound(const fly_engine *fly, fly_asset sound, const fly_sound_style *style) {
    if (FLY_WITH_AUDIO && playable(fly, sound) && flyi_first_time(fly, FLYI_EFFECT_SOUND, sound)) {
        fly_audio_play(fly->audio, sound, style);
    }
}

void fly_stop_sounds(const fly_engine *fly, fly_audio_group group) {
    if (FLY_WITH_AUDIO && flyi_first_time(fly, FLYI_EFFECT_SILENCE, group)) {
        fly_audio_stop(fly->audio, group);
    }
}

void fly_play_music(fly_engine *fly, fly_asset music, const fly_music_style *style) {
    if (!music || playable(fly, music)) {
        fly_audio_set_music(&fly->core->audio, music, style);
    }
}

fly_audio_state *fly_audio_of(fly_engine *fly) {
    return &fly->core->audio;
}

// The length of the coming tick. Over a second these add up to exactly a million.
static uint32_t tick_us(const fly_engine *fly) {
    uint32_t nth = fly->core->progress.ticks % fly->tick_rate;
    return (nth + 1) * 1000000 / fly->tick_rate - nth * 1000000 / fly->tick_rate;
}

static void advance(fly_engine *fly) {
    fly_audio_advance(&fly->core->audio, tick_us(fly));
}

const flyi_feature flyi_sound_feature = {.on[FLYI_ON_TICK_END] = advance};
