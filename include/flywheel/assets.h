// Packs of assets, as `flywheel pack` writes them, read in place from flash.
//
// A pack is checked once, whole, as the tool does before writing it. After that every call here is
// safe with any argument. A null pack, or an id, layer or index that names nothing of the right
// kind, gives a zeroed result, in which strings are "". What is returned lasts as long as the pack.
//
//     fly_object door = fly_map_object(pack, map, fly_map_find_object(pack, map, "exit"));
//     int32_t keys = fly_property_int(door.properties, "keys", 1);
#ifndef FLY_ASSETS_H
#define FLY_ASSETS_H

#include "display.h"
#include "tiles.h"

FLY_BEGIN_DECLS

// The address of a pack's first byte, aligned to 4. The generated header names one NAME_pack.
typedef struct fly_pack fly_pack;

// An id from the generated header, from 1 up. Zero is no asset.
typedef uint16_t fly_asset;

typedef enum fly_asset_kind {
    FLY_ASSET_NONE,
    FLY_ASSET_IMAGE,
    FLY_ASSET_ANIMATION,
    FLY_ASSET_MAP,
    FLY_ASSET_FONT,
    FLY_ASSET_SOUND,
    FLY_ASSET_MUSIC,
    FLY_ASSET_DATA,
    FLY_ASSET_LANGUAGE,
    FLY_ASSET_STRING,
} fly_asset_kind;

// Checks the checksum and every record of a pack, reading at most `size` bytes. A failure is
// logged, and is FLY_ERROR_DAMAGED, FLY_ERROR_NEWER, or FLY_ERROR_ARGUMENT for a null or
// misaligned pack. For a pack that is linked in, `size` is fly_pack_size(pack).
fly_result fly_pack_check(const fly_pack *pack, size_t size, const fly_logger *logger);

// The bytes that a pack says it has.
size_t fly_pack_size(const fly_pack *pack);

// Whether two packs have the same ids, kinds and names, so that one can replace the other.
bool fly_pack_compatible(const fly_pack *a, const fly_pack *b);

// A hash of all in a pack that can affect play: names, maps, data, strings, the sizes, slices and
// timing of images, and the metrics of fonts. Pixels and sound are left out, since they can vary
// with the libraries that the tool was built with. For a pack of release 1 it is the checksum.
uint32_t fly_pack_identity(const fly_pack *pack);

// The asset of a kind with a name: its file's, without folder or extension, or "hero/walk" for a
// tag of hero.aseprite. The value of a Tiled file property, such as "../cave.tmx", works too.
fly_asset fly_asset_find(const fly_pack *pack, fly_asset_kind kind, const char *name);

// An asset's kind and name. The first id that gives FLY_ASSET_NONE is one past the last asset.
fly_asset_kind fly_asset_kind_of(const fly_pack *pack, fly_asset asset);
const char *fly_asset_name(const fly_pack *pack, fly_asset asset);

// The bytes of a data asset, aligned to 4 and followed by a zero byte that `size` leaves out.
// `size` may be null.
const void *fly_asset_data(const fly_pack *pack, fly_asset data, size_t *size);

// Translated strings

// A string in a language. It is in the source language if it has no translation, or if `language`
// is 0.
const char *fly_string(const fly_pack *pack, fly_asset language, fly_asset string);

// As fly_string, by a string's key, such as a map's property holds. If there is no such string,
// it gives `name` itself.
const char *fly_string_named(const fly_pack *pack, fly_asset language, const char *name);

// A string to use as a format. `like` has the conversions that it takes, such as "%s %d", and the
// compiler checks the arguments against those. The string may leave out the last of them. If it has
// others, the call gives `like` itself.
#ifdef __GNUC__
__attribute__((format_arg(4)))
#endif
const char *
fly_string_format(const fly_pack *pack, fly_asset language, fly_asset string, const char *like);

// Images and animations

typedef struct fly_image_info {
    int32_t width, height; // of each frame
    int32_t frame_count;
    int32_t pivot_x, pivot_y; // from the top left corner; the centre unless the artist set one
} fly_image_info;

// A named rectangle of an image, such as a hit box. All of it is from the image's top left corner.
typedef struct fly_slice {
    fly_area bounds;
    fly_area center; // the part that a nine-slice stretches; empty if there is none
    int32_t pivot_x, pivot_y;
} fly_slice;

typedef struct fly_animation_info {
    fly_asset image;
    uint32_t duration_ms; // of one pass
    int32_t repeat;       // the passes that it plays; 0 for no end
} fly_animation_info;

// The size, frames and pivot of an image.
fly_image_info fly_image_get(const fly_pack *pack, fly_asset image);

// A slice as it is in one frame. Its bounds are empty if the frame has none of that name.
fly_slice fly_image_slice(const fly_pack *pack, fly_asset image, const char *name, int32_t frame);

// The image and length of an animation.
fly_animation_info fly_animation_get(const fly_pack *pack, fly_asset animation);

// The frame of its image that an animation shows at a time. One that has finished holds its last.
int32_t fly_animation_frame(const fly_pack *pack, fly_asset animation, uint32_t time_ms);

// Whether an animation has played all its passes by a time.
bool fly_animation_finished(const fly_pack *pack, fly_asset animation, uint32_t time_ms);

