// Tables of strings, as spreadsheets save them: a column of keys, and one for each language.
#include <csv.h>
#include <glib.h>
#include <string.h>

#include "job/job.h"
#include "strings/catalog.h"
#include "support/text.h"

// The row of headings, whose first cell shows which separator the file has.
#define HEADINGS "^[,;\\t ]*\"?keys?\"? *([,;\\t])"
#define NOTES "^([_#].*|comments?|notes?|context|description)?$"

typedef struct table_reader {
    import *in;
    catalog *all; // null until a heading has named a language
    place at;     // of the row being read
    long line;
    buffer cells; // char *
    size_t key_column, column_count;
    const catalog_language **columns; // null for one that holds no language
    bool failed;
} table_reader;

static char *cell_at(const table_reader *self, size_t column) {
    return column < self->cells.size / sizeof(char *) ? ((char **)self->cells.bytes)[column] : NULL;
}

static bool read_heading(table_reader *self, size_t column) {
    const char *heading = cell_at(self, column);
    if (!is_language_code(heading)) {
        if (!g_regex_match_simple(NOTES, heading, G_REGEX_CASELESS | G_REGEX_RAW, 0)) {
            warning(self->at,
                    "the column \"%s\" is left out; head it with a language's code, such as fr, "
                    "or start its heading with _ if it holds notes",
                    heading);
        }
        return true;
    }
    self->columns[column] = note_language(self->all, heading, self->at);
    self->all->source = self->all->source ? self->all->source : self->columns[column];
    return self->columns[column];
}

static bool read_headings(table_reader *self) {
    self->column_count = self->cells.size / sizeof(char *);
    self->columns = (const catalog_language **)region_alloc(&self->in->memory, self->column_count,
                                                            sizeof(void *));
    bool has_language = false;
    for (size_t i = 0; i < self->column_count; i++) {
        const char *heading = g_strstrip(cell_at(self, i));
        self->key_column += i == self->key_column && !*heading;
        has_language |= i > self->key_column && is_language_code(heading);
    }
    self->all = has_language ? open_catalog(self->in) : NULL;
    for (size_t i = self->key_column + 1; self->all && i < self->column_count; i++) {
        if (!read_heading(self, i)) {
            return false;
        }
    }
    return !has_language || self->all;
}

static bool read_cell(table_reader *self, const char *key, size_t column) {
    const char *text = cell_at(self, column);
    if (column >= self->column_count && *text) {
        return refuse(self->at, "the row has more cells than there are headings; a text that "
                                "holds the separator must be in quotes");
    }
    if (column >= self->column_count || !self->columns[column] || (!*key && !*text)) {
        return true;
    }
    if (!*key) {
        return refuse(self->at, "the text \"%s\" has no key", text);
    }
    catalog_string *string = note_string(self->all, key, self->at);
    return string &&
           note_wording(self->all, string, (wording){self->columns[column], text, .at = self->at});
}

static bool read_row(table_reader *self) {
    char *key = cell_at(self, self->key_column);
    if (!key || *g_strstrip(key) == '#') {
        return true;
    }
    bool done = !*key || note_string(self->all, key, self->at);
    for (size_t column = self->key_column + 1; done && cell_at(self, column); column++) {
        done = read_cell(self, key, column);
    }
    return done;
}

static void on_cell(void *text, size_t size, void *user) {
    table_reader *self = user;
    char *cell = region_copy(&self->in->memory, size ? text : "", size);
    buffer_add(&self->cells, (const void *)&cell, sizeof cell);
    for (; *cell; cell++) {
        self->line += *cell == '\n';
    }
}

static void on_row(int ending, void *user) {
    (void)ending;
    table_reader *self = user;
    if (!self->failed) {
        self->failed = !self->columns ? !read_headings(self) : self->all && !read_row(self);
    }
    self->cells.size = 0;
    self->at.line = ++self->line;
}

// Spreadsheets do not quote a text for the spaces at its ends, so none is trimmed.
static int is_never_space(unsigned char character) {
    (void)character;
    return 0;
}

static void parse(table_reader *self, const char *text, char separator) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    // Someone who types `key, en` means the same by the spaces in each row.
    if (separator == '\t' || strchr(text + strspn(text, ",; "), separator)[1] != ' ') {
        csv_set_space_func(&parser, is_never_space);
    }
    csv_set_blk_size(&parser, strlen(text) + 1);
    bool whole = csv_parse(&parser, text, strlen(text), on_cell, on_row, self) == strlen(text) &&
                 csv_fini(&parser, on_cell, on_row, self) == 0;
    if (!whole && !self->failed && self->all) {
        self->failed = !refuse(self->at, "a quote is out of place or never closed; put the whole "
                                         "text in quotes, and double each quote inside it");
    }
    csv_free(&parser);
    buffer_free(&self->cells);
}

// Where the headings start; null if there are none. Titles may stand above them.
static const char *find_headings(const char *text, char *separator) {
    GRegex *pattern =
        g_regex_new(HEADINGS, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    GMatchInfo *match;
    int start = -1, end = 0;
    if (g_regex_match(pattern, text, 0, &match)) {
        g_match_info_fetch_pos(match, 0, &start, &end);
        *separator = text[end - 1];
    }
    g_match_info_free(match);
    g_regex_unref(pattern);
    return start < 0 ? NULL : text + start;
}

// A game may keep other tables among its assets.
static bool pass_over(import *in) {
    const char *cause = "not a table of strings, which is UTF-8 text with `key` for its first "
                        "heading, as in key,en,fr";
    if (job_is_named(in)) {
        return refuse(at_file(in->file.path), "%s; `--set data=yes` packs its bytes", cause);
    }
    warning(at_file(in->file.path),
            "%s; in " OPTIONS_FILE " give it `skip = yes`, or `data = yes` to pack its bytes",
            cause);
    return true;
}

bool import_string_table(import *in) {
    source file;
    bool were_muted = mute_reports(true);
    bool is_text = decode_text(&in->memory, in->file, &file);
    mute_reports(were_muted);
    char separator = 0;
    const char *start = is_text ? find_headings((const char *)file.bytes, &separator) : NULL;
    if (!start) {
        return pass_over(in);
    }
    table_reader self = {.in = in, .line = line_at(file, start)};
    self.at = at_line(file.path, self.line);
    parse(&self, start, separator);
    if (self.failed || !self.all) {
        return !self.failed && pass_over(in);
    }
    const char *bad;
    return g_utf8_validate((const char *)file.bytes, -1, &bad) ||
           refuse(at_line(file.path, line_at(file, bad)),
                  "this is not UTF-8, but perhaps Windows-1252; save the table as \"CSV UTF-8\"");
}
