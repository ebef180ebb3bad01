// Breaks text into lines, for measuring and drawing alike.
#ifndef FLY_GFX_TEXT_LAYOUT_H
#define FLY_GFX_TEXT_LAYOUT_H

#include <flywheel/text.h>

#include "gfx/text/glyphs.h"

// Widths and heights stop growing at this many font pixels, so that scaling cannot overflow.
#define FLYI_TEXT_LIMIT (1 << 24)

// What a style says about layout, with its defaults filled in. Lengths are in font pixels.
typedef struct flyi_layout {
    const flyi_font *font;
    int32_t scale;
    int32_t wrap_width; // INT32_MAX for none
    int32_t line_step;
} flyi_layout;

typedef struct flyi_line {
    const char *end;  // of what is drawn
    const char *next; // the start of the next line; null after the last
    int32_t width;
} flyi_line;

flyi_layout flyi_layout_of(const fly_pack *pack, const fly_text_style *style);

// The line that starts at `text`.
flyi_line flyi_break_line(const flyi_layout *layout, const char *text);

// The characters from `text` up to `end`, or with null up to the zero byte.
uint32_t flyi_count_characters(const char *text, const char *end);

#endif
