// Pictures of 8 bits a pixel.
#include "base/hot.h"

#include "gfx/paint/loops.h"

// Whether inking its pixels one by one would be quicker than inking a palette that it shares.
static bool is_tiny(const flyi_picture *picture) {
    return picture->width * picture->height < (int32_t)picture->colors / 6 &&
           flyi_ink_recolors(picture->ink);
}

static FLYI_NOINLINE void paint_opaque(uint8_t *to, const uint8_t *from,
                                       const flyi_picture *picture, const flyi_cut *cut) {
    flyi_paint_rows((flyi_recipe){FLYI_INDEX8, FLYI_COPY, false, false, 8}, to, from, picture, cut);
}

static FLYI_NOINLINE void paint_any(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                                    const flyi_cut *cut) {
    flyi_paint_as(FLYI_INDEX8, to, from, picture, cut);
}

static void paint_bytes(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                        const flyi_cut *cut) {
    if (picture->ink && is_tiny(picture)) {
        flyi_paint_slowly(to, from, picture, cut);
    } else if (picture->key == FLYI_NO_KEY && flyi_way_of(picture->ink) == FLYI_COPY) {
        paint_opaque(to, from, picture, cut);
    } else {
        paint_any(to, from, picture, cut);
    }
}

static void trace_bytes(const flyi_picture *picture, const flyi_line *lines, const flyi_line *end) {
    flyi_trace_as(FLYI_INDEX8, picture, lines, end);
}

flyi_block_painter *const flyi_byte_painter = paint_bytes;
flyi_tracer *const flyi_byte_tracer = trace_bytes;
