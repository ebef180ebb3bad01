// A run's past, by which it can be taken up again: after a quick load, in a new build, or in a
// debugger after a crash.
#ifndef PORTS_DESKTOP_PAST_H
#define PORTS_DESKTOP_PAST_H

#include "desktop/run.h"

typedef struct flyi_past flyi_past;

// Before the first frame, and after any replay has started: acts on --scene, --take-over and a
// recording's checkpoint. Reports a failure.
bool flyi_past_start(flyi_launch *run);
void flyi_past_free(flyi_past *past);

// Why the game must not jump to another state now, as in "during a replay"; null if it may.
const char *flyi_why_no_jump(const flyi_launch *run);

// As fly_rewind.
void flyi_past_rewind(flyi_launch *run, uint32_t updates);

// These report what they did. The last two return whether the game has jumped, and rewind's history
// must then start again. `folder` may be null.
void flyi_quick_save(flyi_launch *run, const char *folder);
bool flyi_quick_load(flyi_launch *run, const char *folder);
bool flyi_play_again(flyi_launch *run);

// ---- For `flywheel run` ----

// From now on the file is a recording that plays up to the tick in progress. The path must last. If
// a run that crashed or was restarted has left the file, the game first goes on from there.
bool flyi_past_keep_in(flyi_launch *run, const char *path, const char *types);

// Notes the state, before the engine is replaced; and gives it to the new one, which may be told
// new `types`: see layout.h. Both texts must last.
void flyi_past_leave(flyi_launch *run);
bool flyi_past_arrive(flyi_launch *run, const char *types);

#endif
