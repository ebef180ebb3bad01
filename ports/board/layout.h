// Where a game's picture and its on-screen pad go on a board's display.
#ifndef FLY_PORTS_BOARD_LAYOUT_H
#define FLY_PORTS_BOARD_LAYOUT_H

#include <flywheel/port.h>

typedef struct flyi_layout_desc {
    int32_t width, height; // of the display
    bool round;
    bool wants_pad;
    bool two_thumbs; // the touch controller tells fingers apart
} flyi_layout_desc;

typedef enum flyi_pad_place {
    FLYI_PAD_IN_CORNERS, // over the picture, where the engine puts it; or there is none
    FLYI_PAD_OVER,       // over the picture, as `pad` says
    FLYI_PAD_AT_SIDES,
    FLYI_PAD_BELOW,
} flyi_pad_place;

// In the display's pixels.
typedef struct flyi_layout {
    fly_area picture;
    flyi_pad_place place;
    fly_touch_pad pad;
} flyi_layout;

// First gives `game` the size, of those that it can take, that suits the display.
flyi_layout flyi_lay_out_board(fly_game *game, const fly_port *port, const flyi_layout_desc *desc);

static inline bool flyi_pad_is_beside(const flyi_layout *layout) {
    return layout->place >= FLYI_PAD_AT_SIDES;
}

#endif
