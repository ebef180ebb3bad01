// All that the drivers ask of a microcontroller: a clock, pins and buses. Porting to a new chip is
// filling in these two tables.
#ifndef FLY_HARDWARE_H
#define FLY_HARDWARE_H

#include "base.h"

FLY_BEGIN_DECLS

// Zero is no pin, so that a description leaves out what is not wired. Write FLY_GPIO(18), never a
// bare 18: drivers refuse one.
typedef uint16_t fly_pin;

#define FLY_GPIO(number) ((fly_pin)(0x100 | (number)))
#define FLY_GPIO_NUMBER(pin) ((pin)&0xFF)

typedef enum fly_pin_mode {
    FLY_PIN_LOW,  // an output
    FLY_PIN_HIGH, // an output
    FLY_PIN_INPUT,
    FLY_PIN_PULL_UP,   // an input; plain if the pin has no such resistor
    FLY_PIN_PULL_DOWN, // likewise
    FLY_PIN_ANALOG,
} fly_pin_mode;

typedef enum fly_bus_kind {
    FLY_BUS_SPI,
    FLY_BUS_PARALLEL, // 8 bits wide, Intel 8080 style
    FLY_BUS_I2C,
} fly_bus_kind;

// How one device is connected. Devices that name the same `clock` share a bus.
typedef struct fly_wiring {
    fly_bus_kind kind;
    uint32_t hz;          // zero for the device's usual speed
    fly_pin clock;        // SCK, SCL or WR
    fly_pin data;         // MOSI or SDA
    fly_pin data_in;      // MISO
    fly_pin select;       // CS
    fly_pin data_command; // DC; only panels have it
    fly_pin parallel[8];  // D0 to D7
    uint8_t spi_mode;     // 0 to 3
    uint8_t address;      // I2C; zero for the device's usual ones
} fly_wiring;

// The way to one device. A panel on SPI or a parallel bus needs the first three functions, and any
// other device only `transfer`. None may wait for ever: a stuck bus gives FLY_ERROR_TIMEOUT.
typedef struct fly_bus {
    void *user;

    // Waits for a `write` in progress, then sends `command` with DC low and its parameters with DC
    // high. Returns when they have gone.
    fly_result (*command)(void *user, uint8_t command, const uint8_t *parameters, size_t size);

    // Waits for a `write` in progress, then starts sending `bytes` with DC high. They must stay
    // untouched until the next call on this bus returns.
    fly_result (*write)(void *user, const uint8_t *bytes, size_t size);

    // Waits for a `write` in progress, and leaves the device deselected.
    fly_result (*wait)(void *user);

    // Sends `out` and then reads `in`, either of which may be empty, as one transaction. SPI sends
    // zeros while it reads, and ignores `address`. FLY_ERROR_IO if an I2C device does not answer.
    fly_result (*transfer)(void *user, uint8_t address, const uint8_t *out, size_t out_size,
                           uint8_t *in, size_t in_size);

    // As fly_display's: what three commands cost, in bytes that could be written in that time.
    uint32_t window_cost;

    // Optional, for the log: the speed at which the clock really runs.
    uint32_t hz;
} fly_bus;

// Drivers never pass these functions a pin of zero.
typedef struct fly_hardware {
    void *user;

    // A clock that never steps back or wraps.
    uint64_t (*now_us)(void *user);

    // Returns no sooner than asked.
    void (*delay_us)(void *user, uint32_t duration_us);

    // FLY_ERROR_ARGUMENT if the chip has no such pin, or it cannot work that way.
    fly_result (*set_pin)(void *user, fly_pin pin, fly_pin_mode mode);

    // An input's level: 0 or 1, or 0 to 4095 in FLY_PIN_ANALOG. Negative if it cannot be read now.
    int32_t (*read_pin)(void *user, fly_pin pin);

    // Optional. Drives a pin by PWM, high for `duty` 255ths of the time.
    fly_result (*dim_pin)(void *user, fly_pin pin, uint8_t duty);

    // Sets up a device's pins and fills in `bus`. `wiring->hz` is never zero, and is an upper
    // limit.
    fly_result (*open_bus)(void *user, const fly_wiring *wiring, fly_bus *bus);
} fly_hardware;

FLY_END_DECLS

#endif
