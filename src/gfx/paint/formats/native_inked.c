// Bitmaps of RGB565 values in the processor's byte order, with an ink.
#include "base/hot.h"

#include "gfx/paint/loops.h"

static void paint_inked_native(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                               const flyi_cut *cut) {
    const uint32_t format = FLYI_RGB565_NATIVE;
    if (flyi_ink_hides(picture->ink) && !picture->ink->swap_count) {
        flyi_paint_rows((flyi_recipe){format, FLYI_COPY, true, true, 0}, to, from, picture, cut);
    } else {
        flyi_paint_rows((flyi_recipe){format, FLYI_ANY_BLEND, true, true, 0}, to, from, picture,
                        cut);
    }
}

flyi_block_painter *const flyi_inked_native_painter = paint_inked_native;
