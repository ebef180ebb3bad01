// The stored records of a map. The pictures and animations of its tiles have a record of their own.
#ifndef FLY_ASSETS_MAP_H
#define FLY_ASSETS_MAP_H

#include "assets/pack.h"

#define FLYI_MAP_MAX_SIDE 16383 // pixels
#define FLYI_MAP_MAX_LAYERS 255

// Bits of flyi_map.order: the order in which cells are drawn, which shows where tiles overlap.
#define FLYI_ORDER_LEFTWARDS 1
#define FLYI_ORDER_UPWARDS 2

// Bits of the `flags` of layers and objects.
#define FLYI_MAP_VISIBLE 1
#define FLYI_MAP_REPEAT_X 2
#define FLYI_MAP_REPEAT_Y 4
#define FLYI_MAP_NO_COLLISION 8 // a tile layer that the terrain leaves out

typedef struct flyi_map {
    uint16_t columns, rows;           // at least 1
    uint16_t tile_width, tile_height; // at least 1; the map is within FLYI_MAP_MAX_SIDE
    uint16_t tile_count;              // at most FLY_TILE_NUMBER
    uint16_t object_count;
    uint8_t layer_count;
    uint8_t order;
    uint16_t extended; // whether a flyi_map_extension follows; never in version 1
    uint32_t background;
    uint32_t class_name, properties;
    uint32_t layers;   // flyi_map_layer[layer_count]
    uint32_t objects;  // flyi_map_object[object_count]
    uint32_t tiles;    // flyi_map_tile[tile_count], for tiles 1 and up; 0 if all would be zero
    uint32_t kinds;    // uint8_t[rows][columns]; 0 if no tile or layer has a kind
    uint32_t graphics; // of all the tiles
} flyi_map;

typedef struct flyi_map_extension {
    uint32_t fixed_kinds; // uint8_t[rows][columns]: what objects give, which no edit removes; or 0
    uint32_t first_parts; // uint16_t[rows][columns]: an index of `parts` plus one; 0 if all are 0
    uint32_t parts;       // flyi_part[part_count]
    uint16_t part_count;
    uint16_t neighbor_count;
    uint32_t neighbors; // fly_asset[neighbor_count]
    uint32_t world;     // its name; empty if the map is in none
    int32_t world_x, world_y;
} flyi_map_extension;

// As in Tiled, a layer is shifted in the world by offset + (1 - parallax) × the view's centre.
// The map's parallax origin is already part of `offset`.
typedef struct flyi_map_layer {
    uint8_t kind; // fly_layer_kind
    uint8_t flags;
    uint16_t image; // of an image layer; may be 0
    uint16_t first_object, object_count;
    uint32_t collision; // the fly_tile_kind of those of its tiles that have none
    uint32_t cells;     // of a tile layer: fly_tile[rows][columns], no number above tile_count
    uint32_t tint;      // a fly_color that multiplies the layer's; its alpha is the opacity
    fly_vec2 offset, parallax;
    uint32_t name, class_name, properties;
} flyi_map_layer;

typedef struct flyi_map_tile {
    uint32_t class_name, properties;
    uint32_t kind; // fly_tile_kind, before flips
} flyi_map_tile;

typedef struct flyi_map_object {
    int32_t id;
    uint8_t shape; // fly_object_shape
    uint8_t flags;
    uint8_t layer;
    uint8_t unused[3];
    fly_tile tile;
    uint16_t image, animation;
    fly_rect bounds;
    fly_angle rotation;
    uint32_t name, class_name, properties;
    uint32_t detail; // a text's string, or a polygon's or polyline's list of fly_vec2
} flyi_map_object;

// A list is a uint32_t count followed by its items.
typedef struct flyi_property {
    uint32_t name;
    uint32_t type;
    int32_t value;
} flyi_property;

enum {
    FLYI_PROPERTY_INT = 1,
    FLYI_PROPERTY_FIX,
    FLYI_PROPERTY_BOOL,
    FLYI_PROPERTY_COLOR,
    FLYI_PROPERTY_STRING, // the value is an offset
};

static inline const flyi_map *flyi_map_of(const fly_pack *pack, fly_asset map) {
    return (const flyi_map *)flyi_pack_asset(pack, map, FLY_ASSET_MAP);
}

// All zero for a map that has none.
const flyi_map_extension *flyi_map_extension_of(const flyi_map *map);

// The kind that a cell of the map has before any tile is put in it.
static inline uint8_t flyi_fixed_kind(const fly_pack *pack, const flyi_map *map, int32_t column,
                                      int32_t row) {
    uint32_t kinds = flyi_map_extension_of(map)->fixed_kinds;
    return kinds ? ((const uint8_t *)flyi_pack_at(pack, kinds))[row * map->columns + column] : 0;
}

static inline bool flyi_has_points(const flyi_map_object *object) {
    return object->shape == FLY_OBJECT_POLYGON || object->shape == FLY_OBJECT_POLYLINE;
}

// A layer; null if `map` is null or has no such layer.
const flyi_map_layer *flyi_map_layer_of(const fly_pack *pack, const flyi_map *map, int32_t layer);

// The kind that a tile has once its flips are applied. A slope that is no longer a floor is solid.
uint8_t flyi_flip_kind(uint8_t kind, fly_tile tile);

// The kind that a tile gives its cell when it is put in a layer, from the tile's own kind.
static inline uint8_t flyi_kind_in_layer(const flyi_map_layer *layer, uint8_t kind, fly_tile tile) {
    if (!(tile & FLY_TILE_NUMBER) || layer->flags & FLYI_MAP_NO_COLLISION) {
        return FLY_TILE_EMPTY;
    }
    return flyi_flip_kind(kind ? kind : (uint8_t)layer->collision, tile);
}

// The same, with the tile's kind looked up.
uint8_t flyi_placed_kind(const fly_pack *pack, const flyi_map *map, const flyi_map_layer *layer,
                         fly_tile tile);

// The kind of a cell in which a tile of kind `front` lies over one of kind `back`. A cell's kind
// is this, folded from flyi_fixed_kind over flyi_placed_kind of each layer from the first.
static inline uint8_t flyi_merge_kinds(uint8_t back, uint8_t front) {
    return front == FLY_TILE_EMPTY || back == FLY_TILE_SOLID ? back : front;
}

bool flyi_check_map(const fly_pack *pack, uint32_t record);

#endif
