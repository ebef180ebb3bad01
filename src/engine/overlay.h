// Between the overlay's files.
#ifndef FLY_ENGINE_OVERLAY_H
#define FLY_ENGINE_OVERLAY_H

#include "engine/host.h"

// Draws the top scene's tile kinds and bodies.
void flyi_draw_shapes(const flyi_host *host);

#endif
