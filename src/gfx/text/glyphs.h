// From UTF-8 to glyphs. A null font is the built-in one.
#ifndef FLY_GFX_GLYPHS_H
#define FLY_GFX_GLYPHS_H

#include "assets/font.h"

#define FLYI_REPLACEMENT 0xFFFDU

// U+0020 to U+007E, the replacement, then U+00A0 to U+00FF.
#define FLYI_BUILTIN_COUNT 192
extern const uint8_t flyi_builtin_glyphs[FLYI_BUILTIN_COUNT][5];

typedef struct flyi_glyph {
    const uint8_t *bits;
    int32_t left, top; // from the pen, which is on the top edge of the line
    int32_t width, height, advance;
} flyi_glyph;

// The slow halves of the two functions below.
uint32_t flyi_decode_utf8(const char **text);
uint32_t flyi_search_font(const flyi_font *font, uint32_t character);

// Takes one character. Each longest piece of a broken sequence gives one FLYI_REPLACEMENT, as
// Unicode recommends, so a zero byte is never swallowed.
static inline uint32_t flyi_next_character(const char **text) {
    uint8_t first = (uint8_t)(*text)[0];
    if (first >= 0x80) {
        return flyi_decode_utf8(text);
    }
    ++*text;
    return first;
}

// The index of a character's glyph, or of the replacement.
static inline uint32_t flyi_find_glyph(const flyi_font *font, uint32_t character) {
    return !font && character - ' ' < 95 ? character - ' ' : flyi_search_font(font, character);
}

static inline flyi_glyph flyi_get_glyph(const flyi_font *font, uint32_t index) {
    if (!font) {
        return (flyi_glyph){flyi_builtin_glyphs[index], 0, 0, 5, 8, 6};
    }
    const flyi_font_glyph *stored = flyi_font_glyphs(font) + index;
    return (flyi_glyph){flyi_font_bits(font) + flyi_font_glyph_offset(stored),
                        stored->left,
                        font->baseline - stored->rise,
                        stored->width,
                        stored->height,
                        stored->advance};
}

static inline int32_t flyi_glyph_advance(const flyi_font *font, uint32_t index) {
    return font ? flyi_font_glyphs(font)[index].advance : 6;
}

static inline int32_t flyi_line_height(const flyi_font *font) {
    return font ? font->line_height : 9;
}

#endif
