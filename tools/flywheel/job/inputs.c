// Finds a job's files, and the options that apply to each.
#include "job/inputs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "support/files.h"

#define MAX_FOLDER_DEPTH (MAX_NESTING / 2)

void **place_of_path(job *work, lookup *table, const char *path) {
    const char *identity = path_identity(&work->memory, path);
    return lookup_place(table, &work->memory, identity, strlen(identity));
}

void depend_on(job *work, const char *path) {
    void **known = place_of_path(work, &work->dependencies_by_path, path);
    if (!*known) {
        *known = region_format(&work->memory, "%s", path);
        buffer_add(&work->dependencies, known, sizeof *known);
    }
}

input *input_at(job *work, const char *path) {
    return *place_of_path(work, &work->inputs_by_path, path);
}

// A folder with its options read; null if they are malformed.
static folder *open_folder(job *work, const char *path) {
    void **known = place_of_path(work, &work->folders_by_path, path);
    if (*known) {
        return *known;
    }
    folder *opened = region_alloc(&work->memory, 1, sizeof *opened);
    const char *ini = path_join(&work->memory, path, OPTIONS_FILE);
    if (is_file(ini)) {
        source file;
        depend_on(work, ini);
        if (!read_file(&work->memory, at_file(ini), ini, &file) ||
            !parse_settings(&work->memory, file, &opened->list)) {
            return NULL;
        }
    }
    *known = opened;
    buffer_add(&work->folders, known, sizeof *known);
    return opened;
}

// A size such as 4M or 900K, or `none`.
static bool read_flash(import *in) {
    const char *text = option_text(in, "flash");
    if (!text) {
        return true;
    }
    char *unit;
    double kib = strtod(text, &unit);
    unit += strspn(unit, " ");
    kib *= *unit == 'M' || *unit == 'm' ? 1024 : *unit == 'K' || *unit == 'k';
    kib = strcasecmp(text, "none") == 0 ? MAX_PACK_BYTES >> 10 : kib;
    if (!(kib >= 1 && kib <= MAX_PACK_BYTES >> 10)) {
        return refuse(option_place(in, "flash"),
                      "flash must be a size such as 4M or 900K, or none, not \"%s\"", text);
    }
    in->job->flash_kib = fly_max(in->job->flash_kib, (int)kib);
    return true;
}

bool read_common_options(job *work, input *file, const settings *of_folder) {
    file->given = options_for(&work->memory, of_folder, &work->command_line, path_name(file->path));
    import *in = &(import){.file.path = file->path, .options = &file->given, .job = work};
    const char *prefix = option_text(in, "prefix");
    const char *name = option_text(in, "name");
    file->name_given = name && *name;
    file->skip_given = option_text(in, "skip") != NULL;
    file->name = region_format(&work->memory, "%s%s", prefix ? prefix : "",
                               file->name_given ? name : path_stem(&work->memory, file->path));
    return option_flag(in, "skip", &file->skip) && option_flag(in, "data", &file->data) &&
           read_flash(in);
}

input *add_file(job *work, const char *path, int depth) {
    input *file = input_at(work, path);
    if (file) {
        file->depth = fly_max(file->depth, depth);
        return file;
    }
    const folder *parent = open_folder(work, path_folder(&work->memory, path));
    file = region_alloc(&work->memory, 1, sizeof *file);
    file->path = region_format(&work->memory, "%s", path);
    file->identity = path_identity(&work->memory, path);
    file->type = file_type_of(path);
    file->depth = depth;
    if (!parent || !read_common_options(work, file, &parent->list)) {
        return NULL;
    }
    *place_of_path(work, &work->inputs_by_path, path) = file;
    buffer_add(&work->inputs, &file, sizeof(input *));
    return file;
}

static bool add_folder(job *work, const char *path, int depth, int room) {
    if (!room) {
        return refuse(at_file(path), "folders nest more than %d deep; is a link making a loop?",
                      MAX_FOLDER_DEPTH);
    }
    char **names = list_folder(&work->memory, path);
    if (!names) {
        return refuse(at_file(path), "cannot read the folder: %s", strerror(errno));
    }
    folder *opened = open_folder(work, path);
    if (!opened) {
        return false;
    }
    opened->whole = true;
    depend_on(work, path);
    for (; *names; names++) {
        const char *inner = path_join(&work->memory, path, *names);
        if (is_folder(inner) ? !add_folder(work, inner, depth + 1, room - 1)
                             : !add_file(work, inner, depth)) {
            return false;
        }
    }
    return true;
}

bool add_path(job *work, const char *path, int depth) {
    if (is_folder(path)) {
        return add_folder(work, path, depth, MAX_FOLDER_DEPTH);
    }
    input *file = add_file(work, path, depth);
    if (file) {
        file->named = true;
    }
    return file;
}
