// The command that draws the visible glyphs of one line of text.
#ifndef FLY_GFX_TEXT_RUN_H
#define FLY_GFX_TEXT_RUN_H

#include "gfx/list/command.h"
#include "gfx/text/glyphs.h"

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

// The most pixels of a row that are handled as one word, with room for an outline's two or a
// byte's seven spare bits.
#define FLYI_MASK_COLUMNS 24

// Reads no byte that it does not need, since a glyph may end its font.
FLYI_INLINE uint32_t flyi_read_bits(const uint8_t *bits, uint32_t first, uint32_t count) {
    bits += first / 8;
    uint32_t value = (uint32_t)*bits >> first % 8;
    for (uint32_t have = 8 - first % 8; have < count; have += 8) {
        bits++;
        value |= (uint32_t)*bits << have;
    }
    return value & ((1U << count) - 1);
}

// Sets the pixels whose bits are set: five at a time, which is a row of the built-in font.
FLYI_INLINE void flyi_paint_mask(flyi_pixel *row, uint32_t mask, flyi_pixel pixel) {
    for (int32_t x = 0; mask; mask >>= 5, x += 5) {
#pragma GCC unroll 5
        for (int32_t i = 0; i < 5; i++) {
            if (mask >> i & 1) {
                row[x + i] = pixel;
            }
        }
    }
}

// The first is for the usual case: opaque ink and shadow, in a 1-bit font, at a scale of 1.
void flyi_paint_plain_text(const flyi_command *command, const flyi_target *target);
void flyi_paint_any_text(const flyi_command *command, const flyi_target *target);

#endif
