// Text with no style but a colour and an alignment, which is all that some games link.
#include "gfx/text/run.h"

void fly_draw_plain_text_(fly_canvas *canvas, fly_vec2 at, uint32_t align, fly_color color,
                          const char *format, ...) {
    char buffer[FLY_TEXT_MAX_FORMATTED + 1];
    va_list arguments;
    va_start(arguments, format);
    const char *text = flyi_format_text(buffer, format, arguments);
    va_end(arguments);
    flyi_pen pen = {.canvas = canvas, .kind = &flyi_plain_text, .y = flyi_screen_y(canvas, at.y)};
    pen.look.pixels[FLYI_INK_PASS] = flyi_pixel_of(color);
    pen.look.weights[FLYI_INK_PASS] = FLYI_OPAQUE;
    pen.look.scale = 1;
    for (; text && pen.y < canvas->clip.bottom; pen.y += FLYI_BUILTIN_LINE) {
        flyi_text_line line;
        flyi_find_line(text, &line);
        const int32_t width =
            flyi_builtin_letters(canvas, text, &line, FLYI_TEXT_LIMIT / FLYI_BUILTIN_ADVANCE) *
            FLYI_BUILTIN_ADVANCE;
        pen.x = flyi_screen_x(canvas, at.x) - flyi_align(align, width);
        flyi_add_builtin_line(&pen, text, &line);
        text = line.next;
    }
}
