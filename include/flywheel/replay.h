// Recordings, snapshots, rewind and the sync test: what a game's determinism gives to a port.
//
// Call these between frames, or from the port's `poll`. Failures are logged.
#ifndef FLY_REPLAY_H
#define FLY_REPLAY_H

#include "port.h"

FLY_BEGIN_DECLS

// ---- Recordings: a run's seed, saves and input, with state hashes along the way ----

// Where a recording goes, a few bytes at a time. Each change of input and each hash is written
// before the tick that follows it. After a crash, a recording that was flushed as it came therefore
// plays to within `hash_interval` of it, and with an interval of 1 plays the tick that crashed.
typedef struct fly_sink {
    void *user;
    fly_result (*write)(void *user, const void *bytes, size_t size);
} fly_sink;

// Where one comes from. `read` gives the bytes copied, which are fewer only at the end.
typedef struct fly_source {
    void *user;
    size_t (*read)(void *user, size_t offset, void *bytes, size_t size);
} fly_source;

// A recording in memory. It must outlive what is made from it.
typedef struct fly_buffer {
    void *bytes;
    size_t size; // used so far
    size_t capacity;
} fly_buffer;

// Appends to a buffer, giving FLY_ERROR_FULL at its capacity; and reads one, never changing it.
fly_sink fly_buffer_sink(fly_buffer *buffer);
fly_source fly_buffer_source(fly_buffer *buffer);

// Starts recording, before the first frame; fly_engine_finish ends it. A state hash is stored every
// `hash_interval` updates: at most 255, and by default 30. If the sink fails, the recording ends
// there and the game goes on.
fly_result fly_record_start(fly_engine *fly, fly_sink sink, uint32_t hash_interval);

// Checks a whole recording, and makes it the game's only input, before the first frame and before
// fly_record_start. Saves are not written. The game ends where the recording does, or with
// FLY_ERROR_DIVERGED. Gives FLY_ERROR_DAMAGED, FLY_ERROR_NEWER, or FLY_ERROR_MISMATCH for another
// game's recording, or one made at another screen size.
fly_result fly_replay_start(fly_engine *fly, fly_source source);

typedef struct fly_recording_info {
    char title[64]; // of the game, cut to fit, with ? for control characters
    uint32_t format_version, simulation_version, game_version;
    uint32_t tick_rate, seed, saves;
    uint32_t ticks;
    bool complete;         // false if it was cut short
    int32_t width, height; // of the game as it ran; 0 in format 1
} fly_recording_info;

// Checks a recording of any game, and says what it holds. `logger` may be null.
fly_result fly_recording_inspect(fly_source source, fly_recording_info *info,
                                 const fly_logger *logger);

// ---- Snapshots ----
//
// A snapshot opens on any processor, in a game with the same `version`, types, capacities and
// assets. Raise `version` when a state's fields change. To keep progress between releases, use
// saves.

// The bytes of a snapshot.
size_t fly_snapshot_size(const fly_engine *fly);

// Copies the state to any address. FLY_ERROR_MEMORY if `size` is too small.
fly_result fly_snapshot_save(const fly_engine *fly, void *snapshot, size_t size);

// Puts a snapshot back; the music follows. Gives FLY_ERROR_DAMAGED, FLY_ERROR_MISMATCH for another
// game's, or FLY_ERROR_ARGUMENT during a recording or a replay, and then changes nothing.
fly_result fly_snapshot_restore(fly_engine *fly, const void *snapshot, size_t size);

// ---- Rewind ----

// Starts keeping what each update changes, in `memory`, aligned to 8. The oldest is forgotten to
// make room. It needs at least three times fly_snapshot_size, or gives FLY_ERROR_MEMORY.
fly_result fly_rewind_start(fly_engine *fly, void *memory, size_t size);

// Undoes up to so many updates, and returns how many it could. A replay goes back with it. During
// a recording it undoes none. It writes no saves, and takes none back.
uint32_t fly_rewind(fly_engine *fly, uint32_t updates);

// ---- The sync test ----

// The bytes that fly_sync_test_start needs.
size_t fly_sync_test_size(const fly_engine *fly);

// Runs each later update twice, the second time from a copy of the state in `memory`, aligned to 8.
// If the two differ, if the state holds a pointer, or if drawing changed it, the game ends with
// FLY_ERROR_DIVERGED, and the log names the tick and the part. Start it before the first frame to
// cover the game's `init` too.
fly_result fly_sync_test_start(fly_engine *fly, void *memory, size_t size);

FLY_END_DECLS

#endif
