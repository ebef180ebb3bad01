// The files through which `flywheel fit` and the emulated game talk. They lie in the emulator's
// folder, and have the same layout on both sides: words of 32 bits, and characters.
#ifndef PORTS_FIT_EXCHANGE_H
#define PORTS_FIT_EXCHANGE_H

#include <flywheel/port.h>

#include "virtual/circuit.h"

#define FLYI_FIT_RECORDING "recording.flyrec"
#define FLYI_FIT_REQUEST "request.bin"
#define FLYI_FIT_EVENTS "events.bin"
#define FLYI_FIT_OUTCOME "outcome.bin"

// The most that the emulated machine can run.
#define FLYI_FIT_MOST_FLASH (16U << 20)
#define FLYI_FIT_MOST_STATICS (3U << 20)

typedef struct flyi_fit_request {
    uint32_t ticks; // at which to stop
    uint32_t panel_hz, window_cost;
} flyi_fit_request;

// A frame's parts are the engine's phases, and before them the mixing of its sound.
enum { FLYI_FIT_SOUND = FLY_PHASE_COUNT, FLYI_FIT_PARTS };

// The kinds of event that follow those of flyi_traffic_kind.
enum {
    FLYI_FIT_PART = FLYI_TRAFFIC_PAUSE + 1, // the part numbered `amount` begins
    FLYI_FIT_SAMPLE,                        // at some time in this frame, `amount` was running
    FLYI_FIT_FRAME_END,                     // `amount` ticks have run
};

typedef struct flyi_fit_event {
    uint32_t kind, amount;
    uint32_t instructions; // since the event before
} flyi_fit_event;

typedef enum flyi_fit_ending {
    FLYI_FIT_PLAYED,
    FLYI_FIT_NO_MEMORY,
    FLYI_FIT_REFUSED, // the engine has logged why
    FLYI_FIT_DIVERGED,
    FLYI_FIT_FAULT,
    FLYI_FIT_HUNG,
} flyi_fit_ending;

typedef struct flyi_fit_pool {
    char name[20];
    uint32_t most, refused;
    uint32_t enough; // a capacity with some to spare
    uint32_t saving; // the bytes of RAM that it would free
} flyi_fit_pool;

typedef struct flyi_fit_outcome {
    uint32_t ending;
    uint32_t address; // of a fault or a hang
    uint32_t ticks, state_hash, frame_hash;
    uint32_t heap_bytes, largest_block, stack_bytes;
    int32_t own_width, own_height; // the size that the board would give the game
    uint32_t pool_count, pools_saving;
    flyi_fit_pool pools[12];
} flyi_fit_outcome;

#endif
