#include "input/fingers.h"
#include "input/points.h"

enum {
    DEFAULT_TICK_RATE = 60,
    DEFAULT_SLOP = 8,
    DEFAULT_LONG_PRESS_MS = 500,
    DEFAULT_DOUBLE_TAP_MS = 300,
    DEFAULT_SWIPE_DISTANCE = 24,
    DEFAULT_SWIPE_MS = 400,
    DOUBLE_TAP_SLOPS = 3, // a finger comes back less exactly than it stays
};

// The flags that last from one tick to the next.
enum {
    LASTING = FLY_TOUCH_DRAG | FLYI_TOUCH_LINGERED | FLYI_TOUCH_SECOND | FLYI_TOUCH_TAKEN |
              FLYI_TOUCH_ON_PAD
};

static uint32_t or_default(uint32_t value, uint32_t fallback) {
    return value ? value : fallback;
}

static uint32_t to_ticks(const fly_input_desc *desc, uint16_t ms, uint32_t fallback_ms) {
    uint32_t rate = or_default(desc->tick_rate, DEFAULT_TICK_RATE);
    rate = rate < UINT16_MAX ? rate : UINT16_MAX;
    uint32_t ticks = (or_default(ms, fallback_ms) * rate + 999) / 1000;
    return ticks < UINT16_MAX ? ticks : UINT16_MAX - 1;
}

static bool within(fly_point a, fly_point b, uint32_t distance) {
    return distance > UINT16_MAX || flyi_squared_distance(a, b) <= distance * distance;
}

static void land(fly_input *input, fly_finger_ *finger, fly_point at, const fly_input_desc *desc) {
    *finger = (fly_finger_){at, at, at, 0, FLY_TOUCH_HELD | FLY_TOUCH_PRESSED};
    if (input->tap_age &&
        input->tap_age - 1U <= to_ticks(desc, desc->double_tap_ms, DEFAULT_DOUBLE_TAP_MS) &&
        within(at, input->tap_at, DOUBLE_TAP_SLOPS * or_default(desc->slop, DEFAULT_SLOP))) {
        finger->flags |= FLYI_TOUCH_SECOND;
        input->tap_age = 0;
    }
}

static void move(fly_finger_ *finger, fly_point at, const fly_input_desc *desc) {
    finger->before = finger->at;
    finger->at = at;
    finger->ticks = (uint16_t)(finger->ticks + (finger->ticks < UINT16_MAX));
    finger->flags &= LASTING;
    if (!(finger->flags & FLY_TOUCH_DRAG) &&
        !within(at, finger->start, or_default(desc->slop, DEFAULT_SLOP))) {
        finger->flags |= FLY_TOUCH_DRAG_START | FLY_TOUCH_DRAG;
    }
}

static void hold(fly_finger_ *finger, const fly_input_desc *desc) {
    finger->flags |= FLY_TOUCH_HELD;
    if (!(finger->flags & (FLY_TOUCH_DRAG | FLYI_TOUCH_LINGERED)) &&
        finger->ticks >= to_ticks(desc, desc->long_press_ms, DEFAULT_LONG_PRESS_MS)) {
        finger->flags |= FLY_TOUCH_LONG_PRESS | FLYI_TOUCH_LINGERED;
    }
}

static void lift(fly_input *input, fly_finger_ *finger, const fly_input_desc *desc) {
    finger->flags |= FLY_TOUCH_RELEASED;
    if (finger->flags & FLY_TOUCH_DRAG) {
        uint32_t distance = or_default(desc->swipe_distance, DEFAULT_SWIPE_DISTANCE);
        if (finger->ticks <= to_ticks(desc, desc->swipe_ms, DEFAULT_SWIPE_MS) &&
            flyi_squared_distance(finger->at, finger->start) >= distance * distance) {
            finger->flags |= FLY_TOUCH_SWIPE;
        }
    } else if (!(finger->flags & FLYI_TOUCH_LINGERED)) {
        finger->flags |= FLY_TOUCH_TAP;
        if (finger->flags & FLYI_TOUCH_SECOND) {
            finger->flags |= FLY_TOUCH_DOUBLE_TAP;
        } else if (!(finger->flags & (FLYI_TOUCH_TAKEN | FLYI_TOUCH_ON_PAD))) {
            // A tap that closed a menu must not make the game's first tap a double one.
            input->tap_age = 1;
            input->tap_at = finger->at;
        }
    }
}

void flyi_step_fingers(fly_input *input, const fly_input_frame *frame, const fly_input_desc *desc) {
    if (input->tap_age) { // one more than the ticks since the last tap; it wraps to 0, for none
        input->tap_age++;
    }
    for (unsigned i = 0; i < FLY_MAX_TOUCHES; i++) {
        fly_finger_ *finger = &input->fingers[i];
        bool touching = frame->touching >> i & 1;
        if (!(finger->flags & FLY_TOUCH_HELD)) {
            *finger = (fly_finger_){0};
            if (touching) {
                land(input, finger, frame->points[i], desc);
            }
        } else if (touching) {
            move(finger, frame->points[i], desc);
            hold(finger, desc);
        } else if (frame->cancelled >> i & 1) {
            move(finger, finger->at, desc);
            finger->flags |= FLY_TOUCH_RELEASED | FLY_TOUCH_CANCELLED;
        } else {
            move(finger, frame->points[i], desc);
            lift(input, finger, desc);
        }
    }
}
