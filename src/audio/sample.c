// Plays recordings: decodes them in place, and resamples them along straight lines.
#include "base/hot.h"

#include "audio/mixer.h"

#include <string.h>

#define MOST_AT_ONCE (FLYI_CHUNK * 3 / 2) // of a recording's own samples

// Decodes `count` samples of one block from its sample `at`. `history` holds the two before those.
static void decode(const flyi_adpcm_block *block, uint32_t at, uint32_t count, int16_t *history,
                   int16_t *out) {
    const int32_t *filter = flyi_adpcm_filters[block->scale_and_filter % FLYI_ADPCM_FILTERS];
    const int32_t scale = block->scale_and_filter / FLYI_ADPCM_FILTERS;

    const uint8_t *codes = &block->codes[at / 2];
    int32_t older = at ? history[0] : block->history[0];
    int32_t newer = at ? history[1] : block->history[1];
#define LOW(byte) ((int32_t)((uint32_t)(byte) << 28) >> 28)
#define HIGH(byte) ((int8_t)(byte) >> 4)
#define NEXT(code, x, y) flyi_adpcm_sample(filter, x, y, (code)*scale)
    if (at % 2) {
        int32_t sample = NEXT(HIGH(*codes++), older, newer);
        older = newer;
        *out++ = (int16_t)(newer = sample);
        count--;
    }
    for (const uint8_t *end = codes + count / 2; codes != end; codes++, out += 2) {
        uint8_t byte = *codes;
        older = NEXT(LOW(byte), older, newer);
        newer = NEXT(HIGH(byte), newer, older);
        out[0] = (int16_t)older;
        out[1] = (int16_t)newer;
    }
    if (count % 2) {
        int32_t sample = NEXT(LOW(*codes), older, newer);
        older = newer;
        *out = (int16_t)(newer = sample);
    }
    history[0] = (int16_t)older;
    history[1] = (int16_t)newer;
}

static const flyi_adpcm_block *block_at(const fly_pack *pack, const flyi_cursor *cursor) {
    const flyi_adpcm_block *blocks = flyi_pack_at(pack, cursor->sound->data);
    return &blocks[cursor->next / FLYI_ADPCM_SAMPLES];
}

static void seek(const fly_pack *pack, flyi_cursor *cursor, uint32_t to) {
    cursor->next = to;
    if (cursor->sound->encoding == FLYI_SOUND_ADPCM) {
        for (uint32_t at = 0; at < to % FLYI_ADPCM_SAMPLES; at++) {
            int16_t passed;
            decode(block_at(pack, cursor), at, 1, cursor->history, &passed);
        }
    }
}

// Writes the next samples. `out[-1]` must be the one before them.
static void fetch(const fly_pack *pack, flyi_cursor *cursor, int16_t *out, uint32_t count) {
    const flyi_sound *sound = cursor->sound;
    while (count) {
        if (cursor->loops && cursor->next >= sound->loop_end) {
            seek(pack, cursor, sound->loop_start);
        }
        uint32_t left = (cursor->loops ? sound->loop_end : sound->length) - cursor->next;
        uint32_t run = count < left ? count : left;
        if (!left) {
            cursor->ended = true;
            for (; count; count--, out++) {
                out[0] = out[-1];
            }
        } else if (sound->encoding == FLYI_SOUND_PCM) {
            memcpy(out, flyi_pack_at(pack, sound->data + 2 * cursor->next), 2 * (size_t)run);
        } else {
            uint32_t at = cursor->next % FLYI_ADPCM_SAMPLES;
            run = run < FLYI_ADPCM_SAMPLES - at ? run : FLYI_ADPCM_SAMPLES - at;
            decode(block_at(pack, cursor), at, run, cursor->history, out);
        }
        cursor->next += run;
        out += run;
        count -= run;
    }
}

