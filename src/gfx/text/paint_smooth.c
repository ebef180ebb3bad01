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

// Keeps the greater coverage where glyphs overlap.
FLYI_HOT void gather(void *patch_ink, const flyi_glyph_part *part) {
    coverage *ink = patch_ink;
    const int32_t columns = part->columns;
    const int32_t shared = fly_min(ink->inked - part->column, columns);
    uint32_t first = part->first;
    for (int32_t row = part->row; row < part->row + part->rows; row++, first += part->pitch) {
        uint8_t *to = (uint8_t *)ink->rows[row] + part->column;
        const uint8_t *const end = to + columns;
        uint32_t at = first;
        for (int32_t left = shared; left > 0; left--, at++, to++) {
            *to = (uint8_t)fly_max(*to, part->bits[at / 2] >> at % 2 * 4 & 15);
        }
        const uint8_t *from = part->bits + at / 2;
        if (at % 2 && to != end) {
            *to++ = *from++ >> 4;
        }
        for (; to < end - 1; to += 2) {
            const uint8_t both = *from++;
            to[0] = both & 15;
            to[1] = both >> 4;
        }
        if (to != end) {
            *to = *from & 15;
        }
    }
    ink->inked = fly_max(ink->inked, part->column + columns);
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

static void paint_scaled_row(const flyi_patch *patch, int32_t row, const uint8_t *amounts,
                             flyi_pixel pixel, uint32_t weight) {
    for (int32_t first = 0, end = 0; first < patch->columns; first = end) {
        while (end < patch->columns && amounts[end] == amounts[first]) {
            end++;
        }
        if (amounts[first]) {
            flyi_paint_cells(patch, first, row, end - first, pixel,
                             weight_at(weight, amounts[first]));
        }
    }
}

// Paints a pass from the coverage that starts `shift` font pixels above and left of the patch.
static void paint_pass(const flyi_patch *patch, int pass, const coverage *ink, int32_t shift) {
    const flyi_text_look *look = &patch->run->look;
    const flyi_pixel pixel = look->pixels[pass];
    const uint32_t weight = look->weights[pass];
    const int32_t skipped = FLYI_PATCH_BEFORE - shift;
    for (int32_t row = 0; weight && row < patch->rows; row++) {
        const uint8_t *amount = (const uint8_t *)ink->rows[row + skipped] + skipped;
        if (look->scale > 1) {
            paint_scaled_row(patch, row, amount, pixel, weight);
            continue;
        }
        flyi_pixel *to = flyi_target_at(patch->target, patch->x, patch->y + row);
        for (const uint8_t *end = amount + patch->columns; amount != end; amount++, to++) {
            if (*amount) {
                const uint32_t own = weight_at(weight, *amount);
                *to = own == FLYI_OPAQUE ? pixel : flyi_blend_ink(*to, pixel, own);
            }
        }
    }
}

// It has a frame of its own, so that text with no outline needs less stack.
static FLYI_NOINLINE void paint_outline(const flyi_patch *patch, const coverage *ink) {
    const flyi_text_look *look = &patch->run->look;
    coverage halo;
    for (int32_t row = FLYI_PATCH_BEFORE - (look->after != look->before);
         row < FLYI_PATCH_BEFORE + patch->rows; row++) {
        grow_row(halo.rows[row], ink->rows[row - 1], ink->rows[row], ink->rows[row + 1]);
    }
    paint_pass(patch, FLYI_SHADOW_PASS, &halo, 1);
    paint_pass(patch, FLYI_OUTLINE_PASS, &halo, 0);
}

static void paint_patch(flyi_patch *patch) {
    coverage ink;
    ink.inked = 0;
    for (int32_t row = 0; row < FLYI_PATCH_BEFORE + patch->rows + FLYI_PATCH_AFTER; row++) {
        uint32_t *to = ink.rows[row];
        to[0] = to[1] = to[2] = to[3] = to[4] = to[5] = to[6] = to[7] = 0;
    }
    flyi_gather_glyphs(patch, &ink, gather);
    if (!ink.inked) {
        return;
    }
    if (patch->run->look.before) {
        paint_outline(patch, &ink);
    } else {
        paint_pass(patch, FLYI_SHADOW_PASS, &ink, 1);
    }
    paint_pass(patch, FLYI_INK_PASS, &ink, 0);
}

void flyi_paint_smooth_text(const flyi_command *command, const flyi_target *target) {
    flyi_paint_patches(command, target, paint_patch);
}
