// The engine around a world: the port, the modules that are no part of the simulation, and the
// services.
#ifndef FLY_ENGINE_HOST_H
#define FLY_ENGINE_HOST_H

#include <flywheel/replay.h>

#include "audio/embed.h"
#include "engine/recording.h"
#include "engine/service.h"

// Raise it with any change that alters the state's hash or what a tick does. Recordings from before
// then play with their hashes unchecked.
#define FLYI_SIMULATION_VERSION 2

// The display list's room for the overlay's own commands.
#define FLYI_OVERLAY_LIST_BYTES 448

// Only a game that makes a sound links the mixer.
// NOLINTNEXTLINE(readability-redundant-declaration)
FLYI_OPTIONAL extern const flyi_mixer_calls flyi_mixer;

struct flyi_host {
    fly_engine *world; // whose steps are final
    fly_engine *shown; // the same, unless a match runs another ahead of it
    const fly_game *game;
    const flyi_progress *progress;
    fly_port port;
    fly_loop *loop;
    fly_latch *latch;
    fly_renderer *renderer;
    fly_audio *audio;                              // null for silence
    void (*see_step)(void *user, fly_engine *fly); // the port's last word on `step`; may be null
    size_t ram_bytes;
    uint32_t stop_at;
    fly_result failure;
    bool recording, replaying;
    bool take_over; // play goes on when the replay ends
    bool typing;    // a text field has had the focus since the port cleared this

    // For a network match. While the engine is `driven`, a service runs the steps in its place.
    bool driven, in_match;
    bool guest;   // the saves in the state are another peer's, or a recording's
    bool stalled; // the shown world did not move in the last tick
    int32_t local_player;

    // For services, on the occasions that name them.
    bool over;
    fly_phase phase;
    flyi_step *step;
    fly_canvas *canvas;
    fly_fix fraction;

    // A replay's place. It lies just before the state block, so that rewind covers both.
    flyi_tape *tape;

    // The services' own. Each is null if its service is not linked, or has nothing to do.
    struct flyi_store *store;
    struct flyi_pad *pad;
    struct flyi_latches *players;
    struct flyi_match *match;
    struct flyi_replayer *replayer;
    struct flyi_recorder *recorder;
    struct flyi_twin *twin;
    struct flyi_history *history;
    struct flyi_overlay *overlay;
};

// Ends the game with a failure, which the caller has logged.
void flyi_fail(flyi_host *host, fly_result failure);

// The halves of a step. The second takes null for the game's start.
void flyi_gather_input(flyi_host *host, flyi_step *step);
void flyi_simulate(flyi_host *host, flyi_step *step);

// Gives `sink` the bytes that would complete the recording so far. The recording itself goes on.
void flyi_write_ending(flyi_host *host, fly_sink sink);

// What snapshots and peers must share: all that gives the state's bytes their meaning.
uint32_t flyi_state_identity(const fly_engine *fly);

// Brings everything into line after the state was replaced.
void flyi_state_replaced(flyi_host *host);

// The part of a recording's header that comes before its saves; `header` starts zeroed.
void flyi_fill_header(const flyi_host *host, uint32_t size, uint8_t header[FLYI_HEADER_BYTES]);

// Gives the game the saves that stand at an offset of a checked recording, and no others.
void flyi_take_saves(const fly_engine *fly, fly_source source, size_t offset, uint32_t count);

// Sets the loop's callbacks.
void flyi_describe_phases(const fly_game *game, fly_loop_desc *desc);

// The index of the game's FLY_CALIBRATION_SAVE, or -1; and the correction of touches by it.
int32_t flyi_calibration_save(const fly_game *game);
void flyi_calibrate(fly_engine *fly, fly_input_frame *frame);

// The game's title, which is never null.
static inline const char *flyi_title(const fly_game *game) {
    return game->title ? game->title : "";
}

#endif
