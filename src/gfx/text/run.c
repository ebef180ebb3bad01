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

void flyi_find_line(const char *text, flyi_text_line *line) {
    while (flyi_is_printable_ascii((uint8_t)*text)) {
        text++;
    }
    const char *end = text;
    while (*end && *end != '\n') {
        end++;
    }
    *line = (flyi_text_line){end, *end ? end + 1 : NULL, 0, false, end == text};
}

void flyi_lack_glyph(fly_canvas *canvas, uint32_t character) {
    if (!canvas->lacked_glyph) {
        canvas->lacked_glyph = true;
        fly_log_to(&canvas->logger, FLY_LOG_WARNING, "the font has no glyph for U+%04X%s",
                   (unsigned)character,
                   character == FLYI_REPLACEMENT ? "; is the text UTF-8?" : "");
    }
}

int32_t flyi_spell_builtin(fly_canvas *canvas, const char *text, const flyi_text_line *line,
                           int32_t first, int32_t end, flyi_text_run *run) {
    int32_t count = 0;
    for (bool hyphen = line->hyphenated; count < end && (text < line->end || hyphen);) {
        flyi_letter letter = {.glyph = '-' - ' '};
        if (text >= line->end) {
            hyphen = false;
        } else if (flyi_is_printable_ascii((uint8_t)*text) && !flyi_may_combine(text + 1)) {
            letter.glyph = (uint32_t)(*text++ - ' ');
        } else {
            flyi_take_builtin_letter(&text, &letter);
        }
        if (letter.missing) {
            flyi_lack_glyph(canvas, letter.character);
        }
        if (letter.role == FLYI_SPACING && count++ >= first && run) {
            run->glyphs[count - 1 - first] = (uint16_t)letter.glyph;
            run->head.hash = run->head.hash * FLYI_GLYPH_FOLD + letter.glyph;
        }
    }
    return count;
}
