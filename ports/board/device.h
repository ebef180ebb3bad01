#ifndef FLY_PORTS_BOARD_DEVICE_H
#define FLY_PORTS_BOARD_DEVICE_H

#include "border.h"
#include "drivers/buttons.h"
#include "drivers/power.h"
#include "drivers/stick.h"
#include "drivers/touch.h"

#include <flywheel/device.h>

struct fly_device {
    fly_port given; // as the chip's port filled it in
    fly_game sized;
    const fly_game *game; // that copy
    flyi_border *border;  // null unless the pad is beside the picture
    fly_engine *engine;
    fly_panel *panel;
    flyi_power power;
    flyi_buttons buttons;
    flyi_stick stick;
    flyi_digitizer digitizer;
    bool has_touch;
    flyi_finger fingers[FLYI_MAX_FINGERS]; // as of the last poll
    size_t finger_count;
};

// Starts the buttons, the stick and touch, once the panel has started.
fly_result flyi_start_input(fly_device *device, const fly_board *board);

// A fly_port's `poll`, whose `user` is the device.
void flyi_poll_input(void *user, fly_engine *fly);

// Those of some buttons that the board lacks.
fly_buttons flyi_lacked_buttons(const fly_device *device, fly_buttons wanted);

// The same of the game's `pad_buttons`; and a warning that names them, unless touch can stand in.
static inline fly_buttons flyi_missing_buttons(const fly_device *device) {
    return flyi_lacked_buttons(device, device->game->pad_buttons);
}

void flyi_report_missing_buttons(const fly_device *device, const char *board_name);

static inline bool flyi_tells_fingers_apart(const fly_device *device) {
    fly_touch_controller touch = device->digitizer.desc.controller;
    return touch != FLY_XPT2046 && touch != FLY_CST816;
}

// A view of the given storage in which each game has names of its own, since a board keeps its
// saves when another game is put on it.
fly_storage flyi_device_storage(fly_device *device);

// The most that a game stores under one name, with its header.
size_t flyi_largest_save(const fly_game *game);

// Gives the game its size, once the drivers have started; and then gives the engine its pad.
flyi_layout flyi_plan_screen(fly_device *device);
void flyi_start_pad(fly_device *device, const flyi_layout *layout);

// From the display's pixels. A touch beside the picture may end up outside the logical screen.
void flyi_touch_to_logical(const fly_device *device, int32_t *x, int32_t *y);

// A fly_port's `present`, whose `user` is the device.
void flyi_present(void *user, fly_engine *fly);

// Whether a port need start the board's sound.
bool flyi_makes_sound(const fly_game *game);

// Calls `visit` with each pin that a board names, until it fails.
typedef fly_result flyi_pin_fn(void *user, const char *setting, fly_pin pin);
fly_result flyi_visit_pins(const fly_board *board, flyi_pin_fn *visit, void *user);

// The rate at which a port should open a board's sound.
static inline uint32_t flyi_sound_rate(const fly_board_sound *sound) {
    return sound->rate ? sound->rate : 22050;
}

#endif
