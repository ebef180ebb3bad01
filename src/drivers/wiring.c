#include "drivers/wiring.h"

// Catches a pin written without FLY_GPIO, which would otherwise drive the wrong one.
static fly_result check_pin(fly_pin pin, const char *setting, const fly_logger *logger) {
    if (pin && pin != FLY_GPIO(FLY_GPIO_NUMBER(pin))) {
        fly_log_to(logger, FLY_LOG_ERROR, "%s: write pin %d as FLY_GPIO(%d)", setting, pin, pin);
        return FLY_ERROR_ARGUMENT;
    }
    return FLY_OK;
}

fly_result flyi_set_pin(const fly_hardware *hardware, fly_pin pin, fly_pin_mode mode,
                        const char *setting, const fly_logger *logger) {
    FLYI_TRY(check_pin(pin, setting, logger));
    fly_result result = pin ? hardware->set_pin(hardware->user, pin, mode) : FLY_OK;
    if (result != FLY_OK) {
        fly_log_to(logger, FLY_LOG_ERROR, "%s: this chip cannot use GPIO %d for that", setting,
                   FLY_GPIO_NUMBER(pin));
    }
    return result;
}

static fly_result check_wiring(const fly_wiring *wiring, bool for_panel, const char *setting,
                               const fly_logger *logger) {
    bool spi = wiring->kind == FLY_BUS_SPI;
    bool parallel = wiring->kind == FLY_BUS_PARALLEL;
    bool i2c = wiring->kind == FLY_BUS_I2C;
    if (!(spi || parallel || i2c) || wiring->spi_mode > 3 || wiring->address > 0x7F) {
        fly_log_to(logger, FLY_LOG_ERROR, "%s: kind, spi_mode or the 7-bit address is out of range",
                   setting);
        return FLY_ERROR_ARGUMENT;
    }
    static const char *const names[] = {"clock",  "data",         "data_in",
                                        "select", "data_command", "parallel"};
    const fly_pin pins[] = {wiring->clock, wiring->data, wiring->data_in, wiring->select,
                            wiring->data_command};
    const bool needed[] = {
        true, !parallel, spi && !for_panel, spi && !for_panel, !i2c && for_panel, parallel};
    for (size_t i = 0; i < FLY_COUNT(pins) + FLY_COUNT(wiring->parallel); i++) {
        size_t role = i < FLY_COUNT(pins) ? i : FLY_COUNT(pins);
        fly_pin pin = i < FLY_COUNT(pins) ? pins[i] : wiring->parallel[i - role];
        FLYI_TRY(check_pin(pin, setting, logger));
        if (!pin && needed[role]) {
            fly_log_to(logger, FLY_LOG_ERROR, "%s.%s needs a pin", setting, names[role]);
            return FLY_ERROR_ARGUMENT;
        }
    }
    return FLY_OK;
}

fly_result flyi_open_bus(const fly_hardware *hardware, const fly_wiring *wiring,
                         const char *setting, uint32_t spi_hz, bool for_panel, fly_bus *bus,
                         const fly_logger *logger) {
    FLYI_TRY(check_wiring(wiring, for_panel, setting, logger));
    const uint32_t usual_hz[] = {
        [FLY_BUS_SPI] = spi_hz, [FLY_BUS_PARALLEL] = 10000000, [FLY_BUS_I2C] = 400000};
    fly_wiring complete = *wiring;
    complete.hz = wiring->hz ? wiring->hz : usual_hz[wiring->kind];
    fly_result result = hardware->open_bus(hardware->user, &complete, bus);
    if (result != FLY_OK) {
        fly_log_to(logger, FLY_LOG_ERROR, "%s: this chip cannot make that bus on those pins (%s)",
                   setting, fly_result_string(result));
    }
    return result;
}

fly_result flyi_open_i2c(const fly_hardware *hardware, const fly_wiring *wiring,
                         const char *setting, fly_bus *bus, const fly_logger *logger) {
    fly_wiring i2c = *wiring;
    i2c.kind = FLY_BUS_I2C;
    return flyi_open_bus(hardware, &i2c, setting, 0, false, bus, logger);
}
