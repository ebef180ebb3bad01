// Which keys and game pad buttons hold which of a game's buttons.
#ifndef PORTS_SDL_KEYMAP_H
#define PORTS_SDL_KEYMAP_H

#include <SDL.h>
#include <flywheel/input.h>

// A key's code is its scancode: its place on the keyboard, whatever the layout.
enum {
    FLYI_SECOND_KEYS = SDL_NUM_SCANCODES, // the same keys, for a second person
    FLYI_PAD_CODES = FLYI_SECOND_KEYS + SDL_NUM_SCANCODES,
    FLYI_PAD_AXES = FLYI_PAD_CODES + SDL_CONTROLLER_BUTTON_MAX,
    FLYI_CODE_COUNT = FLYI_PAD_AXES + SDL_CONTROLLER_AXIS_MAX,
};

typedef struct flyi_keymap {
    fly_binding bindings[FLYI_CODE_COUNT]; // by code
} flyi_keymap;

// Makes the default map, and changes it by the file at `path`, if there is one. Reports a failure.
bool flyi_keymap_load(flyi_keymap *keymap, const char *path);

#endif
