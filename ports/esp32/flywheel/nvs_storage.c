// Saves in NVS. A record moves between two namespaces, and is never written over itself: when NVS
// starts after a power cut in such a write, it can take the new blob's first chunk for a copy of
// the old one's, erase that, and so lose both.
#include "board/storage.h"
#include "chip.h"

#include <esp_heap_caps.h>
#include <nvs.h>
#include <nvs_flash.h>

#include <string.h>

// NVS keeps a blob in entries of 32 bytes. It cuts it into a chunk for each page that it lies on.
enum { ENTRY_BYTES = 32, PAGE_ENTRIES = 126, CHUNK_BYTES = 4000 };

// NVS reads and writes only whole blobs, so there is room for one here.
static struct store {
    nvs_handle_t spaces[2]; // if a power cut leaves a record in both, the first counts
    uint8_t *blob;
    size_t capacity, size;
    char name[FLY_SAVE_NAME_MAX + 1]; // of the blob that is here; empty if none is
} store;

static fly_result result_of(esp_err_t error) {
    if (error == ESP_ERR_NVS_NOT_ENOUGH_SPACE || error == ESP_ERR_NVS_VALUE_TOO_LONG) {
        return FLY_ERROR_FULL;
    }
    return error == ESP_OK                  ? FLY_OK
           : error == ESP_ERR_NVS_NOT_FOUND ? FLY_ERROR_NOT_FOUND
                                            : FLY_ERROR_IO;
}

// After start-up this grows only for a larger record that a later version of the game left.
static fly_result make_room(size_t size) {
    if (size > store.capacity) {
        uint8_t *blob = heap_caps_realloc(store.blob, size, MALLOC_CAP_8BIT);
        if (!blob) {
            return FLY_ERROR_IO;
        }
        store.blob = blob;
        store.capacity = size;
    }
    return FLY_OK;
}

// The namespace that a record is in, and its size.
static fly_result locate(const char *name, size_t *space, size_t *size) {
    esp_err_t error = nvs_get_blob(store.spaces[0], name, NULL, size);
    *space = error == ESP_ERR_NVS_NOT_FOUND;
    return result_of(*space ? nvs_get_blob(store.spaces[1], name, NULL, size) : error);
}

static fly_result erase(size_t space, const char *name) {
    esp_err_t error = nvs_erase_key(store.spaces[space], name);
    return error == ESP_ERR_NVS_NOT_FOUND
               ? FLY_OK
               : result_of(error ? error : nvs_commit(store.spaces[space]));
}

static fly_result fetch(const char *name) {
    store.name[0] = 0;
    size_t space = 0;
    FLYI_TRY(locate(name, &space, &store.size));
    FLYI_TRY(make_room(store.size));
    FLYI_TRY(result_of(nvs_get_blob(store.spaces[space], name, store.blob, &store.size)));
    fly_format(store.name, sizeof store.name, "%s", name);
    return FLY_OK;
}

// A pass over a record fetches it once, at its start.
static fly_result read_blob(void *user, const char *name, size_t offset, void *bytes, size_t size,
                            size_t *total) {
    (void)user;
    if (!size) {
        return locate(name, &(size_t){0}, total);
    }
    if (offset == 0 || strcmp(store.name, name) != 0) {
        FLYI_TRY(fetch(name));
    }
    *total = store.size;
    if (offset < store.size) {
        memcpy(bytes, store.blob + offset, size < store.size - offset ? size : store.size - offset);
    }
    return FLY_OK;
}

static fly_result write_blob(void *user, const char *name, const fly_storage_part *parts,
                             size_t count) {
    (void)user;
    store.name[0] = 0;
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        FLYI_TRY(make_room(size + parts[i].size));
        if (parts[i].size) {
            memcpy(store.blob + size, parts[i].bytes, parts[i].size);
        }
        size += parts[i].size;
    }
    size_t old = 0;
    fly_result found = locate(name, &old, &(size_t){0});
    FLYI_TRY(found == FLY_ERROR_NOT_FOUND ? FLY_OK : found);
    FLYI_TRY(erase(!old, name));
    FLYI_TRY(result_of(nvs_set_blob(store.spaces[!old], name, store.blob, size)));
    FLYI_TRY(result_of(nvs_commit(store.spaces[!old])));
    return erase(old, name);
}

static fly_result remove_blob(void *user, const char *name) {
    (void)user;
    store.name[0] = 0;
    FLYI_TRY(locate(name, &(size_t){0}, &(size_t){0}));
    FLYI_TRY(erase(1, name));
    return erase(0, name);
}

static size_t data_entries(size_t size) {
    return (size + ENTRY_BYTES - 1) / ENTRY_BYTES;
}

// Besides its data, a blob has an index and a head for each chunk.
static size_t most_entries(size_t size, size_t pages) {
    size_t chunks = data_entries(size) < pages ? data_entries(size) : pages;
    return data_entries(size) + chunks + 1;
}

// The free entries that let each save be written again and again. The old blob stays until the
// new one is whole, and NVS starts none in less than a tenth of a page.
static size_t entries_needed(const fly_port *port, const fly_game *game, size_t pages) {
    size_t growth = 0;
    size_t largest = pages * (1 + data_entries(CHUNK_BYTES / 10));
    for (size_t i = 0; i < game->saves.count; i++) {
        const fly_save_type *save = &game->saves.items[i];
        size_t now = flyi_stored_now(&port->storage, game, save);
        size_t had = now ? data_entries(now) + 2 : 0;
        size_t entries = most_entries(flyi_stored_size(save), pages);
        growth += entries > had ? entries - had : 0;
        largest = entries > largest ? entries : largest;
    }
    return growth + largest + 1;
}

static void check_room(const fly_port *port, const fly_game *game) {
    nvs_stats_t stats;
    if (nvs_get_stats(NULL, &stats) != ESP_OK) {
        return; // a page is unreadable, which the first load reports if it matters
    }
    size_t needed = entries_needed(port, game, stats.total_entries / PAGE_ENTRIES - 1);
    if (needed > stats.available_entries) {
        size_t pages = (needed - stats.available_entries) / (PAGE_ENTRIES - 32) + 1;
        fly_log_to(&port->logger, FLY_LOG_ERROR,
                   "saving may fail: NVS has %zu bytes free and the saves need %zu; shrink them, "
                   "or grow the nvs partition to %zu KB",
                   stats.available_entries * ENTRY_BYTES, needed * ENTRY_BYTES,
                   (stats.total_entries / PAGE_ENTRIES + pages) * 4);
    }
}

// A partition that NVS refuses is not erased, as ESP-IDF's examples do: it may hold other things.
void flyi_esp32_open_storage(fly_port *port, const fly_game *game) {
    store = (struct store){0};
    if (nvs_flash_init() != ESP_OK ||
        nvs_open("flywheel", NVS_READWRITE, &store.spaces[0]) != ESP_OK ||
        nvs_open("flywheel2", NVS_READWRITE, &store.spaces[1]) != ESP_OK) {
        fly_log_to(&port->logger, FLY_LOG_ERROR,
                   "NVS cannot be opened, so nothing will be saved; try idf.py erase-flash");
    } else if (make_room(flyi_largest_save(game)) != FLY_OK) {
        fly_log_to(&port->logger, FLY_LOG_ERROR,
                   "no room in RAM for the %zu bytes of the largest save, so nothing will be saved",
                   flyi_largest_save(game));
    } else if (game->saves.items) {
        port->storage = (fly_storage){NULL, read_blob, write_blob, remove_blob};
        check_room(port, game);
    }
}
