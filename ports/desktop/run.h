// One run of a game on the desktop: all that is the same with a window and without.
#ifndef PORTS_DESKTOP_RUN_H
#define PORTS_DESKTOP_RUN_H

#include "common/typist.h"
#include "monkey.h"
#include "network.h"
#include "reload.h"
#include "screen.h"
#include "script.h"
#include "trace.h"
#include "wav.h"

typedef struct flyi_launch {
    const flyi_options *options;
    const fly_game *described; // as the program has it
    fly_game game;             // with its size and tick rate filled in
    fly_port port;             // whose `user` is this run
    fly_engine *fly;
    const char *subject; // the file that the engine's log lines are about, if any
    bool replay_was_read, started;

    struct flyi_board *board; // null without --board
    struct flyi_past *past;
    flyi_screen screen;
    flyi_script script;
    flyi_typist typist;
    flyi_monkey monkey;
    flyi_network network;
    flyi_reloader reloader;
    fly_buffer replay;
    flyi_out_file recording, screenshot;
    flyi_wav wav;
    flyi_trace trace;
    void *engine_memory, *save_memory, *twin_memory;
    size_t engine_size;
} flyi_launch;

// Fills in `game` and `port`. Before it starts the run, the caller may change both.
void flyi_run_prepare(flyi_launch *run, const fly_game *game, const flyi_options *options);

// Reads every input, starts the engine, and only then creates the outputs. Without a folder, saves
// go to memory. Reports a failure.
bool flyi_run_start(flyi_launch *run, const char *save_folder);

// Between frames: replaces the engine with one for another build of the game, of the same screen
// size and tick rate. It has yet to start. After a failure, which is reported, there is no engine.
bool flyi_run_renew(flyi_launch *run, const fly_game *game);

// The port's `poll`: ends the game after a signal or a failed output, and reloads a changed pack.
void flyi_run_poll(void *user, fly_engine *fly);

// Completes the outputs, frees everything and gives the exit status. Call it after any prepare.
int flyi_run_finish(flyi_launch *run);

// Runs a game to its end with no devices, on a simulated clock, and gives the exit status.
int flyi_run_headless(const fly_game *game, const flyi_options *options);

#endif
