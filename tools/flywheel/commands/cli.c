#include "commands/cli.h"

#include <string.h>

typedef enum operands {
    ONE_PATH,
    MANY_PATHS,
    PROJECT,          // a folder, which may be left out
    PROJECT_AND_REST, // the same, and the words after "--" are passed on
} operands;

typedef struct command_entry {
    const char *name, *usage, *summary;
    const char *flags; // those that it takes, each between spaces; -o is then required
    operands paths;
    command *run;
} command_entry;

static const command_entry commands[] = {
    {"new", "DIR", "Start a game project, named after its folder", "", ONE_PATH, run_new},
    {"run", "[DIR] [-- GAME_OPTION...]", "Play a project, and show each change as it is saved", "",
     PROJECT_AND_REST, run_run},
    {"fit", "[DIR] --board NAME", "Say whether a project fits a board, and holds its frame rate",
     " --board --replay --stats ", PROJECT, run_fit},
    {"export", "[DIR] --to PLATFORM -o OUT",
     "Write a game to give away: a folder, .zip, .tar.gz, or for the web one .html",
     " --to -o --sdl ", PROJECT, run_export},
    {"pack", "FILE_OR_DIR... -o NAME", "Write NAME.c, NAME.h and NAME.flypack",
     " -o --set --depfile --ids ", MANY_PATHS, run_pack},
    {"info", "FILE", "Say what a file holds, and the flash that it takes", " --set ", MANY_PATHS,
     run_info},
    {"render", "FILE -o OUT", "Draw a file to PNG, or play it to WAV, through the engine",
     " -o --set --background --frame --level --text --tile-layers ", ONE_PATH, run_render},
};

typedef struct flag_entry {
    const char *name, *value, *summary;
    size_t field; // of `arguments`; 0 for --set
} flag_entry;

static const flag_entry flags[] = {
    {"-o", "PATH", "Where to write", offsetof(arguments, output)},
    {"--set", "KEY=VALUE", "An option for every file, as in assets.ini: --set grid=16x16", 0},
    {"--depfile", "FILE", "List what was read, for make or ninja", offsetof(arguments, depfile)},
    {"--ids", "FILE", "Keep the ids that this file lists, and add new assets to it",
     offsetof(arguments, ids)},
    {"--background", "RRGGBB", "The colour behind the picture; black by default",
     offsetof(arguments, background)},
    {"--frame", "N", "The frame to draw, from 0", offsetof(arguments, frame)},
    {"--level", "N", "The level of an LDtk project to draw, from 0", offsetof(arguments, level)},
    {"--text", "STRING", "What to write in a font", offsetof(arguments, text)},
    {"--tile-layers", "", "Leave out a map's object and image layers",
     offsetof(arguments, tile_layers)},
    {"--board", "NAME", "The board's preset, such as cyd_ili9341", offsetof(arguments, board)},
    {"--replay", "FILE", "A recording to play, in place of random input",
     offsetof(arguments, replay)},
    {"--stats", "", "End with one line of JSON", offsetof(arguments, stats)},
    {"--to", "PLATFORM", "web, linux or windows", offsetof(arguments, to)},
    {"--sdl", "DIR", "For Windows: SDL2's development files for MinGW", offsetof(arguments, sdl)},
};

static bool takes(const command_entry *entry, const char *flag) {
    char spaced[32];
    snprintf(spaced, sizeof spaced, " %s ", flag);
    return strstr(entry->flags, spaced);
}

static int print_help(const command_entry *only, FILE *out) {
    if (!only) {
        fputs("Usage: flywheel COMMAND [OPTION...]\n\n", out);
        for (size_t i = 0; i < FLY_COUNT(commands); i++) {
            fprintf(out, "  %-6s %-28s %s\n", commands[i].name, commands[i].usage,
                    commands[i].summary);
        }
        fputs("\n`flywheel COMMAND --help` lists a command's options.\n", out);
        return STATUS_OK;
    }
    fprintf(out, "Usage: flywheel %s %s\n%s.\n\n", only->name, only->usage, only->summary);
    for (size_t i = 0; i < FLY_COUNT(flags); i++) {
        if (takes(only, flags[i].name)) {
            fprintf(out, "  %-13s %-10s %s\n", flags[i].name, flags[i].value, flags[i].summary);
        }
    }
    return STATUS_OK;
}

