#include <flywheel/random.h>

#include "base/hash.h"

static uint32_t rotate_left(uint32_t x, int bits) {
    return x << bits | x >> (32 - bits);
}

void fly_random_seed(fly_random *random, uint32_t seed) {
    // The mixing is one-to-one, so the four words differ and cannot all be zero.
    for (uint32_t i = 0; i < 4; i++) {
        random->words[i] = flyi_mix(flyi_mix(flyi_mix(seed, 0x5EED), i), 0);
    }
}

uint32_t fly_random_bits(fly_random *random) {
    uint32_t *word = random->words;
    if (!(word[0] | word[1] | word[2] | word[3])) {
        fly_random_seed(random, 0);
    }
    uint32_t result = rotate_left(word[1] * 5, 7) * 9;
    uint32_t shifted = word[1] << 9;
    word[2] ^= word[0];
    word[3] ^= word[1];
    word[1] ^= word[2];
    word[0] ^= word[3];
    word[2] ^= shifted;
    word[3] = rotate_left(word[3], 11);
    return result;
}

int32_t fly_random_range(fly_random *random, int32_t low, int32_t high) {
    uint32_t first = (uint32_t)fly_min(low, high);
    uint32_t count = (uint32_t)fly_max(low, high) - first + 1;
    if (!count) {
        return (int32_t)fly_random_bits(random);
    }
    // Drawing again after the few values that would favour some results keeps it even.
    uint64_t scaled = 0;
    do {
        scaled = (uint64_t)fly_random_bits(random) * count;
    } while ((uint32_t)scaled < count && (uint32_t)scaled < (0 - count) % count);
    return (int32_t)(first + (uint32_t)(scaled >> 32));
}

bool fly_random_chance(fly_random *random, fly_fix probability) {
    return (fly_fix)(fly_random_bits(random) >> 16) < probability;
}
