// What the parts of the Tiled importer share.
//
// The first error sets `out.failed`, and later ones are not reported. Functions then give harmless
// values, so a caller checks only before it spends time or trusts a size.
#ifndef TOOL_TILED_READER_H
#define TOOL_TILED_READER_H

#include "document.h"
#include "map/builder.h"

// A global tile id holds flips above the id, and a bit that only hexagonal maps use.
#define GID_ID 0x0FFFFFFFU
#define GID_FLIPS(gid) ((fly_tile)((gid) >> 16 & 0xE000))

#define FARTHEST 1e9 // pixels; what is read is held to the map's range once the corner has moved
#define FOREVER_MS (1U << 30)

typedef struct tileset {
    const node *element;
    const node *sheet; // its <image>; null for a collection of images
    int tile_width, tile_height, margin, spacing, offset_x, offset_y;
    const node *properties;
    bool fills_cell, keeps_shape; // how tiles are scaled
    bool measured;
    int columns, rows;   // of the sheet, once it is measured
    lookup tiles;        // by id
    lookup scaled_tiles; // by id and size
    const char *missing; // the path of its file, if there is none: an error once a tile is used
    size_t order;
} tileset;

typedef struct tile {
    tileset *set;
    uint32_t id;
    const node *element, *more; // old JSON has a tile's properties apart from the rest
    picture picture;            // once it has been cut
    int offset_x, offset_y;
    bool kept;      // it gets a number
    unsigned flips; // as in tile_source
    fly_tile number;
    fly_asset image, animation;             // once an object has shown it
    const struct tile_collision *collision; // once it has been read
} tile;

typedef struct tile_frame {
    tile *shown;
    int duration_ms; // 0 stops the animation there
} tile_frame;

// A rectangle of global ids.
typedef struct chunk {
    const node *element;
    fly_area area;
    uint32_t *gids;
    struct chunk *next;
} chunk;

typedef struct layer {
    const node *element;
    const struct layer *group; // while it is being read
    const char *class_name;
    int kind;                 // that it gives to what it holds, or NO_KIND
    const char *hinting_name; // its own or a group's, if that hints at a kind
    flyi_map_layer record;
    double offset[2], parallax[2],
        tint[4]; // with those of its groups; the tint is B, G, R, A, up to 1
    chunk *chunks;
} layer;

typedef struct map_reader {
    import *in;
    region *memory;
    const node *root;
    map_builder out;
    collision_rules rules;
    bool infinite;
    fly_area extent; // in the editor's cells
    layer *layers;
    int layer_count;

    buffer ranges, objects;
    buffer described, kept; // tile *: those that have an element, and those that get a number
    lookup documents, pictures, templates; // by path
    lookup tilesets, pictures_by_element;  // by element
    lookup classes, members;               // by name; and by the class's, a newline and their own
    long long decoded_pixels, cut_pixels, cells, text_bytes;
} map_reader;

// reader.c

void map_error(map_reader *map, place at, const char *format, ...) FLY_PRINTF(3, 4);

// Adds to a running total, and fails if that passes a limit.
bool spend(map_reader *map, place at, long long *total, long long amount, long long limit,
           const char *what);

// The same for the pixels that are copied, and for bytes of text.
bool spend_pixels(map_reader *map, const node *element, long long count);
bool spend_text(map_reader *map, const node *element, size_t size);

// Reads a decimal number, and returns what follows it; null if there is none.
const char *scan_number(const char *text, double *number);

// The same for X,Y.
const char *scan_point(const char *text, double point[2]);

// Attributes. One that is absent gives `fallback`; one that is malformed or out of range fails.
double number_of(map_reader *map, const node *element, const char *name, double limit,
                 double fallback);
long long integer_of(map_reader *map, const node *element, const char *name, long long low,
                     long long high, long long fallback);
bool flag_of(map_reader *map, const node *element, const char *name, bool fallback);
fly_color color_of(map_reader *map, const node *element, const char *name, fly_color fallback);

// The index of an attribute's value among `choices`, which end in null; 0 if it is absent.
int choice_of(map_reader *map, const node *element, const char *name, const char *const *choices);

// An integer that must be there.
int required_of(map_reader *map, const node *element, const char *name, int low, int high);

// The class of any element; "" if it has none. `element` may be null.
const char *class_of(const node *element);

// A number of pixels; fails unless it fits.
fly_fix fix_of(map_reader *map, const node *element, double pixels);

