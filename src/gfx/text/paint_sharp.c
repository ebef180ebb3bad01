// Paints a 1-bit font in any look. A row of a patch is one word, a bit for each font pixel.
#include "base/hot.h"

#include "gfx/text/patch.h"

static void gather_builtin(const flyi_patch *patch, uint32_t *ink) {
    const flyi_box needed = patch->needed;
    const int32_t top = fly_max(needed.top, 0);
    const int32_t rows = fly_min(needed.bottom, FLYI_BUILTIN_HEIGHT) - top;
    const uint32_t first = (uint32_t)fly_max(needed.left + 1, 0) / FLYI_BUILTIN_ADVANCE;
    const uint16_t *glyph = patch->run->glyphs + first;
    const int32_t end = fly_min(needed.right, (int32_t)patch->run->count * FLYI_BUILTIN_ADVANCE);
    uint32_t *const to = ink + (top - patch->top + FLYI_PATCH_BEFORE);
    for (int32_t x = (int32_t)first * FLYI_BUILTIN_ADVANCE; x < end && rows > 0;
         x += FLYI_BUILTIN_ADVANCE) {
        const int32_t column = x - patch->left + FLYI_PATCH_BEFORE;
        const int32_t lost = fly_max(-column, 0), shift = column + lost;
        const uint32_t kept = 31U >> lost;
        uint64_t bits = flyi_builtin_rows(*glyph++) >> (top * FLYI_BUILTIN_WIDTH + lost);
        for (uint32_t *row = to; bits && row != to + rows; bits >>= FLYI_BUILTIN_WIDTH) {
            *row++ |= ((uint32_t)bits & kept) << shift;
        }
    }
}

// Reads no byte that it does not need, since a glyph may end its font.
FLYI_HOT void gather_stored(void *ink, const flyi_glyph_part *part) {
    const uint32_t count = (uint32_t)part->columns, kept = (1U << count) - 1;
    uint32_t first = part->first;
    for (uint32_t *row = (uint32_t *)ink + part->row, *end = row + part->rows; row != end; row++) {
        const uint8_t *byte = part->bits + first / 8;
        uint32_t bits = (uint32_t)*byte >> first % 8;
        for (uint32_t have = 8 - first % 8; have < count; have += 8) {
            bits |= (uint32_t) * ++byte << have;
        }
        *row |= (bits & kept) << part->column;
        first += part->pitch;
    }
}

static FLYI_NOINLINE void set_pixels(const flyi_patch *patch, const uint32_t *masks,
                                     flyi_pixel pixel) {
    flyi_pixel *const corner = flyi_target_at(patch->target, patch->x, patch->y);
    const int32_t stride = patch->target->stride;
    const uint32_t *end = masks + patch->rows;
    for (int32_t start = 0; masks != end; start += stride) {
        int32_t at = start;
        for (uint32_t mask = *masks++; mask; mask >>= 7, at += 7) {
            flyi_pixel *to = corner + at;
#pragma GCC unroll 7
            for (int32_t i = 0; i < 7; i++) {
                if (mask >> i & 1) {
                    to[i] = pixel;
                }
            }
        }
    }
}

static FLYI_NOINLINE void blend_pixels(const flyi_patch *patch, const uint32_t *masks,
                                       flyi_pixel pixel, uint32_t weight) {
    uint32_t last = flyi_first_blend(pixel);
    for (int32_t row = 0; row < patch->rows; row++) {
        flyi_pixel *const first = flyi_target_at(patch->target, patch->x, patch->y + row);
        int32_t at = 0;
        for (uint32_t mask = masks[row]; mask; mask >>= 4, at += 4) {
            flyi_pixel *to = first + at;
#pragma GCC unroll 4
            for (int32_t i = 0; i < 4; i++) {
                if (mask >> i & 1) {
                    flyi_blend_ink(to + i, &last, pixel, weight);
                }
            }
        }
    }
}

