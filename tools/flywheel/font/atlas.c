// Cuts glyphs out of pictures. A stored font has one colour, so each pixel becomes an amount of
// ink.
#include "atlas.h"

#include "gfx/text/glyphs.h"
#include "job/job.h"
#include "picture/picture.h"
#include "support/files.h"
#include "support/text.h"

#include <string.h>

#define MAX_GLYPH_PIXELS (1 << 26) // over all glyphs

// A pixel's ink is its alpha, times how far its colour is from the ground's, out of `contrast`.
typedef struct font_page {
    picture image;
    rgba ground;
    int contrast; // 0 if colour does not count
} font_page;

typedef struct glyph_cutter {
    const atlas *font;
    import *in;
    font_page pages[MAX_FONT_PAGES];
    size_t page_pixels, glyph_pixels;
} glyph_cutter;

bool add_atlas_glyph(atlas *self, const atlas_glyph *glyph) {
    if (self->glyphs.size / sizeof *glyph == MAX_ATLAS_GLYPHS) {
        return refuse(glyph->at, "the font has over %d characters", MAX_ATLAS_GLYPHS);
    }
    if (glyph->id < -1 || glyph->id > (int)FLYI_LAST_CHARACTER) {
        return refuse(glyph->at, "%d is no character's code", glyph->id);
    }
    buffer_add(&self->glyphs, glyph, sizeof *glyph);
    return true;
}

bool add_atlas_pair(atlas *self, place at, int first, int second, int amount) {
    buffer *pairs = &self->draft->pairs;
    if (pairs->size / sizeof(kerning_pair) == MAX_KERNING_PAIRS) {
        return refuse(at, "the font has over %d pairs to kern", MAX_KERNING_PAIRS);
    }
    if (self->draft->kerned) {
        buffer_add(pairs, &(kerning_pair){(uint32_t)first, (uint32_t)second, amount},
                   sizeof(kerning_pair));
    }
    return true;
}

static int distance(rgba a, rgba b) {
    return fly_max(fly_abs(a.r - b.r), fly_max(fly_abs(a.g - b.g), fly_abs(a.b - b.b)));
}

// The colour that most of a picture has, if any has over half of it: Boyer and Moore's vote.
static rgba commonest(const rgba *pixels, size_t count) {
    rgba leader = {0};
    for (size_t i = 0, lead = 0; i < count; i++) {
        leader = lead ? leader : pixels[i];
        lead = distance(leader, pixels[i]) ? lead - 1 : lead + 1;
    }
    return leader;
}

// On an opaque page the ground is the commonest colour. On any other, alpha is the ink, except
// that a dark outline round light glyphs counts as ground.
static void find_ink(font_page *page, const char *path) {
    const size_t count = (size_t)page->image.width * (size_t)page->image.height;
    const rgba *pixels = page->image.pixels;
    bool opaque = true, outlined = false;
    for (size_t i = 0; i < count; i++) {
        opaque &= pixels[i].a == UINT8_MAX;
    }
    page->ground = opaque ? commonest(pixels, count) : (rgba){0};
    for (size_t i = 0; i < count; i++) {
        page->contrast =
            fly_max(page->contrast, pixels[i].a ? distance(pixels[i], page->ground) : 0);
    }
    for (size_t i = 0; i < count && !opaque && page->contrast >= 128; i++) {
        // Scaling by alpha lets pass the faint edges of a picture that was saved premultiplied.
        outlined |= pixels[i].a >= 64 && 3 * distance(pixels[i], page->ground) * UINT8_MAX <
                                             page->contrast * pixels[i].a;
    }
    if (outlined) {
        warning(at_file(path), "a font has one colour, so the dark outline or shadow is left out; "
                               "a text style can draw either");
    } else if (!opaque) {
        page->contrast = 0;
    }
}

static const font_page *open_page(glyph_cutter *self, const atlas_glyph *glyph) {
    if (glyph->page < 0 || glyph->page >= MAX_FONT_PAGES || !self->font->pages[glyph->page].name) {
        report_error(glyph->at, "the font has no page %d", glyph->page);
        return NULL;
    }
    font_page *page = &self->pages[glyph->page];
    if (page->image.pixels) {
        return page;
    }
    const place at = self->font->pages[glyph->page].at;
    const char *path = path_resolve(&self->in->memory, at, self->font->pages[glyph->page].name);
    source file;
    if (!import_read(self->in, at, path, &file) ||
        !decode_picture(&self->in->memory, file, &page->image)) {
        return NULL;
    }
    self->page_pixels += (size_t)page->image.width * (size_t)page->image.height;
    if (self->page_pixels > MAX_PIXELS) {
        report_error(at, "the pages have over %d pixels", MAX_PIXELS);
        return NULL;
    }
    if (self->in->job) {
        job_note_tile_sheet(self->in->job, path);
    }
    if (!self->font->packed) {
        find_ink(page, path);
    }
    return page;
}

