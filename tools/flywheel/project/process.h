// Running other programs. No shell is involved, so every word stays one word.
#ifndef TOOL_PROCESS_H
#define TOOL_PROCESS_H

#include <gio/gio.h>

#include "support/region.h"

// A list of words that ends in null: WORDS("cmake", "--build", folder).
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// One list after another. Either may be null.
const char **join_words(region *memory, const char *const *first, const char *const *second);

typedef struct process {
    const char *const *words; // the program, which is sought on the PATH, and its arguments
    const char *folder;       // where it runs; null for here
    const char *const *unset; // variables of the environment that it must not see; may be null
    char **output;            // unless null, gets its standard output as text
    char **errors;            // the same for standard error; may be `output`, to get both in order
} process;

// Makes a launcher whose programs, on Linux, get SIGTERM if the tool ends before them.
GSubprocessLauncher *new_launcher(GSubprocessFlags flags);

// Waits for the program, and returns its exit status, or 128 plus the signal that ended it. If it
// cannot be started, reports that and returns -1.
int run_process(region *memory, process program);

// A word as someone would have to type it in a shell, for messages.
const char *for_shell(region *memory, const char *word);

#endif
