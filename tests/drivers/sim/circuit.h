// A circuit board: simulated parts on numbered pins, as a fly_hardware with a clock of its own.
//
// Its DMA is as unkind as the contract allows. A write takes its time on the wire and a random time
// more, and the buffer is read only at the end.
#ifndef TESTS_SIM_CIRCUIT_H
#define TESTS_SIM_CIRCUIT_H

#include "chips.h"
#include "touch.h"

#include <flywheel/hardware.h>

#define SIM_PINS 49

// Pins are fly_pins, so that zero is not wired.
typedef struct sim_schematic {
    sim_glass glass;
    fly_bus_kind bus;
    uint32_t max_hz;
    fly_pin clock, data, select, data_command, reset, backlight, tear;
    fly_pin needs_high[3]; // power, and the selects of other devices
    bool reset_pulled_up;
    uint8_t i2c_address;

    bool has_xpt2046, has_gt911;
    fly_pin touch_clock, touch_data, touch_data_in, touch_select, touch_interrupt, touch_reset;

    // These are on the I2C bus of `touch_clock` and `touch_data`.
    sim_capacitive_kind capacitive;
    sim_supply supply;
    sim_keys keys;

    fly_pin key_lines[4]; // of a grid of keys
    bool key_decoder;     // they reach it through a 74HC138
} sim_schematic;

typedef struct sim_circuit {
    sim_schematic schematic;
    fly_hardware hardware;
    uint64_t now_us;
    uint32_t random;
    char fault[160];

    sim_panel panel;
    sim_xpt2046 xpt2046;
    sim_gt911 gt911;
    sim_capacitive capacitive;
    sim_power power;
    sim_keyboard keyboard;
    uint64_t grid[8];        // for each line, a bit for each GPIO to which a key joins it
    uint64_t grid_change_us; // when a line last moved

    int modes[SIM_PINS];  // a fly_pin_mode, or -1
    int duties[SIM_PINS]; // 0 to 255, for outputs
    int inputs[SIM_PINS]; // what is applied from outside, or -1 for nothing
    int slew[SIM_PINS];   // added to an input after each reading of it

    uint32_t hz;
    struct {
        const uint8_t *bytes;
        size_t size;
        uint32_t checksum;
        uint64_t ends_at;
    } dma;

    int fail_in;     // if set, that many calls from now a call to the panel's bus fails
    bool lose_dma;   // the write in progress ends in a time-out
    bool tear_dead;  // the line stays low
    bool touch_dead; // transfers fail
    int touch_stuck; // if set, the touch controller's data line reads this byte
    long touch_transfers, overlapped_touch_transfers;
} sim_circuit;

// There is one, which this starts afresh.
sim_circuit *sim_circuit_build(const sim_schematic *schematic);

// Puts one byte on the panel's wires, for a port that drives DC itself.
void sim_circuit_send(sim_circuit *circuit, bool is_data, uint8_t byte);

// The first rule that any part saw broken, or "".
const char *sim_circuit_fault(const sim_circuit *circuit);

#endif
