// What importing a font of any format has in common.
#include "font.h"
#include "gfx/text/glyphs.h"

#include <stdlib.h>

static int compare_characters(const void *a, const void *b) {
    return (int)((const drawn_glyph *)a)->character - (int)((const drawn_glyph *)b)->character;
}

// A hollow box, for a font that has no U+FFFD.
static drawn_glyph draw_box(font_draft *draft) {
    int height = fly_clamp(draft->baseline, 4, 128) * 4 / 5;
    int width = fly_max(height * 2 / 3, 3);
    uint8_t *ink = region_alloc(&draft->in->memory, (size_t)width, (size_t)height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            bool edge = !x || !y || x == width - 1 || y == height - 1;
            ink[y * width + x] = edge ? FULL_INK : 0;
        }
    }
    return (drawn_glyph){FLYI_REPLACEMENT, width + 1, 0, height, width, height, ink};
}

// Puts the glyphs in order, with a replacement first. Makes up that and the space if need be.
static drawn_font arrange(font_draft *draft) {
    const drawn_glyph *read = (const drawn_glyph *)draft->glyphs.bytes;
    size_t read_count = draft->glyphs.size / sizeof *read;
    drawn_glyph *glyphs = region_alloc(&draft->in->memory, read_count + 2, sizeof *glyphs);
    glyphs[0] = draw_box(draft);
    glyphs[1] = (drawn_glyph){.character = ' ', .advance = (draft->line_height + 2) / 3};
    size_t count = 2;
    for (size_t i = 0; i < read_count; i++) {
        uint32_t character = read[i].character;
        glyphs[character == FLYI_REPLACEMENT ? 0 : character == ' ' ? 1 : count++] = read[i];
        draft->set.named[character] = 0;
    }
    qsort(glyphs + 1, count - 1, sizeof *glyphs, compare_characters);
    return (drawn_font){draft->line_height, draft->baseline, glyphs, count};
}

static bool store(font_draft *draft) {
    import *in = draft->in;
    if (!option_int(in, "line_height", 1, UINT8_MAX, &draft->line_height)) {
        return false;
    }
    drawn_font font = arrange(draft);
    if (font.glyph_count == 2) {
        return refuse(at_file(in->file.path), "the font has none of the chosen characters");
    }
    for (uint32_t character = '!'; character <= FLYI_LAST_CHARACTER; character++) {
        if (draft->set.named[character]) {
            warning(at_file(in->file.path), "the font has no U+%04X", (unsigned)character);
        }
    }
    uint32_t record = encode_font(in->pack, in->file.path, &font);
    return record && import_add(in, FLY_ASSET_FONT, record);
}

bool import_font(import *in) {
    bool bdf = is_bdf(in->file);
    font_draft draft = {.in = in};
    bool done = choose_characters(in, bdf ? "all" : "latin1 punctuation", &draft.set) &&
                (bdf ? read_bdf(&draft) : read_truetype(&draft)) && store(&draft);
    buffer_free(&draft.glyphs);
    return done;
}
