// From characters to glyphs. A null font is the built-in one.
#ifndef FLY_GFX_GLYPHS_H
#define FLY_GFX_GLYPHS_H

#include "assets/font.h"
#include "base/utf8.h"

// The built-in font: U+0020 to U+007E, the replacement, then U+00A0 to U+00FF.
enum {
    FLYI_BUILTIN_COUNT = 192,
    FLYI_BUILTIN_WIDTH = 5,
    FLYI_BUILTIN_HEIGHT = 8,
    FLYI_BUILTIN_ADVANCE = 6,
    FLYI_BUILTIN_LINE = 9,
};
extern const uint8_t flyi_builtin_glyphs[FLYI_BUILTIN_COUNT][5];

#define FLYI_SOFT_HYPHEN 0xADU

typedef enum flyi_role {
    FLYI_SPACING, // it moves the pen on
    FLYI_MARK,    // it lies over the letter before
    FLYI_UNSEEN,
} flyi_role;

// A character, with any combining marks for which the font has a composed glyph.
typedef struct flyi_letter {
    uint32_t character, glyph;
    flyi_role role;
    bool missing;
} flyi_letter;

void flyi_take_letter(const flyi_font *font, const char **text, flyi_letter *letter);

// The same with a null font, and none of the code for others.
void flyi_take_builtin_letter(const char **text, flyi_letter *letter);

// The index of a character's glyph, or of the replacement.
uint32_t flyi_find_glyph(const flyi_font *font, uint32_t character);

static inline bool flyi_is_printable_ascii(uint32_t byte) {
    return byte - ' ' < 95;
}

// False if the character at `text` is sure not to be a combining mark.
static inline bool flyi_may_combine(const char *text) {
    return (uint8_t)*text >= 0xCC;
}

static inline int32_t flyi_glyph_advance(const flyi_font *font, uint32_t index) {
    return font ? flyi_font_glyphs(font)[index].advance : FLYI_BUILTIN_ADVANCE;
}

static inline int32_t flyi_line_height(const flyi_font *font) {
    return font ? font->line_height : FLYI_BUILTIN_LINE;
}

#endif
