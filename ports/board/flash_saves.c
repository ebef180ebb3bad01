// Chooses how much of the end of a flash chip is for saves.
#include "storage.h"

#include "save/entry.h"

static uint64_t whole_sectors(const flyi_region *region, size_t stored) {
    uint64_t sector = region->sector_size;
    return stored ? (FLYI_LABELS_SIZE + (uint64_t)stored + sector - 1) / sector * sector : 0;
}

// Every call searches the whole region, so it reaches no further than it must: over what any game
// has left, and as far again, since records may fill only half. Beyond that, this game's records
// could lie anywhere and still leave a gap for the largest.
static uint64_t reach(flyi_region *spare, const fly_game *game) {
    flyi_entry first = {0};
    uint64_t taken = flyi_next_entry(spare, &first) ? spare->flash->size - first.offset : 0;
    uint64_t all = 0;
    uint64_t largest = 0;
    for (size_t i = 0; i < game->saves.count; i++) {
        uint64_t size = whole_sectors(spare, flyi_stored_size(&game->saves.items[i]));
        all += size;
        largest = size > largest ? size : largest;
    }
    return 2 * taken + all + (game->saves.count + 1) * largest;
}

// Twice what would be in use once each of the game's saves had been written.
static uint64_t room_needed(flyi_region *region, const fly_storage *storage, const fly_game *game) {
    uint64_t used = storage->read ? flyi_flash_in_use(region) : 0;
    for (size_t i = 0; i < game->saves.count; i++) {
        const fly_save_type *save = &game->saves.items[i];
        uint64_t now = whole_sectors(region, flyi_stored_now(storage, game, save));
        uint64_t then = whole_sectors(region, flyi_stored_size(save));
        used += then > now ? then - now : 0;
    }
    return 2 * used;
}

void flyi_keep_saves_in_flash(fly_port *port, const fly_game *game, fly_flash *spare) {
    if (!game->saves.items) {
        return;
    }
    flyi_region region = flyi_region_of(spare);
    spare->size -= spare->size % region.sector_size;
    uint64_t wanted = reach(&region, game);
    if (wanted < spare->size && !region.failed) {
        spare->size = (uint32_t)wanted;
    }
    (void)fly_storage_on_flash(&port->storage, spare, NULL); // too little room is explained below
    uint64_t needed = room_needed(&region, &port->storage, game);
    if (needed > spare->size) {
        fly_log_to(&port->logger, FLY_LOG_ERROR,
                   "saving will fail: with other games' saves, it needs %lu KB of flash after the "
                   "program, and there are %lu KB",
                   (unsigned long)(needed / 1024), (unsigned long)(spare->size / 1024));
    }
}
