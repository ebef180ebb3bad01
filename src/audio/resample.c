// Adds samples to the mix, along straight lines between their values.
//
// ADPCM is decoded, interpolated and mixed in one loop, so that no value passes through memory.
// The fast loops take runs of values that lie in a row. Seams go one value at a time.
#include "base/hot.h"

#include "audio/mixer.h"

// Within a chunk the phase has 15 bits, so that it can multiply any difference of two values.
#define BITS 15
#define ONE (1U << BITS)

// The next output lies `phase` of the way from `older` to `newer`; from ONE up, it lies beyond.
typedef struct sample_flow {
    int32_t *mix;
    uint32_t phase, step, gain;
    int32_t older, newer;
} sample_flow;

// How many outputs lie between two values: exactly one, on the first; at most one; at least one.
typedef enum sample_pace { AS_IS, FASTER, SLOWER } sample_pace;

static inline int32_t low_code(int32_t byte) {
    return (int32_t)((uint32_t)byte << 28) >> 28;
}

// Unsigned, since a damaged block can decode to anything.
static inline int32_t times(int32_t value, uint32_t factor, int shift) {
    return (int32_t)((uint32_t)value * factor) >> shift;
}

static inline int32_t between(int32_t from, int32_t to, uint32_t phase) {
    return from + times(to - from, phase, BITS);
}

static inline const flyi_adpcm_block *block_at(const void *data, uint32_t at) {
    return (const flyi_adpcm_block *)data + at / FLYI_ADPCM_SAMPLES;
}

static int32_t decode_one(const void *data, uint32_t at, int16_t *history) {
    const flyi_adpcm_block *block = block_at(data, at);
    const int16_t *before = at % FLYI_ADPCM_SAMPLES ? history : block->history;
    int32_t code = low_code(block->codes[at % FLYI_ADPCM_SAMPLES / 2] >> at % 2 * 4);
    int32_t value = flyi_adpcm_sample(
        flyi_adpcm_filters[block->scale_and_filter % FLYI_ADPCM_FILTERS], before[0], before[1],
        code * (block->scale_and_filter / FLYI_ADPCM_FILTERS));
    history[0] = before[1];
    return history[1] = (int16_t)value;
}

static void seek(const flyi_sound *sound, const void *data, flyi_cursor *cursor, uint32_t to) {
    cursor->next = to;
    if (sound->encoding == FLYI_SOUND_ADPCM) {
        for (uint32_t at = to - to % FLYI_ADPCM_SAMPLES; at < to; at++) {
            decode_one(data, at, cursor->history);
        }
    }
}

static inline int32_t pcm_at(const void *data, uint32_t at, bool wide) {
    return wide ? ((const int16_t *)data)[at] : ((const int8_t *)data)[at] * 256;
}

// How many values lie ahead in a row. At a loop's end, it first goes back to the start.
static inline uint32_t ahead(const flyi_sound *sound, const void *data, flyi_voice *voice) {
    if (!voice->loops) {
        return sound->length - voice->cursor.next;
    }
    if (voice->cursor.next >= sound->loop_end) {
        seek(sound, data, &voice->cursor, sound->loop_start);
    }
    return sound->loop_end - voice->cursor.next;
}

// There must be a value ahead.
static inline int32_t take_one(const flyi_sound *sound, const void *data, flyi_cursor *cursor) {
    uint32_t at = cursor->next++;
    return sound->encoding == FLYI_SOUND_ADPCM
               ? decode_one(data, at, cursor->history)
               : pcm_at(data, at, sound->encoding == FLYI_SOUND_PCM);
}

void flyi_seek_sample(const fly_audio *audio, flyi_voice *voice, uint32_t to) {
    const flyi_sound *sound = flyi_sound_at(audio, voice->cursor.sound);
    const void *data = flyi_pack_at(audio->pack, sound->data);
    int32_t value = 0;
    seek(sound, data, &voice->cursor, to);
    for (int i = 0; i < 2; i++) {
        voice->ended = !ahead(sound, data, voice);
        value = voice->ended ? value : take_one(sound, data, &voice->cursor);
        voice->pair[i] = (int16_t)value;
    }
}

FLYI_SPECIALISED void emit(sample_flow *flow, int32_t from, int32_t to) {
    *flow->mix++ += times(between(from, to, flow->phase), flow->gain, 14);
}

