// Which importer takes which file.
#ifndef TOOL_IMPORTERS_H
#define TOOL_IMPORTERS_H

#include "job/import.h"

typedef struct file_type {
    const char *extensions; // lower case, with spaces between
    importer *run;          // null for files that are no assets themselves
    bool late;              // release 1 did not read it; see job.h
} file_type;

// The type of a file, by its extension; null if it is unknown. Types compare in the order in
// which their files are imported.
const file_type *file_type_of(const char *path);

// A type's place in the first round. Late ones are there only when they are packed as data.
int early_rank(const file_type *type);

// Whether its files go into the job's catalog, and so are read before all others.
bool holds_strings(const file_type *type);

// Lower for the files that people edit than for those that are made from them.
int source_rank(const char *path);

// The extensions that have an importer, for messages.
char *known_extensions(region *memory);

importer import_data;

// Warns that a file is passed over, or refuses it if it was named.
importer import_unknown;

#endif
