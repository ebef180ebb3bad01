// The ADPCM encoder. It tries every filter with several scales on each block, and keeps the best.
#include "sound/sound.h"

#include <stdlib.h>

#include "assets/sound.h"

typedef struct trial {
    flyi_adpcm_block block;
    int16_t history[2]; // as the decoder will have it after the block
    uint64_t error;
} trial;

// The largest correction that a filter would need if nothing were rounded.
static int32_t largest_correction(const int16_t *samples, size_t count, const int16_t history[2],
                                  const int32_t filter[2]) {
    int32_t older = history[0];
    int32_t newer = history[1];
    int32_t largest = 0;
    for (size_t i = 0; i < count; i++) {
        int32_t needed = samples[i] - flyi_adpcm_sample(filter, older, newer, 0);
        largest = fly_max(largest, abs(needed));
        older = newer;
        newer = samples[i];
    }
    return largest;
}

// Replaces `best` if this filter and scale do better.
static void try_coding(const int16_t *samples, size_t count, int filter, int32_t scale,
                       trial *best) {
    const int32_t *weights = flyi_adpcm_filters[filter];
    int32_t older = best->block.history[0];
    int32_t newer = best->block.history[1];
    trial next = {.block = {.history = {(int16_t)older, (int16_t)newer},
                            .scale_and_filter = (uint16_t)(scale * FLYI_ADPCM_FILTERS + filter)}};
    for (size_t i = 0; i < count && next.error < best->error; i++) {
        int32_t predicted = flyi_adpcm_sample(weights, older, newer, 0);
        int32_t needed = samples[i] - predicted;
        int32_t code = fly_clamp((needed + fly_sign(needed) * (scale / 2)) / scale, -8, 7);
        if (predicted + code * scale != (int16_t)(predicted + code * scale)) {
            code -= fly_sign(predicted + code * scale);
        }
        older = newer;
        newer = predicted + code * scale;
        if (newer != (int16_t)newer || code < -8 || code > 7) {
            return; // never so for the filter that predicts nothing
        }
        next.block.codes[i / 2] |= (uint8_t)((code & 15) << (i % 2 * 4));
        next.error += (uint64_t)((int64_t)(samples[i] - newer) * (samples[i] - newer));
    }
    if (next.error < best->error) {
        next.history[0] = (int16_t)older;
        next.history[1] = (int16_t)newer;
        *best = next;
    }
}

void encode_adpcm(const int16_t *samples, size_t count, buffer *out) {
    // A scale that clips the rare peak often wins; so does one with room for rounding's errors.
    static const int32_t steps_to_peak[] = {7, 9, 12, 5};
    int16_t history[2] = {0};
    for (size_t at = 0; at < count; at += FLYI_ADPCM_SAMPLES) {
        size_t run = count - at < FLYI_ADPCM_SAMPLES ? count - at : FLYI_ADPCM_SAMPLES;
        if (at == 0) {
            history[0] = history[1] = samples[0];
        }
        trial best = {.block.history = {history[0], history[1]}, .error = UINT64_MAX};
        for (int filter = FLYI_ADPCM_FILTERS - 1; filter >= 0; filter--) {
            int32_t peak =
                largest_correction(samples + at, run, history, flyi_adpcm_filters[filter]);
            for (size_t i = 0; i < FLY_COUNT(steps_to_peak); i++) {
                int32_t scale = fly_min(peak / steps_to_peak[i] + 1, FLYI_ADPCM_MAX_SCALE);
                try_coding(samples + at, run, filter, scale, &best);
            }
        }
        buffer_add(out, &best.block, sizeof best.block);
        history[0] = best.history[0];
        history[1] = best.history[1];
    }
}
