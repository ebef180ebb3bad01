// What the world needs of input, beyond the public header.
#ifndef FLY_INPUT_EMBED_H
#define FLY_INPUT_EMBED_H

#include <flywheel/input.h>

#include "base/pad_frame.h"

// fly_input_step for a description that is not null, and has no pad.
void flyi_input_step(fly_input *input, const fly_input_frame *frame, const fly_input_desc *desc);

// Gestures count each fly_input_step as one tick. After a step that was none, or several, this
// makes up the difference.
void flyi_input_count_ticks(fly_input *input, uint32_t ticks);

// What a real keyboard types, besides characters.
enum { FLYI_TYPED_BACKSPACE = '\b', FLYI_TYPED_ENTER = '\n', FLYI_TYPED_ESCAPE = 0x1B };

typedef struct flyi_mouse_frame {
    fly_point at;
    int16_t wheel;
} flyi_mouse_frame;

// The rest of the frame that fly_latch_next last gave; and the mouse, whose wheel is then spent.
flyi_pad_frame flyi_latch_pad(const fly_latch *latch);
flyi_mouse_frame flyi_latch_next_mouse(fly_latch *latch);

#endif
