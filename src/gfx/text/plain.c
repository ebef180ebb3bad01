// Text with no style, which is all that some games link.
#include "gfx/text/run.h"

void fly_draw_plain_text_(fly_canvas *canvas, fly_vec2 at, const char *format, ...) {
    char buffer[FLY_TEXT_MAX_FORMATTED + 1];
    va_list arguments;
    va_start(arguments, format);
    const char *text = flyi_format_text(buffer, format, arguments);
    va_end(arguments);
    flyi_pen pen = {
        canvas,
        &flyi_plain_text,
        {.pixels[FLYI_INK_PASS] = 0xFFFF, .weights[FLYI_INK_PASS] = FLYI_OPAQUE, .scale = 1},
        flyi_screen_x(canvas, at.x),
        flyi_screen_y(canvas, at.y)};
    for (; text && pen.y < canvas->clip.bottom; pen.y += FLYI_BUILTIN_LINE) {
        flyi_line line;
        flyi_find_line(text, &line);
        flyi_add_builtin_line(&pen, text, &line);
        text = line.next;
    }
}
