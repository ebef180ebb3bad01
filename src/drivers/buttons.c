#include "drivers/buttons.h"

#include "drivers/wiring.h"

// Two readings of a ladder that differ by more than this were taken on its way between steps.
#define LADDER_STEADY 200

fly_result flyi_buttons_init(flyi_buttons *buttons, const fly_board_buttons *desc,
                             const fly_hardware *hardware, const fly_logger *logger) {
    static const char *const settings[FLYI_BOARD_BUTTONS] = {
        "buttons.up", "buttons.down", "buttons.left", "buttons.right", "buttons.a",
        "buttons.b",  "buttons.x",    "buttons.y",    "buttons.start", "buttons.select"};
    *buttons = (flyi_buttons){.hardware = hardware,
                              .wiring = {desc->up, desc->down, desc->left, desc->right, desc->a,
                                         desc->b, desc->x, desc->y, desc->start, desc->select},
                              .debounce_us = desc->debounce_us ? desc->debounce_us : 8000};
    for (int i = 0; i < FLYI_BOARD_BUTTONS; i++) {
        const fly_board_button *button = &buttons->wiring[i];
        if (button->low > button->high) {
            fly_log_to(logger, FLY_LOG_ERROR, "%s: low is above high", settings[i]);
            return FLY_ERROR_ARGUMENT;
        }
        fly_pin_mode pull = button->active_high ? FLY_PIN_PULL_DOWN : FLY_PIN_PULL_UP;
        FLYI_TRY(flyi_set_pin(hardware, button->pin, button->high ? FLY_PIN_ANALOG : pull,
                              settings[i], logger));
    }
    hardware->delay_us(hardware->user, 100); // the pull resistors are weak
    return FLY_OK;
}

// Negative when the reading cannot be trusted.
static int32_t read_level(const fly_hardware *hardware, const fly_board_button *button) {
    int32_t level = hardware->read_pin(hardware->user, button->pin);
    if (!button->high || level < 0) {
        return level;
    }
    int32_t again = hardware->read_pin(hardware->user, button->pin);
    return again < 0 || fly_abs(again - level) > LADDER_STEADY ? -1 : again;
}

uint32_t flyi_buttons_read(flyi_buttons *buttons) {
    uint32_t now_us = (uint32_t)buttons->hardware->now_us(buttons->hardware->user);
    int32_t levels[FLYI_BOARD_BUTTONS];
    for (int i = 0; i < FLYI_BOARD_BUTTONS; i++) {
        const fly_board_button *button = &buttons->wiring[i];
        if (!button->pin) {
            continue;
        }
        // The buttons of a ladder share one reading, or two of them could seem held at once.
        int first = 0;
        while (buttons->wiring[first].pin != button->pin) {
            first++;
        }
        int32_t level = first < i ? levels[first] : read_level(buttons->hardware, button);
        levels[i] = level;

        uint32_t bit = 1U << i;
        if (now_us - buttons->changed_us[i] >= buttons->debounce_us) {
            buttons->bouncing &= ~bit;
        }
        bool down = button->high ? level >= button->low && level <= button->high
                                 : (level != 0) == button->active_high;
        if (level >= 0 && !(buttons->bouncing & bit) && down != ((buttons->held & bit) != 0)) {
            buttons->held ^= bit;
            buttons->bouncing |= bit;
            buttons->changed_us[i] = now_us;
        }
    }
    return buttons->held;
}