void flyi_voice_set_sample(const fly_audio *audio, flyi_voice *voice, const flyi_sound *sound,
                           uint32_t from, bool loops) {
    int16_t first[3] = {0};
    voice->kind = FLYI_VOICE_SAMPLE;
    voice->cursor = (flyi_cursor){.sound = sound, .loops = loops};
    voice->age = from != 0; // only a start from the beginning is sharp
    seek(audio->pack, &voice->cursor, from);
    fetch(audio->pack, &voice->cursor, first + 1, 2);
    memcpy(voice->pair, first + 1, sizeof voice->pair);
}

// NOLINTBEGIN(clang-analyzer-core.*): it cannot tell that `gather` fills all that these two read.

// The usual case: a recording at the mixer's own rate and a steady volume.
static void add_as_is(flyi_voice *voice, const int16_t *source, int32_t *mix, uint32_t count) {
    const int32_t gain = voice->gain;
    int32_t *end = mix + count;
    voice->last = source[count - 1];
    for (; end - mix >= 4; mix += 4, source += 4) {
        mix[0] += flyi_scale(source[0], gain);
        mix[1] += flyi_scale(source[1], gain);
        mix[2] += flyi_scale(source[2], gain);
        mix[3] += flyi_scale(source[3], gain);
    }
    while (mix != end) {
        *mix++ += flyi_scale(*source++, gain);
    }
}

static void add_resampled(flyi_voice *voice, const int16_t *source, int32_t *mix, uint32_t count) {
    uint32_t phase = voice->phase;
    const uint32_t phase_step = voice->phase_step;
    int32_t gain = voice->gain;
    const int32_t gain_step = voice->gain_step;
    int32_t value = 0;
    for (int32_t *end = mix + count; mix != end; mix++) {
        const int16_t *pair = &source[phase >> 16];
        value = pair[0] + ((pair[1] - pair[0]) * (int32_t)(phase << 16 >> 17) >> 15);
        phase += phase_step;
        gain += gain_step;
        *mix += flyi_scale(value, gain);
    }
    voice->gain = gain;
    voice->last = (int16_t)value;
}

// NOLINTEND(clang-analyzer-core.*)

// The voice's pair of samples and the `count` that follow: in the pack itself if they lie there in
// a row, or else decoded into `room`.
static const int16_t *gather(const fly_pack *pack, flyi_voice *voice, uint32_t count,
                             int16_t *room) {
    flyi_cursor *cursor = &voice->cursor;
    const flyi_sound *sound = cursor->sound;
    uint32_t end = cursor->loops ? sound->loop_end : sound->length;
    if (sound->encoding == FLYI_SOUND_PCM && cursor->next >= 2 && cursor->next + count <= end) {
        const int16_t *stored = flyi_pack_at(pack, sound->data + 2 * (cursor->next - 2));
        if (stored[0] == voice->pair[0] && stored[1] == voice->pair[1]) {
            cursor->next += count;
            return stored;
        }
    }
    room[0] = voice->pair[0];
    room[1] = voice->pair[1];
    fetch(pack, cursor, room + 2, count);
    return room;
}

void flyi_render_sample(const fly_audio *audio, flyi_voice *voice, int32_t *mix, uint32_t count) {
    int16_t room[2 + MOST_AT_ONCE];
    while (count) {
        uint32_t run = count;
        while ((voice->phase + run * voice->phase_step) >> 16 > MOST_AT_ONCE) {
            run /= 2;
        }
        uint32_t end = voice->phase + run * voice->phase_step;
        const int16_t *source = gather(audio->pack, voice, end >> 16, room);
        if (voice->phase_step == 1 << 16 && !voice->phase && !voice->gain_step) {
            add_as_is(voice, source, mix, run);
        } else {
            add_resampled(voice, source, mix, run);
        }
        voice->pair[0] = source[end >> 16];
        voice->pair[1] = source[(end >> 16) + 1];
        voice->phase = end & 0xFFFF;
        mix += run;
        count -= run;
    }
}
