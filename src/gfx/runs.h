// The inner loops for sprites: 4-bit frames whose opaque pixels are listed as runs.
#ifndef FLY_GFX_RUNS_H
#define FLY_GFX_RUNS_H

#include "gfx/picture.h"

// Paints rows `top` to `bottom` - 1 of the screen from a frame that has runs, and whose whole width
// lies in the target. Its top left corner is at (x, y), and it may be mirrored but not transposed.
void flyi_paint_runs(const flyi_target *target, const flyi_frame *frame, int32_t x, int32_t y,
                     int32_t top, int32_t bottom, uint32_t orientation);

#endif
