#include "base/arena.h"

#include <string.h>

void *flyi_arena_take(flyi_arena *arena, size_t count, size_t item_size) {
    size_t start = arena->used;
    if (start > SIZE_MAX - FLYI_ALIGN ||
        (item_size && count > (SIZE_MAX - FLYI_ALIGN - start) / item_size)) {
        arena->used = SIZE_MAX;
        return NULL;
    }
    size_t size = (count * item_size + FLYI_ALIGN - 1) & ~(size_t)(FLYI_ALIGN - 1);
    arena->used += size;
    return arena->memory ? memset(arena->memory + start, 0, size) : NULL;
}

fly_result flyi_check_memory(const void *memory, size_t size, size_t needed, const char *owner,
                             const fly_logger *logger) {
    if (!memory || size < needed || needed == SIZE_MAX) {
        fly_log_to(logger, FLY_LOG_ERROR, "%s needs %zu bytes of memory and was given %zu", owner,
                   needed, memory ? size : 0);
        return FLY_ERROR_MEMORY;
    }
    if ((uintptr_t)memory % FLYI_ALIGN) {
        fly_log_to(logger, FLY_LOG_ERROR, "%s needs memory aligned to %d bytes", owner, FLYI_ALIGN);
        return FLY_ERROR_MEMORY;
    }
    return FLY_OK;
}
