// A board's buttons, wherever they are wired, debounced without delay.
#ifndef FLY_DRIVERS_BUTTONS_H
#define FLY_DRIVERS_BUTTONS_H

#include <flywheel/board.h>

#define FLYI_BOARD_BUTTONS 10

// A set of buttons has a bit each: bit 0 is up, and so on in the order of fly_board_buttons.
typedef struct flyi_buttons {
    const fly_hardware *hardware;
    const fly_logger *logger;
    fly_board_button wiring[FLYI_BOARD_BUTTONS];
    uint32_t changed_us[FLYI_BOARD_BUTTONS];
    uint32_t debounce_us;
    uint32_t held, bouncing;

    fly_board_keyboard keyboard;
    fly_bus bus;
    uint32_t keys;     // the buttons that the keyboard holds
    uint32_t asked_us; // when it was last tried, while it fails
    bool started, failing;
} flyi_buttons;

struct fly_keyboard_driver {
    fly_result (*start)(flyi_buttons *buttons);
    fly_result (*read)(flyi_buttons *buttons); // brings `keys` up to date
};

// Each button's name in a fly_board, for messages.
extern const char *const flyi_button_settings[FLYI_BOARD_BUTTONS];

// `hardware` and `logger` must outlive it.
fly_result flyi_buttons_init(flyi_buttons *buttons, const fly_board *board,
                             const fly_hardware *hardware, const fly_logger *logger);

// The buttons that are held. `printed` is as a flyi_digitizer has it. A keyboard that fails lets go
// of its keys, is logged once, and is tried again from time to time.
uint32_t flyi_buttons_read(flyi_buttons *buttons, uint8_t printed);

// For keyboards' drivers: refuses a button whose key is not below `limit`, or that lacks a pin.
fly_result flyi_check_keys(const flyi_buttons *buttons, uint32_t limit, bool need_pins);

// The number in a FLY_KEY.
static inline uint32_t flyi_key_number(const fly_board_button *button) {
    return button->key & 0xFFU;
}

static inline void flyi_list_buttons(const fly_board_buttons *desc,
                                     fly_board_button list[FLYI_BOARD_BUTTONS]) {
    const fly_board_button *const all[] = {&desc->up,    &desc->down,  &desc->left, &desc->right,
                                           &desc->a,     &desc->b,     &desc->x,    &desc->y,
                                           &desc->start, &desc->select};
    for (size_t i = 0; i < FLY_COUNT(all); i++) {
        list[i] = *all[i];
    }
}

#endif
