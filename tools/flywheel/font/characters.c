// The options that choose a font's characters.
#include "font.h"
#include "gfx/text/glyphs.h"
#include "job/job.h"
#include "support/files.h"
#include "support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define STRINGS "strings"
#define SEPARATORS ", \t"

static const struct {
    const char *name;
    uint32_t first, last;
} named_sets[] = {
    {"all", 1, FLYI_LAST_CHARACTER}, {"digits", '0', '9'},
    {"ascii", 0x20, 0x7E},           {"latin1", 0x20, 0x7E},
    {"latin1", 0xA0, 0xFF},          {"punctuation", 0x2013, 0x2014},
    {"punctuation", 0x2018, 0x201E}, {"punctuation", 0x2026, 0x2026},
    {"punctuation", 0x20AC, 0x20AC},
};

static bool add_named_set(character_set *set, const char *name, size_t length) {
    bool found = false;
    for (size_t i = 0; i < FLY_COUNT(named_sets); i++) {
        if (strlen(named_sets[i].name) == length && !memcmp(named_sets[i].name, name, length)) {
            uint32_t first = named_sets[i].first;
            memset(set->wanted + first, 1, named_sets[i].last - first + 1);
            found = true;
        }
    }
    return found;
}

uint32_t compose_characters(uint32_t base, uint32_t mark) {
    utf8proc_int32_t both[] = {(utf8proc_int32_t)base, (utf8proc_int32_t)mark};
    bool one = utf8proc_category(both[1]) == UTF8PROC_CATEGORY_MN &&
               utf8proc_normalize_utf32(both, 2, UTF8PROC_COMPOSE | UTF8PROC_STABLE) == 1;
    return one ? (uint32_t)both[0] : 0;
}

// A letter and its marks may be drawn as one glyph or as several, so all are wanted, and none of
// them is missed.
static bool add_text(character_set *set, const char *text, const char *end) {
    for (uint32_t last = 0; text < end;) {
        utf8proc_int32_t code;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, end - text, &code);
        if (size < 1) {
            return false;
        }
        text += size;
        const uint32_t character = (uint32_t)code, composed = compose_characters(last, character);
        last = composed ? composed : character;
        if (character == FLYI_SOFT_HYPHEN) {
            set->wanted['-'] = 1;
        } else if (character >= ' ' && !utf8proc_get_property(code)->ignorable) {
            set->wanted[character] = set->wanted[last] = 1;
            set->named[character] |= !composed;
        }
    }
    return true;
}

static bool read_code(const char **text, unsigned long *code) {
    if (strncmp(*text, "U+", 2) != 0 || !isxdigit((unsigned char)(*text)[2])) {
        return false;
    }
    char *end = NULL;
    *code = strtoul(*text + 2, &end, 16);
    *text = end;
    return *code <= FLYI_LAST_CHARACTER;
}

// U+20AC, or U+0400-U+04FF.
static bool add_codes(character_set *set, const char *text, const char *end) {
    unsigned long first = 0;
    if (!read_code(&text, &first)) {
        return false;
    }
    unsigned long last = first;
    if (*text == '-') {
        text++;
        if (!read_code(&text, &last)) {
            return false;
        }
    }
    if (text != end || last < first) {
        return false;
    }
    memset(set->wanted + first, 1, last - first + 1);
    set->named[first] |= first == last;
    return true;
}

static bool names_strings(const char *word, size_t length) {
    return strncmp(word, STRINGS, strlen(STRINGS)) == 0 &&
           (length == strlen(STRINGS) || word[strlen(STRINGS)] == ':');
}

// `strings`, or `strings:fr` for one language.
static bool add_strings(import *in, character_set *set, const char *word) {
    catalog *all = &in->job->strings;
    const char *colon = strchr(word, ':');
    const catalog_language *language = colon ? find_language(all, colon + 1) : NULL;
    if (!string_count(all) || (colon && !language)) {
        return refuse(option_place(in, "characters"),
                      "characters: '%s' needs a .csv or .po file of strings%s to be packed with "
                      "the font",
                      word, colon ? " in that language" : "");
    }
    const char *text = shown_text(&in->memory, all, language);
    // Strings that are not UTF-8 have had their error.
    return add_text(set, text, text + strlen(text));
}

static bool add_list(import *in, character_set *set, const char *list) {
    for (list += strspn(list, SEPARATORS); *list; list += strspn(list, SEPARATORS)) {
        size_t length = strcspn(list, SEPARATORS);
        if (*list == '"') {
            const char *close = strchr(list + 1, '"');
            if (!close || !add_text(set, list + 1, close)) {
                return refuse(option_place(in, "characters"),
                              "characters: %s is not UTF-8 between two quotes", list);
            }
            length = (size_t)(close + 1 - list);
        } else if (names_strings(list, length)) {
            if (!add_strings(in, set, region_copy(&in->memory, list, length))) {
                return false;
            }
        } else if (!add_named_set(set, list, length) && !add_codes(set, list, list + length)) {
            return refuse(
                option_place(in, "characters"),
                "characters: '%.*s' is none of all, ascii, latin1, digits, punctuation, strings, "
                "U+20AC, U+0400-U+04FF or \"quoted text\"",
                (int)length, list);
        }
        list += length;
    }
    return true;
}

static bool add_file(import *in, character_set *set, const char *name) {
    const char *path = path_resolve(&in->memory, at_file(in->file.path), name);
    source file, text;
    return import_read(in, option_place(in, "characters_from"), path, &file) &&
           decode_text(&in->memory, file, &text) &&
           (add_text(set, (const char *)text.bytes, (const char *)text.bytes + text.size) ||
            refuse(at_file(file.path), "this is not UTF-8"));
}

bool choose_characters(import *in, const char *fallback, character_set *set) {
    const char *list = option_text(in, "characters");
    const char *file = option_text(in, "characters_from");
    set->wanted = region_alloc(&in->memory, FLYI_LAST_CHARACTER + 1, 1);
    set->named = region_alloc(&in->memory, FLYI_LAST_CHARACTER + 1, 1);
    set->wanted[' '] = set->wanted[FLYI_REPLACEMENT] = 1;
    list = list ? list : file ? "" : fallback;
    return add_list(in, set, list) && (!file || add_file(in, set, file));
}
