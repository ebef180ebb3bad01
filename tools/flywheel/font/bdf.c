// Reads BDF 2.1 to 2.3. FreeType can too, but it refuses the many fonts in use that leave out
// CHARS, fills a damaged bitmap with blanks, and names no line in its errors.
#include "assets/font.h"
#include "font.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t"
#define LINE_ENDS "\r\n"
#define MAX_NUMBER 32767

typedef struct bdf_reader {
    font_draft *draft;
    place at;
    enum { BETWEEN_GLYPHS, IN_GLYPH, IN_BITMAP, ENDED } part;
    int ascent, descent;         // as declared
    int ink_ascent, ink_descent; // as found
    int depth, default_advance;
    int declared, count, unencoded; // glyphs
    uint8_t *seen;                  // for each character

    // The glyph being read.
    bool has_encoding, has_box;
    int encoding, row;
    drawn_glyph glyph;
    uint8_t *ink;
} bdf_reader;

// Both of these are also true at the end of the file.
static bool ends_line(char c) {
    return strchr(LINE_ENDS, c) != NULL;
}

static bool ends_word(char c) {
    return strchr(BLANKS LINE_ENDS, c) != NULL;
}

static bool starts_with(const char *line, const char *word) {
    size_t length = strlen(word);
    return !strncmp(line, word, length) && ends_word(line[length]);
}

static const char *next_word(const char *text) {
    text += strcspn(text, BLANKS LINE_ENDS);
    return text + strspn(text, BLANKS);
}

static bool read_numbers(const bdf_reader *self, const char *line, int count, int limit,
                         int *numbers) {
    const char *word = next_word(line);
    for (int i = 0; i < count; i++, word = next_word(word)) {
        char *end = NULL;
        long number = strtol(word, &end, 10);
        if (ends_line(*word) || end == word || !ends_word(*end) || number < -limit ||
            number > limit) {
            return refuse(self->at, "%.*s needs %d whole number%s within ±%d",
                          (int)strcspn(line, BLANKS LINE_ENDS), line, count, count == 1 ? "" : "s",
                          limit);
        }
        numbers[i] = (int)number;
    }
    return true;
}

// Version 2.3 adds the bits of a pixel after the size and the two resolutions.
static bool read_depth(bdf_reader *self, const char *line) {
    const char *word = next_word(next_word(next_word(next_word(line))));
    if (ends_line(*word)) {
        return true;
    }
    self->depth = *word - '0';
    return (strchr("1248", *word) && ends_word(word[1])) ||
           refuse(self->at, "SIZE must give 1, 2, 4 or 8 bits a pixel");
}

// Other parts of ISO 8859 are named by their CHARSET_ENCODING. Many fonts name none, and mean
// Latin-1.
static void check_character_set(const bdf_reader *self, const char *line) {
    const char *name = next_word(line);
    name += *name == '"';
    int length = (int)strcspn(name, "\"" LINE_ENDS);
    bool known = starts_with(line, "CHARSET_ENCODING")
                     ? strtol(name, NULL, 10) <= 1
                     : !strncasecmp(name, "ISO10646", 8) || !strncasecmp(name, "ISO8859", 7);
    if (length && !known) {
        warning(self->at,
                "the character set \"%.*s\" is not Unicode; its codes are taken as they are",
                length, name);
    }
}

static bool read_font_line(bdf_reader *self, const char *line) {
    const struct {
        const char *keyword;
        int *value, limit;
    } numbers[] = {{"FONT_ASCENT", &self->ascent, MAX_NUMBER},
                   {"FONT_DESCENT", &self->descent, MAX_NUMBER},
                   {"DWIDTH", &self->default_advance, MAX_NUMBER},
                   {"CHARS", &self->declared, INT32_MAX}};
    for (size_t i = 0; i < FLY_COUNT(numbers); i++) {
        if (starts_with(line, numbers[i].keyword)) {
            return read_numbers(self, line, 1, numbers[i].limit, numbers[i].value);
        }
    }
    if (starts_with(line, "STARTCHAR")) {
        self->part = IN_GLYPH;
        self->has_encoding = self->has_box = false;
        self->glyph = (drawn_glyph){.advance = self->default_advance};
    } else if (starts_with(line, "ENDFONT")) {
        self->part = ENDED;
    } else if (starts_with(line, "CHARSET_REGISTRY") || starts_with(line, "CHARSET_ENCODING")) {
        check_character_set(self, line);
    } else if (starts_with(line, "BITMAP")) {
        return refuse(self->at, "the glyph has no STARTCHAR");
    }
    return !starts_with(line, "SIZE") || read_depth(self, line);
}

static bool read_box(bdf_reader *self, const char *line) {
    int box[4];
    if (!read_numbers(self, line, 4, MAX_GLYPH_SIDE, box)) {
        return false;
    }
    self->has_box = true;
    self->glyph.width = box[0];
    self->glyph.height = box[1];
    self->glyph.left = box[2];
    self->glyph.rise = box[3] + box[1];
    return (box[0] >= 0 && box[1] >= 0) || refuse(self->at, "BBX has a negative size");
}

