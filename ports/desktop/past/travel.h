// Putting a game where a journal says.
#ifndef PORTS_DESKTOP_TRAVEL_H
#define PORTS_DESKTOP_TRAVEL_H

#include "journal.h"

// Makes the present state the journal's checkpoint. `types` is as for flyi_describe_layout.
void flyi_take_checkpoint(flyi_journal *journal, const fly_engine *fly, const char *types);

// Starts the game again from the journal's seed and saves, which also lets `init` fill in static
// variables, and gives it the state of the checkpoint. If that does not fit this build, it drops
// the checkpoint, and writes the phrase for what has changed. Otherwise it leaves `changed` empty.
void flyi_go_to_checkpoint(flyi_journal *journal, fly_engine *fly, const char *types, char *changed,
                           size_t size);

// Then runs the steps that follow, with no sounds, logs or saves.
void flyi_catch_up(const flyi_journal *journal, fly_engine *fly);

#endif
