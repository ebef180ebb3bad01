// `flywheel render` and `flywheel info` for fonts.
#include "commands/render.h"
#include "font.h"
#include "gfx/text/layout.h"

#include <flywheel/renderer.h>

#define SAMPLE                                                                                     \
    "The quick brown fox jumps over the lazy dog.\n"                                               \
    "THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG!\n"                                               \
    "0123456789 (+-*/=%) [?&@#]"

static const char *text_of(const render_request *request) {
    return request->text ? request->text : SAMPLE;
}

// The farthest that the ink of any glyph in the text reaches beyond its own cell.
static int32_t overhang(const render_request *request) {
    const flyi_font *font = flyi_pack_asset(request->pack, request->asset, FLY_ASSET_FONT);
    int32_t most = 0;
    for (const char *text = text_of(request); *text;) {
        flyi_letter letter;
        flyi_take_letter(font, &text, &letter);
        const flyi_font_glyph glyph = flyi_font_glyphs(font)[letter.glyph];
        const int32_t top = font->baseline - glyph.rise;
        most = fly_max(most, fly_max(-top, top + glyph.height - font->line_height));
        if (letter.role == FLYI_SPACING) {
            most = fly_max(most, fly_max(-glyph.left, glyph.left + glyph.width - glyph.advance));
        }
    }
    return most;
}

static void draw_text(fly_canvas *canvas, const render_request *request) {
    int32_t margin = overhang(request);
    fly_text_style style = {.font = request->asset};
    fly_draw_text(canvas, fly_xy(margin, margin), &style, "%s", text_of(request));
}

bool render_font(const render_request *request, buffer *out) {
    fly_text_style style = {.font = request->asset};
    fly_text_metrics text = fly_measure_text(request->pack, &style, text_of(request));
    int32_t width = fly_max(text.width + 2 * overhang(request), 1);
    int32_t height = text.height + 2 * overhang(request);
    if (width > FLY_SCREEN_MAX_SIDE || height > FLY_SCREEN_MAX_SIDE) {
        return refuse(at_file(request->path), "the text takes %dx%d pixels, of at most %d each way",
                      width, height, FLY_SCREEN_MAX_SIDE);
    }
    return render_picture(request, width, height, draw_text, out);
}

void describe_font(FILE *out, const fly_pack *pack, fly_asset asset) {
    const flyi_font *font = flyi_pack_asset(pack, asset, FLY_ASSET_FONT);
    fprintf(out, "%d characters, lines of %d px, %s", font->glyph_count - 1, font->line_height,
            font->depth == 1 ? "1 bit a pixel" : "smooth");
    const flyi_font_extras *extras = flyi_font_get_extras(font);
    if (extras && extras->rows) {
        fprintf(out, ", %d bytes of kerning",
                2 * font->glyph_count + extras->rows * extras->columns);
    }
}
