// Paints a run of glyphs in any look. Opaque passes of a 1-bit font go glyph by glyph, as bit
// masks. The rest first gather each row's coverage, so that where glyphs overlap is blended only
// once.
#include "base/hot.h"

#include "gfx/text/text_run.h"

#include <string.h>

#define GATHERED_COLUMNS 62
#define FULL_COVERAGE 15

typedef struct pass {
    const flyi_target *target;
    flyi_box clip;
    int32_t x, y; // the pen at the first glyph, shifted for a shadow
    int32_t scale;
    int32_t grow; // 1 to spread the ink by a font pixel all round
    flyi_pixel pixel;
    uint32_t weight;
} pass;

// Fills `count` font pixels of a row, from the screen position (x, y). They are nearly always too
// few to repay the set-up of flyi_fill_box.
static void fill_cells(const pass *self, int32_t x, int32_t y, int32_t count, uint32_t weight) {
    flyi_box box =
        flyi_box_meet((flyi_box){x, y, x + count * self->scale, y + self->scale}, self->clip);
    const flyi_pixel pixel = self->pixel;
    for (y = box.top; y < box.bottom && box.left < box.right; y++) {
        flyi_pixel *to = flyi_target_at(self->target, box.left, y);
        for (const flyi_pixel *end = to + (box.right - box.left); to != end; to++) {
            *to = weight == FLYI_OPAQUE ? pixel : flyi_blend(*to, pixel, weight);
        }
    }
}

static void paint_scaled_mask(const pass *self, uint32_t mask, int32_t x, int32_t y) {
    for (; mask; mask >>= 1, x += self->scale) {
        int32_t count = 0;
        for (; mask & 1; mask >>= 1) {
            count++;
        }
        if (count) {
            fill_cells(self, x, y, count, FLYI_OPAQUE);
            x += count * self->scale;
        }
    }
}

// Paints some columns of a glyph, which lie in `box` and reach into the clip.
static void paint_columns(const pass *self, const flyi_glyph *glyph, int32_t column, flyi_box box) {
    const uint32_t count = (uint32_t)fly_min(glyph->width - column, FLYI_MASK_COLUMNS);
    const int32_t left = fly_max(box.left, self->clip.left);
    const int32_t end = fly_min(box.bottom, self->clip.bottom);
    const uint32_t inside = (1U << fly_min(self->clip.right - left, 31)) - 1;
    uint32_t above = 0;
    uint32_t two_above = 0;
    for (int32_t row = 0, y = box.top; y < end; row++, y += self->scale) {
        uint32_t first = (uint32_t)(row * glyph->width + column);
        uint32_t ink = row < glyph->height ? flyi_read_bits(glyph->bits, first, count) : 0;
        uint32_t tall = ink | above | two_above;
        uint32_t mask = self->grow ? tall | tall << 1 | tall << 2 : ink;
        two_above = above;
        above = ink;
        if (y + self->scale <= self->clip.top) {
            continue;
        }
        if (self->scale == 1) {
            flyi_paint_mask(flyi_target_at(self->target, left, y),
                            mask >> (left - box.left) & inside, self->pixel);
        } else {
            paint_scaled_mask(self, mask, box.left, y);
        }
    }
}

static void paint_solid(const pass *self, const flyi_text_run *run) {
    const int32_t scale = self->scale;
    const int32_t margin = self->grow * scale;
    int32_t pen = self->x;
    for (uint32_t i = 0; i < run->count; i++) {
        flyi_glyph glyph = flyi_get_glyph(run->font, run->glyphs[i]);
        int32_t x = pen + glyph.left * scale;
        int32_t y = self->y + glyph.top * scale;
        pen += glyph.advance * scale;
        for (int32_t column = 0; column < glyph.width; column += FLYI_MASK_COLUMNS) {
            int32_t end = fly_min(column + FLYI_MASK_COLUMNS, glyph.width);
            flyi_box box = {x + column * scale - margin, y - margin, x + end * scale + margin,
                            y + glyph.height * scale + margin};
            if (box.right > self->clip.left && box.left < self->clip.right) {
                paint_columns(self, &glyph, column, box);
            }
        }
    }
}

