// Adds text in any style: one command for each line that shows.
#include "gfx/images/image.h"
#include "gfx/text/run.h"

// No glyph starts further than this above its line, in font pixels, outline included.
#define MAX_RISE 129

static const flyi_kind builtin_text = {
    .paint = flyi_paint_sharp_text, .damage = flyi_damage_builtin_text, .excess = FLYI_TEXT_EXCESS};
static const flyi_kind sharp_text = {
    .paint = flyi_paint_sharp_text, .damage = flyi_damage_stored_text, .excess = FLYI_TEXT_EXCESS};
static const flyi_kind smooth_text = {
    .paint = flyi_paint_smooth_text, .damage = flyi_damage_stored_text, .excess = FLYI_TEXT_EXCESS};

static const flyi_kind *kind_of(const flyi_text_look *look, const flyi_font *font) {
    if (font) {
        return font->depth == 1 ? &sharp_text : &smooth_text;
    }
    bool plain = look->scale == 1 && !look->after && look->weights[FLYI_INK_PASS] == FLYI_OPAQUE;
    return plain ? &flyi_plain_text : &builtin_text;
}

static flyi_text_look look_of(const fly_text_style *style, int32_t scale) {
    const fly_color colors[] = {style->shadow, style->outline,
                                style->color ? style->color : FLY_WHITE};
    flyi_text_look look = {.scale = (uint8_t)scale};
    for (int pass = 0; pass < FLYI_PASS_COUNT; pass++) {
        if (colors[pass]) {
            look.pixels[pass] = flyi_pixel_of(colors[pass]);
            look.weights[pass] = (uint8_t)flyi_weight(colors[pass] >> 24);
        }
    }
    look.before = look.weights[FLYI_OUTLINE_PASS] ? look.scale : 0;
    look.after = (uint8_t)(look.before + (look.weights[FLYI_SHADOW_PASS] ? scale : 0));
    return look;
}

// Cuts a line to the characters still to be shown, and takes its own from them. Text that has been
// shown to its end has no next line.
static void cut_line(flyi_text_line *line, const char *text, uint32_t *shown) {
    if (line->ascii) {
        uint32_t count = (uint32_t)(line->end - text);
        count = count < *shown ? count : *shown;
        text += count;
        *shown -= count;
    }
    for (; *shown && *text && text != line->next; --*shown) {
        flyi_next_character(&text);
    }
    if (text < line->end) {
        line->end = text;
        line->hyphenated = false;
    }
    line->next = *shown ? line->next : NULL;
}

static void draw_string(fly_canvas *canvas, fly_vec2 at, const fly_text_style *style,
                        const char *text) {
    const flyi_layout layout = flyi_layout_of(canvas->pack, style);
    const flyi_font *font = layout.face.font;
    if (style->font && !font) {
        flyi_refuse_asset(canvas, style->font, FLY_ASSET_FONT);
    }
    flyi_pen pen = {canvas, NULL, look_of(style, layout.scale), 0, flyi_screen_y(canvas, at.y)};
    pen.kind = kind_of(&pen.look, font);
    if (style->vertical_align) {
        pen.y -=
            flyi_align(style->vertical_align, fly_measure_text(canvas->pack, style, text).height);
    }
    const int32_t x = flyi_screen_x(canvas, at.x);
    const int32_t beyond = canvas->clip.bottom + (font ? MAX_RISE : 1) * layout.scale;
    for (uint32_t shown = style->shown; text && pen.y < beyond;) {
        flyi_text_line line;
        if (style->align || style->wrap_width) {
            flyi_break_line(&layout, text, &line);
        } else {
            flyi_find_line(text, &line);
        }
        if (style->partial) {
            cut_line(&line, text, &shown);
        }
        pen.x = style->align ? x - flyi_align(style->align, line.width * layout.scale) : x;
        if (font) {
            flyi_add_stored_line(&pen, &layout.face, text, &line);
        } else {
            flyi_add_builtin_line(&pen, text, &line);
        }
        pen.y += layout.line_step * layout.scale;
        text = line.next;
    }
}

static FLY_PRINTF(4, 0) void draw_formatted(fly_canvas *canvas, fly_vec2 at,
                                            const fly_text_style *style, const char *format,
                                            va_list arguments) {
    static const fly_text_style defaults;
    char buffer[FLY_TEXT_MAX_FORMATTED + 1];
    const char *text = flyi_format_text(buffer, format, arguments);
    if (text) {
        draw_string(canvas, at, style ? style : &defaults, text);
    }
}

void fly_draw_text(fly_canvas *canvas, fly_vec2 at, const fly_text_style *style, const char *format,
                   ...) {
    va_list arguments;
    va_start(arguments, format);
    draw_formatted(canvas, at, style, format, arguments);
    va_end(arguments);
}

// The same under a second name, which the inline fly_draw_text of text.h can call.
void fly_draw_styled_text_(fly_canvas *canvas, fly_vec2 at, const fly_text_style *style,
                           const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    draw_formatted(canvas, at, style, format, arguments);
    va_end(arguments);
}
