// The stored pictures and animations of a map's tiles, from whichever tile sets they came.
#ifndef FLY_ASSETS_TILESET_H
#define FLY_ASSETS_TILESET_H

#include "assets/image.h"
#include "assets/map.h"

// What flyi_map.graphics names.
typedef struct flyi_tileset {
    uint32_t looks; // flyi_look[look_count]: those of tiles 0 to tile_count, then others
    uint32_t look_count;
    uint32_t animations; // flyi_tile_animation[animation_count]
    uint32_t animation_count;
    uint16_t reach_left, reach_up, reach_right, reach_down; // how far pictures pass their cells
} flyi_tileset;

// The types of a look. Those below FLYI_LOOK_EMPTY hide all of their cell.
enum {
    FLYI_LOOK_BLOCK,       // the cell's size, at 4 bits a pixel, rows padded to 4 bytes
    FLYI_LOOK_FLAT,        // one colour, which is `data`
    FLYI_LOOK_SOLID_FRAME, // `data` is a flyi_frame the size of the cell with nothing left out
    FLYI_LOOK_EMPTY,
    FLYI_LOOK_KEYED_BLOCK, // a block in which index 0 is left out
    FLYI_LOOK_FRAME,       // `data` is any flyi_frame, placed in a flyi_tile_box
    FLYI_LOOK_ANIMATED,    // `data` is the index of an animation
    FLYI_LOOK_TYPES,
};

// How a tile is drawn.
typedef struct flyi_look {
    uint32_t data;    // of a block: its pixels
    uint32_t palette; // of a block, as in a flyi_frame; of a FLYI_LOOK_FRAME, its flyi_tile_box
    // Optional, for a block: uint32_t[8], by a tile's three flip bits, its pixels already so
    // flipped, or 0.
    uint32_t flipped;
    uint8_t type;
    uint8_t last_color; // of a block
    uint16_t unused;
} flyi_look;

// A tile's whole picture, before trimming. As in Tiled its bottom left corner, once flipped, lies
// at the cell's, moved by the offset.
typedef struct flyi_tile_box {
    uint16_t width, height;
    int16_t offset_x, offset_y;
} flyi_tile_box;

typedef struct flyi_tile_step {
    uint32_t look;   // never an animated one
    uint32_t end_ms; // the step shows until then; the last one's is the animation's length
} flyi_tile_step;

typedef struct flyi_tile_animation {
    uint32_t steps;
    uint32_t step_count; // at least 1
} flyi_tile_animation;

// The bytes from one row of a block to the next.
static inline int32_t flyi_block_stride(int32_t width) {
    return (width + 7) >> 3 << 2;
}

bool flyi_check_tiles(const fly_pack *pack, const flyi_map *map);

#endif
