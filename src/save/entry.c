#include "save/entry.h"

#include "base/bytes.h"
#include "base/hash.h"

enum {
    DEFAULT_SECTOR_SIZE = 4096,
    MAGIC_SIZE = 4,
    AT_SEQUENCE = 4,
    AT_LENGTH = 8,
    AT_NAME = 12,
    AT_CRC = AT_NAME + FLYI_NAME_SIZE,
    LABEL_SIZE = AT_CRC + 4,
};

// A label that decays looks like one that was cut short, which would bring back the older record
// in silence. Hence a second copy.
_Static_assert(FLYI_LABELS_SIZE == 2 * LABEL_SIZE, "a label and its copy");

static const uint8_t magics[][MAGIC_SIZE] = {
    [FLYI_PAIRED] = {'F', 'L', 'Y', 'F'}, [FLYI_FREE_STANDING] = {'F', 'L', 'Y', '2'}};

flyi_region flyi_region_of(const fly_flash *flash) {
    uint32_t sector_size = flash->sector_size ? flash->sector_size : DEFAULT_SECTOR_SIZE;
    return (flyi_region){flash, sector_size, flash->slot_size ? flash->slot_size : sector_size,
                         false};
}

static bool fetch(flyi_region *region, uint32_t offset, uint8_t *bytes, size_t size) {
    const fly_flash *flash = region->flash;
    region->failed = region->failed || flash->read(flash->user, offset, bytes, size) != FLY_OK;
    return !region->failed;
}

// Most sectors have no label, so the magic is read by itself.
static flyi_layout read_label(flyi_region *region, uint32_t offset, uint8_t *label) {
    if (!fetch(region, offset, label, MAGIC_SIZE)) {
        return FLYI_NO_ENTRY;
    }
    flyi_layout layout =
        memcmp(label, magics[FLYI_PAIRED], MAGIC_SIZE) ? FLYI_FREE_STANDING : FLYI_PAIRED;
    bool whole = !memcmp(label, magics[layout], MAGIC_SIZE) &&
                 fetch(region, offset, label, LABEL_SIZE) &&
                 flyi_get32(label + AT_CRC) == flyi_crc32(0, label, AT_CRC);
    return whole ? layout : FLYI_NO_ENTRY;
}

bool flyi_next_entry(flyi_region *region, flyi_entry *entry) {
    uint32_t sector = region->sector_size;
    uint32_t offset = entry->layout ? entry->offset + sector : 0;
    for (; region->flash->size - offset >= sector && !region->failed; offset += sector) {
        uint8_t label[LABEL_SIZE];
        flyi_layout layout = read_label(region, offset, label);
        layout = layout ? layout : read_label(region, offset + LABEL_SIZE, label);
        if (layout) {
            *entry = (flyi_entry){.layout = layout,
                                  .offset = offset,
                                  .sequence = flyi_get32(label + AT_SEQUENCE),
                                  .length = flyi_get32(label + AT_LENGTH)};
            memcpy(entry->name, label + AT_NAME, FLY_SAVE_NAME_MAX);
            return true;
        }
    }
    return false;
}

uint32_t flyi_entry_size(const flyi_region *region, const flyi_entry *entry) {
    uint32_t room = region->flash->size - entry->offset - FLYI_LABELS_SIZE;
    uint32_t length = flyi_entry_holds(entry) ? entry->length : 0;
    return length <= room ? FLYI_LABELS_SIZE + length : region->sector_size;
}

static void erase(flyi_region *region, uint32_t offset) {
    const fly_flash *flash = region->flash;
    region->failed = region->failed || flash->erase(flash->user, offset) != FLY_OK;
}

void flyi_erase_entry(flyi_region *region, const flyi_entry *entry) {
    erase(region, entry->offset);
}

// Programs and reads back, because worn flash fails without saying so.
static void program(flyi_region *region, uint32_t offset, const uint8_t *bytes, size_t size) {
    const fly_flash *flash = region->flash;
    for (size_t done = 0, length; done < size && !region->failed; done += length) {
        uint32_t at = offset + (uint32_t)done;
        length = flyi_readable(done, FLYI_PAGE_SIZE - at % FLYI_PAGE_SIZE, size);
        region->failed = flash->program(flash->user, at, bytes + done, length) != FLY_OK;
    }
    for (size_t done = 0, length; done < size && !region->failed; done += length) {
        uint8_t stored[LABEL_SIZE];
        length = flyi_readable(done, sizeof stored, size);
        region->failed = !fetch(region, offset + (uint32_t)done, stored, length) ||
                         memcmp(stored, bytes + done, length) != 0;
    }
}

void flyi_write_entry(flyi_region *region, const flyi_entry *entry, const fly_storage_part *parts,
                      size_t count) {
    for (uint32_t done = 0; done < flyi_entry_size(region, entry); done += region->sector_size) {
        erase(region, entry->offset + done);
    }
    uint32_t at = entry->offset + FLYI_LABELS_SIZE;
    for (size_t i = 0; i < count; i++) {
        program(region, at, parts[i].bytes, parts[i].size);
        at += (uint32_t)parts[i].size;
    }
    uint8_t label[LABEL_SIZE];
    memcpy(label, magics[entry->layout], MAGIC_SIZE);
    flyi_put32(label + AT_SEQUENCE, entry->sequence);
    flyi_put32(label + AT_LENGTH, entry->length);
    flyi_put_name(label + AT_NAME, entry->name);
    flyi_put32(label + AT_CRC, flyi_crc32(0, label, AT_CRC));
    program(region, entry->offset, label, LABEL_SIZE);
    program(region, entry->offset + LABEL_SIZE, label, LABEL_SIZE);
}
