// What the files of this folder share.
#ifndef PORTS_DESKTOP_PAST_STATE_H
#define PORTS_DESKTOP_PAST_STATE_H

#include "journal.h"
#include "past.h"

struct flyi_past {
    flyi_journal journal;
    bool wanted;       // nothing can use the journal of a plain headless run
    bool in_match;     // whose steps the journal does not get
    uint8_t scene;     // as in flyi_step
    const char *types; // of the build that is running; null without `flywheel run`

    // What the game keeps outside its state, and where it lay, since it may point into itself.
    fly_buffer cosmetic;
    uintptr_t cosmetic_address;

    // The recording that a crash would leave.
    const char *trail_path;
    flyi_out_file trail;
    flyi_scribe scribe;
    bool trail_stale; // it has steps that were rewound
};

// Makes the present state the checkpoint.
void flyi_past_mark(flyi_launch *run);

// Puts the game at the journal's end, and reports that, starting with what was `done`.
void flyi_past_resume(flyi_launch *run, const char *done);

// Replaces the journal with a file's, or reports why not.
bool flyi_past_read(flyi_launch *run, const char *path, bool any_title);

// Gives a step's `scene` for the one that --scene names, or reports that there is none.
bool flyi_find_scene(const fly_game *game, const char *name, uint8_t *scene);

#endif
