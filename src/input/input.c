#include <flywheel/config.h>
#include <flywheel/input.h>

#include "input/embed.h"
#include "input/fingers.h"
#include "input/points.h"

_Static_assert(sizeof(fly_input_frame) == 24, "recordings store frames");
_Static_assert(sizeof(fly_input) == 96, "the state has one layout everywhere");

// The buttons that the game sees down.
static fly_buttons visible(const fly_input *input) {
    return input->down & (fly_buttons)~input->taken;
}

void flyi_step_buttons(fly_input *input, const fly_input_frame *frame) {
    input->seen = visible(input);
    input->was_down = input->down;
    input->down = (frame->buttons & FLY_BUTTON_ANY) | input->pad;
    input->taken &= input->down;
}

void flyi_input_step(fly_input *input, const fly_input_frame *frame, const fly_input_desc *desc) {
    if (FLY_WITH_TOUCH) {
        flyi_step_fingers(input, frame, desc);
    }
    flyi_step_buttons(input, frame);
}

void flyi_input_count_ticks(fly_input *input, uint32_t ticks) {
    for (fly_finger_ *finger = input->fingers; finger < input->fingers + FLY_MAX_TOUCHES;
         finger++) {
        if (finger->flags && !(finger->flags & FLY_TOUCH_PRESSED)) {
            finger->ticks = (uint16_t)fly_min(finger->ticks - 1 + (int32_t)ticks, UINT16_MAX);
        }
    }
    if (input->tap_age > 1) {
        uint32_t age = input->tap_age - 1U + ticks;
        input->tap_age = age > UINT16_MAX ? 0 : (uint16_t)age;
    }
}

bool fly_input_held(const fly_input *input, fly_buttons buttons) {
    return visible(input) & buttons;
}

bool fly_input_pressed(const fly_input *input, fly_buttons buttons) {
    return visible(input) & ~input->seen & buttons;
}

bool fly_input_released(const fly_input *input, fly_buttons buttons) {
    return ~visible(input) & input->seen & buttons;
}

void fly_input_take_buttons(fly_input *input, fly_buttons buttons) {
    input->taken |= input->down & buttons;
}

fly_vec2 fly_input_direction(const fly_input *input) {
    int32_t x = fly_input_held(input, FLY_BUTTON_RIGHT) - fly_input_held(input, FLY_BUTTON_LEFT);
    int32_t y = fly_input_held(input, FLY_BUTTON_DOWN) - fly_input_held(input, FLY_BUTTON_UP);
    fly_fix length = x && y ? FLY_FIX(0.70710678) : FLY_ONE;
    return fly_vec2_of(x * length, y * length);
}

static bool is_touch(int32_t index) {
    return index >= 0 && index < FLY_MAX_TOUCHES;
}

fly_touch fly_input_peek_touch(const fly_input *input, int32_t index) {
    if (!is_touch(index) || input->fingers[index].flags & FLYI_TOUCH_ON_PAD) {
        return (fly_touch){0};
    }
    const fly_finger_ *finger = &input->fingers[index];
    return (fly_touch){
        .flags = finger->flags & FLYI_TOUCH_PUBLIC,
        .swipe = finger->flags & FLY_TOUCH_SWIPE ? flyi_four_way(finger->start, finger->at) : 0,
        .ticks = finger->ticks,
        .position = fly_xy(finger->at.x, finger->at.y),
        .start = fly_xy(finger->start.x, finger->start.y),
        .moved = fly_xy(finger->at.x - finger->before.x, finger->at.y - finger->before.y),
    };
}

fly_touch fly_input_touch(const fly_input *input, int32_t index) {
    fly_touch touch = fly_input_peek_touch(input, index);
    if (!touch.flags || !(input->fingers[index].flags & FLYI_TOUCH_TAKEN)) {
        return touch;
    }
    if (!(input->fingers[index].flags & FLYI_TOUCH_JUST_TAKEN)) {
        return (fly_touch){0};
    }
    bool was_dragging = touch.flags & FLY_TOUCH_DRAG && !(touch.flags & FLY_TOUCH_DRAG_START);
    touch.flags = FLY_TOUCH_RELEASED | FLY_TOUCH_CANCELLED | (was_dragging ? FLY_TOUCH_DRAG : 0);
    touch.swipe = 0;
    return touch;
}

fly_touch fly_input_find_touch(const fly_input *input, uint32_t flags) {
    for (int32_t i = 0; i < FLY_MAX_TOUCHES; i++) {
        fly_touch touch = fly_input_touch(input, i);
        if (touch.flags & flags) {
            return touch;
        }
    }
    return (fly_touch){0};
}

void fly_input_take_touch(fly_input *input, int32_t index) {
    if (!is_touch(index)) {
        return;
    }
    fly_finger_ *finger = &input->fingers[index];
    if (finger->flags && !(finger->flags & FLYI_TOUCH_TAKEN)) {
        finger->flags |= FLYI_TOUCH_TAKEN;
        finger->flags |= finger->flags & FLY_TOUCH_PRESSED ? 0 : FLYI_TOUCH_JUST_TAKEN;
        if (finger->flags & FLY_TOUCH_TAP) {
            input->tap_age = 0;
        }
    }
}
