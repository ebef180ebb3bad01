// Saves go to the page, which keeps each as one string of bytes.
#include "web.h"

// The stored length, or -1 if there is nothing, or -2 if the storage cannot be read.
IMPORT(read) int32_t host_read(const char *name, size_t offset, void *bytes, size_t size);

// A write is any number of parts and then its end. These give 0, or 1 for no room, or 2.
IMPORT(addPart) void host_add_part(const void *bytes, size_t size);
IMPORT(write) int32_t host_write(const char *name);
IMPORT(remove) int32_t host_remove(const char *name);

IMPORT(unreadable) void host_unreadable(const char *name, bool damaged);

static fly_result result_of(int32_t answer) {
    return answer == 0 ? FLY_OK : answer == 1 ? FLY_ERROR_FULL : FLY_ERROR_IO;
}

static fly_result read_record(void *user, const char *name, size_t offset, void *bytes, size_t size,
                              size_t *total) {
    (void)user;
    int32_t length = host_read(name, offset, bytes, size);
    *total = length > 0 ? (size_t)length : 0;
    return length >= 0 ? FLY_OK : length == -1 ? FLY_ERROR_NOT_FOUND : FLY_ERROR_IO;
}

static fly_result write_record(void *user, const char *name, const fly_storage_part *parts,
                               size_t count) {
    (void)user;
    for (size_t i = 0; i < count; i++) {
        host_add_part(parts[i].bytes, parts[i].size);
    }
    return result_of(host_write(name));
}

static fly_result remove_record(void *user, const char *name) {
    (void)user;
    return result_of(host_remove(name));
}

fly_storage flyi_web_storage(void) {
    return (fly_storage){NULL, read_record, write_record, remove_record};
}

void flyi_web_report_saves(const fly_engine *fly) {
    for (size_t i = 0; i < fly_main_game.saves.count; i++) {
        fly_result result = fly_get_save_status(fly, (int32_t)i).result;
        if (result == FLY_ERROR_DAMAGED || result == FLY_ERROR_NEWER ||
            result == FLY_ERROR_MISMATCH) {
            host_unreadable(fly_main_game.saves.items[i].name, result == FLY_ERROR_DAMAGED);
        }
    }
}
