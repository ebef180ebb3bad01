#include "job/job.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "job/inputs.h"
#include "job/references.h"
#include "picture/picture.h"
#include "support/files.h"
#include "tiled/tiled.h"

#define PROGRESS_PERIOD_S 2

typedef struct late_import {
    input *file;
    importer *run; // null for its type's own
    size_t order;
} late_import;

void job_note_tile_sheet(job *work, const char *path) {
    *place_of_path(work, &work->tile_sheets, path) = work;
}

bool job_is_tile_sheet(job *work, const char *path) {
    return *place_of_path(work, &work->tile_sheets, path);
}

bool import_read(import *in, place from, const char *path, source *file) {
    depend_on(in->job, path);
    return read_file(&in->memory, from, path, file);
}

fly_asset import_add(import *in, fly_asset_kind kind, uint32_t record) {
    return writer_asset(in->pack, kind, in->name, in->file.path, record);
}

bool job_has_file(job *work, const char *path) {
    return input_at(work, path);
}

bool job_is_named(const import *in) {
    return in->input->named;
}

static void defer(job *work, input *file, importer *run) {
    buffer_add(&work->late, &(late_import){file, run, work->late.size}, sizeof(late_import));
}

void job_defer(import *in, importer *run) {
    defer(in->job, in->input, run);
}

// A picture that is only part of another asset, or an export of one, is not packed unless asked
// for.
static bool is_optional(const input *file) {
    return !file->named && !file->given.own_section && !file->skip_given && !file->asset;
}

bool job_leaves_out(job *work, const char *picture_path) {
    const input *image = input_at(work, picture_path);
    return image && (image->skip || (is_optional(image) && job_is_tile_sheet(work, picture_path)));
}

bool job_describe(import *in, const char *picture_path) {
    input *image = input_at(in->job, picture_path);
    if (!image || image->description || image->data) {
        return false;
    }
    image->description = in->input;
    in->input->original = image;
    return true;
}

const char *job_description(const import *in) {
    return in->input->description ? in->input->description->path : NULL;
}

fly_asset job_own_asset(const import *in) {
    return in->input->asset;
}

void job_note_map(import *in, placed_map map, fly_area frame) {
    in->input->map = map;
    in->job->map_frame = frame;
}

static void show_progress(job *work, const input *next) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    double now_s = (double)now.tv_sec + (double)now.tv_nsec / 1e9;
    if (work->next_progress_s > 0 && now_s >= work->next_progress_s) {
        report_progress(next->path, work->files_done + 1,
                        work->inputs.size / sizeof(input *) +
                            work->late.size / sizeof(late_import));
    }
    if (now_s >= work->next_progress_s) {
        work->next_progress_s = now_s + PROGRESS_PERIOD_S;
    }
}

static void claim_assets(job *work, input *file) {
    size_t count;
    const packed_asset *assets = writer_assets(work->pack, &count);
    for (size_t i = work->owners.size / sizeof(asset_owner); i < count; i++) {
        asset_owner owner = {file, work->is_late, strcmp(assets[i].name, file->name) != 0, 0};
        buffer_add(&work->owners, &owner, sizeof owner);
        file->asset = file->asset || !*assets[i].name ? file->asset : assets[i].id;
        file->has_early_assets |= !work->is_late;
    }
}

static import import_of(job *work, input *file) {
    return (import){{.path = file->path}, file->name, work->pack, {0}, &file->given, work, file};
}

static bool run_importer(job *work, input *file, importer *run) {
    if (is_optional(file) && job_is_tile_sheet(work, file->path)) {
        return true;
    }
    import *in = region_alloc(&work->memory, 1, sizeof *in);
    *in = import_of(work, file);
    bool done = import_read(in, at_file(file->path), file->path, &in->file);
    if (done && is_optional(file) && run == import_picture) {
        file->original = original_of(in);
    }
    done = done && (file->original || run(in));
    claim_assets(work, file);
    region_free(&in->memory);
    return done;
}

bool job_need_map(import *in, place from, const char *path, placed_map **map) {
    input *file = input_at(in->job, path);
    if (!file && is_file(path)) {
        file = add_file(in->job, path, 1);
        if (!file || (!file->skip && !run_importer(in->job, file, import_tiled))) {
            return false;
        }
    }
    *map = file && file->map.id ? &file->map : NULL;
    if (!*map && !(file && file->skip)) {
        warning(from, "%s is %s, so it has no place in the world", path,
                file ? "not packed as a Tiled map" : "missing");
    }
    return true;
}

