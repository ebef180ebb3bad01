#include "circuit.h"

#include <string.h>

static uint32_t checksum(const uint8_t *bytes, size_t size) {
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        sum = sum * 33 + bytes[i];
    }
    return sum;
}

static uint64_t wire_us(const sim_circuit *circuit, size_t size) {
    size_t clocks = circuit->schematic.bus == FLY_BUS_PARALLEL ? size : size * 8;
    return clocks * 1000000 / circuit->hz;
}

static uint64_t now_us(void *user) {
    return ((sim_circuit *)user)->now_us;
}

static void delay_us(void *user, uint32_t duration_us) {
    ((sim_circuit *)user)->now_us += duration_us;
}

static bool is_high(const sim_circuit *circuit, fly_pin pin) {
    return pin && circuit->modes[FLY_GPIO_NUMBER(pin)] == FLY_PIN_HIGH;
}

// Whether a key pulls an input low.
static bool grid_holds(sim_circuit *circuit, int gpio) {
    const sim_schematic *schematic = &circuit->schematic;
    int number = 0;
    bool held = false;
    for (int i = 0; i < 4 && schematic->key_lines[i]; i++) {
        int mode = circuit->modes[FLY_GPIO_NUMBER(schematic->key_lines[i])];
        if (schematic->key_decoder ? mode != FLY_PIN_HIGH && mode != FLY_PIN_LOW
                                   : mode == FLY_PIN_HIGH) {
            sim_fault(circuit->fault, "key line %d floats, or could be shorted", i);
        }
        number |= (mode == FLY_PIN_HIGH) << i;
        held |= mode == FLY_PIN_LOW && circuit->grid[i] >> gpio & 1;
    }
    if (circuit->now_us < circuit->grid_change_us + 5 &&
        (circuit->grid[0] | circuit->grid[1]) >> gpio & 1) {
        sim_fault(circuit->fault, "keys were read before their lines had settled");
    }
    return schematic->key_decoder ? circuit->grid[number] >> gpio & 1 : held;
}

static fly_result set_pin(void *user, fly_pin pin, fly_pin_mode mode) {
    sim_circuit *circuit = user;
    if (!pin) {
        sim_fault(circuit->fault, "a pin of zero");
    }
    if (FLY_GPIO_NUMBER(pin) >= SIM_PINS) {
        return FLY_ERROR_ARGUMENT;
    }
    circuit->modes[FLY_GPIO_NUMBER(pin)] = (int)mode;
    circuit->duties[FLY_GPIO_NUMBER(pin)] = mode == FLY_PIN_HIGH ? 255 : 0;
    if (pin == circuit->schematic.reset) {
        sim_panel_set_reset(&circuit->panel, mode != FLY_PIN_LOW, circuit->now_us);
    } else if (pin == circuit->schematic.touch_reset) {
        sim_gt911_set_reset(&circuit->gt911, mode != FLY_PIN_LOW,
                            is_high(circuit, circuit->schematic.touch_interrupt), circuit->now_us);
        sim_capacitive_set_reset(&circuit->capacitive, mode != FLY_PIN_LOW, circuit->now_us);
    }
    for (int i = 0; i < 4; i++) {
        if (pin == circuit->schematic.key_lines[i]) {
            circuit->grid_change_us = circuit->now_us;
        }
    }
    return FLY_OK;
}

static int32_t read_pin(void *user, fly_pin pin) {
    sim_circuit *circuit = user;
    const sim_schematic *schematic = &circuit->schematic;
    int number = FLY_GPIO_NUMBER(pin);
    if (!pin || circuit->modes[number] < FLY_PIN_INPUT) {
        sim_fault(circuit->fault, "GPIO %d is not an input", number);
    }
    if (pin == schematic->tear) {
        return !circuit->tear_dead && sim_panel_tear(&circuit->panel, circuit->now_us);
    }
    if (pin == schematic->reset) {
        return schematic->reset_pulled_up;
    }
    if (pin == schematic->touch_interrupt) {
        return sim_xpt2046_pen_line(&circuit->xpt2046);
    }
    if (schematic->key_lines[0] && grid_holds(circuit, number)) {
        return 0;
    }
    int level = circuit->inputs[number];
    circuit->inputs[number] += circuit->slew[number];
    return level >= 0 ? level : circuit->modes[number] == FLY_PIN_PULL_UP;
}

