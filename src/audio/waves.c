// The waves that are made of straight lines: pulse, triangle, saw and noise.
//
// Where the lines are long, only the samples at their ends are worked out, and the chunk's `bends`
// fill in the rest. A pulse's or saw's edge is a line that lasts a sample and a half, which removes
// most of the aliasing that makes high notes harsh.
#include "base/hot.h"

#include "audio/mixer.h"

#define CYCLE 65536
#define FINE 15         // more bits, in which the way along a line is measured
#define SHORTEST_LINE 6 // samples, on average, below which it is quicker to work them all out

#define SEED_FACTOR 1664525U
#define SEED_TERM 1013904223U
#define SEED_FACTOR_INVERSE 4276115653U

_Static_assert(SEED_FACTOR *SEED_FACTOR_INVERSE == 1, "a seed gives the one before it");

typedef struct wave_line {
    uint32_t length;     // in CYCLE << FINE to a cycle
    int32_t from, slope; // which is the rise over half a cycle
    struct wave_line *next;
} wave_line;

typedef struct wave_walk {
    wave_line *line;
    uint32_t along, step;
    uint32_t seed;
} wave_walk;

// Fills in a line, and gives the room for the next.
static inline wave_line *add_line(wave_line *line, int32_t length, int32_t from, int32_t rise) {
    if (!length) {
        return line;
    }
    *line = (wave_line){(uint32_t)length << FINE, from, rise * (CYCLE / 2) / length, line + 1};
    return line + 1;
}

// The share of a cycle that an edge takes, out of CYCLE.
static int32_t edge_width(const flyi_voice *voice) {
    int32_t needed = (int32_t)(voice->phase_step >> 16) * 3 / 2;
    return fly_clamp(fly_max(needed, voice->tone.softness * 327), 16, CYCLE / 2);
}

// Makes a ring of a cycle's lines, and says how many there are. They may start `*late`.
static uint32_t shape(const flyi_voice *voice, wave_line lines[4], uint32_t *late) {
    wave_line *line = lines;
    int32_t edge = edge_width(voice);
    if (voice->tone.wave == FLY_WAVE_PULSE) {
        // Its mean is taken out: a narrow pulse would thump.
        int32_t gap = fly_clamp(voice->tone.duty * 41943 >> 6, edge, CYCLE - edge);
        int32_t low = -((CYCLE - gap) * INT16_MAX >> 16);
        line = add_line(line, edge, low, INT16_MAX);
        line = add_line(line, CYCLE - gap - edge, low + INT16_MAX, 0);
        line = add_line(line, edge, low + INT16_MAX, -INT16_MAX);
        line = add_line(line, gap - edge, low, 0);
        *late = (uint32_t)(gap - edge) << 15;
    } else {
        bool saw = voice->tone.wave == FLY_WAVE_SAW;
        int32_t half = saw ? 26000 : INT16_MAX; // a saw is about as loud as a pulse
        edge = saw ? edge : CYCLE / 2;
        line = add_line(line, CYCLE - edge, -half, 2 * half);
        line = add_line(line, edge, half, -2 * half);
    }
    line[-1].next = lines;
    return (uint32_t)(line - lines);
}

static inline uint32_t seed_before(uint32_t seed) {
    return (seed - SEED_TERM) * SEED_FACTOR_INVERSE;
}

static inline int32_t random_level(uint32_t seed) {
    return (int32_t)(seed >> 16) - 32768;
}

// Noise has two lines to a cycle, between random levels, which leaves little above its frequency.
FLYI_SPECIALISED int32_t advance(wave_walk *walk, uint32_t samples, bool noise) {
    walk->along += samples * walk->step;
    if (noise && walk->along >= walk->line->length) {
        walk->along -= walk->line->length;
        walk->seed = walk->seed * SEED_FACTOR + SEED_TERM;
        walk->line->from += walk->line->slope;
        walk->line->slope = random_level(walk->seed) - walk->line->from;
    }
    while (!noise && walk->along >= walk->line->length) {
        walk->along -= walk->line->length;
        walk->line = walk->line->next;
    }
    return walk->line->from + ((int32_t)(walk->along >> FINE) * walk->line->slope >> 15);
}