static bool read_glyph_line(bdf_reader *self, const char *line) {
    drawn_glyph *glyph = &self->glyph;
    if (starts_with(line, "ENCODING")) {
        self->has_encoding = true;
        return read_numbers(self, line, 1, INT32_MAX, &self->encoding);
    }
    if (starts_with(line, "DWIDTH")) {
        return read_numbers(self, line, 1, MAX_NUMBER, &glyph->advance) &&
               (glyph->advance >= 0 || refuse(self->at, "a negative DWIDTH is not supported"));
    }
    if (starts_with(line, "BBX")) {
        return read_box(self, line);
    }
    if (starts_with(line, "ENDCHAR") || starts_with(line, "STARTCHAR")) {
        return refuse(self->at, "the glyph has no BITMAP");
    }
    if (!starts_with(line, "BITMAP")) {
        return true;
    }
    self->part = IN_BITMAP;
    self->row = 0;
    glyph->ink = self->ink =
        region_alloc(&self->draft->in->memory, (size_t)glyph->width, (size_t)glyph->height);
    return (self->has_encoding && self->has_box) ||
           refuse(self->at, "the glyph has no %s", self->has_box ? "ENCODING" : "BBX");
}

static bool end_glyph(bdf_reader *self) {
    drawn_glyph *glyph = &self->glyph;
    if (glyph->width && self->row < glyph->height) {
        return refuse(self->at, "the bitmap lacks %d of the rows that BBX gives",
                      glyph->height - self->row);
    }
    self->part = BETWEEN_GLYPHS;
    self->count++;
    glyph->character = (uint32_t)self->encoding;
    glyph->advance = glyph->advance < 0 ? fly_max(glyph->left + glyph->width, 0) : glyph->advance;
    if (glyph->character > FLYI_LAST_CHARACTER) {
        self->unencoded++;
    } else if (self->seen[glyph->character]) {
        warning(self->at, "a second glyph for U+%04X is ignored", (unsigned)glyph->character);
    } else if (self->draft->set.wanted[glyph->character]) {
        self->seen[glyph->character] = 1;
        self->ink_ascent = fly_max(self->ink_ascent, glyph->rise);
        self->ink_descent = fly_max(self->ink_descent, glyph->height - glyph->rise);
        buffer_add(&self->draft->glyphs, glyph, sizeof *glyph);
    }
    return true;
}

static int hex_value(char digit) {
    return digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10;
}

static bool read_bitmap_line(bdf_reader *self, const char *line) {
    if (starts_with(line, "ENDCHAR")) {
        return end_glyph(self);
    }
    const int width = self->glyph.width;
    size_t digits = strspn(line, "0123456789ABCDEFabcdef");
    if (!ends_word(line[digits]) || digits * 4 < (size_t)width * (size_t)self->depth) {
        return refuse(self->at, "expected a row of %d pixels in hexadecimal", width);
    }
    if (self->row == self->glyph.height) {
        if (strspn(line, "0") < digits) {
            warning(self->at, "a row beyond the height that BBX gives is ignored");
        }
        return true;
    }
    // Of 8 bits a pixel, the first 4 are all that is kept.
    const int bits = fly_min(self->depth, 4);
    const int full = (1 << bits) - 1;
    for (int x = 0, at = 0; x < width; x++, at += self->depth) {
        int value = hex_value(line[at / 4]) >> (4 - bits - at % 4) & full;
        self->ink[self->row * width + x] = (uint8_t)(value * FULL_INK / full);
    }
    self->row++;
    return true;
}

static bool read_line(bdf_reader *self, const char *line) {
    line += strspn(line, BLANKS);
    if (ends_line(*line) || starts_with(line, "COMMENT")) {
        return true;
    }
    return self->part == BETWEEN_GLYPHS ? read_font_line(self, line)
           : self->part == IN_GLYPH     ? read_glyph_line(self, line)
                                        : read_bitmap_line(self, line);
}

static bool end_font(const bdf_reader *self) {
    if (self->part != ENDED && (self->part != BETWEEN_GLYPHS || self->count < self->declared)) {
        return refuse(self->at, "the file is cut short, after %d glyphs", self->count);
    }
    if (self->part != ENDED) {
        warning(self->at, "there is no ENDFONT, so the file may be cut short");
    }
    if (self->unencoded) {
        warning(at_file(self->at.path), "%d glyphs have no character code and are left out",
                self->unencoded);
    }
    // Icon fonts often declare no height.
    bool declared = self->ascent > 0;
    self->draft->baseline = declared ? self->ascent : self->ink_ascent;
    self->draft->line_height =
        self->draft->baseline + (declared ? fly_max(self->descent, 0) : self->ink_descent);
    return true;
}

static const char *text_of(source file) {
    const char *text = (const char *)file.bytes;
    return strncmp(text, "\xEF\xBB\xBF", 3) ? text : text + 3;
}

bool is_bdf(source file) {
    const char *text = text_of(file);
    text += strspn(text, BLANKS LINE_ENDS);
    return starts_with(text, "STARTFONT") || starts_with(text, "COMMENT");
}

bool read_bdf(font_draft *draft) {
    source file = draft->in->file;
    bdf_reader self = {
        .draft = draft, .at = at_line(file.path, 0), .depth = 1, .default_advance = -1};
    self.seen = region_alloc(&draft->in->memory, FLYI_LAST_CHARACTER + 1, 1);
    const char *line = text_of(file);
    while (*line && self.part != ENDED) {
        self.at.line++;
        if (!read_line(&self, line)) {
            return false;
        }
        line += strcspn(line, LINE_ENDS);
        line += *line == '\r';
        line += *line == '\n';
    }
    if (self.part != ENDED && line != (const char *)file.bytes + file.size) {
        return refuse(self.at, "a zero byte in what should be text");
    }
    return end_font(&self);
}
