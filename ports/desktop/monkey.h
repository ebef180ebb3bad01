// Seeded random input for soak tests: someone who runs about, mashes buttons, taps and drags.
#ifndef PORTS_DESKTOP_MONKEY_H
#define PORTS_DESKTOP_MONKEY_H

#include <flywheel/input.h>
#include <flywheel/random.h>

typedef struct flyi_monkey {
    fly_random random;
    int32_t width, height;
    fly_buttons held;
    struct flyi_monkey_finger {
        int32_t x, y, speed_x, speed_y;
        int32_t ticks_left; // 0 while it is up
    } fingers[2];
} flyi_monkey;

void flyi_monkey_start(flyi_monkey *monkey, uint32_t seed, int32_t width, int32_t height);

// Feeds the latch one tick's input.
void flyi_monkey_feed(flyi_monkey *monkey, fly_latch *latch);

#endif
