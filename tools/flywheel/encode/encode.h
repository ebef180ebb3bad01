// Stores pictures in the forms that the renderer draws. Nothing that shows at RGB565 is lost.
#ifndef TOOL_ENCODE_H
#define TOOL_ENCODE_H

#include "picture/picture.h"

// Stores an image's frames, which follow one another in `pixels`. Returns flyi_sprite.pixels.
uint32_t encode_pixels(pack_writer *pack, const rgba *pixels, int width, int height,
                       int frame_count);

typedef struct tile_step {
    int tile; // from 1; its own picture shows, even if it is animated itself
    uint32_t duration_ms;
} tile_step;

typedef struct tile_source {
    picture picture;        // of any size within bounds.h; with no pixels, the tile is empty
    int offset_x, offset_y; // from the cell's bottom left corner to the picture's; within ±16,383
    // Bit (tile >> 13) for each way in which the map's cells flip it. Those ways are stored
    // ready-made, and draw at full speed; the others work too.
    unsigned flips;
    const tile_step *steps;
    size_t step_count;
} tile_source;

// Stores tiles 1 to `count`, at most FLY_TILE_NUMBER. Returns flyi_map.graphics.
uint32_t encode_tiles(pack_writer *pack, const tile_source *tiles, int count, int tile_width,
                      int tile_height);

// Calls `name` with the symbol of each painter that a finished pack needs; see
// gfx/paint/painters.h.
void name_painters(const fly_pack *pack, void (*name)(void *user, const char *symbol), void *user);

#endif
