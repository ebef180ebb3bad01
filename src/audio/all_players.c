// Names every player that a pack may need, for packs whose source does not say; see optional.h.
#include "audio/mixer.h"

FLYI_NEEDS(flyi_sampler);
FLYI_NEEDS(flyi_tracker);

extern const char flyi_pack_players, flyi_all_players;
const char flyi_pack_players = 0;
const char flyi_all_players = 0;
