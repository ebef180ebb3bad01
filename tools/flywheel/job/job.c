#include "job/job.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "job/importers.h"
#include "support/files.h"

typedef struct folder {
    settings list;
    bool whole; // it was searched, as opposed to holding a file that was named
} folder;

typedef struct input {
    const char *path, *identity;
    const file_type *type;
    folder *parent;
    bool named; // on the command line, as opposed to found in a folder
} input;

static void **place_of(job *work, lookup *table, const char *path) {
    const char *identity = path_identity(&work->memory, path);
    return lookup_place(table, &work->memory, identity, strlen(identity));
}

static void depend_on(job *work, const char *path) {
    void **known = place_of(work, &work->dependencies_by_path, path);
    if (!*known) {
        *known = region_format(&work->memory, "%s", path);
        buffer_add(&work->dependencies, known, sizeof *known);
    }
}

void job_note_tile_sheet(job *work, const char *path) {
    *place_of(work, &work->tile_sheets, path) = work;
}

bool import_read(import *in, place from, const char *path, source *file) {
    depend_on(in->job, path);
    return read_file(&in->memory, from, path, file);
}

fly_asset import_add(import *in, fly_asset_kind kind, uint32_t record) {
    return writer_asset(in->pack, kind, in->name, in->file.path, record);
}

// A folder with its options read; null if they are malformed.
static folder *open_folder(job *work, const char *path) {
    void **known = place_of(work, &work->folders_by_path, path);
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

static bool add_file(job *work, const char *path, bool named) {
    folder *parent = open_folder(work, path_folder(&work->memory, path));
    if (!parent) {
        return false;
    }
    void **known = place_of(work, &work->inputs_by_path, path);
    if (!*known) {
        input added = {path, path_identity(&work->memory, path), file_type_of(path), parent, false};
        *known = region_copy(&work->memory, &added, sizeof added);
        buffer_add(&work->inputs, known, sizeof *known);
    }
    ((input *)*known)->named |= named;
    return true;
}

static bool add_folder(job *work, const char *path, int depth) {
    if (depth == MAX_NESTING / 2) {
        return refuse(at_file(path), "folders nest more than %d deep; is a link making a loop?",
                      MAX_NESTING / 2);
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
        if (!(is_folder(inner) ? add_folder(work, inner, depth + 1)
                               : add_file(work, inner, false))) {
            return false;
        }
    }
    return true;
}

static int compare_inputs(const void *first, const void *second) {
    const input *a = *(void *const *)first;
    const input *b = *(void *const *)second;
    if (a->type != b->type) {
        return (uintptr_t)a->type < (uintptr_t)b->type ? -1 : 1;
    }
    int order = strcmp(path_name(a->path), path_name(b->path));
    return order ? order : strcmp(a->identity, b->identity);
}

static const char *asset_name(import *in) {
    const char *prefix = option_text(in, "prefix");
    const char *name = option_text(in, "name");
    return region_format(&in->memory, "%s%s", prefix ? prefix : "",
                         name && *name ? name : path_stem(&in->memory, in->file.path));
}

static bool is_only_a_tile_sheet(const job *work, const input *file) {
    return !file->named && lookup_get(&work->tile_sheets, file->identity, strlen(file->identity)) &&
           !settings_name(&file->parent->list, path_name(file->path));
}

static bool pass_over(import *in, const input *file) {
    place at = at_file(file->path);
    if (file->type) {
        if (file->named) {
            warning(at, "not an asset by itself; a map brings in the files that it uses");
        }
        return true;
    }
    if (!file->named) {
        warning(at, "not a known type of file; in " OPTIONS_FILE " give it `skip = yes`, or "
                    "`data = yes` to pack its bytes");
        return true;
    }
    return import_read(in, at, file->path, &in->file) &&
           refuse(at, "not a known type of file (%s); `--set data=yes` packs its bytes",
                  known_extensions(&in->memory));
}

static bool import_input(import *in, const input *file) {
    bool skip = is_only_a_tile_sheet(in->job, file);
    bool data = false;
    if (!option_flag(in, "skip", &skip) || !option_flag(in, "data", &data)) {
        return false;
    }
    importer *run = data ? import_data : file->type ? file->type->run : NULL;
    in->name = asset_name(in);
    if (skip || (data && strcmp(path_name(file->path), OPTIONS_FILE) == 0)) {
        return true;
    }
    if (!run) {
        return pass_over(in, file);
    }
    return import_read(in, at_file(file->path), file->path, &in->file) && run(in);
}

bool job_run(job *work, const char *const *paths, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!(is_folder(paths[i]) ? add_folder(work, paths[i], 0)
                                  : add_file(work, paths[i], true))) {
            return false;
        }
    }
    void **inputs = (void **)work->inputs.bytes;
    size_t input_count = work->inputs.size / sizeof *inputs;
    if (inputs) {
        qsort(inputs, input_count, sizeof *inputs, compare_inputs);
    }
    bool done = true;
    for (size_t i = 0; inputs && i < input_count; i++) {
        const input *file = inputs[i];
        options given = {file->parent->list, work->command_line};
import in = {.file.path = file->path, .pack = work->pack, .options = & given, .job = work };
        done &= import_input(&in, file);
        region_free(&in.memory);
    }
    for (size_t i = 0; done && i < work->folders.size / sizeof(void *); i++) {
        const folder *read = ((void **)work->folders.bytes)[i];
        warn_of_idle_settings(&read->list, read->whole);
    }
    if (done) {
        warn_of_idle_settings(&work->command_line, false);
    }
    return done;
}

void job_free(job *work) {
    buffer_free(&work->dependencies);
    buffer_free(&work->inputs);
    buffer_free(&work->folders);
    region_free(&work->memory);
}

bool import_bytes(importer *run, source file, const char *lines, pack_writer *pack) {
    job work = {.pack = pack};
    options given = {0};
import in = {.file = file, .pack = pack, .options = & given, .job = & work };
    in.file.bytes = region_copy(&in.memory, file.bytes, file.size);
    source text = {"--set", (const uint8_t *)lines, lines ? strlen(lines) : 0};
    bool done = parse_settings(&in.memory, text, &given.command_line);
    if (done) {
        in.name = asset_name(&in);
        done = run(&in);
    }
    region_free(&in.memory);
    job_free(&work);
    return done;
}
