// Paints a run of glyphs a pixel for a pixel.
#include "base/hot.h"

#include "gfx/text/text_run.h"

// Paints `box`, which lies in the target and in a glyph whose top left corner is (x, y).
FLYI_INLINE void paint_part(const flyi_target *target, flyi_box box, const flyi_glyph *glyph,
                            int32_t x, int32_t y, flyi_pixel pixel) {
    const int32_t stride = target->stride;
    const uint32_t count = (uint32_t)fly_min(box.right - box.left, FLYI_MASK_COLUMNS);
    uint32_t first = (uint32_t)((box.top - y) * glyph->width + box.left - x);
    flyi_pixel *row = flyi_target_at(target, box.left, box.top);
    for (int32_t left = box.bottom - box.top;; row += stride, first += (uint32_t)glyph->width) {
        flyi_paint_mask(row, flyi_read_bits(glyph->bits, first, count), pixel);
        if (!--left) {
            return;
        }
    }
}

static void paint_pass(const flyi_text_run *run, const flyi_target *target, int32_t shift,
                       flyi_pixel pixel) {
    const flyi_box clip = flyi_paint_box(&run->head, target);
    int32_t pen = run->x + shift;
    for (const uint16_t *index = run->glyphs, *end = index + run->count; index != end; index++) {
        flyi_glyph glyph = flyi_get_glyph(run->font, *index);
        int32_t x = pen + glyph.left;
        pen += glyph.advance;
        if (x >= clip.right || x + glyph.width <= clip.left) {
            continue;
        }
        int32_t y = run->y + shift + glyph.top;
        flyi_box box = flyi_box_meet((flyi_box){x, y, x + glyph.width, y + glyph.height}, clip);
        for (; !flyi_box_empty(box); box.left += FLYI_MASK_COLUMNS) {
            paint_part(target, box, &glyph, x, y, pixel);
        }
    }
}

void flyi_paint_plain_text(const flyi_command *command, const flyi_target *target) {
    const flyi_text_run *run = (const flyi_text_run *)command;
    for (int32_t shift = run->look.after; shift >= 0; shift--) {
        paint_pass(run, target, shift, run->look.pixels[shift ? FLYI_SHADOW_PASS : FLYI_INK_PASS]);
    }
}
