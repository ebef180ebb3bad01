// Lays text out as an array of characters, then stamps its glyphs into a map of coverage.
#include "reference.h"

#include <stdlib.h>

typedef struct line {
    int first, end;
} line;

typedef struct text {
    const drawn_font *font;
    fly_text_style style;
    int scale, count;
    uint32_t characters[MAX_WORDS + 1]; // ends in zero
} text;

static bool blank(uint32_t character) {
    return character == ' ' || character == '\t';
}

static const drawn_glyph *glyph_at(const text *self, int index) {
    static const drawn_glyph nothing;
    uint32_t character = blank(self->characters[index]) ? ' ' : self->characters[index];
    for (size_t i = 1; i < self->font->glyph_count; i++) {
        if (self->font->glyphs[i].character == character) {
            return &self->font->glyphs[i];
        }
    }
    return character == '\r' ? &nothing : &self->font->glyphs[0];
}

static int width_of(const text *self, int first, int end) {
    int width = 0;
    for (int i = first; i < end; i++) {
        width += glyph_at(self, i)->advance * self->scale;
    }
    return width;
}

// The index of the character before another in a line, not counting carriage returns; or -1.
static int previous(const text *self, int first, int index) {
    do {
        index--;
    } while (index >= first && self->characters[index] == '\r');
    return index < first ? -1 : index;
}

static bool may_break_before(const text *self, int first, int index) {
    uint32_t character = self->characters[index];
    int before = previous(self, first, index);
    if (character == '\r' || before < 0 || blank(self->characters[before])) {
        return false;
    }
    int earlier = previous(self, first, before);
    bool hyphen =
        self->characters[before] == '-' && earlier >= 0 && !blank(self->characters[earlier]);
    return blank(character) || hyphen || character == 0x4E2D;
}

static bool overflows(const text *self, int first, int index) {
    return self->style.wrap_width > 0 &&
           width_of(self, first, index + 1) > self->style.wrap_width &&
           width_of(self, first, index) > 0 && glyph_at(self, index)->advance > 0;
}

static int break_lines(const text *self, line *lines) {
    const uint32_t *characters = self->characters;
    for (int count = 0, first = 0;;) {
        int end = first;
        while (characters[end] && characters[end] != '\n' && !overflows(self, first, end)) {
            end++;
        }
        int next = end;
        if (characters[end] && characters[end] != '\n') {
            while (next > first && !may_break_before(self, first, next)) {
                next--;
            }
            next = end = next > first ? next : end;
            while (blank(characters[next]) || characters[next] == '\r') {
                next++;
            }
        }
        lines[count++] = (line){first, end};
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
    for (int i = part.first; i < part.end; i++) {
        if (!self->style.partial || i < (int)self->style.shown) {
            stamp(to, coverage, glyph_at(self, i), x + width_of(self, part.first, i),
                  y + self->font->baseline * self->scale, self->scale, grow);
        }
    }
    for (int at = 0; at < width * to->in->height; at++) {
        if (coverage[at]) {
            int weight = (weight_of(color) * coverage[at] * 17 + 128) / 256;
            plot(to, at % width, at / width, to565(color), weight);
        }
    }
    free(coverage);
}

void paint_text(reference *self, const call *text_call) {
    text all = {.font = &font_of(self->in, text_call)->drawn};
    all.style = text_call->plain ? all.style : text_call->text;
    all.scale = fly_clamp(all.style.scale, 1, FLY_TEXT_MAX_SCALE);
    for (; text_call->words[all.count]; all.count++) {
        all.characters[all.count] = text_call->words[all.count]->character;
    }
    line lines[MAX_WORDS + 1];
    int count = break_lines(&all, lines);
    int step = fly_max(all.font->line_height + all.style.line_spacing, 0) * all.scale;
    int height = (count - 1) * step + all.font->line_height * all.scale;
    int64_t y = self->origin_y + nearest(text_call->at.y) - height * all.style.vertical_align / 2;
    for (int i = 0; i < count; i++, y += step) {
        int64_t x = self->origin_x + nearest(text_call->at.x) -
                    width_of(&all, lines[i].first, lines[i].end) * all.style.align / 2;
        int grow = weight_of(all.style.outline) > 0;
        paint_pass(self, &all, lines[i], x + all.scale, y + all.scale, all.style.shadow, grow);
        paint_pass(self, &all, lines[i], x, y, all.style.outline, grow);
        paint_pass(self, &all, lines[i], x, y, all.style.color ? all.style.color : FLY_WHITE, 0);
    }
}
