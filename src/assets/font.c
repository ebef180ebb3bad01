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

// No kerning takes back more than the glyph before it advanced, so a line never runs backwards.
static bool check_kerning(const flyi_font *font, const flyi_font_extras *extras) {
    const flyi_font_classes *classes = flyi_font_get_classes(extras);
    for (uint32_t i = 0; i < font->glyph_count; i++) {
        if (classes[i].row >= extras->rows || classes[i].column >= extras->columns) {
            return false;
        }
        const int8_t *row = flyi_font_kerning(font) + classes[i].row * extras->columns;
        for (uint32_t column = 0; column < extras->columns; column++) {
            if (row[column] < -flyi_font_glyphs(font)[i].advance) {
                return false;
            }
        }
    }
    return true;
}

static bool check_extras(const fly_pack *pack, const flyi_font *font, uint32_t offset) {
    const flyi_font_extras *extras = flyi_check_array(pack, offset, 1, sizeof *extras);
    if (!extras || !flyi_check_bytes(pack, offset, flyi_font_extras_size(font))) {
        return false;
    }
    for (uint32_t i = 0; i < extras->composition_count; i++) {
        if (flyi_font_compositions(extras)[i].glyph >= font->glyph_count) {
            return false;
        }
    }
    return !extras->rows || check_kerning(font, extras);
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
           check_glyphs(font) &&
           (!font->has_extras || check_extras(pack, font, record + (((uint32_t)size + 3) & ~3U)));
}
