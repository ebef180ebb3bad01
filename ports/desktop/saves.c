#include "saves.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "report.h"
#include "system.h"

static char *path_of(const char *folder, const char *name, const char *extension) {
    char file_name[64];
    fly_format(file_name, sizeof file_name, "%s.%s", name, extension);
    return flyi_join(folder, file_name);
}

// The engine logs which save failed, but only this can say which file and why.
static fly_result failure(const char *path, const char *action) {
    fly_result result = flyi_means_full(errno) ? FLY_ERROR_FULL : FLY_ERROR_IO;
    flyi_tell_errno(path, action);
    return result;
}

static bool read_part(FILE *file, size_t offset, void *bytes, size_t size, size_t *total) {
    long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (length < 0) {
        return false;
    }
    *total = (size_t)length;
    if (size && offset < *total) {
        size = size < *total - offset ? size : *total - offset;
        return fseek(file, (long)offset, SEEK_SET) == 0 && fread(bytes, 1, size, file) == size;
    }
    return true;
}

static fly_result read_save(void *user, const char *name, size_t offset, void *bytes, size_t size,
                            size_t *total) {
    char *path = path_of(user, name, "sav");
    FILE *file = flyi_open(path, "rb");
    fly_result result = FLY_OK;
    if (!file && errno == ENOENT) {
        result = FLY_ERROR_NOT_FOUND;
    } else if (!file || !read_part(file, offset, bytes, size, total)) {
        result = failure(path, "read it");
    }
    if (file) {
        fclose(file);
    }
    free(path);
    return result;
}

static bool write_parts(const char *path, const fly_storage_part *parts, size_t count) {
    FILE *file = flyi_open(path, "wb");
    if (!file) {
        return false;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = !parts[i].size || fwrite(parts[i].bytes, parts[i].size, 1, file) == 1;
    }
    if (ok && flyi_commit(file)) {
        return fclose(file) == 0;
    }
    int cause = errno;
    fclose(file);
    errno = cause;
    return false;
}

// The new bytes are whole and on the disk before they take the old ones' name. Each process has a
// draft of its own, so two copies of a game cannot mix theirs.
static fly_result write_save(void *user, const char *name, const fly_storage_part *parts,
                             size_t count) {
    char extension[32];
    fly_format(extension, sizeof extension, "%lu.new", flyi_process_id());
    char *draft = path_of(user, name, extension);
    char *path = path_of(user, name, "sav");
    fly_result result = FLY_OK;
    if (!write_parts(draft, parts, count) || !flyi_replace(draft, path, user)) {
        result = failure(path, "write it");
        flyi_remove(draft);
    }
    free(draft);
    free(path);
    return result;
}

static fly_result remove_save(void *user, const char *name) {
    char *path = path_of(user, name, "sav");
    fly_result result = FLY_OK;
    if (!flyi_remove(path)) {
        result = errno == ENOENT ? FLY_ERROR_NOT_FOUND : failure(path, "remove it");
    }
    free(path);
    return result;
}

// What stands above the folder may be a drive or a share, so only the last step's result counts.
static void make_parents(const char *folder) {
    char *path = flyi_join(folder, "");
    for (char *at = path + 1; *at; at++) {
        char separator = *at;
        if (separator == '/' || separator == '\\') {
            *at = 0;
            flyi_make_folder(path);
            *at = separator;
        }
    }
    free(path);
}

bool flyi_storage_in_folder(fly_storage *storage, const char *folder) {
    make_parents(folder);
    if (!flyi_make_folder(folder)) {
        return flyi_tell_errno(folder, "keep saves there");
    }
    *storage = (fly_storage){(void *)folder, read_save, write_save, remove_save};
    return true;
}
