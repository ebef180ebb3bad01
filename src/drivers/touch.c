#include "drivers/touch.h"

#include "drivers/panel.h"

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
    if (desc->controller == FLY_GT911) {
        desc->wiring.kind = FLY_BUS_I2C; // it has no other
    } else if (!resistive || desc->wiring.kind != FLY_BUS_SPI) {
        return "controller is an XPT2046 on SPI, or a GT911";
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
    FLYI_TRY(flyi_open_bus(panel->hardware, &digitizer->desc.wiring, false, 2000000,
                           &digitizer->bus, logger));
    return desc->controller == FLY_XPT2046 ? flyi_xpt2046_start(digitizer)
                                           : flyi_gt911_start(digitizer);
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

static flyi_finger place(const flyi_digitizer *digitizer, flyi_finger raw) {
    const fly_board_touch *desc = &digitizer->desc;
    const fly_panel_desc *glass = &digitizer->panel->desc;
    fly_vec2 at = {scale(desc->swap_xy ? raw.y : raw.x, desc->left, desc->right, glass->width),
                   scale(desc->swap_xy ? raw.x : raw.y, desc->top, desc->bottom, glass->height)};
    at = fly_calibration_apply(&desc->calibration, at);
    int32_t x = fly_fix_floor(at.x);
    int32_t y = fly_fix_floor(at.y);
    const int32_t turned[] = {x, y, glass->width - 1 - x, glass->height - 1 - y, x};
    return (flyi_finger){turned[glass->rotation], turned[glass->rotation + 1], raw.id};
}

size_t flyi_digitizer_read(flyi_digitizer *digitizer, flyi_finger fingers[FLYI_MAX_FINGERS]) {
    fly_result result = digitizer->desc.controller == FLY_XPT2046 ? flyi_xpt2046_read(digitizer)
                                                                  : flyi_gt911_read(digitizer);
    if (result != FLY_OK) {
        digitizer->count = 0;
        if (!digitizer->failing) {
            fly_log_to(&digitizer->panel->desc.logger, FLY_LOG_ERROR,
                       "touch: %s; check touch.wiring", fly_result_string(result));
        }
    }
    digitizer->failing = result != FLY_OK;
    for (size_t i = 0; i < digitizer->count; i++) {
        fingers[i] = place(digitizer, digitizer->raw[i]);
    }
    return digitizer->count;
}
