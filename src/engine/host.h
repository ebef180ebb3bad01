// The engine around a world: the port, and the modules that are no part of the simulation.
//
// Optional features join in through function pointers that their own start-up calls set, so that a
// program which never asks for one does not link it.
#ifndef FLY_ENGINE_HOST_H
#define FLY_ENGINE_HOST_H

#include <flywheel/replay.h>

#include "engine/recording.h"
#include "world/world.h"

// Raise it with any change that alters the state's bytes or what a tick does to them. Recordings
// from before then play with their hashes unchecked.
#define FLYI_SIMULATION_VERSION 1

// The display list's room for the overlay's own commands.
#define FLYI_OVERLAY_LIST_BYTES 448

#define FLYI_GRAPH_FRAMES 30

typedef struct flyi_host flyi_host;

typedef struct flyi_recorder {
    void (*write)(flyi_host *host, const flyi_step *step); // null at the end of the run
    fly_sink sink;
    uint32_t crc;
    uint8_t step[FLYI_STEP_BYTES]; // as last written
    uint8_t gap, hash_interval, until_hash;
} flyi_recorder;

typedef struct flyi_replayer {
    bool (*read)(flyi_host *host, flyi_step *step); // false once it is over; `step` may be null
    fly_source source;
    bool checked; // whether its hashes mean anything to this build
} flyi_replayer;

typedef struct flyi_pad {
    void (*filter)(flyi_host *host, fly_input_frame *frame);
    void (*draw)(const flyi_host *host, fly_canvas *canvas);
    fly_touch_pad layout;
    fly_input input;
} flyi_pad;

typedef struct flyi_overlay {
    void (*time)(flyi_host *host, fly_phase phase);
    void (*draw)(flyi_host *host, fly_canvas *canvas, fly_fix fraction);
    fly_overlay view;
    fly_phase phase;
    uint32_t phase_start_us, frame_us[FLY_PHASE_COUNT];
    uint8_t graph[FLYI_GRAPH_FRAMES][FLY_PHASE_PACE]; // oldest first: each phase's top, in pixels
} flyi_overlay;

struct flyi_host {
    fly_engine world; // first, so that a pointer to either is a pointer to both
    fly_port port;
    fly_loop *loop;
    fly_latch *latch;
    fly_renderer *renderer;
    size_t ram_bytes;

    uint32_t stop_at;
    fly_result failure;
    bool saves_due;
    void (*write_saves)(flyi_host *host); // null in a replay and the sync test
    uint8_t save_results[FLY_MAX_SAVES];

    // A replay's place. It lies just before the state block, so that rewind covers both.
    flyi_tape *tape;
    flyi_recorder recorder;
    flyi_replayer player;

    void (*remember)(flyi_host *host); // rewind notes the present state
    struct flyi_history *history;

    void (*run_twice)(flyi_host *host, const flyi_step *step); // the sync test's flyi_simulate
    flyi_host *twin;
    bool twin_current; // whether the twin's state should equal this one's

    flyi_pad *pad;         // null without touch, or if the game has no buttons for one
    flyi_overlay *overlay; // null if it is compiled out
};

static inline flyi_host *flyi_host_of(const fly_engine *fly) {
    return (flyi_host *)fly;
}

// Tells the trace and the overlay that a phase starts.
void flyi_begin_phase(flyi_host *host, fly_phase phase);

// Runs one step, or with null the game's start.
void flyi_simulate(flyi_host *host, const flyi_step *step);

// Sets the loop's callbacks.
void flyi_describe_phases(const fly_game *game, fly_loop_desc *desc);

// Ends the game with a failure, which the caller has logged.
void flyi_fail(flyi_host *host, fly_result failure);

// Brings everything into line after the state was replaced.
void flyi_state_replaced(flyi_host *host);

// Reads the saves into the state, and sets `write_saves`.
void flyi_load_saves(flyi_host *host);

// The index of the game's FLY_CALIBRATION_SAVE, or -1; and the correction of touches by it.
int32_t flyi_calibration_save(const fly_game *game);
void flyi_calibrate(const fly_engine *fly, fly_input_frame *frame);

// The game's title, which is never null.
static inline const char *flyi_title(const fly_game *game) {
    return game->title ? game->title : "";
}

#endif
