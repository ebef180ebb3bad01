// `flywheel export`: builds a project for players, and writes it in the form that OUT's name asks.
#include <glib.h>
#include <string.h>

#include "export/platform.h"
#include "support/files.h"

typedef bool bundle_writer(const bundle *files, const char *path);

static const platform *const platforms[] = {&web_platform, &linux_platform, &windows_platform};

// Those with no writer are refused, since a folder of that name would be a surprise.
static const struct {
    const char *ending;
    bundle_writer *write;
} forms[] = {
    {".zip", write_zip},    {".tar.gz", write_tar_gz},
    {".tgz", write_tar_gz}, {".html", write_page},
    {".htm", write_page},   {".tar", NULL},
    {".gz", NULL},          {".xz", NULL},
    {".bz2", NULL},         {".zst", NULL},
    {".7z", NULL},          {".rar", NULL},
    {".exe", NULL},         {".appimage", NULL},
    {".deb", NULL},         {".wasm", NULL},
};

static const platform *choose_platform(const arguments *given) {
    for (size_t i = 0; given->to && i < FLY_COUNT(platforms); i++) {
        if (strcmp(given->to, platforms[i]->name) == 0) {
            return platforms[i];
        }
    }
    report_error(at_file(NULL), "export needs --to web, --to linux or --to windows");
    return NULL;
}

static bundle_writer *choose_writer(const platform *target, const char *path) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    size_t i = 0;
    while (i < FLY_COUNT(forms) && !g_str_has_suffix(lower, forms[i].ending)) {
        i++;
    }
    bundle_writer *write = i < FLY_COUNT(forms) ? forms[i].write : write_folder;
    bool is_web = target == &web_platform;
    if (!write || (write == write_page && !is_web)) {
        report_error(at_file(path), "for %s, name %sa .zip, a .tar.gz or a folder", target->name,
                     is_web ? "an .html file, " : "");
        return NULL;
    }
    return write;
}

static bool check_programs(region *memory, const platform *target) {
    const char *names = "", *packages = "";
    for (const needed_program *needed = target->programs; needed->name; needed++) {
        g_autofree char *path = g_find_program_in_path(needed->name);
        if (!path) {
            names = region_format(memory, "%s%s%s", names, *names ? ", " : "", needed->name);
            packages = region_format(memory, "%s %s", packages, needed->debian_package);
        }
    }
    return !*names || refuse(at_file(NULL),
                             "exporting for %s needs programs that are not on the PATH: %s. "
                             "On Debian: sudo apt install%s",
                             target->name, names, packages);
}

static const char *const *build_options(const project *game, const platform *target,
                                        const char *sdl) {
    region *memory = game->memory;
    const char *const *words = join_words(
        memory, NULL,
        WORDS("-DFLYWHEEL_EXPORT=ON",
              target == &web_platform ? "-DCMAKE_BUILD_TYPE=MinSizeRel"
                                      : "-DCMAKE_BUILD_TYPE=Release",
              region_format(memory, "-DCMAKE_PROJECT_INCLUDE=%s/cmake/export/project.cmake",
                            game->engine)));
    if (target->toolchain) {
        const char *file =
            region_format(memory, "%s/cmake/toolchains/%s", game->engine, target->toolchain);
        words = join_words(memory, words, WORDS("--toolchain", file));
    }
    if (sdl) {
        sdl = path_identity(memory, sdl);
        words = join_words(memory, words,
                           WORDS(region_format(memory, "-DCMAKE_PREFIX_PATH=%s", sdl),
                                 region_format(memory, "-DCMAKE_FIND_ROOT_PATH=%s", sdl)));
    }
    return words;
}

static bool holds(source file, const char *text) {
    size_t length = strlen(text);
    for (size_t i = 0; i + length <= file.size; i++) {
        if (file.bytes[i] == (uint8_t)*text && memcmp(file.bytes + i, text, length) == 0) {
            return true;
        }
    }
    return false;
}

// The build adds none, but the game's own code may, and then looks for files that players lack.
static void warn_of_paths(const bundle *files, const project *game) {
    for (const bundle_file *file = files->first; file; file = file->next) {
        if (holds(file->contents, game->folder)) {
            warning(at_file(file->contents.path), "this names %s, which players will not have",
                    game->folder);
        }
    }
}

static void print_summary(const bundle *files, const arguments *given, bundle_writer *write) {
    fprintf(given->out, "Wrote %s\n", given->output);
    if (write == write_folder && bundle_find(files, "index.html")) {
        fprintf(given->out, "To try it: python3 -m http.server --bind 127.0.0.1 --directory %s\n",
                for_shell(files->memory, given->output));
    }
}

int run_export(arguments *given) {
    const platform *target = choose_platform(given);
    bundle_writer *write = target ? choose_writer(target, given->output) : NULL;
    if (!write) {
        return STATUS_USAGE;
    }
    if (given->sdl && (target != &windows_platform || !is_folder(given->sdl))) {
        report_error(at_file(given->sdl), "--sdl takes a folder, and goes with --to windows");
        return STATUS_USAGE;
    }
    project game;
    if (!open_project(&game, given) || !check_programs(&given->memory, target)) {
        return STATUS_FAILED;
    }
    project_build build = {.name = region_format(game.memory, "export-%s", target->name),
                           .options = build_options(&game, target, given->sdl),
                           .cross = target->toolchain != NULL};
    bundle files = {.memory = game.memory};
    fprintf(given->out, "Building for %s\n", target->name);
    fflush(given->out);
    if (!build_project(&game, &build) || !target->gather(&files, &game, &build)) {
        return STATUS_FAILED;
    }
    warn_of_paths(&files, &game);
    if (!write(&files, given->output)) {
        return STATUS_FAILED;
    }
    print_summary(&files, given, write);
    return STATUS_OK;
}
