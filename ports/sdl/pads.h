// SDL's game pads: who holds each, its buttons and sticks, and its motors.
#ifndef PORTS_SDL_PADS_H
#define PORTS_SDL_PADS_H

#include <SDL.h>

#include "common/seats.h"

// Starts looking for pads. The seats must outlive the engine's frames.
void flyi_pads_open(flyi_seats *seats);

// Opening does this for the first engine.
void flyi_pads_take_rumble(flyi_seats *seats);

// Deals with an event, if it is a pad's.
void flyi_pads_handle(flyi_seats *seats, const SDL_Event *event);

#endif
