// Turns what an editor's file says into a stored map. Each editor's reader feeds this.
//
// Set the grid in `record`, and then add tiles, layers, objects and shapes. The first error sets
// `failed`, and later ones are not reported, so a reader checks only before it spends time.
#ifndef TOOL_MAP_BUILDER_H
#define TOOL_MAP_BUILDER_H

#include "encode/encode.h"
#include "map/kinds.h"
#include "map/slicer.h"

typedef struct map_tile {
    tile_source drawn; // has pixels. Its steps are set through map_tile_of, once they have numbers
    bool animated;
    flyi_map_tile record;
    // In the picture's pixels. If there are any, they decide the record's kind.
    const map_shape *shapes;
    size_t shape_count;
    struct cut_tile *cuts[8]; // the shapes as parts of cells, by flips, once needed
} map_tile;

typedef struct map_layer {
    flyi_map_layer record;
    const fly_tile *cells; // of a tile layer; they last until the map is stored
    const char *name;
    place at;
    bool off_grid;            // it has an offset or parallax
    const char *hinting_name; // to suggest for the option, if none of its cells has a kind; or null
} map_layer;

typedef struct map_builder {
    import *in;
    collision_rules *rules;
    place at;
    bool failed;
    flyi_map record;
    buffer tiles, layers, objects, shapes;
    lookup tiles_by_pixels;
    long long tile_parts; // the pieces that tiles' shapes have been cut into
} map_builder;

// builder.c

map_builder start_map(import *in, collision_rules *rules, place at);
void builder_error(map_builder *map, place at, const char *format, ...) FLY_PRINTF(3, 4);

// Sets the size in cells, once the cells' own is set. Fails if it is beyond the limits.
void set_map_size(map_builder *map, long long columns, long long rows);

// Returns the tile's number; tiles that nothing tells apart share one. 0 on failure.
fly_tile add_map_tile(map_builder *map, map_tile added);
map_tile *map_tile_of(const map_builder *map, fly_tile tile);

// Layers go from back to front.
void add_map_layer(map_builder *map, map_layer added);
void add_map_object(map_builder *map, flyi_map_object added);

// Adds collision that no tile has, in the map's pixels. The points last until the map is stored.
void add_map_shape(map_builder *map, map_shape added);

// The same for an upright box. One of a slope's kind has that slope for its top.
void add_map_box(map_builder *map, map_point corner, map_point size, uint8_t kind, place at);

// Stores the map and frees the builder. Returns the id, or 0 if anything failed.
fly_asset finish_map(map_builder *map, const char *name);

// tile_shapes.c

typedef struct placed_part {
    int32_t column, row;
    flyi_part part;
} placed_part;

// A tile's shapes, cut for one way of flipping it. Cells count from its own.
typedef struct cut_tile {
    uint8_t kind; // of its own cell
    bool whole;   // that kind says it all
    const placed_part *parts;
    size_t count;
} cut_tile;

const cut_tile *cut_of_tile(map_builder *map, map_tile *item, fly_tile flips);

// terrain.c

// Tidies the parts of a cell, and returns its kind. `whole` tells whether that says it all.
uint8_t settle_parts(const flyi_map *grid, buffer *parts, bool *whole);

// Works out each cell's kind and parts, and stores them.
void store_terrain(map_builder *map, flyi_map_extension *more);

#endif
