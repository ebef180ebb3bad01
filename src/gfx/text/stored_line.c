// Lines in a font from the pack.
#include "base/hot.h"

#include <flywheel/renderer.h>

#include "gfx/list/bounds.h"
#include "gfx/text/run.h"

// No ink lies further than this to the left of a pen, in font pixels: a mark may go back by its
// own advance, and start 128 before that.
#define MAX_REACH (255 + 128)

// Most lines have no more entries than this, and are read only once.
#define USUAL_ENTRIES 64

// The stretch of a line from its first glyph that shows to its last. It is measured in font pixels
// from the start of the line's baseline.
typedef struct stretch {
    flyi_box window; // a glyph shows if it reaches into this
    flyi_box ink;
    int32_t start, overhang;
    uint32_t count;
} stretch;

// The next glyph to draw, and how the pen moves before it. False if the letter has none.
FLYI_HOT bool take_glyph(const flyi_pen *pen, const flyi_face *face, const char **text,
                         const int8_t **row, uint32_t *glyph, int32_t *move) {
    if (FLYI_LIKELY(flyi_is_simple(face, *text))) {
        *glyph = flyi_simple_glyph(face, (*text)++);
    } else {
        flyi_letter letter;
        const char *after = *text;
        flyi_take_letter(face->font, &after, &letter);
        if (letter.missing) {
            flyi_lack_glyph(pen->canvas, letter.character);
        }
        *text = after;
        *glyph = letter.glyph;
        if (letter.role != FLYI_SPACING) {
            *move = -face->glyphs[letter.glyph].advance;
            return letter.role == FLYI_MARK;
        }
    }
    *move = flyi_kern(face, row, *glyph);
    return true;
}

// Measures the stretch, and writes as many of its entries as there is room for.
static void spell(const flyi_pen *pen, const flyi_face *face, const char *text,
                  const flyi_text_line *line, stretch *shown, uint16_t *entries, uint32_t room) {
    const flyi_box window = shown->window;
    const char *end = line->end;
    const int8_t *row = NULL;
    flyi_box ink = FLYI_NO_BOX;
    uint32_t count = 0;
    int32_t furthest = INT32_MIN, move = 0;
    for (int32_t x = 0, tail = line->hyphenated; x < window.right + MAX_REACH;) {
        uint32_t index;
        if (text < end) {
            if (!take_glyph(pen, face, &text, &row, &index, &move)) {
                continue;
            }
        } else if (tail--) {
            index = flyi_find_glyph(face->font, '-');
            move = 0;
        } else {
            break;
        }
        if (move && count && (count += 2) <= room) {
            entries[count - 2] = FLYI_MOVE_PEN;
            entries[count - 1] = (uint16_t)move;
        }
        x += move;
        const flyi_font_glyph *glyph = face->glyphs + index;
        const flyi_box box = {x + glyph->left, -glyph->rise, x + glyph->left + glyph->width,
                              glyph->height - glyph->rise};
        furthest = fly_max(furthest, x);
        const bool shows = glyph->width && box.right > window.left && box.left < window.right &&
                           box.bottom > window.top && box.top < window.bottom;
        if (shows) {
            shown->start = count ? shown->start : x;
            shown->count = count + 1;
            shown->overhang = fly_max(shown->overhang, furthest - box.left);
            ink = flyi_box_join(ink, box);
        }
        if ((shows || count) && count++ < room) {
            entries[count - 1] = (uint16_t)index;
        }
        x += glyph->advance;
    }
    shown->ink = ink;
}

void flyi_add_stored_line(const flyi_pen *pen, const flyi_face *face, const char *text,
                          const flyi_text_line *line) {
    const int32_t scale = pen->look.scale, before = pen->look.before, after = pen->look.after;
    const int32_t x = pen->x, y = pen->y + face->font->baseline * scale;
    const flyi_box clip = flyi_box_moved(pen->canvas->clip, -x, -y);
    stretch shown = {.window = {flyi_font_pixels(clip.left - after, scale),
                                flyi_font_pixels(clip.top - after, scale),
                                flyi_font_pixels(clip.right + before - 1, scale) + 1,
                                flyi_font_pixels(clip.bottom + before - 1, scale) + 1}};
    uint16_t usual[USUAL_ENTRIES];
    spell(pen, face, text, line, &shown, usual, USUAL_ENTRIES);
    if (!shown.count) {
        return;
    }
    const flyi_box bounds = {
        x + shown.ink.left * scale - before, y + shown.ink.top * scale - before,
        x + shown.ink.right * scale + after, y + shown.ink.bottom * scale + after};
    const uint32_t count = shown.count;
    flyi_text_run *run = flyi_add_run(pen, face->font, x + shown.start * scale, &bounds, count);
    if (!run) {
        return;
    }
    const uint16_t *entries = usual;
    if (count > USUAL_ENTRIES) {
        spell(pen, face, text, line, &shown, run->glyphs, count);
        entries = run->glyphs;
    }
    uint32_t hash = run->head.hash;
    for (uint32_t i = 0; i < count; i++) {
        run->glyphs[i] = entries[i];
        hash = hash * FLYI_GLYPH_FOLD + entries[i];
    }
    run->overhang = (uint16_t)shown.overhang;
    run->head.hash = flyi_mix(hash, count);
}

void flyi_damage_stored_text(const flyi_command *command, flyi_band *band, int32_t top) {
    const flyi_text_run *run = (const flyi_text_run *)command;
    const flyi_font_glyph *glyphs = flyi_font_glyphs(run->font);
    const uint32_t seed = flyi_run_seed(run);
    const int32_t scale = run->look.scale, before = run->look.before, after = run->look.after;
    const int32_t baseline = run->y + run->font->baseline * scale;
    if (after || run->font->depth != 1 || run->look.weights[FLYI_INK_PASS] != FLYI_OPAQUE) {
        // Where glyphs overlap, it matters whether they are of one run. This marks its start.
        flyi_damage(band, flyi_bounds(command), seed);
    }
    const uint32_t group = flyi_glyphs_in_part(run);
    flyi_box part = FLYI_NO_BOX;
    uint32_t hash = seed, held = 0;
    int32_t x = run->x;
    for (const uint16_t *entry = run->glyphs, *end = entry + run->count; entry != end; entry++) {
        if (*entry == FLYI_MOVE_PEN) {
            x += (int16_t)entry[1] * scale;
            entry += 2;
        }
        const flyi_font_glyph *glyph = glyphs + *entry;
        const int32_t left = x + glyph->left * scale, y = baseline - glyph->rise * scale;
        const flyi_box box = {left - before, y - before, left + glyph->width * scale + after,
                              y + glyph->height * scale + after};
        if (glyph->width && box.bottom > top && box.top < top + FLY_CELL_SIZE) {
            part = flyi_box_join(part, box);
            hash = flyi_mix(hash, (uint32_t)x << 16 | *entry);
            held++;
        }
        if (held == group || (held && entry + 1 == end)) {
            flyi_damage(band, part, hash);
            part = FLYI_NO_BOX;
            hash = seed;
            held = 0;
        }
        x += glyph->advance * scale;
    }
}
