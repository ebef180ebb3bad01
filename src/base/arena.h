// Carves a caller's block into parts at start-up.
//
// One function lays a module out and runs twice: on an arena with no memory, to measure, and then
// on the real one. The size that is reported therefore cannot drift from the size that is used.
#ifndef FLY_BASE_ARENA_H
#define FLY_BASE_ARENA_H

#include <flywheel/base.h>

// The same on every target, so that a state block has one layout everywhere.
#define FLYI_ALIGN 8

typedef struct flyi_arena {
    uint8_t *memory; // null to measure
    size_t used;     // stays at SIZE_MAX once a size has overflowed
} flyi_arena;

// Takes zeroed room for `count` items. Null when measuring.
void *flyi_arena_take(flyi_arena *arena, size_t count, size_t item_size);

// Checks a caller's block against a measured size, and logs what `owner` needs if it falls short.
fly_result flyi_check_memory(const void *memory, size_t size, size_t needed, const char *owner,
                             const fly_logger *logger);

#endif
