// The stored record of a font: a header, its ranges, its glyphs and their bits, back to back,
// and then any extras.
#ifndef FLY_ASSETS_FONT_H
#define FLY_ASSETS_FONT_H

#include "assets/pack.h"

#define FLYI_LAST_CHARACTER 0x10FFFFU
#define FLYI_FONT_MAX_BITS_SIZE (1U << 24)

typedef struct flyi_font {
    uint8_t line_height;  // at least 1
    uint8_t baseline;     // rows from the top of a line
    uint8_t depth;        // bits a pixel: 1, or 4 for smooth edges
    uint8_t has_extras;   // 0 or 1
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

// What concerns two characters together. After it come the compositions; and if there are any rows,
// each glyph's classes and then the table of kerning.
typedef struct flyi_font_extras {
    uint16_t composition_count; // in rising order of base, and then of mark
    uint8_t rows, columns;
} flyi_font_extras;

// A glyph and the combining mark after it, which are drawn as one other glyph.
typedef struct flyi_font_composition {
    uint16_t base, mark, glyph;
} flyi_font_composition;

// Between two glyphs the pen moves by the table's entry in the first's row and the second's column.
typedef struct flyi_font_classes {
    uint8_t row, column;
} flyi_font_classes;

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

// Null if it has none.
static inline const flyi_font_extras *flyi_font_get_extras(const flyi_font *font) {
    const void *after_bits = flyi_font_bits(font) + ((font->bits_size + 3) & ~3U);
    return font->has_extras ? after_bits : NULL;
}

static inline const flyi_font_composition *flyi_font_compositions(const flyi_font_extras *extras) {
    return (const flyi_font_composition *)(extras + 1);
}

static inline const flyi_font_classes *flyi_font_get_classes(const flyi_font_extras *extras) {
    return (const flyi_font_classes *)(flyi_font_compositions(extras) + extras->composition_count);
}

static inline const int8_t *flyi_font_kerning(const flyi_font *font) {
    return (const int8_t *)(flyi_font_get_classes(flyi_font_get_extras(font)) + font->glyph_count);
}

static inline uint32_t flyi_font_extras_size(const flyi_font *font) {
    const flyi_font_extras *extras = flyi_font_get_extras(font);
    size_t classes = extras->rows ? font->glyph_count : 0;
    return (uint32_t)(sizeof *extras + extras->composition_count * sizeof(flyi_font_composition) +
                      classes * sizeof(flyi_font_classes) + (size_t)extras->rows * extras->columns);
}

bool flyi_check_font(const fly_pack *pack, uint32_t record);

#endif
