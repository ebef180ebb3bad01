// An entry of raw flash: a label at the start of a sector, a copy of it, and then a record.
// docs/formats/save.md describes the bytes.
#ifndef FLY_SAVE_ENTRY_H
#define FLY_SAVE_ENTRY_H

#include "save/parts.h"

#define FLYI_PAGE_SIZE 256
#define FLYI_LABELS_SIZE 64     // the bytes before the record
#define FLYI_REMOVED UINT32_MAX // the length of an entry that says that its record is gone

typedef enum flyi_layout { FLYI_NO_ENTRY, FLYI_PAIRED, FLYI_FREE_STANDING } flyi_layout;

typedef struct flyi_entry {
    flyi_layout layout;
    uint32_t offset, sequence, length;
    char name[FLYI_NAME_SIZE];
} flyi_entry;

// A region, for the length of one call. After a failure it seems to hold no entries, and nothing
// more is erased or programmed, so a failed read is never acted on as if it had found free space.
typedef struct flyi_region {
    const fly_flash *flash;
    uint32_t sector_size, slot_size;
    bool failed;
} flyi_region;

flyi_region flyi_region_of(const fly_flash *flash);

// Steps to the next entry in order of offset, or from a zeroed one to the first. False at the end.
bool flyi_next_entry(flyi_region *region, flyi_entry *entry);

// Erases the entry's sectors, programs the parts, and only then the label that makes them count.
void flyi_write_entry(flyi_region *region, const flyi_entry *entry, const fly_storage_part *parts,
                      size_t count);

// Erases its label. Cut short, this may leave the label standing over half a record.
void flyi_erase_entry(flyi_region *region, const flyi_entry *entry);

// Its bytes with its labels. One that claims to reach past the region counts as one sector.
uint32_t flyi_entry_size(const flyi_region *region, const flyi_entry *entry);

static inline bool flyi_entry_named(const flyi_entry *entry, const char *name) {
    return flyi_has_name((const uint8_t *)entry->name, name);
}

// Whether there is an entry, and it holds a record.
static inline bool flyi_entry_holds(const flyi_entry *entry) {
    return entry->layout != FLYI_NO_ENTRY && entry->length != FLYI_REMOVED;
}

// ---- pairs.c: what release 1 wrote ----

// The paired entry that holds a name's record, if any does.
flyi_entry flyi_find_paired(flyi_region *region, const char *name);

// Erases the paired entries that say "removed", with those that they cancel. This must come before
// any other paired entry is erased, since a removal is tied to its record only by standing next to
// it.
void flyi_clear_paired_removals(flyi_region *region);

// ---- flash.c ----

// The bytes of the slots that hold records.
uint32_t flyi_flash_in_use(flyi_region *region);

#endif
