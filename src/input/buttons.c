#include <flywheel/input.h>

#include "base/text.h"

static const char names[FLY_BUTTON_COUNT][7] = {"up", "down", "left", "right", "a",
                                                "b",  "x",    "y",    "start", "select"};

const char *fly_button_name(fly_buttons button) {
    for (unsigned i = 0; i < FLY_BUTTON_COUNT; i++) {
        if (button == 1U << i) {
            return names[i];
        }
    }
    return NULL;
}

fly_buttons fly_button_named(const char *name) {
    for (unsigned i = 0; i < FLY_BUTTON_COUNT; i++) {
        if (flyi_same(name, names[i])) {
            return (fly_buttons)(1U << i);
        }
    }
    return 0;
}
