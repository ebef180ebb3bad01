// Changes a clip's rate with soxr, so that its loop stays seamless and in tune.
#include "sound/clip.h"

#include <math.h>
#include <soxr.h>
#include <stdlib.h>

#define FILTER_REACH 1024 // samples, at the lower rate; well beyond that of soxr's filter
#define IN_TUNE 1e-4      // a sixth of a cent
#define SEAM_MS 25

// soxr picks its code by the processor, and its methods by the environment, which is the only way
// to overrule it. Each choice rounds differently, and a pack must be the same from every machine.
static void pin_soxr(void) {
    static const char *const settings[] = {
        "SOXR_MIN_DFT_SIZE", "SOXR_LARGE_DFT_SIZE", "SOXR_COEFS_SIZE",   "SOXR_NUM_THREADS",
        "SOXR_COEF_INTERP",  "SOXR_STRICT_BUF",     "SOXR_NOSMALLINTOPT"};
    for (size_t i = 0; i < FLY_COUNT(settings); i++) {
        unsetenv(settings[i]);
    }
    setenv("SOXR_USE_SIMD", "0", 1);
}

static bool convert(import *in, double ratio, const float *from, size_t from_count, float *to,
                    size_t to_count) {
    soxr_quality_spec_t quality = soxr_quality_spec(SOXR_HQ, SOXR_DOUBLE_PRECISION);
    pin_soxr();
    soxr_error_t error = soxr_oneshot(1 / ratio, 1, 1, from, from_count, NULL, to, to_count, NULL,
                                      NULL, &quality, NULL);
    return !error || refuse(at_file(in->file.path), "cannot resample the sound: %s", error);
}

static float steepest(const float *samples, size_t count) {
    float most = 0;
    for (size_t i = 1; i < count; i++) {
        most = fmaxf(most, fabsf(samples[i] - samples[i - 1]));
    }
    return most;
}

// Any sound may be played as a loop. It was made for that if it is lively at both ends, and its end
// leads into its start as smoothly as the samples around them do.
static bool is_loop(const clip *sound) {
    size_t near = (size_t)fmin((double)sound->count, sound->rate * SEAM_MS / 1000.0 + 2);
    float usual =
        fminf(steepest(sound->samples, near), steepest(sound->samples + sound->count - near, near));
    return sound->marked || (usual > 1e-4F && fabsf(sound->samples[0] -
                                                    sound->samples[sound->count - 1]) <= 2 * usual);
}

// Resamples the loop as the endless wave that it is, in step with the rest of the clip.
static bool convert_loop(import *in, double ratio, const clip *from, const clip *to) {
    size_t period = from->loop_end - from->loop_start;
    size_t new_period = to->loop_end - to->loop_start;
    size_t margin = (size_t)(FILTER_REACH * fmax(ratio, 1));
    size_t count = period + (size_t)(2 * (double)margin / ratio) + 1;
    buffer wave = {0};
    buffer result = {0};
    float *endless = buffer_add(&wave, NULL, count * sizeof(float));
    float *converted = buffer_add(&result, NULL, (margin + new_period) * sizeof(float));
    for (size_t i = 0; i < count; i++) {
        endless[i] =
            from->samples[from->loop_start + (i + period - from->loop_start % period) % period];
    }
    bool done = convert(in, ratio, endless, count, converted, margin + new_period);
    for (size_t i = to->loop_start; i < to->loop_end; i++) {
        to->samples[i] = converted[margin + (i + new_period - margin % new_period) % new_period];
    }
    buffer_free(&wave);
    buffer_free(&result);
    return done;
}

// A loop must come to a whole number of samples. The ratio gives way to that, and the stated rate
// follows it where the pitch would otherwise suffer. False if no rate within the limits will do.
static bool fit_loop(const clip *from, int *rate, double *ratio) {
    double period = (double)(from->loop_end - from->loop_start);
    double whole = round(period * *ratio);
    whole += whole / period * from->rate < FLYI_MIN_SAMPLE_RATE;
    whole -= whole / period * from->rate > FLYI_MAX_SAMPLE_RATE;
    double exact = whole / period * from->rate;
    if (exact < FLYI_MIN_SAMPLE_RATE || exact > FLYI_MAX_SAMPLE_RATE) {
        return false;
    }
    *ratio = whole / period;
    *rate = fabs(exact / *rate - 1) > IN_TUNE ? (int)lround(exact) : *rate;
    return true;
}

bool clip_resample(import *in, const clip *from, int rate, clip *to) {
    *to = *from;
    if (rate == from->rate) {
        return true;
    }
    double ratio = (double)rate / from->rate;
    bool loops = ratio * FILTER_REACH > 1 && is_loop(from) && fit_loop(from, &rate, &ratio);
    double period = fmax(1, round((double)(from->loop_end - from->loop_start) * ratio));
    double start = round((double)from->loop_start * ratio);
    double count = fmax(start + period, round((double)from->count * ratio));
    if (count > MAX_SOUND_SAMPLES) {
        return refuse(at_file(in->file.path), "at %d Hz the sound is over the limit of %d samples",
                      rate, MAX_SOUND_SAMPLES);
    }
    to->rate = rate;
    to->count = (size_t)count;
    to->loop_start = (size_t)start;
    to->loop_end = (size_t)(start + period);
    to->samples = region_alloc(&in->memory, to->count, sizeof *to->samples);
    bool all_loop = loops && to->loop_end - to->loop_start == to->count;
    return (all_loop || convert(in, ratio, from->samples, from->count, to->samples, to->count)) &&
           (!loops || convert_loop(in, ratio, from, to));
}
