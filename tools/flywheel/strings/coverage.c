// Which characters the strings need of a font.
#include <string.h>
#include <utf8proc.h>

#include "assets/strings.h"
#include "font/font.h"
#include "gfx/text/glyphs.h"
#include "strings/catalog.h"
#include "support/text.h"

static void add_shown(buffer *out, const char *text) {
    buffer_format(out, "%s\n", text);
    for (char kind; (kind = flyi_next_conversion(&text).kind) != 0;) {
        buffer_format(out, "%s%s\n", strchr("duxX", kind) ? "0123456789" : "",
                      kind == 'd'   ? "-"
                      : kind == 'x' ? "abcdef"
                      : kind == 'X' ? "ABCDEF"
                                    : "");
    }
}

const char *shown_text(region *memory, const catalog *all, const catalog_language *language) {
    buffer out = {0};
    for (size_t i = 0; i < string_count(all); i++) {
        const catalog_string *string = string_at(all, i);
        const char *source_text = text_in(all, string, all->source);
        if (source_text && !(language && text_in(all, string, language))) {
            add_shown(&out, source_text);
        }
        for (const wording *each = string->wordings; each; each = each->next) {
            if (!language || each->language == language) {
                const char *text = text_in(all, string, each->language);
                add_shown(&out, text ? text : "");
            }
        }
    }
    return buffer_keep(&out, memory);
}

void cover_character(catalog *all, uint32_t character) {
    if (string_count(all)) {
        if (!all->covered) {
            all->covered = region_alloc(&all->memory, FLYI_LAST_CHARACTER + 1, 1);
        }
        all->covered[character] = 1;
    }
}

static bool is_covered(const catalog *all, uint32_t character) {
    return character <= 0xFF || all->covered[character] ||
           utf8proc_get_property((utf8proc_int32_t)character)->ignorable;
}

static void warn_of_text(catalog *all, const char *text, place at) {
    for (uint32_t last = 0; *text;) {
        const char *start = text;
        uint32_t character = next_character(&text);
        uint32_t composed = compose_characters(last, character);
        last = composed ? composed : character;
        if (!is_covered(all, character) && !is_covered(all, last)) {
            cover_character(all, last);
            warning(at, "no font has U+%04X (%.*s), which this string uses", (unsigned)character,
                    (int)(text - start), start);
        }
    }
}

void warn_of_missing_glyphs(catalog *all) {
    cover_character(all, FLYI_REPLACEMENT);
    for (size_t i = 0; i < string_count(all); i++) {
        const catalog_string *string = string_at(all, i);
        if (string->original && text_in(all, string, all->source) == string->original) {
            warn_of_text(all, string->original, string->at);
        }
        for (const wording *each = string->wordings; each; each = each->next) {
            if (text_in(all, string, each->language) == each->text) {
                warn_of_text(all, each->text, each->at);
            }
        }
    }
}
