// What the built-in storages share.
#ifndef FLY_SAVE_PARTS_H
#define FLY_SAVE_PARTS_H

#include <flywheel/save.h>

#include "base/text.h"

#include <string.h>

#define FLYI_NAME_SIZE (FLY_SAVE_NAME_MAX + 1)

// Stores a name in FLYI_NAME_SIZE bytes, padded with zeros.
static inline void flyi_put_name(uint8_t *field, const char *name) {
    memset(field, 0, FLYI_NAME_SIZE);
    memcpy(field, name, flyi_length(name, FLY_SAVE_NAME_MAX));
}

static inline bool flyi_has_name(const uint8_t *field, const char *name) {
    uint8_t wanted[FLYI_NAME_SIZE];
    flyi_put_name(wanted, name);
    return !memcmp(field, wanted, sizeof wanted);
}

// The length of all the parts; SIZE_MAX if that overflows.
static inline size_t flyi_parts_size(const fly_storage_part *parts, size_t count) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total = parts[i].size > SIZE_MAX - total ? SIZE_MAX : total + parts[i].size;
    }
    return total;
}

// How many of the `size` bytes from `offset` on lie within `total`.
static inline size_t flyi_readable(size_t offset, size_t size, size_t total) {
    return offset >= total ? 0 : size < total - offset ? size : total - offset;
}

#endif
