// Plays a module: starts its notes, and moves each along its curves tick by tick.
//
// As in a score, moving to a place is only playing late.
#include "audio/mixer.h"

#include "assets/sound_module.h"

#define CUES_PER_STEP 256
#define FINE (65536 / FLYI_MODULE_MS) // a voice's units of time in one of a module's
#define SHORTEST_TICK FLYI_MODULE_MS  // which bounds the work that a step can take
#define LATE (20 * FLYI_MODULE_MS)    // more than this is not merely waiting for a step to begin
#define LATEST (10000 * FLYI_MODULE_MS)

typedef struct module_view {
    const flyi_sound *sound;
    const flyi_module *module;
    const uint8_t *cues, *curves;
} module_view;

// The change that a curve makes in its next tick.
static int32_t follow(const module_view *view, flyi_trace *trace) {
    uint32_t size = view->module->curves_size;
    uint32_t at = trace->at;
    if (at + FLYI_LONGEST_CURVE_PART <= size && view->curves[at] == FLYI_CURVE_BACK) {
        at -= flyi_get16(view->curves + at + 1);
    }
    if (at >= size || size - at < FLYI_LONGEST_CURVE_PART) {
        return 0;
    }
    bool run = view->curves[at] >= FLYI_CURVE_RUN;
    const uint8_t *change = view->curves + at + run;
    if (*change > FLYI_CURVE_LEAP) {
        return 0;
    }
    bool more = run && trace->repeats <= view->curves[at] - FLYI_CURVE_RUN;
    trace->repeats = more ? (uint8_t)(trace->repeats + 1) : 0;
    trace->at = (more ? at : at + run + (*change == FLYI_CURVE_LEAP ? 3 : 1)) & 0xFFFFFF;
    return *change == FLYI_CURVE_LEAP        ? (int16_t)flyi_get16(change + 1)
           : *change < 2 * FLYI_CURVE_CHANGE ? *change - FLYI_CURVE_CHANGE
                                             : (*change - FLYI_CURVE_SEMITONES) * 100;
}

static void catch_up(const module_view *view, const flyi_player *player, flyi_voice *voice) {
    for (; voice->tick_left <= 0 && voice->ticks; voice->tick_left += player->tick * FINE) {
        int32_t swell = follow(view, &voice->swell);
        int32_t slide = follow(view, &voice->slide);
        voice->ticks = (uint16_t)(voice->ticks - (voice->ticks != FLYI_ENDLESS_NOTE));
        if (swell) {
            voice->velocity = (uint8_t)fly_clamp(voice->velocity + swell, 0, FLYI_FULL_SWELL);
            voice->levelled = false;
        }
        if (slide) {
            voice->bend = (int16_t)(voice->bend + slide);
            voice->tuned = false;
        }
    }
}

// Moves a note that has just been started to where it would be, had it been on time.
static void skip_ahead(fly_audio *audio, flyi_voice *voice, uint32_t start, uint32_t late) {
    const flyi_sound *sample = flyi_sound_at(audio, voice->cursor.sound);
    uint32_t outputs = late / (audio->step_time / FINE) << audio->step_shift;
    uint64_t to = start + ((uint64_t)flyi_voice_phase_step(audio, voice) * outputs >> 16);
    voice->age = 1;
    flyi_seek_sample(audio, voice,
                     voice->loops          ? flyi_within_loop(sample, to)
                     : to < sample->length ? (uint32_t)to
                                           : sample->length);
}

