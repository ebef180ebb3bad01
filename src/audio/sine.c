// The sine, as a weight on a spring: each sample takes one multiplication, and no table.
// The spring is set afresh from the phase for each chunk, so its rounding never builds up.
#include "base/hot.h"

#include "audio/mixer.h"

#define QUARTER (1U << 30)

static inline int32_t high_product(int32_t a, int32_t b) {
    return (int32_t)((int64_t)a * b >> 32);
}

// 2^27 sin(phase), where a cycle is 2^32. Taylor's series to the 11th power is within 1 in 10^7.
static int32_t fine_sine(uint32_t phase) {
    // ±(π/2)^n ÷ n! × 2^(28 + n), from n = 11 down: each product loses two bits.
    static const int32_t terms[] = {-1978485,  22050869,    -160863847,
                                    684554447, -1387197337, 843314857};
    int32_t x = (int32_t)((phase + QUARTER) >> 31 ? 2 * QUARTER - phase : phase);
    int32_t square = high_product(x, x) * 4;
    int32_t sum = 0;
#pragma GCC unroll 6
    for (size_t i = 0; i < FLY_COUNT(terms); i++) {
        sum = terms[i] + high_product(sum, square);
    }
    return high_product(sum, x);
}

void flyi_render_sine(flyi_voice *voice, flyi_chunk *chunk) {
    // The pull is 4 sin²(step ÷ 2) of the height. It is kept to 16 bits or so, and a shift.
    int32_t half = fine_sine(voice->phase_step / 2);
    uint32_t pull = (uint32_t)((int64_t)half * half >> 22);
    int shift = 16;
    for (; pull > 120000; shift -= 2) {
        pull >>= 2;
    }
    int32_t height = 2 * fine_sine(voice->phase);
    int32_t speed = height - 2 * fine_sine(voice->phase - voice->phase_step);
    int32_t value = height >> 14;
    int32_t gain = chunk->gain;
    const int32_t gain_step = chunk->gain_step * 2;
    for (int32_t *sum = chunk->sums, *end = sum + chunk->count; sum != end; sum += 8) {
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            gain += i % 2 ? 0 : gain_step;
            speed -= value * (int32_t)pull >> shift;
            height += speed;
            value = height >> 14;
            sum[i] += value * (gain >> 10) >> 13;
        }
    }
    voice->last = (int16_t)fly_clamp(2 * value, INT16_MIN, INT16_MAX);
    voice->phase += chunk->count * voice->phase_step;
}
