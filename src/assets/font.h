// The stored record of a font: a header, its ranges, its glyphs and their bits, back to back.
#ifndef FLY_ASSETS_FONT_H
#define FLY_ASSETS_FONT_H

#include "assets/pack.h"

#define FLYI_LAST_CHARACTER 0x10FFFFU
#define FLYI_FONT_MAX_BITS_SIZE (1U << 24)

typedef struct flyi_font {
    uint8_t line_height;  // at least 1
    uint8_t baseline;     // rows from the top of a line
    uint8_t depth;        // bits a pixel: 1, or 4 for smooth edges
    uint8_t padding;      // zero
    uint16_t range_count; // in rising order, with no overlap
    uint16_t glyph_count; // at least 1; glyph 0 is the replacement
    uint32_t bits_size;
} flyi_font;

// Characters in a row, whose glyphs are in a row too.
typedef struct flyi_font_range {
    uint32_t first;
    uint16_t count;
    uint16_t glyph;
} flyi_font_range;

// Pixels run row by row with no padding, from the low end of a byte.
typedef struct flyi_font_glyph {
    uint16_t bits_low; // with `bits_high`, the bytes from the start of the font's bits
    uint8_t bits_high;
    uint8_t advance;
    uint8_t width, height;
    int8_t left; // from the pen to the first column
    int8_t rise; // from the baseline up to the top edge
} flyi_font_glyph;

static inline const flyi_font_range *flyi_font_ranges(const flyi_font *font) {
    return (const flyi_font_range *)(font + 1);
}

static inline const flyi_font_glyph *flyi_font_glyphs(const flyi_font *font) {
    return (const flyi_font_glyph *)(flyi_font_ranges(font) + font->range_count);
}

static inline const uint8_t *flyi_font_bits(const flyi_font *font) {
    return (const uint8_t *)(flyi_font_glyphs(font) + font->glyph_count);
}

static inline uint32_t flyi_font_glyph_offset(const flyi_font_glyph *glyph) {
    return glyph->bits_low | (uint32_t)glyph->bits_high << 16;
}

bool flyi_check_font(const fly_pack *pack, uint32_t record);

#endif
