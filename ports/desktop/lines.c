#include "lines.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "report.h"
#include "utf16.h"

static bool starts_with(const uint8_t *text, const char *prefix) {
    return strncmp((const char *)text, prefix, strlen(prefix)) == 0;
}

// Leaves lower case outside quotes, one kind of space and one kind of line end. Returns the new
// length.
static size_t normalise(uint8_t *text, size_t size) {
    size_t length = 0;
    bool quoted = false;
    for (size_t at = 0; at < size; at++) {
        uint8_t c = text[at];
        if (starts_with(text + at, "\xEF\xBB\xBF")) { // also where files were joined
            at += 2;
            continue;
        }
        if (c == '\r') {
            at += text[at + 1] == '\n';
            c = '\n';
        } else if (c == '\t' || starts_with(text + at, "\xC2\xA0")) {
            at += c != '\t';
            c = ' ';
        }
        quoted = c != '\n' && quoted != (c == '"');
        text[length++] = !quoted && c >= 'A' && c <= 'Z' ? (uint8_t)(c - 'A' + 'a') : c;
    }
    text[length] = 0;
    return length;
}

static char *trim(char *text) {
    size_t length = 0;
    for (bool quoted = false; text[length] && (quoted || text[length] != '#'); length++) {
        quoted ^= text[length] == '"';
    }
    while (length && text[length - 1] == ' ') {
        length--;
    }
    text[length] = 0;
    return text + strspn(text, " ");
}

// Reads a file as UTF-8 with a zero after it.
static bool read_text(const char *path, fly_buffer *contents) {
    if (!flyi_read_file(path, contents)) {
        return false;
    }
    if (!starts_with(contents->bytes, "\xFF\xFE") && !starts_with(contents->bytes, "\xFE\xFF")) {
        return true;
    }
    char *text = calloc(contents->size / 2 * 3 + 1, 1);
    size_t size = text ? flyi_from_utf16(contents->bytes, contents->size, text) : SIZE_MAX;
    free(contents->bytes);
    *contents = (fly_buffer){text, size, size};
    if (size == SIZE_MAX) {
        free(text);
        flyi_tell("%s: its UTF-16 cannot be read; save it as UTF-8", path);
    }
    return size != SIZE_MAX;
}

bool flyi_read_lines(const char *path, flyi_line_fn *take, void *user) {
    fly_buffer contents;
    if (!read_text(path, &contents)) {
        return false;
    }
    char *text = contents.bytes;
    const char *end = text + normalise(contents.bytes, contents.size);
    bool ok = true;
    for (flyi_words line = {.path = path, .number = 1}; ok && text < end; line.number++) {
        char *stop = text + strcspn(text, "\n");
        if (!*stop && stop < end) {
            ok = flyi_tell("%s:%lu: this is not text: it holds a zero byte", path, line.number);
            break;
        }
        *stop = 0;
        line.rest = trim(text);
        ok = !*line.rest || take(user, &line);
        text = stop + 1;
    }
    free(contents.bytes);
    return ok;
}

const char *flyi_next_word(flyi_words *line) {
    char *word = line->rest;
    char *stop = word + strcspn(word, " ");
    line->rest = stop + strspn(stop, " ");
    *stop = 0;
    return word;
}

fly_buttons flyi_next_button(flyi_words *line) {
    const char *name = flyi_next_word(line);
    fly_buttons button = fly_button_named(name);
    if (!button) {
        flyi_expected(line, "a button (up down left right a b x y start select l r mouse_right)",
                      name);
    }
    return button;
}

bool flyi_expected(const flyi_words *line, const char *expected, const char *found) {
    if (!*found) {
        return flyi_tell("%s:%lu: expected %s, but the line ends", line->path, line->number,
                         expected);
    }
    char shown[41];
    fly_format(shown, sizeof shown, "%s", found);
    for (char *c = shown; *c; c++) {
        if ((unsigned char)*c < ' ') { // a terminal would act on it
            *c = '?';
        }
    }
    return flyi_tell("%s:%lu: expected %s, but found \"%s\"", line->path, line->number, expected,
                     shown);
}

bool flyi_parse_number(const char *text, int64_t least, int64_t most, int64_t *number) {
    char *end;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return end != text && !*end && !errno && *number >= least && *number <= most;
}
