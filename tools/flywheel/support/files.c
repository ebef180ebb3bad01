#include "support/files.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "output/names.h"

#ifdef _WIN32
#define SEPARATORS "/\\"
#else
#define SEPARATORS "/"
#endif

const char *path_name(const char *path) {
    for (const char *slash; (slash = strpbrk(path, SEPARATORS)) != NULL;) {
        path = slash + 1;
    }
    return path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot + 1 : "";
}

char *path_stem(region *memory, const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return region_copy(memory, name, dot && dot > name ? (size_t)(dot - name) : strlen(name));
}

char *path_folder(region *memory, const char *path) {
    size_t length = (size_t)(path_name(path) - path);
    return length ? region_copy(memory, path, length > 1 ? length - 1 : 1)
                  : region_copy(memory, ".", 1);
}

static bool is_absolute(const char *path) {
    return path[0] == '/' || (isalpha((unsigned char)path[0]) && path[1] == ':');
}

char *path_join(region *memory, const char *folder, const char *name) {
    if (is_absolute(name) || !*folder || strcmp(folder, ".") == 0) {
        return region_format(memory, "%s", name);
    }
    return region_format(memory, "%s%s%s", folder, *path_name(folder) ? "/" : "", name);
}

char *path_identity(region *memory, const char *path) {
    char here[4096];
    const char *rest = path_join(memory, getcwd(here, sizeof here) ? here : ".", path);
    char *clean = region_alloc(memory, strlen(rest) + 2, 1);
    char *end = clean;
    while (*rest) {
        size_t length = strcspn(rest, SEPARATORS);
        if (length == 2 && strncmp(rest, "..", 2) == 0) {
            while (end > clean && *--end != '/') {
            }
        } else if (length > 1 || (length == 1 && *rest != '.')) {
            *end++ = '/';
            end = (char *)memcpy(end, rest, length) + length;
        }
        rest += length + (rest[length] != 0);
    }
    *end = 0;
    return clean;
}

const char *path_target(region *memory, const char *path) {
#ifdef _WIN32
    (void)memory;
    return path;
#else
    char *real = realpath(path, NULL);
    const char *target = real ? region_format(memory, "%s", real) : path;
    free(real);
    return target;
#endif
}

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

char **list_folder(region *memory, const char *path) {
    DIR *folder = opendir(path);
    if (!folder) {
        return NULL;
    }
    buffer names = {0};
    size_t count = 0;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (entry->d_name[0] != '.') {
            char *name = region_format(memory, "%s", entry->d_name);
            buffer_add(&names, &name, sizeof name);
            count++;
        }
    }
    closedir(folder);
    buffer_add(&names, NULL, sizeof(char *));
    qsort(names.bytes, count, sizeof(char *), compare_names);
    return buffer_keep(&names, memory);
}

// Systems differ in whether case counts, and in how they store an accent.
static bool look_alike(region *memory, const char *a, const char *b) {
    const char *byte = b;
    while (*byte && (unsigned char)*byte < 0x80) {
        byte++;
    }
    return *byte ? strcmp(identifier_of(memory, a), identifier_of(memory, b)) == 0
                 : strcasecmp(a, b) == 0;
}

// Follows a relative path from a folder, taking for each missing name one that looks alike.
static char *follow_any_case(region *memory, char *path, const char *rest) {
    while (*rest) {
        size_t length = strcspn(rest, "/");
        const char *name = region_copy(memory, rest, length);
        char *next = path_join(memory, path, name);
        if (!is_folder(next) && !is_file(next)) {
            char **names = list_folder(memory, path);
            while (names && *names && !look_alike(memory, *names, name)) {
                names++;
            }
            if (!names || !*names) {
                return NULL;
            }
            next = path_join(memory, path, *names);
        }
        path = next;
        rest += length + (rest[length] != 0);
    }
    return path;
}

char *forward_slashes(region *memory, const char *path) {
    char *copy = region_format(memory, "%s", path);
    for (char *slash = copy; (slash = strchr(slash, '\\')) != NULL;) {
        *slash = '/';
    }
    return copy;
}

char *path_resolve(region *memory, place from, const char *reference) {
    char *relative = forward_slashes(memory, reference);
    char *folder = path_folder(memory, from.path);
    char *path = path_join(memory, folder, relative);
    if (is_file(path) || is_absolute(relative) || strlen(relative) > FILENAME_MAX) {
        return path;
    }
    char *found = follow_any_case(memory, folder, relative);
    if (!found || !is_file(found)) {
        return path;
    }
    warning(from, "\"%s\" is spelled otherwise on disk; using %s", reference, found);
    return found;
}

const char *try_read_file(region *memory, const char *path, source *file) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return strerror(errno);
    }
    if (!S_ISREG(status.st_mode)) {
        return "it is not a regular file";
    }
    if (status.st_size > MAX_FILE_BYTES) {
        return region_format(memory, "it is over the limit of %d MiB", MAX_FILE_BYTES >> 20);
    }
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return strerror(errno);
    }
    size_t size = (size_t)status.st_size;
    uint8_t *bytes = region_alloc(memory, size + 1, 1);
    bool whole = fread(bytes, 1, size, stream) == size;
    fclose(stream);
    *file = (source){path, bytes, size};
    return whole ? NULL : "it ended early";
}

bool read_file(region *memory, place from, const char *path, source *file) {
    const char *cause = try_read_file(memory, path, file);
    if (!cause) {
        return true;
    }
    bool itself = from.path && strcmp(from.path, path) == 0;
    return refuse(from, "cannot read %s: %s", itself ? "the file" : path, cause);
}

static bool save(const source *file, const char *path) {
    FILE *stream = fopen(path, "wb");
    bool written = stream && fwrite(file->bytes, 1, file->size, stream) == file->size;
    if ((stream && fclose(stream) != 0) || !written) {
        return refuse(at_file(file->path), "cannot write the file: %s", strerror(errno));
    }
    return true;
}

static bool replace(const char *temporary, const char *path) {
#ifdef _WIN32
    remove(path); // rename does not overwrite here
#endif
    return rename(temporary, path) == 0 ||
           refuse(at_file(path), "cannot write the file: %s", strerror(errno));
}

bool write_files(const source *files, size_t count) {
    region memory = {0};
    char **temporaries = region_alloc(&memory, count, sizeof *temporaries);
    bool done = true;
    for (size_t i = 0; done && i < count; i++) {
        struct stat status;
        // A device or a pipe is written to, never replaced.
        if (stat(files[i].path, &status) != 0 || S_ISREG(status.st_mode)) {
            temporaries[i] = region_format(&memory, "%s.%ld.tmp",
                                           path_target(&memory, files[i].path), (long)getpid());
        }
        done = save(&files[i], temporaries[i] ? temporaries[i] : files[i].path);
    }
    for (size_t i = 0; i < count; i++) {
        if (temporaries[i]) {
            done = done && replace(temporaries[i], path_target(&memory, files[i].path));
            remove(temporaries[i]);
        }
    }
    region_free(&memory);
    return done;
}
