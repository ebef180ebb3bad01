#ifndef FLY_PORTS_BOARD_DEVICE_H
#define FLY_PORTS_BOARD_DEVICE_H

#include "drivers/buttons.h"
#include "drivers/touch.h"

#include <flywheel/device.h>

struct fly_device {
    fly_port given; // as the chip's port filled it in
    const fly_game *game;
    fly_engine *engine;
    fly_panel *panel;
    flyi_buttons buttons;
    flyi_digitizer digitizer;
    bool has_touch;
    flyi_finger fingers[FLYI_MAX_FINGERS]; // as of the last poll
    size_t finger_count;
};

// A view of the given storage in which each game has names of its own, since a board keeps its
// saves when another game is put on it.
fly_storage flyi_device_storage(fly_device *device);

// The most that a game stores under one name, with its header.
size_t flyi_largest_save(const fly_game *game);

// The rate at which a port should open a board's sound.
static inline uint32_t flyi_sound_rate(const fly_board_sound *sound) {
    return sound->rate ? sound->rate : 22050;
}

#endif
