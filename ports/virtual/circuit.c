#include "circuit.h"

#include <string.h>

static fly_result tell(const flyi_circuit *circuit, flyi_traffic traffic) {
    circuit->desc.hear(circuit->desc.user, &traffic);
    return FLY_OK;
}

static uint64_t now_us(void *user) {
    const flyi_circuit *circuit = user;
    return circuit->desc.now_us(circuit->desc.user);
}

static void delay_us(void *user, uint32_t duration_us) {
    tell(user, (flyi_traffic){.kind = FLYI_TRAFFIC_PAUSE, .amount = duration_us});
}

static uint64_t bit_of(fly_pin pin) {
    return (uint64_t)1 << FLY_GPIO_NUMBER(pin) % 64;
}

static fly_result set_pin(void *user, fly_pin pin, fly_pin_mode mode) {
    flyi_circuit *circuit = user;
    circuit->pulled_up &= ~bit_of(pin);
    circuit->pulled_up |= mode == FLY_PIN_PULL_UP ? bit_of(pin) : 0;
    return FLY_OK;
}

// The panel is always in its blanking: a wait for that takes the place of the wait for a frame.
static int32_t read_pin(void *user, fly_pin pin) {
    const flyi_circuit *circuit = user;
    return pin == circuit->desc.board->panel.tear || circuit->pulled_up & bit_of(pin);
}

static fly_result send_command(void *user, uint8_t code, const uint8_t *parameters, size_t size) {
    return tell(user, (flyi_traffic){FLYI_TRAFFIC_COMMAND, (uint32_t)size, parameters, code});
}

static fly_result start_write(void *user, const uint8_t *bytes, size_t size) {
    return tell(user, (flyi_traffic){FLYI_TRAFFIC_WRITE, (uint32_t)size, bytes, 0});
}

static fly_result wait_for_write(void *user) {
    return tell(user, (flyi_traffic){.kind = FLYI_TRAFFIC_WAIT});
}

// Registers hold zero, which is no finger and no key, but for those that name a chip.
static uint8_t answer(const fly_board *board, uint8_t address, const uint8_t *out, size_t size) {
    static const uint8_t gt911_product[] = {0x81, 0x40};
    for (size_t i = 0; size == 1 && i < board->power.steps.count; i++) {
        const fly_i2c_step *step = &board->power.steps.items[i];
        if (step->expect && step->address == address && step->reg == out[0]) {
            return (uint8_t)step->value;
        }
    }
    return size == sizeof gt911_product && memcmp(out, gt911_product, size) == 0 ? '9' : 0;
}

static fly_result transfer(void *user, uint8_t address, const uint8_t *out, size_t out_size,
                           uint8_t *in, size_t in_size) {
    const struct flyi_circuit_bus *bus = user;
    if (in_size) {
        memset(in, 0, in_size);
        in[0] = answer(bus->circuit->desc.board, address, out, out_size);
    }
    size_t addresses = address ? (size_t)(out_size != 0) + (in_size != 0) : 0;
    delay_us(bus->circuit, (uint32_t)(addresses + out_size + in_size) * bus->byte_us);
    return FLY_OK;
}

static fly_result open_bus(void *user, const fly_wiring *wiring, fly_bus *bus) {
    flyi_circuit *circuit = user;
    if (wiring->data_command) {
        *bus = (fly_bus){.user = circuit,
                         .command = send_command,
                         .write = start_write,
                         .wait = wait_for_write,
                         .window_cost = circuit->desc.window_cost,
                         .hz = circuit->desc.panel_hz};
        return FLY_OK;
    }
    if (circuit->bus_count == FLY_COUNT(circuit->buses)) {
        return FLY_ERROR_FULL;
    }
    struct flyi_circuit_bus *opened = &circuit->buses[circuit->bus_count++];
    uint32_t clocks = wiring->kind == FLY_BUS_I2C ? 9 : 8;
    *opened = (struct flyi_circuit_bus){circuit, clocks * 1000000 / wiring->hz};
    *bus = (fly_bus){.user = opened, .transfer = transfer, .hz = wiring->hz};
    return FLY_OK;
}

void flyi_circuit_init(flyi_circuit *circuit, const flyi_circuit_desc *desc) {
    *circuit = (flyi_circuit){.desc = *desc,
                              .hardware = {.user = circuit,
                                           .now_us = now_us,
                                           .delay_us = delay_us,
                                           .set_pin = set_pin,
                                           .read_pin = read_pin,
                                           .open_bus = open_bus}};
}