static FLYI_NOINLINE void paint_scaled(const flyi_patch *patch, const uint32_t *masks,
                                       flyi_pixel pixel, uint32_t weight) {
    uint32_t last = flyi_first_blend(pixel);
    for (int32_t row = 0; row < patch->rows; row++) {
        int32_t column = 0;
        for (uint32_t mask = masks[row]; mask;) {
            for (; !(mask & 1); mask >>= 1) {
                column++;
            }
            const int32_t first = column;
            for (; mask & 1; mask >>= 1) {
                column++;
            }
            flyi_paint_cells(patch, first, row, column - first, &last, pixel, weight);
        }
    }
}

static FLYI_NOINLINE void gather_font(flyi_patch *patch, uint32_t *ink) {
    flyi_gather_glyphs(patch, ink, gather_stored);
}

// Gives each pass the pixels that no later one hides.
static void find_masks(const flyi_patch *patch, const uint32_t *ink,
                       uint32_t masks[FLYI_PASS_COUNT][FLYI_PATCH_ROWS]) {
    const flyi_text_look *look = &patch->run->look;
    const uint32_t inside = (1U << patch->columns) - 1;
    const int32_t rows = patch->rows;
    if (!look->after) {
        for (int32_t row = 0; row < rows; row++) {
            masks[FLYI_INK_PASS][row] = ink[row + FLYI_PATCH_BEFORE] >> FLYI_PATCH_BEFORE & inside;
        }
        return;
    }
    const bool outlined = look->before;
    const uint32_t ink_hides = look->weights[FLYI_INK_PASS] == FLYI_OPAQUE ? UINT32_MAX : 0;
    const uint32_t halo_hides = look->weights[FLYI_OUTLINE_PASS] == FLYI_OPAQUE ? UINT32_MAX : 0;
    uint32_t tall = ink[0] | ink[1] | ink[2];
    uint32_t above = outlined ? tall | tall << 1 | tall >> 1 : ink[1];
    for (int32_t row = 0; row < rows; row++) {
        const uint32_t own = ink[row + FLYI_PATCH_BEFORE], hidden = own & ink_hides;
        tall = ink[row + 1] | own | ink[row + 3];
        const uint32_t halo = outlined ? tall | tall << 1 | tall >> 1 : own;
        const uint32_t shadow = above << 1 & ~(hidden | (halo & halo_hides));
        masks[FLYI_SHADOW_PASS][row] = shadow >> FLYI_PATCH_BEFORE & inside;
        masks[FLYI_OUTLINE_PASS][row] = (halo & ~hidden) >> FLYI_PATCH_BEFORE & inside;
        masks[FLYI_INK_PASS][row] = own >> FLYI_PATCH_BEFORE & inside;
        above = halo;
    }
}

static void paint_patch(flyi_patch *patch) {
    const flyi_text_look *look = &patch->run->look;
    uint32_t ink[FLYI_PATCH_ALL_ROWS], masks[FLYI_PASS_COUNT][FLYI_PATCH_ROWS];
#pragma GCC unroll 11
    for (int32_t row = 0; row < FLYI_PATCH_ALL_ROWS; row++) {
        ink[row] = 0;
    }
    if (patch->run->font) {
        gather_font(patch, ink);
    } else {
        gather_builtin(patch, ink);
    }
    find_masks(patch, ink, masks);
    for (int pass = look->after ? 0 : FLYI_INK_PASS; pass < FLYI_PASS_COUNT; pass++) {
        const uint32_t weight = look->weights[pass];
        if (weight && look->scale > 1) {
            paint_scaled(patch, masks[pass], look->pixels[pass], weight);
        } else if (weight == FLYI_OPAQUE) {
            set_pixels(patch, masks[pass], look->pixels[pass]);
        } else if (weight) {
            blend_pixels(patch, masks[pass], look->pixels[pass], weight);
        }
    }
}

void flyi_paint_sharp_text(const flyi_command *command, const flyi_target *target) {
    flyi_paint_patches(command, target, paint_patch, NULL);
}
