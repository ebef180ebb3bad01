// The calls that a port makes whether or not its game has a mixer. None of them links one.
#include "audio/mixer.h"

#include <string.h>

// NOLINTNEXTLINE(readability-redundant-declaration)
extern const flyi_mixer_calls flyi_mixer FLYI_OPTIONAL;

void fly_audio_mix(fly_audio *audio, int16_t *samples, size_t count) {
    if (samples && audio) {
        flyi_mixer.mix(audio, samples, count);
    } else if (samples) {
        memset(samples, 0, count * sizeof *samples);
    }
}

void fly_audio_pause(fly_audio *audio, bool paused) {
    if (audio) {
        flyi_store(&audio->paused, paused);
    }
}

void fly_audio_set_pack(fly_audio *audio, const fly_pack *pack) {
    if (audio) {
        atomic_store_explicit(&audio->wanted_pack, pack, memory_order_release);
        flyi_count(&audio->packs_given, 1);
    }
}

bool fly_audio_synced(const fly_audio *audio) {
    return !audio || (flyi_load(&audio->taken) == flyi_load(&audio->written) &&
                      flyi_load(&audio->edition_taken) == flyi_load(&audio->edition) &&
                      flyi_load(&audio->packs_taken) == flyi_load(&audio->packs_given));
}

fly_audio_stats fly_audio_get_stats(const fly_audio *audio) {
    if (!audio) {
        return (fly_audio_stats){0};
    }
    return (fly_audio_stats){.voices = flyi_load(&audio->busy),
                             .stolen = flyi_load(&audio->stolen),
                             .dropped = flyi_load(&audio->dropped),
                             .overflowed = audio->overflowed,
                             .clipped = flyi_load(&audio->clipped)};
}
