// What the parts of the LDtk importer share.
#ifndef TOOL_LDTK_READER_H
#define TOOL_LDTK_READER_H

#include "map/builder.h"
#include "map/world.h"
#include "support/json.h"

#define LDTK_FAR 1000000 // pixels; positions are held to the map's range later

typedef struct ldtk_tileset {
    place at;
    const char *name, *path; // the path is null for LDtk's built-in icons
    int tile_size;
    lookup notes; // ldtk_tile_note *, by a tile's id
} ldtk_tileset;

// One tag or the custom data of a tile.
typedef struct ldtk_tile_note {
    int id;
    const char *tag, *data;
    struct ldtk_tile_note *next;
} ldtk_tile_note;

typedef struct ldtk_value {
    int value;
    const char *name;
    rgba color;
} ldtk_value;

typedef struct ldtk_layer_def {
    double parallax[2], tile_pivot[2];
    const ldtk_tileset *tileset; // for old files, whose layers do not name theirs
    lookup values;               // ldtk_value *, by value
} ldtk_layer_def;

typedef struct ldtk_entity_def {
    int size[2];
    double pivot[2];
    bool round;
} ldtk_entity_def;

typedef struct ldtk_level {
    const cJSON *json;
    const char *path; // of the file that holds it
    const char *name; // of its asset
    int index;
    placed_map placed;
} ldtk_level;

// What a reference leads to.
typedef struct ldtk_target {
    const ldtk_level *level;
    int32_t id;
} ldtk_target;

typedef struct ldtk_project {
    import *in;
    region *memory;
    const char *path;
    json_file file; // its path is that of the file being read
    collision_rules rules;
    bool shows_int_grids;
    bool packs_all;         // its levels
    bool any_kinded;        // an IntGrid has given some cell one of the engine's kinds
    map_layer unnamed_grid; // the first IntGrid with a value of no known meaning
    int default_grid;
    lookup tilesets, layer_defs, entity_defs; // by uid
    lookup targets;                           // ldtk_target *, by an entity's iid
    lookup images;                            // fly_asset *, by the tile that an entity shows
    lookup pictures;                          // picture *, by path
    long long decoded_pixels, painted_pixels, cells;

    // The level that is being read.
    map_builder out;
    lookup stacks;   // fly_tile *, by what a cell shows
    uint8_t *kinded; // for each cell, whether an IntGrid has given it one of the engine's kinds
    int32_t last_id; // of an entity
} ldtk_project;

// A layer of a level.
typedef struct ldtk_layer {
    const cJSON *json;
    const ldtk_layer_def *def;
    const char *name;
    int grid, offset[2];
    double opacity;
    bool has_parallax;
    int kind;       // that the option gives it, or NO_KIND
    map_layer made; // with all that its kinds of layer have in common
} ldtk_layer;

static inline bool has_failed(const ldtk_project *project) {
    return project->file.failed || project->out.failed;
}

// For going backwards through a list, of which cJSON links the first item to the last.
static inline const cJSON *last_of(const cJSON *first) {
    return first ? first->prev : NULL;
}

static inline const cJSON *before(const cJSON *first, const cJSON *item) {
    return item == first ? NULL : item->prev;
}

// defs.c

void read_defs(ldtk_project *project, const cJSON *defs);

// The definition that a member of an object names; null if it names none.
void *def_of(ldtk_project *project, const lookup *defs, const cJSON *object, const char *key);

// A value such as "#ff8000"; 0 if it is null.
fly_color json_color(json_file *file, const cJSON *value);

// A picture that the project names, read once. It has no pixels on failure.
picture load_picture(ldtk_project *project, place from, const char *relative_path);

// level.c

// Adds the level's map to the pack, and sets `placed.id`.
void import_level(ldtk_project *project, ldtk_level *level);

// Room for a layer's cells, within the limit. Null on failure.
fly_tile *new_cells(ldtk_project *project, const ldtk_layer *layer);

// Counts pixels that are about to be painted, and fails at the limit.
bool spend_painting(ldtk_project *project, const cJSON *at, long long pixels);

// stacks.c

// Adds a layer for the tiles that were placed by hand or by rules.
void add_tile_layer(ldtk_project *project, const ldtk_layer *layer, const cJSON *first_tile);

// int_grid.c

// Adds a layer for an IntGrid's values, which give its cells their kinds.
void add_int_grid(ldtk_project *project, const ldtk_layer *layer, bool has_tiles);

// entities.c

// Notes where each entity of a level is, for references to it.
void index_entities(ldtk_project *project, const ldtk_level *level);

void add_entity_layer(ldtk_project *project, const ldtk_layer *layer);

// fields.c

// Adds the fields of an entity or a level. Points count in the cells of `layer`.
void add_fields(ldtk_project *project, property_set *set, const cJSON *owner,
                const ldtk_layer *layer);

#endif
