// Reads release 1's layout, which kept each record in a pair of slots that took turns.
//
// It stored the slots' size nowhere, and one chip may hold several games' slots of several sizes.
// But a pair's first slot always has an odd sequence number and its second an even one, and that
// is enough to find the pairs.
#include "save/entry.h"

typedef struct slot_pair {
    flyi_entry newer, older; // `older` may be no entry
} slot_pair;

static bool next_paired(flyi_region *region, flyi_entry *entry) {
    while (flyi_next_entry(region, entry)) {
        if (entry->layout == FLYI_PAIRED) {
            return true;
        }
    }
    return false;
}

// Power cuts can leave a first slot next to another pair's second, so the distance must be a
// slot's. That is the region's own, or else the RP2040's, which kept 32 slots at the end of the
// region and used the first two first.
static bool slot_apart(flyi_region *region, uint32_t distance) {
    bool apart = distance <= region->slot_size;
    for (flyi_entry entry = {0}; !apart && next_paired(region, &entry);) {
        uint64_t from_end = region->flash->size - entry.offset;
        apart = from_end == 32 * (uint64_t)distance || from_end == 31 * (uint64_t)distance;
    }
    return apart;
}

// `at` is the last entry that has been taken, and zero at first.
static bool next_pair(flyi_region *region, flyi_entry *at, slot_pair *pair) {
    if (!next_paired(region, at)) {
        return false;
    }
    flyi_entry first = *at;
    flyi_entry second = first;
    *pair = (slot_pair){.newer = first};
    if (first.sequence % 2 && next_paired(region, &second) &&
        flyi_entry_named(&second, first.name) && slot_apart(region, second.offset - first.offset)) {
        if (second.sequence == first.sequence + 1) {
            *pair = (slot_pair){second, first};
        } else if (second.sequence == first.sequence - 1) {
            pair->older = second;
        }
    }
    *at = pair->older.layout ? second : first;
    return true;
}

// When a game's slots grew, release 1 could take an old first slot for a new one, and go on in a
// second slot further off, beyond the old second.
static bool continues(const slot_pair *pair, const flyi_entry *found) {
    return !pair->older.layout && pair->newer.sequence % 2 == 0 &&
           pair->newer.sequence - found->sequence <= 1;
}

flyi_entry flyi_find_paired(flyi_region *region, const char *name) {
    flyi_entry found = {0};
    slot_pair pair;
    for (flyi_entry at = {0}; next_pair(region, &at, &pair);) {
        if (flyi_entry_holds(&pair.newer) && flyi_entry_named(&pair.newer, name) &&
            (!found.layout || continues(&pair, &found))) {
            found = pair.newer;
        }
    }
    return found;
}

static bool is_removal(const flyi_entry *entry) {
    return entry->length == FLYI_REMOVED;
}

// The last pair before an offset that has a removal in it.
static bool last_removal(flyi_region *region, uint32_t before, slot_pair *last) {
    bool found = false;
    slot_pair pair;
    for (flyi_entry at = {0}; next_pair(region, &at, &pair) && at.offset < before;) {
        if (is_removal(&pair.newer) || is_removal(&pair.older)) {
            *last = pair;
            found = true;
        }
    }
    return found;
}

// A record that was saved again after its removal lies in an earlier pair. Working backwards leaves
// the labels between the two standing, so that a power cut cannot make a pair of them.
void flyi_clear_paired_removals(flyi_region *region) {
    slot_pair pair;
    for (uint32_t end = UINT32_MAX; last_removal(region, end, &pair); end = pair.newer.offset) {
        if (pair.older.layout) {
            flyi_erase_entry(region, &pair.older);
        }
        if (is_removal(&pair.newer)) {
            flyi_erase_entry(region, &pair.newer);
        }
    }
}
