// Reading a file whole, and writing one so that no failure goes unreported.
#ifndef PORTS_DESKTOP_FILES_H
#define PORTS_DESKTOP_FILES_H

#include <flywheel/replay.h>

#include <stdio.h>

// Reads a file into a block for the caller to free, with a zero byte after it. Reports a failure.
bool flyi_read_file(const char *path, fly_buffer *contents);

// Likewise for a file that is open. `contents` starts zeroed, and is to be freed even on failure.
bool flyi_read_rest(FILE *file, const char *path, fly_buffer *contents);

// Joins a folder and a name, in a block for the caller to free.
char *flyi_join(const char *folder, const char *name);

// All zero is an output that nobody asked for, and writing to it does nothing.
typedef struct flyi_out_file {
    const char *path;
    FILE *file;
    bool failed; // which was reported; later writes are ignored
} flyi_out_file;

// Creates the file, unless `path` is null.
bool flyi_output_open(flyi_out_file *output, const char *path);

void flyi_output_write(flyi_out_file *output, const void *bytes, size_t size);
void flyi_output_flush(flyi_out_file *output);

// Returns whether everything that was written reached the file.
bool flyi_output_close(flyi_out_file *output);

#endif
