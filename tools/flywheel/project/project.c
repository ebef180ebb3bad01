#include "project/project.h"

#include <glib.h>
#include <string.h>

#include "commands/prefix.h"
#include "support/files.h"

#define CONFIG_FOLDER "share/cmake/flywheel"

// A file's text; "" if there is none.
static const char *text_of(region *memory, const char *folder, const char *name) {
    source file;
    return try_read_file(memory, path_join(memory, folder, name), &file)
               ? ""
               : region_copy(memory, file.bytes, file.size);
}

static bool has_lists(region *memory, const char *folder) {
    return is_file(path_join(memory, folder, "CMakeLists.txt"));
}

// The nearest folder that makes a game, so that a command also works from src or esp32.
static const char *find_upwards(region *memory) {
    const char *here = path_identity(memory, ".");
    char *folder = region_format(memory, "%s", here);
    for (char *slash; (slash = strrchr(folder, '/')) != NULL; *slash = 0) {
        if (strstr(text_of(memory, folder, "CMakeLists.txt"), "flywheel_add_game")) {
            return folder;
        }
    }
    return here;
}

// The package's configuration says where the sources are, for a checkout as for an installation.
static const char *find_engine(region *memory, const char *prefix) {
    static const char before[] = "flywheel_locate(FLYWHEEL_SOURCES \"";
    const char *folder = path_join(memory, prefix, CONFIG_FOLDER);
    const char *found = strstr(text_of(memory, folder, "flywheel-config.cmake"), before);
    if (!found) {
        return NULL;
    }
    found += strlen(before);
    const char *path = region_copy(memory, found, strcspn(found, "\""));
    return path_identity(memory, path_join(memory, folder, path));
}

bool open_project(project *game, arguments *given) {
    region *memory = &given->memory;
    const char *folder = given->path_count ? given->paths[0] : find_upwards(memory);
    if (!has_lists(memory, folder)) {
        return refuse(at_file(folder), "%s; `flywheel new DIR` starts a project",
                      is_folder(folder) ? "this folder has no CMakeLists.txt"
                                        : "there is no such folder");
    }
    *game = (project){.memory = memory,
                      .folder = path_identity(memory, folder),
                      .prefix = find_prefix(memory, given->program)};
    game->engine = game->prefix ? find_engine(memory, game->prefix) : NULL;
    return game->engine || refuse(at_file(NULL), "the engine is not installed beside this program; "
                                                 "run the one in an installation or in build/bin");
}

// Leaves out what CMake and Ninja say of their own progress, and the command that failed.
static const char *without_progress(region *memory, const char *log) {
    g_autoptr(GRegex) progress =
        g_regex_new("^(\\[\\d+/\\d+\\] |-- |ninja: (no work|build stopped)|FAILED: .*\\n).*\\n",
                    G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autofree char *rest = g_regex_replace_literal(progress, log, -1, 0, "", 0, NULL);
    return region_format(memory, "%s", rest ? rest : log);
}

static bool run_cmake(const project *game, project_build *build, const char *const *words) {
    char *log;
    // The first two would disguise Ninja's progress, and the rest are for the host alone.
    const char *const *unset =
        join_words(game->memory, WORDS("NINJA_STATUS", "CLICOLOR_FORCE"),
                   build->cross ? WORDS("CC", "CFLAGS", "CPPFLAGS", "LDFLAGS") : NULL);
    int status = run_process(
        game->memory, (process){.words = words, .unset = unset, .output = &log, .errors = &log});
    build->log = without_progress(game->memory, log);
    if (status > 0) {
        fputs(build->log, stderr);
        report_error(at_file(game->folder), "the game could not be built");
    }
    return status == 0;
}

// flywheel_add_game writes this file: the target, the name and the program, a line each.
static bool read_description(const project *game, project_build *build) {
    char **lines = g_strsplit(text_of(game->memory, build->folder, "flywheel-game.txt"), "\n", 0);
    bool whole = g_strv_length(lines) >= 3;
    if (whole) {
        build->game_target = region_format(game->memory, "%s", g_strchomp(lines[0]));
        build->game_name = region_format(game->memory, "%s", g_strchomp(lines[1]));
        build->program = region_format(game->memory, "%s", g_strchomp(lines[2]));
    }
    g_strfreev(lines);
    return whole || refuse(at_file(path_join(game->memory, game->folder, "CMakeLists.txt")),
                           "this makes no game with flywheel_add_game");
}

const char *build_folder(const project *game, const char *name) {
    return region_format(game->memory, "%s/build/.flywheel/%s", game->folder, name);
}

bool configure_project(const project *game, project_build *build) {
    region *memory = game->memory;
    build->folder = build_folder(game, build->name);
    const char *engine = region_format(memory, "-Dflywheel_DIR=%s/" CONFIG_FOLDER, game->prefix);
    const char **words = join_words(memory,
                                    WORDS("cmake", "-S", game->folder, "-B", build->folder, "-G",
                                          "Ninja", "--no-warn-unused-cli", engine),
                                    build->options);
    g_autofree char *command_line = g_strjoinv("\n", (char **)words);
    if (strcmp(command_line, text_of(memory, build->folder, "flywheel-options.txt")) == 0) {
        return read_description(game, build);
    }

    // The cache would remember other options, or where the project was before it moved.
    source stamp = {.path = path_join(memory, build->folder, "flywheel-options.txt"),
                    .bytes = (const uint8_t *)command_line,
                    .size = strlen(command_line)};
    remove(stamp.path);
    remove(path_join(memory, build->folder, "CMakeCache.txt"));
    return run_cmake(game, build, words) && read_description(game, build) && write_files(&stamp, 1);
}

bool build_project(const project *game, project_build *build) {
    if (!configure_project(game, build)) {
        return false;
    }
    const char *target = build->target ? build->target : build->game_target;
    // The build runs CMake again if the lists have changed, and that may rename the program.
    return run_cmake(game, build, WORDS("cmake", "--build", build->folder, "--target", target)) &&
           read_description(game, build);
}