// Gives the outputs that lie between two values, and moves on past the first.
FLYI_SPECIALISED void pass(sample_flow *flow, int32_t from, int32_t to, sample_pace pace) {
    if (pace == AS_IS) {
        *flow->mix++ += times(from, flow->gain, 14);
    } else if (pace == SLOWER) {
        // The first stands apart, or the compiler would set up a loop for it, at some cost.
        emit(flow, from, to);
        for (flow->phase += flow->step - ONE; __builtin_expect((int32_t)flow->phase < 0, 0);
             flow->phase += flow->step) {
            *flow->mix++ += times(between(from, to, flow->phase + ONE), flow->gain, 14);
        }
    } else if (flow->phase < ONE) {
        emit(flow, from, to);
        flow->phase += flow->step - ONE;
    } else {
        flow->phase -= ONE;
    }
}

// The same at any pace, for the two values in hand. Then takes the next.
FLYI_SPECIALISED void pass_to(sample_flow *flow, int32_t next) {
    for (; flow->phase < ONE; flow->phase += flow->step) {
        emit(flow, flow->older, flow->newer);
    }
    flow->phase -= ONE;
    flow->older = flow->newer;
    flow->newer = next;
}

typedef struct adpcm_block_reader {
    const int8_t *codes;
    int32_t filter[2], scale;
} adpcm_block_reader;

// The two values take turns at being the newer, so neither has to be moved.
FLYI_SPECIALISED void decode_bytes(sample_flow *flow, adpcm_block_reader *in, const int8_t *end,
                                   sample_pace pace) {
    do {
        int32_t byte = (int32_t)*in->codes++;
        pass(flow, flow->older, flow->newer, pace);
        flow->older =
            flyi_adpcm_sample(in->filter, flow->older, flow->newer, low_code(byte) * in->scale);
        pass(flow, flow->newer, flow->older, pace);
        flow->newer =
            flyi_adpcm_sample(in->filter, flow->newer, flow->older, (byte >> 4) * in->scale);
    } while (in->codes != end);
}

FLYI_SPECIALISED void decode_half(sample_flow *flow, const adpcm_block_reader *in, int32_t code) {
    pass_to(flow, flyi_adpcm_sample(in->filter, flow->older, flow->newer, code * in->scale));
}

// Takes the values of a block from `at` up to `end`.
FLYI_SPECIALISED void decode_block(sample_flow *flow, const flyi_adpcm_block *block, uint32_t at,
                                   uint32_t end) {
    const int32_t *filter = flyi_adpcm_filters[block->scale_and_filter % FLYI_ADPCM_FILTERS];
    const int8_t *last = (const int8_t *)block->codes + end / 2;
    adpcm_block_reader in = {(const int8_t *)block->codes + at / 2,
                             {filter[0], filter[1]},
                             block->scale_and_filter / FLYI_ADPCM_FILTERS};
    if (at % 2) {
        decode_half(flow, &in, *in.codes++ >> 4);
    }
    if (in.codes != last) {
        if (flow->step < ONE) {
            decode_bytes(flow, &in, last, SLOWER);
        } else if (flow->step > ONE || flow->phase) {
            decode_bytes(flow, &in, last, FASTER);
        } else {
            decode_bytes(flow, &in, last, AS_IS);
        }
    }
    if (end % 2) {
        decode_half(flow, &in, low_code(*last));
    }
}

// This and the next take up to `most` values, and say how many. They stop at a seam, where the two
// values in hand are not those that the stored ones follow.
static inline uint32_t run_adpcm(sample_flow *flow, const void *data, flyi_cursor *cursor,
                                 uint32_t most) {
    const flyi_adpcm_block *block = block_at(data, cursor->next);
    uint32_t at = cursor->next % FLYI_ADPCM_SAMPLES;
    const int16_t *history = at ? cursor->history : block->history;
    uint32_t left = most;
    while (left && history[0] == flow->older && history[1] == flow->newer) {
        uint32_t end = at + left < FLYI_ADPCM_SAMPLES ? at + left : FLYI_ADPCM_SAMPLES;
        left -= end - at;
        decode_block(flow, block, at, end);
        at = 0;
        history = (++block)->history;
    }
    if (left != most) {
        cursor->history[0] = (int16_t)flow->older;
        cursor->history[1] = (int16_t)flow->newer;
    }
    return most - left;
}

