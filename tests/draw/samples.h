// Random images, maps and fonts, kept both as plain source data and as a pack.
#ifndef TESTS_DRAW_SAMPLES_H
#define TESTS_DRAW_SAMPLES_H

#include <flywheel/random.h>

#include "assets/map.h"
#include "encode/encode.h"
#include "font/font.h"

#define SAMPLE_IMAGES 12
#define SAMPLE_MAPS 6
#define SAMPLE_FONTS 3
#define SAMPLE_TILES 10
#define SAMPLE_LAYERS 4
#define SAMPLE_COLORS 8

typedef struct sample_image {
    fly_asset id;
    int width, height, frame_count, pivot_x, pivot_y;
    rgba *pixels;
} sample_image;

typedef struct sample_map {
    fly_asset id;
    flyi_map header;
    tile_source tiles[SAMPLE_TILES];
    flyi_map_layer layers[SAMPLE_LAYERS];
    fly_tile *cells[SAMPLE_LAYERS];            // null for an image layer
    const sample_image *images[SAMPLE_LAYERS]; // null for a tile layer
} sample_map;

typedef struct sample_font {
    fly_asset id;
    drawn_font drawn;
} sample_font;

typedef struct samples {
    region memory;
    pack_writer *writer;
    const fly_pack *pack;
    fly_color colors[SAMPLE_COLORS]; // common in the pictures, so that swaps find something
    sample_image images[SAMPLE_IMAGES];
    sample_map maps[SAMPLE_MAPS];
    sample_font fonts[SAMPLE_FONTS]; // the first is the built-in one
} samples;

// Ids are the same whatever the seed.
samples *make_samples(uint32_t seed);
void free_samples(samples *all);

// One random stream serves a whole test.
extern fly_random dice;

static inline int roll(int low, int high) {
    return fly_random_range(&dice, low, high);
}

static inline bool one_in(int count) {
    return roll(1, count) == 1;
}

static inline fly_color any_opaque_color(void) {
    return fly_random_bits(&dice) | FLY_BLACK;
}

#endif
