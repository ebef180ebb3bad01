// Breaks text into lines, for measuring and drawing alike.
#ifndef FLY_GFX_TEXT_LAYOUT_H
#define FLY_GFX_TEXT_LAYOUT_H

#include <flywheel/text.h>

#include "gfx/text/face.h"

// Widths and heights stop growing at this many font pixels, so that scaling cannot overflow.
#define FLYI_TEXT_LIMIT (1 << 24)

// What a style says about layout, with its defaults filled in. Lengths are in font pixels.
typedef struct flyi_layout {
    flyi_face face;
    int32_t scale;
    int32_t wrap_width; // INT32_MAX for none
    int32_t line_step;
} flyi_layout;

typedef struct flyi_text_line {
    const char *end;  // of what is drawn
    const char *next; // the start of the next line; null after the last
    int32_t width;
    bool hyphenated; // it broke at a soft hyphen, so a hyphen follows `end`
    bool ascii;      // it is known to be all printable ASCII
} flyi_text_line;

flyi_layout flyi_layout_of(const fly_pack *pack, const fly_text_style *style);

// The line that starts at `text`.
void flyi_break_line(const flyi_layout *layout, const char *text, flyi_text_line *line);

// The same when nothing wraps and the width does not matter, which is left at zero.
void flyi_find_line(const char *text, flyi_text_line *line);

// Whether a line may break between two characters that are not blank, as Japanese and Chinese do.
bool flyi_breaks_between(uint32_t before, uint32_t after);

// Whether a character is a mark of those scripts that may not start a line.
bool flyi_clings_to_last(uint32_t character);

#endif
