// The keyboard, while a text field has the focus.
#ifndef PORTS_SDL_TYPING_H
#define PORTS_SDL_TYPING_H

#include <SDL.h>

#include "common/typist.h"

// Once a frame: turns SDL's text input on or off as the game needs it.
void flyi_typing_update(const fly_engine *fly);

// Takes an event that types. False for any other, which may then be a button.
bool flyi_typing_handle(flyi_typist *typist, const fly_engine *fly, const SDL_Event *event);

#endif
