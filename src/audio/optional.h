// The parts of the mixer that a game links only if its pack needs them; see base/link.h.
//
// The source that `flywheel pack` writes names those of its pack, and defines flyi_pack_players.
// If nothing does, all_players.c comes out of the library, and names them all.
#ifndef FLY_AUDIO_OPTIONAL_H
#define FLY_AUDIO_OPTIONAL_H

#include "audio/mixer.h"

// NOLINTBEGIN(readability-redundant-declaration)
extern const flyi_sampler_calls flyi_sampler FLYI_OPTIONAL;
extern const flyi_tracker_calls flyi_tracker FLYI_OPTIONAL;
// NOLINTEND(readability-redundant-declaration)

#endif
