#include "gfx/text/text_layout.h"

static bool is_blank(uint32_t character) {
    return character == ' ' || character == '\t';
}

// Kana and ideographs are written without spaces, and a line may break before any of them.
static bool breaks_before(uint32_t character) {
    return character >= 0x3041 && character <= 0x9FFF;
}

flyi_layout flyi_layout_of(const fly_pack *pack, const fly_text_style *style) {
    flyi_layout layout = {NULL, fly_clamp(style->scale, 1, FLY_TEXT_MAX_SCALE), INT32_MAX, 0};
    if (style->font) {
        layout.font = flyi_pack_asset(pack, style->font, FLY_ASSET_FONT);
    }
    if (style->wrap_width > 0) {
        layout.wrap_width = style->wrap_width / layout.scale;
    }
    layout.line_step = fly_max(flyi_line_height(layout.font) + style->line_spacing, 0);
    return layout;
}

// Ends a wrapped line. The blanks at the break vanish, and so does a line end just after them,
// which would otherwise make an empty line.
static flyi_line wrap(flyi_line line) {
    const char *next = line.end;
    while (is_blank((uint8_t)*next) || *next == '\r') {
        next++;
    }
    line.next = *next == '\n' ? next + 1 : *next ? next : NULL;
    return line;
}

flyi_line flyi_break_line(const flyi_layout *layout, const char *text) {
    flyi_line line = {text, NULL, 0};
    flyi_line at_break = {NULL, NULL, 0};
    uint32_t before = ' ';
    bool after_hyphen = false;
    for (const char *next = text; *next && *next != '\n'; line.end = next) {
        uint32_t character = flyi_next_character(&next);
        if (character == '\r') {
            continue;
        }
        if (!is_blank(before) &&
            (is_blank(character) || after_hyphen || breaks_before(character))) {
            at_break = line;
        }
        int32_t advance =
            flyi_glyph_advance(layout->font, flyi_find_glyph(layout->font, character));
        if (line.width + advance > layout->wrap_width && line.width && advance) {
            return wrap(at_break.end ? at_break : line);
        }
        line.width = fly_min(line.width + advance, FLYI_TEXT_LIMIT);
        after_hyphen = character == '-' && !is_blank(before); // not a minus sign
        before = character;
    }
    line.next = *line.end ? line.end + 1 : NULL;
    return line;
}

uint32_t flyi_count_characters(const char *text, const char *end) {
    uint32_t count = 0;
    for (; text != end && *text; count++) {
        flyi_next_character(&text);
    }
    return count;
}

fly_text_metrics fly_measure_text(const fly_pack *pack, const fly_text_style *style,
                                  const char *text) {
    flyi_layout layout = flyi_layout_of(pack, style ? style : &(const fly_text_style){0});
    text = text ? text : "";
    fly_text_metrics metrics = {.line_height = layout.line_step * layout.scale,
                                .characters = flyi_count_characters(text, NULL)};
    int32_t last_top = -layout.line_step;
    while (text) {
        flyi_line line = flyi_break_line(&layout, text);
        metrics.width = fly_max(metrics.width, line.width * layout.scale);
        metrics.lines += metrics.lines < INT32_MAX;
        last_top = fly_min(last_top + layout.line_step, FLYI_TEXT_LIMIT);
        text = line.next;
    }
    metrics.height = (last_top + flyi_line_height(layout.font)) * layout.scale;
    return metrics;
}
