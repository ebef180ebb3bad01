#include "loop/pacer.h"

#include "loop/lock.h"

enum {
    BLOCKING_US = 1000, // the shortest sleep that a clock promises to block for
    // Half of the second that is promised, which leaves the other half for one more frame.
    MAX_BUSY_US = FLYI_SECOND_US / 2,
};

void flyi_pacer_start(flyi_pacer *pacer, uint64_t now_us) {
    pacer->due_us = now_us;
    pacer->blocked_us = now_us;
    pacer->remainder = 0;
}

static void set_deadline(flyi_pacer *pacer, uint64_t now) {
    if (!pacer->rate) {
        pacer->due_us = now;
        return;
    }
    uint32_t period = (pacer->remainder + FLYI_SECOND_US) / pacer->rate;
    pacer->remainder = (pacer->remainder + FLYI_SECOND_US) % pacer->rate;
    if (now < pacer->due_us) { // the clock stepped back, or the last sleep failed
        pacer->due_us = now;
    }
    // A frame that is a little late is made up for. One that is a whole period late starts a new
    // schedule, or a burst of frames would follow. So does one that the display has held up.
    uint32_t patience = pacer->vsync ? period - period / 4 : 2 * period;
    pacer->due_us = now - pacer->due_us >= patience ? now : pacer->due_us + period;
}

void flyi_pacer_wait(flyi_pacer *pacer, const fly_clock *clock) {
    uint64_t now = clock->now_us(clock->user);
    set_deadline(pacer, now);
    uint64_t until = pacer->due_us;
    if (now - pacer->blocked_us >= MAX_BUSY_US && until < now + BLOCKING_US) {
        until = now + BLOCKING_US;
    }
    while (now < until) {
        uint32_t duration = (uint32_t)(until - now);
        clock->sleep_us(clock->user, duration);
        uint64_t woken = clock->now_us(clock->user);
        if (duration >= BLOCKING_US) {
            pacer->blocked_us = woken;
        }
        if (woken <= now) { // a clock that stands still must not hang the loop
            break;
        }
        now = woken;
    }
}
