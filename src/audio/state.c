// The desired state. It is part of the simulation, and links no mixer.
#include "audio/mixer.h"

_Static_assert(sizeof(fly_audio_state) == 72, "the state has no padding");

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
