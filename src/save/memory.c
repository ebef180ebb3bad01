// A storage in a block of memory: its size, the bytes in use, and then entries end to end, each a
// name, a length and that many bytes.
#include "base/bytes.h"
#include "save/parts.h"

enum { AT_USED = 4, FIRST_ENTRY = 8, ENTRY_HEAD = FLYI_NAME_SIZE + 4 };

_Static_assert(FLY_MEMORY_STORAGE_SIZE(1, 0) == FIRST_ENTRY + ENTRY_HEAD + FLY_SAVE_HEADER_SIZE,
               "the public size follows this layout");

static uint32_t entry_size(const uint8_t *entry) {
    return ENTRY_HEAD + flyi_get32(entry + FLYI_NAME_SIZE);
}

static uint8_t *end_of(uint8_t *memory) {
    return memory + flyi_get32(memory + AT_USED);
}

static uint8_t *find(uint8_t *memory, const char *name) {
    for (uint8_t *entry = memory + FIRST_ENTRY; entry < end_of(memory);
         entry += entry_size(entry)) {
        if (flyi_has_name(entry, name)) {
            return entry;
        }
    }
    return NULL;
}

static fly_result read_entry(void *user, const char *name, size_t offset, void *bytes, size_t size,
                             size_t *total) {
    const uint8_t *entry = find(user, name);
    if (!entry) {
        return FLY_ERROR_NOT_FOUND;
    }
    *total = entry_size(entry) - ENTRY_HEAD;
    size = flyi_readable(offset, size, *total);
    if (size) {
        memcpy(bytes, entry + ENTRY_HEAD + offset, size);
    }
    return FLY_OK;
}

static fly_result remove_entry(void *user, const char *name) {
    uint8_t *memory = user;
    uint8_t *entry = find(memory, name);
    if (!entry) {
        return FLY_ERROR_NOT_FOUND;
    }
    uint32_t size = entry_size(entry);
    memmove(entry, entry + size, (size_t)(end_of(memory) - entry) - size);
    flyi_put32(memory + AT_USED, flyi_get32(memory + AT_USED) - size);
    return FLY_OK;
}

static fly_result write_entry(void *user, const char *name, const fly_storage_part *parts,
                              size_t count) {
    uint8_t *memory = user;
    const uint8_t *old = find(memory, name);
    size_t room = flyi_get32(memory) - flyi_get32(memory + AT_USED) + (old ? entry_size(old) : 0);
    size_t size = flyi_parts_size(parts, count);
    if (room < ENTRY_HEAD || size > room - ENTRY_HEAD) {
        return FLY_ERROR_FULL;
    }
    remove_entry(memory, name);
    uint8_t *at = end_of(memory);
    flyi_put_name(at, name);
    flyi_put32(at + FLYI_NAME_SIZE, (uint32_t)size);
    at += ENTRY_HEAD;
    for (size_t i = 0; i < count; i++) {
        if (parts[i].size) {
            memcpy(at, parts[i].bytes, parts[i].size);
            at += parts[i].size;
        }
    }
    flyi_put32(memory + AT_USED, (uint32_t)(at - memory));
    return FLY_OK;
}

fly_result fly_storage_in_memory(fly_storage *storage, void *memory, size_t size) {
    if (!storage) {
        return FLY_ERROR_ARGUMENT;
    }
    *storage = (fly_storage){0};
    if (!memory || size < FIRST_ENTRY) {
        return FLY_ERROR_MEMORY;
    }
    flyi_put32(memory, size < INT32_MAX ? (uint32_t)size : INT32_MAX);
    flyi_put32((uint8_t *)memory + AT_USED, FIRST_ENTRY);
    *storage = (fly_storage){memory, read_entry, write_entry, remove_entry};
    return FLY_OK;
}
