#include "gfx/text/glyphs.h"

#define BUILTIN_REPLACEMENT 95

uint32_t flyi_decode_utf8(const char **text) {
    uint32_t first = (uint8_t) * (*text)++;
    if (first < 0xC2 || first > 0xF4) {
        return FLYI_REPLACEMENT;
    }
    int more = first < 0xE0 ? 1 : first < 0xF0 ? 2 : 3;
    uint32_t character = first & (0x3FU >> more);

    // The second byte's range rules out overlong forms, surrogates and all above U+10FFFF.
    uint32_t low = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
    uint32_t high = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
    for (; more; more--, low = 0x80, high = 0xBF) {
        uint32_t next = (uint8_t)(*text)[0];
        if (next < low || next > high) {
            return FLYI_REPLACEMENT;
        }
        character = character << 6 | (next & 0x3F);
        ++*text;
    }
    return character;
}

uint32_t flyi_search_font(const flyi_font *font, uint32_t character) {
    character = character == '\t' ? ' ' : character;
    if (!font) {
        return character - ' ' < 95    ? character - ' '
               : character - 0xA0 < 96 ? character - 0xA0 + 96
                                       : BUILTIN_REPLACEMENT;
    }
    const flyi_font_range *ranges = flyi_font_ranges(font);
    uint32_t low = 0;
    uint32_t high = font->range_count;
    // Most text is in the first range, so the search starts there.
    for (uint32_t at = 0; low < high; at = (low + high) / 2) {
        if (character < ranges[at].first) {
            high = at;
        } else if (character - ranges[at].first < ranges[at].count) {
            return ranges[at].glyph + character - ranges[at].first;
        } else {
            low = at + 1;
        }
    }
    return 0;
}
