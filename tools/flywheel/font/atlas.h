// A font whose glyphs lie in pictures, in BMFont's terms. Each format's reader describes one.
#ifndef TOOL_FONT_ATLAS_H
#define TOOL_FONT_ATLAS_H

#include "font.h"
#include "support/json.h"

#define MAX_FONT_PAGES 256
#define MAX_ATLAS_GLYPHS (1 << 17)
#define MAX_ATLAS_NUMBER 65535

// What a channel of the pages holds.
enum { HOLDS_GLYPH, HOLDS_OUTLINE, HOLDS_BOTH };

typedef struct atlas_glyph {
    place at;
    int id; // a character; -1 for the replacement
    int x, y, width, height;
    int left, top, advance; // `top` is from the top of the line
    int page, channels;     // 1 for blue, 2 for green, 4 for red, 8 for alpha; or all
} atlas_glyph;

typedef struct atlas {
    font_draft *draft; // takes the line's measures
    bool packed;       // each glyph is in one channel
    int alpha_holds;
    struct {
        place at;
        const char *name;
    } pages[MAX_FONT_PAGES];
    buffer glyphs; // atlas_glyph[]
} atlas;

// These report an error and return false past a limit.
bool add_atlas_glyph(atlas *self, const atlas_glyph *glyph);
bool add_atlas_pair(atlas *self, place at, int first, int second, int amount);

// Gives the draft the chosen glyphs, from the pages.
bool cut_atlas(atlas *self);

bool read_bmfont_binary(atlas *self, source file);

// BMFont as text, XML or JSON, FontBuilder's Divo XML, or a JSON list of widths along a strip.
bool read_font_description(atlas *self, source text);
bool read_font_strip(atlas *self, const char *path, const cJSON *root);

#endif