static void start_note(fly_audio *audio, const module_view *view, const flyi_player *player,
                       const uint8_t *cue, uint32_t late) {
    const uint8_t *fields = cue + 1 + (cue[0] >= FLYI_CUE_FAR_NOTE);
    uint32_t ticks = fields[1] >= FLYI_CUE_LONG_NOTE ? flyi_get16(fields + 2) : fields[2];
    bool endless = ticks == FLYI_ENDLESS_NOTE;
    flyi_voice *voice =
        endless || late < ticks * player->tick ? flyi_player_take_voice(audio, player) : NULL;
    if (!voice) {
        return;
    }
    const flyi_timbre *timbre =
        (const flyi_timbre *)flyi_pack_at(audio->pack, view->module->timbres) +
        flyi_cue_timbre(cue);
    const flyi_source *source =
        (const flyi_source *)flyi_pack_at(audio->pack, view->module->sources) + timbre->source;
    flyi_sampler.start(audio, voice, flyi_sound_at(audio, source->sound), source->start,
                       source->loops);
    // Following a curve for longer would take too long, so the rest of the delay is dropped.
    uint32_t followed = late < LATEST ? late : LATEST;
    voice->kind = FLYI_VOICE_NOTE;
    voice->lane = 0;
    voice->age = 0;
    voice->manner.cents =
        (int16_t)(voice->manner.cents + (fields[0] - FLYI_MIDDLE_KEY) * 100 + timbre->cents);
    voice->loudness = fields[1] % FLYI_CUE_LONG_NOTE + 1;
    voice->velocity = FLYI_FULL_SWELL;
    voice->swell.at = timbre->swell & 0xFFFFFF;
    voice->slide.at = timbre->slide & 0xFFFFFF;
    voice->ticks = (uint16_t)(endless ? ticks : ticks - (late - followed) / player->tick);
    voice->tick_left = -(int32_t)(followed * FINE);
    catch_up(view, player, voice);
    if (late > LATE) {
        skip_ahead(audio, voice, source->start, late);
    }
}

// Performs the next event and moves past it. One that is part of a repeat is read where it lies.
static void perform(fly_audio *audio, const module_view *view, flyi_player *player, uint32_t late) {
    const uint8_t *first = view->cues + player->event;
    bool repeat = *first == FLYI_CUE_REPEAT;
    const uint8_t *cue =
        repeat ? view->cues + flyi_cue_repeat_start(first) + player->repeated : first;
    if (*cue < FLYI_CUE_WAIT) {
        start_note(audio, view, player, cue, late);
    } else if (*cue == FLYI_CUE_TEMPO) {
        player->tick = (uint16_t)fly_max((int32_t)flyi_get16(cue + 1), SHORTEST_TICK);
    } else {
        player->event_time += (uint32_t)(*cue - FLYI_CUE_WAIT + 1) * player->tick;
    }
    player->repeated = (uint8_t)(player->repeated + flyi_cue_size(cue));
    if (!repeat || player->repeated == first[1]) {
        player->event += flyi_cue_size(first);
        player->repeated = 0;
    }
}

// False once a piece that does not loop is over.
static bool perform_due(fly_audio *audio, const module_view *view, flyi_player *player) {
    for (int budget = CUES_PER_STEP; budget; budget--) {
        int32_t ms = fly_clamp((int32_t)(player->elapsed_ms - player->origin_ms), -1,
                               2 * FLYI_MAX_MODULE_MS);
        int32_t now = ms * FLYI_MODULE_MS + player->fraction / FINE -
                      player->origin_fraction * (FLYI_MODULE_MS / 128);
        if (now < 0 || (uint32_t)now < player->event_time) {
            break;
        }
        if (player->event != view->sound->data_size) {
            perform(audio, view, player, (uint32_t)now - player->event_time);
        } else if (player->flags & FLYI_PART_ONCE) {
            return false;
        } else {
            flyi_player_pass(audio, player, 1);
            player->event = view->sound->loop_event;
            player->event_time = view->module->loop_time;
        }
    }
    return true;
}

static bool sequence(fly_audio *audio, flyi_player *player) {
    const flyi_sound *sound = flyi_sound_at(audio, player->sound);
    const flyi_module *module = flyi_pack_at(audio->pack, sound->instruments);
    const module_view view = {sound, module, flyi_pack_at(audio->pack, sound->data),
                              flyi_pack_at(audio->pack, module->curves)};
    const uint8_t id = flyi_player_id(audio, player);
    flyi_voice *end = audio->voices + audio->voice_count;
    player->tick = player->tick ? player->tick : SHORTEST_TICK;
    // Notes end first, with a little to spare for rounding, so that the next ones find voices.
    for (flyi_voice *voice = audio->voices; voice != end; voice++) {
        if (voice->player == id && !voice->ticks && voice->tick_left < 8 * FINE) {
            flyi_voice_stop(voice);
        }
    }
    bool playing = perform_due(audio, &view, player);
    int32_t stride = (int32_t)flyi_player_stride(audio, player);
    for (flyi_voice *voice = audio->voices; voice != end; voice++) {
        if (voice->player == id && !playing) {
            flyi_voice_stop(voice);
        } else if (voice->player == id) {
            catch_up(&view, player, voice);
            voice->tick_left -= stride;
        }
    }
    return playing;
}

const flyi_tracker_calls flyi_tracker = {sequence};
