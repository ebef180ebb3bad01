// Writes a clip as a GIF that loops, enlarged by a whole number if it is small.
#ifndef PORTS_SDL_GIF_H
#define PORTS_SDL_GIF_H

#include <SDL.h>

#include "clip.h"

// Reports a failure, and then leaves no file.
bool flyi_write_gif(const flyi_clip *clip, const char *path);

// Zero is idle.
typedef struct flyi_gif_saver {
    SDL_Thread *thread;
    SDL_atomic_t busy;
    flyi_clip clip;
    char path[96];
} flyi_gif_saver;

// The same on another thread, so that play goes on. It says when the file is ready.
void flyi_gif_start(flyi_gif_saver *saver, const flyi_clip *clip, const char *path);

// Waits for that.
void flyi_gif_finish(flyi_gif_saver *saver);

#endif
