// The window, which shows a screen at a whole multiple of its size between black borders.
//
// With a graphics card, the screen is a texture and each frame waits for vsync. Without one,
// presenting a whole window costs more than the game does, so only what changed is scaled and sent.
#ifndef PORTS_SDL_WINDOW_H
#define PORTS_SDL_WINDOW_H

#include <SDL.h>

#include "desktop/options.h"
#include "desktop/screen.h"

typedef struct flyi_window {
    SDL_Window *handle;
    int width, height;      // of the game
    SDL_Renderer *renderer; // null without a graphics card
    SDL_Texture *texture;
    bool vsync;
    bool stale;  // all of it must be painted again
    bool failed; // to present, which was reported
} flyi_window;

// Starts SDL's video and makes the window, still hidden. Reports a failure.
bool flyi_window_open(flyi_window *window, const fly_game *game, const flyi_options *options);
void flyi_window_close(flyi_window *window);

// Shows what has changed on the screen.
void flyi_window_present(flyi_window *window, flyi_screen *screen);

// Deals with an event, if it concerns what the window shows.
void flyi_window_handle(flyi_window *window, const SDL_Event *event);

void flyi_window_set_full_screen(flyi_window *window, bool full_screen);
bool flyi_window_full_screen(const flyi_window *window);
bool flyi_window_visible(const flyi_window *window);

// The rate of the display that it is on, rounded up.
uint32_t flyi_window_refresh_rate(const flyi_window *window);

// Turns a point of the window into the game's pixel there. In the borders it gives false, and the
// nearest pixel.
bool flyi_window_to_game(const flyi_window *window, SDL_Point *point);

#endif
