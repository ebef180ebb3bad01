// Asking for music and ambient loops. A game that does so needs a mixer.
#include "audio/mixer.h"

FLYI_NEEDS(flyi_mixer);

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
