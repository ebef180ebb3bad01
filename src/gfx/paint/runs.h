// The inner loops for sprites: 4-bit frames whose opaque pixels are listed as runs.
#ifndef FLY_GFX_RUNS_H
#define FLY_GFX_RUNS_H

#include "gfx/paint/picture.h"

typedef struct flyi_frame_command {
    flyi_command head;
    const flyi_frame *frame;
    int16_t x, y; // of the frame's top left corner, once it is oriented
    uint32_t orientation;
} flyi_frame_command;

// Paints a flyi_frame_command that has no ink, by any means.
void flyi_paint_plain_frame(const flyi_command *command, const flyi_target *target);

// Paints one whose frame has runs and is not transposed, and whose bounds are as wide as it is.
void flyi_paint_runs(const flyi_command *command, const flyi_target *target);

#endif
