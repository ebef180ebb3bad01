// Pictures with an alpha for each pixel.
#include "base/hot.h"

#include "gfx/paint/loops.h"

static void paint_soft(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                       const flyi_cut *cut) {
    flyi_paint_as(FLYI_RGB565_ALPHA, to, from, picture, cut);
}

static void trace_soft(const flyi_picture *picture, const flyi_line *lines, const flyi_line *end) {
    flyi_trace_as(FLYI_RGB565_ALPHA, picture, lines, end);
}

flyi_block_painter *const flyi_soft_painter = paint_soft;
flyi_tracer *const flyi_soft_tracer = trace_soft;
