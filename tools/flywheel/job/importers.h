// Which importer takes which file.
#ifndef TOOL_IMPORTERS_H
#define TOOL_IMPORTERS_H

#include "job/import.h"

typedef struct file_type {
    const char *extensions; // lower case, with spaces between
    importer *run;          // null for files that are no assets themselves
} file_type;

// The type of a file, by its extension; null if it is unknown. Types compare in the order in
// which their files are imported.
const file_type *file_type_of(const char *path);

// The extensions that have an importer, for messages.
char *known_extensions(region *memory);

importer import_data;

#endif
