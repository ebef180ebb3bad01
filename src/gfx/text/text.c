// Records text: one command for each line that shows.
#include "base/text.h"
#include "gfx/list/bounds.h"
#include "gfx/text/text_layout.h"
#include "gfx/text/text_run.h"

#include <string.h>

// No glyph starts further than this from its pen, in font pixels, outline included.
#define MAX_REACH 129

typedef struct pen {
    fly_canvas *canvas;
    const flyi_kind *kind;
    const flyi_font *font;
    flyi_text_look look;
    int32_t x, y;
} pen;

// The stretch of a line from its first glyph that shows to its last.
typedef struct stretch {
    const char *text;
    int32_t x;
    uint32_t count;
    flyi_box bounds;
} stretch;

// Each glyph is a part of its own, so a score that changes resends only the digits that did.
static void damage(const flyi_command *command, flyi_band *band, int32_t top) {
    const flyi_text_run *run = (const flyi_text_run *)command;
    const flyi_text_look look = run->look;
    const flyi_font *font = run->font;
    if (look.after || command->kind->paint != flyi_paint_plain_text) {
        // Where glyphs overlap, it matters whether they are of one run. This marks its start.
        flyi_damage(band, flyi_bounds(command), run->seed);
    }
    int32_t x = run->x;
    for (uint32_t i = 0; i < run->count; i++) {
        flyi_glyph glyph = flyi_get_glyph(font, run->glyphs[i]);
        flyi_box box = flyi_glyph_box(&glyph, &look, x, run->y);
        if (glyph.width && box.bottom > top) {
            flyi_damage(band, box, flyi_mix(run->seed, (uint32_t)x << 16 | run->glyphs[i]));
        }
        x += glyph.advance * look.scale;
    }
}

static const flyi_kind plain_kind = {.paint = flyi_paint_plain_text, .damage = damage};
static const flyi_kind any_kind = {.paint = flyi_paint_any_text, .damage = damage};

// It goes by the style alone where it can, so that the compiler may find a painter unused.
static const flyi_kind *kind_of(const fly_text_style *style, const flyi_font *font) {
    bool opaque = (!style->color || style->color >= FLY_BLACK) &&
                  (!style->shadow || style->shadow >= FLY_BLACK);
    bool sharp = !style->font || !font || font->depth == 1;
    return opaque && sharp && style->scale <= 1 && !style->outline ? &plain_kind : &any_kind;
}

static stretch find_visible(const pen *at, const char *text, const char *end) {
    const flyi_box clip = at->canvas->clip;
    stretch found = {NULL, 0, 0, FLYI_NO_BOX};
    int32_t beyond = clip.right + MAX_REACH * at->look.scale;
    uint32_t count = 0;
    for (int32_t x = at->x; text < end && x < beyond;) {
        const char *start = text;
        uint32_t character = flyi_next_character(&text);
        if (character == '\r') {
            continue;
        }
        flyi_glyph glyph = flyi_get_glyph(at->font, flyi_find_glyph(at->font, character));
        flyi_box box = flyi_glyph_box(&glyph, &at->look, x, at->y);
        count += found.text != NULL;
        if (glyph.width && box.right > clip.left && box.left < clip.right &&
            box.bottom > clip.top && box.top < clip.bottom) {
            if (!found.text) {
                found.text = start;
                found.x = x;
            }
            found.count = count + 1;
            found.bounds = flyi_box_join(found.bounds, box);
        }
        x += glyph.advance * at->look.scale;
    }
    return found;
}

static uint32_t seed_of(const flyi_text_run *run) {
    uint32_t words[sizeof run->look / 4];
    memcpy(words, &run->look, sizeof words);
    uint32_t hash = flyi_mix((uint32_t)(uintptr_t)run->font, FLYI_FNV_START);
    for (size_t i = 0; i < FLY_COUNT(words); i++) {
        hash = flyi_mix(hash, words[i]);
    }
    return flyi_mix(hash, (uint16_t)run->y);
}