// From 0 to 255.
static int ink_of(const atlas *font, const font_page *page, int channels, rgba pixel) {
    if (font->packed) {
        const int value = channels == 1   ? pixel.b
                          : channels == 2 ? pixel.g
                          : channels == 4 ? pixel.r
                                          : pixel.a;
        // With an outline, the lower half of the range is the outline's.
        return font->alpha_holds == HOLDS_BOTH ? fly_max(2 * value - UINT8_MAX, 0) : value;
    }
    return page->contrast ? pixel.a * distance(pixel, page->ground) / page->contrast : pixel.a;
}

static bool cut_glyph(glyph_cutter *self, const atlas_glyph *from, drawn_glyph *glyph) {
    if (from->width > MAX_GLYPH_SIDE || from->height > MAX_GLYPH_SIDE) {
        return refuse(from->at, "a glyph may be at most %d pixels across", MAX_GLYPH_SIDE);
    }
    if (!from->width || !from->height) {
        return true;
    }
    const font_page *page = open_page(self, from);
    if (!page) {
        return false;
    }
    const int width = fly_min(from->width, page->image.width - from->x);
    const int height = fly_min(from->height, page->image.height - from->y);
    if (from->x < 0 || from->y < 0 || width < 1 || height < 1) {
        return refuse(from->at, "the glyph at %d,%d of %dx%d is not within its page of %dx%d",
                      from->x, from->y, from->width, from->height, page->image.width,
                      page->image.height);
    }
    if (width < from->width || height < from->height) {
        warning(from->at, "the glyph of U+%04X runs off its page, and is cut",
                (unsigned)glyph->character);
    }
    const size_t count = (size_t)width * (size_t)height;
    self->glyph_pixels += count;
    if (self->glyph_pixels > MAX_GLYPH_PIXELS) {
        return refuse(from->at, "the glyphs have over %d pixels", MAX_GLYPH_PIXELS);
    }
    uint8_t *ink = region_alloc(&self->in->memory, count, 1);
    for (int y = 0; y < height; y++) {
        const rgba *row = page->image.pixels + ((from->y + y) * page->image.width + from->x);
        for (int x = 0; x < width; x++) {
            const int amount = ink_of(self->font, page, from->channels, row[x]);
            ink[y * width + x] = (uint8_t)((amount * FULL_INK + UINT8_MAX / 2) / UINT8_MAX);
        }
    }
    glyph->width = width;
    glyph->height = height;
    glyph->ink = ink;
    return true;
}

bool cut_atlas(atlas *self) {
    font_draft *draft = self->draft;
    glyph_cutter cutter = {.font = self, .in = draft->in};
    uint8_t *seen = region_alloc(&draft->in->memory, FLYI_LAST_CHARACTER + 1, 1);
    const atlas_glyph *from = (const atlas_glyph *)self->glyphs.bytes;
    for (size_t left = self->glyphs.size / sizeof *from; left; left--, from++) {
        drawn_glyph glyph = {.character = from->id < 0 ? FLYI_REPLACEMENT : (uint32_t)from->id,
                             .advance = from->advance,
                             .left = from->left,
                             .rise = draft->baseline - from->top};
        if (seen[glyph.character]) {
            warning(from->at, "a second glyph for U+%04X is ignored", (unsigned)glyph.character);
        } else if (draft->set.wanted[glyph.character]) {
            if (!cut_glyph(&cutter, from, &glyph)) {
                return false;
            }
            buffer_add(&draft->glyphs, &glyph, sizeof glyph);
        }
        seen[glyph.character] = 1;
    }
    return true;
}

static bool is_binary(source file) {
    return file.size >= 4 && !memcmp(file.bytes, "BMF", 3);
}

bool is_bitmap_font(source file) {
    // Each format has both words of one of these pairs. Zeros are left out, so that UTF-16 matches.
    static const char *const signs[][2] = {
        {"common ", " lineHeight="},
        {"\"lineHeight\"", "\"chars\""},
        {"<Font ", "<Char "},
        {"\"xadvance\"", "\"xoffset\""},
        {"\"characterMapping\"", "\"width\""},
    };
    char start[4096];
    size_t length = 0;
    for (size_t i = 0; i < file.size && i < 2 * sizeof start && length < sizeof start - 1; i++) {
        start[length] = (char)file.bytes[i];
        length += file.bytes[i] != 0;
    }
    start[length] = '\0';
    bool found = is_binary(file);
    for (size_t i = 0; i < FLY_COUNT(signs); i++) {
        found |= strstr(start, signs[i][0]) && strstr(start, signs[i][1]);
    }
    return found;
}

bool read_bitmap_font(font_draft *draft) {
    import *in = draft->in;
    atlas *self = region_alloc(&in->memory, 1, sizeof *self);
    self->draft = draft;
    source text;
    bool done = (is_binary(in->file) ? read_bmfont_binary(self, in->file)
                                     : decode_text(&in->memory, in->file, &text) &&
                                           read_font_description(self, text)) &&
                cut_atlas(self);
    buffer_free(&self->glyphs);
    return done;
}
