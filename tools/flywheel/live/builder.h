// Building a project again and again, and handing each build to its game.
#ifndef TOOL_BUILDER_H
#define TOOL_BUILDER_H

#include "live/watcher.h"
#include "project/project.h"

typedef struct builder {
    project game;
    project_build build; // its texts last until the next build
    region memory;
    char *shared;             // the folder of ports/desktop/live_files.h
    char *inputs;             // what each output was last made from, as Ninja lists it
    char *program, *checksum; // of the last good build
    unsigned number;          // of good builds that differed
    bool failed;              // the last time
} builder;

// Makes the shared folder, or reports why not. Close it either way.
bool builder_open(builder *maker, const project *game);
void builder_close(builder *maker);

// Builds what has changed, shows errors and warnings, and has the watcher follow all that was read.
// Returns whether there is a new program.
bool builder_update(builder *maker, watcher *files);

// Describes the program for a game that is about to start; or offers it to one that runs.
bool builder_introduce(builder *maker);
bool builder_offer(builder *maker);

// The path of a file in the shared folder, which lasts until the next build.
const char *shared_file(builder *maker, const char *name);

#endif
