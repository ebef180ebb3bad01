// One player's input for one tick, as it is recorded and sent to peers.
#ifndef FLY_BASE_PAD_FRAME_H
#define FLY_BASE_PAD_FRAME_H

#include <flywheel/base.h>

// Bits above the buttons.
enum { FLYI_PAD_BUTTONS = 0x1FFF, FLYI_PAD_IN_MATCH = 1 << 14, FLYI_PAD_PRESENT = 1 << 15 };

#define FLYI_STICK_STEPS 127

// Six bytes, of which any values are valid. All zero is a player who is not there.
typedef struct flyi_pad_frame {
    uint16_t buttons;
    int8_t sticks[4]; // x and y of the left, then of the right
} flyi_pad_frame;

#endif