// This and the next add the wave to the chunk, and give its last value.
FLYI_SPECIALISED int32_t add_every_sample(wave_walk *walk, flyi_chunk *chunk, bool noise) {
    int32_t gain = chunk->gain;
    const int32_t gain_step = chunk->gain_step * 2;
    int32_t value = 0;
    for (int32_t *sum = chunk->sums, *end = sum + chunk->count; sum != end; sum += 2) {
        gain += gain_step;
        sum[0] += flyi_scale(advance(walk, 1, noise), gain >> 10);
        sum[1] += flyi_scale(value = advance(walk, 1, noise), gain >> 10);
    }
    return value;
}

FLYI_SPECIALISED int32_t add_corners(wave_walk *walk, flyi_chunk *chunk, bool noise) {
    if (!chunk->bent) {
        flyi_clear_words(chunk->bends, chunk->count);
        chunk->bent = true;
    }
    uint32_t *bend = chunk->bends;
    int32_t gain = chunk->gain;
    const int32_t gain_step = chunk->gain_step;
    // A slope under a steep glide is a curve, which takes several lines.
    const int32_t longest = fly_max(gain_step, -gain_step) > gain >> 10 ? 8 : FLYI_CHUNK;
    int32_t level = 0; // that the bends so far lead to, in 256ths
    int32_t slope = 0;
    for (int32_t run = 1, left = (int32_t)chunk->count;;) {
        int32_t value = advance(walk, (uint32_t)run, noise);
        gain += run * gain_step;
        int32_t needed = ((value * (gain >> 10) >> 6) - level) / run;
        *bend += (uint32_t)(needed - slope);
        slope = needed;
        level += run * slope;
        bend += run;
        left -= run;
        if (!left) {
            return value;
        }
        // On to the line's last sample, or from there to the next line's first.
        run = (int32_t)((walk->line->length - 1 - walk->along) / walk->step);
        run = fly_min(run, walk->line->slope ? longest : left);
        run = run > left ? left : run ? run : 1;
    }
}

FLYI_SPECIALISED void add_wave(flyi_voice *voice, wave_walk *walk, uint32_t lines,
                               flyi_chunk *chunk, bool noise) {
    bool sparse = (walk->step >> FINE) * lines * SHORTEST_LINE < CYCLE;
    voice->last =
        (int16_t)(sparse ? add_corners(walk, chunk, noise) : add_every_sample(walk, chunk, noise));
}

static void add_noise(flyi_voice *voice, flyi_chunk *chunk) {
    int32_t from = voice->levels < 2 ? 0 : random_level(seed_before(voice->seed));
    int32_t to = voice->levels < 1 ? 0 : random_level(voice->seed);
    wave_line line = {CYCLE / 2 << FINE, from, to - from, NULL};
    wave_walk walk = {&line, voice->phase, voice->phase_step / 2 + (voice->phase_step < 2),
                      voice->seed};
    add_wave(voice, &walk, 2, chunk, true);
    if (voice->levels < 2 && walk.seed != voice->seed) {
        voice->levels = voice->levels || seed_before(walk.seed) != voice->seed ? 2 : 1;
    }
    voice->seed = walk.seed;
    voice->phase = walk.along;
}

void flyi_render_lines(flyi_voice *voice, flyi_chunk *chunk) {
    if (voice->tone.wave == FLY_WAVE_NOISE) {
        add_noise(voice, chunk);
        return;
    }
    wave_line lines[4];
    uint32_t late = 0;
    uint32_t count = shape(voice, lines, &late);
    wave_walk walk = {lines, (voice->phase - late) / 2,
                      voice->phase_step / 2 + (voice->phase_step < 2), 0};
    add_wave(voice, &walk, count, chunk, false);
    voice->phase += chunk->count * voice->phase_step;
}
