// What a latch holds for a game with `players`: presence, analogue sticks and the mouse.
#include "input/embed.h"
#include "input/latch.h"
#include "input/points.h"

// A stick at rest is seldom quite centred.
#define DEAD_ZONE FLY_FIX(0.15)

void fly_latch_set_present(fly_latch *latch, bool present) {
    if (!present) {
        fly_latch_lose_focus(latch);
    }
    latch->present = present;
}

void fly_latch_right_stick(fly_latch *latch, fly_vec2 tilt) {
    latch->sticks[1] = flyi_stick_point(tilt);
}

void fly_latch_mouse(fly_latch *latch, int32_t x, int32_t y) {
    latch->mouse = flyi_point_of(x, y);
}

void fly_latch_wheel(fly_latch *latch, int32_t notches) {
    int32_t waiting = latch->wheel + fly_clamp(notches, -INT16_MAX, INT16_MAX);
    latch->wheel = (int16_t)fly_clamp(waiting, -INT16_MAX, INT16_MAX);
}

static void quantise(fly_point stick, int8_t *axes) {
    const fly_fix step = FLY_ONE / FLYI_STICK_RANGE;
    fly_vec2 tilt = {stick.x * step, stick.y * step};
    fly_fix length = fly_vec2_length(tilt);
    if (length >= DEAD_ZONE) {
        // Towards zero, so that the result is never longer than one.
        axes[0] = (int8_t)(tilt.x * FLYI_STICK_STEPS / fly_max(length, FLY_ONE));
        axes[1] = (int8_t)(tilt.y * FLYI_STICK_STEPS / fly_max(length, FLY_ONE));
    }
}

flyi_pad_frame flyi_latch_pad(const fly_latch *latch) {
    flyi_pad_frame frame = {.buttons = latch->shown | (latch->present ? FLYI_PAD_PRESENT : 0)};
    quantise(latch->sticks[0], frame.sticks);
    quantise(latch->sticks[1], frame.sticks + 2);
    return frame;
}

flyi_mouse_frame flyi_latch_next_mouse(fly_latch *latch) {
    flyi_mouse_frame frame = {.at = latch->mouse, .wheel = latch->wheel};
    latch->wheel = 0;
    return frame;
}