static bool pass_over(job *work, input *file) {
    if (file->type && file->named) {
        warning(at_file(file->path),
                "not an asset by itself; a map brings in the files that it uses");
    }
    import *in = &(import){.file.path = file->path, .job = work, .input = file};
    bool done = file->type || import_unknown(in);
    region_free(&in->memory);
    return done;
}

static bool import_early(job *work, input *file) {
    if (file->skip || (file->data && strcmp(path_name(file->path), OPTIONS_FILE) == 0)) {
        return true;
    }
    if (file->data) {
        return run_importer(work, file, import_data);
    }
    if (!file->type || !file->type->run) {
        return pass_over(work, file);
    }
    if (holds_strings(file->type)) {
        return true;
    }
    if (file->type->late) {
        defer(work, file, NULL);
        return true;
    }
    return run_importer(work, file, file->type->run);
}

// Release 1 only warned of these files, so a folder that it packed may hold one that fails.
static bool import_late(job *work, late_import next) {
    bool done = run_importer(work, next.file, next.run ? next.run : next.file->type->run);
    if (!done && !next.file->named) {
        report_note(at_file(next.file->path),
                    "to pack the folder without it, give it `skip = yes` in " OPTIONS_FILE);
    }
    return done;
}

static int compare_inputs(const void *first, const void *second) {
    const input *a = *(input *const *)first;
    const input *b = *(input *const *)second;
    int order = early_rank(a->type) - early_rank(b->type);
    order = order ? order : strcmp(path_name(a->path), path_name(b->path));
    return order ? order : strcmp(a->identity, b->identity);
}

static int compare_late(const void *first, const void *second) {
    const late_import *a = first;
    const late_import *b = second;
    if (a->file->type != b->file->type) {
        return a->file->type < b->file->type ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

static bool read_strings(job *work) {
    bool done = true;
    for (size_t i = 0; i < work->inputs.size / sizeof(input *); i++) {
        input *file = ((input **)work->inputs.bytes)[i];
        if (holds_strings(file->type) && !file->skip && !file->data) {
            done &= import_late(work, (late_import){.file = file});
        }
    }
    return settle_source(&work->strings) && done;
}

static bool import_all(job *work) {
    size_t count = work->inputs.size / sizeof(input *);
    if (count) {
        qsort(work->inputs.bytes, count, sizeof(input *), compare_inputs);
    }
    bool done = read_strings(work);
    for (size_t i = 0; i < count; i++, work->files_done++) {
        input *file = ((input **)work->inputs.bytes)[i];
        show_progress(work, file);
        done &= import_early(work, file);
    }
    work->is_late = true;
    if (work->late.size) {
        qsort(work->late.bytes, work->late.size / sizeof(late_import), sizeof(late_import),
              compare_late);
    }
    for (size_t i = 0; i < work->late.size / sizeof(late_import); i++, work->files_done++) {
        late_import next = ((late_import *)work->late.bytes)[i];
        show_progress(work, next.file);
        done &= import_late(work, next);
    }
    return done;
}

bool job_run(job *work, const char *const *paths, size_t count) {
    for (size_t i = 0; i < count; i++) {
        // Of several paths, each one's folder may be all that tells two files apart.
        if (!add_path(work, paths[i], count > 1)) {
            return false;
        }
    }
    if (!import_all(work)) {
        return false;
    }
    settle_names(work);
    resolve_references(work);
    if (!store_catalog(&work->strings, work->pack)) {
        return false;
    }
    for (size_t i = 0; i < work->folders.size / sizeof(void *); i++) {
        const folder *read = ((void **)work->folders.bytes)[i];
        warn_of_idle_settings(&read->list, read->whole);
    }
    warn_of_idle_settings(&work->command_line, false);
    return true;
}

void job_free(job *work) {
    buffer_free(&work->dependencies);
    buffer_free(&work->inputs);
    buffer_free(&work->folders);
    buffer_free(&work->late);
    buffer_free(&work->owners);
    buffer_free(&work->reference_sites);
    free_catalog(&work->strings);
    region_free(&work->memory);
}

bool import_bytes(importer *run, source file, const char *lines, pack_writer *pack) {
    job work = {.pack = pack};
    input only = {.path = file.path, .identity = file.path, .named = true};
    source text = {"--set", (const uint8_t *)lines, lines ? strlen(lines) : 0};
    bool done = parse_settings(&work.memory, text, &work.command_line) &&
                read_common_options(&work, &only, &(settings){0});
    if (done) {
        import *in = region_alloc(&work.memory, 1, sizeof *in);
        *in = import_of(&work, &only);
        in->file = (source){file.path, region_copy(&in->memory, file.bytes, file.size), file.size};
        done = run(in) && settle_source(&work.strings) && store_catalog(&work.strings, pack);
        region_free(&in->memory);
    }
    job_free(&work);
    return done;
}
