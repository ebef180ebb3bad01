// The stages of a tick's input that deal with touches.
#ifndef FLY_INPUT_FINGERS_H
#define FLY_INPUT_FINGERS_H

#include <flywheel/input.h>

// A finger's private flags, above the FLY_TOUCH ones.
enum {
    FLYI_TOUCH_PUBLIC = 0x3FF,
    FLYI_TOUCH_LINGERED = 1 << 11,   // it has been a long press, so it is no tap
    FLYI_TOUCH_SECOND = 1 << 12,     // it landed soon after a tap, and near it
    FLYI_TOUCH_TAKEN = 1 << 13,      // hidden from the game
    FLYI_TOUCH_JUST_TAKEN = 1 << 14, // on this tick, having been seen on the last
    FLYI_TOUCH_ON_PAD = 1 << 15,
};

// Follows each finger through one frame, and recognises gestures.
void flyi_step_fingers(fly_input *input, const fly_input_frame *frame, const fly_input_desc *desc);

// Claims the fingers that have just landed on the pad, and returns what its fingers hold.
fly_buttons flyi_step_touch_pad(fly_input *input, const fly_touch_pad *pad);

// The last stage, which adds the pad's buttons to the frame's.
void flyi_step_buttons(fly_input *input, const fly_input_frame *frame);

#endif
