// Buttons on pins and on resistor ladders, debounced without delay.
#ifndef FLY_DRIVERS_BUTTONS_H
#define FLY_DRIVERS_BUTTONS_H

#include <flywheel/board.h>

#define FLYI_BOARD_BUTTONS 10

typedef struct flyi_buttons {
    const fly_hardware *hardware;
    fly_board_button wiring[FLYI_BOARD_BUTTONS];
    uint32_t changed_us[FLYI_BOARD_BUTTONS];
    uint32_t debounce_us;
    uint32_t held, bouncing; // a bit each
} flyi_buttons;

fly_result flyi_buttons_init(flyi_buttons *buttons, const fly_board_buttons *desc,
                             const fly_hardware *hardware, const fly_logger *logger);

// The buttons that are held: bit 0 is up, and so on in the order of fly_board_buttons.
uint32_t flyi_buttons_read(flyi_buttons *buttons);

#endif
