// The command that draws the visible glyphs of one line of text.
#ifndef FLY_GFX_TEXT_RUN_H
#define FLY_GFX_TEXT_RUN_H

#include "gfx/command.h"
#include "gfx/glyphs.h"

// A run is painted in passes, in this order. One of weight 0 is skipped.
enum { FLYI_SHADOW_PASS, FLYI_OUTLINE_PASS, FLYI_INK_PASS, FLYI_PASS_COUNT };

typedef struct flyi_text_look {
    flyi_pixel pixels[FLYI_PASS_COUNT];
    uint8_t weights[FLYI_PASS_COUNT];
    uint8_t scale;
    uint8_t before, after; // screen pixels by which outline and shadow reach beyond a glyph
} flyi_text_look;

typedef struct flyi_text_run {
    flyi_command head;
    const flyi_font *font;
    int16_t x, y; // the pen at the first glyph, which shows, so it is near the screen
    flyi_text_look look;
    uint32_t seed; // a hash of all the above but the head and x
    uint32_t count;
    uint16_t glyphs[];
} flyi_text_run;

// The screen pixels that a glyph may touch, with the pen at (x, y).
FLYI_INLINE flyi_box flyi_glyph_box(const flyi_glyph *glyph, const flyi_text_look *look, int32_t x,
                                    int32_t y) {
    x += glyph->left * look->scale;
    y += glyph->top * look->scale;
    return (flyi_box){x - look->before, y - look->before,
                      x + glyph->width * look->scale + look->after,
                      y + glyph->height * look->scale + look->after};
}

void flyi_paint_text_run(const flyi_command *command, const flyi_target *target);

#endif
