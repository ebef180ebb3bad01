// Turns a score's events into voices.
//
// Moving to a place in a score is only playing it late: notes that are over are passed by, and
// those that should be sounding start part of the way through.
#include "audio/mixer.h"

#include "base/bytes.h"

// Bounds the time that a step can take, which may be an interrupt's. A long way is made up over
// several steps.
#define EVENTS_PER_STEP 128

// A note later than this is not merely waiting for a step to begin.
#define LATE_MS 20

static flyi_voice *voice_in_lane(fly_audio *audio, const flyi_player *player, uint32_t lane) {
    uint8_t id = flyi_player_id(audio, player);
    for (size_t i = 0; i < audio->voice_count; i++) {
        if (audio->voices[i].player == id && audio->voices[i].lane == lane) {
            return &audio->voices[i];
        }
    }
    return NULL;
}

static void start_note(fly_audio *audio, const flyi_player *player, const uint8_t *event,
                       uint32_t late_ms) {
    const fly_tone *instruments =
        flyi_pack_at(audio->pack, flyi_sound_at(audio, player->sound)->instruments);
    uint32_t ms = flyi_get16(event + 4);
    late_ms = late_ms > LATE_MS ? late_ms : 0;
    if (late_ms && late_ms >= ms) {
        return;
    }
    flyi_voice *voice = flyi_player_take_voice(audio, player);
    if (voice) {
        flyi_voice_set_tone(voice, &instruments[event[1]], ms * 100 / player->tempo + 1);
        voice->manner.cents = (int16_t)(voice->manner.cents + (event[2] - FLYI_CONCERT_KEY) * 100);
        voice->velocity = event[3];
        voice->lane = event[0] % FLYI_LANES;
        voice->age = late_ms * 100 / player->tempo << 8;
    }
}

static void perform(fly_audio *audio, const flyi_player *player, const uint8_t *event,
                    uint32_t late_ms) {
    flyi_voice *voice = voice_in_lane(audio, player, event[0] % FLYI_LANES);
    if (event[0] < FLYI_EVENT_BEND) {
        if (voice) {
            voice->lane = FLYI_NO_LANE;
        }
        start_note(audio, player, event, late_ms);
    } else if (voice && event[0] < FLYI_EVENT_VELOCITY) {
        voice->bend = (int16_t)flyi_get16(event + 1);
        voice->tuned = false;
    } else if (voice) {
        voice->velocity = event[1];
        voice->levelled = false;
    }
}

// What lies beyond the loop's end is played only once the piece is not looping.
static bool is_at_end(const flyi_sound *sound, const flyi_player *player) {
    return player->event == sound->data_size ||
           (player->event_time >= sound->loop_end && sound->loop_end < sound->length &&
            !(player->flags & FLYI_PART_ONCE));
}

bool flyi_sequence(fly_audio *audio, flyi_player *player) {
    const flyi_sound *sound = flyi_sound_at(audio, player->sound);
    const uint8_t *events = flyi_pack_at(audio->pack, sound->data);
    for (int budget = EVENTS_PER_STEP; budget; budget--) {
        int32_t now = (int32_t)(player->elapsed_ms - player->origin_ms);
        const uint8_t *event = events + player->event;
        if (is_at_end(sound, player)) {
            if (player->flags & FLYI_PART_ONCE) {
                return false;
            }
            if (now < (int32_t)sound->loop_end) {
                break;
            }
            flyi_player_pass(audio, player, 1);
            player->event = sound->loop_event;
            player->event_time = sound->loop_start;
            continue;
        }
        if (event[0] >= FLYI_EVENT_WAIT) {
            player->event_time += flyi_event_wait(event);
        } else if ((int32_t)player->event_time <= now) {
            perform(audio, player, event, (uint32_t)now - player->event_time);
        } else {
            break;
        }
        player->event += flyi_event_size(event[0]);
    }
    return true;
}
