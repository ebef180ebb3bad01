#include "samples.h"

#include "assets/sprite.h"
#include "encode/coding.h"
#include "gfx/text/glyphs.h"
#include "support/test.h"

fly_random dice;

enum { OPAQUE, KEYED, SOFT };

// The number of colours decides the stored format.
#define BACKDROP 3 // of each six images, the one that is always wide

// Wide pictures have flat stretches, as backdrops do, since those are painted in a way of their
// own.
static rgba *make_pixels(samples *all, int width, int height, int colors, int edges) {
    fly_color palette[400] = {0};
    for (int i = 0; i < colors; i++) {
        palette[i] = i < SAMPLE_COLORS ? all->colors[i] : any_opaque_color();
    }
    rgba *pixels = region_alloc(&all->memory, (size_t)width * height, sizeof *pixels);
    int border = edges == OPAQUE ? 0 : roll(0, 2); // for the encoder to trim
    int streak = width > 26 ? roll(1, 60) : 1;
    int run = roll(2, 12) + streak - 1;
    bool hole = false;
    fly_color color = palette[0];
    for (int i = 0; i < width * height; i++) {
        color = one_in(streak) ? palette[roll(0, colors - 1)] : color;
        hole = edges != OPAQUE && (one_in(run) ? one_in(3) : hole);
        bool clear = hole || i % width < border || i / width < border;
        int alpha = edges == SOFT && one_in(2) ? roll(0, 255) : 255;
        pixels[i] = (rgba){color >> 16 & 255, color >> 8 & 255, color & 255, clear ? 0 : alpha};
    }
    return pixels;
}

// As encode_pixels stores large images, and as release 1 stored all: in the fewest bits.
static uint32_t encode_tightly(samples *all, const sample_image *image) {
    const size_t area = (size_t)image->width * image->height;
    const coding code = choose_coding(all->writer, image->pixels, area * image->frame_count, 1);
    flyi_frame frames[3];
    for (int i = 0; i < image->frame_count; i++) {
        const picture art = {image->width, image->height, image->pixels + i * area};
        frames[i] = store_frame(all->writer, &code, art, true);
    }
    return writer_blob(all->writer, frames, image->frame_count * sizeof *frames);
}

static void make_image(samples *all, sample_image *image, int index) {
    static const int colors[] = {1, 3, 15, 9, 100, 400};
    int least = index % 6 == 5 ? 22 : 1;
    image->width = index % 6 == BACKDROP ? roll(50, 90)
                   : one_in(3)           ? roll(27, 90)
                                         : roll(least, 26);
    image->height = roll(least, 26);
    image->frame_count = roll(1, 3);
    image->pivot_x = roll(-3, image->width + 3);
    image->pivot_y = roll(-3, image->height + 3);
    int edges = index < 6 ? KEYED : one_in(2) ? OPAQUE : SOFT;
    image->pixels = make_pixels(all, image->width, image->height * image->frame_count,
                                colors[index % 6], edges);
    flyi_sprite sprite = {.width = image->width,
                          .height = image->height,
                          .frame_count = image->frame_count,
                          .pivot_x = image->pivot_x,
                          .pivot_y = image->pivot_y};
    sprite.pixels = one_in(2) ? encode_tightly(all, image)
                              : encode_pixels(all->writer, image->pixels, image->width,
                                              image->height, image->frame_count);
    image->id =
        writer_asset(all->writer, FLY_ASSET_IMAGE, region_format(&all->memory, "i%d", index), "",
                     writer_blob(all->writer, &sprite, sizeof sprite));
}

