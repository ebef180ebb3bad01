// The record format is in docs/formats/save.md.
#include <flywheel/save.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "save/parts.h"

enum { AT_FORMAT = 4, AT_VERSION = 8, AT_SIZE = 12, AT_CRC = 16, FORMAT = 1, CHUNK_SIZE = 256 };

// How often a record is read before giving up on a writer that keeps replacing it.
#define MAX_PASSES 8

static const uint8_t magic[4] = {'F', 'L', 'Y', 'S'};

// What a pass over the stored bytes found.
typedef struct survey {
    uint8_t header[FLY_SAVE_HEADER_SIZE];
    size_t total;
    uint32_t crc; // as computed
    fly_save_info info;
    bool same; // its data equals the data that it was compared with
} survey;

static bool header_fits(const uint8_t *header, size_t total) {
    return total >= FLY_SAVE_HEADER_SIZE && !memcmp(header, magic, sizeof magic) &&
           flyi_get32(header + AT_SIZE) == total - FLY_SAVE_HEADER_SIZE;
}

static uint32_t checksum(const uint8_t *header, const void *data, size_t size) {
    return flyi_crc32(flyi_crc32(0, header, AT_CRC), data, size);
}

// The checksum comes first, so that a damaged format number does not pass for a later one.
static fly_result judge(const uint8_t *header, uint32_t crc, fly_save_info *info) {
    uint32_t format = flyi_get32(header + AT_FORMAT);
    if (crc != flyi_get32(header + AT_CRC) || !format) {
        return FLY_ERROR_DAMAGED;
    }
    if (info) {
        *info = (fly_save_info){flyi_get32(header + AT_VERSION), flyi_get32(header + AT_SIZE)};
    }
    return format > FORMAT ? FLY_ERROR_NEWER : FLY_OK;
}

fly_result fly_save_inspect(const void *bytes, size_t size, fly_save_info *info) {
    const uint8_t *header = bytes;
    if (!header || !header_fits(header, size)) {
        return FLY_ERROR_DAMAGED;
    }
    return judge(
        header, checksum(header, header + FLY_SAVE_HEADER_SIZE, size - FLY_SAVE_HEADER_SIZE), info);
}

// Checks what is stored, a chunk at a time, and compares it with `data` unless that is null.
static fly_result pass_over(const fly_storage *storage, const fly_record *record,
                            const uint8_t *data, survey *found) {
    *found = (survey){0};
    fly_result result = storage->read(storage->user, record->name, 0, found->header,
                                      sizeof found->header, &found->total);
    if (result != FLY_OK) {
        return result;
    }
    if (!header_fits(found->header, found->total)) {
        return FLY_ERROR_DAMAGED;
    }
    size_t size = found->total - FLY_SAVE_HEADER_SIZE;
    found->crc = flyi_crc32(0, found->header, AT_CRC);
    found->same = data && size == record->size;
    for (size_t done = 0, length; done < size; done += length) {
        uint8_t chunk[CHUNK_SIZE] = {0};
        size_t total = 0;
        length = flyi_readable(done, sizeof chunk, size);
        result = storage->read(storage->user, record->name, FLY_SAVE_HEADER_SIZE + done, chunk,
                               length, &total);
        if (result != FLY_OK) {
            return result;
        }
        found->crc = flyi_crc32(found->crc, chunk, length);
        found->same = found->same && !memcmp(chunk, data + done, length);
    }
    return judge(found->header, found->crc, &found->info);
}

static bool same_bytes(const survey *a, const survey *b) {
    return a->total == b->total && a->crc == b->crc &&
           !memcmp(a->header, b->header, sizeof a->header);
}

static fly_result check_version(const fly_record *record, fly_save_info stored) {
    if (stored.version != record->version) {
        return stored.version > record->version ? FLY_ERROR_NEWER : FLY_OK;
    }
    return stored.size == record->size ? FLY_OK : FLY_ERROR_MISMATCH;
}

// A record that is replaced during a pass fails its checksum too, unless the storage holds on to
// one version. Damage is told from that by reading the same twice.
static fly_result examine(const fly_storage *storage, const fly_record *record, const uint8_t *data,
                          survey *found) {
    survey before = {0};
    for (int pass = 0; pass < MAX_PASSES; pass++) {
        fly_result result = pass_over(storage, record, data, found);
        if (result != FLY_ERROR_DAMAGED || (pass > 0 && same_bytes(found, &before))) {
            return result == FLY_OK ? check_version(record, found->info) : result;
        }
        before = *found;
    }
    return FLY_ERROR_IO;
}