// Custom properties

// The properties of a map, layer, tile or object. The fields are private; zero is an empty set.
typedef struct fly_properties {
    const fly_pack *pack;
    uint32_t list;
} fly_properties;

// A property's value, or `fallback` if there is none of that name and type. Members of a class
// are named as in "stats.speed". Ints, floats and bools convert to each other, floats to the
// nearest int. An object reference is an int, the object's id. A file is a string.
int32_t fly_property_int(fly_properties properties, const char *name, int32_t fallback);
fly_fix fly_property_fix(fly_properties properties, const char *name, fly_fix fallback);
bool fly_property_bool(fly_properties properties, const char *name, bool fallback);
fly_color fly_property_color(fly_properties properties, const char *name, fly_color fallback);
const char *fly_property_string(fly_properties properties, const char *name, const char *fallback);

// Maps. The top left cell is at (0, 0), wherever it was in the editor.

typedef struct fly_map_info {
    int32_t columns, rows;
    int32_t tile_width, tile_height;
    int32_t width, height; // pixels
    int32_t layer_count, object_count;
    int32_t tile_count;   // tiles are numbered from 1 to this
    fly_color background; // 0 if there is none
    const char *class_name;
    fly_properties properties;
    int32_t world_x, world_y;   // of its corner, in an LDtk world or a Tiled .world
    const fly_asset *neighbors; // the maps of that world that touch or overlap it
    int32_t neighbor_count;
} fly_map_info;

typedef enum fly_layer_kind {
    FLY_LAYER_NONE,
    FLY_LAYER_TILES,
    FLY_LAYER_IMAGE,
    FLY_LAYER_OBJECTS,
} fly_layer_kind;

// Layers count from 0, back to front. Groups are gone: each layer has taken on its groups' values.
typedef struct fly_layer_info {
    fly_layer_kind kind;
    const char *name, *class_name;
    bool visible;
    fly_color tint;    // multiplies the layer's colours; its alpha is the opacity
    fly_vec2 offset;   // pixels; already added to the layer's objects
    fly_vec2 parallax; // FLY_ONE moves with the world, and 0 stays on the screen
    fly_asset image;   // of an image layer
    bool repeat_x, repeat_y;
    int32_t first_object, object_count;
    fly_properties properties;
} fly_layer_info;

typedef struct fly_tile_info {
    const char *class_name;
    uint8_t kind; // a fly_tile_kind, with the tile's flips applied
    fly_properties properties;
} fly_tile_info;

typedef enum fly_object_shape {
    FLY_OBJECT_NONE,
    FLY_OBJECT_RECTANGLE,
    FLY_OBJECT_ELLIPSE,
    FLY_OBJECT_POINT,
    FLY_OBJECT_POLYGON,
    FLY_OBJECT_POLYLINE,
    FLY_OBJECT_TILE,
    FLY_OBJECT_TEXT,
} fly_object_shape;

// Its class and properties include those of its template and its tile.
typedef struct fly_object {
    fly_object_shape shape;
    int32_t id; // as in the editor
    int32_t layer;
    const char *name, *class_name;
    bool visible;
    fly_vec2 center;
    fly_rect bounds;     // before rotation; around the points of a polygon or polyline
    fly_angle rotation;  // about the centre
    fly_tile tile;       // with flips; the number is 0 for a large tile that no layer holds
    fly_asset image;     // the tile's picture, without flips
    fly_asset animation; // of that image, if the tile has one
    const char *text;
    const fly_vec2 *points; // in the map, rotation applied
    int32_t point_count;
    fly_properties properties;
    fly_asset map_; // private
} fly_object;

// The size and contents of a map.
fly_map_info fly_map_get(const fly_pack *pack, fly_asset map);

// The neighbour that holds a point of a map, such as where the hero has left it, or 0 if none
// does. It changes the point to that neighbour's coordinates.
fly_asset fly_map_beyond(const fly_pack *pack, fly_asset map, fly_vec2 *point);

// A layer, and the index of the first with a name, or -1.
fly_layer_info fly_map_layer(const fly_pack *pack, fly_asset map, int32_t layer);
int32_t fly_map_find_layer(const fly_pack *pack, fly_asset map, const char *name);

// A cell of a tile layer as it was packed, without a game's edits.
fly_tile fly_map_tile(const fly_pack *pack, fly_asset map, int32_t layer, int32_t column,
                      int32_t row);

// What a tile is, and the first tile of a class, or 0.
fly_tile_info fly_map_tile_info(const fly_pack *pack, fly_asset map, fly_tile tile);
fly_tile fly_map_find_tile(const fly_pack *pack, fly_asset map, const char *class_name);

// The kinds of a map's cells, all tile layers considered, for physics and pathfinding.
fly_terrain fly_map_terrain(const fly_pack *pack, fly_asset map);

// An object. They count from 0, layer by layer, in drawing order.
fly_object fly_map_object(const fly_pack *pack, fly_asset map, int32_t index);

// The index of the first object with a name, and of the object with an id; -1 if there is none.
int32_t fly_map_find_object(const fly_pack *pack, fly_asset map, const char *name);
int32_t fly_map_find_object_id(const fly_pack *pack, fly_asset map, int32_t id);

FLY_END_DECLS

#endif
