// The desired state. It is part of the simulation, and knows nothing of any mixer.
#include "audio/mixer.h"

_Static_assert(sizeof(fly_audio_state) == 72, "the state has no padding");

#define MAX_FADE_MS 60000

static void set_part(fly_audio_part_ *part, fly_asset asset, const fly_music_style *style) {
    static const fly_music_style defaults;
    style = style ? style : &defaults;
    if (asset != part->asset || style->restart) {
        *part = (fly_audio_part_){.asset = asset,
                                  .fade_ms = (uint16_t)fly_clamp(style->fade_ms, 0, MAX_FADE_MS),
                                  .starts = (uint8_t)(part->starts + 1)};
    }
    if (asset) {
        part->volume = flyi_style_volume(style->volume);
        part->tempo = (uint16_t)(style->tempo ? fly_clamp(style->tempo, 25, 400) : 100);
        part->priority = (int8_t)fly_clamp(style->priority, -FLYI_MAX_PRIORITY, FLYI_MAX_PRIORITY);
        part->flags = (part->flags & FLYI_PART_PAUSED) | (style->once ? FLYI_PART_ONCE : 0);
    }
}

void fly_audio_set_music(fly_audio_state *state, fly_asset music, const fly_music_style *style) {
    if (state) {
        set_part(&state->parts[0], music, style);
    }
}

fly_result fly_audio_set_ambient(fly_audio_state *state, int32_t layer, fly_asset sound,
                                 const fly_music_style *style) {
    if (!state || layer < 0 || layer >= FLY_AMBIENT_LAYERS) {
        return FLY_ERROR_ARGUMENT;
    }
    set_part(&state->parts[1 + layer], sound, style);
    return FLY_OK;
}

void fly_audio_pause_music(fly_audio_state *state, bool paused) {
    if (state) {
        fly_audio_part_ *music = &state->parts[0];
        music->flags = (music->flags & FLYI_PART_ONCE) | (paused ? FLYI_PART_PAUSED : 0);
    }
}

// Volumes are kept as their distance from 100, so that a zeroed state is ready for use.
fly_result fly_audio_set_volume(fly_audio_state *state, fly_audio_group group, int32_t volume) {
    if (!state || (uint32_t)group >= FLYI_GROUPS) {
        return FLY_ERROR_ARGUMENT;
    }
    state->volumes[group] = (int8_t)(fly_clamp(volume, 0, FLYI_MAX_VOLUME) - 100);
    return FLY_OK;
}

int32_t fly_audio_volume(const fly_audio_state *state, fly_audio_group group) {
    if (!state || (uint32_t)group >= FLYI_GROUPS) {
        return 0;
    }
    return fly_clamp(state->volumes[group] + 100, 0, FLYI_MAX_VOLUME);
}

void fly_audio_advance(fly_audio_state *state, uint32_t elapsed_us) {
    for (size_t i = 0; state && i < FLYI_PARTS; i++) {
        fly_audio_part_ *part = &state->parts[i];
        if (part->asset && !(part->flags & FLYI_PART_PAUSED)) {
            // Tenths of a second apart from the rest, so that nothing needs 64 bits.
            uint32_t us = elapsed_us % 100000 * part->tempo / 100 + part->position_us;
            part->position_ms += elapsed_us / 100000 * part->tempo + us / 1000;
            part->position_us = (uint16_t)(us % 1000);
        }
    }
}
