#include "drivers/power.h"

#include "drivers/wiring.h"

static fly_result take_step(const fly_bus *bus, fly_i2c_step step) {
    uint8_t old[2] = {0};
    size_t size = step.wide ? 2 : 1;
    if (step.keep || step.expect) {
        FLYI_TRY(bus->transfer(bus->user, step.address, &step.reg, 1, old, size));
    }
    if (step.expect) {
        int found = step.wide ? old[0] << 8 | old[1] : old[0];
        return found == step.value ? FLY_OK : FLY_ERROR_MISMATCH;
    }
    int first = step.wide ? step.value >> 8 : (old[0] & step.keep) | step.value;
    const uint8_t out[] = {step.reg, (uint8_t)first, (uint8_t)step.value};
    return bus->transfer(bus->user, step.address, out, 1 + size, NULL, 0);
}

fly_result flyi_power_init(flyi_power *power, const fly_board_power *desc,
                           const fly_hardware *hardware, const fly_logger *logger) {
    *power = (flyi_power){.on = desc->backlight.on,
                          .off = desc->backlight.off,
                          .level = desc->backlight.level,
                          .dimmest = desc->backlight.dimmest};
    if (!desc->steps.count && !power->level.address) {
        return FLY_OK;
    }
    FLYI_TRY(flyi_open_i2c(hardware, &desc->wiring, "power.wiring", &power->bus, logger));
    for (size_t i = 0; desc->steps.items && i < desc->steps.count; i++) {
        fly_i2c_step step = desc->steps.items[i];
        fly_result result = take_step(&power->bus, step);
        if (result != FLY_OK) {
            fly_log_to(logger, FLY_LOG_ERROR, "power.steps[%zu]: the chip at I2C address 0x%02x %s",
                       i, step.address,
                       result == FLY_ERROR_MISMATCH ? "is another kind; check the board's version"
                                                    : "does not answer; check power.wiring");
            return result;
        }
        hardware->delay_us(hardware->user, step.wait_ms * 1000U);
    }
    return FLY_OK;
}

fly_result flyi_power_dim(void *power, uint8_t brightness) {
    const flyi_power *self = power;
    fly_i2c_step level = self->level;
    level.value = (uint16_t)(self->dimmest + (level.value - self->dimmest) * brightness / 255);
    FLYI_TRY(take_step(&self->bus, level));
    const fly_i2c_step *change = brightness ? &self->on : &self->off;
    return change->address ? take_step(&self->bus, *change) : FLY_OK;
}
