// The command line. Each command has a line in the table of cli.c.
#ifndef TOOL_CLI_H
#define TOOL_CLI_H

#include "job/job.h"

enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

typedef struct arguments {
    region memory;       // freed when the command returns
    FILE *out;           // standard output
    const char *program; // as it was started
    const char **paths;
    size_t path_count;
    const char *output, *depfile, *background, *frame, *level, *text; // null unless given
    const char *tile_layers;                                          // takes no value
    const char *board, *replay, *to, *sdl, *stats, *ids;              // null unless given
    const char **rest; // the words for the game, ending in null
    settings set;
} arguments;

// Returns the exit status.
typedef int command(arguments *given);

command run_new, run_pack, run_info, run_render, run_run, run_fit, run_export;

// Runs the command that `words` give, which follow the program's name. Reports go where report_to
// says.
int run_command_line(const char *program, const char *const *words, size_t count, FILE *out);

// Runs a job whose `pack` is set, and completes the pack; null after an error. `label` stands for
// the pack in reports.
const fly_pack *build_pack(job *work, const arguments *given, const char *label);

#endif