// Half the maps have only tiles that fit their cells, which is what the fast paths need.
static void make_tile(samples *all, const flyi_map *map, tile_source *tile, bool regular) {
    static const int colors[] = {1, 2, 7, 7, 15, 15, 16, 60, 400};
    bool odd = !regular && one_in(3);
    int width = odd ? roll(1, 2 * map->tile_width + 3) : map->tile_width;
    int height = odd ? roll(1, 2 * map->tile_height + 3) : map->tile_height;
    int edges = one_in(12) ? SOFT : one_in(3) ? KEYED : OPAQUE;
    int color_count = colors[roll(0, 8)];
    tile->picture = (picture){width, height, make_pixels(all, width, height, color_count, edges)};
    tile->offset_x = odd ? roll(-5, 5) : 0;
    tile->offset_y = odd ? roll(-5, 5) : 0;
    tile->flips = one_in(2) ? roll(0, 255) : 255;
    // On an oblong grid, only a tile that is packed with the diagonal flip can have it.
    tile->flips |= map->tile_width != map->tile_height ? 1U << (FLY_TILE_FLIP_DIAGONAL >> 13) : 0;
    if (one_in(6)) {
        tile_step *steps = region_alloc(&all->memory, 3, sizeof *steps);
        for (int i = 0; i < 3; i++) {
            steps[i].tile = roll(1, SAMPLE_TILES);
            steps[i].duration_ms = roll(1, 90);
        }
        tile->steps = steps;
        tile->step_count = roll(1, 3);
    }
}

static fly_tile *make_cells(samples *all, int count) {
    fly_tile *cells = region_alloc(&all->memory, count, sizeof *cells);
    int run = roll(1, 12);
    int gaps = one_in(3) ? 1000 : 2;
    bool flipped = one_in(2);
    fly_tile tile = 0;
    for (int i = 0; i < count; i++) {
        if (i == 0 || one_in(run)) {
            tile = one_in(gaps) ? 0 : roll(1, SAMPLE_TILES);
            tile |= tile && flipped ? roll(0, 7) << 13 : 0;
        }
        cells[i] = tile;
    }
    return cells;
}

static void make_layer(samples *all, sample_map *map, int index) {
    flyi_map_layer *layer = &map->layers[index];
    *layer = (flyi_map_layer){.tint = FLY_WHITE, .parallax = FLY_VEC2(1, 1)};
    layer->flags = one_in(8) ? 0 : FLYI_MAP_VISIBLE;
    layer->tint = one_in(6) ? fly_random_bits(&dice) : layer->tint;
    if (one_in(3)) {
        layer->offset.x = roll(-9 * FLY_ONE, 9 * FLY_ONE);
        layer->offset.y = roll(-9, 9) * FLY_ONE;
    }
    if (one_in(3)) {
        layer->parallax.x = roll(0, 2 * FLY_ONE);
        layer->parallax.y = roll(0, 4) * FLY_ONE / 4;
    }
    // Some maps have two backdrops behind their tiles, and the rest any image in front.
    const bool backdrops = (map - all->maps) % 3 == 2;
    if (backdrops ? index < 2 : index == SAMPLE_LAYERS - 1) {
        map->images[index] =
            &all->images[backdrops ? BACKDROP + 6 * roll(0, 1) : roll(0, SAMPLE_IMAGES - 1)];
        layer->kind = FLY_LAYER_IMAGE;
        layer->image = map->images[index]->id;
        layer->flags |= one_in(3) ? FLYI_MAP_REPEAT_X : 0;
        layer->flags |= one_in(3) ? FLYI_MAP_REPEAT_Y : 0;
        return;
    }
    int count = map->header.columns * map->header.rows;
    map->cells[index] = make_cells(all, count);
    layer->kind = FLY_LAYER_TILES;
    layer->cells = writer_blob(all->writer, map->cells[index], count * sizeof(fly_tile));
}

static void make_map(samples *all, sample_map *map, int index) {
    flyi_map *header = &map->header;
    header->tile_width = index < 2 ? 8 : index == 2 ? 8 * roll(2, 3) : roll(2, 13);
    header->tile_height = index < 3 || one_in(3) ? header->tile_width : roll(2, 13);
    header->columns = roll(1, 16);
    header->rows = roll(1, 10);
    header->order = roll(0, 3);
    header->tile_count = SAMPLE_TILES;
    header->layer_count = SAMPLE_LAYERS;
    for (int i = 0; i < SAMPLE_TILES; i++) {
        make_tile(all, header, &map->tiles[i], index % 2 == 0);
    }
    for (int i = 0; i < SAMPLE_LAYERS; i++) {
        make_layer(all, map, i);
    }
    header->graphics = encode_tiles(all->writer, map->tiles, SAMPLE_TILES, header->tile_width,
                                    header->tile_height);
    header->layers = writer_blob(all->writer, map->layers, sizeof map->layers);
    map->id = writer_asset(all->writer, FLY_ASSET_MAP, region_format(&all->memory, "m%d", index),
                           "", writer_blob(all->writer, header, sizeof *header));
}

