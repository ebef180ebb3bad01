// Bitmaps of RGB565 values in the processor's byte order.
#include "base/hot.h"

#include "gfx/paint/loops.h"

// Every game that draws a bitmap of any depth links this, so it has few loops, and short ones.
static void paint_native(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                         const flyi_cut *cut) {
    const uint32_t format = FLYI_RGB565_NATIVE;
    if (!picture->ink) {
        flyi_paint_rows((flyi_recipe){format, FLYI_COPY, false, true, 4}, to, from, picture, cut);
    } else if (flyi_ink_hides(picture->ink) && !picture->ink->swap_count) {
        flyi_paint_rows((flyi_recipe){format, FLYI_COPY, true, true, 0}, to, from, picture, cut);
    } else {
        flyi_paint_rows((flyi_recipe){format, FLYI_ANY_BLEND, true, true, 0}, to, from, picture,
                        cut);
    }
}

flyi_block_painter *const flyi_native_painter = paint_native;
