// The files that an export consists of, held in memory until all are ready, and the ways to write
// them. Each call reports why it fails.
#ifndef TOOL_BUNDLE_H
#define TOOL_BUNDLE_H

#include "job/import.h"

typedef struct bundle_file {
    source contents; // whose path is within the bundle
    bool executable;
    struct bundle_file *next;
} bundle_file;

typedef struct bundle {
    region *memory;
    const char *top;  // the folder that holds everything in an archive; null for none
    const char *mark; // one of the files, by which to know a folder that has an earlier export
    bundle_file *first, *last;
} bundle;

bundle_file *bundle_add_text(bundle *files, const char *name, const char *text);

// Null after an error.
bundle_file *bundle_add_file(bundle *files, const char *name, const char *path);

// Adds a folder's files, and those of the folders in it, as `name`/...; "" is the bundle's top.
bool bundle_add_folder(bundle *files, const char *name, const char *path);

// Null if there is none.
bundle_file *bundle_find(const bundle *files, const char *name);

// Writes one file, and makes the folders above it.
bool write_with_folders(region *memory, source file);

// Replaces the files of an earlier export, but nobody else's.
bool write_folder(const bundle *files, const char *path);

bool write_zip(const bundle *files, const char *path);
bool write_tar_gz(const bundle *files, const char *path);

#endif
