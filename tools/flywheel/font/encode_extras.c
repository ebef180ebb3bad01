// What a font stores about two characters together: composed glyphs, and kerning. Glyphs that kern
// alike share a row or a column of one table, so that drawing finds a pair without a search.
#include "assets/font.h"
#include "font.h"
#include "support/lookup.h"

#include <stdlib.h>
#include <utf8proc.h>

#define MAX_CLASSES UINT8_MAX // with class 0, which does not kern

// A pair as one of its glyphs sees it.
typedef struct kerning_entry {
    uint32_t glyph, other, order;
    int32_t amount;
} kerning_entry;

typedef struct kerning_axis {
    uint8_t *classes; // for each glyph
    int count;
    uint32_t first_lost; // a glyph for which no class was left, or 0
} kerning_axis;

// 0 if the font has none.
static uint32_t glyph_of(const drawn_font *font, uint32_t character) {
    for (size_t low = 1, high = font->glyph_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (font->glyphs[middle].character == character) {
            return (uint32_t)middle;
        }
        if (font->glyphs[middle].character < character) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return 0;
}

static int compare_compositions(const void *a, const void *b) {
    const flyi_font_composition *first = a, *second = b;
    return first->base != second->base ? first->base - second->base : first->mark - second->mark;
}

// The engine knows Latin-1's by itself.
static void find_compositions(const drawn_font *font, buffer *found) {
    for (size_t i = 1; i < font->glyph_count; i++) {
        const uint32_t character = font->glyphs[i].character;
        utf8proc_int32_t parts[4];
        const utf8proc_ssize_t count = utf8proc_decompose_char(
            (utf8proc_int32_t)character, parts, FLY_COUNT(parts), UTF8PROC_DECOMPOSE, NULL);
        if (character <= 0xFF || count < 2 || count > (utf8proc_ssize_t)FLY_COUNT(parts)) {
            continue;
        }
        uint32_t base = (uint32_t)parts[0];
        for (utf8proc_ssize_t part = 1; part < count - 1; part++) {
            base = compose_characters(base, (uint32_t)parts[part]);
        }
        const uint32_t mark = (uint32_t)parts[count - 1];
        const flyi_font_composition pair = {(uint16_t)glyph_of(font, base), (uint16_t)mark,
                                            (uint16_t)i};
        if (pair.base && mark <= UINT16_MAX && compose_characters(base, mark) == character) {
            buffer_add(found, &pair, sizeof pair);
        }
    }
    if (found->size) {
        qsort(found->bytes, found->size / sizeof(flyi_font_composition),
              sizeof(flyi_font_composition), compare_compositions);
    }
}

static int compare_entries(const void *a, const void *b) {
    const kerning_entry *first = a, *second = b;
    return first->glyph != second->glyph   ? (int)first->glyph - (int)second->glyph
           : first->other != second->other ? (int)first->other - (int)second->other
                                           : (int)first->order - (int)second->order;
}

// Sorts entries, and keeps the last of any twins unless it does nothing. Gives how many remain.
static size_t sort_entries(kerning_entry *entries, size_t count) {
    qsort(entries, count, sizeof *entries, compare_entries);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        bool has_twin = i + 1 < count && entries[i + 1].glyph == entries[i].glyph &&
                        entries[i + 1].other == entries[i].other;
        if (!has_twin && entries[i].amount) {
            entries[kept++] = entries[i];
        }
    }
    return kept;
}

// Glyphs whose sorted entries are the same get the same class.
static kerning_axis classify(region *memory, const drawn_font *font, const kerning_entry *entries,
                             size_t count) {
    kerning_axis axis = {region_alloc(memory, font->glyph_count, 1), 1, 0};
    uint32_t *keys = region_alloc(memory, count, sizeof *keys);
    lookup known = {0};
    for (size_t first = 0, end = 0; first < count; first = end) {
        const uint32_t glyph = entries[first].glyph;
        for (; end < count && entries[end].glyph == glyph; end++) {
            keys[end] = entries[end].other << 8 | (uint8_t)entries[end].amount;
        }
        void **twin = lookup_place(&known, memory, keys + first, (end - first) * sizeof *keys);
        if (*twin) {
            axis.classes[glyph] = *(const uint8_t *)*twin;
        } else if (axis.count < MAX_CLASSES) {
            axis.classes[glyph] = (uint8_t)axis.count++;
            *twin = &axis.classes[glyph];
        } else if (!axis.first_lost) {
            axis.first_lost = glyph;
        }
    }
    return axis;
}

static size_t list_entries(const drawn_font *font, kerning_entry *entries) {
    size_t count = 0;
    for (size_t i = 0; i < font->pair_count; i++) {
        const kerning_pair *pair = &font->pairs[i];
        const uint32_t first = glyph_of(font, pair->first), second = glyph_of(font, pair->second);
        const int least = -fly_min(font->glyphs[first].advance, -INT8_MIN);
        if (first && second) {
            entries[count++] = (kerning_entry){first, second, (uint32_t)i,
                                               fly_clamp(pair->amount, least, INT8_MAX)};
        }
    }
    return sort_entries(entries, count);
}

// Appends the classes and the table, and sets their size in the header.
static void encode_kerning(buffer *out, const char *path, const drawn_font *font,
                           flyi_font_extras *header) {
    region memory = {0};
    kerning_entry *entries = region_alloc(&memory, font->pair_count, sizeof *entries);
    size_t count = list_entries(font, entries);
    const kerning_axis rows = classify(&memory, font, entries, count);
    for (kerning_entry *entry = entries; entry < entries + count; entry++) {
        const uint32_t row = rows.classes[entry->glyph];
        *entry = (kerning_entry){entry->other, row, 0, row ? entry->amount : 0};
    }
    count = sort_entries(entries, count);
    const kerning_axis columns = classify(&memory, font, entries, count);
    if (rows.first_lost || columns.first_lost) {
        warning(at_file(path),
                "glyphs kern in over %d ways, so some, such as U+%04X, will not; choose fewer "
                "`characters`",
                MAX_CLASSES - 1,
                (unsigned)font->glyphs[rows.first_lost ? rows.first_lost : columns.first_lost]
                    .character);
    }
    if (count) {
        header->rows = (uint8_t)rows.count;
        header->columns = (uint8_t)columns.count;
        for (size_t i = 0; i < font->glyph_count; i++) {
            buffer_add(out, &(flyi_font_classes){rows.classes[i], columns.classes[i]}, 2);
        }
        int8_t *table = buffer_add(out, NULL, (size_t)header->rows * header->columns);
        for (const kerning_entry *entry = entries; entry < entries + count; entry++) {
            const uint8_t column = columns.classes[entry->glyph];
            table[entry->other * header->columns + column] = (int8_t)(column ? entry->amount : 0);
        }
    }
    region_free(&memory);
}

bool encode_extras(buffer *out, const char *path, const drawn_font *font) {
    buffer tables = {0};
    find_compositions(font, &tables);
    flyi_font_extras header = {.composition_count =
                                   (uint16_t)(tables.size / sizeof(flyi_font_composition))};
    if (font->pair_count) {
        encode_kerning(&tables, path, font, &header);
    }
    const bool needed = tables.size > 0;
    if (needed) {
        buffer_add(out, &header, sizeof header);
        buffer_add(out, tables.bytes, tables.size);
    }
    buffer_free(&tables);
    return needed;
}
