// Where options come from: assets.ini files and the command line. import.h reads them.
#ifndef TOOL_OPTIONS_H
#define TOOL_OPTIONS_H

#include "job/import.h"

#define OPTIONS_FILE "assets.ini"

typedef struct setting {
    const char *pattern; // of file names, with * and ?
    const char *key, *value;
    place at;
    bool matched, used;
} setting;

typedef struct settings {
    setting *items;
    size_t count;
} settings;

// What applies to one file. The command line wins over the folder, and later lines over earlier.
typedef struct options {
    settings folder, command_line;
} options;

// Reads lines of `[PATTERN]` and `KEY = VALUE`. Those before the first pattern apply to all files.
bool parse_settings(region *memory, source file, settings *parsed);

// Whether a section names this very file, without wildcards.
bool settings_name(const settings *list, const char *file_name);

// Warns of settings that matched a file but that no importer asked for, and, if the whole folder
// was read, of those that matched none.
void warn_of_idle_settings(const settings *list, bool whole_folder);

#endif
