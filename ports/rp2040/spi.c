// SPI. Pixels go by DMA while the processor paints the next strip.
#include "chip.h"

// On top of the time that the bytes should take.
#define TIMEOUT_US 50000

// A pin's number fixes which unit it belongs to, and as what.
enum { ROLE_IN = 0, ROLE_CLOCK = 2, ROLE_OUT = 3 };

typedef struct spi_device {
    uint32_t base, unit;
    uint32_t format, prescale;
    fly_pin select, data_command;
    uint32_t byte_time;            // in 256ths of a microsecond
    uint32_t bits;                 // in a frame while it is selected, and otherwise 0
    uint32_t ends_us, deadline_us; // the earliest and latest end of the write in progress
} spi_device;

static spi_device panel, touch;

static bool await_status(const spi_device *device, uint32_t flag, uint32_t wanted) {
    if ((REG(device->base + RP_SPI_STATUS) & flag) == wanted) {
        return true;
    }
    uint32_t deadline_us = flyi_rp2040_micros() + TIMEOUT_US;
    while ((REG(device->base + RP_SPI_STATUS) & flag) != wanted) {
        if (flyi_rp2040_passed(deadline_us)) {
            return (REG(device->base + RP_SPI_STATUS) & flag) == wanted;
        }
    }
    return true;
}

// Two devices may share the unit, so each sets it up in its turn. The unit must be idle.
static void set_format(const spi_device *device, uint32_t bits) {
    REG(device->base + RP_SPI_CONTROL) = 0;
    REG(device->base + RP_SPI_FORMAT) = device->format | (bits - 1);
    REG(device->base + RP_SPI_PRESCALE) = device->prescale;
    REG(device->base + RP_SPI_CONTROL) = RP_SPI_ON;
}

static void select_device(spi_device *device, uint32_t bits) {
    if (device->bits != bits) {
        set_format(device, bits);
        device->bits = bits;
        flyi_rp2040_put(device->select, false);
    }
}

// The channel goes on reading the strip, and cannot be started again, until its transfers in flight
// have ended. An RP2350 may restart one that is aborted while it is enabled.
static void abort_dma(void) {
    uint32_t control = RP_DMA(flyi_rp2040.panel_channel) + RP_DMA_CONTROL;
    REG_CLEAR(control) = RP_DMA_ON;
    REG(RP_DMA_ABORT) = 1U << flyi_rp2040.panel_channel;
    uint32_t deadline_us = flyi_rp2040_micros() + TIMEOUT_US;
    while (REG(control) & RP_DMA_BUSY && !flyi_rp2040_passed(deadline_us)) {
    }
}

// The last few pixels are still in the unit's queue when this returns.
static bool await_dma(const spi_device *device) {
    uint32_t control = RP_DMA(flyi_rp2040.panel_channel) + RP_DMA_START;
    if (REG(control) & RP_DMA_BUSY) {
        flyi_rp2040_sleep_until(device->ends_us);
    }
    while (REG(control) & RP_DMA_BUSY) {
        if (flyi_rp2040_passed(device->deadline_us) && REG(control) & RP_DMA_BUSY) {
            abort_dma();
            return false;
        }
    }
    __asm__ volatile("" ::: "memory");
    return true;
}

static bool await_idle(const spi_device *device) {
    return await_status(device, RP_SPI_BUSY, 0);
}

static fly_result deselect(spi_device *device, bool in_time) {
    flyi_rp2040_put(device->select, true);
    device->bits = 0;
    return in_time ? FLY_OK : FLY_ERROR_TIMEOUT;
}

static fly_result wait_for_write(void *user) {
    return deselect(user, await_dma(user) && await_idle(user));
}

// Leaves the panel selected, with DC high for whatever is written next.
static fly_result send_command(void *user, uint8_t code, const uint8_t *parameters, size_t size) {
    spi_device *device = user;
    if (!await_dma(device) || !await_idle(device)) {
        return deselect(device, false);
    }
    select_device(device, 8);
    flyi_rp2040_put(device->data_command, false);
    REG(device->base + RP_SPI_DATA) = code;
    bool in_time = await_idle(device);
    flyi_rp2040_put(device->data_command, true);
    for (size_t i = 0; i < size && in_time; i++) {
        in_time = await_status(device, RP_SPI_HAS_ROOM, RP_SPI_HAS_ROOM);
        REG(device->base + RP_SPI_DATA) = parameters[i];
    }
    return in_time && await_idle(device) ? FLY_OK : deselect(device, false);
}

