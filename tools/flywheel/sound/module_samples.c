// A module's samples, with every kind of loop turned into a plain one.
#include "sound/module.h"

#include <stdlib.h>
#include <string.h>

#define SHORTEST_LOOP 48   // shorter ones are repeated, as each pass has a cost in the mixer
#define SHORTEST_ADPCM 512 // shorter samples are waves, which would gain little and suffer most
#define SHORTEST_THINNED 4096

// libxmp keeps Impulse Tracker's sustain loops to itself, so they are read from the file.
static void read_sustain_loop(const source *file, size_t index, module_sample *sample) {
    enum { COUNTS = 0x20, ORDERS = 0xC0, SUSTAIN = 0x40 };
    if (file->size < ORDERS || memcmp(file->bytes, "IMPM", 4) != 0) {
        return;
    }
    size_t entry = ORDERS + flyi_get16(file->bytes + COUNTS) +
                   4 * (flyi_get16(file->bytes + COUNTS + 2) + index);
    size_t at =
        entry + 4 <= file->size ? flyi_get32(file->bytes + entry) + (size_t)SUSTAIN : file->size;
    if (at + 8 > file->size) {
        return;
    }
    uint32_t start = flyi_get32(file->bytes + at);
    uint32_t end = flyi_get32(file->bytes + at + 4);
    end = end < (uint32_t)sample->data->len ? end : (uint32_t)sample->data->len;
    if (start < end) {
        *sample = (module_sample){.data = sample->data,
                                  .loop_start = start,
                                  .loop_end = end,
                                  .two_way = sample->data->flg & XMP_SAMPLE_SLOOP_BIDIR};
    }
}

void find_module_samples(const struct xmp_module *module, heard_module *heard) {
    heard->sample_count = 2 * (size_t)module->smp;
    heard->samples = region_alloc(&heard->in->memory, heard->sample_count, sizeof *heard->samples);
    for (size_t i = 0; i < (size_t)module->smp; i++) {
        const struct xmp_sample *data = &module->xxs[i];
        module_sample *sample = &heard->samples[2 * i];
        if (!data->data || data->len <= 0 || data->flg & XMP_SAMPLE_SYNTH) {
            continue;
        }
        sample->data = data;
        if (data->flg & XMP_SAMPLE_LOOP && data->lps >= 0 && data->lps < data->lpe &&
            data->lpe <= data->len) {
            sample->loop_start = (uint32_t)data->lps;
            sample->loop_end = (uint32_t)data->lpe;
            sample->two_way = data->flg & XMP_SAMPLE_LOOP_BIDIR;
            sample->whole_first = data->flg & XMP_SAMPLE_LOOP_FULL;
        }
        if (data->flg & XMP_SAMPLE_SLOOP) {
            sample[1] = sample[0];
            read_sustain_loop(&heard->in->file, i, &sample[1]);
        }
    }
}

static uint32_t first_pass(const module_sample *sample) {
    return sample->loop_end && !sample->whole_first ? sample->loop_end
                                                    : (uint32_t)sample->data->len;
}

static int16_t value_at(const module_sample *sample, uint32_t at) {
    uint32_t span = sample->loop_end - sample->loop_start;
    if (span && at >= first_pass(sample)) {
        uint32_t into = (at - first_pass(sample)) % (span << sample->two_way);
        at = sample->two_way && into < span ? sample->loop_end - 1 - into
                                            : sample->loop_start + into % span;
    }
    const void *values = sample->data->data;
    return (int16_t)(sample->data->flg & XMP_SAMPLE_16BIT ? ((const int16_t *)values)[at]
                                                          : ((const int8_t *)values)[at] * 256);
}

static uint32_t stride_of(const module_sample *sample, sample_economy economy) {
    return economy >= HALVE_RATES && first_pass(sample) >= SHORTEST_THINNED
               ? 2U << (economy - HALVE_RATES)
               : 1;
}

// The mean of the values around a stored one, by a triangle's weights.
static int16_t thinned_at(const module_sample *sample, uint32_t at) {
    int32_t stride = (int32_t)sample->stride;
    int32_t sum = 0;
    for (int32_t i = 1 - stride; i < stride; i++) {
        int32_t from = fly_clamp((int32_t)at * stride + i, 0,
                                 sample->loop_end ? INT32_MAX : sample->data->len - 1);
        sum += (stride - abs(i)) * value_at(sample, (uint32_t)from);
    }
    return (int16_t)(sum / (stride * stride));
}

static flyi_sound plan(const heard_module *heard, const module_sample *sample,
                       sample_economy economy) {
    uint32_t stride = stride_of(sample, economy);
    bool wide = sample->data->flg & XMP_SAMPLE_16BIT;
    bool shrunk = economy >= (wide ? SHRINK_WIDE_SAMPLES : SHRINK_ALL_SAMPLES) &&
                  first_pass(sample) >= SHORTEST_ADPCM;
    flyi_sound sound = {.encoding = shrunk ? FLYI_SOUND_ADPCM
                                    : wide ? FLYI_SOUND_PCM
                                           : FLYI_SOUND_PCM8,
                        .rate = (heard->rate + stride / 2) / stride,
                        .length = (first_pass(sample) + stride - 1) / stride};
    uint32_t period = (sample->loop_end - sample->loop_start) << sample->two_way;
    // A short loop takes as many passes as come to whole stored values. A long one is rounded.
    for (uint32_t part = stride; part > 1; part /= 2) {
        period /= period % 2 && period < SHORTEST_THINNED ? 1 : 2;
    }
    if (period) {
        // The loop starts later than the module's, so that what comes before it is what it ends
        // with, or so that it starts a block. The mixer then has no seam to step over.
        sound.loop_start =
            (sample->whole_first ? first_pass(sample) : sample->loop_start) / stride + 2;
        sound.loop_start += shrunk ? -sound.loop_start % FLYI_ADPCM_SAMPLES : 0;
        sound.length = sound.loop_start + (SHORTEST_LOOP + period - 1) / period * period;
    }
    sound.loop_end = sound.length;
    sound.data_size = flyi_sample_size(sound.encoding, sound.length);
    return sound;
}

size_t module_samples_size(const heard_module *heard, sample_economy economy) {
    size_t size = 0;
    for (size_t i = 0; i < heard->sample_count; i++) {
        if (heard->samples[i].used) {
            size += sizeof(flyi_sound) + plan(heard, &heard->samples[i], economy).data_size + 3;
        }
    }
    return size;
}

void store_module_samples(heard_module *heard, sample_economy economy) {
    for (module_sample *sample = heard->samples; sample < heard->samples + heard->sample_count;
         sample++) {
        if (sample->used) {
            flyi_sound sound = plan(heard, sample, economy);
            sample->stride = stride_of(sample, economy);
            int16_t *values = region_alloc(&heard->in->memory, sound.length, sizeof *values);
            for (uint32_t at = 0; at < sound.length; at++) {
                values[at] = thinned_at(sample, at);
            }
            sample->record = store_sample(heard->in->pack, sound, values);
        }
    }
}
