// Draws the chosen characters of a BDF, TrueType or OpenType font with FreeType.
#include "font.h"
#include "gfx/glyphs.h"

#include <string.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_BDF_H
#include FT_OUTLINE_H

#define DEFAULT_SIZE 16
#define MAX_SIZE 128
#define MAX_GLYPH_SIDE 1024 // before trimming

typedef struct reader {
    import *in;
    FT_Face face;
    FT_Int32 flags;
    character_set set;
    buffer glyphs; // drawn_glyph[]
    size_t pixels;
} reader;

// FT_Error_String is left out of most builds of FreeType; its header offers this in its place.
static const char *error_text(FT_Error error) {
#undef FTERRORS_H_
#define FT_ERROR_START_LIST {
#define FT_ERRORDEF(name, value, text) {value, text},
#define FT_ERROR_END_LIST }
    static const struct {
        int value;
        const char *text;
    } errors[] =
#include FT_ERRORS_H
        ;
    for (size_t i = 0; i < FLY_COUNT(errors); i++) {
        if (errors[i].value == error) {
            return errors[i].text;
        }
    }
    return "unknown error";
}

static int whole_pixels(FT_Pos sixty_fourths) {
    return (int)((sixty_fourths + 32) >> 6);
}

static uint8_t ink_at(const FT_Bitmap *bitmap, unsigned x, unsigned y) {
    const uint8_t *row = bitmap->buffer + (ptrdiff_t)y * bitmap->pitch;
    unsigned depth = bitmap->pixel_mode == FT_PIXEL_MODE_MONO    ? 1
                     : bitmap->pixel_mode == FT_PIXEL_MODE_GRAY2 ? 2
                     : bitmap->pixel_mode == FT_PIXEL_MODE_GRAY4 ? 4
                                                                 : 8;
    unsigned full = (1U << depth) - 1;
    unsigned value = (unsigned)row[x * depth / 8] >> (8 - depth - x * depth % 8) & full;
    return (uint8_t)((value * FULL_INK + full / 2) / full);
}

static bool draw_glyph(reader *self, uint32_t character, drawn_glyph *glyph) {
    FT_GlyphSlot slot = self->face->glyph;
    const FT_Bitmap *bitmap = &slot->bitmap;
    FT_Error error = FT_Load_Char(self->face, character, self->flags);
    bool huge = slot->metrics.width > MAX_GLYPH_SIDE * 64 ||
                slot->metrics.height > MAX_GLYPH_SIDE * 64 || self->pixels > MAX_PIXELS;
    if (!error && !huge) {
        error = FT_Render_Glyph(slot, FT_LOAD_TARGET_MODE(self->flags));
    }
    if (error || huge || bitmap->pixel_mode > FT_PIXEL_MODE_GRAY4) {
        return refuse(at_file(self->in->file.path), "the glyph of U+%04X cannot be drawn: %s",
                      (unsigned)character,
                      error  ? error_text(error)
                      : huge ? "it, or the font, is too large"
                             : "it is in colour");
    }
    size_t count = (size_t)bitmap->width * bitmap->rows;
    uint8_t *ink = region_alloc(&self->in->memory, count, 1);
    for (unsigned i = 0; i < count; i++) {
        ink[i] = ink_at(bitmap, i % bitmap->width, i / bitmap->width);
    }
    self->pixels += count;
    *glyph = (drawn_glyph){character,
                           whole_pixels(slot->advance.x),
                           slot->bitmap_left,
                           slot->bitmap_top,
                           (int)bitmap->width,
                           (int)bitmap->rows,
                           ink};
    return true;
}

// A pixel font at the size that it was drawn for has every point on the grid. Hinting would only
// distort it.
static bool sits_on_grid(FT_Face face) {
    int points = 0;
    for (const char *sample = "OSa0"; *sample; sample++) {
        FT_UInt index = FT_Get_Char_Index(face, (FT_ULong)*sample);
        if (!index || FT_Load_Glyph(face, index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP)) {
            continue;
        }
        const FT_Outline *outline = &face->glyph->outline;
        for (int i = 0; i < outline->n_points; i++, points++) {
            if (((outline->points[i].x + 2) & 63) > 4 || ((outline->points[i].y + 2) & 63) > 4) {
                return false;
            }
        }
    }
    return points > 0;
}

static bool choose_size(reader *self) {
    FT_Face face = self->face;
    FT_Error error = 0;
    if (FT_IS_SCALABLE(face)) {
        int size = DEFAULT_SIZE;
        bool smooth = true;
        if (!option_int(self->in, "size", 4, MAX_SIZE, &size) ||
            !option_flag(self->in, "smooth", &smooth)) {
            return false;
        }
        error = FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size);
        self->flags = !error && sits_on_grid(face) ? FT_LOAD_NO_HINTING | FT_LOAD_TARGET_MONO
                      : smooth                     ? FT_LOAD_TARGET_NORMAL
                                                   : FT_LOAD_TARGET_MONO;
    } else {
        error = FT_Select_Size(face, 0);
    }
    return !error ||
           refuse(at_file(self->in->file.path), "the font has no such size: %s", error_text(error));
}

