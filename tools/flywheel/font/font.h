// Fonts, between being read and being stored.
#ifndef TOOL_FONT_FONT_H
#define TOOL_FONT_FONT_H

#include "job/import.h"

#define FULL_INK 15
#define MAX_GLYPH_SIDE 1024 // before trimming

typedef struct drawn_glyph {
    uint32_t character;
    int advance, left, rise, width, height;
    const uint8_t *ink; // a byte a pixel, from 0 to FULL_INK, row by row
} drawn_glyph;

#define MAX_KERNING_PAIRS (1 << 20)

// The pen moves by `amount` between two characters.
typedef struct kerning_pair {
    uint32_t first, second;
    int amount;
} kerning_pair;

typedef struct drawn_font {
    int line_height, baseline;
    const drawn_glyph *glyphs; // the replacement, then the rest in rising order of character
    size_t glyph_count;
    const kerning_pair *pairs; // in any order; the last of any twins counts
    size_t pair_count;
} drawn_font;

// Which characters to keep.
typedef struct character_set {
    uint8_t *wanted; // for each character
    uint8_t *named;  // those asked for one by one, which are missed if the font lacks them
} character_set;

// A font being read. A reader sets the line's measures and adds the glyphs, in any order.
typedef struct font_draft {
    import *in;
    character_set set;
    int line_height, baseline;
    buffer glyphs; // drawn_glyph[]
    bool kerned;   // whether pairs are wanted
    buffer pairs;  // kerning_pair[]
} font_draft;

// Reads the options `characters` and `characters_from`. With neither, it takes `fallback`, a list
// as in `characters`. The space and the replacement are always wanted.
bool choose_characters(import *in, const char *fallback, character_set *set);

// A character and the combining mark after it as one character; 0 if Unicode has none such.
uint32_t compose_characters(uint32_t base, uint32_t mark);

bool is_bdf(source file);
bool read_bdf(font_draft *draft);
bool read_truetype(font_draft *draft);

// Adds the pairs of a TrueType or OpenType font whose glyphs have been drawn at `size`.
void read_opentype_kerning(font_draft *draft, int size);

// Whether a file describes glyphs that lie in pictures, as BMFont's do.
bool is_bitmap_font(source file);
bool read_bitmap_font(font_draft *draft);

// Appends a font's flyi_font_extras, unless it needs none. Says whether it did.
bool encode_extras(buffer *out, const char *path, const drawn_font *font);

// Stores a font, with its glyphs trimmed. Reports an error about `path` and returns 0 on failure.
uint32_t encode_font(pack_writer *pack, const char *path, const drawn_font *font);

// Reads a font of any format, whichever its bytes say that it is.
importer import_font;

// Continues a hash with all that can decide how text is laid out, and nothing of how it looks.
uint32_t hash_font_metrics(uint32_t hash, const fly_pack *pack, fly_asset asset);

// Prints the particulars of a font, for `flywheel info`.
void describe_font(FILE *out, const fly_pack *pack, fly_asset asset);

#endif
