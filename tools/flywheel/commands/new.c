// `flywheel new`: copies the template into a folder, and never over a file.
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "commands/cli.h"
#include "commands/prefix.h"
#include "commands/template.h"
#include "project/process.h"
#include "support/files.h"

#ifdef _WIN32
#define mkdir(path, mode) mkdir(path)
#else
#define O_BINARY 0
#endif

// What CMake, make or some file system cannot take in a path.
#define AWKWARD "\"#$%*:;<=>?[\\]`|"

enum { MAX_NAME_BYTES = 100 };

typedef struct project {
    region *memory;
    const char *folder, *name;
    const char *prefix; // escaped for CMake
    buffer made;        // the paths of the files and folders so far, to take back after a failure
} project;

// The program is made at the top of the build folder, where these names mean something else.
static bool is_reserved(const char *name) {
    static const char *const names[] = {
        "all",         "clean",      "help",          "web",         "game_assets",
        "edit_cache",  "CMakeFiles", "rebuild_cache", "build.ninja", "game_assets_pack",
        "cmake_force", "Makefile",   "GNUmakefile",   "_deps",       "CMakeCache.txt",
    };
    for (size_t i = 0; i < FLY_COUNT(names); i++) {
        if (strcasecmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool check_name(const project *game) {
    place at = at_file(game->folder);
    const char *name = game->name;
    size_t length = strlen(name);
    if (length == 0 || length > MAX_NAME_BYTES) {
        return refuse(at, "the folder's name is the game's, and must have 1 to %d bytes",
                      MAX_NAME_BYTES);
    }
    for (const char *c = name; *c; c++) {
        if ((unsigned char)*c < ' ' || strchr(AWKWARD, *c)) {
            return refuse(at,
                          "build tools cannot take a name with a control character or any of %s",
                          AWKWARD);
        }
    }
    if (strchr(" -.~@", name[0]) || strchr(" .", name[length - 1])) {
        return refuse(at,
                      "a name cannot start with a space or any of -.~@ nor end in a space or dot");
    }
    return !is_reserved(name) ||
           refuse(at, "the build uses the name \"%s\" itself; try \"%s-game\"", name, name);
}

// Hidden files may be there, so that a project can start in a fresh git repository.
static bool check_folder(const project *game) {
    place at = at_file(game->folder);
    char **names = list_folder(game->memory, game->folder);
    if (!names) {
        return errno == ENOENT || refuse(at, "cannot use this as a folder: %s", strerror(errno));
    }
    return !*names || refuse(at, "the folder is not empty: it holds %s. Name a new one", *names);
}

static void remember(project *game, const char *path) {
    buffer_add(&game->made, (const void *)&path, sizeof path);
}

static void take_back(const project *game) {
    const char *const *paths = (const char *const *)game->made.bytes;
    for (size_t i = game->made.size / sizeof *paths; i-- > 0;) {
        if (unlink(paths[i]) != 0) {
            rmdir(paths[i]);
        }
    }
}

static bool make_folders_above(project *game, const char *path) {
    for (const char *slash = path; (slash = strchr(slash + 1, '/')) != NULL;) {
        const char *folder = region_copy(game->memory, path, (size_t)(slash - path));
        if (mkdir(folder, 0777) == 0) {
            remember(game, folder);
            continue;
        }
        int cause = errno;
        if (!is_folder(folder)) {
            return refuse(at_file(folder), "cannot make the folder: %s", strerror(cause));
        }
    }
    return true;
}

// A text file's bytes, with the template's blanks filled in.
static source fill_in(const project *game, source file) {
    const char *text = (const char *)file.bytes;
    if (strlen(text) != file.size) {
        return file;
    }
    buffer filled = {0};
    while (*text) {
        if (strncmp(text, "@NAME@", strlen("@NAME@")) == 0) {
            buffer_format(&filled, "%s", game->name);
            text += strlen("@NAME@");
        } else if (strncmp(text, "@PREFIX@", strlen("@PREFIX@")) == 0) {
            buffer_format(&filled, "%s", game->prefix);
            text += strlen("@PREFIX@");
        } else {
            buffer_add(&filled, text++, 1);
        }
    }
    file.size = filled.size;
    file.bytes = buffer_keep(&filled, game->memory);
    return file;
}

static bool create_file(project *game, source file) {
    const char *path = path_join(game->memory, game->folder, file.path);
    if (!make_folders_above(game, path)) {
        return false;
    }
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_BINARY, 0666);
    if (descriptor < 0 && errno == EEXIST && file.path[0] == '.') {
        warning(at_file(path), "this file is there already, and stays as it is");
        return true;
    }
    if (descriptor >= 0) {
        remember(game, path);
    }
    FILE *stream = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    bool written = stream && fwrite(file.bytes, 1, file.size, stream) == file.size;
    if ((stream && fclose(stream) != 0) || !written) {
        return refuse(at_file(path), "cannot write the file: %s", strerror(errno));
    }
    return true;
}

// `text` with `escape` before each of the `special` characters.
static char *escaped(region *memory, const char *text, const char *special, const char *escape) {
    buffer result = {0};
    for (; *text; text++) {
        buffer_format(&result, "%s%c", strchr(special, *text) ? escape : "", *text);
    }
    buffer_add(&result, NULL, 1);
    return buffer_keep(&result, memory);
}

static void print_next_steps(const project *game, const arguments *given) {
    fprintf(given->out, "Made the game \"%s\". To play it, and see each change as you save it:\n\n",
            game->name);
    fprintf(given->out, "  %s run %s\n", for_shell(game->memory, given->program),
            for_shell(game->memory, game->folder));
}

int run_new(arguments *given) {
    region *memory = &given->memory;
    const char *folder = given->paths[0];
    if (!*folder) {
        report_error(at_file(NULL), "usage: flywheel new DIR");
        return STATUS_USAGE;
    }
    const char *whole = path_identity(memory, folder);
    const char *prefix = find_prefix(memory, given->program);
    project game = {.memory = memory,
                    .folder = folder,
                    .name = path_name(whole),
                    .prefix = escaped(memory, prefix ? prefix : "", "\"$;\\", "\\")};

    bool done = check_folder(&game) && check_name(&game);
    for (size_t i = 0; done && i < template_file_count; i++) {
        done = create_file(&game, fill_in(&game, template_files[i]));
    }
    if (!done) {
        take_back(&game);
    }
    buffer_free(&game.made);
    if (!done) {
        return STATUS_FAILED;
    }

    if (!prefix) {
        warning(at_file(NULL), "the engine is not installed beside this program; if CMake cannot "
                               "find it, add -DCMAKE_PREFIX_PATH=FOLDER or -DFLYWHEEL_GIT=URL");
    }
    if (strpbrk(whole, "\"#$;[\\]")) {
        warning(at_file(folder), "build tools may fail on the punctuation in %s", whole);
    }
    print_next_steps(&game, given);
    return STATUS_OK;
}
