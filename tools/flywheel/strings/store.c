// Checks a catalog, and stores it as docs/formats/pack.md says.
#include <stdlib.h>
#include <string.h>

#include "assets/strings.h"
#include "output/names.h"
#include "strings/catalog.h"

typedef struct catalog_store {
    catalog *all;
    pack_writer *pack;
    const catalog_language *columns[FLYI_MAX_LANGUAGES];
    size_t column_count;
} catalog_store;

static int compare_languages(const void *a, const void *b) {
    return strcmp((*(const catalog_language *const *)a)->name,
                  (*(const catalog_language *const *)b)->name);
}

static int compare_strings(const void *a, const void *b) {
    return strcmp((*(const catalog_string *const *)a)->name,
                  (*(const catalog_string *const *)b)->name);
}

// The source comes first. The rest are sorted, so that moving a row or a column changes no id.
static void arrange(catalog_store *self) {
    catalog *all = self->all;
    size_t count = all->languages.size / sizeof(void *);
    qsort(all->languages.bytes, count, sizeof(void *), compare_languages);
    qsort(all->strings.bytes, string_count(all), sizeof(void *), compare_strings);
    self->columns[self->column_count++] = all->source;
    for (size_t i = 0; i < count; i++) {
        const catalog_language *language = ((const catalog_language **)all->languages.bytes)[i];
        if (language != all->source) {
            self->columns[self->column_count++] = language;
        }
    }
}

static bool check_translation(const catalog *all, const catalog_string *string,
                              const catalog_language *language) {
    const wording *found = wording_in(string, language);
    const char *text = text_in(all, string, language);
    const char *source_text = text_in(all, string, all->source);
    if (!text) {
        warning(found ? found->at : at_file(language->at.path),
                "\"%s\" is %s in %s, so its source will be shown", string->name,
                found && *found->text ? "marked fuzzy" : "missing", language->name);
        return true;
    }
    return (flyi_conversions_fit(text, source_text) && flyi_conversions_fit(source_text, text)) ||
           refuse(found->at,
                  "\"%s\" must have the same %% conversions as its source \"%s\", in the same "
                  "order",
                  text, source_text);
}

static bool check_string(const catalog_store *self, const catalog_string *string) {
    if (!text_in(self->all, string, self->all->source)) {
        return refuse(string->at,
                      "\"%s\" has no text in the source language, %s; give it one, or start the "
                      "key with # to leave the row out",
                      string->name, self->all->source->name);
    }
    bool done = true;
    for (size_t i = 1; i < self->column_count; i++) {
        done &= check_translation(self->all, string, self->columns[i]);
    }
    return done;
}

// Each language is charged with its own texts.
static bool store_language(catalog_store *self, size_t column) {
    const catalog_language *language = self->columns[column];
    for (size_t i = 0; i < string_count(self->all); i++) {
        writer_string(self->pack, text_in(self->all, string_at(self->all, i), language));
    }
    flyi_language record = {(uint32_t)column};
    return writer_asset(self->pack, FLY_ASSET_LANGUAGE, language->name, language->at.path,
                        writer_blob(self->pack, &record, sizeof record));
}

static bool store_string(catalog_store *self, const catalog_string *string) {
    uint32_t record[1 + FLYI_MAX_LANGUAGES] = {(uint32_t)self->column_count};
    for (size_t i = 0; i < self->column_count; i++) {
        record[1 + i] = writer_string(self->pack, text_in(self->all, string, self->columns[i]));
    }
    return writer_asset(self->pack, FLY_ASSET_STRING, string->name, string->at.path,
                        writer_blob(self->pack, record, (1 + self->column_count) * sizeof *record));
}

// "Quit" and "Quit?" are both good msgids, and numbering them would let a new string change what
// an old constant means.
static void withhold_shared_constants(catalog_store *self) {
    size_t count;
    const packed_asset *assets = writer_assets(self->pack, &count);
    lookup taken = {0};
    region *memory = &self->all->memory;
    for (size_t first = count - string_count(self->all), i = first; i < count; i++) {
        const char *constant = constant_of(memory, FLY_ASSET_STRING, assets[i].name);
        void **owner = lookup_place(&taken, memory, constant, strlen(constant));
        const packed_asset *other = *owner;
        if (other) {
            warning(string_at(self->all, i - first)->at,
                    "\"%s\" and \"%s\" would both be %s, so neither gets a constant; "
                    "fly_string_named finds them",
                    assets[i].name, other->name, constant);
            writer_withhold_constant(self->pack, i);
            writer_withhold_constant(self->pack, (size_t)(other - assets));
        }
        *owner = (void *)&assets[i];
    }
}

bool store_catalog(catalog *all, pack_writer *pack) {
    if (!string_count(all)) {
        return true;
    }
    catalog_store self = {.all = all, .pack = pack};
    bool done = true;
    arrange(&self);
    for (size_t i = 0; i < string_count(all); i++) {
        done &= check_string(&self, string_at(all, i));
    }
    for (size_t i = 0; done && i < self.column_count; i++) {
        done = store_language(&self, i);
    }
    for (size_t i = 0; done && i < string_count(all); i++) {
        done = store_string(&self, string_at(all, i));
    }
    if (done) {
        withhold_shared_constants(&self);
        warn_of_missing_glyphs(all);
    }
    return done;
}

void describe_language(FILE *out, const fly_pack *pack, fly_asset language) {
    uint32_t column =
        ((const flyi_language *)flyi_pack_asset(pack, language, FLY_ASSET_LANGUAGE))->column;
    size_t total = 0, translated = 0;
    for (uint32_t id = 1; id <= pack->asset_count; id++) {
        const flyi_string *string = flyi_pack_asset(pack, (fly_asset)id, FLY_ASSET_STRING);
        total += string != NULL;
        translated += string && column < string->count && flyi_string_texts(string)[column];
    }
    fprintf(out, "%zu of %zu strings%s", translated, total, column ? "" : ", the source");
}
