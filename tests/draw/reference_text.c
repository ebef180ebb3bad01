// Lays text out as an array of letters, then stamps their glyphs into a map of coverage. It knows
// the rules for the characters that the tests' texts are made of.
#include "reference_text.h"

#include <stdlib.h>

#define SOFT_HYPHEN 0xAD
#define ZERO_WIDTH_SPACE 0x200B
#define WORD_JOINER 0x2060

typedef struct line {
    int first, end;
    bool hyphenated;
} line;

typedef struct text {
    const drawn_font *font;
    fly_text_style style;
    int scale;
    uint32_t characters[MAX_REFERENCE_TEXT + 1]; // ends in zero
} text;

static bool blank(uint32_t character) {
    return character == ' ' || character == '\t';
}

static bool unseen(uint32_t character) {
    return character == '\r' || character == SOFT_HYPHEN || character == ZERO_WIDTH_SPACE ||
           character == WORD_JOINER;
}

static bool mark(uint32_t character) {
    return character == 0x301 || character == 0x3099;
}

static bool spacing(uint32_t character) {
    return !unseen(character) && !mark(character);
}

static const drawn_glyph *glyph_of(const drawn_font *font, uint32_t character) {
    for (size_t i = 1; i < font->glyph_count; i++) {
        if (font->glyphs[i].character == (blank(character) ? ' ' : character)) {
            return &font->glyphs[i];
        }
    }
    return spacing(character) ? &font->glyphs[0] : NULL;
}

// A mark that has joined its letter leaves a carriage return, which is nothing, in its place.
static void compose(text *self) {
    static const uint32_t pairs[][3] = {
        {'A', 0x301, 0xC1}, {'a', 0x301, 0xE1}, {'e', 0x301, 0xE9}, {0x304B, 0x3099, 0x304C}};
    for (uint32_t *at = self->characters; *at; at++) {
        for (size_t i = 0; i < FLY_COUNT(pairs); i++) {
            if (at[0] == pairs[i][0] && at[1] == pairs[i][1] &&
                glyph_of(self->font, pairs[i][2]) != self->font->glyphs) {
                at[0] = pairs[i][2];
                at[1] = '\r';
            }
        }
    }
}

// The index of the letter that takes room before another in a line; or -1.
static int previous(const text *self, int first, int index) {
    do {
        index--;
    } while (index >= first && !spacing(self->characters[index]));
    return index < first ? -1 : index;
}

static int kerning_before(const text *self, int first, int index) {
    int before = previous(self, first, index), amount = 0;
    if (before < 0) {
        return 0;
    }
    const drawn_glyph *left = glyph_of(self->font, self->characters[before]);
    const drawn_glyph *right = glyph_of(self->font, self->characters[index]);
    for (size_t i = 0; i < self->font->pair_count; i++) {
        const kerning_pair *pair = &self->font->pairs[i];
        if (pair->first == left->character && pair->second == right->character) {
            amount = fly_max(pair->amount, -left->advance);
        }
    }
    return amount;
}

// How far a character moves the pen, in screen pixels.
static int step_of(const text *self, int first, int index) {
    uint32_t character = self->characters[index];
    return spacing(character)
               ? (kerning_before(self, first, index) + glyph_of(self->font, character)->advance) *
                     self->scale
               : 0;
}

static int width_of(const text *self, line part) {
    int width = part.hyphenated ? glyph_of(self->font, '-')->advance * self->scale : 0;
    for (int i = part.first; i < part.end; i++) {
        width += step_of(self, part.first, i);
    }
    return width;
}

static bool unspaced(uint32_t character) {
    return character >= 0x3001 && character <= 0x9FFF;
}

static bool may_break_before(const text *self, int first, int index) {
    uint32_t character = self->characters[index];
    int before = previous(self, first, index);
    if (!spacing(character) || before < 0 || blank(self->characters[before])) {
        return false;
    }
    uint32_t last = self->characters[before];
    int earlier = previous(self, first, before);
    bool invited = last == '-' && earlier >= 0 && !blank(self->characters[earlier]), joined = false;
    for (int i = before + 1; i < index; i++) {
        if (self->characters[i] == ZERO_WIDTH_SPACE || self->characters[i] == WORD_JOINER) {
            joined = self->characters[i] == WORD_JOINER;
            invited = !joined;
        }
    }
    bool between = (unspaced(last) || unspaced(character)) && last != 0x300C && character != '%' &&
                   character != '-';
    return blank(character) || (!joined && character != 0x3002 && (invited || between));
}

static bool may_hyphenate_before(const text *self, int first, int index) {
    int before = previous(self, first, index);
    return self->characters[index - 1] == SOFT_HYPHEN && before >= 0 &&
           !blank(self->characters[before]) && self->characters[before] != '-' &&
           width_of(self, (line){first, index, true}) <= self->style.wrap_width;
}

