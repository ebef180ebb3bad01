// Draws the chosen characters of a TrueType or OpenType font with FreeType.
#include "assets/font.h"
#include "font.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MODULE_H
#include FT_OUTLINE_H

#include <stdlib.h>

#define DEFAULT_SIZE 16
#define MAX_SIZE 128

typedef struct face_reader {
    import *in;
    FT_Face face;
    FT_Int32 flags;
    int size; // pixels to the em; 0 for a bitmap font
    size_t pixels;
} face_reader;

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

static bool draw_glyph(face_reader *self, uint32_t character, drawn_glyph *glyph) {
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

static bool choose_size(face_reader *self) {
    FT_Face face = self->face;
    FT_Error error = 0;
    if (FT_IS_SCALABLE(face)) {
        int size = DEFAULT_SIZE;
        bool smooth = true;
        if (!option_int(self->in, "size", 4, MAX_SIZE, &size) ||
            !option_flag(self->in, "smooth", &smooth)) {
            return false;
        }
        self->size = size;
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

// A symbol font has only codes of its own.
static bool choose_encoding(const face_reader *self) {
    FT_Face face = self->face;
    place at = at_file(self->in->file.path);
    if (!FT_Select_Charmap(face, FT_ENCODING_UNICODE)) {
        return true;
    }
    if (!face->num_charmaps || FT_Set_Charmap(face, face->charmaps[0])) {
        return refuse(at, "the font does not say which character each glyph is");
    }
    warning(at, "the encoding is not Unicode; its codes are taken as they are");
    return true;
}

static bool read_face(face_reader *self, font_draft *draft) {
    if (!choose_encoding(self) || !choose_size(self)) {
        return false;
    }
    const FT_Size_Metrics *metrics = &self->face->size->metrics;
    draft->baseline = fly_max(whole_pixels(metrics->ascender), 0);
    draft->line_height =
        fly_max(whole_pixels(metrics->height), draft->baseline - whole_pixels(metrics->descender));
    FT_UInt index = 0;
    FT_ULong character = FT_Get_First_Char(self->face, &index);
    for (; index && character <= FLYI_LAST_CHARACTER;
         character = FT_Get_Next_Char(self->face, character, &index)) {
        if (draft->set.wanted[character] &&
            !draw_glyph(self, (uint32_t)character,
                        buffer_add(&draft->glyphs, NULL, sizeof(drawn_glyph)))) {
            return false;
        }
    }
    if (draft->kerned && self->size) {
        read_opentype_kerning(draft, self->size);
    }
    return true;
}

static void *allocate(FT_Memory memory, long size) {
    (void)memory;
    return malloc((size_t)size);
}

static void release(FT_Memory memory, void *block) {
    (void)memory;
    free(block);
}

static void *resize(FT_Memory memory, long old_size, long size, void *block) {
    (void)memory;
    (void)old_size;
    return realloc(block, (size_t)size);
}

// FT_Init_FreeType would also apply FREETYPE_PROPERTIES, and a pack must not depend on that.
bool read_truetype(font_draft *draft) {
    source file = draft->in->file;
    FT_Library library = NULL;
    face_reader self = {.in = draft->in};
    struct FT_MemoryRec_ memory = {.alloc = allocate, .free = release, .realloc = resize};
    FT_Error error = FT_New_Library(&memory, &library);
    if (!error) {
        FT_Add_Default_Modules(library);
        error = FT_New_Memory_Face(library, file.bytes, (FT_Long)file.size, 0, &self.face);
    }
    bool done = error ? refuse(at_file(file.path), "not a readable font: %s", error_text(error))
                      : read_face(&self, draft);
    FT_Done_Library(library);
    return done;
}
