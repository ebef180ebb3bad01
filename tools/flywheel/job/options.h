// Where options come from: assets.ini files and the command line. import.h reads them.
#ifndef TOOL_OPTIONS_H
#define TOOL_OPTIONS_H

#include "job/import.h"
#include "support/lookup.h"

#define OPTIONS_FILE "assets.ini"

// One of the names that a setting lists.
typedef struct listed_name {
    const char *text;
    bool found; // in some file
    struct listed_name *next;
} listed_name;

typedef struct setting {
    const char *pattern; // of file names, with * and ?
    const char *key, *value;
    place at;
    bool matched, used;
    struct setting *earlier; // with the same key in the index
    listed_name *names;
    lookup names_by_text;
} setting;

typedef struct settings {
    setting *items;
    size_t count;
    // setting *: the last whose pattern is a name, or has that start or end before a wildcard
    lookup by_name, by_start, by_end;
} settings;

// The settings that apply to one file. Later ones win.
typedef struct options {
    setting **items;
    size_t count;
    bool own_section; // one names this very file, without wildcards
} options;

// Reads lines of `[PATTERN]` and `KEY = VALUE`. Those before the first pattern apply to all files.
bool parse_settings(region *memory, source file, settings *parsed);

// The command line wins over the folder, and later lines over earlier.
options options_for(region *memory, const settings *folder, const settings *command_line,
                    const char *file_name);

// The entry for a name in an option that is given. All the files that the line applies to share it.
listed_name *option_name(import *in, const char *key, const char *text);

// Warns of settings that matched a file but that no importer asked for, and, if the whole folder
// was read, of those that matched none and of listed names that no file had.
void warn_of_idle_settings(const settings *list, bool whole_folder);

#endif
