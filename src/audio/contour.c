// Each voice's level and pitch, from step to step.
#include "base/hot.h"

#include "audio/mixer.h"

#define TOP 32768 // an envelope's full level
#define MAX_GAIN UINT16_MAX
#define MAX_TONE_STEP 0x7C000000U   // just under half the sample rate
#define MAX_SAMPLE_STEP (32U << 16) // which bounds the time that decoding can take

// round(32768 × 2^(i/32))
static const uint32_t powers[33] = {32768, 33486, 34219, 34968, 35734, 36516, 37316, 38133, 38968,
                                    39821, 40693, 41584, 42495, 43425, 44376, 45348, 46341, 47356,
                                    48393, 49452, 50535, 51642, 52773, 53928, 55109, 56316, 57549,
                                    58809, 60097, 61413, 62757, 64132, 65536};

// From TOP down to 0 over `ms`. The curve is a parabola, which the ear takes for a natural decay.
static uint32_t fall(uint32_t time, uint32_t ms) {
    if (time >= ms << 8) {
        return 0;
    }
    uint32_t left = TOP - (time << 7) / ms;
    return left * left / TOP;
}

static inline uint32_t held_level(const fly_tone *tone, uint32_t time) {
    uint32_t attack = (uint32_t)tone->attack_ms << 8;
    if (time < attack) {
        return (time << 7) / tone->attack_ms;
    }
    uint32_t floor = tone->decay_ms ? tone->sustain * 41943U >> 7 : TOP;
    return floor + (TOP - floor) * fall(time - attack, tone->decay_ms) / TOP;
}

static uint32_t envelope(const flyi_voice *voice) {
    bool held = voice->age < voice->hold;
    uint32_t level = held_level(&voice->tone, held ? voice->age : voice->hold);
    return held ? level : level * fall(voice->age - voice->hold, voice->tone.release_ms) / TOP;
}

// Scales by a percentage up to 200. It is exact at 100, and needs no division.
static uint32_t percent(uint32_t level, uint32_t share) {
    return level * ((share * 1311) >> 9) >> 8;
}

static uint16_t full_gain(const fly_audio *audio, const flyi_voice *voice) {
    // A module's loudest note plays at a quarter of its sample's level, as in libxmp.
    uint32_t level = voice->kind == FLYI_VOICE_NOTE
                         ? voice->velocity * (uint32_t)voice->loudness / 2
                         : (voice->velocity + voice->velocity / 64U) * (TOP / 128);
    if (voice->player) {
        const flyi_player *player = &audio->players[voice->player - 1];
        level = percent(level * ((uint32_t)player->fade >> 9) / TOP, player->manner.volume);
    } else {
        level = percent(level, voice->manner.volume);
    }
    if (voice->manner.group != FLY_AUDIO_MASTER) {
        level = percent(level, audio->volumes[voice->manner.group]);
    }
    level = percent(level, audio->volumes[FLY_AUDIO_MASTER]);
    // A tone at full volume peaks at a quarter of full scale, which leaves room for the others.
    level = voice->kind == FLYI_VOICE_TONE ? percent(level, voice->tone.volume) >> 3 : level >> 1;
    return (uint16_t)fly_min((int32_t)level, MAX_GAIN);
}

// Octaves from the voice's own frequency, in Q16.16.
static int32_t pitch(const flyi_voice *voice) {
    int32_t cents = voice->manner.cents + voice->bend;
    int64_t swept = 0;
    if (voice->kind == FLYI_VOICE_TONE) {
        const fly_tone *tone = &voice->tone;
        uint32_t ms = voice->age >> 8;
        cents += ms >= tone->jump_ms ? tone->jump * 100 : 0;
        if (tone->vibrato_cents) {
            fly_angle angle = (fly_angle)((ms % tone->vibrato_ms << 16) / tone->vibrato_ms);
            cents += fly_sin(angle) / 4 * tone->vibrato_cents / (FLY_ONE / 4);
        }
        swept = (int64_t)(tone->sweep * 1398) * voice->age >> 16; // 65536² ÷ (12 × 256,000)
    }
    int32_t octaves = fly_clamp(cents, -19200, 19200) * 55924 >> 10; // 65536 × 1024 ÷ 1200
    return fly_clamp(fly_fix_saturate(octaves + swept), -15 * FLY_ONE, 15 * FLY_ONE);
}

