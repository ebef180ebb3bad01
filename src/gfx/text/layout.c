#include "base/hot.h"

#include "gfx/text/layout.h"

#define ZERO_WIDTH_SPACE 0x200BU
#define FIRST_UNSPACED 0x2E80U // no character below it lets a line break by itself

// A line being measured.
typedef struct ruler {
    flyi_text_line line;
    flyi_text_line at_break; // the longest that it could be cut to; with no `end`, none yet
    const int8_t *row;       // of kerning
    uint32_t before;         // the last character that took room
    enum { BY_LETTERS, INVITED, FORBIDDEN } next_break;
} ruler;

static bool is_blank(uint32_t character) {
    return character == ' ' || character == '\t' || character == 0x3000;
}

// Ends a wrapped line. The blanks at the break vanish, and so does a line end just after them,
// which would otherwise make an empty line.
static void wrap(flyi_text_line *line) {
    const char *next = line->end;
    for (const char *after = next; *after; next = after) {
        uint32_t character = flyi_next_character(&after);
        if (!is_blank(character) && character != '\r' && character != ZERO_WIDTH_SPACE) {
            break;
        }
    }
    line->next = *next == '\n' ? next + 1 : *next ? next : NULL;
}

static void end_unwrapped(flyi_text_line *line) {
    line->next = *line->end ? line->end + 1 : NULL;
}

// Passes up to `count` printable characters.
FLYI_HOT const char *skip_ascii(const char *text, int32_t count) {
    for (; count >= 4; count -= 4, text += 4) {
#pragma GCC unroll 4
        for (int32_t i = 0; i < 4; i++) {
            if (!flyi_is_printable_ascii((uint8_t)text[i])) {
                return text + i;
            }
        }
    }
    for (; count && flyi_is_printable_ascii((uint8_t)*text); count--) {
        text++;
    }
    return text;
}

// ASCII in the built-in font is only counted. False if the line has anything else.
static bool break_columns(const flyi_layout *layout, const char *text, flyi_text_line *line) {
    const int32_t most = fly_min(layout->wrap_width, FLYI_TEXT_LIMIT) / FLYI_BUILTIN_ADVANCE;
    const char *end = skip_ascii(text, most + 1);
    const bool overflows = end - text > most;
    if (overflows ? !most || layout->wrap_width == INT32_MAX : *end && *end != '\n') {
        return false;
    }
    if (overflows) {
        for (end--; end != text; end--) {
            bool after_hyphen = end[-1] == '-' && end - 1 != text && end[-2] != ' ';
            if (end[-1] != ' ' && (*end == ' ' || after_hyphen)) {
                break;
            }
        }
        end = end == text ? text + most : end;
    }
    *line = (flyi_text_line){end, NULL, (int32_t)(end - text) * FLYI_BUILTIN_ADVANCE, false, true};
    if (!overflows) {
        end_unwrapped(line);
    } else if (*end == ' ' && end[1] != ' ' && flyi_is_printable_ascii((uint8_t)end[1])) {
        line->next = end + 1; // as nearly always
    } else {
        wrap(line);
    }
    return true;
}

// Passes words of ASCII and the spaces between them, while they fit.
static void pass_words(ruler *self, const flyi_layout *layout) {
    const flyi_face face = layout->face;
    const int32_t most = fly_min(layout->wrap_width, FLYI_TEXT_LIMIT);
    const char *at = self->line.end;
    const int8_t *row = self->row;
    int32_t width = self->line.width;
    uint32_t before = self->before;
    for (; flyi_is_simple(&face, at) && *at != '-'; before = (uint8_t)*at++) {
        const uint32_t glyph = flyi_simple_glyph(&face, at);
        const int8_t *next_row = row;
        const int32_t wider =
            width + flyi_kern(&face, &next_row, glyph) + face.glyphs[glyph].advance;
        if (wider > most) {
            break;
        }
        if (*at == ' ' && before != ' ' && before != '\t') {
            self->at_break = (flyi_text_line){.end = at, .width = width};
        }
        width = wider;
        row = next_row;
    }
    self->line.end = at;
    self->line.width = width;
    self->row = row;
    self->before = before;
}

static void pass_unseen(ruler *self, const flyi_layout *layout, uint32_t character,
                        const char *after) {
    const flyi_font *font = layout->face.font;
    if (character == FLYI_SOFT_HYPHEN && !is_blank(self->before) && self->before != '-') {
        int32_t width = self->line.width + flyi_glyph_advance(font, flyi_find_glyph(font, '-'));
        if (width <= layout->wrap_width) {
            self->at_break = (flyi_text_line){.end = after, .width = width, .hyphenated = true};
        }
    } else if (character == ZERO_WIDTH_SPACE) {
        self->next_break = INVITED;
    } else if (character == 0x2060 || character == 0xFEFF) { // both join words
        self->next_break = FORBIDDEN;
    }
}

static bool may_break_before(const ruler *self, uint32_t character) {
    if (is_blank(self->before) || is_blank(character)) {
        return !is_blank(self->before);
    }
    if (self->next_break != BY_LETTERS) {
        return self->next_break == INVITED && !flyi_clings_to_last(character);
    }
    return (self->before >= FIRST_UNSPACED || character >= FIRST_UNSPACED) &&
           flyi_breaks_between(self->before, character);
}

// False if there is no room for it.
static bool pass_letter(ruler *self, const flyi_layout *layout, const flyi_letter *letter) {
    if (may_break_before(self, letter->character)) {
        self->at_break = self->line;
    }
    const int32_t advance = flyi_glyph_advance(layout->face.font, letter->glyph);
    const int32_t width =
        self->line.width + flyi_kern(&layout->face, &self->row, letter->glyph) + advance;
    if (width > layout->wrap_width && self->line.width && advance) {
        return false;
    }
    self->line.width = fly_min(width, FLYI_TEXT_LIMIT);
    // After a blank, a hyphen is a minus sign.
    self->next_break = letter->character == '-' && !is_blank(self->before) ? INVITED : BY_LETTERS;
    self->before = letter->character;
    return true;
}

static FLYI_NOINLINE void break_letters(const flyi_layout *layout, const char *text,
                                        flyi_text_line *line) {
    ruler self = {.line.end = text, .before = ' '};
    for (;;) {
        if (self.next_break == BY_LETTERS && self.before < FIRST_UNSPACED) {
            pass_words(&self, layout);
        }
        const char *after = self.line.end;
        if (!*after || *after == '\n') {
            *line = self.line;
            end_unwrapped(line);
            return;
        }
        flyi_letter letter;
        flyi_take_letter(layout->face.font, &after, &letter);
        if (letter.role != FLYI_SPACING) {
            pass_unseen(&self, layout, letter.character, after);
        } else if (!pass_letter(&self, layout, &letter)) {
            *line = self.at_break.end ? self.at_break : self.line;
            wrap(line);
            return;
        }
        self.line.end = after;
    }
}

void flyi_break_line(const flyi_layout *layout, const char *text, flyi_text_line *line) {
    if (layout->face.font || !break_columns(layout, text, line)) {
        break_letters(layout, text, line);
    }
}
