// The inside of a latch, shared by its buttons and its touches.
#ifndef FLY_INPUT_LATCH_H
#define FLY_INPUT_LATCH_H

#include <flywheel/config.h>
#include <flywheel/input.h>

#define FLYI_LATCH_BUTTONS 13 // with those of players.h
#define FLYI_MAX_HOLDS 16
#define FLYI_MAX_CONTACTS (FLY_WITH_TOUCH ? 10 : 1)

// A key, a stick or a polled device that is holding buttons.
typedef struct flyi_hold {
    uint32_t device;
    uint16_t code;
    uint16_t buttons : 13, kind : 3; // no buttons: the entry is free
} flyi_hold;

// One touch, from the finger's landing until a tick has seen it leave.
typedef struct flyi_touch_contact {
    fly_point first, last;
    uint8_t index;
    bool shown, ended, cancelled;
} flyi_touch_contact;

struct fly_latch {
    fly_logger logger;
    const fly_binding *bindings;
    size_t binding_count;
    uint32_t refused;

    flyi_hold holds[FLYI_MAX_HOLDS];
    fly_buttons down;                  // now
    fly_buttons shown;                 // in the last frame
    uint8_t edges[FLYI_LATCH_BUTTONS]; // changes that lead from `shown` to `down`

    bool present;
    int16_t wheel;
    fly_point mouse, sticks[2];

    uint8_t contact_count;
    flyi_touch_contact contacts[FLYI_MAX_CONTACTS]; // oldest first
    uint32_t finger_ids[FLY_MAX_TOUCHES];           // of the contacts that have not ended
};

#define FLYI_STICK_RANGE 1024

// A stick's tilt, with FLYI_STICK_RANGE for FLY_ONE.
fly_point flyi_stick_point(fly_vec2 tilt);

// Counts an event that found no room, and logs the first.
void flyi_latch_refuse(fly_latch *latch, const char *what);

// The touches' share of fly_latch_lose_focus and fly_latch_next.
void flyi_latch_cancel_touches(fly_latch *latch);
void flyi_latch_next_touches(fly_latch *latch, fly_input_frame *frame);

#endif
