// A game's project, the engine that it is built with, and its builds.
//
//     project game;
//     project_build build = {.name = "fit", .options = WORDS("-DFLYWHEEL_PORT=headless")};
//     if (open_project(&game, given) && build_project(&game, &build)) { ... build.program ... }
#ifndef TOOL_PROJECT_H
#define TOOL_PROJECT_H

#include "commands/cli.h"
#include "project/process.h"

// Every path is absolute.
typedef struct project {
    region *memory;
    const char *folder; // holds CMakeLists.txt
    const char *prefix; // the installation or build folder that this tool runs from
    const char *engine; // the engine's sources: cmake, include, ports and src
} project;

typedef struct project_build {
    const char *name;           // of its folder; each set of options should have its own
    const char *const *options; // for configuring, such as --toolchain; may be null
    const char *target;         // what to build; null for the game
    bool cross;                 // CC, CFLAGS and LDFLAGS are for another machine, and are left out

    // Set by configure_project.
    const char *folder;      // DIR/build/.flywheel/NAME
    const char *game_target; // CMake's name for the game: the first of flywheel_add_game
    const char *game_name;   // the program's, without any suffix
    const char *program;

    const char *log; // set by build_project: what the compiler and other tools printed
} project_build;

// Finds the project in the command's DIR, or else in the current folder or one above it. This and
// the calls below report why they fail.
bool open_project(project *game, arguments *given);

// Where the build of that name goes.
const char *build_folder(const project *game, const char *name);

// Runs CMake, unless the folder is configured with these options already.
bool configure_project(const project *game, project_build *build);

// Configures and builds. The tools' output is shown only if that fails.
bool build_project(const project *game, project_build *build);

#endif
