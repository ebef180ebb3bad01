// Swapping a pack into the running game whenever its file changes.
#ifndef PORTS_DESKTOP_RELOAD_H
#define PORTS_DESKTOP_RELOAD_H

#include <flywheel/port.h>

// Where the build writes the game's pack, or "". flywheel_add_game defines it.
extern const char flyi_built_pack[];

// All zero watches nothing.
typedef struct flyi_reloader {
    const char *path;
    uint64_t stamp, checked_ns;
    void *current; // null while the game has its linked pack
    void *retired; // the one before, which the mixer may still be reading
} flyi_reloader;

// Starts watching a file, as it is now.
void flyi_reloader_watch(flyi_reloader *reloader, const char *path);

// Whether the file has changed and can be loaded now. It looks a few times a second.
bool flyi_reloader_due(flyi_reloader *reloader, fly_engine *fly);

// Swaps the file in. If that fails, which is reported, the game keeps the pack that it has.
bool flyi_reloader_load(flyi_reloader *reloader, fly_engine *fly);

// Call it once the game and its sound have stopped.
void flyi_reloader_free(flyi_reloader *reloader);

#endif
