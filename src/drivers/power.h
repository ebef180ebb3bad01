// Chips on I2C that power the rest of a board, and a backlight that one of them feeds.
#ifndef FLY_DRIVERS_POWER_H
#define FLY_DRIVERS_POWER_H

#include <flywheel/board.h>

typedef struct flyi_power {
    fly_bus bus;
    fly_i2c_step on, off, level;
    uint8_t dimmest;
} flyi_power;

// Takes the board's steps, if it has any. The first that fails is logged, and ends them.
fly_result flyi_power_init(flyi_power *power, const fly_board_power *desc,
                           const fly_hardware *hardware, const fly_logger *logger);

// Sets the backlight of a flyi_power, from 0 to 255.
fly_result flyi_power_dim(void *power, uint8_t brightness);

#endif
