// What an importer is given. It reads one file, adds assets to the pack and returns true, or it
// reports the cause and returns false. Each has a line in the table of importers.c.
#ifndef TOOL_IMPORT_H
#define TOOL_IMPORT_H

#include "output/writer.h"
#include "support/bounds.h"
#include "support/region.h"
#include "support/report.h"

// A whole file, with a zero byte after its last.
typedef struct source {
    const char *path;
    const uint8_t *bytes;
    size_t size;
} source;

typedef struct import {
    source file;
    const char *name; // for the asset
    pack_writer *pack;
    region memory; // freed when the importer returns
    struct options *options;
    struct job *job;
    struct input *input;
} import;

typedef bool importer(import *in);

// Reads a file that the one at `from` refers to, and notes that the pack depends on it.
bool import_read(import *in, place from, const char *path, source *file);

// Adds the file's asset. Reports an error and returns 0 on failure.
fly_asset import_add(import *in, fly_asset_kind kind, uint32_t record);

// Options come from assets.ini and --set. Each of these leaves `value` alone if the option is not
// given, and reports an error and returns false if it is malformed or out of range. An option that
// no importer asks for gets a warning.
bool option_int(import *in, const char *key, int low, int high, int *value);
bool option_pair(import *in, const char *key, int low, int high, int value[2]); // 8x16, 8,16 or 8
bool option_flag(import *in, const char *key, bool *value);                     // yes or no

// An option's text, or null; and where it was given, for reports about it.
const char *option_text(import *in, const char *key);
place option_place(import *in, const char *key);

// Runs an importer on bytes in memory, for tests and fuzzing. `lines` is null, or lines of
// KEY=VALUE. Files that it refers to are read relative to `file.path`.
bool import_bytes(importer *run, source file, const char *lines, pack_writer *pack);

#endif