static fly_result dim_pin(void *user, fly_pin pin, uint8_t duty) {
    ((sim_circuit *)user)->duties[FLY_GPIO_NUMBER(pin)] = duty;
    return FLY_OK;
}

static void deliver(sim_circuit *circuit, bool is_data, const uint8_t *bytes, size_t size) {
    if (!sim_power_feeds_panel(&circuit->power)) {
        sim_fault(circuit->fault, "the panel has no power");
    }
    for (size_t i = 0; i < FLY_COUNT(circuit->schematic.needs_high); i++) {
        fly_pin pin = circuit->schematic.needs_high[i];
        if (pin && !is_high(circuit, pin)) {
            sim_fault(circuit->fault, "GPIO %d must be high", FLY_GPIO_NUMBER(pin));
        }
    }
    for (size_t i = 0; i < size; i++) {
        sim_panel_receive(&circuit->panel, is_data, bytes[i], circuit->now_us);
    }
}

void sim_circuit_send(sim_circuit *circuit, bool is_data, uint8_t byte) {
    deliver(circuit, is_data, &byte, 1);
}

static fly_result finish_dma(void *user) {
    sim_circuit *circuit = user;
    size_t size = circuit->dma.size;
    if (!size) {
        return FLY_OK;
    }
    circuit->dma.size = 0;
    if (circuit->now_us < circuit->dma.ends_at) {
        circuit->now_us = circuit->dma.ends_at;
    }
    if (checksum(circuit->dma.bytes, size) != circuit->dma.checksum) {
        sim_fault(circuit->fault, "a buffer was reused before its transfer ended");
    }
    bool lost = circuit->lose_dma;
    circuit->lose_dma = false;
    deliver(circuit, true, circuit->dma.bytes, lost ? size / 3 : size);
    circuit->panel.interrupted |= lost;
    return lost ? FLY_ERROR_TIMEOUT : FLY_OK;
}

static fly_result start_call(sim_circuit *circuit) {
    fly_result result = finish_dma(circuit);
    if (circuit->fail_in && --circuit->fail_in == 0) {
        circuit->panel.interrupted = true;
        return FLY_ERROR_IO;
    }
    return result;
}

static fly_result send_command(void *user, uint8_t code, const uint8_t *parameters, size_t size) {
    sim_circuit *circuit = user;
    fly_result result = start_call(circuit);
    if (result == FLY_OK) {
        deliver(circuit, false, &code, 1);
        deliver(circuit, true, parameters, size);
        circuit->now_us += wire_us(circuit, size + 1);
    }
    return result;
}

static fly_result start_dma(void *user, const uint8_t *bytes, size_t size) {
    sim_circuit *circuit = user;
    fly_result result = start_call(circuit);
    if ((uintptr_t)bytes % 4 || !size) {
        sim_fault(circuit->fault, "DMA of nothing, or from an odd address");
    }
    if (result == FLY_OK) {
        circuit->random = circuit->random * 1664525 + 1013904223;
        circuit->dma.bytes = bytes;
        circuit->dma.size = size;
        circuit->dma.checksum = checksum(bytes, size);
        circuit->dma.ends_at = circuit->now_us + wire_us(circuit, size) + (circuit->random >> 27);
    }
    return result;
}

static fly_result transfer_spi(void *user, uint8_t address, const uint8_t *out, size_t out_size,
                               uint8_t *in, size_t in_size) {
    sim_circuit *circuit = user;
    circuit->touch_transfers++;
    circuit->overlapped_touch_transfers += circuit->dma.size != 0;
    if (circuit->dma.size && circuit->schematic.touch_clock == circuit->schematic.clock) {
        sim_fault(circuit->fault, "two chip selects are low");
    }
    for (size_t i = 0; i < out_size; i++) {
        sim_xpt2046_clock(&circuit->xpt2046, out[i]);
    }
    for (size_t i = 0; i < in_size; i++) {
        in[i] = sim_xpt2046_clock(&circuit->xpt2046, 0) | (uint8_t)circuit->touch_stuck;
    }
    circuit->now_us += (out_size + in_size) * 4;
    return circuit->touch_dead ? FLY_ERROR_IO : FLY_OK;
}