// Frames of 16 bits halve the DMA's use of the bus, and the gaps that modes 0 and 2 leave between
// frames. A strip that follows another joins it in the unit's queue, so the wire barely rests.
static fly_result start_write(void *user, const uint8_t *bytes, size_t size) {
    spi_device *device = user;
    bool wide = !(((uintptr_t)bytes | size) & 1);
    uint32_t bits = wide ? 16 : 8;
    uint32_t channel = flyi_rp2040.panel_channel;
    uint32_t control = RP_DMA_ON | RP_DMA_STEP_FROM | RP_DMA_QUIET | channel << RP_DMA_CHAIN_AT |
                       RP_PACE_SPI(device->unit) << RP_DMA_PACE_AT |
                       (wide ? RP_DMA_HALFWORDS | RP_DMA_SWAP : 0);
    if (!await_dma(device) || (device->bits != bits && !await_idle(device))) {
        return deselect(device, false);
    }
    select_device(device, bits);
    REG(RP_DMA(channel) + RP_DMA_FROM) = (uint32_t)(uintptr_t)bytes;
    REG(RP_DMA(channel) + RP_DMA_TO) = device->base + RP_SPI_DATA;
    REG(RP_DMA(channel) + RP_DMA_COUNT) = wide ? size / 2 : size;
    RP_BARRIER();
    REG(RP_DMA(channel) + RP_DMA_START) = control;
    // The DMA ends a full queue, of 8 frames, before the wire does.
    uint32_t ahead = size > 18 ? size - 18 : 0;
    uint32_t wire_us = (ahead >> 8) * device->byte_time + ((ahead & 255) * device->byte_time >> 8);
    device->ends_us = flyi_rp2040_micros() + wire_us;
    device->deadline_us = device->ends_us + wire_us + TIMEOUT_US;
    return FLY_OK;
}

static fly_result transfer(void *user, uint8_t address, const uint8_t *out, size_t out_size,
                           uint8_t *in, size_t in_size) {
    (void)address;
    spi_device *device = user;
    while (REG(device->base + RP_SPI_STATUS) & RP_SPI_HAS_INPUT) {
        (void)REG(device->base + RP_SPI_DATA); // what came back during the panel's writes
    }
    select_device(device, 8);
    bool in_time = true;
    for (size_t i = 0; i < out_size + in_size && in_time; i++) {
        REG(device->base + RP_SPI_DATA) = i < out_size ? out[i] : 0;
        in_time = await_status(device, RP_SPI_HAS_INPUT, RP_SPI_HAS_INPUT);
        uint8_t byte = (uint8_t)REG(device->base + RP_SPI_DATA);
        if (i >= out_size) {
            in[i - out_size] = byte;
        }
    }
    return deselect(device, in_time && await_idle(device));
}

static bool assign(fly_pin pin, uint32_t unit, uint32_t role) {
    uint32_t gpio = FLY_GPIO_NUMBER(pin);
    return !pin || ((gpio >> 3 & 1) == unit && (gpio & 3) == role &&
                    flyi_rp2040_assign(pin, RP_AS_SPI, RP_PAD_INPUT | RP_PAD_8MA | RP_PAD_FAST));
}

static bool drive_high(fly_pin pin) {
    return !pin || flyi_rp2040_set_pin(NULL, pin, FLY_PIN_HIGH) == FLY_OK;
}

fly_result flyi_rp2040_open_spi(const fly_wiring *wiring, fly_bus *bus) {
    spi_device *device = wiring->data_command ? &panel : &touch;
    uint32_t unit = FLY_GPIO_NUMBER(wiring->clock) >> 3 & 1;
    // Two sets of pins on one unit would carry the same signals.
    static fly_pin clocks[2];
    if (clocks[unit] && clocks[unit] != wiring->clock) {
        return FLY_ERROR_ARGUMENT;
    }
    clocks[unit] = wiring->clock;

    uint32_t ratio = (flyi_rp2040.peripheral_hz - 1) / wiring->hz + 1;
    uint32_t prescale = (ratio + 511) / 512 * 2;
    uint32_t divider = (ratio + prescale - 1) / prescale;
    *device = (spi_device){.base = RP_SPI(unit),
                           .unit = unit,
                           .format = (divider - 1) << RP_SPI_DIVIDER_AT |
                                     (wiring->spi_mode & 1 ? RP_SPI_PHASE : 0) |
                                     (wiring->spi_mode & 2 ? RP_SPI_POLARITY : 0),
                           .prescale = prescale,
                           .select = wiring->select,
                           .data_command = wiring->data_command,
                           .byte_time = prescale * divider * 8 * 256 /
                                        ((flyi_rp2040.peripheral_hz - 1) / 1000000 + 1)};
    if (prescale > 254) {
        return FLY_ERROR_ARGUMENT;
    }
    flyi_rp2040_wake((uint32_t)RP_BLOCK_SPI0 << unit);
    set_format(device, 8);
    REG(device->base + RP_SPI_DMA) = RP_SPI_DMA_OUT;
    // A window is 11 bytes, and about 8 µs of turning DC around.
    *bus = (fly_bus){device,
                     send_command,
                     start_write,
                     wait_for_write,
                     transfer,
                     11 + 8 * 256 / device->byte_time,
                     flyi_rp2040.peripheral_hz / (prescale * divider)};
    bool wired = drive_high(wiring->select) && drive_high(wiring->data_command) &&
                 assign(wiring->clock, unit, ROLE_CLOCK) && assign(wiring->data, unit, ROLE_OUT) &&
                 assign(wiring->data_in, unit, ROLE_IN);
    return wired ? FLY_OK : FLY_ERROR_ARGUMENT;
}
