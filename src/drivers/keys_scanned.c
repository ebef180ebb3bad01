// Keys at the crossings of a grid, of which one line at a time is pulled low.
#include "drivers/buttons.h"
#include "drivers/wiring.h"

// For an input's weak resistor to pull it up again.
#define SETTLE_US 10

typedef fly_result line_fn(const flyi_buttons *buttons, uint32_t line, bool chosen);

static uint32_t count_lines(const flyi_buttons *buttons) {
    uint32_t count = 0;
    while (count < FLY_COUNT(buttons->keyboard.lines) && buttons->keyboard.lines[count]) {
        count++;
    }
    return count;
}

static fly_result set_line(const flyi_buttons *buttons, uint32_t line, fly_pin_mode mode) {
    return flyi_set_pin(buttons->hardware, buttons->keyboard.lines[line], mode, "keyboard.lines",
                        buttons->logger);
}

// The others are not driven high, or two keys held on one input would join high to low.
static fly_result choose_directly(const flyi_buttons *buttons, uint32_t line, bool chosen) {
    return set_line(buttons, line, chosen ? FLY_PIN_LOW : FLY_PIN_PULL_UP);
}

static fly_result choose_by_number(const flyi_buttons *buttons, uint32_t line, bool chosen) {
    for (uint32_t bit = 0; chosen && bit < count_lines(buttons); bit++) {
        FLYI_TRY(set_line(buttons, bit, line >> bit & 1 ? FLY_PIN_HIGH : FLY_PIN_LOW));
    }
    return FLY_OK;
}

// Visits each line that has a button once.
static fly_result scan(flyi_buttons *buttons, line_fn *choose) {
    const fly_hardware *hardware = buttons->hardware;
    uint32_t visited = 0;
    buttons->keys = 0;
    for (int first = 0; first < FLYI_BOARD_BUTTONS; first++) {
        const fly_board_button *leader = &buttons->wiring[first];
        if (!leader->key || visited >> first & 1) {
            continue;
        }
        FLYI_TRY(choose(buttons, flyi_key_number(leader), true));
        hardware->delay_us(hardware->user, SETTLE_US);
        for (int i = first; i < FLYI_BOARD_BUTTONS; i++) {
            const fly_board_button *button = &buttons->wiring[i];
            if (button->key == leader->key) {
                visited |= 1U << i;
                buttons->keys |= hardware->read_pin(hardware->user, button->pin) ? 0 : 1U << i;
            }
        }
        FLYI_TRY(choose(buttons, flyi_key_number(leader), false));
    }
    return FLY_OK;
}

static fly_result read_matrix(flyi_buttons *buttons) {
    return scan(buttons, choose_directly);
}

static fly_result read_decoder(flyi_buttons *buttons) {
    return scan(buttons, choose_by_number);
}

// A first scan finds any line that the chip cannot drive.
static fly_result start_matrix(flyi_buttons *buttons) {
    FLYI_TRY(flyi_check_keys(buttons, count_lines(buttons), true));
    return read_matrix(buttons);
}

static fly_result start_decoder(flyi_buttons *buttons) {
    FLYI_TRY(flyi_check_keys(buttons, 1U << count_lines(buttons), true));
    return read_decoder(buttons);
}

const fly_keyboard_driver fly_keys_matrix = {start_matrix, read_matrix};
const fly_keyboard_driver fly_keys_decoder = {start_decoder, read_decoder};
