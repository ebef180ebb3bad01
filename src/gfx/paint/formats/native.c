// Bitmaps of RGB565 values in the processor's byte order.
#include "base/hot.h"

#include "gfx/paint/loops.h"

static void paint_native(uint8_t *to, const uint8_t *from, const flyi_picture *picture,
                         const flyi_cut *cut) {
    flyi_paint_as(FLYI_RGB565_NATIVE, to, from, picture, cut);
}

flyi_block_painter *const flyi_native_painter = paint_native;