// The most ink in each column of an area, which is in font pixels from the pen.
static void gather(const flyi_text_run *run, flyi_box area, uint8_t *coverage) {
    const uint32_t depth = run->font ? run->font->depth : 1;
    memset(coverage, 0, (size_t)(area.right - area.left));
    int32_t pen = 0;
    for (uint32_t i = 0; i < run->count; i++) {
        flyi_glyph glyph = flyi_get_glyph(run->font, run->glyphs[i]);
        int32_t left = pen + glyph.left;
        flyi_box part = flyi_box_meet(
            area, (flyi_box){left, glyph.top, left + glyph.width, glyph.top + glyph.height});
        pen += glyph.advance;
        for (int32_t y = part.top; y < part.bottom && part.left < part.right; y++) {
            uint32_t bit = (uint32_t)((y - glyph.top) * glyph.width + part.left - left) * depth;
            for (int32_t x = part.left; x < part.right; x++, bit += depth) {
                uint32_t value = (uint32_t)glyph.bits[bit / 8] >> bit % 8;
                value = depth == 1 ? (value & 1) * FULL_COVERAGE : value & FULL_COVERAGE;
                if (value > coverage[x - area.left]) {
                    coverage[x - area.left] = (uint8_t)value;
                }
            }
        }
    }
}

static void blend_row(const pass *self, const flyi_text_run *run, int32_t column, int32_t row,
                      int32_t count) {
    uint8_t coverage[GATHERED_COLUMNS + 2];
    int32_t grow = self->grow;
    gather(run, (flyi_box){column - grow, row - grow, column + count + grow, row + 1 + grow},
           coverage);
    for (int32_t i = 0; grow && i < count; i++) {
        coverage[i] = (uint8_t)fly_max(coverage[i], fly_max(coverage[i + 1], coverage[i + 2]));
    }
    int32_t y = self->y + row * self->scale;
    for (int32_t i = 0, end = 0; i < count; i = end) {
        while (end < count && coverage[end] == coverage[i]) {
            end++;
        }
        if (coverage[i]) {
            // × 17 / 256 is ÷ 15, near enough, with no division.
            uint32_t weight = (self->weight * coverage[i] * 17 + 128) >> 8;
            fill_cells(self, self->x + (column + i) * self->scale, y, end - i, weight);
        }
    }
}

static int32_t divide_down(int32_t value, int32_t divisor) {
    return (value < 0 ? value - divisor + 1 : value) / divisor;
}

static void paint_blended(const pass *self, const flyi_text_run *run) {
    int32_t left = divide_down(self->clip.left - self->x, self->scale);
    int32_t right = divide_down(self->clip.right - 1 - self->x, self->scale) + 1;
    int32_t row = divide_down(self->clip.top - self->y, self->scale);
    for (; self->y + row * self->scale < self->clip.bottom; row++) {
        for (int32_t column = left; column < right; column += GATHERED_COLUMNS) {
            blend_row(self, run, column, row, fly_min(right - column, GATHERED_COLUMNS));
        }
    }
}

void flyi_paint_any_text(const flyi_command *command, const flyi_target *target) {
    const flyi_text_run *run = (const flyi_text_run *)command;
    const flyi_text_look *look = &run->look;
    for (int i = 0; i < FLYI_PASS_COUNT; i++) {
        if (!look->weights[i]) {
            continue;
        }
        int32_t shift = i == FLYI_SHADOW_PASS ? look->scale : 0;
        pass self = {.target = target,
                     .clip = flyi_paint_box(command, target),
                     .x = run->x + shift,
                     .y = run->y + shift,
                     .scale = look->scale,
                     .grow = i != FLYI_INK_PASS && look->before,
                     .pixel = look->pixels[i],
                     .weight = look->weights[i]};
        if (self.weight == FLYI_OPAQUE && (!run->font || run->font->depth == 1)) {
            paint_solid(&self, run);
        } else {
            paint_blended(&self, run);
        }
    }
}