static fly_result transfer_i2c(void *user, uint8_t address, const uint8_t *out, size_t out_size,
                               uint8_t *in, size_t in_size) {
    sim_circuit *circuit = user;
    const sim_schematic *schematic = &circuit->schematic;
    circuit->now_us += (1 + out_size + in_size) * 23;
    if (schematic->has_gt911 && address == circuit->gt911.address && !circuit->touch_dead) {
        sim_gt911_transfer(&circuit->gt911, out, out_size, in, in_size, circuit->now_us);
        return FLY_OK;
    }
    if ((!circuit->touch_dead && sim_capacitive_transfer(&circuit->capacitive, address, out,
                                                         out_size, in, in_size, circuit->now_us)) ||
        sim_power_transfer(&circuit->power, address, out, out_size, in, in_size) ||
        sim_keyboard_transfer(&circuit->keyboard, address, out, out_size, in, in_size)) {
        return FLY_OK;
    }
    if (schematic->bus != FLY_BUS_I2C || address != schematic->i2c_address ||
        start_call(circuit) != FLY_OK) {
        return FLY_ERROR_IO;
    }
    sim_panel_receive_i2c(&circuit->panel, out, out_size, circuit->now_us);
    return FLY_OK;
}

static fly_result open_bus(void *user, const fly_wiring *wiring, fly_bus *bus) {
    sim_circuit *circuit = user;
    const sim_schematic *s = &circuit->schematic;
    bool i2c = wiring->kind == FLY_BUS_I2C;
    *bus = (fly_bus){.user = circuit, .transfer = i2c ? transfer_i2c : NULL};
    if (wiring->kind == s->bus && wiring->clock == s->clock && wiring->data == s->data &&
        wiring->select == s->select && wiring->data_command == s->data_command) {
        circuit->hz = wiring->hz;
        if (!i2c) {
            *bus = (fly_bus){circuit, send_command, start_dma, finish_dma, .hz = wiring->hz};
        }
    } else if (wiring->clock == s->touch_clock && wiring->data == s->touch_data &&
               wiring->data_in == s->touch_data_in && wiring->select == s->touch_select) {
        bus->transfer = i2c ? transfer_i2c : transfer_spi;
    } else {
        return FLY_ERROR_ARGUMENT;
    }
    uint32_t limit = i2c ? 400000 : bus->transfer ? 2500000 : s->max_hz;
    if (!wiring->hz || wiring->hz > limit || (bus->transfer && wiring->spi_mode)) {
        sim_fault(circuit->fault, "a clock of %u Hz in mode %d", wiring->hz, wiring->spi_mode);
    }
    return FLY_OK;
}

sim_circuit *sim_circuit_build(const sim_schematic *schematic) {
    static sim_circuit circuit;
    memset(&circuit, 0, sizeof circuit);
    circuit.schematic = *schematic;
    circuit.hardware =
        (fly_hardware){&circuit, now_us, delay_us, set_pin, read_pin, dim_pin, open_bus};
    for (int i = 0; i < SIM_PINS; i++) {
        circuit.modes[i] = circuit.inputs[i] = -1;
    }
    sim_panel_init(&circuit.panel, schematic->glass);
    sim_gt911_init(&circuit.gt911, 0x5D);
    sim_power_init(&circuit.power, schematic->supply);
    circuit.capacitive.kind = schematic->capacitive;
    circuit.capacitive.ready_at = 300000; // from power-on
    circuit.keyboard.kind = schematic->keys;
    circuit.xpt2046.powered = true; // as an earlier program may have left it
    return &circuit;
}

const char *sim_circuit_fault(const sim_circuit *circuit) {
    const char *const faults[] = {
        circuit->fault,       circuit->panel.fault,      circuit->xpt2046.fault,
        circuit->gt911.fault, circuit->capacitive.fault, circuit->power.fault};
    for (size_t i = 0; i < FLY_COUNT(faults); i++) {
        if (faults[i][0]) {
            return faults[i];
        }
    }
    return circuit->keyboard.fault;
}
