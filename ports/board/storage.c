#include "storage.h"

#include "device.h"

#include "base/hash.h"
#include "base/text.h"

typedef struct scoped_name {
    char text[FLY_SAVE_NAME_MAX + 1];
} scoped_name;

static unsigned hash_of(const char *text) {
    return text ? (unsigned)flyi_fnv(FLYI_FNV_START, text, flyi_length(text, SIZE_MAX)) : 0;
}

// Part of the stored format: 7 digits of the title's hash, and 8 of the name's.
static scoped_name scope(const fly_game *game, const char *name) {
    scoped_name scoped;
    fly_format(scoped.text, sizeof scoped.text, "%07x%08x", hash_of(game->title) >> 4,
               hash_of(name));
    return scoped;
}

static fly_result read_scoped(void *user, const char *name, size_t offset, void *bytes, size_t size,
                              size_t *total) {
    const fly_device *device = user;
    const fly_storage *storage = &device->given.storage;
    return storage->read(storage->user, scope(device->game, name).text, offset, bytes, size, total);
}

static fly_result write_scoped(void *user, const char *name, const fly_storage_part *parts,
                               size_t count) {
    const fly_device *device = user;
    const fly_storage *storage = &device->given.storage;
    return storage->write(storage->user, scope(device->game, name).text, parts, count);
}

static fly_result remove_scoped(void *user, const char *name) {
    const fly_device *device = user;
    const fly_storage *storage = &device->given.storage;
    return storage->remove(storage->user, scope(device->game, name).text);
}

fly_storage flyi_device_storage(fly_device *device) {
    return (fly_storage){device, read_scoped, write_scoped, remove_scoped};
}

size_t flyi_stored_now(const fly_storage *storage, const fly_game *game,
                       const fly_save_type *save) {
    size_t total = 0;
    bool stored = storage->read && storage->read(storage->user, scope(game, save->name).text, 0,
                                                 NULL, 0, &total) == FLY_OK;
    return stored ? total : 0;
}

size_t flyi_largest_save(const fly_game *game) {
    uint32_t largest = 0;
    for (size_t i = 0; game->saves.items && i < game->saves.count; i++) {
        const fly_save_type *save = &game->saves.items[i];
        largest = save->size > largest ? save->size : largest;
        largest = save->old_size > largest ? save->old_size : largest;
    }
    return FLY_SAVE_HEADER_SIZE + (size_t)largest;
}