// The longest line from `first` that is no wider than the style allows.
static line longest_line(const text *self, int first) {
    const uint32_t *characters = self->characters;
    int end = first;
    for (int width = 0; characters[end] && characters[end] != '\n'; end++) {
        int wider = width + step_of(self, first, end);
        if (self->style.wrap_width > 0 && wider > self->style.wrap_width && width > 0 &&
            spacing(characters[end]) && glyph_of(self->font, characters[end])->advance > 0) {
            for (int at = end; at > first; at--) {
                if (may_break_before(self, first, at) || may_hyphenate_before(self, first, at)) {
                    return (line){first, at, !may_break_before(self, first, at)};
                }
            }
            break;
        }
        width = wider;
    }
    return (line){first, end, false};
}

static int break_lines(const text *self, line *lines) {
    const uint32_t *characters = self->characters;
    for (int count = 0, first = 0;;) {
        lines[count] = longest_line(self, first);
        int next = lines[count++].end;
        while (blank(characters[next]) || characters[next] == '\r' ||
               characters[next] == ZERO_WIDTH_SPACE) {
            next++;
        }
        if (!characters[next]) {
            return count;
        }
        first = next + (characters[next] == '\n');
    }
}

static void stamp(const reference *to, uint8_t *coverage, const drawn_glyph *glyph, int64_t pen_x,
                  int64_t baseline, int scale, int grow) {
    for (int at = 0; at < glyph->width * glyph->height; at++) {
        int left = (int)pen_x + (glyph->left + at % glyph->width - grow) * scale;
        int top = (int)baseline + (at / glyph->width - glyph->rise - grow) * scale;
        int right = fly_min(left + (1 + 2 * grow) * scale, to->right);
        int bottom = fly_min(top + (1 + 2 * grow) * scale, to->bottom);
        for (int y = fly_max(top, to->top); y < bottom && glyph->ink[at]; y++) {
            for (int x = fly_max(left, to->left); x < right; x++) {
                uint8_t *cell = &coverage[y * to->in->width + x];
                *cell = fly_max(*cell, glyph->ink[at]);
            }
        }
    }
}

static void paint_pass(reference *to, const text *self, line part, int64_t x, int64_t y,
                       fly_color color, int grow) {
    if (!weight_of(color)) {
        return;
    }
    int width = to->in->width;
    uint8_t *coverage = calloc(width, to->in->height);
    int shown = self->style.partial ? fly_min(self->style.shown, part.end) : part.end;
    y += self->font->baseline * self->scale;
    for (int i = part.first; i < shown; i++) {
        const drawn_glyph *glyph = glyph_of(self->font, self->characters[i]);
        x += step_of(self, part.first, i);
        if (!unseen(self->characters[i]) && glyph) {
            stamp(to, coverage, glyph, x - glyph->advance * self->scale, y, self->scale, grow);
        }
    }
    if (part.hyphenated && shown == part.end) {
        stamp(to, coverage, glyph_of(self->font, '-'), x, y, self->scale, grow);
    }
    for (int at = 0; at < width * to->in->height; at++) {
        if (coverage[at]) {
            int weight = (weight_of(color) * coverage[at] * 17 + 128) / 256;
            plot(to, at % width, at / width, to565(color), weight);
        }
    }
    free(coverage);
}

void paint_characters(reference *self, fly_vec2 at, const drawn_font *font,
                      const fly_text_style *style, const uint32_t *characters) {
    text all = {font, *style, fly_clamp(style->scale, 1, FLY_TEXT_MAX_SCALE), {0}};
    for (int i = 0; characters[i]; i++) {
        all.characters[i] = characters[i];
    }
    compose(&all);
    line lines[MAX_REFERENCE_TEXT + 1];
    int count = break_lines(&all, lines);
    int step = fly_max(font->line_height + style->line_spacing, 0) * all.scale;
    int height = (count - 1) * step + font->line_height * all.scale;
    int64_t y = self->origin_y + nearest(at.y) - height * style->vertical_align / 2;
    for (int i = 0; i < count; i++, y += step) {
        int64_t x = self->origin_x + nearest(at.x) - width_of(&all, lines[i]) * style->align / 2;
        int grow = weight_of(style->outline) > 0;
        paint_pass(self, &all, lines[i], x + all.scale, y + all.scale, style->shadow, grow);
        paint_pass(self, &all, lines[i], x, y, style->outline, grow);
        paint_pass(self, &all, lines[i], x, y, style->color ? style->color : FLY_WHITE, 0);
    }
}

void paint_text(reference *self, const call *text_call) {
    uint32_t characters[MAX_WORDS + 1] = {0};
    for (int i = 0; text_call->words[i]; i++) {
        characters[i] = text_call->words[i]->character;
    }
    paint_characters(self, text_call->at, &font_of(self->in, text_call)->drawn,
                     text_call->plain ? &(fly_text_style){0} : &text_call->text, characters);
}
