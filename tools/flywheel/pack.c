// `flywheel pack`.
#include <string.h>

#include "cli.h"
#include "files.h"
#include "generate.h"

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

static bool is_on_disk(region *memory, source file) {
    source old;
    return is_file(file.path) && read_file(memory, at_file(file.path), file.path, &old) &&
           old.size == file.size && memcmp(old.bytes, file.bytes, file.size) == 0;
}

static bool write_outputs(arguments *given, const job *work, const fly_pack *pack) {
    region *memory = &given->memory;
    const char *name = path_name(given->output);
    buffer text = {0};
    source files[4];
    size_t count = 0;
    generate_source(&text, pack, name);
    files[count++] = keep_file(memory, region_format(memory, "%s.c", given->output), &text);
    files[count++] = (source){region_format(memory, "%s.flypack", given->output),
                              (const uint8_t *)pack, fly_pack_size(pack)};
    if (given->depfile) {
        generate_depfile(&text, files[0].path, (const char *const *)work->dependencies.bytes,
                         work->dependencies.size / sizeof(const char *));
        files[count++] = keep_file(memory, given->depfile, &text);
    }
    // A header that is left alone spares the game's sources from being compiled again.
    generate_header(&text, work->pack, name);
    files[count] = keep_file(memory, region_format(memory, "%s.h", given->output), &text);
    count += !is_on_disk(memory, files[count]);
    return write_files(files, count);
}

int run_pack(arguments *given) {
    if (!*path_name(given->output)) {
        report_error(at_file(NULL), "-o takes a name, such as %sassets", given->output);
        return STATUS_USAGE;
    }
    job work = {.pack = writer_create()};
    const fly_pack *pack = build_pack(&work, given, given->output);
    bool done = pack && write_outputs(given, &work, pack);
    writer_destroy(work.pack);
    job_free(&work);
    return done ? STATUS_OK : STATUS_FAILED;
}
