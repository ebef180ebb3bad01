// The command for a picture with a transform for each row. An image is a map of one cell.
#ifndef FLY_GFX_WARP_H
#define FLY_GFX_WARP_H

#include <flywheel/shapes.h>

#include "gfx/layers/layer.h"

typedef struct flyi_warp_command {
    flyi_command head;
    fly_warp_row (*row)(int32_t y, const void *data);
    const flyi_map *map; // null for an image
    const void *source;  // the layer's cells, or the image's frame
    fly_tile_edits edits;
    int32_t middle, top;   // of the rectangle, on the screen
    int32_t width, height; // of the picture
    uint32_t time_ms;
    uint32_t data_size; // rounded up to 4
    uint16_t layer, wrap;
    // The data follows, and then the ink.
} flyi_warp_command;

static inline const flyi_ink *flyi_warp_ink(const flyi_warp_command *self) {
    return (const flyi_ink *)((const uint8_t *)(self + 1) + self->data_size);
}

void flyi_paint_warp(const flyi_command *command, const flyi_target *target);

#endif
