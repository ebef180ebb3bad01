#include "assets/font.h"
#include "base/hash.h"
#include "font.h"

typedef struct font_parts {
    int depth;
    buffer ranges, glyphs, bits;
} font_parts;

static int depth_of(const drawn_font *font) {
    for (size_t i = 0; i < font->glyph_count; i++) {
        const drawn_glyph *glyph = &font->glyphs[i];
        for (int at = 0; at < glyph->width * glyph->height; at++) {
            if (glyph->ink[at] && glyph->ink[at] != FULL_INK) {
                return 4;
            }
        }
    }
    return 1;
}

static fly_area inked_part(const drawn_glyph *glyph) {
    int left = glyph->width;
    int top = glyph->height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < glyph->height; y++) {
        for (int x = 0; x < glyph->width; x++) {
            if (glyph->ink[y * glyph->width + x]) {
                left = fly_min(left, x);
                top = fly_min(top, y);
                right = fly_max(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return right ? (fly_area){left, top, right - left, bottom - top} : (fly_area){0};
}

static void add_bits(font_parts *parts, const drawn_glyph *glyph, fly_area part) {
    size_t size = (size_t)(part.width * part.height * parts->depth + 7) / 8;
    uint8_t *bytes = size ? buffer_add(&parts->bits, NULL, size) : NULL;
    for (int i = 0; bytes && i < part.width * part.height; i++) {
        int ink = glyph->ink[(part.y + i / part.width) * glyph->width + part.x + i % part.width];
        int bit = i * parts->depth;
        bytes[bit / 8] |= (uint8_t)((parts->depth == 1 ? ink != 0 : ink) << bit % 8);
    }
}

static bool add_glyph(font_parts *parts, const char *path, const drawn_glyph *glyph) {
    fly_area part = inked_part(glyph);
    int left = part.width ? glyph->left + part.x : 0;
    int rise = part.width ? glyph->rise - part.y : 0;
    if (glyph->advance < 0 || glyph->advance > UINT8_MAX || part.width > UINT8_MAX ||
        part.height > UINT8_MAX || left < INT8_MIN || left > INT8_MAX || rise < INT8_MIN ||
        rise > INT8_MAX) {
        return refuse(at_file(path),
                      "the glyph of U+%04X is out of range: it may be 255 pixels across, advance "
                      "by 0 to 255, and start 127 from the pen",
                      (unsigned)glyph->character);
    }
    size_t offset = part.width ? parts->bits.size : 0;
    add_bits(parts, glyph, part);
    if (parts->bits.size > FLYI_FONT_MAX_BITS_SIZE) {
        return refuse(at_file(path), "the glyphs take over 16 MB; choose fewer `characters`");
    }
    flyi_font_glyph stored = {.bits_low = (uint16_t)offset,
                              .bits_high = (uint8_t)(offset >> 16),
                              .advance = (uint8_t)glyph->advance,
                              .width = (uint8_t)part.width,
                              .height = (uint8_t)part.height,
                              .left = (int8_t)left,
                              .rise = (int8_t)rise};
    buffer_add(&parts->glyphs, &stored, sizeof stored);
    return true;
}

static void add_ranges(font_parts *parts, const drawn_font *font) {
    flyi_font_range *range = NULL;
    for (size_t i = 1; i < font->glyph_count; i++) {
        uint32_t character = font->glyphs[i].character;
        if (!range || character != range->first + range->count) {
            flyi_font_range started = {.first = character, .glyph = (uint16_t)i};
            range = buffer_add(&parts->ranges, &started, sizeof started);
        }
        range->count++;
    }
}

static uint32_t store(pack_writer *pack, const char *path, const drawn_font *font,
                      const font_parts *parts) {
    buffer extras = {0};
    flyi_font header = {.line_height = (uint8_t)font->line_height,
                        .baseline = (uint8_t)font->baseline,
                        .depth = (uint8_t)parts->depth,
                        .has_extras = encode_extras(&extras, path, font),
                        .range_count = (uint16_t)(parts->ranges.size / sizeof(flyi_font_range)),
                        .glyph_count = (uint16_t)font->glyph_count,
                        .bits_size = (uint32_t)parts->bits.size};
    buffer whole = {0};
    buffer_add(&whole, &header, sizeof header);
    buffer_add(&whole, parts->ranges.bytes, parts->ranges.size);
    buffer_add(&whole, parts->glyphs.bytes, parts->glyphs.size);
    buffer_add(&whole, parts->bits.bytes, parts->bits.size);
    if (header.has_extras) {
        buffer_add(&whole, NULL, -whole.size % 4);
        buffer_add(&whole, extras.bytes, extras.size);
    }
    buffer_free(&extras);
    uint32_t record = writer_blob(pack, whole.bytes, whole.size);
    buffer_free(&whole);
    return record;
}

uint32_t encode_font(pack_writer *pack, const char *path, const drawn_font *font) {
    if (font->glyph_count > UINT16_MAX) {
        return refuse(at_file(path), "%zu glyphs, of at most 65,535; choose fewer `characters`",
                      font->glyph_count);
    }
    if (font->line_height < 1 || font->line_height > UINT8_MAX || font->baseline < 0 ||
        font->baseline > UINT8_MAX) {
        return refuse(at_file(path), "lines are %d pixels high, and must be 1 to 255",
                      font->line_height);
    }
    font_parts parts = {.depth = depth_of(font)};
    bool fits = true;
    for (size_t i = 0; fits && i < font->glyph_count; i++) {
        fits = add_glyph(&parts, path, &font->glyphs[i]);
    }
    add_ranges(&parts, font);
    uint32_t record = fits ? store(pack, path, font, &parts) : 0;
    buffer_free(&parts.ranges);
    buffer_free(&parts.glyphs);
    buffer_free(&parts.bits);
    return record;
}

uint32_t hash_font_metrics(uint32_t hash, const fly_pack *pack, fly_asset asset) {
    const flyi_font *font = flyi_pack_asset(pack, asset, FLY_ASSET_FONT);
    hash = flyi_mix(hash, font->line_height);
    hash = flyi_fnv(hash, flyi_font_ranges(font), font->range_count * sizeof(flyi_font_range));
    for (uint32_t i = 0; i < font->glyph_count; i++) {
        hash = flyi_mix(hash, flyi_font_glyphs(font)[i].advance);
    }
    return font->has_extras
               ? flyi_fnv(hash, flyi_font_get_extras(font), flyi_font_extras_size(font))
               : hash;
}