static const char *explain(fly_result result) {
    switch (result) {
    case FLY_ERROR_DAMAGED:
        return "the stored record is damaged, and was left in place";
    case FLY_ERROR_NEWER:
        return "the stored record is from a newer version, and was left in place";
    case FLY_ERROR_MISMATCH:
        return "the stored record has another size, and was left in place; raise its version";
    case FLY_ERROR_MEMORY:
        return "the stored record is an older version that is larger than the room given";
    case FLY_ERROR_FULL:
        return "the storage has no room for it";
    default:
        return fly_result_string(result);
    }
}

static fly_result report(const fly_logger *logger, const char *verb, const char *name,
                         fly_result result) {
    if (result != FLY_OK) {
        fly_log_to(logger, FLY_LOG_WARNING, "cannot %s \"%s\": %s", verb, name, explain(result));
    }
    return result;
}

static bool check_arguments(const fly_storage *storage, const char *name, bool has_data,
                            const fly_logger *logger) {
    if (!fly_save_name_valid(name)) {
        fly_log_to(logger, FLY_LOG_ERROR,
                   "\"%.32s\" cannot name a save: use 1 to %d of a-z, 0-9, _ and -, with no - "
                   "first and no device's name",
                   name ? name : "", FLY_SAVE_NAME_MAX);
        return false;
    }
    bool has_storage = storage && storage->read && storage->write && storage->remove;
    if (!has_storage || !has_data) {
        fly_log_to(logger, FLY_LOG_ERROR, "the save \"%s\" has no %s", name,
                   has_storage ? "room for its data" : "storage");
        return false;
    }
    return true;
}

// The storage is read a second time here, so the bytes are checked a second time.
static bool fill(const fly_storage *storage, const char *name, const survey *found, uint8_t *data,
                 size_t capacity) {
    size_t size = found->info.size;
    size_t total = 0;
    bool whole =
        storage->read(storage->user, name, FLY_SAVE_HEADER_SIZE, data, size, &total) == FLY_OK &&
        checksum(found->header, data, size) == found->crc;
    size_t kept = whole ? size : 0;
    memset(data + kept, 0, capacity - kept);
    return whole;
}

static fly_result load(const fly_storage *storage, const fly_record *record, uint8_t *data,
                       size_t capacity, survey *found) {
    for (int pass = 0; pass < MAX_PASSES; pass++) {
        fly_result result = examine(storage, record, NULL, found);
        if (result == FLY_OK && found->info.size > capacity) {
            return FLY_ERROR_MEMORY;
        }
        if (result != FLY_OK || fill(storage, record->name, found, data, capacity)) {
            return result;
        }
    }
    return FLY_ERROR_IO;
}

fly_result fly_save_load(const fly_storage *storage, const fly_record *record, void *data,
                         size_t capacity, fly_save_info *info, const fly_logger *logger) {
    if (!record ||
        !check_arguments(storage, record->name, data && capacity >= record->size, logger)) {
        return FLY_ERROR_ARGUMENT;
    }
    survey found = {0};
    fly_result result = load(storage, record, data, capacity, &found);
    if (info) {
        *info = found.info;
    }
    return result == FLY_ERROR_NOT_FOUND ? result : report(logger, "load", record->name, result);
}

fly_result fly_save_write(const fly_storage *storage, const fly_record *record, const void *data,
                          const fly_logger *logger) {
    if (!record || !check_arguments(storage, record->name, data != NULL, logger)) {
        return FLY_ERROR_ARGUMENT;
    }
    survey found = {0};
    fly_result result = examine(storage, record, data, &found);
    bool stored = result == FLY_OK && found.same && found.info.version == record->version;
    if (!stored && (result == FLY_OK || result == FLY_ERROR_NOT_FOUND)) {
        uint8_t *header = found.header;
        memcpy(header, magic, sizeof magic);
        flyi_put32(header + AT_FORMAT, FORMAT);
        flyi_put32(header + AT_VERSION, record->version);
        flyi_put32(header + AT_SIZE, record->size);
        flyi_put32(header + AT_CRC, checksum(header, data, record->size));
        const fly_storage_part parts[] = {{header, FLY_SAVE_HEADER_SIZE}, {data, record->size}};
        result = storage->write(storage->user, record->name, parts, FLY_COUNT(parts));
    }
    return report(logger, "save", record->name, result);
}

fly_result fly_save_remove(const fly_storage *storage, const char *name, const fly_logger *logger) {
    if (!check_arguments(storage, name, true, logger)) {
        return FLY_ERROR_ARGUMENT;
    }
    fly_result result = storage->remove(storage->user, name);
    return result == FLY_ERROR_NOT_FOUND ? FLY_OK : report(logger, "remove", name, result);
}
