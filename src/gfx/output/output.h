// Paints windows into strips, and hands them to the display.
#ifndef FLY_GFX_OUTPUT_H
#define FLY_GFX_OUTPUT_H

#include "base/arena.h"
#include "gfx/output/view.h"

// The bytes of an SPI panel's commands for a window: column range, row range, write.
#define FLYI_WINDOW_BYTES 11

typedef struct flyi_output {
    fly_display display;
    flyi_view view;
    flyi_workspace work; // none if logical pixels can be painted straight into a strip
    uint8_t *strips[2];  // the first is free; the second may be on its way. They may be the same.
    int32_t strip_pixels;
    uint16_t *starts; // for sweeps: a link for each strip of a window, or for each row of cells

    // Of this frame.
    uint32_t bytes, windows;
    fly_result result; // nothing more is sent after a failure
} flyi_output;

// Lays out the output of a description with its defaults filled in. The arenas may be the same.
void flyi_output_take(flyi_output *output, const fly_renderer_desc *desc, flyi_arena *arena,
                      flyi_arena *dma_arena);

// About how many bytes a cell comes to on the display; at least 1.
uint32_t flyi_output_cell_bytes(const flyi_output *output);

// Sends the display's pixels that show a logical box, whose left edge is even.
void flyi_output_send(flyi_output *output, const fly_canvas *canvas, flyi_box logical);

// Blackens the borders. That may spill into the picture, so all of it must follow.
void flyi_output_borders(flyi_output *output);

// Memory in which to paint between frames: at least two pixels.
flyi_workspace flyi_output_scratch(const flyi_output *output);

#endif
