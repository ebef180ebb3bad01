#include "assets/font.h"

static bool check_ranges(const flyi_font *font) {
    const flyi_font_range *range = flyi_font_ranges(font);
    uint32_t end = 0;
    for (uint32_t i = 0; i < font->range_count; i++, range++) {
        if (range->first < end || range->first > FLYI_LAST_CHARACTER ||
            range->glyph + range->count > font->glyph_count) {
            return false;
        }
        end = range->first + range->count;
    }
    return true;
}

static bool check_glyphs(const flyi_font *font) {
    const flyi_font_glyph *glyph = flyi_font_glyphs(font);
    for (uint32_t i = 0; i < font->glyph_count; i++, glyph++) {
        uint32_t size = ((uint32_t)glyph->width * glyph->height * font->depth + 7) / 8;
        if (flyi_font_glyph_offset(glyph) + size > font->bits_size) {
            return false;
        }
    }
    return true;
}

bool flyi_check_font(const fly_pack *pack, uint32_t record) {
    const flyi_font *font = flyi_check_array(pack, record, 1, sizeof *font);
    if (!font || !font->line_height || (font->depth != 1 && font->depth != 4) ||
        !font->glyph_count || font->bits_size > FLYI_FONT_MAX_BITS_SIZE) {
        return false;
    }
    size_t size = sizeof *font + font->range_count * sizeof(flyi_font_range) +
                  font->glyph_count * sizeof(flyi_font_glyph) + font->bits_size;
    return flyi_check_bytes(pack, record, (uint32_t)size) && check_ranges(font) &&
           check_glyphs(font);
}
