#include "live/builder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>

#include "desktop/live_files.h"
#include "live/types.h"
#include "support/files.h"

// These two are in the build folder: see FlywheelLive.cmake and FlywheelAssets.cmake.
#define MODULE "flywheel-module.so"
#define IDS_FOLDER "flywheel-ids"

// Unoptimised code is the quickest to compile, and the clearest in a debugger.
static const char *const live_options[] = {"-DFLYWHEEL_LIVE=ON", "-DCMAKE_BUILD_TYPE=Debug",
                                           "-DCMAKE_POSITION_INDEPENDENT_CODE=ON", NULL};

const char *shared_file(builder *maker, const char *name) {
    return path_join(&maker->memory, maker->shared, name);
}

static const char *built_file(builder *maker, const char *name) {
    return path_join(&maker->memory, build_folder(&maker->game, "run"), name);
}

static void remove_folder(region *memory, const char *folder) {
    for (char **name = list_folder(memory, folder); name && *name; name++) {
        g_remove(path_join(memory, folder, *name));
    }
    g_rmdir(folder);
}

// Each run starts with the ids that any other build would give the assets.
bool builder_open(builder *maker, const project *game) {
    *maker = (builder){.game = *game};
    maker->game.memory = &maker->memory;
    remove_folder(&maker->memory, built_file(maker, IDS_FOLDER));
    const char *folder = build_folder(&maker->game, "run");
    g_autofree char *shared = g_build_filename(folder, "live-XXXXXX", NULL);
    if (g_mkdir_with_parents(folder, 0777) != 0 || !g_mkdtemp(shared)) {
        return refuse(at_file(folder), "cannot make a folder: %s", strerror(errno));
    }
    maker->shared = g_steal_pointer(&shared);
    return true;
}

void builder_close(builder *maker) {
    if (maker->shared) {
        remove_folder(&maker->memory, maker->shared);
    }
    g_free(maker->shared);
    g_free(maker->inputs);
    g_free(maker->checksum);
    g_free(maker->program);
    region_free(&maker->memory);
}

// Ninja lists each output, and under it, indented, what it was made from.
static void each_input(builder *maker, watcher *files,
                       void (*visit)(watcher *files, const char *input, const char *output)) {
    g_auto(GStrv) lines = g_strsplit(maker->inputs ? maker->inputs : "", "\n", 0);
    const char *folder = build_folder(&maker->game, "run");
    const char *output = NULL;
    for (char **line = lines; *line; line++) {
        char *end = g_strrstr(*line, ": #deps ");
        if (**line == ' ' && output) {
            g_autofree char *input = g_canonicalize_filename(g_strchug(*line), folder);
            if (!g_str_has_prefix(input, folder)) {
                visit(files, input, output);
            }
        } else if (end) {
            *end = 0;
            output = built_file(maker, *line);
        }
    }
}

// Ninja goes by dates, and would miss a file that was saved while it was being compiled, or that
// was replaced by an older one.
static void remove_if_stale(watcher *files, const char *input, const char *output) {
    if (g_hash_table_contains(files->changed, input)) {
        g_remove(output);
    }
}

static void watch_input(watcher *files, const char *input, const char *output) {
    (void)output;
    if (!g_str_has_prefix(input, "/usr/")) {
        g_autofree char *folder = is_folder(input) ? g_strdup(input) : g_path_get_dirname(input);
        watch_folder(files, folder);
    }
}

static void learn_inputs(builder *maker, watcher *files) {
    char *inputs;
    process ninja = {.words = WORDS("ninja", "-t", "deps"),
                     .folder = maker->build.folder,
                     .output = &inputs,
                     .errors = &inputs};
    if (maker->build.program && run_process(&maker->memory, ninja) == 0) {
        g_free(maker->inputs);
        maker->inputs = g_strdup(inputs);
        each_input(maker, files, watch_input);
    }
}

// Two runs of one project, as for a match, take turns. Closing the file ends the turn.
static int wait_for_turn(builder *maker) {
    int descriptor = g_open(built_file(maker, "flywheel-lock"), O_RDWR | O_CREAT, 0666);
#ifdef G_OS_UNIX
    fcntl(descriptor, F_SETLKW, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET});
#endif
    return descriptor;
}

static const char *module_name(builder *maker) {
    return region_format(&maker->memory, "game-%u.so", maker->number);
}

// The game gets a copy of the module under a new name, since it could not load one name twice.
static bool keep_if_new(builder *maker) {
    const char *module = built_file(maker, MODULE);
    bool has_module = is_file(module);
    source file;
    if (!read_file(&maker->memory, at_file(NULL), has_module ? module : maker->build.program,
                   &file)) {
        return false;
    }
    g_autofree char *checksum = g_compute_checksum_for_data(G_CHECKSUM_SHA1, file.bytes, file.size);
    if (g_strcmp0(checksum, maker->checksum) == 0) {
        return false;
    }
    g_free(maker->checksum);
    maker->checksum = g_steal_pointer(&checksum);
    maker->number++;
    g_free(maker->program);
    maker->program = g_strdup(maker->build.program);
    file.path = shared_file(maker, module_name(maker));
    return !has_module || write_files(&file, 1);
}

bool builder_update(builder *maker, watcher *files) {
    region_free(&maker->memory);
    maker->build =
        (project_build){.name = "run", .options = live_options, .target = "flywheel_live"};
    watch_tree(files, maker->game.folder);
    int turn = wait_for_turn(maker);
    each_input(maker, files, remove_if_stale);
    g_hash_table_remove_all(files->changed);
    maker->failed = !build_project(&maker->game, &maker->build);
    if (!maker->failed) {
        fputs(maker->build.log, stderr);
    }
    bool fresh = !maker->failed && keep_if_new(maker);
    learn_inputs(maker, files);
    if (turn >= 0) {
        g_close(turn, NULL);
    }
    return fresh;
}

static bool write_types(builder *maker, const char *name, const char *first_line) {
    buffer text = {0};
    buffer_format(&text, "%s\n", first_line);
    describe_types(&text, shared_file(maker, module_name(maker)));
    bool written = write_files(&(source){shared_file(maker, name), text.bytes, text.size}, 1);
    buffer_free(&text);
    return written;
}

bool builder_introduce(builder *maker) {
    g_remove(shared_file(maker, FLYI_LIVE_UPDATE));
    return write_types(maker, FLYI_LIVE_TYPES, "");
}

bool builder_offer(builder *maker) {
    return write_types(maker, FLYI_LIVE_UPDATE, module_name(maker));
}
