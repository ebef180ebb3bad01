// Pictures of RGB565 colours.
#include "base/hot.h"

#include "gfx/paint/loops.h"

static FLYI_NOINLINE void paint_any(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                                    const flyi_cut *cut) {
    flyi_paint_as(FLYI_RGB565, to, from, picture, cut);
}

static void paint_colors(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                         const flyi_cut *cut) {
    if (picture->key == FLYI_NO_KEY && !picture->ink && cut->step == 2) {
        flyi_copy_block(to, from + 2 * cut->left, picture->stride, cut);
    } else {
        paint_any(to, from, picture, cut);
    }
}

static void trace_colors(const flyi_picture *picture, const flyi_line *lines,
                         const flyi_line *end) {
    flyi_trace_as(FLYI_RGB565, picture, lines, end);
}

flyi_block_painter *const flyi_color_painter = paint_colors;
flyi_tracer *const flyi_color_tracer = trace_colors;
