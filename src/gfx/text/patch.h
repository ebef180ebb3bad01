// Styled text is painted a patch at a time. The ink of all the glyphs in a patch is gathered first,
// so that the outline and the shadow come from it in a few operations a row, and so that where
// glyphs overlap is blended only once.
#ifndef FLY_GFX_TEXT_PATCH_H
#define FLY_GFX_TEXT_PATCH_H

#include "gfx/paint/mix.h"
#include "gfx/text/run.h"

// In font pixels. An outline's shadow needs the ink of two more before, and an outline one after.
enum { FLYI_PATCH_COLUMNS = 28, FLYI_PATCH_ROWS = 8, FLYI_PATCH_BEFORE = 2, FLYI_PATCH_AFTER = 1 };
enum { FLYI_PATCH_ALL_ROWS = FLYI_PATCH_BEFORE + FLYI_PATCH_ROWS + FLYI_PATCH_AFTER };

typedef struct flyi_patch {
    const flyi_text_run *run;
    const flyi_target *target;
    flyi_box clip;
    int32_t x, y;          // of its corner, on the screen; outside the clip only with a scale
    int32_t columns, rows; // font pixels to paint
    int32_t left, top;     // of its corner, in font pixels from the run's pen
    flyi_box needed;       // the ink that can affect it, likewise

    // The glyphs before this one lie to its left.
    const uint16_t *entry;
    int32_t pen;

    void *painter; // what that keeps from patch to patch
} flyi_patch;

// Calls `paint` for each patch of a run that lies in a target.
void flyi_paint_patches(const flyi_command *command, const flyi_target *target,
                        void (*paint)(flyi_patch *patch), void *painter);

// Paints `count` font pixels of a row of a patch, at any scale. `last` is as in flyi_blend_ink.
void flyi_paint_cells(const flyi_patch *patch, int32_t column, int32_t row, int32_t count,
                      uint32_t *last, flyi_pixel pixel, uint32_t weight);

// Text mostly lies on a few flat colours, so a blend is remembered: the pixel that was under it in
// the top half of a word, and the result in the bottom half. A colour over itself starts it off.
FLYI_HOT uint32_t flyi_first_blend(flyi_pixel pixel) {
    return pixel * 0x10001U;
}

FLYI_HOT uint32_t flyi_next_blend(uint32_t under, uint32_t over, uint32_t weight) {
    return under << 16 | flyi_blend_share(under, flyi_share(flyi_spread(over), weight), weight);
}

FLYI_HOT void flyi_blend_ink(flyi_pixel *to, uint32_t *last, flyi_pixel pixel, uint32_t weight) {
    if (*last >> 16 != *to) {
        *last = flyi_next_blend(*to, pixel, weight);
    }
    *to = (flyi_pixel)*last;
}

// The part of a stored glyph that a patch needs. Its place counts from the corner of the margins.
typedef struct flyi_glyph_part {
    const uint8_t *bits;
    uint32_t first, pitch; // pixels into the glyph, and from one row to the next
    int32_t column, row, columns, rows;
} flyi_glyph_part;

// Calls `gather` for each stored glyph that a patch needs.
FLYI_HOT void flyi_gather_glyphs(flyi_patch *patch, void *ink,
                                 void (*gather)(void *ink, const flyi_glyph_part *part)) {
    const flyi_text_run *run = patch->run;
    const flyi_font_glyph *glyphs = flyi_font_glyphs(run->font);
    const uint8_t *bits = flyi_font_bits(run->font);
    const flyi_box needed = patch->needed;
    const int32_t beyond = needed.right + run->overhang;
    int32_t pen = patch->pen;
    for (const uint16_t *entry = patch->entry, *end = run->glyphs + run->count; entry != end;) {
        const bool leading = entry == patch->entry;
        if (*entry == FLYI_MOVE_PEN) {
            pen += (int16_t)entry[1];
            entry += 2;
        }
        if (pen >= beyond) {
            return;
        }
        const flyi_font_glyph *glyph = glyphs + *entry++;
        const int32_t x = pen + glyph->left, y = run->font->baseline - glyph->rise;
        pen += glyph->advance;
        if (x + glyph->width <= needed.left) {
            patch->entry = leading ? entry : patch->entry;
            patch->pen = leading ? pen : patch->pen;
            continue;
        }
        const flyi_box box =
            flyi_box_meet(needed, (flyi_box){x, y, x + glyph->width, y + glyph->height});
        if (!flyi_box_empty(box)) {
            gather(ink, &(flyi_glyph_part){bits + flyi_font_glyph_offset(glyph),
                                           (uint32_t)((box.top - y) * glyph->width + box.left - x),
                                           glyph->width, box.left - patch->left + FLYI_PATCH_BEFORE,
                                           box.top - patch->top + FLYI_PATCH_BEFORE,
                                           box.right - box.left, box.bottom - box.top});
        }
    }
}

#endif
