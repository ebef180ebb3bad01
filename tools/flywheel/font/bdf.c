// FreeType reads BDF, but it fills a short or garbled bitmap with blanks, reads a bad number as
// zero, and gives no line for what it does refuse. This pass over the glyphs closes those gaps.
#include "font.h"

#include <stdlib.h>
#include <string.h>

#define MAX_NUMBER 32767

typedef struct scan {
    place at;
    enum { BETWEEN_GLYPHS, IN_GLYPH, IN_BITMAP, ENDED } part;
    bool has_encoding, has_box;
    long width, rows_left;
} scan;

static bool starts_with(const char *line, const char *word) {
    size_t length = strlen(word);
    return !strncmp(line, word, length) && strchr(" \t\r\n", line[length]);
}

static bool read_numbers(const scan *self, const char *line, int count, long limit, long *numbers) {
    int keyword = (int)strcspn(line, " \t\r\n");
    const char *next = line + keyword;
    for (int i = 0; i < count; i++) {
        next += strspn(next, " \t");
        char *end = NULL;
        numbers[i] = strtol(next, &end, 10);
        if (strchr("\r\n", *next) || end == next || !strchr(" \t\r\n", *end) ||
            numbers[i] < -limit || numbers[i] > limit) {
            return refuse(self->at, "%.*s needs %d whole number%s within ±%ld", keyword, line,
                          count, count == 1 ? "" : "s", limit);
        }
        next = end;
    }
    return true;
}

static bool scan_glyph_line(scan *self, const char *line) {
    long numbers[4] = {0};
    if (starts_with(line, "ENCODING")) {
        self->has_encoding = true;
        return read_numbers(self, line, 1, INT32_MAX, numbers);
    }
    if (starts_with(line, "DWIDTH")) {
        return read_numbers(self, line, 1, MAX_NUMBER, numbers) &&
               (numbers[0] >= 0 || refuse(self->at, "a negative DWIDTH is not supported"));
    }
    if (starts_with(line, "BBX")) {
        self->has_box = read_numbers(self, line, 4, MAX_NUMBER, numbers);
        self->width = numbers[0];
        self->rows_left = numbers[1];
        return self->has_box && ((numbers[0] >= 0 && numbers[1] >= 0) ||
                                 refuse(self->at, "BBX has a negative size"));
    }
    if (starts_with(line, "BITMAP")) {
        self->part = IN_BITMAP;
        return (self->has_encoding && self->has_box) ||
               refuse(self->at, "the glyph has no %s", self->has_box ? "ENCODING" : "BBX");
    }
    if (starts_with(line, "ENDCHAR") || starts_with(line, "STARTCHAR")) {
        return refuse(self->at, "the glyph has no BITMAP");
    }
    return true;
}

static bool scan_bitmap_line(scan *self, const char *line) {
    if (starts_with(line, "ENDCHAR")) {
        self->part = BETWEEN_GLYPHS;
        return self->rows_left <= 0 || !self->width ||
               refuse(self->at, "the bitmap lacks %ld of the rows that BBX gives", self->rows_left);
    }
    size_t digits = strspn(line, "0123456789ABCDEFabcdef");
    if (!strchr(" \t\r\n", line[digits]) || (long)digits * 4 < self->width) {
        return refuse(self->at, "expected a row of %ld pixels in hexadecimal", self->width);
    }
    if (--self->rows_left < 0 && strspn(line, "0") < digits) {
        warning(self->at, "a row beyond the height that BBX gives is ignored");
    }
    return true;
}

static bool scan_line(scan *self, const char *line) {
    if (strchr("\r\n", line[strspn(line, " \t")]) || starts_with(line, "COMMENT")) {
        return true;
    }
    if (self->part != BETWEEN_GLYPHS) {
        return self->part == IN_GLYPH ? scan_glyph_line(self, line) : scan_bitmap_line(self, line);
    }
    if (starts_with(line, "STARTCHAR")) {
        *self = (scan){.at = self->at, .part = IN_GLYPH};
    } else if (starts_with(line, "ENDFONT")) {
        self->part = ENDED;
    }
    return true;
}

bool check_bdf(source file) {
    const char *line = (const char *)file.bytes;
    scan self = {.at = at_line(file.path, 0)};
    while (*line && self.part != ENDED) {
        self.at.line++;
        if (!scan_line(&self, line)) {
            return false;
        }
        line += strcspn(line, "\r\n");
        line += *line == '\r';
        line += *line == '\n';
    }
    return self.part == ENDED || refuse(self.at, "the file ends without ENDFONT");
}
