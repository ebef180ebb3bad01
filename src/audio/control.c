// The game's side of the mixer: start-up, and everything that writes to the queue.
#include "audio/mixer.h"

#include <string.h>

#include "base/arena.h"

#define ALL_PARTS ((1 << FLYI_PARTS) - 1)
#define VOLUMES (1 << FLYI_PARTS)
#define MAX_CENTS 4800

// Longer than any frame's ticks can last, so it must be a restored snapshot.
#define LEAP_MS 1500

// fly_audio.logged
enum { FULL_QUEUE = 1, FULL_VOICES = 2, BAD_ARGUMENT = 4, BAD_ASSET = 8 };

static fly_audio_desc with_defaults(const fly_audio_desc *given) {
    fly_audio_desc desc = given ? *given : (fly_audio_desc){0};
    desc.sample_rate = desc.sample_rate ? desc.sample_rate : 22050;
    desc.voices = desc.voices ? desc.voices : 8;
    desc.queue = desc.queue ? desc.queue : 12;
    return desc;
}

static fly_audio *lay_out(flyi_arena *arena, const fly_audio_desc *desc) {
    // Beyond one for each part, players serve fading pieces and synthesised effects.
    uint32_t player_count = FLYI_PARTS + 1 + desc->voices / 3;
    fly_audio *audio = flyi_arena_take(arena, 1, sizeof *audio);
    flyi_message *queue = flyi_arena_take(arena, desc->queue, sizeof *queue);
    flyi_voice *voices = flyi_arena_take(arena, desc->voices, sizeof *voices);
    flyi_player *players = flyi_arena_take(arena, player_count, sizeof *players);
    if (audio) {
        audio->queue = queue;
        audio->voices = voices;
        audio->players = players;
        audio->queue_size = (uint16_t)desc->queue;
        audio->voice_count = (uint8_t)desc->voices;
        audio->player_count = (uint8_t)player_count;
    }
    return audio;
}

size_t fly_audio_size(const fly_audio_desc *desc) {
    fly_audio_desc full = with_defaults(desc);
    flyi_arena arena = {0};
    lay_out(&arena, &full);
    return arena.used;
}

fly_result fly_audio_init(fly_audio **audio, const fly_audio_desc *desc, void *memory,
                          size_t size) {
    if (!audio) {
        return FLY_ERROR_ARGUMENT;
    }
    *audio = NULL;
    fly_audio_desc full = with_defaults(desc);
    uint32_t rate = full.sample_rate;
    if (rate < 8000 || rate > 96000 || full.voices > 64 || full.queue > 1024) {
        fly_log_to(&full.logger, FLY_LOG_ERROR,
                   "audio takes a sample_rate of 8000 to 96000, up to 64 voices and a queue of up "
                   "to 1024");
        return FLY_ERROR_ARGUMENT;
    }
    fly_result result =
        flyi_check_memory(memory, size, fly_audio_size(&full), "audio", &full.logger);
    if (result != FLY_OK) {
        return result;
    }
    fly_audio *self = lay_out(&(flyi_arena){.memory = memory}, &full);
    self->step_shift = rate < 15000 ? 5 : rate < 30000 ? 6 : rate < 60000 ? 7 : 8;
    self->step_time =
        (65536000U / rate << self->step_shift) + (65536000U % rate << self->step_shift) / rate;
    self->hertz = (UINT32_MAX - rate / 2) / rate + 1;
    self->logger = full.logger;
    self->pack = full.pack;
    atomic_init(&self->wanted_pack, full.pack);
    memset(self->volumes, 100, sizeof self->volumes);
    *audio = self;
    return FLY_OK;
}

static void log_once(fly_audio *audio, uint8_t kind, const char *line) {
    if (!(audio->logged & kind)) {
        audio->logged |= kind;
        fly_log_to(&audio->logger, FLY_LOG_WARNING, "audio: %s", line);
    }
}

// The device's side may not log, so its troubles are told from here.
static void report_shortage(fly_audio *audio) {
    if (flyi_load(&audio->stolen) || flyi_load(&audio->dropped)) {
        log_once(audio, FULL_VOICES, "sounds were cut short or dropped; raise `voices`");
    }
}

static bool send(fly_audio *audio, const flyi_message *message) {
    uint32_t written = flyi_load(&audio->written);
    uint32_t taken = flyi_load(&audio->taken);
    if ((written > taken ? written - taken : taken - written) == audio->queue_size) {
        return false;
    }
    *flyi_queue_slot(audio, written) = *message;
    flyi_store(&audio->written, flyi_queue_next(audio, written));
    return true;
}

static fly_result refuse_argument(fly_audio *audio) {
    log_once(audio, BAD_ARGUMENT, "a null tone, or an unknown wave or group");
    return FLY_ERROR_ARGUMENT;
}

