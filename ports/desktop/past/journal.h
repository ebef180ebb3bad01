// All that has led to the present state: the seed, the saves that were loaded, and every step.
//
// Once the code has changed under a game, its steps no longer lead to the same state. A checkpoint
// then holds the state itself, and only the steps after it need to be run.
#ifndef PORTS_DESKTOP_JOURNAL_H
#define PORTS_DESKTOP_JOURNAL_H

#include "engine/host.h"

typedef struct flyi_checkpoint {
    uint32_t steps;   // that came before it
    fly_buffer state; // exported
    char *layout;     // from flyi_describe_layout; null if there is no checkpoint
} flyi_checkpoint;

// Steps that are all alike.
typedef struct flyi_stretch {
    uint32_t end; // the number of steps up to and with these
    uint8_t step[FLYI_STEP_BYTES];
} flyi_stretch;

// All zero is empty.
typedef struct flyi_journal {
    uint32_t seed, title_hash, save_count;
    fly_buffer saves; // as a recording holds them
    flyi_stretch *stretches;
    size_t count, capacity;
    flyi_checkpoint checkpoint;
} flyi_journal;

// Starts again, with the seed and the saves that the game has now.
void flyi_journal_begin(flyi_journal *journal, const fly_engine *fly);

uint32_t flyi_journal_steps(const flyi_journal *journal);
void flyi_journal_add(flyi_journal *journal, const uint8_t step[FLYI_STEP_BYTES]);

// Forgets all but the first so many steps.
void flyi_journal_cut(flyi_journal *journal, uint32_t steps);

void flyi_checkpoint_free(flyi_checkpoint *checkpoint);
void flyi_journal_free(flyi_journal *journal);

// Appends to a buffer that grows, or adds zeros if `bytes` is null. Returns where they went.
uint8_t *flyi_append(fly_buffer *to, const void *bytes, size_t size);

// ---- As a recording ----

// Turns steps into a recording's entries. The caller takes what has gathered in `bytes`.
typedef struct flyi_scribe {
    fly_buffer bytes;
    uint32_t crc, gap;
    uint8_t step[FLYI_STEP_BYTES]; // as last written
} flyi_scribe;

// Starts a recording with the whole journal. It has no hashes, since the code may have changed.
void flyi_scribe_begin(flyi_scribe *scribe, const flyi_journal *journal, const flyi_host *host);

// Adds the step that is about to run on a state with this hash.
void flyi_scribe_step(flyi_scribe *scribe, const uint8_t step[FLYI_STEP_BYTES], uint32_t hash);

void flyi_scribe_end(flyi_scribe *scribe);

// Fills an empty journal from any recording, or logs why not. `tape`, unless null, gets a replay's
// place at the checkpoint.
bool flyi_journal_read(flyi_journal *journal, fly_buffer *recording, flyi_tape *tape,
                       const fly_logger *logger);

#endif
