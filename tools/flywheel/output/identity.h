// The hash that fly_pack_identity gives.
#ifndef TOOL_IDENTITY_H
#define TOOL_IDENTITY_H

#include <flywheel/assets.h>

// Of a pack that has passed its check.
uint32_t hash_for_play(const fly_pack *pack);

#endif
