// A display that is shared between the game's picture and an on-screen pad beside it. The renderer
// is given only the picture's part, and the pad is painted from here, a control at a time.
#ifndef FLY_PORTS_BOARD_BORDER_H
#define FLY_PORTS_BOARD_BORDER_H

#include "layout.h"

#define FLYI_BORDER_STRIP 512

typedef struct flyi_border {
    uint8_t strips[2][FLYI_BORDER_STRIP]; // first, so that they are aligned for DMA
    fly_display display;
    flyi_layout layout;
    fly_buttons held; // as the glass shows them
    bool visible;
    bool unknown; // a transfer has failed, so the glass may show anything
    bool second_strip;
} flyi_border;

// The part of `display`, which must be black and in colour, that the renderer may have. DMA must be
// able to read `border`.
fly_display flyi_border_init(flyi_border *border, const fly_display *display,
                             const flyi_layout *layout);

// Paints whatever of the pad has changed. Call it between frames.
void flyi_border_show(flyi_border *border, bool visible, fly_buttons held);

#endif
