// Frames that list what is in their rows: the opaque runs of sprites, the flat streaks of
// backdrops.
#ifndef FLY_GFX_RUNS_H
#define FLY_GFX_RUNS_H

#include "gfx/paint/picture.h"

typedef struct flyi_frame_command {
    flyi_command head;
    const flyi_frame *frame;
    int16_t x, y; // of the frame's top left corner, once it is oriented
    uint32_t orientation;
} flyi_frame_command;

#define FLYI_FRAME_EXCESS FLYI_EXCESS(sizeof(flyi_frame_command), 32)

// Paints a flyi_frame_command that has no ink, without its runs.
void flyi_paint_plain_frame(const flyi_command *command, const flyi_target *target);

// The same with an ink, which may be null.
void flyi_paint_frame_command(const flyi_command *command, const flyi_target *target,
                              const flyi_ink *ink);

// flyi_paint_picture for a frame that has streaks, and is neither flipped nor turned.
typedef void flyi_streak_painter(const flyi_target *target, const flyi_box *clip,
                                 const flyi_frame *frame, const flyi_picture *picture,
                                 const flyi_placement *place);

#endif
