#include "input/fingers.h"
#include "input/points.h"

static bool is_directions(const fly_touch_control *control) {
    return control->buttons == FLY_BUTTON_DIRECTIONS;
}

// The nearest control that reaches a point, or null.
static const fly_touch_control *control_at(const fly_touch_pad *pad, fly_point at) {
    const fly_touch_control *nearest = NULL;
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < FLY_TOUCH_PAD_CONTROLS; i++) {
        const fly_touch_control *control = &pad->controls[i];
        uint32_t reach = (uint32_t)fly_min(control->radius + control->radius / 4, UINT16_MAX);
        uint32_t distance = flyi_squared_distance(at, control->center);
        if (control->buttons && distance <= reach * reach && distance < least) {
            nearest = control;
            least = distance;
        }
    }
    return nearest;
}

// A thumb cannot feel the glass. One that landed on the directions steers however far it strays,
// and one that landed on a button may roll on to another.
static fly_buttons held_by(const fly_touch_pad *pad, const fly_finger_ *finger, fly_buttons held) {
    const fly_touch_control *first = control_at(pad, finger->start);
    if (first && is_directions(first)) {
        return flyi_eight_way(first->center, finger->at, first->radius / 4, held);
    }
    const fly_touch_control *under = control_at(pad, finger->at);
    return under && !is_directions(under) ? under->buttons : 0;
}

fly_buttons flyi_step_touch_pad(fly_input *input, const fly_touch_pad *pad) {
    fly_buttons buttons = 0;
    for (size_t i = 0; i < FLY_MAX_TOUCHES; i++) {
        fly_finger_ *finger = &input->fingers[i];
        if (finger->flags & FLY_TOUCH_PRESSED && control_at(pad, finger->at)) {
            finger->flags |= FLYI_TOUCH_ON_PAD;
        }
        if (finger->flags & FLYI_TOUCH_ON_PAD && finger->flags & FLY_TOUCH_HELD) {
            buttons |= held_by(pad, finger, input->pad);
        }
    }
    return buttons & FLY_BUTTON_ANY;
}

// In 48ths of the screen's shorter side. A negative position counts from the right or the bottom.
static const struct {
    fly_buttons buttons;
    int8_t x, y, radius;
} places[FLY_TOUCH_PAD_CONTROLS] = {
    {FLY_BUTTON_DIRECTIONS, 10, -10, 9}, {FLY_BUTTON_A, -5, -9, 4},  {FLY_BUTTON_B, -14, -5, 4},
    {FLY_BUTTON_X, -15, -14, 4},         {FLY_BUTTON_Y, -6, -18, 4}, {FLY_BUTTON_START, -4, 4, 3},
    {FLY_BUTTON_SELECT, 4, 4, 3},
};

fly_touch_pad fly_touch_pad_layout(int32_t width, int32_t height, fly_buttons buttons) {
    width = fly_clamp(width, 0, INT16_MAX);
    height = fly_clamp(height, 0, INT16_MAX);
    int32_t side = fly_min(width, height);
    fly_touch_pad pad = {0};
    fly_touch_control *next = pad.controls;
    for (size_t i = 0; i < FLY_COUNT(places); i++) {
        if (buttons & places[i].buttons) {
            next->center = flyi_point_of(places[i].x * side / 48 + (places[i].x < 0 ? width : 0),
                                         places[i].y * side / 48 + (places[i].y < 0 ? height : 0));
            next->radius = (uint16_t)(places[i].radius * side / 48);
            next->buttons = places[i].buttons;
            next++;
        }
    }
    return pad;
}
