// UTF-8 text, in the built-in font or one from the pack.
//
//     fly_draw_text(canvas, fly_xy(4, 4), NULL, "SCORE %06d", score);
//
// The built-in font has Latin-1, with 5×7 capitals on a 6 px advance and 9 px lines. A character
// that a font lacks, and each piece of broken UTF-8, shows as the font's replacement glyph; the
// first is logged. '\n' starts a line and '\t' is a space. Combining marks, soft hyphens,
// zero-width characters and '\r' take no room.
#ifndef FLY_TEXT_H
#define FLY_TEXT_H

#include "canvas.h"

FLY_BEGIN_DECLS

// Which part of the text lies at the position given.
typedef enum fly_align {
    FLY_ALIGN_START,  // the left, or the top
    FLY_ALIGN_CENTER, // the middle
    FLY_ALIGN_END,    // the right, or the bottom
} fly_align;

#define FLY_TEXT_MAX_SCALE 32

// A null style is all defaults: the built-in font, in white, from the top left corner.
typedef struct fly_text_style {
    fly_asset font;         // default the built-in font, which also stands in for a wrong id
    uint8_t scale;          // whole screen pixels to a font pixel, to FLY_TEXT_MAX_SCALE
    uint8_t align;          // a fly_align, for each line
    uint8_t vertical_align; // a fly_align, for the lines together
    int8_t line_spacing;    // font pixels added between lines

    // With `partial`, the text is laid out whole but only its first `shown` characters are drawn,
    // so that a typewriter's words do not jump between lines.
    bool partial;
    uint32_t shown;

    // Lines break at a space, after a hyphen or between ideographs to fit this many screen pixels,
    // and inside a word that is longer. Default no wrapping.
    int32_t wrap_width;

    fly_color color;   // default white
    fly_color shadow;  // of text and outline, one font pixel down and right; default none
    fly_color outline; // one font pixel all round; default none
} fly_text_style;

typedef struct fly_text_metrics {
    int32_t width, height; // screen pixels, without shadow or outline
    int32_t line_height;   // from the top of one line to the top of the next
    int32_t lines;         // at least 1
    uint32_t characters;   // the `shown` at which all the text is drawn
} fly_text_metrics;

// The most bytes that fly_draw_text formats. A longer result is cut and ends in "...".
#define FLY_TEXT_MAX_FORMATTED 159

// Draws text formatted as by fly_format. A format of just "%s", or with no '%', has no limit on
// its length. The text is copied, so it need not outlive the call.
void fly_draw_text(fly_canvas *canvas, fly_vec2 at, const fly_text_style *style, const char *format,
                   ...) FLY_PRINTF(4, 5);

// The room that text takes, whatever `shown` is. It needs no canvas and is the same on every
// processor, so a tick may use it. `pack` may be null for the built-in font; null text is empty.
fly_text_metrics fly_measure_text(const fly_pack *pack, const fly_text_style *style,
                                  const char *text);

// Private. Where the compiler can see that a style has only an opaque colour and an alignment, it
// calls a version that has no fonts, wrapping or effects to link.
void fly_draw_plain_text_(fly_canvas *canvas, fly_vec2 at, uint32_t align, fly_color color,
                          const char *format, ...) FLY_PRINTF(5, 6);
void fly_draw_styled_text_(fly_canvas *canvas, fly_vec2 at, const fly_text_style *style,
                           const char *format, ...) FLY_PRINTF(4, 5);

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral" // the caller's has been checked
extern inline __attribute__((gnu_inline, always_inline, artificial)) void
fly_draw_text(fly_canvas *canvas, fly_vec2 at, const fly_text_style *style, const char *format,
              ...) {
    const fly_color color = style && style->color ? style->color : FLY_WHITE;
    const bool plain =
        !style || (color >= FLY_BLACK && style->scale <= 1 &&
                   !(style->font | style->vertical_align | style->line_spacing | style->partial) &&
                   !style->wrap_width && !(style->shadow | style->outline));
    if (__builtin_constant_p(plain) && plain) {
        fly_draw_plain_text_(canvas, at, style ? style->align : 0U, color, format,
                             __builtin_va_arg_pack());
    } else {
        // Only a style whose address goes nowhere is known not to have been changed by other calls.
        fly_text_style copy;
        fly_draw_styled_text_(canvas, at, style ? (copy = *style, &copy) : NULL, format,
                              __builtin_va_arg_pack());
    }
}
#pragma GCC diagnostic pop
#endif

FLY_END_DECLS

#endif
