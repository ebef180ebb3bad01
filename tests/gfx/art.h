// Small packs that a test builds from pixels of its own.
#ifndef TESTS_GFX_ART_H
#define TESTS_GFX_ART_H

#include "assets/tileset.h"
#include "samples.h"
#include "screen.h"

#define RED FLY_RGB(255, 0, 0)
#define GREEN FLY_RGB(0, 255, 0)
#define BLUE FLY_RGB(0, 0, 255)

// Freed by the next start_pack.
extern region art_memory;
extern pack_writer *art_writer;

void start_pack(void);
const fly_pack *finish_pack(void);

// Rows of text in the letters of assert_picture, except that '.' is transparent.
#define SKETCH(...) sketch((const char *[]){__VA_ARGS__, NULL})
picture sketch(const char *const *rows);

// An opaque picture in which each pixel is the next of `colors` different ones, from `first` on.
picture motley(int width, int height, int colors, int first);

// The RGB565 value of a pixel.
uint16_t value_of(rgba pixel);

// An image whose frames lie one under another in `frames`.
fly_asset add_image(picture frames, int frame_count, int pivot_x, int pivot_y);

typedef struct map_sketch {
    int columns, rows, tile_width, tile_height, layer_count, tile_count;
    const tile_source *tiles;
    const fly_tile *cells; // layer after layer
} map_sketch;

fly_asset add_map(map_sketch map);

// The stored frames of an image.
const flyi_frame *frames_of(const fly_pack *pack, fly_asset image);

// Checks that the screen's display holds what painting the last frame afresh gives.
void assert_display_is_current(void);

#endif
