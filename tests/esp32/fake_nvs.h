// What tests can see and set of the fake NVS partition.
#ifndef TESTS_ESP32_FAKE_NVS_H
#define TESTS_ESP32_FAKE_NVS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct fake_partition {
    size_t pages;      // of 4 KB; erasing the flash gives ESP-IDF's default of 6
    size_t bytes_read; // of blobs, since the chip was powered up
    int power; // the write or erasure, from 1, before which the power goes; negative for none
    bool uncommitted;
} fake_partition;

extern fake_partition fake_nvs;

void fake_boot_nvs(bool erase_flash);

// Stores a blob, as an earlier program did.
void fake_nvs_plant(const char *space, const char *key, const void *bytes, size_t size);

#endif
