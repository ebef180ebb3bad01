// Touch controllers: from readings on a bus to steady points in the display's pixels.
#ifndef FLY_DRIVERS_TOUCH_H
#define FLY_DRIVERS_TOUCH_H

#include "drivers/wiring.h"

#include <flywheel/board.h>

#define FLYI_MAX_FINGERS 5

typedef struct flyi_finger {
    int32_t x, y;
    uint8_t id; // the same from the moment that it lands until it lifts
} flyi_finger;

typedef struct flyi_digitizer {
    fly_board_touch desc; // with its defaults filled in
    const fly_hardware *hardware;
    fly_panel *panel;
    fly_bus bus;
    flyi_finger raw[FLYI_MAX_FINGERS]; // filtered, in the controller's own units
    uint8_t count;
    uint8_t light_reads; // XPT2046: in a row, with too little pressure
    bool leaping;        // XPT2046: the last reading was far from the one before
    bool failing;
    bool has_printed_keys; // if set, fingers past the bottom of the glass go only into `printed`
    uint8_t printed;       // bit n: a finger is on the key that a fly_board_button calls n
} flyi_digitizer;

// Starts the controller that lies over `panel`, whose hardware and logger it uses.
fly_result flyi_digitizer_init(flyi_digitizer *digitizer, const fly_board_touch *desc,
                               fly_panel *panel);

// Asks the controller, and returns how many fingers are down. It may be called between strips. A
// bus that fails lifts them all, and is logged once. Points are not kept within the display: the
// calibration of a badly set overlay needs them as they are.
size_t flyi_digitizer_read(flyi_digitizer *digitizer, flyi_finger fingers[FLYI_MAX_FINGERS]);

// A transfer that first lets the panel finish, if they share their wires.
fly_result flyi_digitizer_transfer(flyi_digitizer *digitizer, const uint8_t *out, size_t out_size,
                                   uint8_t *in, size_t in_size);

// Sets the reset or the interrupt pin, if there is one, and waits.
fly_result flyi_digitizer_hold(flyi_digitizer *digitizer, fly_pin pin, fly_pin_mode mode,
                               uint32_t duration_us);

// Resets a controller on I2C, whose usual `address` is given, and writes it two bytes.
fly_result flyi_digitizer_wake(flyi_digitizer *digitizer, const char *name, uint8_t address,
                               uint32_t ready_us, const uint8_t greeting[2]);

// Logs that the controller does not answer, and gives FLY_ERROR_IO.
fly_result flyi_digitizer_absent(const flyi_digitizer *digitizer, const char *name);

// Each controller's start, and its update of `raw` and `count`.
fly_result flyi_xpt2046_start(flyi_digitizer *digitizer);
fly_result flyi_xpt2046_read(flyi_digitizer *digitizer);
fly_result flyi_gt911_start(flyi_digitizer *digitizer);
fly_result flyi_gt911_read(flyi_digitizer *digitizer);
fly_result flyi_ft5x06_start(flyi_digitizer *digitizer);
fly_result flyi_cst816_start(flyi_digitizer *digitizer);
fly_result flyi_ft5x06_read(flyi_digitizer *digitizer); // of both
fly_result flyi_cst328_start(flyi_digitizer *digitizer);
fly_result flyi_cst328_read(flyi_digitizer *digitizer);

#endif
