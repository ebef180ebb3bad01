// The validators of samples and scores.
#include "assets/sound_module.h"
#include "base/link.h"

// A pack that is checked at run time may hold any kind of sound; see audio/optional.h.
extern const char flyi_all_players;
FLYI_NEEDS(flyi_all_players);

// The record, if it lies inside the pack and has a sound length and loop.
static const flyi_sound *check_times(const fly_pack *pack, uint32_t record) {
    const flyi_sound *sound = flyi_check_array(pack, record, 1, sizeof *sound);
    return sound && sound->length <= FLYI_MAX_SOUND_LENGTH && sound->loop_end <= sound->length &&
                   sound->loop_start < sound->loop_end
               ? sound
               : NULL;
}

bool flyi_check_sample(const fly_pack *pack, uint32_t record) {
    const flyi_sound *sound = check_times(pack, record);
    if (!sound || !flyi_is_sample(sound) || sound->encoding > FLYI_SOUND_PCM8) {
        return false;
    }
    return sound->rate >= FLYI_MIN_SAMPLE_RATE && sound->rate <= FLYI_MAX_SAMPLE_RATE &&
           sound->data_size == flyi_sample_size(sound->encoding, sound->length) &&
           flyi_check_array(pack, sound->data, sound->data_size, 1);
}

static bool check_event(const flyi_sound *sound, const uint8_t *event) {
    switch (event[0] & 0xF0) {
    case FLYI_EVENT_NOTE:
        return event[1] < sound->instrument_count && event[2] < 128 &&
               event[3] <= FLYI_MAX_VELOCITY;
    case FLYI_EVENT_VELOCITY:
        return event[1] <= FLYI_MAX_VELOCITY;
    default:
        return true;
    }
}

static bool check_events(const flyi_sound *sound, const uint8_t *events) {
    uint32_t time = 0;
    bool loop_found = false;
    for (uint32_t at = 0; time <= sound->length;) {
        loop_found |= at == sound->loop_event && time == sound->loop_start;
        if (at == sound->data_size) {
            return loop_found;
        }
        uint32_t size = flyi_event_size(events[at]);
        if (!size || size > sound->data_size - at || !check_event(sound, events + at)) {
            return false;
        }
        time += events[at] >= FLYI_EVENT_WAIT ? flyi_event_wait(events + at) : 0;
        at += size;
    }
    return false;
}

static bool check_score(const fly_pack *pack, const flyi_sound *sound) {
    const uint8_t *events = flyi_check_bytes(pack, sound->data, sound->data_size);
    const fly_tone *instruments =
        flyi_check_array(pack, sound->instruments, sound->instrument_count, sizeof(fly_tone));
    if (!events || !instruments || sound->rate != 1000) {
        return false;
    }
    for (uint32_t i = 0; i < sound->instrument_count; i++) {
        if (instruments[i].wave > FLY_WAVE_NOISE) {
            return false;
        }
    }
    return check_events(sound, events);
}

bool flyi_check_sound(const fly_pack *pack, uint32_t record) {
    const flyi_sound *sound = check_times(pack, record);
    if (!sound || flyi_is_sample(sound)) {
        return flyi_check_sample(pack, record);
    }
    return sound->encoding == FLYI_SOUND_SCORE ? check_score(pack, sound)
                                               : flyi_check_module(pack, sound);
}
