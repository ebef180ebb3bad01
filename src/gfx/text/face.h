// A font with its tables found once, for the loops that go letter by letter.
#ifndef FLY_GFX_FACE_H
#define FLY_GFX_FACE_H

#include "gfx/paint/pixel.h"
#include "gfx/text/glyphs.h"

typedef struct flyi_face {
    const flyi_font *font; // null for the built-in one, which leaves all the rest zero
    const flyi_font_glyph *glyphs;
    uint32_t first, count, first_glyph; // printable ASCII that needs no search
    const flyi_font_classes *classes;   // null without kerning
    const int8_t *kerning;
    uint32_t columns;
} flyi_face;

void flyi_open_face(flyi_face *face, const flyi_font *font);

// Whether the letter at `text` is one byte, whose glyph is flyi_simple_glyph.
FLYI_HOT bool flyi_is_simple(const flyi_face *face, const char *text) {
    return (uint8_t)*text - face->first < face->count && !flyi_may_combine(text + 1);
}

FLYI_HOT uint32_t flyi_simple_glyph(const flyi_face *face, const char *text) {
    return (uint8_t)*text - face->first + face->first_glyph;
}

// How far the pen moves before a glyph. `row` starts null, and remembers the glyph for the next.
FLYI_HOT int32_t flyi_kern(const flyi_face *face, const int8_t **row, uint32_t glyph) {
    if (!face->classes) {
        return 0;
    }
    const int32_t amount = *row ? (*row)[face->classes[glyph].column] : 0;
    *row = face->kerning + face->classes[glyph].row * face->columns;
    return amount;
}

#endif
