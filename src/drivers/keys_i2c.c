// Keys behind a pin expander, or behind a keyboard's own microcontroller.
#include "drivers/buttons.h"
#include "drivers/wiring.h"

enum { MAX_SIZE = 8, MAX_EVENTS = 8 };
enum { NO_EVENT = 0, RELEASED = 3 };

static fly_result open_keyboard(flyi_buttons *buttons) {
    if (!buttons->keyboard.wiring.address) {
        fly_log_to(buttons->logger, FLY_LOG_ERROR, "keyboard.wiring needs an address");
        return FLY_ERROR_ARGUMENT;
    }
    return flyi_open_i2c(buttons->hardware, &buttons->keyboard.wiring, "keyboard.wiring",
                         &buttons->bus, buttons->logger);
}

static fly_result tell(const flyi_buttons *buttons, const uint8_t *bytes, size_t size) {
    const fly_bus *bus = &buttons->bus;
    uint8_t address = buttons->keyboard.wiring.address;
    return size ? bus->transfer(bus->user, address, bytes, size, NULL, 0) : FLY_OK;
}

// The request is a transaction of its own, as a microcontroller acts on it only at the stop. One
// may also start later than this chip does, so it is set up here.
static fly_result ask(flyi_buttons *buttons, uint8_t *in, size_t size) {
    const fly_board_keyboard *keyboard = &buttons->keyboard;
    FLYI_TRY(tell(buttons, keyboard->start.items, buttons->started ? 0 : keyboard->start.count));
    buttons->started = true;
    FLYI_TRY(tell(buttons, keyboard->request.items, keyboard->request.count));
    return buttons->bus.transfer(buttons->bus.user, keyboard->wiring.address, NULL, 0, in, size);
}

static fly_result start_bits(flyi_buttons *buttons) {
    if (buttons->keyboard.size < 1 || buttons->keyboard.size > MAX_SIZE) {
        fly_log_to(buttons->logger, FLY_LOG_ERROR, "keyboard.size is 1 to %d bytes", MAX_SIZE);
        return FLY_ERROR_ARGUMENT;
    }
    FLYI_TRY(flyi_check_keys(buttons, buttons->keyboard.size * 8U, false));
    return open_keyboard(buttons);
}

static fly_result read_bits(flyi_buttons *buttons) {
    uint8_t bits[MAX_SIZE] = {0};
    FLYI_TRY(ask(buttons, bits, buttons->keyboard.size));
    buttons->keys = 0;
    for (int i = 0; i < FLYI_BOARD_BUTTONS; i++) {
        const fly_board_button *button = &buttons->wiring[i];
        uint32_t number = flyi_key_number(button);
        if (button->key && (bits[number / 8] >> number % 8 & 1) == button->active_high) {
            buttons->keys |= 1U << i;
        }
    }
    return FLY_OK;
}

static uint32_t buttons_of(const flyi_buttons *buttons, uint8_t key) {
    uint32_t set = 0;
    for (int i = 0; i < FLYI_BOARD_BUTTONS; i++) {
        set |= buttons->wiring[i].key == FLY_KEY(key) ? 1U << i : 0;
    }
    return set;
}

// The queue is left alone until the last change has been seen, so that no quick tap is lost.
static fly_result read_queue(flyi_buttons *buttons) {
    for (int count = 0; count < MAX_EVENTS && !(buttons->keys & ~buttons->held); count++) {
        uint8_t event[2] = {0};
        FLYI_TRY(ask(buttons, event, sizeof event));
        if (event[0] == NO_EVENT || event[0] > RELEASED) {
            break;
        }
        uint32_t set = buttons_of(buttons, event[1]);
        bool lets_go = event[0] == RELEASED && buttons->keys & set;
        buttons->keys = event[0] == RELEASED ? buttons->keys & ~set : buttons->keys | set;
        if (lets_go) {
            break;
        }
    }
    return FLY_OK;
}

const fly_keyboard_driver fly_keys_i2c_bits = {start_bits, read_bits};
const fly_keyboard_driver fly_keys_i2c_queue = {open_keyboard, read_queue};
