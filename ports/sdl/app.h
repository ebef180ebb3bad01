// A game in a window: a desktop run, and the devices around it.
#ifndef PORTS_SDL_APP_H
#define PORTS_SDL_APP_H

#include "controls.h"
#include "desktop/run.h"
#include "gif.h"
#include "speaker.h"

// What the debug keys have asked for.
typedef struct flyi_debugger {
    bool paused, rewinding;
    uint32_t slowness;   // halvings of the speed
    uint64_t rewound_ns; // the time up to which rewinding has been done
    void *history;
} flyi_debugger;

typedef struct flyi_app {
    flyi_launch run; // first, so that the port's `user` points to both
    flyi_window window;
    flyi_keymap keymap;
    flyi_controls controls;
    flyi_speaker speaker;
    flyi_debugger debugger;
    flyi_clip clip;
    flyi_gif_saver gif_saver;
    bool online;           // as of the last frame
    char name[64];         // the title, made fit for a file's name
    char *data_folder;     // for saves and keys.txt; may be null
    bool wants_screenshot; // once the frame is drawn: a new engine starts with a blank screen
} flyi_app;

// Opens the window and starts the engine, which is then ready for frames. Reports a failure.
bool flyi_app_open(flyi_app *app, const fly_game *game, const flyi_options *options);

// Runs and paces frames until the game ends.
void flyi_app_play(flyi_app *app);

// Empties rewind's history, as it must be after the game has jumped.
void flyi_app_start_history(flyi_app *app);

// Gives the exit status. Call it after any open.
int flyi_app_close(flyi_app *app);

// Acts on the keys that belong to the port: the debug keys, and those for full screen.
void flyi_handle_shortcut(flyi_app *app, const SDL_KeyboardEvent *event);

// Once a frame: rewinds while that key is held, and shows the debugger's state in the title.
void flyi_update_debugger(flyi_app *app);

void flyi_save_screenshot(const flyi_app *app);

#endif
