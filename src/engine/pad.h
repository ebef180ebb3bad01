// For a port that knows a better place for the on-screen pad than the game's corners.
#ifndef FLY_ENGINE_PAD_H
#define FLY_ENGINE_PAD_H

#include <flywheel/port.h>

// Shows the pad with this layout, in logical pixels. If it is `beside` the picture, the port paints
// it, and passes on touches that lie outside the screen as they are.
void flyi_place_pad(fly_engine *fly, const fly_touch_pad *layout, bool beside);

// Whether the pad is to be seen now, and the buttons that it holds.
bool flyi_pad_is_visible(fly_engine *fly, fly_buttons *held);

// The character on a round button.
static inline char flyi_pad_label(fly_buttons button) {
    if (button & (FLY_BUTTON_START | FLY_BUTTON_SELECT)) {
        return button == FLY_BUTTON_START ? '+' : '-';
    }
    return (char)(fly_button_name(button)[0] - 'a' + 'A');
}

#endif