static fly_result send_event(fly_audio *audio, flyi_message *message,
                             const fly_sound_style *style) {
    static const fly_sound_style defaults;
    style = style ? style : &defaults;
    if ((uint32_t)style->group >= FLYI_GROUPS) {
        return refuse_argument(audio);
    }
    int32_t priority = fly_clamp(style->priority, -FLYI_MAX_PRIORITY, FLYI_MAX_PRIORITY);
    message->manner =
        (flyi_manner){.cents = (int16_t)fly_clamp(style->cents, -MAX_CENTS, MAX_CENTS),
                      .volume = flyi_style_volume(style->volume),
                      .group = (uint8_t)style->group,
                      .rank = (int8_t)(4 * priority + 2)};
    report_shortage(audio);
    if (!send(audio, message)) {
        audio->overflowed++;
        log_once(audio, FULL_QUEUE, "a sound found the queue full; raise `queue`");
        return FLY_ERROR_FULL;
    }
    return FLY_OK;
}

fly_result fly_audio_play_tone(fly_audio *audio, const fly_tone *tone,
                               const fly_sound_style *style) {
    if (!audio) {
        return FLY_OK;
    }
    if (!tone || tone->wave > FLY_WAVE_NOISE) {
        return refuse_argument(audio);
    }
    return send_event(audio, &(flyi_message){.kind = FLYI_SEND_TONE, .tone = *tone}, style);
}

static bool has_sound(fly_audio *audio, fly_asset asset) {
    if (flyi_sound_find(atomic_load_explicit(&audio->wanted_pack, memory_order_relaxed), asset)) {
        return true;
    }
    log_once(audio, BAD_ASSET, "an asset that was played is not a sound or music of the pack");
    return false;
}

fly_result fly_audio_play(fly_audio *audio, fly_asset sound, const fly_sound_style *style) {
    if (!audio) {
        return FLY_OK;
    }
    if (!has_sound(audio, sound)) {
        return FLY_ERROR_NOT_FOUND;
    }
    return send_event(audio, &(flyi_message){.kind = FLYI_SEND_ASSET, .asset = sound}, style);
}

fly_result fly_audio_stop(fly_audio *audio, fly_audio_group group) {
    if (!audio) {
        return FLY_OK;
    }
    return send_event(audio, &(flyi_message){.kind = FLYI_SEND_STOP},
                      &(fly_sound_style){.group = group});
}

// Time that merely passes is no change: the mixer keeps its own, and plays through a slow frame.
static void note_changes(fly_audio *audio, const fly_audio_state *state) {
    const size_t settings = offsetof(fly_audio_part_, asset);
    for (size_t i = 0; i < FLYI_PARTS; i++) {
        const fly_audio_part_ *now = &state->parts[i];
        const fly_audio_part_ *before = &audio->seen.parts[i];
        if (now->position_ms - before->position_ms > LEAP_MS) {
            audio->moved |= (uint8_t)(1 << i);
        }
        if (memcmp((const char *)now + settings, (const char *)before + settings,
                   sizeof *now - settings) != 0) {
            audio->unsent |= (uint8_t)(1 << i);
        }
    }
    if (memcmp(state->volumes, audio->seen.volumes, sizeof state->volumes) != 0) {
        audio->unsent |= VOLUMES;
    }
    audio->unsent |= audio->moved;
    audio->seen = *state;
}

void fly_audio_follow(fly_audio *audio, const fly_audio_state *state) {
    if (!audio || !state) {
        return;
    }
    report_shortage(audio);
    note_changes(audio, state);
    if (audio->unsent & VOLUMES) {
        flyi_message message = {.kind = FLYI_SEND_VOLUMES};
        for (size_t group = 0; group < FLYI_GROUPS; group++) {
            message.volumes[group] = (uint8_t)fly_audio_volume(state, (fly_audio_group)group);
        }
        if (!send(audio, &message)) {
            return;
        }
        audio->unsent &= ALL_PARTS;
    }
    for (uint8_t i = 0; audio->unsent; i++) {
        uint8_t bit = (uint8_t)(1 << i);
        flyi_message message = {.kind = FLYI_SEND_PART, .part = state->parts[i], .index = i};
        message.moved = audio->moved & bit;
        if (audio->unsent & bit) {
            if (message.part.asset && !has_sound(audio, message.part.asset)) {
                message.part.asset = 0;
            }
            if (!send(audio, &message)) {
                return;
            }
            audio->unsent &= (uint8_t)~bit;
            audio->moved &= (uint8_t)~bit;
        }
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
        audio->unsent |= ALL_PARTS;
    }
}

bool fly_audio_synced(const fly_audio *audio) {
    return !audio || (flyi_load(&audio->taken) == flyi_load(&audio->written) &&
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
