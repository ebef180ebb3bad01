// Bitmaps of RGB565 values in the processor's byte order; and those of 8 bits, in a game that has
// no other use for their painter.
#include "base/hot.h"

#include "base/link.h"
#include "gfx/paint/loops.h"

// A call that has a style links it.
FLYI_OPTIONAL extern flyi_block_painter *const flyi_inked_native_painter;

// Every game that draws a bitmap of any depth links this, so it has few loops, and short ones.
static void paint_native(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                         const flyi_cut *cut) {
    const bool bytes = picture->format == FLYI_INDEX8;
    if (picture->ink) {
        (bytes ? flyi_paint_slowly : flyi_inked_native_painter)(to, from, picture, cut);
    } else if (bytes) {
        flyi_paint_rows((flyi_recipe){FLYI_INDEX8, FLYI_COPY, false, true, 8}, to, from, picture,
                        cut);
    } else {
        flyi_paint_rows((flyi_recipe){FLYI_RGB565_NATIVE, FLYI_COPY, false, true, 4}, to, from,
                        picture, cut);
    }
}

flyi_block_painter *const flyi_native_painter = paint_native;
