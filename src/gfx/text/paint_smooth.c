// Paints a 4-bit font in any look. A patch has a byte of coverage for each font pixel.
#include "base/hot.h"

#include "gfx/text/patch.h"

#define ROW_WORDS 8
#define ROW_BYTES (4 * ROW_WORDS)

_Static_assert(FLYI_PATCH_BEFORE + FLYI_PATCH_COLUMNS + FLYI_PATCH_AFTER <= ROW_BYTES, "it fits");

typedef struct coverage {
    uint32_t rows[FLYI_PATCH_ALL_ROWS][ROW_WORDS];
    int32_t inked; // the columns from this one on are still empty
} coverage;

// For each pass and amount of ink, the last blend. See flyi_blend_ink.
typedef struct blend_memory {
    uint32_t last[FLYI_PASS_COUNT][16];
} blend_memory;

// Where a glyph overlaps those before it, the greater coverage is kept.
static FLYI_NOINLINE void merge_columns(uint8_t *to, const flyi_glyph_part *part, int32_t columns) {
    uint32_t first = part->first;
    for (int32_t row = 0; row < part->rows; row++, first += part->pitch) {
        for (uint32_t i = 0, at = first; i < (uint32_t)columns; i++, at++) {
            uint8_t *amount = to + row * ROW_BYTES + i;
            *amount = (uint8_t)fly_max(*amount, part->bits[at / 2] >> at % 2 * 4 & 15);
        }
    }
}

// Unpacks a glyph's columns from `skipped` on.
static FLYI_NOINLINE void copy_columns(uint8_t *corner, const flyi_glyph_part *part,
                                       int32_t skipped) {
    const uint8_t *const bits = part->bits;
    const uint32_t pitch = part->pitch;
    const int32_t last_column = part->columns - 1, end = part->rows * ROW_BYTES;
    uint32_t first = part->first + (uint32_t)skipped;
    for (int32_t row = 0; row != end; row += ROW_BYTES, first += pitch) {
        uint8_t *to = corner + row + skipped;
        const uint8_t *const last = corner + row + last_column;
        const uint8_t *from = bits + first / 2;
        if (first % 2) {
            *to++ = *from++ >> 4;
        }
        for (; to < last; to += 2) {
            const uint8_t both = *from++;
            to[0] = both & 15;
            to[1] = both >> 4;
        }
        if (to == last) {
            *to = *from & 15;
        }
    }
}

FLYI_HOT void gather(void *patch_ink, const flyi_glyph_part *part) {
    coverage *ink = patch_ink;
    uint8_t *corner = (uint8_t *)ink->rows + part->row * ROW_BYTES + part->column;
    const int32_t shared = fly_clamp(ink->inked - part->column, 0, part->columns);
    if (shared) {
        merge_columns(corner, part, shared);
    }
    if (shared < part->columns) {
        copy_columns(corner, part, shared);
        ink->inked = part->column + part->columns;
    }
}

// The greater of each of four pairs of coverages.
FLYI_HOT uint32_t greater(uint32_t a, uint32_t b) {
    const uint32_t not_less = ((a | 0x10101010U) - b) & 0x10101010U;
    return b ^ ((a ^ b) & (not_less - (not_less >> 4)));
}

// Gives each font pixel of a row the most ink of the nine around it.
static void grow_row(uint32_t *halo, const uint32_t *above, const uint32_t *own,
                     const uint32_t *below) {
    uint32_t last = 0, tall = greater(greater(above[0], below[0]), own[0]);
    for (int32_t i = 1; i <= ROW_WORDS; i++) {
        const uint32_t next = i < ROW_WORDS && (above[i] | own[i] | below[i])
                                  ? greater(greater(above[i], below[i]), own[i])
                                  : 0;
        const uint32_t left = tall << 8 | last >> 24, right = tall >> 8 | next << 24;
        halo[i - 1] = left | right ? greater(greater(left, right), tall) : 0;
        last = tall;
        tall = next;
    }
}

// × 17 / 256 is ÷ 15, near enough, with no division.
FLYI_HOT uint32_t weight_at(uint32_t weight, uint32_t amount) {
    return (weight * 17 * amount + 128) >> 8;
}

