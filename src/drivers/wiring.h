// Setting up pins and buses, with a log line that names the setting when one is wrong.
#ifndef FLY_DRIVERS_WIRING_H
#define FLY_DRIVERS_WIRING_H

#include <flywheel/hardware.h>

// Returns from the calling function on a failure.
#define FLYI_TRY(call)                                                                             \
    do {                                                                                           \
        fly_result tried_ = (call);                                                                \
        if (tried_ != FLY_OK) {                                                                    \
            return tried_;                                                                         \
        }                                                                                          \
    } while (0)

// Does nothing for no pin.
fly_result flyi_set_pin(const fly_hardware *hardware, fly_pin pin, fly_pin_mode mode,
                        const char *setting, const fly_logger *logger);

// Checks that `wiring` has the pins that a panel, or else any other device, needs, and opens it.
// `spi_hz` is the device's usual speed on SPI.
fly_result flyi_open_bus(const fly_hardware *hardware, const fly_wiring *wiring,
                         const char *setting, uint32_t spi_hz, bool for_panel, fly_bus *bus,
                         const fly_logger *logger);

// The same for a device that has only I2C, whatever `wiring->kind` says.
fly_result flyi_open_i2c(const fly_hardware *hardware, const fly_wiring *wiring,
                         const char *setting, fly_bus *bus, const fly_logger *logger);

#endif
