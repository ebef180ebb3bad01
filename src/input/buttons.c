#include "base/text.h"
#include "input/latch.h"

static const char *const names[FLYI_LATCH_BUTTONS] = {
    "up", "down", "left", "right", "a", "b", "x", "y", "start", "select", "l", "r", "mouse_right"};

const char *fly_button_name(fly_buttons button) {
    for (unsigned i = 0; i < FLYI_LATCH_BUTTONS; i++) {
        if (button == 1U << i) {
            return names[i];
        }
    }
    return NULL;
}

fly_buttons fly_button_named(const char *name) {
    for (unsigned i = 0; i < FLYI_LATCH_BUTTONS; i++) {
        if (flyi_same(name, names[i])) {
            return (fly_buttons)(1U << i);
        }
    }
    return 0;
}