// Many bitmap fonts name no encoding, and mean Latin-1.
static bool choose_encoding(const reader *self) {
    FT_Face face = self->face;
    place at = at_file(self->in->file.path);
    if (!FT_Select_Charmap(face, FT_ENCODING_UNICODE)) {
        return true;
    }
    if (!face->num_charmaps || FT_Set_Charmap(face, face->charmaps[0])) {
        return refuse(at, "the font does not say which character each glyph is");
    }
    const char *encoding = NULL;
    const char *registry = NULL;
    if (FT_IS_SFNT(face) || (!FT_Get_BDF_Charset_ID(face, &encoding, &registry) && registry)) {
        warning(at, "the encoding%s%s is not Unicode; its codes are taken as they are",
                registry ? " " : "", registry ? registry : "");
    }
    return true;
}

// A hollow box, for a font that has no U+FFFD.
static drawn_glyph draw_box(reader *self, int baseline) {
    int height = fly_clamp(baseline * 4 / 5, 3, 127);
    int width = fly_max(height * 2 / 3, 3);
    uint8_t *ink = region_alloc(&self->in->memory, (size_t)width, (size_t)height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            bool edge = !x || !y || x == width - 1 || y == height - 1;
            ink[y * width + x] = edge ? FULL_INK : 0;
        }
    }
    return (drawn_glyph){FLYI_REPLACEMENT, width + 1, 0, height, width, height, ink};
}

// The replacement and the space are always kept, and made up if the font lacks them.
static bool draw_essentials(reader *self, const drawn_font *font) {
    drawn_glyph glyphs[2] = {draw_box(self, font->baseline),
                             {.character = ' ', .advance = (font->line_height + 2) / 3}};
    for (size_t i = 0; i < FLY_COUNT(glyphs); i++) {
        if (FT_Get_Char_Index(self->face, glyphs[i].character) &&
            !draw_glyph(self, glyphs[i].character, &glyphs[i])) {
            return false;
        }
    }
    buffer_add(&self->glyphs, glyphs, sizeof glyphs);
    return true;
}

static void warn_of_missing(const reader *self) {
    for (uint32_t character = '!'; character <= FLYI_LAST_CHARACTER; character++) {
        if (self->set.named[character] && !FT_Get_Char_Index(self->face, character)) {
            warning(at_file(self->in->file.path), "the font has no U+%04X", (unsigned)character);
        }
    }
}

static bool draw_characters(reader *self) {
    FT_UInt index = 0;
    FT_ULong character = FT_Get_Next_Char(self->face, ' ', &index);
    for (; index && character <= FLYI_LAST_CHARACTER;
         character = FT_Get_Next_Char(self->face, character, &index)) {
        if (self->set.wanted[character] && character != FLYI_REPLACEMENT &&
            !draw_glyph(self, (uint32_t)character,
                        buffer_add(&self->glyphs, NULL, sizeof(drawn_glyph)))) {
            return false;
        }
    }
    warn_of_missing(self);
    return self->glyphs.size > 2 * sizeof(drawn_glyph) ||
           refuse(at_file(self->in->file.path), "the font has none of the chosen characters");
}

static void choose_default_set(reader *self) {
    static const char *const outline_sets[] = {"latin1", "punctuation"};
    for (size_t i = 0; i < FLY_COUNT(outline_sets); i++) {
        const char *name = FT_IS_SCALABLE(self->face) ? outline_sets[i] : "all";
        add_named_set(self->in, &self->set, name, strlen(name));
    }
}

static bool read_face(reader *self) {
    import *in = self->in;
    if (!choose_encoding(self) || !choose_size(self) || !choose_characters(in, &self->set)) {
        return false;
    }
    if (!self->set.wanted) {
        choose_default_set(self);
    }
    const FT_Size_Metrics *metrics = &self->face->size->metrics;
    drawn_font font = {.baseline = fly_max(whole_pixels(metrics->ascender), 0)};
    font.line_height =
        fly_max(whole_pixels(metrics->height), font.baseline - whole_pixels(metrics->descender));
    if (!option_int(in, "line_height", 1, UINT8_MAX, &font.line_height) ||
        !draw_essentials(self, &font) || !draw_characters(self)) {
        return false;
    }
    font.glyphs = (const drawn_glyph *)self->glyphs.bytes;
    font.glyph_count = self->glyphs.size / sizeof(drawn_glyph);
    uint32_t record = encode_font(in->pack, in->file.path, &font);
    return record && import_add(in, FLY_ASSET_FONT, record);
}

// Editors add byte-order marks and comments, but FreeType wants STARTFONT first.
static size_t bdf_start(source file) {
    const char *text = (const char *)file.bytes;
    size_t at = strncmp(text, "\xEF\xBB\xBF", 3) ? 0 : 3;
    for (at += strspn(text + at, "\r\n"); !strncmp(text + at, "COMMENT", 7);) {
        at += strcspn(text + at, "\r\n");
        at += strspn(text + at, "\r\n");
    }
    return strncmp(text + at, "STARTFONT", 9) ? SIZE_MAX : at;
}

bool import_font(import *in) {
    size_t start = bdf_start(in->file);
    if (start != SIZE_MAX && !check_bdf(in->file)) {
        return false;
    }
    start = start == SIZE_MAX ? 0 : start;
    FT_Library library = NULL;
    reader self = {.in = in};
    FT_Error error = FT_Init_FreeType(&library);
    if (!error) {
        error = FT_New_Memory_Face(library, in->file.bytes + start,
                                   (FT_Long)(in->file.size - start), 0, &self.face);
    }
    bool done = error ? refuse(at_file(in->file.path), "not a readable font: %s", error_text(error))
                      : read_face(&self);
    buffer_free(&self.glyphs);
    FT_Done_FreeType(library);
    return done;
}
