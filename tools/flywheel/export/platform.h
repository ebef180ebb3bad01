// What `flywheel export` knows of each platform: how to build for it, and what to hand over.
#ifndef TOOL_PLATFORM_H
#define TOOL_PLATFORM_H

#include "export/bundle.h"
#include "project/project.h"

typedef struct needed_program {
    const char *name, *debian_package;
} needed_program;

typedef struct platform {
    const char *name;
    const char *toolchain;      // a file in cmake/toolchains; null for this machine's
    needed_program programs[5]; // ends with a null name

    // Fills a bundle from a finished build.
    bool (*gather)(bundle *files, const project *game, const project_build *build);
} platform;

extern const platform web_platform, linux_platform, windows_platform;

// Writes the web's bundle as one HTML file.
bool write_page(const bundle *files, const char *path);

// Adds the stripped program, and the libraries that the build knows it to need, in folder `name`.
bool add_installed_game(bundle *files, const char *name, const project_build *build);

// Adds the licence that must go with every copy of the engine, in folder `name`.
bool add_engine_licence(bundle *files, const char *name, const project *game);

// A README for players: the game's name, how to start it, and the keys.
const char *players_notes(region *memory, const char *name, const char *how_to_start);

#endif
