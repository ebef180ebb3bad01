// NVS, which counts its room in entries of 32 bytes, 126 to a page, and keeps one page in reserve.
#include "fake_nvs.h"

#include "fake.h"

enum { PAGE_ENTRIES = 126, FIRST_SPACE = 1, SECOND_SPACE };

fake_partition fake_nvs;

static struct blob {
    char key[16];
    nvs_handle_t space;
    uint8_t bytes[16384];
    size_t size;
} blobs[8];

void fake_boot_nvs(bool erase_flash) {
    fake_nvs = (fake_partition){.pages = erase_flash ? 6 : fake_nvs.pages, .power = -1};
    if (erase_flash) {
        memset(blobs, 0, sizeof blobs);
    }
}

// An empty key finds a free place.
static struct blob *find(nvs_handle_t space, const char *key) {
    assert_in_range(space, FIRST_SPACE, SECOND_SPACE);
    assert_true(strlen(key) < sizeof blobs->key);
    for (size_t i = 0; i < FLY_COUNT(blobs); i++) {
        if (strcmp(blobs[i].key, key) == 0 && (!key[0] || blobs[i].space == space)) {
            return &blobs[i];
        }
    }
    return NULL;
}

// Its data, an index, and a head on each page, if it starts late on the first.
static size_t entries_of(size_t size) {
    return (size + 31) / 32 + 1 + (size > 400 ? 2 + size / 4000 : 1);
}

static void store(nvs_handle_t space, const char *key, const void *bytes, size_t size) {
    struct blob *blob = find(space, "");
    if (!blob || size > sizeof blob->bytes) {
        abort();
    }
    snprintf(blob->key, sizeof blob->key, "%s", key);
    memcpy(blob->bytes, bytes, size);
    blob->size = size;
    blob->space = space;
}

// The names are part of the stored format.
static nvs_handle_t space_named(const char *name) {
    if (strcmp(name, "flywheel") == 0) {
        return FIRST_SPACE;
    }
    assert_string_equal(name, "flywheel2");
    return SECOND_SPACE;
}

void fake_nvs_plant(const char *space, const char *key, const void *bytes, size_t size) {
    store(space_named(space), key, bytes, size);
}

static bool has_power(void) {
    fake_nvs.power -= fake_nvs.power > 0;
    return fake_nvs.power != 0;
}

esp_err_t nvs_flash_init(void) {
    return fake.nvs_refuses ? ESP_ERR_NVS_NO_FREE_PAGES : ESP_OK;
}

esp_err_t nvs_open(const char *name, int mode, nvs_handle_t *handle) {
    assert_true(!fake.nvs_refuses && mode == NVS_READWRITE);
    *handle = space_named(name);
    return ESP_OK;
}

esp_err_t nvs_get_stats(const char *partition, nvs_stats_t *stats) {
    assert_null(partition);
    size_t used = 2; // the namespaces
    for (size_t i = 0; i < FLY_COUNT(blobs); i++) {
        used += blobs[i].key[0] ? entries_of(blobs[i].size) : 0;
    }
    size_t total = fake_nvs.pages * PAGE_ENTRIES;
    *stats = (nvs_stats_t){used, total - used, total - used - PAGE_ENTRIES, total, 2};
    return ESP_OK;
}

esp_err_t nvs_get_blob(nvs_handle_t handle, const char *key, void *blob, size_t *size) {
    const struct blob *found = find(handle, key);
    if (!found) {
        return ESP_ERR_NVS_NOT_FOUND;
    }
    if (blob) {
        assert_true(*size >= found->size);
        memcpy(blob, found->bytes, found->size);
        fake_nvs.bytes_read += found->size;
    }
    *size = found->size;
    return ESP_OK;
}

// The real one can lose a blob that is being written over when the power goes.
esp_err_t nvs_set_blob(nvs_handle_t handle, const char *key, const void *blob, size_t size) {
    assert_null(find(handle, key));
    if (!has_power()) {
        return ESP_FAIL;
    }
    nvs_stats_t stats;
    nvs_get_stats(NULL, &stats);
    if (fake.nvs_full || entries_of(size) > stats.available_entries) {
        return ESP_ERR_NVS_NOT_ENOUGH_SPACE;
    }
    store(handle, key, blob, size);
    fake_nvs.uncommitted = true;
    return ESP_OK;
}

esp_err_t nvs_erase_key(nvs_handle_t handle, const char *key) {
    struct blob *found = find(handle, key);
    if (!found) {
        return ESP_ERR_NVS_NOT_FOUND;
    }
    if (!has_power()) {
        return ESP_FAIL;
    }
    found->key[0] = 0;
    fake_nvs.uncommitted = true;
    return ESP_OK;
}

esp_err_t nvs_commit(nvs_handle_t handle) {
    fake_nvs.uncommitted = false;
    return ESP_OK;
}
