// Paths, folders and whole files.
#ifndef TOOL_FILES_H
#define TOOL_FILES_H

#include "job/import.h"

// What follows the last slash, and what follows the last dot in that; "" if there is no dot.
const char *path_name(const char *path);
const char *path_extension(const char *path);

// The name without its extension.
char *path_stem(region *memory, const char *path);

// The folder that a path is in; "." if it names none.
char *path_folder(region *memory, const char *path);

// `name` in `folder`, unless it is absolute.
char *path_join(region *memory, const char *folder, const char *name);

// An absolute path with no "." or ".." in it, by which to tell that two paths are one file.
char *path_identity(region *memory, const char *path);

// A copy in which backslashes are slashes.
char *forward_slashes(region *memory, const char *path);

// The file that `reference` means when it stands in the file at `from`. It may have backslashes,
// and, with a warning, other case or accents: they come of working on another system.
char *path_resolve(region *memory, place from, const char *reference);

// The path with its symbolic links followed; as it is, if it leads to nothing.
const char *path_target(region *memory, const char *path);

bool is_folder(const char *path);
bool is_file(const char *path);

// The names in a folder, sorted, without those that start with a dot, and ending in null. Null if
// it cannot be read.
char **list_folder(region *memory, const char *path);

// Reads a file into memory that is aligned for any type. A failure is reported at `from`.
bool read_file(region *memory, place from, const char *path, source *file);

// The same with no report. Returns null, or why it failed.
const char *try_read_file(region *memory, const char *path, source *file);

// Writes each file under a temporary name, and renames them once all are complete. A symbolic
// link stays, and its target is replaced.
bool write_files(const source *files, size_t count);

#endif
