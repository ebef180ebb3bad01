#include "files.h"

#include <stdlib.h>
#include <string.h>

#include "report.h"
#include "system.h"

enum { MAX_FILE_MEGABYTES = 256 };

bool flyi_read_rest(FILE *file, const char *path, fly_buffer *contents) {
    while (contents->size == contents->capacity) {
        if (contents->size >> 20 >= MAX_FILE_MEGABYTES) {
            return flyi_tell("%s: cannot read it: the limit is %d MB", path, MAX_FILE_MEGABYTES);
        }
        contents->capacity = contents->capacity ? 2 * contents->capacity : 4096;
        contents->bytes = flyi_resize(contents->bytes, contents->capacity);
        contents->size += fread((char *)contents->bytes + contents->size, 1,
                                contents->capacity - contents->size, file);
    }
    ((char *)contents->bytes)[contents->size] = 0;
    return !ferror(file) || flyi_tell_errno(path, "read it");
}

bool flyi_read_file(const char *path, fly_buffer *contents) {
    *contents = (fly_buffer){0};
    FILE *file = flyi_open(path, "rb");
    if (!file) {
        return flyi_tell_errno(path, "read it");
    }
    bool ok = flyi_read_rest(file, path, contents);
    fclose(file);
    if (!ok) {
        free(contents->bytes);
        *contents = (fly_buffer){0};
    }
    return ok;
}

char *flyi_join(const char *folder, const char *name) {
    size_t length = strlen(folder);
    size_t size = length + strlen(name) + 2;
    bool separated = length && strchr("/\\", folder[length - 1]);
    char *path = flyi_allocate(size);
    fly_format(path, size, "%s%s%s", folder, separated ? "" : "/", name);
    return path;
}

static void check(flyi_out_file *output, bool ok) {
    if (!ok && !output->failed) {
        flyi_tell_errno(output->path, "write it");
        output->failed = true;
    }
}

bool flyi_output_open(flyi_out_file *output, const char *path) {
    *output = (flyi_out_file){.path = path, .file = path ? flyi_open(path, "wb") : NULL};
    check(output, output->file || !path);
    return !output->failed;
}

void flyi_output_write(flyi_out_file *output, const void *bytes, size_t size) {
    if (output->file && !output->failed) {
        check(output, fwrite(bytes, 1, size, output->file) == size);
    }
}

void flyi_output_flush(flyi_out_file *output) {
    if (output->file) {
        check(output, fflush(output->file) == 0);
    }
}

bool flyi_output_close(flyi_out_file *output) {
    if (output->file) {
        check(output, fclose(output->file) == 0);
        output->file = NULL;
    }
    return !output->failed;
}