static void add_line(const pen *at, const char *text, const char *end) {
    stretch shown = find_visible(at, text, end);
    size_t size = offsetof(flyi_text_run, glyphs) + shown.count * sizeof(uint16_t);
    flyi_text_run *run =
        shown.count ? flyi_add_command(at->canvas, at->kind, shown.bounds, size) : NULL;
    if (!run) {
        return;
    }
    run->font = at->font;
    run->x = (int16_t)shown.x;
    run->y = (int16_t)at->y;
    run->look = at->look;
    run->seed = seed_of(run);
    run->count = shown.count;
    uint32_t hash = flyi_mix(flyi_mix(run->head.hash, run->seed), (uint32_t)shown.x);
    for (uint32_t i = 0; i < shown.count;) {
        uint32_t character = flyi_next_character(&shown.text);
        if (character != '\r') {
            run->glyphs[i] = (uint16_t)flyi_find_glyph(at->font, character);
            hash = flyi_mix(hash, run->glyphs[i++]);
        }
    }
    run->head.hash = hash;
}

static flyi_text_look look_of(const fly_text_style *style, int32_t scale) {
    const fly_color colors[] = {style->shadow, style->outline,
                                style->color ? style->color : FLY_WHITE};
    flyi_text_look look = {.scale = (uint8_t)scale};
    for (int pass = 0; pass < FLYI_PASS_COUNT; pass++) {
        look.pixels[pass] = flyi_pixel_of(colors[pass]);
        look.weights[pass] = (uint8_t)flyi_weight(colors[pass] >> 24);
    }
    look.before = look.weights[FLYI_OUTLINE_PASS] ? look.scale : 0;
    look.after = (uint8_t)(look.before + (look.weights[FLYI_SHADOW_PASS] ? scale : 0));
    return look;
}

static int32_t align(uint8_t alignment, int32_t length) {
    return alignment == FLY_ALIGN_END ? length : alignment == FLY_ALIGN_CENTER ? length / 2 : 0;
}

static const char *skip_characters(const char *text, uint32_t count) {
    for (; count && *text; count--) {
        flyi_next_character(&text);
    }
    return text;
}

// The first `wanted` in a string, or its end.
static const char *find(const char *text, char wanted) {
    while (*text && *text != wanted) {
        text++;
    }
    return text;
}

// A line whose width does not matter, which saves looking its glyphs up twice.
static flyi_line unmeasured_line(const char *text) {
    const char *end = find(text, '\n');
    return (flyi_line){end, *end ? end + 1 : NULL, 0};
}

static void draw_string(fly_canvas *canvas, fly_vec2 at, const fly_text_style *style,
                        const char *text) {
    flyi_layout layout = flyi_layout_of(canvas->pack, style);
    if (style->font && !layout.font) {
        flyi_refuse(canvas, "font", style->font);
    }
    pen place = {canvas, kind_of(style, layout.font), layout.font, look_of(style, layout.scale),
                 0,      flyi_screen_y(canvas, at.y)};
    if (style->vertical_align) {
        place.y -= align(style->vertical_align, fly_measure_text(canvas->pack, style, text).height);
    }
    const char *stop = style->partial ? skip_characters(text, style->shown) : NULL;
    int32_t beyond = canvas->clip.bottom + MAX_REACH * layout.scale;
    while (text && place.y < beyond) {
        flyi_line line = style->align || style->wrap_width ? flyi_break_line(&layout, text)
                                                           : unmeasured_line(text);
        place.x = flyi_screen_x(canvas, at.x) - align(style->align, line.width * layout.scale);
        add_line(&place, text, stop && stop < line.end ? stop : line.end);
        place.y += layout.line_step * layout.scale;
        text = line.next;
    }
}

// Ends a full buffer with "...", without splitting a character.
static void mark_cut(char *text) {
    size_t end = FLY_TEXT_MAX_FORMATTED - 3;
    while (end > FLY_TEXT_MAX_FORMATTED - 6 && (text[end] & 0xC0) == 0x80) {
        end--;
    }
    memcpy(text + end, "...", sizeof "...");
}

void fly_draw_text(fly_canvas *canvas, fly_vec2 at, const fly_text_style *style, const char *format,
                   ...) {
    static const fly_text_style defaults;
    char buffer[FLY_TEXT_MAX_FORMATTED + 1];
    const char *text = format;
    va_list arguments;
    va_start(arguments, format);
    if (flyi_same(format, "%s")) {
        text = va_arg(arguments, const char *);
    } else if (format && *find(format, '%')) {
        if (flyi_vformat(buffer, sizeof buffer, format, arguments) >= sizeof buffer) {
            mark_cut(buffer);
        }
        text = buffer;
    }
    va_end(arguments);
    if (text) {
        draw_string(canvas, at, style ? style : &defaults, text);
    }
}
