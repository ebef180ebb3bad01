// The oscillators. Each has a loop of its own, with no decision in it that could be made outside.
//
// A pulse's or saw's edge is a slope that lasts a sample and a half. That removes most of the
// aliasing which makes high notes harsh, and costs one multiplication.
#include "base/hot.h"

#include "audio/mixer.h"

#define CYCLE 65536

// Runs a statement that sets `value` from `phase` for each sample, and mixes the value in.
#define OSCILLATE(statement)                                                                       \
    do {                                                                                           \
        uint32_t phase = voice->phase;                                                             \
        const uint32_t phase_step = voice->phase_step;                                             \
        int32_t gain = voice->gain;                                                                \
        const int32_t gain_step = voice->gain_step;                                                \
        int32_t value = 0;                                                                         \
        for (int32_t *end = mix + count; mix != end; mix++) {                                      \
            phase += phase_step;                                                                   \
            gain += gain_step;                                                                     \
            statement;                                                                             \
            *mix += flyi_scale(value, gain);                                                       \
        }                                                                                          \
        voice->phase = phase;                                                                      \
        voice->gain = gain;                                                                        \
        voice->last = (int16_t)value;                                                              \
    } while (0)

// From 0 up to CYCLE - 1 at half a cycle, and down again.
static inline int32_t fold(uint32_t phase) {
    return (int32_t)((phase ^ (0U - (phase >> 31))) >> 15);
}

// The share of a cycle that an edge takes, out of CYCLE.
static int32_t edge_width(const flyi_voice *voice) {
    int32_t needed = (int32_t)(voice->phase_step >> 16) * 3 / 2;
    return fly_clamp(fly_max(needed, voice->tone.softness * 327), 16, CYCLE / 2);
}

// A triangle with its top and bottom cut off. Its mean is taken out: a narrow pulse would thump.
static void pulse(flyi_voice *voice, int32_t *mix, uint32_t count) {
    int32_t reach = edge_width(voice);
    int32_t middle = fly_clamp(voice->tone.duty * 41943 >> 6, reach, CYCLE - reach);
    int32_t low = middle - reach;
    int32_t high = middle + reach;
    int32_t slope = (32767 << 11) / reach;
    int32_t mean = (CYCLE - middle) * 32767 >> 16;
    OSCILLATE(value = ((fly_clamp(fold(phase), low, high) - low) * slope >> 12) - mean);
}

static void saw(flyi_voice *voice, int32_t *mix, uint32_t count) {
    const int32_t height = 52000; // about as loud as a pulse
    int32_t peak = CYCLE - edge_width(voice);
    int32_t rise = (height << 15) / peak;
    int32_t drop = (height << 15) / (CYCLE - peak);
    OSCILLATE({
        int32_t at = (int32_t)(phase >> 16);
        value = ((at < peak ? at * rise : (CYCLE - at) * drop) >> 15) - height / 2;
    });
}

static void triangle(flyi_voice *voice, int32_t *mix, uint32_t count) {
    OSCILLATE(value = fold(phase) - CYCLE / 2);
}

// round(32767 sin(i/128 of a turn))
static const int16_t sines[129] = {
    0,      1608,   3212,   4808,   6393,   7962,   9512,   11039,  12539,  14010,  15446,  16846,
    18204,  19519,  20787,  22005,  23170,  24279,  25329,  26319,  27245,  28105,  28898,  29621,
    30273,  30852,  31356,  31785,  32137,  32412,  32609,  32728,  32767,  32728,  32609,  32412,
    32137,  31785,  31356,  30852,  30273,  29621,  28898,  28105,  27245,  26319,  25329,  24279,
    23170,  22005,  20787,  19519,  18204,  16846,  15446,  14010,  12539,  11039,  9512,   7962,
    6393,   4808,   3212,   1608,   0,      -1608,  -3212,  -4808,  -6393,  -7962,  -9512,  -11039,
    -12539, -14010, -15446, -16846, -18204, -19519, -20787, -22005, -23170, -24279, -25329, -26319,
    -27245, -28105, -28898, -29621, -30273, -30852, -31356, -31785, -32137, -32412, -32609, -32728,
    -32767, -32728, -32609, -32412, -32137, -31785, -31356, -30852, -30273, -29621, -28898, -28105,
    -27245, -26319, -25329, -24279, -23170, -22005, -20787, -19519, -18204, -16846, -15446, -14010,
    -12539, -11039, -9512,  -7962,  -6393,  -4808,  -3212,  -1608,  0};

static void sine(flyi_voice *voice, int32_t *mix, uint32_t count) {
    OSCILLATE({
        const int16_t *pair = &sines[phase >> 25];
        value = pair[0] + ((pair[1] - pair[0]) * (int32_t)(phase << 7 >> 16) >> 16);
    });
}

// Straight lines between random values, two to a cycle, which leaves little above the frequency.
static void noise(flyi_voice *voice, int32_t *mix, uint32_t count) {
    uint32_t seed = voice->seed;
    int32_t from = voice->pair[0];
    int32_t to = voice->pair[1];
    OSCILLATE({
        if (phase >> 31) {
            phase &= INT32_MAX;
            seed = seed * 1664525 + 1013904223;
            from = to;
            to = (int32_t)(seed >> 16) - 32768;
        }
        value = from + ((to - from) * (int32_t)(phase >> 16) >> 15);
    });
    voice->seed = seed;
    voice->pair[0] = (int16_t)from;
    voice->pair[1] = (int16_t)to;
}

void flyi_render_tone(flyi_voice *voice, int32_t *mix, uint32_t count) {
    static void (*const waves[])(flyi_voice *, int32_t *,
                                 uint32_t) = {[FLY_WAVE_PULSE] = pulse,
                                              [FLY_WAVE_TRIANGLE] = triangle,
                                              [FLY_WAVE_SAW] = saw,
                                              [FLY_WAVE_SINE] = sine,
                                              [FLY_WAVE_NOISE] = noise};
    waves[voice->tone.wave](voice, mix, count);
}
