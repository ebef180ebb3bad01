// The command that draws the visible glyphs of one line of text, and the pen that adds it.
#ifndef FLY_GFX_TEXT_RUN_H
#define FLY_GFX_TEXT_RUN_H

#include "gfx/list/command.h"
#include "gfx/text/layout.h"

#include <stdarg.h>

// A run is painted in passes, in this order. One of weight 0 is skipped.
enum { FLYI_SHADOW_PASS, FLYI_OUTLINE_PASS, FLYI_INK_PASS, FLYI_PASS_COUNT };

typedef struct flyi_text_look {
    _Alignas(4) flyi_pixel pixels[FLYI_PASS_COUNT];
    uint8_t weights[FLYI_PASS_COUNT];
    uint8_t scale;
    uint8_t before, after; // screen pixels by which outline and shadow reach beyond a glyph
} flyi_text_look;

// Among a stored font's glyphs: the next entry is a signed move of the pen, for kerning or a mark.
#define FLYI_MOVE_PEN UINT16_MAX

typedef struct flyi_text_run {
    flyi_command head;
    const flyi_font *font;
    int16_t x, y; // the pen at the first glyph, which shows, so it is near the screen
    flyi_text_look look;
    uint32_t count;
    uint16_t overhang; // no glyph starts more font pixels than this left of an earlier one's pen
    uint16_t glyphs[];
} flyi_text_run;

#define FLYI_TEXT_EXCESS FLYI_EXCESS(offsetof(flyi_text_run, glyphs), 48)

typedef struct flyi_pen {
    fly_canvas *canvas;
    const flyi_kind *kind;
    flyi_text_look look;
    int32_t x, y; // the top left of a line
} flyi_pen;

// Rounds down, whatever the sign.
FLYI_HOT int32_t flyi_font_pixels(int32_t screen_pixels, int32_t scale) {
    return scale == 1 ? screen_pixels
                      : (screen_pixels < 0 ? screen_pixels - scale + 1 : screen_pixels) / scale;
}

// ---- What all text has in common ----

// The text of a format, which may be in `buffer`; or null.
const char *flyi_format_text(char buffer[FLY_TEXT_MAX_FORMATTED + 1], const char *format,
                             va_list arguments) FLY_PRINTF(2, 0);

// Adds a run that starts at the pen's row and at `x`, and hashes all but its glyphs.
flyi_text_run *flyi_add_run(const flyi_pen *pen, const flyi_font *font, int32_t x,
                            const flyi_box *bounds, uint32_t count);

// A hash of all that a run's glyphs have in common.
uint32_t flyi_run_seed(const flyi_text_run *run);

// Logs the first glyph that a canvas finds missing.
void flyi_lack_glyph(fly_canvas *canvas, uint32_t character);

// Counts a line's letters in the built-in font, up to `end`. With a run, it also gives that the
// glyphs of those from `first` on.
int32_t flyi_spell_builtin(fly_canvas *canvas, const char *text, const flyi_text_line *line,
                           int32_t first, int32_t end, flyi_text_run *run);

FLYI_HOT int32_t flyi_builtin_letters(fly_canvas *canvas, const char *text,
                                      const flyi_text_line *line, int32_t most) {
    return line->ascii ? fly_min((int32_t)(line->end - text), most)
                       : flyi_spell_builtin(canvas, text, line, 0, most, NULL);
}

// How far before a position something of a length starts.
static inline int32_t flyi_align(uint32_t alignment, int32_t length) {
    return alignment == FLY_ALIGN_END ? length : alignment == FLY_ALIGN_CENTER ? length / 2 : 0;
}

// Folds a glyph into a run's hash. It is odd, so that a change to any one glyph changes the hash.
#define FLYI_GLYPH_FOLD 0x9E3779B1U

// ---- Lines, by font ----

void flyi_add_builtin_line(const flyi_pen *pen, const char *text, const flyi_text_line *line);
void flyi_add_stored_line(const flyi_pen *pen, const flyi_face *face, const char *text,
                          const flyi_text_line *line);

// In a short line each glyph is a part of its own, so a score that changes resends only the digits
// that did. A page would take too long to compare like that.
FLYI_HOT uint32_t flyi_glyphs_in_part(const flyi_text_run *run) {
    return run->count > 24 ? 4 : 1;
}

void flyi_damage_builtin_text(const flyi_command *command, flyi_band *band, int32_t top);
void flyi_damage_stored_text(const flyi_command *command, flyi_band *band, int32_t top);

// ---- Painters ----

// A built-in glyph's rows, five bits each, from the low end.
FLYI_HOT uint64_t flyi_builtin_rows(uint32_t glyph) {
    const uint8_t *bytes = flyi_builtin_glyphs[glyph];
    return (uint64_t)bytes[4] << 32 | (uint32_t)bytes[3] << 24 | (uint32_t)bytes[2] << 16 |
           (uint32_t)bytes[1] << 8 | bytes[0];
}

// The built-in font, opaque, at a scale of 1, with no outline or shadow.
extern const flyi_kind flyi_plain_text;

// Any look, in a font of 1 bit a pixel and in one of 4.
void flyi_paint_sharp_text(const flyi_command *command, const flyi_target *target);
void flyi_paint_smooth_text(const flyi_command *command, const flyi_target *target);

#endif
