// The game's side of the mixer: start-up, the queue of sounds, and handing over the wanted state.
#include "audio/mixer.h"

#include <string.h>

#include "base/arena.h"

#define MAX_CENTS 4800

// Longer than any frame's ticks can last, so it must be a restored snapshot.
#define LEAP_MS 1500

// fly_audio.logged
enum { FULL_QUEUE = 1, FULL_VOICES = 2, BAD_ARGUMENT = 4, BAD_ASSET = 8 };

static fly_audio_desc with_defaults(const fly_audio_desc *given) {
    fly_audio_desc desc = given ? *given : (fly_audio_desc){0};
    desc.sample_rate = desc.sample_rate ? desc.sample_rate : 22050;
    desc.voices = desc.voices ? desc.voices : 8;
    desc.queue = desc.queue ? desc.queue : desc.voices > 12 ? desc.voices : 12;
    return desc;
}

static fly_audio *lay_out(flyi_arena *arena, const fly_audio_desc *desc) {
    // Beyond one for each part, players serve fading pieces and synthesised effects.
    uint32_t player_count = FLYI_PARTS + 1 + desc->voices / 3;
    fly_audio *audio = flyi_arena_take(arena, 1, sizeof *audio + desc->voices * sizeof(flyi_voice));
    flyi_message *queue = flyi_arena_take(arena, desc->queue, sizeof *queue);
    flyi_player *players = flyi_arena_take(arena, player_count, sizeof *players);
    if (audio) {
        audio->queue = queue;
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
    self->queue_chosen = desc && desc->queue;
    self->logger = full.logger;
    self->pack = full.pack;
    atomic_init(&self->wanted_pack, full.pack);
    memset(self->volumes, 100, sizeof self->volumes);
    *audio = self;
    return FLY_OK;
}

static bool first_time(fly_audio *audio, uint8_t kind) {
    bool first = !(audio->logged & kind);
    audio->logged |= kind;
    return first;
}

#define WARN_ONCE(audio, kind, ...)                                                                \
    (first_time(audio, kind)                                                                       \
         ? fly_log_to(&(audio)->logger, FLY_LOG_WARNING, "audio: " __VA_ARGS__)                    \
         : (void)0)

// The device's side may not log, so its troubles are told from here.
static void report_shortage(fly_audio *audio) {
    if (flyi_load(&audio->stolen) || flyi_load(&audio->dropped)) {
        WARN_ONCE(audio, FULL_VOICES, "sounds were cut short or dropped; raise `voices`");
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

// A stop that finds the queue full waits here, ahead of any later sound.
static bool send_stops(fly_audio *audio) {
    if (audio->unsent_stops && send(audio, &(flyi_message){.manner.kind = FLYI_SEND_STOP,
                                                           .groups = audio->unsent_stops})) {
        audio->unsent_stops = 0;
    }
    return !audio->unsent_stops;
}

static fly_result refuse_argument(fly_audio *audio) {
    WARN_ONCE(audio, BAD_ARGUMENT, "a null tone, or an unknown wave or group");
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
                      .rank = (int8_t)(4 * priority + 2),
                      .kind = message->manner.kind};
    report_shortage(audio);
    if (!send_stops(audio) || !send(audio, message)) {
        audio->overflowed++;
        WARN_ONCE(audio, FULL_QUEUE,
                  "over %d sounds were started at once; play fewer, or raise `%s`",
                  audio->queue_size, audio->queue_chosen ? "queue" : "voices");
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
    return send_event(audio, &(flyi_message){.manner.kind = FLYI_SEND_TONE, .tone = *tone}, style);
}

static bool has_sound(fly_audio *audio, fly_asset asset) {
    if (flyi_playable(atomic_load_explicit(&audio->wanted_pack, memory_order_relaxed), asset)) {
        return true;
    }
    WARN_ONCE(audio, BAD_ASSET, "an asset that was played is not a sound or music of the pack");
    return false;
}

fly_result fly_audio_play(fly_audio *audio, fly_asset sound, const fly_sound_style *style) {
    if (!audio) {
        return FLY_OK;
    }
    if (!has_sound(audio, sound)) {
        return FLY_ERROR_NOT_FOUND;
    }
    return send_event(audio, &(flyi_message){.manner.kind = FLYI_SEND_ASSET, .asset = sound},
                      style);
}

fly_result fly_audio_stop(fly_audio *audio, fly_audio_group group) {
    if (!audio) {
        return FLY_OK;
    }
    if ((uint32_t)group >= FLYI_GROUPS) {
        return refuse_argument(audio);
    }
    audio->unsent_stops |= (uint8_t)(group == FLY_AUDIO_MASTER ? UINT8_MAX : 1 << group);
    send_stops(audio);
    return FLY_OK;
}

// Time that merely passes is no change: the mixer keeps its own, and plays through a slow frame.
static bool note_changes(fly_audio *audio, const flyi_wanted *before, flyi_wanted *now) {
    enum { PART_WORDS = sizeof(fly_audio_part_) / 4 };
    uint32_t changes = 0;
    now->leaps = before->leaps;
    now->packs = (uint16_t)flyi_load(&audio->packs_given);
    for (size_t i = 0; i < FLYI_PARTS; i++) {
        fly_asset asset = now->parts[i].asset;
        if (now->parts[i].position_ms - before->parts[i].position_ms > LEAP_MS) {
            uint32_t field = 3U << 2 * i;
            now->leaps = (uint8_t)((now->leaps & ~field) | ((now->leaps + (1U << 2 * i)) & field));
        }
        if (asset && (asset != before->parts[i].asset || now->packs != before->packs)) {
            has_sound(audio, asset);
        }
        changes |= asset ^ before->parts[i].asset;
        for (size_t word = i * PART_WORDS + 2; word < (i + 1) * PART_WORDS; word++) {
            changes |= now->words[word] ^ before->words[word];
        }
    }
    for (size_t word = sizeof now->parts / 4; word < FLYI_STATE_WORDS; word++) {
        changes |= now->words[word] ^ before->words[word];
    }
    return changes != 0;
}

void fly_audio_follow(fly_audio *audio, const fly_audio_state *state) {
    if (!audio || !state) {
        return;
    }
    report_shortage(audio);
    send_stops(audio);
    flyi_wanted before;
    flyi_wanted now = {.state = *state};
    for (size_t i = 0; i < FLYI_STATE_WORDS; i++) {
        before.words[i] = flyi_peek(&audio->wanted[i]);
    }
    bool changed = note_changes(audio, &before, &now);
    flyi_count(&audio->edition, changed);
    for (size_t i = 0; i < FLYI_STATE_WORDS; i++) {
        flyi_store(&audio->wanted[i], now.words[i]);
    }
    flyi_count(&audio->edition, changed);
}

#if FLY_WITH_AUDIO
const flyi_mixer_calls flyi_mixer = {fly_audio_size, fly_audio_init, fly_audio_follow, flyi_mix};
#else
// The engine makes no mixer, but a program may still make its own.
const flyi_mixer_calls flyi_mixer = {.mix = flyi_mix};
#endif
