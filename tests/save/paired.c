#include "paired.h"

#include "save/entry.h"

static flyi_entry entry_at(flyi_region *region, uint32_t offset) {
    flyi_entry entry = {offset ? FLYI_PAIRED : FLYI_NO_ENTRY, offset - region->sector_size, 0, 0,
                        ""};
    bool found =
        flyi_next_entry(region, &entry) && entry.offset == offset && entry.layout == FLYI_PAIRED;
    return found ? entry : (flyi_entry){.offset = offset};
}

// The current slot of a name's pair, or else of the first free pair; at UINT32_MAX if neither.
static flyi_entry find_slot(flyi_region *region, const char *name) {
    flyi_entry found = {.offset = UINT32_MAX};
    for (uint32_t pair = 0; pair < region->flash->size; pair += 2 * region->slot_size) {
        flyi_entry first = entry_at(region, pair);
        flyi_entry second = entry_at(region, pair + region->slot_size);
        flyi_entry current = !first.layout || second.sequence > first.sequence ? second : first;
        if (flyi_entry_holds(&current) && flyi_entry_named(&current, name)) {
            return current;
        }
        found = found.offset == UINT32_MAX && !flyi_entry_holds(&current) ? current : found;
    }
    return found;
}

static fly_result succeed(nor *chip, const char *name, const fly_storage_part *parts,
                          size_t count) {
    flyi_region region = flyi_region_of(&chip->flash);
    flyi_entry entry = find_slot(&region, name);
    if (!parts && !flyi_entry_holds(&entry)) {
        return FLY_ERROR_NOT_FOUND;
    }
    assert_int_not_equal(entry.offset, UINT32_MAX);
    entry.layout = FLYI_PAIRED;
    entry.offset = (entry.offset / region.slot_size ^ 1) * region.slot_size;
    entry.sequence++;
    entry.length = parts ? (uint32_t)flyi_parts_size(parts, count) : FLYI_REMOVED;
    flyi_put_name((uint8_t *)entry.name, name);
    flyi_write_entry(&region, &entry, parts, count);
    return region.failed ? FLY_ERROR_IO : FLY_OK;
}

static fly_result write_pair(void *chip, const char *name, const fly_storage_part *parts,
                             size_t count) {
    return succeed(chip, name, parts, count);
}

static fly_result remove_pair(void *chip, const char *name) {
    return succeed(chip, name, NULL, 0);
}

static fly_result read_pair(void *user, const char *name, size_t offset, void *bytes, size_t size,
                            size_t *total) {
    nor *chip = user;
    flyi_region region = flyi_region_of(&chip->flash);
    flyi_entry entry = find_slot(&region, name);
    if (!flyi_entry_holds(&entry)) {
        return FLY_ERROR_NOT_FOUND;
    }
    *total = entry.length;
    size = flyi_readable(offset, size, *total);
    if (size) {
        memcpy(bytes, nor_bytes(chip) + entry.offset + FLYI_LABELS_SIZE + offset, size);
    }
    return FLY_OK;
}

fly_storage paired_storage(nor *chip, uint32_t sector_size, uint32_t slot_sectors) {
    nor_reshape(chip, 32 * slot_sectors * sector_size, sector_size, slot_sectors * sector_size);
    return (fly_storage){chip, read_pair, write_pair, remove_pair};
}
