#include "strings/catalog.h"

#include <ctype.h>
#include <glib.h>
#include <string.h>

#include "assets/strings.h"
#include "job/job.h"

catalog *open_catalog(import *in) {
    catalog *all = &in->job->strings;
    if (in->file.size > MAX_STRINGS_FILE_BYTES) {
        report_error(at_file(in->file.path), "a file of strings may have at most %d MiB",
                     MAX_STRINGS_FILE_BYTES >> 20);
        return NULL;
    }
    const char *code = option_text(in, "source_language");
    if (!code) {
        return all;
    }
    place at = option_place(in, "source_language");
    const catalog_language *named = note_language(all, code, at);
    if (named && all->source_given && named != all->source) {
        report_error(at, "source_language is %s here, but %s for another file", named->name,
                     all->source->name);
        return NULL;
    }
    all->source = named;
    all->source_given = named != NULL;
    return named ? all : NULL;
}

bool is_language_code(const char *text) {
    return g_regex_match_simple("^[a-z]{2,3}([-_@][a-z0-9]{2,9}){0,3}$", text,
                                G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0);
}

static char *name_of_language(catalog *all, const char *code) {
    char *name = region_format(&all->memory, "%s", code);
    for (char *at = name; *at; at++) {
        *at = (char)(isalnum((unsigned char)*at) ? tolower(*at) : '_');
    }
    return name;
}

const catalog_language *find_language(catalog *all, const char *code) {
    return lookup_get(&all->languages_by_name, name_of_language(all, code), strlen(code));
}

static void *keep(catalog *all, buffer *list, lookup *by_name, const char *name, void *item) {
    buffer_add(list, (const void *)&item, sizeof item);
    return *lookup_place(by_name, &all->memory, name, strlen(name)) = item;
}

const catalog_language *note_language(catalog *all, const char *code, place at) {
    if (!is_language_code(code)) {
        report_error(at, "\"%s\" is not the code of a language, such as en or pt_BR", code);
        return NULL;
    }
    const catalog_language *known = find_language(all, code);
    if (known) {
        return known;
    }
    if (all->languages_by_name.count == FLYI_MAX_LANGUAGES) {
        report_error(at, "a pack holds at most %d languages", FLYI_MAX_LANGUAGES);
        return NULL;
    }
    catalog_language added = {name_of_language(all, code), at};
    return keep(all, &all->languages, &all->languages_by_name, added.name,
                region_copy(&all->memory, &added, sizeof added));
}

catalog_string *note_string(catalog *all, const char *name, place at) {
    catalog_string *known = lookup_get(&all->strings_by_name, name, strlen(name));
    if (known) {
        return known;
    }
    if (string_count(all) == MAX_ASSETS) {
        report_error(at, "a pack holds at most %d assets, and each string is one", MAX_ASSETS);
        return NULL;
    }
    catalog_string added = {.name = region_format(&all->memory, "%s", name), .at = at};
    return keep(all, &all->strings, &all->strings_by_name, added.name,
                region_copy(&all->memory, &added, sizeof added));
}

const wording *wording_in(const catalog_string *string, const catalog_language *language) {
    const wording *found = string->wordings;
    while (found && found->language != language) {
        found = found->next;
    }
    return found;
}

bool note_wording(catalog *all, catalog_string *string, wording given) {
    const wording *known = wording_in(string, given.language);
    if (known && *known->text && *given.text) {
        return refuse(given.at, "\"%s\" already has a text in %s, at %s:%ld", string->name,
                      given.language->name, known->at.path, known->at.line);
    }
    if (!known || *given.text) {
        given.text = region_format(&all->memory, "%s", given.text);
        given.next = string->wordings;
        string->wordings = region_copy(&all->memory, &given, sizeof given);
    }
    return true;
}

bool settle_source(catalog *all) {
    if (!all->source && string_count(all)) {
        all->source = note_language(all, "en", string_at(all, 0)->at);
        return all->source;
    }
    return true;
}

const char *text_in(const catalog *all, const catalog_string *string,
                    const catalog_language *language) {
    const wording *found = wording_in(string, language);
    bool is_source = language == all->source;
    if (found && *found->text && (is_source || !found->fuzzy)) {
        return found->text;
    }
    return is_source ? string->original : NULL;
}

void free_catalog(catalog *all) {
    buffer_free(&all->languages);
    buffer_free(&all->strings);
    region_free(&all->memory);
}
