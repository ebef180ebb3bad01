// Saved records: named, versioned and checksummed, over a storage that a port supplies.
//
// These calls wait for the storage, so they belong outside the tick. They use no heap and keep no
// copy of a record. A record that cannot be loaded is never overwritten: remove it first.
#ifndef FLY_SAVE_H
#define FLY_SAVE_H

#include "base.h"

FLY_BEGIN_DECLS

#define FLY_SAVE_NAME_MAX 15    // characters
#define FLY_SAVE_HEADER_SIZE 20 // bytes stored before a record's data

typedef struct fly_storage_part {
    const void *bytes;
    size_t size;
} fly_storage_part;

// Named strings of bytes. It is only ever given names that pass fly_save_name_valid. A name that
// holds nothing gives FLY_ERROR_NOT_FOUND, no room FLY_ERROR_FULL, other failures FLY_ERROR_IO.
typedef struct fly_storage {
    void *user;

    // Sets `*total` to the stored length, and copies as many of the `size` bytes from `offset` on
    // as there are. Each pass over a record starts at offset 0, so a storage that is slow, or that
    // other programs write to, should fetch the record then and answer later offsets from that.
    fly_result (*read)(void *user, const char *name, size_t offset, void *bytes, size_t size,
                       size_t *total);

    // Stores the parts end to end. A failure or a power cut must leave the old bytes or the new.
    fly_result (*write)(void *user, const char *name, const fly_storage_part *parts, size_t count);

    fly_result (*remove)(void *user, const char *name);
} fly_storage;

// What a game saves. The data is stored as it lies in memory: use fixed-width fields.
typedef struct fly_record {
    const char *name;
    uint32_t version; // raise it whenever the data's layout changes
    uint32_t size;
} fly_record;

// What is stored.
typedef struct fly_save_info {
    uint32_t version, size;
} fly_save_info;

// Whether a name is safe as a file's name and as a key everywhere: 1 to FLY_SAVE_NAME_MAX of a-z,
// 0-9, _ and -, not starting with -, and not a device of Windows such as "con" or "lpt1".
bool fly_save_name_valid(const char *name);

// Loads a record into `data`, which has room for `capacity` bytes, at least `record->size`, and
// zeroes the rest. An older version loads as it is, for the game to migrate: see `info`, which is
// zero unless the stored bytes are intact. `info` and `logger` may be null. Failures are logged,
// except for the first of these, and leave `data` alone unless the storage fails while filling it.
//   FLY_ERROR_NOT_FOUND  never saved
//   FLY_ERROR_DAMAGED    it fails its checks
//   FLY_ERROR_NEWER      a later version of the game, or of Flywheel, wrote it
//   FLY_ERROR_MISMATCH   the same version with another size
//   FLY_ERROR_MEMORY     an older version that is larger than `capacity`
fly_result fly_save_load(const fly_storage *storage, const fly_record *record, void *data,
                         size_t capacity, fly_save_info *info, const fly_logger *logger);

// Stores `record->size` bytes, unless they are stored already. If what is there is damaged, newer
// or mismatched, it is left in place and that is the result. Failures are logged.
fly_result fly_save_write(const fly_storage *storage, const fly_record *record, const void *data,
                          const fly_logger *logger);

// Removes a record, whatever its condition. Removing one that is not there succeeds.
fly_result fly_save_remove(const fly_storage *storage, const char *name, const fly_logger *logger);

// Checks the stored bytes of a record, such as a save file's: FLY_OK, FLY_ERROR_DAMAGED, or
// FLY_ERROR_NEWER for a later format. `info` may be null.
fly_result fly_save_inspect(const void *bytes, size_t size, fly_save_info *info);

// The memory that fly_storage_in_memory needs for `count` records with `data_size` bytes in all.
#define FLY_MEMORY_STORAGE_SIZE(count, data_size) (8 + 40 * (size_t)(count) + (size_t)(data_size))

// Makes an empty storage that lives in `memory`, at any alignment.
fly_result fly_storage_in_memory(fly_storage *storage, void *memory, size_t size);

// A region of NOR flash: erasing sets every bit of a sector, and programming only clears bits.
// Offsets count from the region's start.
typedef struct fly_flash {
    void *user;
    uint32_t size;        // records may fill half of it
    uint32_t sector_size; // a multiple of 256; default 4,096
    uint32_t slot_size;   // whole sectors, default one: a record and 84 bytes take whole slots

    fly_result (*read)(void *user, uint32_t offset, void *bytes, size_t size);

    // Any bytes within one 256-byte page. A chip that programs whole pages pads them with 0xFF.
    fly_result (*program)(void *user, uint32_t offset, const void *bytes, size_t size);

    // Erases the sector that starts at `offset`.
    fly_result (*erase)(void *user, uint32_t offset);
} fly_flash;

// Makes a storage that writes each new version of a record beside the old. `flash` must outlive it.
// The region needs no formatting, and keeps its records if it grows at either end or `slot_size`
// changes. FLY_ERROR_ARGUMENT, logged, if it cannot hold one record.
fly_result fly_storage_on_flash(fly_storage *storage, const fly_flash *flash,
                                const fly_logger *logger);

FLY_END_DECLS

#endif
