// gettext's PO files and their templates, through libgettextpo.
#include <gettext-po.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "strings/catalog.h"
#include "support/files.h"
#include "support/text.h"

typedef struct po_reader {
    import *in;
    catalog *all;
    source text;
    const char *charset;
    const catalog_language *language; // null for a template
    const char *next_entry;           // where the search for the next message's line starts
    place at;
    bool failed;
} po_reader;

// The library's handlers take no pointer of their caller's.
static po_reader *reading;

static void on_problem(int severity, po_message_t message, const char *path, size_t line,
                       size_t column, int multiline, const char *text) {
    (void)message, (void)path, (void)column, (void)multiline;
    // Its warnings are of character sets, which `to_utf8` checks for itself.
    if (severity != PO_SEVERITY_WARNING && !reading->failed) {
        bool is_encoding = strstr(text, "multibyte");
        reading->failed =
            !refuse(at_line(reading->text.path, line == (size_t)-1 ? 0 : (long)line), "%s%s", text,
                    is_encoding ? "; save the file in its header's charset" : "");
    }
    if (severity == PO_SEVERITY_FATAL_ERROR) {
        exit(EXIT_FAILURE); // the library cannot go on
    }
}

static void on_two_problems(int severity, po_message_t message, const char *path, size_t line,
                            size_t column, int multiline, const char *text, po_message_t message2,
                            const char *path2, size_t line2, size_t column2, int multiline2,
                            const char *text2) {
    (void)message2, (void)path2, (void)column2, (void)multiline2, (void)text2;
    on_problem(severity, message, path, line, column, multiline,
               region_format(&reading->in->memory, "%s; see line %zu", text, line2));
}

// The library reads only from a path, and refuses a byte order mark, so it gets a clean copy.
static po_file_t parse(po_reader *self) {
    static const struct po_xerror_handler handler = {on_problem, on_two_problems};
    char *path = NULL;
    GError *error = NULL;
    int descriptor = g_file_open_tmp("flywheel-XXXXXX.po", &path, &error);
    po_file_t file = NULL;
    if (descriptor >= 0 && g_close(descriptor, &error) &&
        g_file_set_contents_full(path, (const char *)self->text.bytes, (gssize)self->text.size,
                                 G_FILE_SET_CONTENTS_NONE, 0600, &error)) {
        reading = self;
        file = po_file_read(path, &handler);
        reading = NULL;
    }
    if (!file) {
        self->failed = !refuse(self->at, "cannot make a temporary copy: %s",
                               error ? error->message : "it cannot be read");
    }
    if (path) {
        g_remove(path);
    }
    g_free(path);
    g_clear_error(&error);
    return file;
}

static const char *header_field(po_reader *self, po_file_t file, const char *name) {
    const char *header = po_file_domain_header(file, NULL);
    char *value = header ? po_header_field(header, name) : NULL;
    region_adopt(&self->in->memory, value, free);
    return value ? g_strstrip(value) : "";
}

static bool read_header(po_reader *self, po_file_t file) {
    const char *charset = strstr(header_field(self, file, "Content-Type"), "charset=");
    charset = charset ? charset + strlen("charset=") : "CHARSET";
    // A template has a placeholder, and UTF-16 has been decoded already.
    bool is_unicode = strcmp(charset, "CHARSET") == 0 || strncasecmp(charset, "UTF", 3) == 0;
    self->charset = is_unicode ? "UTF-8" : charset;
    if (strcasecmp(path_extension(self->text.path), "pot") == 0) {
        return true;
    }
    const char *code = header_field(self, file, "Language");
    code = *code ? code : path_stem(&self->in->memory, self->text.path);
    if (!is_language_code(code)) {
        return refuse(self->at,
                      "\"%s\" is not the code of a language; give the header a line such as "
                      "\"Language: fr\\n\"",
                      code);
    }
    self->language = note_language(self->all, code, self->at);
    return self->language;
}

static const char *to_utf8(po_reader *self, const char *text) {
    char *converted = g_convert(text, -1, "UTF-8", self->charset, NULL, NULL, NULL);
    region_adopt(&self->in->memory, converted, g_free);
    if (!converted && !self->failed) {
        self->failed = !refuse(self->at,
                               "the text is not in %s; save the file as UTF-8, with "
                               "charset=UTF-8 in its header",
                               self->charset);
    }
    return converted ? converted : "";
}

// The library does not tell a message's line, but gives the messages in order.
static void find_next_line(po_reader *self) {
    while (*self->next_entry) {
        const char *line = self->next_entry + strspn(self->next_entry, " \t");
        self->next_entry = line + strcspn(line, "\n");
        self->next_entry += *self->next_entry != 0;
        self->at.line++;
        if (strncmp(line, "msgid", 5) == 0 && line[5] != '_') {
            return;
        }
    }
}

static bool read_message(po_reader *self, po_message_t message) {
    const char *original = to_utf8(self, po_message_msgid(message));
    const char *context = po_message_msgctxt(message);
    const char *text = to_utf8(self, po_message_msgstr(message));
    const char *name =
        context ? region_format(&self->in->memory, "%s/%s", to_utf8(self, context), original)
                : original;
    if (po_message_msgid_plural(message)) {
        warning(self->at,
                "\"%s\" is left out, since plural forms are not supported; use a wording that "
                "suits any number, such as \"Coins: %%d\"",
                name);
        return true;
    }
    catalog_string *string = self->failed ? NULL : note_string(self->all, name, self->at);
    if (string && !string->original) {
        string->original = string->name + strlen(name) - strlen(original);
    }
    wording given = {self->language, text, po_message_is_fuzzy(message), self->at, NULL};
    return string && (!self->language || note_wording(self->all, string, given));
}

static bool read_domain(po_reader *self, po_file_t file, const char *domain) {
    po_message_iterator_t messages = po_message_iterator(file, domain);
    bool done = true;
    for (po_message_t message; done && (message = po_next_message(messages)) != NULL;) {
        if (!po_message_is_obsolete(message)) {
            find_next_line(self);
            done = !*po_message_msgid(message) || read_message(self, message);
        }
    }
    po_message_iterator_free(messages);
    return done && !self->failed;
}

bool import_po(import *in) {
    po_reader self = {.in = in, .all = open_catalog(in), .at = at_file(in->file.path)};
    if (!self.all || !decode_text(&in->memory, in->file, &self.text)) {
        return false;
    }
    self.next_entry = (const char *)self.text.bytes;
    po_file_t file = parse(&self);
    if (!file) {
        return false;
    }
    bool done = !self.failed && read_header(&self, file);
    for (const char *const *domain = po_file_domains(file); done && *domain; domain++) {
        done = read_domain(&self, file, *domain);
    }
    po_file_free(file);
    return done;
}
