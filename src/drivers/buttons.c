#include "drivers/buttons.h"

#include "drivers/wiring.h"

// Two readings of a ladder that differ by more than this were taken on its way between steps.
#define LADDER_STEADY 200

// A dead bus can take a frame's time to fail.
#define RETRY_US 500000

const char *const flyi_button_settings[FLYI_BOARD_BUTTONS] = {
    "buttons.up", "buttons.down", "buttons.left", "buttons.right", "buttons.a",
    "buttons.b",  "buttons.x",    "buttons.y",    "buttons.start", "buttons.select"};

static const char *problem_with(const fly_board_button *button, const fly_board *board) {
    if (button->low > button->high) {
        return "low is above high";
    }
    if (button->key &&
        (button->key != FLY_KEY(flyi_key_number(button)) || !board->keyboard.driver)) {
        return "a key is written as FLY_KEY(number), and needs keyboard.driver";
    }
    return button->printed > 3 ? "printed is 1, 2 or 3" : NULL;
}

fly_result flyi_buttons_init(flyi_buttons *buttons, const fly_board *board,
                             const fly_hardware *hardware, const fly_logger *logger) {
    uint32_t debounce_us = board->buttons.debounce_us;
    *buttons = (flyi_buttons){.hardware = hardware,
                              .logger = logger,
                              .debounce_us = debounce_us ? debounce_us : 8000,
                              .keyboard = board->keyboard};
    flyi_list_buttons(&board->buttons, buttons->wiring);
    for (int i = 0; i < FLYI_BOARD_BUTTONS; i++) {
        const fly_board_button *button = &buttons->wiring[i];
        const char *problem = problem_with(button, board);
        if (problem) {
            fly_log_to(logger, FLY_LOG_ERROR, "%s: %s", flyi_button_settings[i], problem);
            return FLY_ERROR_ARGUMENT;
        }
        fly_pin_mode pull = button->active_high ? FLY_PIN_PULL_DOWN : FLY_PIN_PULL_UP;
        FLYI_TRY(flyi_set_pin(hardware, button->pin, button->high ? FLY_PIN_ANALOG : pull,
                              flyi_button_settings[i], logger));
    }
    hardware->delay_us(hardware->user, 100); // the pull resistors are weak
    return board->keyboard.driver ? board->keyboard.driver->start(buttons) : FLY_OK;
}

fly_result flyi_check_keys(const flyi_buttons *buttons, uint32_t limit, bool need_pins) {
    for (int i = 0; i < FLYI_BOARD_BUTTONS; i++) {
        const fly_board_button *button = &buttons->wiring[i];
        if (button->key && (flyi_key_number(button) >= limit || (need_pins && !button->pin))) {
            fly_log_to(buttons->logger, FLY_LOG_ERROR, "%s: this keyboard needs a key below %u%s",
                       flyi_button_settings[i], (unsigned)limit, need_pins ? ", and a pin" : "");
            return FLY_ERROR_ARGUMENT;
        }
    }
    return FLY_OK;
}

static void read_keyboard(flyi_buttons *buttons, uint32_t now_us) {
    if (!buttons->keyboard.driver || (buttons->failing && now_us - buttons->asked_us < RETRY_US)) {
        return;
    }
    fly_result result = buttons->keyboard.driver->read(buttons);
    if (result != FLY_OK) {
        buttons->keys = 0;
        buttons->started = false;
        buttons->asked_us = now_us;
        if (!buttons->failing) {
            fly_log_to(buttons->logger, FLY_LOG_ERROR, "keyboard: %s; check keyboard.wiring",
                       fly_result_string(result));
        }
    }
    buttons->failing = result != FLY_OK;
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

// The buttons on pins of their own that are down, or were when they could last be read.
static uint32_t read_pins(const flyi_buttons *buttons) {
    int32_t levels[FLYI_BOARD_BUTTONS];
    uint32_t held = 0;
    for (int i = 0; i < FLYI_BOARD_BUTTONS; i++) {
        const fly_board_button *button = &buttons->wiring[i];
        if (!button->pin || button->key) {
            continue;
        }
        // The buttons of a ladder share one reading, or two of them could seem held at once.
        int first = 0;
        while (buttons->wiring[first].pin != button->pin || buttons->wiring[first].key) {
            first++;
        }
        int32_t level = first < i ? levels[first] : read_level(buttons->hardware, button);
        levels[i] = level;
        bool down = button->high ? level >= button->low && level <= button->high
                                 : (level != 0) == button->active_high;
        held |= level < 0 ? buttons->held & 1U << i : (uint32_t)down << i;
    }
    return held;
}

uint32_t flyi_buttons_read(flyi_buttons *buttons, uint8_t printed) {
    uint32_t now_us = (uint32_t)buttons->hardware->now_us(buttons->hardware->user);
    read_keyboard(buttons, now_us);
    uint32_t down = buttons->keys | read_pins(buttons);
    for (int i = 0; i < FLYI_BOARD_BUTTONS; i++) {
        uint32_t bit = 1U << i;
        down |= printed >> buttons->wiring[i].printed & 1 ? bit : 0;
        if (now_us - buttons->changed_us[i] >= buttons->debounce_us) {
            buttons->bouncing &= ~bit;
        }
        if ((down ^ buttons->held) & ~buttons->bouncing & bit) {
            buttons->held ^= bit;
            buttons->bouncing |= bit;
            buttons->changed_us[i] = now_us;
        }
    }
    return buttons->held;
}
