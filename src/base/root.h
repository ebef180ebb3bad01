// The 64-bit arithmetic behind lengths, circles and quotients.
#ifndef FLY_BASE_ROOT_H
#define FLY_BASE_ROOT_H

#include <stdint.h>

// The largest whole number whose square is at most x.
uint32_t flyi_sqrt64(uint64_t x);

// These two round towards zero, as `/` does. On a 32-bit chip, each kind of 64-bit division that a
// program uses costs a kilobyte of library code, even by a power of two at -Os. These use one.
int64_t flyi_divide(int64_t dividend, int64_t divisor);

static inline int64_t flyi_shift_down(int64_t value, int bits) {
    return (value + (value < 0 ? ((int64_t)1 << bits) - 1 : 0)) >> bits;
}

#endif
