// Pictures of 1, 2 or 4 bits a pixel.
#include "base/hot.h"

#include "gfx/paint/loops.h"

static void paint_indices(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                          const flyi_cut *cut) {
    flyi_paint_as(FLYI_INDEX4, to, from, picture, cut);
}

static void trace_indices(const flyi_picture *picture, const flyi_line *lines,
                          const flyi_line *end) {
    flyi_trace_as(FLYI_INDEX4, picture, lines, end);
}

flyi_block_painter *const flyi_index_painter = paint_indices;
flyi_tracer *const flyi_index_tracer = trace_indices;
