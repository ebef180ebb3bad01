// An analogue stick on two ADC pins.
#ifndef FLY_DRIVERS_STICK_H
#define FLY_DRIVERS_STICK_H

#include <flywheel/board.h>

typedef struct flyi_stick_axis {
    fly_pin pin;
    uint16_t first, center, last; // the readings at -FLY_ONE, at rest and at FLY_ONE
} flyi_stick_axis;

typedef struct flyi_stick {
    const fly_hardware *hardware;
    flyi_stick_axis x, y;
    fly_vec2 tilt; // as last read: from -FLY_ONE to FLY_ONE, with y down
} flyi_stick;

// Takes the stick to be at rest now, unless it is plainly not.
fly_result flyi_stick_init(flyi_stick *stick, const fly_board_stick *desc,
                           const fly_hardware *hardware, const fly_logger *logger);

// Brings `tilt` up to date. An axis that cannot be read stays as it was.
void flyi_stick_read(flyi_stick *stick);

#endif
