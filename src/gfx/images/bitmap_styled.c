// Drawing a bitmap with a style, which needs loops that a plain one does without.
#include "base/link.h"
#include "gfx/paint/picture.h"

extern flyi_block_painter *const flyi_byte_painter, *const flyi_inked_native_painter;
FLYI_NEEDS(flyi_byte_painter);
FLYI_NEEDS(flyi_inked_native_painter);

void fly_draw_bitmap(fly_canvas *canvas, const fly_bitmap *bitmap, fly_vec2 at,
                     const fly_image_style *style) {
    fly_draw_any_bitmap_(canvas, bitmap, at, style);
}

void fly_draw_styled_bitmap_(fly_canvas *canvas, const fly_bitmap *bitmap, fly_vec2 at,
                             const fly_image_style *style) {
    fly_draw_any_bitmap_(canvas, bitmap, at, style);
}
