// Running a game: what a port supplies, and the calls with which it drives the engine.
//
//     fly_port port = {.clock = clock, .display = panel, .poll = read_buttons};
//     fly_engine *fly;
//     if (fly_engine_init(&fly, &fly_main_game, &port, memory, sizeof memory) == FLY_OK) {
//         fly_engine_run(fly);
//     }
//
// Games need none of this. All calls belong to one thread, and none to a game's callback.
#ifndef FLY_PORT_H
#define FLY_PORT_H

#include "audio.h"
#include "game.h"
#include "renderer.h"
#include "save.h"

FLY_BEGIN_DECLS

// The parts of a frame, in order. Update and physics come once for each tick.
typedef enum fly_phase {
    FLY_PHASE_INPUT,
    FLY_PHASE_UPDATE,
    FLY_PHASE_PHYSICS,
    FLY_PHASE_DRAW,    // recording the display list
    FLY_PHASE_PRESENT, // comparing, painting and sending; then saves
    FLY_PHASE_PACE,    // until the next frame starts
} fly_phase;

#define FLY_PHASE_COUNT 6

// Everything is optional. The functions of this table itself get `user`.
typedef struct fly_port {
    fly_clock clock;
    fly_display display;
    fly_storage storage; // without one, loads find nothing and writes give FLY_ERROR_IO
    fly_logger logger;
    uint32_t seed;

    uint32_t frame_rate; // these two as in fly_loop_desc
    bool vsync;

    fly_scaling scaling; // these five as in fly_renderer_desc
    int32_t quarter_turns, strip_rows;
    void *dma_memory;
    size_t dma_size;

    uint32_t sample_rate; // at which it will call fly_audio_mix; zero for no sound

    void *user;

    // At the start of each frame: hand events to fly_engine_latch.
    void (*poll)(void *user, fly_engine *fly);

    // Just before an update takes its input, and just after its ticks: for scripts and the like.
    void (*before_update)(void *user, fly_engine *fly);
    void (*after_update)(void *user, fly_engine *fly);

    // After the frame's last strip was handed to the display, even if there was none.
    void (*present)(void *user, fly_engine *fly);

    // A phase starts now, and the one before it has ended.
    void (*trace)(void *user, fly_phase phase);

    // The bytes that the system has free, for the overlay.
    size_t (*free_memory)(void *user);
} fly_port;

// The bytes that fly_engine_init needs, which leave out the strips if `dma_memory` is set; and the
// bytes that `dma_memory` needs. Both are 0 for a description that is not valid.
size_t fly_engine_size(const fly_game *game, const fly_port *port);
size_t fly_engine_dma_size(const fly_game *game, const fly_port *port);

// A copy of a game that is fixed at the size nearest to this one that it can take. Zero keeps its
// own.
fly_game fly_game_resized(const fly_game *game, int32_t width, int32_t height);

// Checks the game and its pack, lays the engine out in `memory`, aligned to 8, and loads the saves.
// The game's `init` runs in the first frame. `game` must outlive the engine; `port` is copied. A
// failure is logged, with the setting that is wrong or the size that is needed.
fly_result fly_engine_init(fly_engine **fly, const fly_game *game, const fly_port *port,
                           void *memory, size_t size);

// The open form: runs one frame, and never sleeps. Returns false once the game has ended.
bool fly_engine_frame(fly_engine *fly, uint64_t now_us);

// The tight form: runs and paces frames until the game ends, and then does fly_engine_finish.
fly_result fly_engine_run(fly_engine *fly);

// Waits for the display, and completes saves and the recording. Gives the first failure of a
// recording, a replay or the sync test, which has been logged.
fly_result fly_engine_finish(fly_engine *fly);

// Ends the game once it has run so many ticks in all. The frame still draws that state.
void fly_engine_stop_at(fly_engine *fly, uint32_t ticks);

// The engine's parts: to pause, pace or quit; to feed input; to map touches or read pixels; and to
// mix sound, which is null without a sample rate, or on a board if the game makes no sound.
fly_loop *fly_engine_loop(fly_engine *fly);
fly_latch *fly_engine_latch(fly_engine *fly);
fly_renderer *fly_engine_renderer(fly_engine *fly);
fly_audio *fly_engine_audio(fly_engine *fly);

// Shows or hides an on-screen pad of the game's `pad_buttons`. Touches on it become buttons before
// they enter the simulation, so a recording replays on a device that has real ones.
void fly_engine_show_pad(fly_engine *fly, bool shown);

// Swaps in a changed pack of `size` bytes, between frames. FLY_ERROR_MISMATCH, logged, unless it
// has the same ids, or during a recording or a replay. The old pack must last until
// fly_audio_synced.
fly_result fly_engine_set_pack(fly_engine *fly, const fly_pack *pack, size_t size);

typedef enum fly_overlay {
    FLY_OVERLAY_OFF,
    FLY_OVERLAY_STATS,  // speed, and a graph of frame times by phase
    FLY_OVERLAY_MEMORY, // memory, and the most that each pool has held
    FLY_OVERLAY_CELLS,  // the cells that were sent
    FLY_OVERLAY_SHAPES, // bodies and tile kinds
} fly_overlay;

#define FLY_OVERLAY_COUNT 5

// Chooses a view of the debug overlay. It changes no state, so a game may call these two as well.
void fly_set_overlay(const fly_engine *fly, fly_overlay overlay);
fly_overlay fly_get_overlay(const fly_engine *fly);

// One of the engine's pools, from 0 up; past the last, the name is null.
fly_usage fly_engine_usage(const fly_engine *fly, int32_t index);

// The ticks that have led to the present state, and a hash of that state which is the same on every
// processor.
uint32_t fly_engine_ticks(const fly_engine *fly);
uint32_t fly_engine_state_hash(const fly_engine *fly);

// FNV-1a of the last frame's logical pixels, as big-endian RGB565. Call it between frames.
uint32_t fly_engine_frame_hash(fly_engine *fly);

// The line of JSON that --stats prints, as fly_format would write it. 384 bytes always suffice.
size_t fly_engine_format_stats(fly_engine *fly, char *text, size_t size);

FLY_END_DECLS

#endif
