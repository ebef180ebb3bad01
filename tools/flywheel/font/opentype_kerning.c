// Finds kerning by having HarfBuzz set each pair of characters. FreeType reads only the `kern`
// table, which most recent fonts have left for GPOS.
#include "font.h"

#include <hb-ot.h>
#include <hb.h>

// The work grows with the square of this.
#define MAX_KERNED_CHARACTERS 768

typedef struct candidate {
    hb_codepoint_t character, glyph;
} candidate;

typedef struct typesetter {
    hb_font_t *font; // in the font's own units, so that nothing is rounded but the result
    hb_buffer_t *text;
} typesetter;

// The glyphs that the font's kerning can concern; null if that may be any.
static hb_set_t *kerned_glyphs(hb_face_t *face) {
    hb_blob_t *table = hb_face_reference_table(face, HB_TAG('k', 'e', 'r', 'n'));
    const bool has_table = hb_blob_get_length(table) > 0;
    hb_blob_destroy(table);
    const hb_tag_t features[] = {HB_TAG('k', 'e', 'r', 'n'), HB_TAG_NONE};
    hb_set_t *lookups = hb_set_create();
    hb_ot_layout_collect_lookups(face, HB_OT_TAG_GPOS, NULL, NULL, features, lookups);
    hb_set_t *glyphs = has_table && hb_set_is_empty(lookups) ? NULL : hb_set_create();
    for (hb_codepoint_t index = HB_SET_VALUE_INVALID; hb_set_next(lookups, &index);) {
        hb_ot_layout_lookup_collect_glyphs(face, HB_OT_TAG_GPOS, index, NULL, glyphs, NULL, NULL);
    }
    hb_set_destroy(lookups);
    return glyphs;
}

static size_t find_candidates(const font_draft *draft, hb_font_t *font, candidate *found) {
    const drawn_glyph *glyphs = (const drawn_glyph *)draft->glyphs.bytes;
    hb_set_t *kerned = kerned_glyphs(hb_font_get_face(font));
    size_t count = 0;
    for (size_t i = 0; i < draft->glyphs.size / sizeof *glyphs; i++) {
        candidate next = {glyphs[i].character, 0};
        if (!glyphs[i].advance || !hb_font_get_nominal_glyph(font, next.character, &next.glyph) ||
            (kerned && !hb_set_has(kerned, next.glyph))) {
            continue;
        }
        if (count == MAX_KERNED_CHARACTERS) {
            warning(at_file(draft->in->file.path),
                    "only %d characters are kerned, so none from U+%04X on is; choose fewer "
                    "`characters`",
                    MAX_KERNED_CHARACTERS, (unsigned)next.character);
            break;
        }
        found[count++] = next;
    }
    hb_set_destroy(kerned);
    return count;
}

// How much wider two characters are together than apart. 0 if the font sets them as other glyphs.
static int64_t measure_pair(const typesetter *self, candidate first, candidate second) {
    static const hb_feature_t no_ligatures[] = {
        {HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'a', 'l', 't'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
    };
    const hb_codepoint_t both[] = {first.character, second.character};
    hb_buffer_clear_contents(self->text);
    hb_buffer_add_codepoints(self->text, both, 2, 0, 2);
    hb_buffer_set_direction(self->text, HB_DIRECTION_LTR);
    // Left unset, the language would be that of the machine's locale.
    hb_buffer_set_language(self->text, hb_language_from_string("und", -1));
    hb_buffer_guess_segment_properties(self->text);
    hb_shape(self->font, self->text, no_ligatures, FLY_COUNT(no_ligatures));
    unsigned count = 0;
    const hb_glyph_info_t *set = hb_buffer_get_glyph_infos(self->text, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(self->text, NULL);
    if (count != 2 || set[0].codepoint != first.glyph || set[1].codepoint != second.glyph ||
        !places[0].x_advance || !places[1].x_advance) {
        return 0;
    }
    return (int64_t)places[0].x_advance - hb_font_get_glyph_h_advance(self->font, first.glyph) +
           places[1].x_advance - hb_font_get_glyph_h_advance(self->font, second.glyph);
}

void read_opentype_kerning(font_draft *draft, int size) {
    const source file = draft->in->file;
    hb_blob_t *blob = hb_blob_create((const char *)file.bytes, (unsigned)file.size,
                                     HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(blob, 0);
    const typesetter self = {hb_font_create(face), hb_buffer_create()};
    const int64_t em = hb_face_get_upem(face);
    candidate candidates[MAX_KERNED_CHARACTERS];
    const size_t count = find_candidates(draft, self.font, candidates);
    for (size_t i = 0; i < count * count; i++) {
        const candidate first = candidates[i / count], second = candidates[i % count];
        const int64_t scaled = measure_pair(&self, first, second) * size;
        const kerning_pair pair = {first.character, second.character,
                                   (int)((scaled + (scaled < 0 ? -em : em) / 2) / em)};
        if (pair.amount) {
            buffer_add(&draft->pairs, &pair, sizeof pair);
        }
    }
    hb_buffer_destroy(self.text);
    hb_font_destroy(self.font);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
}
