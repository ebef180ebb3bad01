#include <flywheel/fixed.h>

#include "base/root.h"

// C leaves both to the compiler. Every compiler that we know agrees, and this holds it to that.
_Static_assert(-3 >> 1 == -2, "right shifts must keep the sign");
_Static_assert((int32_t)0xFFFFFFFFU == -1, "narrowing must wrap");

static uint64_t magnitude(int64_t value) {
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

int64_t flyi_divide(int64_t dividend, int64_t divisor) {
    uint64_t quotient = magnitude(dividend) / magnitude(divisor);
    return (int64_t)((dividend < 0) != (divisor < 0) ? 0 - quotient : quotient);
}

fly_fix fly_fix_mul(fly_fix a, fly_fix b) {
    return fly_fix_saturate(flyi_shift_down((int64_t)a * b, 16));
}

fly_fix fly_fix_div(fly_fix a, fly_fix b) {
    return b ? fly_fix_saturate(flyi_divide((int64_t)a * FLY_ONE, b)) : fly_sign(a) * FLY_FIX_MAX;
}

uint32_t flyi_sqrt64(uint64_t x) {
    uint64_t root = 0;
    uint64_t bit = x >> 32 ? (uint64_t)1 << 62 : (uint64_t)1 << 30;
    while (bit > x) {
        bit >>= 2;
    }
    for (; bit; bit >>= 2) {
        uint64_t trial = root + bit;
        root >>= 1;
        if (x >= trial) {
            x -= trial;
            root += bit;
        }
    }
    return (uint32_t)root;
}

fly_fix fly_fix_sqrt(fly_fix x) {
    return x > 0 ? (fly_fix)flyi_sqrt64((uint64_t)x << 16) : 0;
}

fly_fix fly_lerp(fly_fix from, fly_fix to, fly_fix t) {
    return fly_fix_saturate(from + flyi_shift_down(((int64_t)to - from) * t, 16));
}

fly_fix fly_approach(fly_fix from, fly_fix to, fly_fix step) {
    int64_t gap = (int64_t)to - from;
    step = fly_max(step, 0);
    return gap > step ? from + step : gap < -step ? from - step : to;
}
