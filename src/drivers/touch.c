#include "drivers/touch.h"

#include "drivers/panel.h"

static const struct touch_driver {
    fly_result (*start)(flyi_digitizer *digitizer);
    fly_result (*read)(flyi_digitizer *digitizer);
} drivers[] = {
    [FLY_XPT2046] = {flyi_xpt2046_start, flyi_xpt2046_read},
    [FLY_GT911] = {flyi_gt911_start, flyi_gt911_read},
    [FLY_FT5X06] = {flyi_ft5x06_start, flyi_ft5x06_read},
    [FLY_CST816] = {flyi_cst816_start, flyi_ft5x06_read},
    [FLY_CST328] = {flyi_cst328_start, flyi_cst328_read},
};

static void default_range(uint16_t *low, uint16_t *high, bool resistive, uint16_t pixels) {
    if (!*low && !*high) {
        *low = resistive ? 300 : 0;
        *high = resistive ? 3800 : pixels;
    }
}

// Fills in the defaults. Returns what is wrong, or null.
static const char *complete(fly_board_touch *desc, const fly_panel_desc *panel) {
    bool resistive = desc->controller == FLY_XPT2046;
    default_range(&desc->left, &desc->right, resistive, panel->width);
    default_range(&desc->top, &desc->bottom, resistive, panel->height);
    desc->pressure = desc->pressure ? desc->pressure : 400;
    if (desc->controller < FLY_XPT2046 || (size_t)desc->controller >= FLY_COUNT(drivers)) {
        return "controller is none that has a driver";
    }
    if (!resistive) {
        desc->wiring.kind = FLY_BUS_I2C; // they have no other
    } else if (desc->wiring.kind != FLY_BUS_SPI) {
        return "wiring.kind: an XPT2046 has only SPI";
    }
    if (desc->left == desc->right || desc->top == desc->bottom) {
        return "left must differ from right, and top from bottom";
    }
    if (resistive && desc->wiring.clock == panel->wiring.clock && !panel->wiring.select) {
        return "wiring.clock can be shared only with a panel that has a select pin";
    }
    return NULL;
}

fly_result flyi_digitizer_init(flyi_digitizer *digitizer, const fly_board_touch *desc,
                               fly_panel *panel) {
    const fly_logger *logger = &panel->desc.logger;
    *digitizer = (flyi_digitizer){.desc = *desc, .hardware = panel->hardware, .panel = panel};
    const char *problem = complete(&digitizer->desc, &panel->desc);
    if (problem) {
        fly_log_to(logger, FLY_LOG_ERROR, "touch.%s", problem);
        return FLY_ERROR_ARGUMENT;
    }
    FLYI_TRY(flyi_open_bus(panel->hardware, &digitizer->desc.wiring, "touch.wiring", 2000000, false,
                           &digitizer->bus, logger));
    return drivers[desc->controller].start(digitizer);
}

fly_result flyi_digitizer_hold(flyi_digitizer *digitizer, fly_pin pin, fly_pin_mode mode,
                               uint32_t duration_us) {
    const fly_hardware *hardware = digitizer->hardware;
    const char *setting = pin == digitizer->desc.reset ? "touch.reset" : "touch.interrupt";
    FLYI_TRY(flyi_set_pin(hardware, pin, mode, setting, &digitizer->panel->desc.logger));
    hardware->delay_us(hardware->user, duration_us);
    return FLY_OK;
}

fly_result flyi_digitizer_wake(flyi_digitizer *digitizer, const char *name, uint8_t address,
                               uint32_t ready_us, const uint8_t greeting[2]) {
    fly_board_touch *desc = &digitizer->desc;
    desc->wiring.address = desc->wiring.address ? desc->wiring.address : address;
    if (desc->reset) {
        FLYI_TRY(flyi_digitizer_hold(digitizer, desc->reset, FLY_PIN_LOW, 10000));
        FLYI_TRY(flyi_digitizer_hold(digitizer, desc->reset, FLY_PIN_HIGH, ready_us));
    }
    // One that a power chip has just switched on may still be starting.
    for (int tries = 0; tries < 4; tries++) {
        if (flyi_digitizer_transfer(digitizer, greeting, 2, NULL, 0) == FLY_OK) {
            return FLY_OK;
        }
        flyi_panel_delay(digitizer->panel, ready_us / 3);
    }
    return flyi_digitizer_absent(digitizer, name);
}

fly_result flyi_digitizer_absent(const flyi_digitizer *digitizer, const char *name) {
    fly_log_to(&digitizer->panel->desc.logger, FLY_LOG_ERROR,
               "touch: no %s answers; check touch.wiring", name);
    return FLY_ERROR_IO;
}

fly_result flyi_digitizer_transfer(flyi_digitizer *digitizer, const uint8_t *out, size_t out_size,
                                   uint8_t *in, size_t in_size) {
    const fly_wiring *wiring = &digitizer->desc.wiring;
    if (wiring->clock == digitizer->panel->desc.wiring.clock) {
        flyi_panel_yield(digitizer->panel);
    }
    return digitizer->bus.transfer(digitizer->bus.user, wiring->address, out, out_size, in,
                                   in_size);
}

// In quarters of a pixel first, which fits 32 bits and is finer than any finger.
static fly_fix scale(int32_t reading, int32_t first, int32_t last, int32_t pixels) {
    int32_t quarters = (reading - first) * pixels * 4 / (last - first);
    return fly_clamp(quarters, -32768, 32768) * (FLY_ONE / 4);
}

static flyi_finger on_glass(const flyi_digitizer *digitizer, flyi_finger raw) {
    const fly_board_touch *desc = &digitizer->desc;
    const fly_panel_desc *glass = &digitizer->panel->desc;
    fly_vec2 at = {scale(desc->swap_xy ? raw.y : raw.x, desc->left, desc->right, glass->width),
                   scale(desc->swap_xy ? raw.x : raw.y, desc->top, desc->bottom, glass->height)};
    at = fly_calibration_apply(&desc->calibration, at);
    return (flyi_finger){fly_fix_floor(at.x), fly_fix_floor(at.y), raw.id};
}

static flyi_finger turn(const fly_panel_desc *glass, flyi_finger finger) {
    int32_t x = finger.x;
    int32_t y = finger.y;
    const int32_t turned[] = {x, y, glass->width - 1 - x, glass->height - 1 - y, x};
    return (flyi_finger){turned[glass->rotation], turned[glass->rotation + 1], finger.id};
}

size_t flyi_digitizer_read(flyi_digitizer *digitizer, flyi_finger fingers[FLYI_MAX_FINGERS]) {
    fly_result result = drivers[digitizer->desc.controller].read(digitizer);
    if (result != FLY_OK) {
        digitizer->count = 0;
        if (!digitizer->failing) {
            fly_log_to(&digitizer->panel->desc.logger, FLY_LOG_ERROR,
                       "touch: %s; check touch.wiring", fly_result_string(result));
        }
    }
    digitizer->failing = result != FLY_OK;
    const fly_panel_desc *glass = &digitizer->panel->desc;
    size_t count = 0;
    digitizer->printed = 0;
    for (size_t i = 0; i < digitizer->count; i++) {
        flyi_finger finger = on_glass(digitizer, digitizer->raw[i]);
        if (digitizer->has_printed_keys && finger.y >= glass->height) {
            digitizer->printed |= (uint8_t)(2 << fly_clamp(finger.x * 3 / glass->width, 0, 2));
        } else {
            fingers[count++] = turn(glass, finger);
        }
    }
    return count;
}
