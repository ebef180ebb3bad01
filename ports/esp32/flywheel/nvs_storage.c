// Saves in NVS, which keeps the old blob until the new one is whole.
#include "chip.h"

#include <esp_heap_caps.h>
#include <nvs.h>
#include <nvs_flash.h>

#include <string.h>

// NVS reads and writes only whole blobs, so there is room for one here.
static struct store {
    nvs_handle_t handle;
    uint8_t *blob;
    size_t capacity;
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

static fly_result read_blob(void *user, const char *name, size_t offset, void *bytes, size_t size,
                            size_t *total) {
    (void)user;
    FLYI_TRY(result_of(nvs_get_blob(store.handle, name, NULL, total)));
    if (size && offset < *total) {
        FLYI_TRY(make_room(*total));
        FLYI_TRY(result_of(nvs_get_blob(store.handle, name, store.blob, total)));
        memcpy(bytes, store.blob + offset, size < *total - offset ? size : *total - offset);
    }
    return FLY_OK;
}

static fly_result write_blob(void *user, const char *name, const fly_storage_part *parts,
                             size_t count) {
    (void)user;
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        FLYI_TRY(make_room(size + parts[i].size));
        if (parts[i].size) {
            memcpy(store.blob + size, parts[i].bytes, parts[i].size);
        }
        size += parts[i].size;
    }
    FLYI_TRY(result_of(nvs_set_blob(store.handle, name, store.blob, size)));
    return result_of(nvs_commit(store.handle));
}

static fly_result remove_blob(void *user, const char *name) {
    (void)user;
    FLYI_TRY(result_of(nvs_erase_key(store.handle, name)));
    return result_of(nvs_commit(store.handle));
}

// A partition that NVS refuses is not erased, as ESP-IDF's examples do: it may hold other things.
fly_result flyi_esp32_open_storage(fly_storage *storage, size_t largest) {
    store = (struct store){0};
    FLYI_TRY(result_of(nvs_flash_init()));
    FLYI_TRY(result_of(nvs_open("flywheel", NVS_READWRITE, &store.handle)));
    FLYI_TRY(make_room(largest));
    *storage = (fly_storage){NULL, read_blob, write_blob, remove_blob};
    return FLY_OK;
}
