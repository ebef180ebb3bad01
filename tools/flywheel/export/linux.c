// For Linux: the program, and a launcher that runs it with the player's own SDL2 and C library if
// they will do, and otherwise with copies of this machine's.
//
//     NAME                  the launcher
//     NAME_files/NAME       the program
//     NAME_files/lib        libraries that a player is not expected to have
//     NAME_files/runtime    the system's libraries, and their loader
//     NAME_files/licences
#include <glib.h>
#include <string.h>

#include "export/licences.h"
#include "export/platform.h"
#include "support/files.h"

static bool add_launcher(bundle *files, const project *game, const char *name) {
    const char *path = path_join(files->memory, game->engine, "cmake/export/launcher.sh");
    source script;
    if (!read_file(files->memory, at_file(path), path, &script)) {
        return false;
    }
    g_autofree char *quoted = g_shell_quote(name);
    g_auto(GStrv) parts = g_strsplit((const char *)script.bytes, "@NAME@", 2);
    char *text = g_strjoinv(quoted, parts);
    region_adopt(files->memory, text, g_free);
    bundle_add_text(files, name, text)->executable = true;
    return true;
}

static bool is_the_systems(const char *path) {
    return g_str_has_prefix(path, "/lib") || g_str_has_prefix(path, "/usr/lib");
}

// Takes a line from ldd: "NAME => PATH (ADDRESS)", "NAME => not found", "PATH (ADDRESS)" for the
// loader, or "NAME (ADDRESS)" for what the kernel supplies.
static bool add_library(bundle *files, const char *folder, char *line) {
    region *memory = files->memory;
    char *address = g_strrstr(line, " (0x");
    const char *arrow = strstr(line, " => ");
    if (!address) {
        return !arrow || refuse(at_file(NULL), "the game lacks a library: %s", line);
    }
    *address = 0;
    const char *path = arrow ? arrow + strlen(" => ") : line;
    if (*path != '/') {
        return true;
    }
    bool is_loader = g_str_has_prefix(path_name(path), "ld-");
    const char *name = region_format(memory, "%s/%s/%s", folder,
                                     is_loader || is_the_systems(path) ? "runtime" : "lib",
                                     is_loader ? "ld.so" : path_name(path));
    bundle_file *file = bundle_find(files, name);
    file = file ? file : bundle_add_file(files, name, path);
    if (file) {
        file->executable = is_loader;
    }
    return file;
}

static bool add_libraries(bundle *files, const char *folder, const char *program) {
    char *list;
    process ldd = {.words = WORDS("ldd", program), .unset = WORDS("LD_PRELOAD"), .output = &list};
    if (run_process(files->memory, ldd) != 0) {
        return refuse(at_file(program), "ldd cannot list the libraries that this needs");
    }
    g_auto(GStrv) lines = g_strsplit(list, "\n", 0);
    for (char **line = lines; *line; line++) {
        if (!add_library(files, folder, g_strstrip(*line))) {
            return false;
        }
    }
    return true;
}

static bool gather(bundle *files, const project *game, const project_build *build) {
    region *memory = files->memory;
    const char *name = path_name(build->program);
    const char *folder = region_format(memory, "%s_files", name);
    const char *licences = path_join(memory, folder, "licences");
    const char *start = region_format(memory,
                                      "To start the game, run this in its folder:\n\n  %s\n\n"
                                      "It runs more smoothly where SDL2 is installed.",
                                      for_shell(memory, region_format(memory, "./%s", name)));
    files->top = name;
    files->mark = path_join(memory, folder, name);
    bundle_add_text(files, "README.txt", players_notes(memory, name, start));
    if (!add_launcher(files, game, name) || !add_installed_game(files, folder, build)) {
        return false;
    }
    bundle_find(files, files->mark)->executable = true;
    return add_libraries(files, folder, build->program) && add_library_licences(files, licences) &&
           add_engine_licence(files, licences, game);
}

const platform linux_platform = {
    .name = "linux",
    .programs = {{"ldd", "libc-bin"}},
    .gather = gather,
};
