// From SDL's keys, game pads, mouse and fingers to the players' latches.
#ifndef PORTS_SDL_CONTROLS_H
#define PORTS_SDL_CONTROLS_H

#include "common/seats.h"
#include "keymap.h"
#include "window.h"

// A finger or the mouse, from when it lands on the game until it lifts or focus is lost.
typedef struct flyi_pointer {
    SDL_TouchID device;
    SDL_FingerID finger;
    bool down;
} flyi_pointer;

typedef struct flyi_controls {
    fly_latch *latch; // the first player's
    flyi_seats seats;
    const flyi_keymap *keymap;
    const flyi_window *window;
    const struct flyi_board *board; // whose panel the window shows, or null
    flyi_pointer pointers[FLY_MAX_TOUCHES];
} flyi_controls;

// Starts looking for game pads. The window and the map must outlive the controls.
void flyi_controls_open(flyi_controls *controls, fly_engine *fly, const fly_game *game,
                        const flyi_window *window, const flyi_keymap *keymap);

// Moves to another engine, whose latches are copies of the last one's.
void flyi_controls_follow(flyi_controls *controls, fly_engine *fly);

void flyi_controls_handle(flyi_controls *controls, const SDL_Event *event);

#endif
