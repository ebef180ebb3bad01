// Lines in the built-in font. Its glyphs are all of one size, so places are counted, not measured.
#include "base/hot.h"

#include "gfx/text/run.h"

// Writes the glyphs of printable ASCII, and folds them into a hash.
static uint32_t spell_ascii(uint32_t hash, const uint8_t *text, uint16_t *glyphs, int32_t count) {
    for (const uint8_t *end = text + (count & ~3); text != end; text += 4, glyphs += 4) {
#pragma GCC unroll 4
        for (int32_t i = 0; i < 4; i++) {
            const uint32_t glyph = text[i] - (uint32_t)' ';
            glyphs[i] = (uint16_t)glyph;
            hash = hash * FLYI_GLYPH_FOLD + glyph;
        }
    }
    for (const uint8_t *end = text + (count & 3); text != end; text++) {
        const uint32_t glyph = *text - (uint32_t)' ';
        *glyphs++ = (uint16_t)glyph;
        hash = hash * FLYI_GLYPH_FOLD + glyph;
    }
    return hash;
}

void flyi_add_builtin_line(const flyi_pen *pen, const char *text, const flyi_text_line *line) {
    const flyi_box *clip = &pen->canvas->clip;
    const int32_t scale = pen->look.scale, pitch = FLYI_BUILTIN_ADVANCE * scale;
    const int32_t before = pen->look.before, reach = FLYI_BUILTIN_WIDTH * scale + pen->look.after;
    const int32_t hidden =
        clip->left - pen->x - reach; // of the first glyph, beyond its whole width
    const int32_t skipped = hidden < 0 ? 0 : hidden / pitch + 1;
    const int32_t x = pen->x + skipped * pitch;
    const int32_t room = (clip->right + before - x + pitch - 1) / pitch;
    const int32_t count = flyi_builtin_letters(pen->canvas, text, line, skipped + room) - skipped;
    if (count <= 0) {
        return;
    }
    const flyi_box bounds = {x - before, pen->y - before, x + (count - 1) * pitch + reach,
                             pen->y + FLYI_BUILTIN_HEIGHT * scale + pen->look.after};
    flyi_text_run *run = flyi_add_run(pen, NULL, x, &bounds, (uint32_t)count);
    if (!run) {
        return;
    }
    if (line->ascii) {
        run->head.hash =
            spell_ascii(run->head.hash, (const uint8_t *)text + skipped, run->glyphs, count);
    } else {
        flyi_spell_builtin(pen->canvas, text, line, skipped, skipped + count, run);
    }
    run->head.hash = flyi_mix(run->head.hash, (uint32_t)count);
}

void flyi_damage_builtin_text(const flyi_command *command, flyi_band *band, int32_t top) {
    (void)top;
    const flyi_text_run *run = (const flyi_text_run *)command;
    const uint32_t seed = flyi_run_seed(run);
    const int32_t scale = run->look.scale;
    if (run->look.after) {
        // Where glyphs overlap, it matters whether they are of one run. This marks its start.
        flyi_damage(band, flyi_bounds(command), seed);
    }
    const uint32_t group = flyi_glyphs_in_part(run);
    int32_t x = run->x;
    for (uint32_t i = 0; i < run->count;) {
        const int32_t left = x;
        uint32_t glyphs = 0;
        for (uint32_t end = i + group; i < end && i < run->count; i++) {
            glyphs = glyphs << 8 | run->glyphs[i];
            x += FLYI_BUILTIN_ADVANCE * scale;
        }
        if (glyphs) { // spaces paint nothing
            const flyi_box box = {left - run->look.before, command->top,
                                  x - scale + run->look.after, command->bottom};
            flyi_damage(band, box,
                        flyi_mix(flyi_mix(seed, (uint32_t)left ^ (uint32_t)x << 16), glyphs));
        }
    }
}

static void paint_plain(const flyi_command *command, const flyi_target *target) {
    const flyi_text_run *run = (const flyi_text_run *)command;
    const flyi_box clip = flyi_paint_box(command, target);
    const flyi_pixel pixel = run->look.pixels[FLYI_INK_PASS];
    const int32_t stride = target->stride, first_bit = (clip.top - run->y) * FLYI_BUILTIN_WIDTH;
    const uint32_t skipped = (uint32_t)(clip.left - run->x) / FLYI_BUILTIN_ADVANCE;
    flyi_pixel *const corner = flyi_target_at(target, clip.left, clip.top);
    const int32_t width = clip.right - clip.left, end = (clip.bottom - clip.top) * stride;
    const uint16_t *glyph = run->glyphs + skipped;
    for (int32_t x = run->x + (int32_t)skipped * FLYI_BUILTIN_ADVANCE - clip.left; x < width;
         x += FLYI_BUILTIN_ADVANCE) {
        uint32_t inside = width - x < FLYI_BUILTIN_WIDTH ? (1U << (width - x)) - 1 : 31;
        inside = x < 0 ? inside >> -x << -x : inside;
        uint64_t rows = flyi_builtin_rows(*glyph++) >> first_bit;
        for (int32_t at = 0; rows && at != end; at += stride, rows >>= FLYI_BUILTIN_WIDTH) {
            const uint32_t mask = (uint32_t)rows & inside;
#pragma GCC unroll 5
            for (int32_t i = 0; i < FLYI_BUILTIN_WIDTH; i++) {
                if (mask >> i & 1) {
                    corner[at + x + i] = pixel;
                }
            }
        }
    }
}

const flyi_kind flyi_plain_text = {
    .paint = paint_plain, .damage = flyi_damage_builtin_text, .excess = FLYI_TEXT_EXCESS};
