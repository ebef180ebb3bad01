// A UI without the engine, and a hand to work it.
#ifndef TESTS_UI_DESK_H
#define TESTS_UI_DESK_H

#include "support/test.h"

#include <flywheel/ui.h>

typedef struct desk desk;

struct desk {
    void (*page)(desk *self); // lists the widgets
    const fly_ui_theme *theme;
    int32_t width, height; // default 240
    fly_ui ui;
    fly_input input;
    fly_input_frame frame;
    test_log log;
    fly_result result;
    uint32_t events; // of all ticks since a test last cleared them

    // For the page's use.
    int32_t presses[64], value;
    bool flag;
};

void desk_run(desk *self, int ticks);

// Each of these runs a tick for each change that it makes.
void desk_press(desk *self, fly_buttons buttons);
void desk_touch(desk *self, int32_t x, int32_t y);
void desk_lift(desk *self);
void desk_tap(desk *self, int32_t x, int32_t y);
void desk_tap_control(desk *self, int32_t control);

// Lists a button that counts its presses.
void desk_button(desk *self, int number);

// Where the nth widget is, boxes included; and where a control is.
fly_area desk_widget(const desk *self, int32_t index);
fly_area desk_control(const desk *self, int32_t control);

#endif
