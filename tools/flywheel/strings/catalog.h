// Translated strings. A job reads all its tables and PO files into one catalog before any other
// file, so that fonts can be cut to it, and stores the catalog after them.
#ifndef TOOL_STRINGS_CATALOG_H
#define TOOL_STRINGS_CATALOG_H

#include "job/import.h"
#include "support/lookup.h"

#define MAX_STRINGS_FILE_BYTES (32 << 20)

typedef struct catalog_language {
    const char *name; // in lower case, as in pt_br
    place at;         // where it first appears
} catalog_language;

// A string in one language.
typedef struct wording {
    const catalog_language *language;
    const char *text; // empty if it is missing
    bool fuzzy;       // the translator has yet to confirm it
    place at;
    struct wording *next;
} wording;

typedef struct catalog_string {
    const char *name;
    const char *original; // its msgid, which is its source unless the source language has a text
    place at;
    wording *wordings;
} catalog_string;

// Zero is an empty catalog.
typedef struct catalog {
    region memory;
    buffer languages, strings; // of pointers, in the order in which they came
    lookup languages_by_name, strings_by_name;
    const catalog_language *source;
    bool source_given;
    uint8_t *covered; // for each character: a font has it, or has been found to lack it
} catalog;

// csv.c and po.c

importer import_string_table, import_po;

// catalog.c

// The job's catalog, once the file's size and options are seen to; null after an error.
catalog *open_catalog(import *in);

// Whether text has the form of en, pt-BR or sr@latin.
bool is_language_code(const char *text);

// These find or add. They give null or false after an error.
const catalog_language *note_language(catalog *all, const char *code, place at);
catalog_string *note_string(catalog *all, const char *name, place at);
bool note_wording(catalog *all, catalog_string *string, wording given);

// Takes English for the source language, if there are strings and no file has named one.
bool settle_source(catalog *all);

// Null if there is none, or none that is confirmed.
const char *text_in(const catalog *all, const catalog_string *string,
                    const catalog_language *language);
const wording *wording_in(const catalog_string *string, const catalog_language *language);

static inline size_t string_count(const catalog *all) {
    return all->strings.size / sizeof(void *);
}

static inline catalog_string *string_at(const catalog *all, size_t index) {
    return (catalog_string *)((void **)all->strings.bytes)[index];
}

// Null if no file has that language.
const catalog_language *find_language(catalog *all, const char *code);

void free_catalog(catalog *all);

// coverage.c

// Everything that the strings can show in a language, or with a null one in all of them.
const char *shown_text(region *memory, const catalog *all, const catalog_language *language);

// Notes that a character needs no warning from warn_of_missing_glyphs.
void cover_character(catalog *all, uint32_t character);

// Warns of each character of the strings that no font has, the built-in one included.
void warn_of_missing_glyphs(catalog *all);

// store.c

// Checks the strings, and adds them and their languages to the pack.
bool store_catalog(catalog *all, pack_writer *pack);

// Prints the particulars of a language, for `flywheel info`.
void describe_language(FILE *out, const fly_pack *pack, fly_asset language);

#endif