static bool store_flag(arguments *given, const flag_entry *flag, const char *value) {
    if (flag->field) {
        memcpy((char *)given + flag->field, &value, sizeof value);
        return true;
    }
    const char *equals = strchr(value, '=');
    if (!equals || equals == value) {
        return refuse(at_file(NULL), "--set takes KEY=VALUE, not \"%s\"", value);
    }
    given->set.items[given->set.count++] = (setting){
        .pattern = "*",
        .key = region_copy(&given->memory, value, (size_t)(equals - value)),
        .value = equals + 1,
        .at = at_file("--set"),
    };
    return true;
}

// Reads "--flag VALUE" or "--flag=VALUE", and moves `*word` to the last word that it used.
static bool parse_flag(arguments *given, const command_entry *entry, const char *const **word,
                       const char *const *end) {
    const char *text = **word;
    size_t length = strcspn(text, "=");
    for (const flag_entry *flag = flags; flag < flags + FLY_COUNT(flags); flag++) {
        if (strlen(flag->name) != length || strncmp(flag->name, text, length) != 0 ||
            !takes(entry, flag->name)) {
            continue;
        }
        if (!*flag->value) {
            return text[length] ? refuse(at_file(NULL), "%s takes no value", flag->name)
                                : store_flag(given, flag, "");
        }
        if (text[length]) {
            return store_flag(given, flag, text + length + 1);
        }
        return ++*word < end ? store_flag(given, flag, **word)
                             : refuse(at_file(NULL), "%s needs %s", flag->name, flag->value);
    }
    return refuse(at_file(NULL), "%s has no option %s; see `flywheel %s --help`", entry->name, text,
                  entry->name);
}

static bool is_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static int run(const command_entry *entry, arguments *given, const char *const *word,
               const char *const *end) {
    for (bool only_paths = false; word < end; word++) {
        if (only_paths || **word != '-') {
            given->paths[given->path_count++] = *word;
        } else if (strcmp(*word, "--") == 0 && entry->paths == PROJECT_AND_REST) {
            memcpy((void *)given->rest, (const void *)(word + 1),
                   (size_t)(end - word - 1) * sizeof *word);
            break;
        } else if (strcmp(*word, "--") == 0) {
            only_paths = true;
        } else if (is_help(*word)) {
            return print_help(entry, given->out);
        } else if (!parse_flag(given, entry, &word, end)) {
            return STATUS_USAGE;
        }
    }
    if ((given->path_count == 0 && entry->paths < PROJECT) ||
        (given->path_count > 1 && entry->paths != MANY_PATHS) ||
        (takes(entry, "-o") && !(given->output && *given->output))) {
        report_error(at_file(NULL), "usage: flywheel %s %s", entry->name, entry->usage);
        return STATUS_USAGE;
    }
    return entry->run(given);
}

int run_command_line(const char *program, const char *const *words, size_t count, FILE *out) {
    if (count == 0) {
        print_help(NULL, stderr);
        return STATUS_USAGE;
    }
    if (is_help(words[0]) || strcmp(words[0], "help") == 0) {
        return print_help(NULL, out);
    }
    if (strcmp(words[0], "--version") == 0) {
        fputs("flywheel " FLY_VERSION "\n", out);
        return STATUS_OK;
    }
    for (size_t i = 0; i < FLY_COUNT(commands); i++) {
        if (strcmp(words[0], commands[i].name) == 0) {
            arguments given = {.program = program, .out = out};
            given.paths = region_alloc(&given.memory, count, sizeof *given.paths);
            given.rest = region_alloc(&given.memory, count, sizeof *given.rest);
            given.set.items = region_alloc(&given.memory, count, sizeof(setting));
            int status = run(&commands[i], &given, words + 1, words + count);
            region_free(&given.memory);
            return status;
        }
    }
    report_error(at_file(NULL), "there is no command \"%s\"; see `flywheel --help`", words[0]);
    return STATUS_USAGE;
}