uint32_t flyi_voice_phase_step(const fly_audio *audio, const flyi_voice *voice) {
    int32_t octaves = pitch(voice);
    uint32_t within = (uint32_t)octaves & 0xFFFF;
    const uint32_t *power = &powers[within >> 11];
    uint32_t factor = power[0] + ((power[1] - power[0]) * (within & 0x7FF) >> 11);
    int32_t shift = 15 - (octaves >> 16);
    if (voice->kind == FLYI_VOICE_TONE) {
        uint64_t step = (uint64_t)(voice->tone.hz * factor) * audio->hertz >> shift;
        return step < MAX_TONE_STEP ? (uint32_t)step : MAX_TONE_STEP;
    }
    uint32_t rate = flyi_sound_at(audio, voice->cursor.sound)->rate;
    uint64_t wide = ((uint64_t)(rate * factor) * audio->hertz >> shift) + 0x8000;
    uint32_t step = wide >> 16 < MAX_SAMPLE_STEP ? (uint32_t)(wide >> 16) : MAX_SAMPLE_STEP;
    uint32_t tempo = voice->kind == FLYI_VOICE_SAMPLE && voice->player
                         ? audio->players[voice->player - 1].tempo
                         : 100;
    step = tempo == 100 ? step : step * tempo / 100;
    return step < MAX_SAMPLE_STEP ? step : MAX_SAMPLE_STEP;
}

// Whether the pitch will stay as it is, unless it is bent.
static bool is_steady(const flyi_voice *voice) {
    const fly_tone *tone = &voice->tone;
    return voice->kind != FLYI_VOICE_TONE ||
           (!tone->sweep && !tone->vibrato_cents && voice->age >> 8 >= tone->jump_ms);
}

// Out of line, so that a step with nothing new to work out saves no registers.
static __attribute__((noinline)) void refresh(fly_audio *audio, flyi_voice *voice, bool fresh) {
    if (!voice->tuned) {
        voice->phase_step = flyi_voice_phase_step(audio, voice);
        voice->tuned = is_steady(voice);
    }
    if (!voice->levelled) {
        voice->full_gain = full_gain(audio, voice);
        voice->levelled = true;
    }
    if (fresh && voice->kind != FLYI_VOICE_TONE) {
        // A glide would blunt a drum. Start at full gain, and cancel the first value's step.
        voice->gain = voice->ended ? 0 : voice->full_gain;
        flyi_add_residue(audio, -flyi_scale(voice->pair[0], voice->gain));
    }
}

void flyi_voice_step(fly_audio *audio, flyi_voice *voice, bool paused) {
    if (voice->ending) {
        flyi_voice_cut(audio, voice);
        return;
    }
    // A voice that is out of its lane can never get its velocity back.
    bool stopped = !voice->velocity && voice->lane == FLYI_NO_LANE;
    paused |= voice->player && audio->players[voice->player - 1].flags & FLYI_PART_PAUSED;
    voice->gain = voice->target;
    if (paused || stopped) {
        voice->ending = stopped;
        voice->frozen = paused && !voice->gain;
        voice->target = 0;
        return;
    }
    uint32_t age = voice->age;
    uint32_t older = age + ((audio->step_time + 128) >> 8);
    voice->age = older > age ? older : age;
    voice->frozen = false;
    if (!voice->tuned || !voice->levelled) {
        refresh(audio, voice, !age);
    }
    uint32_t level = voice->kind == FLYI_VOICE_TONE ? envelope(voice) : voice->ended ? 0 : TOP;
    voice->target = (uint16_t)(voice->full_gain * level / TOP);
    if (!level) {
        voice->ending = flyi_is_released(voice);
    }
}
