// The public step, which may have a touch pad. The engine's own pad acts before the simulation, so
// a world needs this only if its game sets `gestures.pad`.
#include <flywheel/config.h>

#include "input/fingers.h"

const char fly_touch_pad_linked_ = 0;

void fly_input_step(fly_input *input, const fly_input_frame *frame, const fly_input_desc *desc) {
    static const fly_input_desc defaults = {0};
    desc = desc ? desc : &defaults;
    if (FLY_WITH_TOUCH) {
        flyi_step_fingers(input, frame, desc);
        input->pad = desc->pad ? flyi_step_touch_pad(input, desc->pad) : 0;
    }
    flyi_step_buttons(input, frame);
}
