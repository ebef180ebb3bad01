// A storage on raw NOR flash, laid out as docs/formats/save.md describes.
//
// A write erases the older slot of a pair, programs the bytes, and only then programs a label that
// makes the slot the newer one. Until the label is whole, the other slot is still the record.
#include "base/bytes.h"
#include "base/hash.h"
#include "save/parts.h"

enum {
    PAGE_SIZE = 256,
    DEFAULT_SECTOR_SIZE = 4096,
    AT_SEQUENCE = 4,
    AT_LENGTH = 8,
    AT_NAME = 12,
    AT_CRC = AT_NAME + FLYI_NAME_SIZE,
    LABEL_SIZE = AT_CRC + 4,
    // A label that decays looks like one that was cut short, which would bring back the older
    // record in silence. Hence a second copy.
    LABELS_SIZE = 2 * LABEL_SIZE,
};

#define REMOVED UINT32_MAX // the length in the label that frees a pair

static const uint8_t magic[4] = {'F', 'L', 'Y', 'F'};

typedef struct slot {
    uint32_t offset;
    bool labelled;
    uint8_t label[LABEL_SIZE]; // zero unless labelled
} slot;

static uint32_t sector_size(const fly_flash *flash) {
    return flash->sector_size ? flash->sector_size : DEFAULT_SECTOR_SIZE;
}

static uint32_t slot_size(const fly_flash *flash) {
    return flash->slot_size ? flash->slot_size : sector_size(flash);
}

static uint32_t field(const slot *from, size_t at) {
    return flyi_get32(from->label + at);
}

static bool read_slot(const fly_flash *flash, uint32_t offset, slot *found) {
    *found = (slot){.offset = offset};
    for (uint32_t copy = 0; copy < LABELS_SIZE; copy += LABEL_SIZE) {
        if (flash->read(flash->user, offset + copy, found->label, LABEL_SIZE) != FLY_OK) {
            return false;
        }
        if (!memcmp(found->label, magic, sizeof magic) &&
            field(found, AT_CRC) == flyi_crc32(0, found->label, AT_CRC)) {
            found->labelled = true;
            return true;
        }
    }
    memset(found->label, 0, LABEL_SIZE);
    return true;
}

static bool read_newer_slot(const fly_flash *flash, uint32_t pair, slot *newer) {
    slot second;
    if (!read_slot(flash, pair, newer) || !read_slot(flash, pair + slot_size(flash), &second)) {
        return false;
    }
    uint32_t lead = field(&second, AT_SEQUENCE) - field(newer, AT_SEQUENCE);
    if (!newer->labelled || (second.labelled && lead && lead <= INT32_MAX)) {
        *newer = second;
    }
    return true;
}

// Finds the newer slot of a name's pair. FLY_ERROR_NOT_FOUND gives that of the first free pair
// instead, and FLY_ERROR_FULL means that there is neither.
static fly_result find(const fly_flash *flash, const char *name, slot *found) {
    fly_result result = FLY_ERROR_FULL;
    uint32_t pair_size = 2 * slot_size(flash);
    for (uint32_t pair = 0; flash->size - pair >= pair_size; pair += pair_size) {
        slot newer;
        if (!read_newer_slot(flash, pair, &newer)) {
            return FLY_ERROR_IO;
        }
        bool used = newer.labelled && field(&newer, AT_LENGTH) != REMOVED;
        if (used && flyi_has_name(newer.label + AT_NAME, name)) {
            *found = newer;
            return FLY_OK;
        }
        if (!used && result == FLY_ERROR_FULL) {
            *found = newer;
            result = FLY_ERROR_NOT_FOUND;
        }
    }
    return result;
}

// Programs and reads back, because worn flash fails without saying so.
static bool program(const fly_flash *flash, uint32_t offset, const uint8_t *bytes, size_t size) {
    for (size_t done = 0, length; done < size; done += length) {
        uint32_t at = offset + (uint32_t)done;
        length = flyi_readable(done, PAGE_SIZE - at % PAGE_SIZE, size);
        if (flash->program(flash->user, at, bytes + done, length) != FLY_OK) {
            return false;
        }
    }
    for (size_t done = 0, length; done < size; done += length) {
        uint8_t stored[LABEL_SIZE];
        length = flyi_readable(done, sizeof stored, size);
        if (flash->read(flash->user, offset + (uint32_t)done, stored, length) != FLY_OK ||
            memcmp(stored, bytes + done, length) != 0) {
            return false;
        }
    }
    return true;
}

