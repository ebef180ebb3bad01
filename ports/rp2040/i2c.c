// I2C, which the processor waits for.
#include "chip.h"

#define TIMEOUT_US 50000

typedef struct i2c_device {
    uint32_t base, period, hold; // the times are in system clocks
} i2c_device;

static i2c_device devices[4]; // a power chip, an OLED, a keyboard and a touch controller

// FLY_ERROR_IO as soon as the device fails to answer.
static fly_result await_flag(uint32_t base, uint32_t offset, uint32_t flag) {
    uint32_t deadline_us = flyi_rp2040_micros() + TIMEOUT_US;
    for (bool late = false; !late;) {
        late = flyi_rp2040_passed(deadline_us);
        bool raised = REG(base + offset) & flag;
        if (REG(base + RP_I2C_EVENTS) & RP_I2C_ABORTED) {
            return FLY_ERROR_IO;
        }
        if (raised) {
            return FLY_OK;
        }
    }
    return FLY_ERROR_TIMEOUT;
}

// These can be set only while the unit is off, which also empties its queues.
static void address_device(const i2c_device *device, uint8_t address) {
    uint32_t base = device->base;
    uint32_t low = device->period * 3 / 5;
    REG(base + RP_I2C_ENABLE) = 0;
    REG(base + RP_I2C_CONTROL) = RP_I2C_FAST_MASTER;
    REG(base + RP_I2C_TARGET) = address;
    REG(base + RP_I2C_LOW_TIME) = low;
    REG(base + RP_I2C_HIGH_TIME) = device->period - low;
    REG(base + RP_I2C_SPIKE_TIME) = low < 16 ? 1 : low / 16;
    REG(base + RP_I2C_HOLD_TIME) = device->hold;
    (void)REG(base + RP_I2C_CLEAR_ABORT);
    (void)REG(base + RP_I2C_CLEAR_STOP);
    REG(base + RP_I2C_ENABLE) = 1;
}

static fly_result exchange(uint32_t base, const uint8_t *out, size_t out_size, uint8_t *in,
                           size_t in_size) {
    for (size_t i = 0; i < out_size + in_size; i++) {
        uint32_t stop = i + 1 == out_size + in_size ? RP_I2C_STOP : 0;
        FLYI_TRY(await_flag(base, RP_I2C_STATUS, RP_I2C_HAS_ROOM));
        if (i < out_size) {
            REG(base + RP_I2C_DATA) = out[i] | stop;
        } else {
            REG(base + RP_I2C_DATA) =
                RP_I2C_READ | (i && i == out_size ? RP_I2C_RESTART : 0) | stop;
            FLYI_TRY(await_flag(base, RP_I2C_STATUS, RP_I2C_HAS_INPUT));
            in[i - out_size] = (uint8_t)REG(base + RP_I2C_DATA);
        }
    }
    return await_flag(base, RP_I2C_EVENTS, RP_I2C_STOPPED);
}

static fly_result transfer(void *user, uint8_t address, const uint8_t *out, size_t out_size,
                           uint8_t *in, size_t in_size) {
    const i2c_device *device = user;
    address_device(device, address);
    fly_result result = exchange(device->base, out, out_size, in, in_size);
    if (result == FLY_ERROR_IO) {
        // The unit ends an aborted transfer with a stop, and cannot be switched off until then.
        flyi_rp2040_sleep_until(flyi_rp2040_micros() + 200);
    }
    return result;
}

fly_result flyi_rp2040_open_i2c(const fly_wiring *wiring, fly_bus *bus) {
    const uint32_t pad = RP_PAD_INPUT | RP_PAD_SCHMITT | RP_PAD_4MA | RP_PAD_PULL_UP;
    uint32_t unit = wiring->data >> 1 & 1;
    uint32_t period = (flyi_rp2040.system_hz - 1) / wiring->hz + 1;
    if ((wiring->data & 3U) != unit * 2 || (wiring->clock & 3U) != unit * 2 + 1 ||
        wiring->hz > 1000000 || period > 65535) {
        return FLY_ERROR_ARGUMENT;
    }
    flyi_rp2040_wake((uint32_t)RP_BLOCK_I2C0 << unit);
    i2c_device *device = devices;
    while (device->base && device + 1 < devices + FLY_COUNT(devices)) {
        device++;
    }
    // As the SDK has it: data is held for 300 ns after the clock falls, or 120 ns at 1 MHz.
    uint32_t hold = flyi_rp2040.system_hz * 3 / (wiring->hz < 1000000 ? 10000000 : 25000000) + 1;
    *device = (i2c_device){RP_I2C(unit), period, hold};
    *bus = (fly_bus){.user = device, .transfer = transfer, .hz = flyi_rp2040.system_hz / period};
    bool wired = flyi_rp2040_assign(wiring->data, RP_AS_I2C, pad) &&
                 flyi_rp2040_assign(wiring->clock, RP_AS_I2C, pad);
    return wired ? FLY_OK : FLY_ERROR_ARGUMENT;
}
