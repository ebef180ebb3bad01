// Seeded random numbers (xoshiro128**), the same on every processor. Not for secrets.
//
// Make one call a statement: C leaves the order of two calls in one argument list or initialiser
// to the compiler, and compilers differ.
#ifndef FLY_RANDOM_H
#define FLY_RANDOM_H

#include "fixed.h"

FLY_BEGIN_DECLS

// Plain data, so it may live in a game's state. An all-zero one behaves as if seeded with 0.
typedef struct fly_random {
    uint32_t words[4];
} fly_random;

// Starts the sequence of `seed`.
void fly_random_seed(fly_random *random, uint32_t seed);

// The next 32 bits.
uint32_t fly_random_bits(fly_random *random);

// A value from low to high, both included, each equally likely. It serves fly_fix values too.
// The bounds may come in either order.
int32_t fly_random_range(fly_random *random, int32_t low, int32_t high);

// True with a probability from 0 to FLY_ONE: fly_random_chance(random, FLY_FIX(0.1)).
bool fly_random_chance(fly_random *random, fly_fix probability);

FLY_END_DECLS

#endif