static FLYI_NOINLINE void paint_scaled(const flyi_patch *patch, const uint8_t *amounts,
                                       uint32_t *last, flyi_pixel pixel, uint32_t weight) {
    for (int32_t row = 0; row < patch->rows; row++) {
        const uint8_t *amount = amounts + row * ROW_BYTES;
        for (int32_t first = 0, end = 1; first < patch->columns; first = end++) {
            if (amount[first]) {
                while (end < patch->columns && amount[end] == amount[first]) {
                    end++;
                }
                flyi_paint_cells(patch, first, row, end - first, &last[amount[first]], pixel,
                                 weight_at(weight, amount[first]));
            }
        }
    }
}

FLYI_HOT void paint_pixel(flyi_pixel *to, uint32_t amount, uint32_t *last, flyi_pixel pixel,
                          uint32_t weight) {
    if (amount) {
        uint32_t blend = last[amount];
        if (!FLYI_LIKELY(blend >> 16 == *to)) {
            last[amount] = blend = flyi_next_blend(*to, pixel, weight_at(weight, amount));
        }
        *to = (flyi_pixel)blend;
    }
}

static FLYI_NOINLINE void paint_unscaled(const flyi_patch *patch, const uint8_t *amounts,
                                         uint32_t *last, flyi_pixel pixel, uint32_t weight) {
    const int32_t fours = patch->columns & ~3, rest = patch->columns & 3;
    for (int32_t row = 0; row < patch->rows; row++) {
        const uint8_t *amount = amounts + row * ROW_BYTES;
        flyi_pixel *to = flyi_target_at(patch->target, patch->x, patch->y + row);
        for (const uint8_t *end = amount + fours; amount != end; amount += 4, to += 4) {
#pragma GCC unroll 4
            for (int32_t i = 0; i < 4; i++) {
                paint_pixel(to + i, amount[i], last, pixel, weight);
            }
        }
        for (int32_t i = 0; i < rest; i++) {
            paint_pixel(to + i, amount[i], last, pixel, weight);
        }
    }
}

// A shadow is painted from the coverage one font pixel above and to the left.
static void paint_pass(const flyi_patch *patch, int pass, const coverage *ink) {
    const flyi_text_look *look = &patch->run->look;
    const int32_t skipped = FLYI_PATCH_BEFORE - (pass == FLYI_SHADOW_PASS);
    blend_memory *blends = patch->painter;
    if (look->weights[pass]) {
        (look->scale > 1 ? paint_scaled : paint_unscaled)(
            patch, (const uint8_t *)ink->rows + skipped * (ROW_BYTES + 1), blends->last[pass],
            look->pixels[pass], look->weights[pass]);
    }
}

// It has a frame of its own, so that text with no outline needs less stack.
static FLYI_NOINLINE void paint_outline(const flyi_patch *patch, const coverage *ink) {
    const flyi_text_look *look = &patch->run->look;
    coverage halo = {0};
    for (int32_t row = FLYI_PATCH_BEFORE - (look->after != look->before);
         row < FLYI_PATCH_BEFORE + patch->rows; row++) {
        grow_row(halo.rows[row], ink->rows[row - 1], ink->rows[row], ink->rows[row + 1]);
    }
    paint_pass(patch, FLYI_SHADOW_PASS, &halo);
    paint_pass(patch, FLYI_OUTLINE_PASS, &halo);
}

static void paint_patch(flyi_patch *patch) {
    coverage ink = {0};
    flyi_gather_glyphs(patch, &ink, gather);
    if (!ink.inked) {
        return;
    }
    if (patch->run->look.before) {
        paint_outline(patch, &ink);
    } else {
        paint_pass(patch, FLYI_SHADOW_PASS, &ink);
    }
    paint_pass(patch, FLYI_INK_PASS, &ink);
}

void flyi_paint_smooth_text(const flyi_command *command, const flyi_target *target) {
    const flyi_text_look *look = &((const flyi_text_run *)command)->look;
    blend_memory blends;
    for (int pass = 0; pass < FLYI_PASS_COUNT; pass++) {
        for (int amount = 1; amount < 16 && look->weights[pass]; amount++) {
            blends.last[pass][amount] = flyi_first_blend(look->pixels[pass]);
        }
    }
    flyi_paint_patches(command, target, paint_patch, &blends);
}
