// What importing a font of any format has in common.
#include "font.h"
#include "gfx/text/glyphs.h"
#include "job/job.h"
#include "support/files.h"

#include <stdlib.h>
#include <strings.h>
#include <utf8proc.h>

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
        cover_character(&draft->in->job->strings, character);
    }
    qsort(glyphs + 1, count - 1, sizeof *glyphs, compare_characters);
    return (drawn_font){draft->line_height,
                        draft->baseline,
                        glyphs,
                        count,
                        (const kerning_pair *)draft->pairs.bytes,
                        draft->pairs.size / sizeof(kerning_pair)};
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
            char shown[8] = "";
            utf8proc_encode_char((utf8proc_int32_t)character, (uint8_t *)shown);
            warning(at_file(in->file.path), "the font has no U+%04X (%s)", (unsigned)character,
                    shown);
            cover_character(&in->job->strings, character);
        }
    }
    uint32_t record = encode_font(in->pack, in->file.path, &font);
    return record && import_add(in, FLY_ASSET_FONT, record);
}

bool import_font(import *in) {
    const char *extension = path_extension(in->file.path);
    bool (*read)(font_draft *) = is_bdf(in->file) ? read_bdf : read_truetype;
    // FreeType reads Windows' .fnt files, which start with their version.
    bool windows = in->file.size > 2 && in->file.bytes[0] == 0 && in->file.bytes[1] <= 3;
    if (is_bitmap_font(in->file) || (!strcasecmp(extension, "fnt") && !windows)) {
        read = read_bitmap_font;
    }
    font_draft draft = {.in = in, .kerned = true};
    bool done =
        choose_characters(in, read == read_truetype ? "latin1 punctuation" : "all", &draft.set) &&
        option_flag(in, "kerning", &draft.kerned) && read(&draft) && store(&draft);
    buffer_free(&draft.glyphs);
    buffer_free(&draft.pairs);
    return done;
}
