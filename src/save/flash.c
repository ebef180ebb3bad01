// A storage on raw NOR flash, laid out as docs/formats/save.md describes.
//
// Each write makes a new entry in free sectors, and a name's record is its newest entry. Entries
// say how long they are and are found by their labels, so no setting of the region is needed to
// read them. Until a new label is whole, the entry before it is still the record.
#include "save/entry.h"

#define NOWHERE UINT32_MAX

// A name's newest entry, which may say that it was removed.
static flyi_entry find(flyi_region *region, const char *name) {
    flyi_entry newest = {0};
    for (flyi_entry entry = {0}; flyi_next_entry(region, &entry);) {
        uint32_t lead = entry.sequence - newest.sequence;
        if (entry.layout == FLYI_FREE_STANDING && flyi_entry_named(&entry, name) &&
            (!newest.layout || (lead && lead <= INT32_MAX))) {
            newest = entry;
        }
    }
    return newest.layout ? newest : flyi_find_paired(region, name);
}

// Steps to a name's next entry that holds a record, current or not.
static bool next_version(flyi_region *region, const char *name, flyi_entry *entry) {
    while (flyi_next_entry(region, entry)) {
        if (flyi_entry_holds(entry) && flyi_entry_named(entry, name)) {
            return true;
        }
    }
    return false;
}

// A removal is needed only while there is a record for it to hide.
static bool needed(flyi_region *region, const flyi_entry *entry) {
    flyi_entry newest = find(region, entry->name);
    return newest.layout && newest.offset == entry->offset &&
           (flyi_entry_holds(entry) || next_version(region, entry->name, &(flyi_entry){0}));
}

static uint32_t slots_for(const flyi_region *region, uint32_t size) {
    return (size - 1) / region->slot_size + 1;
}

static uint32_t slots_of(const flyi_region *region, const flyi_entry *entry) {
    return flyi_entry_holds(entry) ? slots_for(region, flyi_entry_size(region, entry)) : 0;
}

static uint32_t slot_count(const flyi_region *region) {
    return region->flash->size / region->slot_size;
}

static uint32_t slots_in_use(flyi_region *region) {
    uint32_t slots = 0;
    for (flyi_entry entry = {0}; flyi_next_entry(region, &entry) && slots < slot_count(region);) {
        slots += needed(region, &entry) ? slots_of(region, &entry) : 0;
    }
    return slots < slot_count(region) ? slots : slot_count(region);
}

uint32_t flyi_flash_in_use(flyi_region *region) {
    return slots_in_use(region) * region->slot_size;
}

// The offset of the last run of so many free slots. A region at the end of a chip thus keeps as far
// from the program as it can, and may grow towards it.
static uint32_t place(flyi_region *region, uint32_t slots) {
    uint32_t found = NOWHERE;
    uint32_t free_from = 0;
    flyi_entry entry = {0};
    for (bool more = true; more;) {
        more = flyi_next_entry(region, &entry);
        if (more && !needed(region, &entry)) {
            continue;
        }
        uint32_t free_to = more ? entry.offset / region->slot_size : slot_count(region);
        if (free_to >= free_from + slots) {
            found = (free_to - slots) * region->slot_size;
        }
        if (more) {
            uint32_t end = slots_for(region, entry.offset + flyi_entry_size(region, &entry));
            free_from = end > free_from ? end : free_from;
        }
    }
    return found;
}

// Records may fill only half of the region, so that each can still be written again.
static bool may_grow(flyi_region *region, const flyi_entry *old, uint32_t slots) {
    uint32_t had = slots_of(region, old);
    return slots <= had || slots_in_use(region) + (slots - had) <= slot_count(region) / 2;
}

static fly_result add_entry(flyi_region *region, const char *name, const fly_storage_part *parts,
                            size_t count, uint32_t length) {
    flyi_clear_paired_removals(region);
    flyi_entry old = find(region, name);
    flyi_entry entry = {FLYI_FREE_STANDING, NOWHERE, old.sequence + 1, length, ""};
    flyi_put_name((uint8_t *)entry.name, name);
    uint32_t slots = length == FLYI_REMOVED ? 1 : slots_for(region, FLYI_LABELS_SIZE + length);
    if (may_grow(region, &old, slots)) {
        entry.offset = place(region, slots);
    }
    if (entry.offset != NOWHERE) {
        flyi_write_entry(region, &entry, parts, count);
    }
    return region->failed ? FLY_ERROR_IO : entry.offset == NOWHERE ? FLY_ERROR_FULL : FLY_OK;
}

static fly_result find_record(flyi_region *region, const char *name, flyi_entry *entry) {
    *entry = find(region, name);
    return region->failed ? FLY_ERROR_IO : flyi_entry_holds(entry) ? FLY_OK : FLY_ERROR_NOT_FOUND;
}

static fly_result read_record(void *user, const char *name, size_t offset, void *bytes, size_t size,
                              size_t *total) {
    const fly_flash *flash = user;
    flyi_region region = flyi_region_of(flash);
    flyi_entry entry;
    fly_result result = find_record(&region, name, &entry);
    if (result != FLY_OK) {
        return result;
    }
    *total = flyi_entry_size(&region, &entry) - FLYI_LABELS_SIZE;
    size = flyi_readable(offset, size, *total);
    uint32_t at = entry.offset + FLYI_LABELS_SIZE + (uint32_t)offset;
    return !size || flash->read(flash->user, at, bytes, size) == FLY_OK ? FLY_OK : FLY_ERROR_IO;
}

static fly_result write_record(void *user, const char *name, const fly_storage_part *parts,
                               size_t count) {
    flyi_region region = flyi_region_of(user);
    size_t size = flyi_parts_size(parts, count);
    return size > region.flash->size / 2 ? FLY_ERROR_FULL
                                         : add_entry(&region, name, parts, count, (uint32_t)size);
}

// Erasing alone, cut short, could leave half a record. So a removal is written first, unless the
// region has shrunk so far that there is no room for one.
static fly_result remove_record(void *user, const char *name) {
    flyi_region region = flyi_region_of(user);
    flyi_entry current;
    fly_result result = find_record(&region, name, &current);
    if (result != FLY_OK) {
        return result;
    }
    (void)add_entry(&region, name, NULL, 0, FLYI_REMOVED); // a failure stays in `region`
    for (flyi_entry old = {0}; next_version(&region, name, &old);) {
        if (old.offset != current.offset) {
            flyi_erase_entry(&region, &old);
        }
    }
    flyi_erase_entry(&region, &current);
    return region.failed ? FLY_ERROR_IO : FLY_OK;
}

static bool usable(const fly_flash *flash) {
    flyi_region region = flyi_region_of(flash);
    return flash->read && flash->program && flash->erase &&
           region.sector_size % FLYI_PAGE_SIZE == 0 && region.slot_size % region.sector_size == 0 &&
           slot_count(&region) >= 2;
}

fly_result fly_storage_on_flash(fly_storage *storage, const fly_flash *flash,
                                const fly_logger *logger) {
    if (!storage) {
        return FLY_ERROR_ARGUMENT;
    }
    *storage = (fly_storage){0};
    if (!flash || !usable(flash)) {
        fly_log_to(logger, FLY_LOG_ERROR,
                   "a flash storage needs read, program and erase, a sector_size of whole pages, "
                   "a slot_size of whole sectors, and a size of two slots or more");
        return FLY_ERROR_ARGUMENT;
    }
    *storage = (fly_storage){(void *)flash, read_record, write_record, remove_record};
    return FLY_OK;
}
