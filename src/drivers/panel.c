#include "drivers/panel.h"

#include "base/arena.h"

// Three refreshes at the slowest rate that a panel starts with.
#define TEAR_TIMEOUT_US 50000

static fly_panel *lay_out(flyi_arena *arena, const fly_panel_desc *desc) {
    fly_panel *panel = flyi_arena_take(arena, 1, sizeof *panel);
    const flyi_controller *controller = flyi_controller_of(desc);
    size_t size = 0;
    if (controller->oled && desc->rotation & 1) {
        size = desc->width * (desc->height / 8U);
    } else if (flyi_panel_widens(desc)) {
        size = 2 * (size_t)FLYI_WIDE_BUFFER;
    }
    uint8_t *scratch = size ? flyi_arena_take(arena, 1, size) : NULL;
    if (panel) {
        panel->scratch = scratch;
    }
    return panel;
}

size_t fly_panel_size(const fly_panel_desc *desc) {
    fly_panel_desc full = desc ? *desc : (fly_panel_desc){0};
    (void)flyi_panel_complete(&full); // fly_panel_init reports what is wrong
    flyi_arena arena = {0};
    lay_out(&arena, &full);
    return arena.used;
}

static fly_result set_pin(fly_panel *panel, fly_pin pin, fly_pin_mode mode, const char *setting) {
    return flyi_set_pin(panel->hardware, pin, mode, setting, &panel->desc.logger);
}

static fly_result set_backlight(fly_panel *panel, uint8_t level) {
    const fly_hardware *hardware = panel->hardware;
    const fly_panel_desc *desc = &panel->desc;
    if (panel->dimmer.set) {
        return panel->dimmer.set(panel->dimmer.user, level);
    }
    if (desc->backlight && hardware->dim_pin) {
        uint8_t duty = desc->backlight_active_low ? (uint8_t)~level : level;
        return hardware->dim_pin(hardware->user, desc->backlight, duty);
    }
    bool high = (level != 0) != desc->backlight_active_low;
    return set_pin(panel, desc->backlight, high ? FLY_PIN_HIGH : FLY_PIN_LOW, "panel.backlight");
}

static fly_result pulse_reset(fly_panel *panel) {
    fly_panel_desc *desc = &panel->desc;
    if (!desc->reset) {
        return FLY_OK;
    }
    if (desc->invert_by_reset) {
        FLYI_TRY(set_pin(panel, desc->reset, FLY_PIN_PULL_DOWN, "panel.reset"));
        flyi_panel_delay(panel, 1000);
        desc->invert ^= panel->hardware->read_pin(panel->hardware->user, desc->reset) > 0;
    }
    FLYI_TRY(set_pin(panel, desc->reset, FLY_PIN_LOW, "panel.reset"));
    flyi_panel_delay(panel, 1000);
    return set_pin(panel, desc->reset, FLY_PIN_HIGH, "panel.reset");
}

// Logs the first failure of a run of them.
static fly_result report(fly_panel *panel, fly_result result) {
    if (result != FLY_OK) {
        panel->window = (fly_area){0};
        panel->scroll_height = 0;
        if (!panel->failing) {
            fly_log_to(&panel->desc.logger, FLY_LOG_ERROR, "panel: %s; check panel.wiring",
                       fly_result_string(result));
        }
        panel->failing = true;
    }
    return result;
}

static fly_result start(fly_panel *panel) {
    const fly_panel_desc *desc = &panel->desc;
    FLYI_TRY(set_pin(panel, desc->backlight,
                     desc->backlight_active_low ? FLY_PIN_HIGH : FLY_PIN_LOW, "panel.backlight"));
    FLYI_TRY(set_pin(panel, desc->tear, FLY_PIN_PULL_DOWN, "panel.tear"));
    // The bus comes before the reset: a module with no select counts any edge on the clock.
    FLYI_TRY(flyi_open_bus(panel->hardware, &desc->wiring, "panel.wiring",
                           flyi_controller_of(desc)->spi_mhz * 1000000U, true, &panel->bus,
                           &desc->logger));
    FLYI_TRY(pulse_reset(panel));
    FLYI_TRY(report(panel, panel->family->start(panel)));
    return report(panel, set_backlight(panel, panel->brightness));
}

fly_result fly_panel_init(fly_panel **panel, const fly_panel_desc *desc,
                          const fly_hardware *hardware, void *memory, size_t size) {
    if (!panel || !desc || !hardware) {
        return FLY_ERROR_ARGUMENT;
    }
    *panel = NULL;
    fly_panel_desc full = *desc;
    const char *problem = flyi_panel_complete(&full);
    if (problem) {
        fly_log_to(&desc->logger, FLY_LOG_ERROR, "panel.%s", problem);
        return FLY_ERROR_ARGUMENT;
    }
    FLYI_TRY(flyi_check_memory(memory, size, fly_panel_size(desc), "the panel", &desc->logger));
    fly_panel *made = lay_out(&(flyi_arena){memory, 0}, &full);
    made->desc = full;
    made->hardware = hardware;
    made->family = flyi_controller_of(&full)->oled ? &flyi_oled : &flyi_lcd;
    flyi_panel_measure(desc, &made->width, &made->height);
    made->brightness = 255;
    FLYI_TRY(start(made));
    *panel = made;
    return FLY_OK;
}

