// What a style and a font say about layout, and the room that text takes.
#include "gfx/text/layout.h"

void flyi_open_face(flyi_face *face, const flyi_font *font) {
    *face = (flyi_face){.font = font, .glyphs = flyi_font_glyphs(font)};
    if (font->range_count) {
        const flyi_font_range *range = flyi_font_ranges(font);
        const int32_t first = fly_max((int32_t)range->first, ' ');
        const int32_t end = fly_min((int32_t)range->first + range->count, '~' + 1);
        face->first = (uint32_t)first;
        face->count = (uint32_t)fly_max(end - first, 0);
        face->first_glyph = range->glyph + face->first - range->first;
    }
    const flyi_font_extras *extras = flyi_font_get_extras(font);
    if (extras && extras->rows) {
        face->classes = flyi_font_get_classes(extras);
        face->kerning = flyi_font_kerning(font);
        face->columns = extras->columns;
    }
}

flyi_layout flyi_layout_of(const fly_pack *pack, const fly_text_style *style) {
    const flyi_font *font = style->font ? flyi_pack_asset(pack, style->font, FLY_ASSET_FONT) : NULL;
    flyi_layout layout = {.scale = fly_clamp(style->scale, 1, FLY_TEXT_MAX_SCALE),
                          .wrap_width = INT32_MAX,
                          .line_step = fly_max(flyi_line_height(font) + style->line_spacing, 0)};
    if (font) {
        flyi_open_face(&layout.face, font);
    }
    if (style->wrap_width > 0) {
        layout.wrap_width = style->wrap_width / layout.scale;
    }
    return layout;
}

fly_text_metrics fly_measure_text(const fly_pack *pack, const fly_text_style *style,
                                  const char *text) {
    flyi_layout layout = flyi_layout_of(pack, style ? style : &(const fly_text_style){0});
    fly_text_metrics metrics = {.line_height = layout.line_step * layout.scale};
    int32_t last_top = -layout.line_step;
    for (text = text ? text : ""; text;) {
        flyi_text_line line;
        flyi_break_line(&layout, text, &line);
        const char *uncounted = line.ascii ? line.end : text;
        metrics.characters +=
            (uint32_t)(uncounted - text) + flyi_count_characters(uncounted, line.next);
        metrics.width = fly_max(metrics.width, line.width * layout.scale);
        metrics.lines += metrics.lines < INT32_MAX;
        last_top = fly_min(last_top + layout.line_step, FLYI_TEXT_LIMIT);
        text = line.next;
    }
    metrics.height = (last_top + flyi_line_height(layout.face.font)) * layout.scale;
    return metrics;
}