// Glyphs overlap, hang out of their lines, and may have no advance.
static void make_font(samples *all, sample_font *font, bool smooth) {
    static const uint32_t characters[] = {0xFFFD, ' ', '-',  '0',    '1',    'A',
                                          'B',    'a', 0xE9, 0x20AC, 0x4E2D, 0x1F600};
    drawn_glyph *glyphs = region_alloc(&all->memory, FLY_COUNT(characters), sizeof *glyphs);
    for (size_t i = 0; i < FLY_COUNT(characters); i++) {
        drawn_glyph *glyph = &glyphs[i];
        glyph->character = characters[i];
        glyph->width = characters[i] == ' ' ? 0 : roll(1, one_in(5) ? 60 : 9);
        glyph->height = roll(1, 12);
        glyph->left = roll(-3, 3);
        glyph->rise = roll(-2, 12);
        glyph->advance = roll(0, 9);
        uint8_t *ink = region_alloc(&all->memory, glyph->width, glyph->height);
        for (int at = 0; at < glyph->width * glyph->height; at++) {
            ink[at] = one_in(2) ? 0 : smooth ? roll(1, FULL_INK) : FULL_INK;
        }
        glyph->ink = ink;
    }
    font->drawn = (drawn_font){roll(5, 14), 8, glyphs, FLY_COUNT(characters), NULL, 0};
    font->id = writer_asset(all->writer, FLY_ASSET_FONT, smooth ? "smooth" : "sharp", "",
                            encode_font(all->writer, "", &font->drawn));
}

static void unpack_builtin_font(samples *all, sample_font *font) {
    drawn_glyph *glyphs = region_alloc(&all->memory, FLYI_BUILTIN_COUNT, sizeof *glyphs);
    for (int i = 0; i < FLYI_BUILTIN_COUNT; i++) {
        uint8_t *ink = region_alloc(&all->memory, 5, 8);
        for (int at = 0; at < 40; at++) {
            ink[at] = (flyi_builtin_glyphs[i][at / 8] >> at % 8 & 1) * FULL_INK;
        }
        uint32_t character = i < 95 ? ' ' + i : i == 95 ? 0xFFFD : 0xA0 + i - 96;
        glyphs[i < 95 ? i + 1 : i == 95 ? 0 : i] = (drawn_glyph){character, 6, 0, 7, 5, 8, ink};
    }
    font->drawn = (drawn_font){9, 7, glyphs, FLYI_BUILTIN_COUNT, NULL, 0};
}

samples *make_samples(uint32_t seed) {
    samples *all = calloc(1, sizeof *all);
    fly_random_seed(&dice, seed);
    all->writer = writer_create();
    for (int i = 0; i < SAMPLE_COLORS; i++) {
        all->colors[i] = i == 1 ? FLY_BLACK : any_opaque_color();
    }
    for (int i = 0; i < SAMPLE_IMAGES; i++) {
        make_image(all, &all->images[i], i);
    }
    for (int i = 0; i < SAMPLE_MAPS; i++) {
        make_map(all, &all->maps[i], i);
    }
    unpack_builtin_font(all, &all->fonts[0]);
    make_font(all, &all->fonts[1], false);
    make_font(all, &all->fonts[2], true);
    all->pack = writer_finish(all->writer, "samples");
    assert_non_null(all->pack);
    return all;
}

void free_samples(samples *all) {
    writer_destroy(all->writer);
    region_free(&all->memory);
    free(all);
}
