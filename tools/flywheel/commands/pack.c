// `flywheel pack`.
#include <string.h>

#include "commands/advice.h"
#include "commands/cli.h"
#include "output/generate.h"
#include "output/ids.h"
#include "support/files.h"

const fly_pack *build_pack(job *work, const arguments *given, const char *label) {
    work->command_line = given->set;
    if (!job_run(work, given->paths, given->path_count) || !check_constants(work->pack)) {
        return NULL;
    }
    size_t count;
    writer_assets(work->pack, &count);
    if (count == 0) {
        report_error(at_file(given->paths[0]), "there is no asset here");
        return NULL;
    }
    return writer_finish(work->pack, label);
}

static source keep_file(region *memory, const char *path, buffer *text) {
    size_t size = text->size;
    return (source){path, buffer_keep(text, memory), size};
}

// What a file holds now; nothing if there is none, or if it is too large to be anything but a pack.
static source old_file(region *memory, const char *path) {
    source old = {path, (const uint8_t *)"", 0};
    try_read_file(memory, path, &old);
    return old;
}

static bool may_replace(source old) {
    return !is_handwritten(old) ||
           refuse(
               at_file(old.path),
               "flywheel did not make this file, and will not overwrite it; give -o another name");
}

static bool write_outputs(arguments *given, const job *work, const fly_pack *pack) {
    region *memory = &given->memory;
    const char *name = path_name(given->output);
    source old_source = old_file(memory, region_format(memory, "%s.c", given->output));
    source old_header = old_file(memory, region_format(memory, "%s.h", given->output));
    if (!may_replace(old_source) || !may_replace(old_header)) {
        return false;
    }
    buffer text = {0};
    source files[4];
    size_t count = 0;
    generate_source(&text, pack, name);
    files[count++] = keep_file(memory, old_source.path, &text);
    files[count++] = (source){region_format(memory, "%s.flypack", given->output),
                              (const uint8_t *)pack, fly_pack_size(pack)};
    if (given->depfile) {
        generate_depfile(&text, files[0].path, (const char *const *)work->dependencies.bytes,
                         work->dependencies.size / sizeof(const char *));
        files[count++] = keep_file(memory, given->depfile, &text);
    }
    // A header that is left alone spares the game's sources from being compiled again.
    generate_header(&text, work->pack, name);
    files[count] = keep_file(memory, old_header.path, &text);
    count += strcmp((const char *)old_header.bytes, (const char *)files[count].bytes) != 0;
    return write_files(files, count);
}

// Assets refer to each other by id, and get their names last, so other ids take a second job.
static const fly_pack *keep_ids(job *work, arguments *given, const fly_pack *pack) {
    source list;
    id_plan plan = plan_ids(&given->memory, work->pack, given->ids, &list);
    if (!is_usual_plan(plan)) {
        writer_destroy(work->pack);
        job_free(work);
        *work = (job){.pack = writer_create()};
        writer_follow(work->pack, plan);
        bool were_muted = mute_reports(true);
        pack = build_pack(work, given, given->output);
        mute_reports(were_muted);
    }
    if (!pack) {
        report_error(at_file(given->paths[0]), "the assets changed while they were packed");
    }
    return pack && write_files(&list, 1) ? pack : NULL;
}

int run_pack(arguments *given) {
    if (!*path_name(given->output)) {
        report_error(at_file(NULL), "-o takes a name, such as %sassets", given->output);
        return STATUS_USAGE;
    }
    job work = {.pack = writer_create()};
    const fly_pack *pack = build_pack(&work, given, given->output);
    if (pack && given->ids) {
        pack = keep_ids(&work, given, pack);
    }
    bool done = pack && write_outputs(given, &work, pack);
    if (done) {
        warn_if_too_large(&work, pack, given->output);
    }
    writer_destroy(work.pack);
    job_free(&work);
    return done ? STATUS_OK : STATUS_FAILED;
}