// Stores a string, within the limit on a map's text.
uint32_t store_string(map_reader *map, const node *element, const char *text);

// The root of the file that an element refers to, read once. Fails unless it is named `expected`.
const node *load_document(map_reader *map, place from, const char *path, const char *expected);

// cells.c

// Decodes a layer's <data>.
chunk *read_chunks(map_reader *map, const node *element);

// The bytes that an element's text stands for; null on failure.
uint8_t *decode_base64(map_reader *map, const node *element, size_t *size);

// properties.c

// Reads the defaults of classes from the project file, if there is one.
void read_project(map_reader *map);

// Adds the defaults of a class; and an element's own properties. `element` may be null.
void add_class_defaults(map_reader *map, property_set *set, const char *class_name);
void add_properties(map_reader *map, property_set *set, const node *element);

// Adds what a <properties> holds. `list` may be null.
void add_property_list(map_reader *map, property_set *set, const node *list);

// tilesets.c

void read_tilesets(map_reader *map);
void warn_of_missing_tilesets(const map_reader *map);

// The tile set that a <tileset> holds or refers to; null on failure.
tileset *open_tileset(map_reader *map, const node *element);

// The tile with an id in a set, and the one with a global id; null if there is none. If a tile
// set's file is missing, they fail.
tile *tile_in(map_reader *map, tileset *set, uint32_t id);
tile *tile_of_gid(map_reader *map, uint32_t gid);

// The picture of an <image>, or part of it, with its colour key applied; and of a tile. They have
// no pixels on failure. An `area` with no width is all of it.
picture cut_image(map_reader *map, const node *image, fly_area area);
picture tile_picture(map_reader *map, tile *item);

// frames.c

// A tile's animation, with each frame scaled to the tile's size; `count` is 0 if it has none.
tile_frame *tile_frames(map_reader *map, tile *item, size_t *count);

// A tile like another, of another size, and with no class, properties or animation.
tile scale_tile(map_reader *map, tile *item, int width, int height);

// draft.c

typedef struct template_object {
    const node *element; // null if there is no template
    tileset *set;
    uint32_t first_gid;
} template_object;

// An object or a tile's collision shape while it is read. Its box and points are relative to its
// position, about which it turns.
typedef struct draft {
    const node *element;
    template_object base;
    double x, y, left, top, width, height;
    fly_angle rotation;
    fly_object_shape shape;
    const node *detail; // the <polygon>, <text> and so on
    const map_point *points;
    size_t point_count;
    tile *shown;
    fly_tile flips;
} draft;

// Reads all of an object but its tile.
draft open_draft(map_reader *map, const node *element);

// The element that gives an attribute: the object, or else its template.
const node *giver(const draft *item, const char *name);

// The class that it or its template has, and the properties of both.
const char *draft_class(const draft *item);
void add_draft_properties(map_reader *map, property_set *set, const draft *item);

// Turns one of its points into one of the map, or of the tile.
map_point placed_point(const draft *item, map_point point);

// shapes.c

typedef struct tile_collision {
    int kind;                // from its properties or class
    const map_shape *shapes; // in its picture's pixels; they win over `kind`
    size_t shape_count;
} tile_collision;

const tile_collision *collision_of_tile(map_reader *map, tile *item);

// Adds an object's shapes to the map if it is meant to block. `class_name` may be its tile's.
void add_object_collision(map_reader *map, const layer *holder, const draft *item,
                          const char *class_name);

// tiles.c

// A tile's class, and its properties with those that it inherits.
const char *tile_class(const tile *item);
void add_tile_properties(map_reader *map, property_set *set, const tile *item);

// Marks a tile as one that gets a number; and the same unless it is larger than a cell.
void keep_tile(map_reader *map, tile *item);
void keep_tile_if_small(map_reader *map, tile *item);

// Adds the tiles that are kept to the map, which numbers them.
void add_tiles(map_reader *map);

// layers.c

// Reads the layers, without their groups, and sets the map's extent.
void read_layers(map_reader *map);

// Keeps the tiles that cells hold.
void find_placed_tiles(map_reader *map);

void add_layers(map_reader *map);

// objects.c

// Reads the objects of every layer, and keeps their tiles; then, once those have numbers, adds
// them to the map.
void read_objects(map_reader *map);
void add_objects(map_reader *map);

#endif
