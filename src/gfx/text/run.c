#include "gfx/text/run.h"

#include "base/text.h"

#include <string.h>

const char *flyi_format_text(char buffer[FLY_TEXT_MAX_FORMATTED + 1], const char *format,
                             va_list arguments) {
    if (flyi_same(format, "%s")) {
        return va_arg(arguments, const char *);
    }
    const char *percent = format;
    while (percent && *percent && *percent != '%') {
        percent++;
    }
    if (!percent || !*percent) {
        return format;
    }
    if (flyi_vformat(buffer, FLY_TEXT_MAX_FORMATTED + 1, format, arguments) >
        FLY_TEXT_MAX_FORMATTED) {
        memcpy(buffer + flyi_whole_characters(buffer, FLY_TEXT_MAX_FORMATTED - 3), "...", 4);
    }
    return buffer;
}

void flyi_find_line(const char *text, flyi_line *line) {
    while (flyi_is_printable_ascii((uint8_t)*text)) {
        text++;
    }
    const char *end = text;
    while (*end && *end != '\n') {
        end++;
    }
    *line = (flyi_line){end, *end ? end + 1 : NULL, 0, false, end == text};
}

uint32_t flyi_run_seed(const flyi_text_run *run) {
    const flyi_word *look = (const flyi_word *)&run->look;
    _Static_assert(sizeof run->look == 3 * sizeof *look, "all of it is hashed");
    uint32_t hash = (uint32_t)(uintptr_t)run->font * FLYI_GLYPH_FOLD + (uint16_t)run->y;
    return flyi_mix(flyi_mix(flyi_mix(hash * FLYI_GLYPH_FOLD, look[0]), look[1]), look[2]);
}

flyi_text_run *flyi_add_run(const flyi_pen *pen, const flyi_font *font, int32_t x,
                            const flyi_box *bounds, uint32_t count) {
    size_t size = offsetof(flyi_text_run, glyphs) + count * sizeof(uint16_t);
    flyi_text_run *run = flyi_add_command(pen->canvas, pen->kind, *bounds, size);
    if (run) {
        run->font = font;
        run->x = (int16_t)x;
        run->y = (int16_t)pen->y;
        const flyi_word *from = (const flyi_word *)&pen->look;
        flyi_word *to = (flyi_word *)&run->look;
        to[0] = from[0]; // quicker than the call that an assignment would be
        to[1] = from[1];
        to[2] = from[2];
        run->count = count;
        run->overhang = 0;
        run->head.hash = flyi_mix(run->head.hash + flyi_run_seed(run), (uint32_t)x);
    }
    return run;
}

void flyi_take_drawn_letter(fly_canvas *canvas, const flyi_font *font, const char **text,
                            flyi_letter *letter) {
    const char *start = *text;
    flyi_take_letter(font, text, letter);
    if (letter->missing && !canvas->lacked_glyph) {
        canvas->lacked_glyph = true;
        fly_log_to(&canvas->logger, FLY_LOG_WARNING, "%s has no glyph for U+%04X (%.*s); %s",
                   font ? "a font" : "the built-in font", (unsigned)letter->character,
                   letter->character == FLYI_REPLACEMENT ? 0 : (int)(*text - start), start,
                   letter->character == FLYI_REPLACEMENT ? "is the text UTF-8?"
                   : font                                ? "add it to its `characters`"
                                                         : "pack a font that has it");
    }
}
