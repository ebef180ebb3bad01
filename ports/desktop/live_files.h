// What `flywheel run` and its game tell each other, through files in a folder of their own.
#ifndef PORTS_DESKTOP_LIVE_FILES_H
#define PORTS_DESKTOP_LIVE_FILES_H

// The variable of the environment that names the folder.
#define FLYI_LIVE_FOLDER "FLYWHEEL_LIVE"

// From the tool. The first holds the types of the program as it starts: see past/layout.h. The
// second holds a line with the name of a module, and then its types. The game renames it to the
// third when it takes it.
#define FLYI_LIVE_TYPES "types.txt"
#define FLYI_LIVE_UPDATE "update.txt"
#define FLYI_LIVE_TAKEN "taken.txt"

// From the game: a recording up to the tick in progress. A run that ends in order removes it.
#define FLYI_LIVE_TRAIL "trail.flyrec"

// The exit status of a game that has left its trail for a new process to take up.
#define FLYI_LIVE_RESTART 75

#endif
