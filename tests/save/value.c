#include "value.h"

#include "support/test.h"

static uint8_t data[VALUE_MAX_SIZE];

static uint8_t byte_of(int value, size_t at) {
    return (uint8_t)((size_t)value + at * (size_t)(value + 1));
}

// A record's version rises whenever its size changes.
static uint32_t next_version(const fly_storage *storage, const char *name, uint32_t size) {
    fly_save_info info = {0};
    fly_save_load(storage, &(fly_record){name, 0, 0}, data, 0, &info, NULL);
    return info.version + (info.size != size);
}

fly_result value_put(const fly_storage *storage, const char *name, int value, uint32_t size) {
    if (value == ABSENT) {
        return fly_save_remove(storage, name, NULL);
    }
    for (size_t i = 0; i < size; i++) {
        data[i] = byte_of(value, i);
    }
    return fly_save_write(storage, &(fly_record){name, next_version(storage, name, size), size},
                          data, NULL);
}

int value_get(const fly_storage *storage, const char *name) {
    size_t total = 0;
    if (storage->read(storage->user, name, 0, NULL, 0, &total) == FLY_ERROR_NOT_FOUND) {
        return ABSENT;
    }
    assert_in_range(total, FLY_SAVE_HEADER_SIZE + 1, FLY_SAVE_HEADER_SIZE + VALUE_MAX_SIZE);
    uint32_t size = (uint32_t)total - FLY_SAVE_HEADER_SIZE;
    fly_record record = {name, UINT32_MAX, size};
    assert_int_equal(fly_save_load(storage, &record, data, size, NULL, NULL), FLY_OK);
    for (size_t i = 0; i < size; i++) {
        if (data[i] != byte_of(data[0], i)) {
            fail_msg("byte %zu of \"%s\" is not of the value %d", i, name, data[0]);
        }
    }
    return data[0];
}