fly_result flyi_panel_send_list(fly_panel *panel, const uint8_t *list, size_t size) {
    for (size_t at = 0; at < size; at += 2U + list[at + 1]) {
        FLYI_TRY(panel->family->command(panel, list[at], list + at + 2, list[at + 1]));
    }
    return FLY_OK;
}

void flyi_panel_yield(fly_panel *panel) {
    bool in_background = panel->desc.wiring.kind != FLY_BUS_I2C;
    fly_result result = in_background ? report(panel, panel->bus.wait(panel->bus.user)) : FLY_OK;
    if (result != FLY_OK) {
        panel->unreported = result;
    }
}

static fly_result wait_for_transfer(void *user) {
    fly_panel *panel = user;
    flyi_panel_yield(panel);
    fly_result result = panel->unreported;
    panel->unreported = FLY_OK;
    return result;
}

// Any moment in the blanking will do. Insisting on its start would cost a late frame a refresh.
static fly_result await_blanking(void *user) {
    fly_panel *panel = user;
    const fly_hardware *hardware = panel->hardware;
    if (!panel->desc.tear || panel->asleep) {
        return FLY_OK;
    }
    uint64_t deadline = hardware->now_us(hardware->user) + TEAR_TIMEOUT_US;
    while (hardware->read_pin(hardware->user, panel->desc.tear) <= 0) {
        if (hardware->now_us(hardware->user) > deadline) {
            fly_log_to(&panel->desc.logger, FLY_LOG_WARNING,
                       "panel.tear: no pulse on GPIO %d; going on without tear sync",
                       FLY_GPIO_NUMBER(panel->desc.tear));
            panel->desc.tear = 0;
            return FLY_ERROR_TIMEOUT;
        }
        flyi_panel_delay(panel, 20);
    }
    return FLY_OK;
}

static bool within(int32_t start, int32_t length, int32_t low, int32_t high) {
    return start >= low && start < high && length > 0 && length <= high - start;
}

static bool strip_is_sound(const fly_panel *panel, const fly_strip *strip) {
    const fly_area *window = &strip->window;
    return within(window->x, window->width, 0, panel->width) &&
           within(window->y, window->height, 0, panel->height) &&
           within(strip->y, strip->height, window->y, window->y + window->height) &&
           !(panel->desc.twelve_bit && window->width & 1) &&
           !(panel->family == &flyi_oled && (strip->y | strip->height) & 7) && strip->pixels &&
           strip->size == flyi_panel_bytes(panel, window->width, strip->height);
}

static fly_result write_strip(void *user, const fly_strip *strip) {
    fly_panel *panel = user;
    if (!strip || !strip_is_sound(panel, strip)) {
        (void)wait_for_transfer(panel); // the caller may now reuse the last strip
        return FLY_ERROR_ARGUMENT;
    }
    if (panel->unreported != FLY_OK) {
        return wait_for_transfer(panel);
    }
    FLYI_TRY(report(panel, panel->family->write(panel, strip)));
    panel->failing = false;
    return FLY_OK;
}

static fly_result scroll(void *user, int32_t start, int32_t length, int32_t offset) {
    fly_panel *panel = user;
    if (!within(start, length, 0, panel->desc.rotation & 1 ? panel->width : panel->height) ||
        offset < 0 || offset >= length) {
        return FLY_ERROR_ARGUMENT;
    }
    if (panel->unreported != FLY_OK) {
        return wait_for_transfer(panel);
    }
    return report(panel, panel->family->scroll(panel, start, length, offset));
}

fly_display fly_panel_display(fly_panel *panel) {
    if (!panel) {
        return (fly_display){0};
    }
    const fly_panel_desc *desc = &panel->desc;
    fly_pixel_format colour = desc->twelve_bit ? FLY_RGB444 : FLY_RGB565_BE;
    uint32_t cost = panel->bus.window_cost;
    return (fly_display){.user = panel,
                         .width = panel->width,
                         .height = panel->height,
                         .format = panel->family == &flyi_oled ? FLY_MONO_PAGES : colour,
                         .window_cost = flyi_panel_widens(desc) ? cost * 2 / 3 : cost,
                         .begin = await_blanking,
                         .write = write_strip,
                         .wait = wait_for_transfer,
                         .scrolling = desc->scrolling,
                         .scrolls_sideways = desc->rotation & 1,
                         .scroll = desc->scrolling ? scroll : NULL};
}

fly_result fly_panel_set_brightness(fly_panel *panel, uint8_t brightness) {
    if (!panel) {
        return FLY_ERROR_ARGUMENT;
    }
    panel->brightness = brightness;
    if (panel->family->set_contrast) {
        return report(panel, panel->family->set_contrast(panel, brightness));
    }
    return panel->asleep ? FLY_OK : set_backlight(panel, brightness);
}

fly_result fly_panel_set_asleep(fly_panel *panel, bool asleep) {
    if (!panel) {
        return FLY_ERROR_ARGUMENT;
    }
    if (asleep == panel->asleep) {
        return FLY_OK;
    }
    FLYI_TRY(set_backlight(panel, 0));
    FLYI_TRY(report(panel, panel->family->set_asleep(panel, asleep)));
    panel->asleep = asleep;
    return asleep ? FLY_OK : set_backlight(panel, panel->brightness);
}
