// Paints windows into strips, and hands them to the display.
#ifndef FLY_GFX_OUTPUT_H
#define FLY_GFX_OUTPUT_H

#include <flywheel/config.h>

#include "base/arena.h"
#include "gfx/output/bands.h"
#include "gfx/output/view.h"

// The bytes of an SPI panel's commands for a window: column range, row range, write.
#define FLYI_WINDOW_BYTES 11

typedef struct flyi_workspace {
    flyi_pixel *pixels;
    int32_t count;
} flyi_workspace;

typedef struct flyi_output flyi_output;

// Sends a box of the display.
typedef void flyi_sender(flyi_output *output, const flyi_source *source, const flyi_box *box);

struct flyi_output {
    fly_display display;
    flyi_view view;
    uint8_t *strips[2]; // the first is free; the second may be on its way. They may be the same.
    int32_t strip_pixels;
    uint16_t *starts; // for sweeps: a link for each band of a window, or for each row of cells

    // Room for logical pixels before they are turned, scaled or packed into pages; none if they can
    // be painted straight into a strip.
    flyi_workspace work;

    // If the view is turned or scaled, or its pages are not cells: for each of its pixels along the
    // axis that shows logical x, the bytes from the start of a logical row to the one that it
    // shows.
    uint16_t *offsets;
    bool sampled;

    // On glass that has scrolled, `send` cuts boxes where the display's memory wraps round. It says
    // which columns each piece must stay in, and how far from there it is written.
    flyi_sender *send;
    int32_t left, right, shift;
    int32_t offset; // as the display last took it

    // Of this frame.
    uint32_t bytes, windows;
    bool begun;
    fly_result result; // nothing more is sent after a failure
};

// Lays out the output of a description with its defaults filled in. The arenas may be the same.
void flyi_output_take(flyi_output *output, const fly_renderer_desc *desc, flyi_arena *arena,
                      flyi_arena *dma_arena);

// About how many bytes a cell comes to on the display; at least 1.
uint32_t flyi_output_cell_bytes(const flyi_output *output);

// Tells the display that a frame is coming, once. Returns whether nothing has failed.
bool flyi_output_begin(flyi_output *output);

// Sends the display's pixels that show a logical box, which may be empty.
void flyi_output_send(flyi_output *output, const flyi_source *source, const flyi_box *logical);

// Sends a box that lies within `left` and `right`, widened to suit the display's format.
flyi_sender flyi_output_window;

// Blackens the borders. That may spill into the picture, so all of it must follow.
void flyi_output_borders(flyi_output *output);

// Memory in which to paint: at least two pixels. What it holds lasts until a canvas is sent.
FLYI_HOT flyi_workspace flyi_output_stage(const flyi_output *output) {
    return output->work.count
               ? output->work
               : (flyi_workspace){(flyi_pixel *)output->strips[0], output->strip_pixels};
}

// For the files that make up the output: counts a window and says whether to paint it; and sends
// some of its rows from the first strip.
bool flyi_open_window(flyi_output *output, const flyi_box *window);
void flyi_write_strip(flyi_output *output, const flyi_box *window, int32_t top, int32_t bottom);

// Sends a window that suits the display's format, through `offsets`.
flyi_sender flyi_send_sampled;

FLYI_HOT uint32_t flyi_format_bytes(fly_pixel_format format, int32_t pixels) {
    const uint32_t count = (uint32_t)pixels;
    format = FLY_WITH_CONVERSION ? format : FLY_RGB565_BE;
    return FLYI_LIKELY(format <= FLY_RGB565_LE) ? count * 2
           : format == FLY_RGB444               ? count / 2 * 3
                                                : count / 8;
}

#endif