FLYI_SPECIALISED uint32_t run_pcm(sample_flow *flow, const void *data, uint32_t next, uint32_t most,
                                  bool wide) {
    if (next < 2 || pcm_at(data, next - 2, wide) != flow->older ||
        pcm_at(data, next - 1, wide) != flow->newer) {
        return 0;
    }
    const void *values = (const uint8_t *)data + (size_t)(next - 2) * (wide ? 2 : 1);
    if (wide && flow->step == ONE && !flow->phase) {
#pragma GCC unroll 2
        for (const int16_t *value = values, *end = value + most; value != end; value++) {
            pass(flow, *value, 0, AS_IS);
        }
    } else {
        for (; flow->phase < most * ONE; flow->phase += flow->step) {
            uint32_t part = flow->phase % ONE;
            const int16_t *words = (const int16_t *)values + (wide ? flow->phase / ONE : 0);
            const int8_t *bytes = (const int8_t *)values + flow->phase / ONE;
            int32_t value =
                wide ? between(words[0], words[1], part)
                     : (bytes[0] * (int32_t)ONE + (bytes[1] - bytes[0]) * (int32_t)part) >>
                           (BITS - 8);
            *flow->mix++ += times(value, flow->gain, 14);
        }
        flow->phase -= most * ONE;
    }
    flow->older = pcm_at(values, most, wide);
    flow->newer = pcm_at(values, most + 1, wide);
    return most;
}

static void add_steadily(const fly_audio *audio, flyi_voice *voice, int32_t *mix, uint32_t count,
                         int32_t gain) {
    const flyi_sound *sound = flyi_sound_at(audio, voice->cursor.sound);
    const void *data = flyi_pack_at(audio->pack, sound->data);
    flyi_cursor *cursor = &voice->cursor;
    // Rounded up, so that the values which the true phase passes never give too many outputs.
    sample_flow flow = {mix,
                        (voice->phase + 1) / 2,
                        (voice->phase_step + 1) / 2,
                        (uint32_t)gain,
                        voice->pair[0],
                        voice->pair[1]};
    uint32_t end = voice->phase + count * voice->phase_step;
    voice->phase = end & UINT16_MAX;
    for (uint32_t left = end >> 16; left;) {
        uint32_t most = ahead(sound, data, voice);
        most = most < left ? most : left;
        uint32_t run = sound->encoding == FLYI_SOUND_ADPCM ? run_adpcm(&flow, data, cursor, most)
                       : sound->encoding == FLYI_SOUND_PCM
                           ? run_pcm(&flow, data, cursor->next, most, true)
                           : run_pcm(&flow, data, cursor->next, most, false);
        cursor->next += run;
        left -= run;
        if (!run) {
            pass_to(&flow, most ? take_one(sound, data, cursor) : flow.newer);
            if (!most) {
                voice->ended = true;
                break;
            }
            left--;
        }
    }
    for (; flow.mix != mix + count; flow.phase += flow.step) {
        flow.phase = flow.phase < ONE ? flow.phase : ONE;
        emit(&flow, flow.older, flow.newer);
    }
    voice->pair[0] = (int16_t)flow.older;
    voice->pair[1] = (int16_t)flow.newer;
    voice->last = (int16_t)between(flow.older, flow.newer, voice->phase / 2);
}

void flyi_render_sample(const fly_audio *audio, flyi_voice *voice, flyi_chunk *chunk) {
    if (!chunk->gain_step) {
        add_steadily(audio, voice, chunk->sums, chunk->count, chunk->gain >> 10);
        return;
    }
    // A glide is rare enough to take a second pass, which spares every loop above.
    int32_t values[FLYI_CHUNK];
    flyi_clear_words(values, chunk->count);
    add_steadily(audio, voice, values, chunk->count, FLYI_FULL >> 10);
    int32_t gain = chunk->gain;
    const int32_t gain_step = chunk->gain_step;
    for (uint32_t i = 0, count = chunk->count; i < count; i++) {
        gain += gain_step;
        chunk->sums[i] += flyi_scale((int16_t)values[i], gain >> 10);
    }
}