// Fills the other slot of `newer`'s pair.
static fly_result succeed(const fly_flash *flash, const slot *newer, const char *name,
                          const fly_storage_part *parts, size_t count, uint32_t length) {
    uint32_t size = slot_size(flash);
    uint32_t start = newer->offset / size % 2 ? newer->offset - size : newer->offset + size;
    uint32_t needed = LABELS_SIZE + (length == REMOVED ? 0 : length);
    for (uint32_t erased = 0; erased < needed; erased += sector_size(flash)) {
        if (flash->erase(flash->user, start + erased) != FLY_OK) {
            return FLY_ERROR_IO;
        }
    }
    uint32_t at = start + LABELS_SIZE;
    for (size_t i = 0; i < count; i++) {
        if (!program(flash, at, parts[i].bytes, parts[i].size)) {
            return FLY_ERROR_IO;
        }
        at += (uint32_t)parts[i].size;
    }
    uint8_t label[LABEL_SIZE];
    memcpy(label, magic, sizeof magic);
    flyi_put32(label + AT_SEQUENCE, field(newer, AT_SEQUENCE) + 1);
    flyi_put32(label + AT_LENGTH, length);
    flyi_put_name(label + AT_NAME, name);
    flyi_put32(label + AT_CRC, flyi_crc32(0, label, AT_CRC));
    bool done = program(flash, start, label, LABEL_SIZE) &&
                program(flash, start + LABEL_SIZE, label, LABEL_SIZE);
    return done ? FLY_OK : FLY_ERROR_IO;
}

static fly_result find_existing(const fly_flash *flash, const char *name, slot *found) {
    fly_result result = find(flash, name, found);
    return result == FLY_ERROR_FULL ? FLY_ERROR_NOT_FOUND : result;
}

static fly_result read_record(void *user, const char *name, size_t offset, void *bytes, size_t size,
                              size_t *total) {
    const fly_flash *flash = user;
    slot newer = {0};
    fly_result result = find_existing(flash, name, &newer);
    if (result != FLY_OK) {
        return result;
    }
    *total = flyi_readable(0, field(&newer, AT_LENGTH), slot_size(flash) - LABELS_SIZE);
    size = flyi_readable(offset, size, *total);
    uint32_t at = newer.offset + LABELS_SIZE + (uint32_t)offset;
    return !size || flash->read(flash->user, at, bytes, size) == FLY_OK ? FLY_OK : FLY_ERROR_IO;
}

static fly_result write_record(void *user, const char *name, const fly_storage_part *parts,
                               size_t count) {
    const fly_flash *flash = user;
    size_t size = flyi_parts_size(parts, count);
    if (size > slot_size(flash) - LABELS_SIZE) {
        return FLY_ERROR_FULL;
    }
    slot newer = {0};
    fly_result result = find(flash, name, &newer);
    if (result != FLY_OK && result != FLY_ERROR_NOT_FOUND) {
        return result;
    }
    return succeed(flash, &newer, name, parts, count, (uint32_t)size);
}

// Erasing would not do: cut short, it could leave the label standing over half a record.
static fly_result remove_record(void *user, const char *name) {
    slot newer = {0};
    fly_result result = find_existing(user, name, &newer);
    return result == FLY_OK ? succeed(user, &newer, name, NULL, 0, REMOVED) : result;
}

fly_result fly_storage_on_flash(fly_storage *storage, const fly_flash *flash,
                                const fly_logger *logger) {
    if (!storage) {
        return FLY_ERROR_ARGUMENT;
    }
    *storage = (fly_storage){0};
    if (!flash || !flash->read || !flash->program || !flash->erase ||
        sector_size(flash) % PAGE_SIZE || slot_size(flash) % sector_size(flash) ||
        slot_size(flash) > flash->size / 2) {
        fly_log_to(logger, FLY_LOG_ERROR,
                   "a flash storage needs read, program and erase, a sector_size of whole pages, "
                   "a slot_size of whole sectors, and a size of two slots or more");
        return FLY_ERROR_ARGUMENT;
    }
    *storage = (fly_storage){(void *)flash, read_record, write_record, remove_record};
    return FLY_OK;
}
