#include "saves.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "report.h"
#include "system.h"

// The version that the latest pass began on. Another copy of the game may have replaced it since.
static struct held_file {
    char *path;
    fly_buffer contents;
} held;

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

static void let_go(void) {
    free(held.path);
    free(held.contents.bytes);
    held = (struct held_file){0};
}

// A file is only ever replaced whole, so one opening of it sees one version.
static fly_result hold(const char *path) {
    let_go();
    FILE *file = flyi_open(path, "rb");
    if (!file) {
        return errno == ENOENT ? FLY_ERROR_NOT_FOUND : failure(path, "read it");
    }
    bool read = flyi_read_rest(file, path, &held.contents);
    fclose(file);
    return read ? FLY_OK : FLY_ERROR_IO;
}

static fly_result read_save(void *user, const char *name, size_t offset, void *bytes, size_t size,
                            size_t *total) {
    char *path = path_of(user, name, "sav");
    bool going_on = offset > 0 && held.path && strcmp(held.path, path) == 0;
    fly_result result = going_on ? FLY_OK : hold(path);
    if (result != FLY_OK) {
        free(path);
        return result;
    }
    free(held.path);
    held.path = path;
    *total = held.contents.size;
    if (size && offset < *total) {
        memcpy(bytes, (char *)held.contents.bytes + offset,
               size < *total - offset ? size : *total - offset);
    }
    return FLY_OK;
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
    let_go();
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
    let_go();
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

// The process whose draft a file is, going by its name, NAME.PROCESS.new; 0 for any other file.
static unsigned long drafter_of(const char *file_name) {
    char name[FLY_SAVE_NAME_MAX + 1];
    char digits[11];
    int length = 0;
    bool draft = sscanf(file_name, "%15[^.].%10[0-9].new%n", name, digits, &length) == 2 &&
                 length && !file_name[length] && fly_save_name_valid(name);
    return draft ? strtoul(digits, NULL, 10) : 0;
}

// A game that was killed while it saved has left one. This process has yet to write any.
static void clear_dead_draft(const char *folder, const char *file_name) {
    unsigned long process = drafter_of(file_name);
    if (process && (process == flyi_process_id() || !flyi_process_exists(process))) {
        char *path = flyi_join(folder, file_name);
        if (!flyi_remove(path) && errno != ENOENT) {
            flyi_tell_errno(path, "remove this unfinished save");
        }
        free(path);
    }
}

bool flyi_storage_in_folder(fly_storage *storage, const char *folder) {
    make_parents(folder);
    if (!flyi_make_folder(folder)) {
        return flyi_tell_errno(folder, "keep saves there");
    }
    flyi_each_file(folder, clear_dead_draft);
    *storage = (fly_storage){(void *)folder, read_save, write_save, remove_save};
    return true;
}
