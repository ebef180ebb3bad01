// The device's side of the mixer: it steps everything, and sums the voices.
#include "base/hot.h"

#include "audio/optional.h"

void flyi_clear_words(void *words, uint32_t count) {
    // Volatile, or the compiler would call memset after all.
    for (volatile uint32_t *word = words, *end = word + count; word != end; word += 8) {
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            word[i] = 0;
        }
    }
}

static bool has_mail(const fly_audio *audio) {
    return flyi_peek(&audio->written) != flyi_peek(&audio->taken) ||
           flyi_peek(&audio->edition) != flyi_peek(&audio->edition_taken);
}

static void begin_step(fly_audio *audio) {
    if (has_mail(audio)) {
        flyi_take_inbox(audio);
    }
    bool paused = flyi_peek(&audio->paused);
    flyi_player *last = audio->players + (paused ? 0 : audio->player_count);
    for (flyi_player *player = audio->players; player != last; player++) {
        if (player->sound) {
            flyi_player_step(audio, player);
        }
    }
    uint32_t busy = 0;
    for (flyi_voice *voice = audio->voices, *end = voice + audio->voice_count; voice != end;
         voice++) {
        if (voice->kind) {
            flyi_voice_step(audio, voice, paused);
            busy += voice->kind != FLYI_VOICE_FREE;
        }
    }
    flyi_store(&audio->busy, busy);
}

// The residue loses about two thirds of itself in half a step.
static void lay_residue(fly_audio *audio, flyi_chunk *chunk) {
    int32_t residue = audio->residue;
    for (uint32_t i = 0; i < chunk->count && residue; i++) {
        residue -= residue >> (audio->step_shift - 1);
        residue = residue > -256 && residue < 256 ? 0 : residue;
        chunk->sums[i] = residue >> 8;
    }
    audio->residue = residue;
}

static void add_voices(fly_audio *audio, flyi_chunk *chunk) {
    for (flyi_voice *voice = audio->voices, *end = voice + audio->voice_count; voice != end;
         voice++) {
        if (!voice->kind || voice->frozen) {
            continue;
        }
        chunk->gain_step = (voice->target - voice->gain) * 1024 >> audio->step_shift;
        chunk->gain = voice->gain * 1024 + chunk->gain_step * audio->step_done;
        if (voice->kind != FLYI_VOICE_TONE) {
            flyi_sampler.render(audio, voice, chunk);
        } else if (voice->tone.wave == FLY_WAVE_SINE) {
            flyi_render_sine(voice, chunk);
        } else {
            flyi_render_lines(voice, chunk);
        }
    }
}

// Writes the total, and says whether it all fitted. If not, `saturate` puts it right.
FLYI_SPECIALISED bool total(const flyi_chunk *chunk, int16_t *out, bool bent) {
    uint32_t slope = 0;
    uint32_t level = 0;
    uint32_t bits = 0;
    for (const int32_t *sum = chunk->sums, *end = sum + chunk->count; sum != end;
         sum += 8, out += 8) {
        const uint32_t *bends = &chunk->bends[sum - chunk->sums];
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            slope += bent ? bends[i] : 0;
            level += slope;
            int32_t value = sum[i] + ((int32_t)level >> 8);
            bits |= (uint32_t)(value - INT16_MIN);
            out[i] = (int16_t)value;
        }
    }
    return bits <= UINT16_MAX;
}

static void saturate(fly_audio *audio, const flyi_chunk *chunk, int16_t *out) {
    uint32_t slope = 0;
    uint32_t level = 0;
    uint32_t clipped = 0;
    for (uint32_t i = 0; i < chunk->count; i++) {
        slope += chunk->bent ? chunk->bends[i] : 0;
        level += slope;
        int32_t value = chunk->sums[i] + ((int32_t)level >> 8);
        if (value != (int16_t)value) {
            out[i] = value < 0 ? INT16_MIN : INT16_MAX;
            clipped++;
        }
    }
    flyi_count(&audio->clipped, clipped);
}

static void mix_chunk(fly_audio *audio, int16_t *out, uint32_t count) {
    if (!audio->step_done) {
        begin_step(audio);
    }
    flyi_chunk chunk;
    chunk.count = count;
    chunk.bent = false;
    flyi_clear_words(chunk.sums, count);
    lay_residue(audio, &chunk);
    add_voices(audio, &chunk);
    if (!(chunk.bent ? total(&chunk, out, true) : total(&chunk, out, false))) {
        saturate(audio, &chunk, out);
    }
    audio->step_done = (uint16_t)((audio->step_done + count) & ((1U << audio->step_shift) - 1));
}

void flyi_mix(fly_audio *audio, int16_t *samples, size_t count) {
    const uint32_t whole = (uint32_t)fly_min(1 << audio->step_shift, FLYI_CHUNK);
    flyi_take_pack(audio); // even in the middle of a step: between calls, the old one may have gone
    for (int16_t *end = samples + count; samples != end;) {
        size_t left = (size_t)(end - samples);
        if (audio->held_count) {
            const int16_t *held = &audio->held[whole - audio->held_count];
            left = left < audio->held_count ? left : audio->held_count;
            audio->held_count = (uint8_t)(audio->held_count - left);
            for (const int16_t *stop = held + left; held != stop;) {
                *samples++ = *held++;
            }
        } else {
            mix_chunk(audio, left < whole ? audio->held : samples, whole);
            audio->held_count = (uint8_t)(left < whole ? whole : 0);
            samples += left < whole ? 0 : whole;
        }
    }
}
