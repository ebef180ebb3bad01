// The stored form of a recording, as docs/formats/recording.md sets it out.
#ifndef FLY_ENGINE_RECORDING_H
#define FLY_ENGINE_RECORDING_H

#include <flywheel/replay.h>

#include "world/embed.h"

#define FLYI_RECORDING_MAGIC 0x52594C46U // "FLYR"
#define FLYI_RECORDING_VERSION 2

// Offsets in the header. The saves follow, and then its checksum.
enum {
    FLYI_AT_FORMAT = 4,
    FLYI_AT_HEADER_SIZE = 8,
    FLYI_AT_SIMULATION = 12,
    FLYI_AT_GAME_VERSION = 16,
    FLYI_AT_TICK_RATE = 20,
    FLYI_AT_SEED = 24,
    FLYI_AT_SAVES = 28,
    FLYI_AT_TITLE_HASH = 32,
    FLYI_AT_TITLE = 36,
    FLYI_AT_WIDTH = 100, // version 1 ends here
    FLYI_AT_HEIGHT = 102,
    FLYI_HEADER_BYTES = 104,
};

static inline uint32_t flyi_header_bytes(uint32_t format) {
    return format == 1 ? FLYI_AT_WIDTH : FLYI_HEADER_BYTES;
}

// Offsets in what comes before each save's data; it starts with the name.
enum { FLYI_AT_RESULT = 16, FLYI_AT_VERSION = 20, FLYI_AT_SIZE = 24, FLYI_SAVE_HEAD_BYTES = 28 };

#define FLYI_STEP_BYTES 72

// An entry's body is a gap and then items. Any other item is an offset into the step, and a byte.
enum { FLYI_ITEM_HASH = 0xFE, FLYI_ITEM_END = 0xFF };

#define FLYI_MAX_BODY (1 + 5 + 2 * FLYI_STEP_BYTES)

// A reader's place. It has no pointers, and its size is a multiple of 8.
typedef struct flyi_tape {
    uint32_t offset, crc;          // of the next entry, and of all before it
    uint32_t gap;                  // steps since the last entry's
    uint32_t agreed;               // the tick of the last hash that matched
    uint8_t step[FLYI_STEP_BYTES]; // as the entries so far have left it
} flyi_tape;

typedef struct flyi_entry_read {
    flyi_tape after; // the place once this entry is taken
    uint32_t gap, hash;
    bool has_hash, end;
} flyi_entry_read;

void flyi_pack_step(const flyi_step *step, uint8_t bytes[FLYI_STEP_BYTES]);
void flyi_unpack_step(const uint8_t bytes[FLYI_STEP_BYTES], flyi_step *step);

// A title's identity.
uint32_t flyi_title_hash(const char *title);

// Reads the entry at a place. FLY_ERROR_NOT_FOUND if the recording stops before it is whole.
fly_result flyi_read_entry(fly_source source, const flyi_tape *tape, flyi_entry_read *entry);

// fly_recording_inspect, which also gives the title's hash and the place of the first entry.
fly_result flyi_check_recording(fly_source source, fly_recording_info *info, uint32_t *title_hash,
                                flyi_tape *start, const fly_logger *logger);

#endif
