// A game under `flywheel run`, which takes each new build as a module and carries on in it.
//
// The two share the folder that FLYWHEEL_LIVE names. The tool's side is tools/flywheel/live.
#ifndef PORTS_DESKTOP_LIVE_H
#define PORTS_DESKTOP_LIVE_H

#include "run.h"

typedef struct flyi_live_calls {
    bool (*start)(flyi_launch *run);

    // Between frames: whether a new build is ready; and then moves the run to it, with a new
    // engine. The sound device must not run meanwhile. False means that the run is over.
    bool (*due)(flyi_launch *run);
    bool (*update)(flyi_launch *run);

    // Gives the program's exit status.
    int (*finish)(int status);
} flyi_live_calls;

// Null, unless the game was built by `flywheel run`, which points it to flyi_live_table.
extern const flyi_live_calls *const flyi_live;
extern const flyi_live_calls flyi_live_table;

#endif
