// The integer square root behind lengths and circles.
#ifndef FLY_BASE_ROOT_H
#define FLY_BASE_ROOT_H

#include <stdint.h>

// The largest whole number whose square is at most x.
uint32_t flyi_sqrt64(uint64_t x);

#endif
