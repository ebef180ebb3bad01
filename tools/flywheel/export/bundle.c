#include "export/bundle.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/files.h"

static bundle_file *add(bundle *files, source contents) {
    bundle_file *file = region_alloc(files->memory, 1, sizeof *file);
    file->contents = contents;
    *(files->last ? &files->last->next : &files->first) = file;
    files->last = file;
    return file;
}

bundle_file *bundle_add_text(bundle *files, const char *name, const char *text) {
    return add(files, (source){name, (const uint8_t *)text, strlen(text)});
}

bundle_file *bundle_add_file(bundle *files, const char *name, const char *path) {
    source file;
    return read_file(files->memory, at_file(path), path, &file)
               ? add(files, (source){name, file.bytes, file.size})
               : NULL;
}

bool bundle_add_folder(bundle *files, const char *name, const char *path) {
    char **entries = list_folder(files->memory, path);
    if (!entries) {
        return refuse(at_file(path), "cannot read the folder: %s", strerror(errno));
    }
    for (; *entries; entries++) {
        const char *from = path_join(files->memory, path, *entries);
        const char *to = *name ? path_join(files->memory, name, *entries) : *entries;
        if (is_folder(from) ? !bundle_add_folder(files, to, from)
                            : !bundle_add_file(files, to, from)) {
            return false;
        }
    }
    return true;
}

bundle_file *bundle_find(const bundle *files, const char *name) {
    bundle_file *file = files->first;
    while (file && strcmp(file->contents.path, name) != 0) {
        file = file->next;
    }
    return file;
}

static bool make_folders_above(region *memory, const char *path) {
    const char *folder = path_folder(memory, path);
    return g_mkdir_with_parents(folder, 0777) == 0 ||
           refuse(at_file(folder), "cannot make the folder: %s", strerror(errno));
}

bool write_with_folders(region *memory, source file) {
    return make_folders_above(memory, file.path) && write_files(&file, 1);
}

static bool check_folder(const bundle *files, const char *folder) {
    if (is_file(path_join(files->memory, folder, files->mark))) {
        return true;
    }
    for (const bundle_file *file = files->first; file; file = file->next) {
        const char *path = path_join(files->memory, folder, file->contents.path);
        if (g_file_test(path, G_FILE_TEST_EXISTS)) {
            return refuse(at_file(path), "this is no part of an earlier export, and would be "
                                         "overwritten; move it, or name another folder");
        }
    }
    return true;
}

// Lets whoever may read the file run it.
static bool make_executable(const char *path) {
    struct stat status;
    return (stat(path, &status) == 0 &&
            chmod(path, status.st_mode | (status.st_mode & 0444) >> 2) == 0) ||
           refuse(at_file(path), "cannot make the file executable: %s", strerror(errno));
}

bool write_folder(const bundle *files, const char *path) {
    buffer list = {0};
    bool done = check_folder(files, path);
    for (const bundle_file *file = files->first; done && file; file = file->next) {
        source *placed = buffer_add(&list, &file->contents, sizeof *placed);
        placed->path = path_join(files->memory, path, placed->path);
        done = make_folders_above(files->memory, placed->path);
    }
    done = done && write_files((const source *)list.bytes, list.size / sizeof(source));
    buffer_free(&list);
    for (const bundle_file *file = files->first; done && file; file = file->next) {
        done = !file->executable ||
               make_executable(path_join(files->memory, path, file->contents.path));
    }
    return done;
}
