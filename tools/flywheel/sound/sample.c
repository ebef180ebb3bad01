// Imports sampled sound: chooses its rate and encoding, and stores it.
#include "sound/clip.h"

#include <math.h>
#include <string.h>

#define USUAL_RATE 22050
#define LONGEST_PCM_MS 250

static double power(const clip *sound) {
    double sum = 0;
    for (size_t i = 0; i < sound->count; i++) {
        sum += (double)sound->samples[i] * (double)sound->samples[i];
    }
    return sum / (double)sound->count;
}

// The mixer's usual rate, unless the sound has less, or is so bright that much of it would go.
static bool choose_rate(import *in, const clip *original, clip *sound) {
    int rate = 0;
    if (!option_int(in, "rate", FLYI_MIN_SAMPLE_RATE, FLYI_MAX_SAMPLE_RATE, &rate)) {
        return false;
    }
    int usual = fly_clamp(original->rate, FLYI_MIN_SAMPLE_RATE, USUAL_RATE);
    if (!clip_resample(in, original, rate ? rate : usual, sound)) {
        return false;
    }
    if (rate || original->rate <= USUAL_RATE || power(sound) >= power(original) * 2 / 3) {
        return true;
    }
    rate = fly_min(original->rate, FLYI_MAX_SAMPLE_RATE);
    warning(at_file(in->file.path),
            "stored at %d Hz, as much of it is too high for %d Hz; set `rate` to choose", rate,
            USUAL_RATE);
    return clip_resample(in, original, rate, sound);
}

static int16_t *to_integers(import *in, const clip *sound, int volume) {
    int16_t *samples = region_alloc(&in->memory, sound->count, sizeof *samples);
    size_t clipped = 0;
    for (size_t i = 0; i < sound->count; i++) {
        double value = round((double)sound->samples[i] * 327.68 * volume);
        clipped += fabs(value) > 32768 * 1.25; // resampling alone can overshoot by nearly this
        samples[i] = (int16_t)fmax(INT16_MIN, fmin(INT16_MAX, value));
    }
    if (clipped) {
        warning(at_file(in->file.path), "%zu samples were clipped; lower `volume`", clipped);
    }
    return samples;
}

bool option_encoding(import *in, int *encoding) {
    const char *name = option_text(in, "encoding");
    if (name && strcmp(name, "pcm") != 0 && strcmp(name, "adpcm") != 0) {
        return refuse(option_place(in, "encoding"), "encoding is pcm or adpcm, not %s", name);
    }
    *encoding = !name ? *encoding : !strcmp(name, "pcm") ? FLYI_SOUND_PCM : FLYI_SOUND_ADPCM;
    return true;
}

uint32_t store_sample(pack_writer *pack, flyi_sound record, const int16_t *values) {
    buffer data = {0};
    if (record.encoding == FLYI_SOUND_ADPCM) {
        encode_adpcm(values, record.length, &data);
    } else if (record.encoding == FLYI_SOUND_PCM) {
        buffer_add(&data, values, record.length * sizeof *values);
    } else {
        for (size_t i = 0; i < record.length; i++) {
            buffer_add8(&data, (uint16_t)values[i] >> 8);
        }
    }
    record.data = writer_blob(pack, data.bytes, data.size);
    record.data_size = (uint32_t)data.size;
    buffer_free(&data);
    return writer_blob(pack, &record, sizeof record);
}

bool import_sample(import *in) {
    clip original;
    clip sound;
    int volume = 100;
    int encoding = -1;
    bool music = false;
    if (!option_encoding(in, &encoding) || !option_int(in, "volume", 1, 1000, &volume) ||
        !option_flag(in, "music", &music) || !clip_read(in, &original) ||
        !choose_rate(in, &original, &sound)) {
        return false;
    }
    if (encoding < 0) {
        bool brief = sound.count <= (size_t)sound.rate * LONGEST_PCM_MS / 1000;
        encoding = brief ? FLYI_SOUND_PCM : FLYI_SOUND_ADPCM;
    }
    flyi_sound record = {.encoding = (uint8_t)encoding,
                         .rate = (uint32_t)sound.rate,
                         .length = (uint32_t)sound.count,
                         .loop_start = (uint32_t)sound.loop_start,
                         .loop_end = (uint32_t)sound.loop_end};
    return import_add(in, music ? FLY_ASSET_MUSIC : FLY_ASSET_SOUND,
                      store_sample(in->pack, record, to_integers(in, &sound, volume)));
}
