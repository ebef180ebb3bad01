// Layers, and the groups that they inherit from.
#include <math.h>
#include <string.h>

#include "job/job.h"
#include "reader.h"

#define CHUNK_SIDE 16 // an infinite map grows by this many cells in the editor

static layer inherit(map_reader *map, const layer *group, const node *element) {
    static const char *const keys[2][3] = {{"offsetx", "parallaxx", "x"},
                                           {"offsety", "parallaxy", "y"}};
    layer own = *group;
    own.element = element;
    own.group = group;
    // Before Tiled 0.15 an image's offset was its x and y.
    bool old = is_named(element, "imagelayer") && !text_of(element, "offsetx", NULL);
    for (int axis = 0; axis < 2; axis++) {
        double position = old ? number_of(map, element, keys[axis][2], 1e9, 0) : 0;
        own.offset[axis] += number_of(map, element, keys[axis][0], 1e9, position);
        own.parallax[axis] *= number_of(map, element, keys[axis][1], 1e3, 1);
    }
    fly_color tint = color_of(map, element, "tintcolor", FLY_WHITE);
    for (int channel = 0; channel < 4; channel++) {
        own.tint[channel] *= (tint >> 8 * channel & 255) / 255.0;
    }
    own.tint[3] *= fmax(0, fmin(1, number_of(map, element, "opacity", 1e9, 1)));
    own.record.flags = flag_of(map, element, "visible", true) ? group->record.flags : 0;
    own.class_name = *class_of(element) ? class_of(element) : group->class_name;
    const char *name = text_of(element, "name", "");
    int by_rule = kind_by_rule(&map->rules, name);
    own.kind = by_rule == NO_KIND ? group->kind : by_rule;
    own.hinting_name = kind_hinted(name, false) == NO_KIND ? group->hinting_name : name;
    if (strcmp(text_of(element, "mode", "normal"), "normal") != 0) {
        warning(element->at, "the blend mode \"%s\" is ignored", text_of(element, "mode", ""));
    }
    return own;
}

static void add_inherited_properties(map_reader *map, property_set *set, const layer *item) {
    if (item->element) {
        add_inherited_properties(map, set, item->group);
        add_properties(map, set, item->element);
    }
}

static void describe_layer(map_reader *map, layer *item) {
    flyi_map_layer *record = &item->record;
    property_set properties = {0};
    add_class_defaults(map, &properties, item->class_name);
    add_inherited_properties(map, &properties, item);
    if (item->kind == NO_KIND) {
        item->kind = collision_kind(&map->rules, &properties, item->class_name);
    }
    if (record->kind == FLY_LAYER_TILES) {
        record->collision = (uint32_t)fly_max(0, item->kind);
        record->flags |= item->kind == FLY_TILE_EMPTY ? FLYI_MAP_NO_COLLISION : 0;
    } else if (record->kind == FLY_LAYER_IMAGE && item->kind > 0) {
        warning(item->element->at, "an image layer blocks nothing; draw its outline as an object");
    }
    record->name = store_string(map, item->element, text_of(item->element, "name", ""));
    record->class_name = store_string(map, item->element, item->class_name);
    record->properties = store_properties(map->in, &properties);
    for (int channel = 0; channel < 4; channel++) {
        record->tint |= (uint32_t)lround(item->tint[channel] * 255) << 8 * channel;
    }
}

static void read_image_layer(map_reader *map, layer *item) {
    item->record.flags |= flag_of(map, item->element, "repeatx", false) ? FLYI_MAP_REPEAT_X : 0;
    item->record.flags |= flag_of(map, item->element, "repeaty", false) ? FLYI_MAP_REPEAT_Y : 0;
    picture shown = cut_image(map, first_child(item->element, "image"), (fly_area){0});
    sheet frames = {
        .width = shown.width, .height = shown.height, .frame_count = 1, .pixels = shown.pixels};
    if (shown.pixels && !add_unnamed_sheet(map->in, &frames, &item->record.image, NULL)) {
        map->out.failed = true;
    }
}

static void read_group(map_reader *map, const layer *group, const node *parent) {
    for (const node *element = parent->child; element && !map->out.failed;
         element = element->next) {
        fly_layer_kind kind = is_named(element, "layer")         ? FLY_LAYER_TILES
                              : is_named(element, "imagelayer")  ? FLY_LAYER_IMAGE
                              : is_named(element, "objectgroup") ? FLY_LAYER_OBJECTS
                                                                 : FLY_LAYER_NONE;
        if (is_named(element, "group")) {
            layer inner = inherit(map, group, element);
            read_group(map, &inner, element);
        } else if (kind && map->layer_count == FLYI_MAP_MAX_LAYERS) {
            map_error(map, element->at, "the map is over the limit of %d layers",
                      FLYI_MAP_MAX_LAYERS);
        } else if (kind) {
            layer *item = &map->layers[map->layer_count++];
            *item = inherit(map, group, element);
            item->record.kind = (uint8_t)kind;
            describe_layer(map, item);
            item->group = NULL;
            if (kind == FLY_LAYER_TILES) {
                item->chunks = read_chunks(map, element);
            } else if (kind == FLY_LAYER_IMAGE && !map->in->job->tile_layers_only) {
                read_image_layer(map, item);
            }
        }
    }
}

// Where a walk over the cells of a layer that are not empty has got to.
typedef struct cursor {
    const chunk *part;
    int32_t next;
    int32_t column, row; // in the editor
    uint32_t gid;
} cursor;

static bool advance(cursor *at) {
    for (; at->part; at->part = at->part->next, at->next = 0) {
        fly_area area = at->part->area;
        while (at->next < area.width * area.height) {
            int32_t index = at->next++;
            at->gid = at->part->gids[index];
            if (at->gid & GID_ID) {
                at->column = area.x + index % area.width;
                at->row = area.y + index / area.width;
                return true;
            }
        }
    }
    return false;
}

// The chunks that hold any tile, as the editor measures an infinite map.
static fly_area used_extent(const map_reader *map) {
    int32_t low[2] = {INT32_MAX, INT32_MAX};
    int32_t high[2] = {INT32_MIN, INT32_MIN};
    for (int i = 0; i < map->layer_count; i++) {
        for (cursor at = {.part = map->layers[i].chunks}; advance(&at);) {
            low[0] = fly_min(low[0], at.column & -CHUNK_SIDE);
            low[1] = fly_min(low[1], at.row & -CHUNK_SIDE);
            high[0] = fly_max(high[0], (at.column & -CHUNK_SIDE) + CHUNK_SIDE);
            high[1] = fly_max(high[1], (at.row & -CHUNK_SIDE) + CHUNK_SIDE);
        }
    }
    return low[0] > high[0] ? (fly_area){0, 0, 1, 1}
                            : (fly_area){low[0], low[1], high[0] - low[0], high[1] - low[1]};
}

void read_layers(map_reader *map) {
    layer top = {.record.flags = FLYI_MAP_VISIBLE,
                 .class_name = "",
                 .kind = NO_KIND,
                 .hinting_name = "",
                 .parallax = {1, 1},
                 .tint = {1, 1, 1, 1}};
    map->layers = region_alloc(map->memory, FLYI_MAP_MAX_LAYERS, sizeof *map->layers);
    read_group(map, &top, map->root);
    if (map->infinite) {
        map->extent = used_extent(map);
    }
}

// A cell's index in the packed grid; -1 if it is outside.
static int32_t index_of(const map_reader *map, const cursor *at) {
    int32_t column = at->column - map->extent.x;
    int32_t row = at->row - map->extent.y;
    bool inside = column >= 0 && column < map->extent.width && row >= 0 && row < map->extent.height;
    return inside ? row * map->extent.width + column : -1;
}

void find_placed_tiles(map_reader *map) {
    long long cells = 0;
    for (const layer *item = map->layers; item < map->layers + map->layer_count; item++) {
        const char *name = text_of(item->element, "name", "");
        if (item->record.kind == FLY_LAYER_TILES) {
            spend(map, item->element->at, &cells, (long long)map->extent.width * map->extent.height,
                  MAX_MAP_CELLS, "cells in all its layers");
        }
        for (cursor at = {.part = item->chunks}; !map->out.failed && advance(&at);) {
            tile *placed = tile_of_gid(map, at.gid);
            if (!placed) {
                map_error(map, at.part->element->at,
                          "layer \"%s\" has tile id %u at (%d, %d), but no tile set has that tile",
                          name, at.gid & GID_ID, at.column, at.row);
            } else if (index_of(map, &at) < 0) {
                warning(item->element->at, "the tile at (%d, %d) is outside the map; ignored",
                        at.column, at.row);
            } else {
                keep_tile(map, placed);
                placed->flips |= 1U << (GID_FLIPS(at.gid) >> 13);
            }
        }
    }
}

// Positions and the parallax origin move with the map's corner.
static void place_layer(map_reader *map, layer *item) {
    static const char *const origins[] = {"parallaxoriginx", "parallaxoriginy"};
    double corner[2] = {(double)map->extent.x * map->out.record.tile_width,
                        (double)map->extent.y * map->out.record.tile_height};
    fly_fix offset[2];
    fly_fix parallax[2];
    for (int axis = 0; axis < 2; axis++) {
        double factor = map->in->job->still ? 1 : item->parallax[axis];
        double origin = number_of(map, map->root, origins[axis], 1e9, 0) - corner[axis];
        double position =
            item->offset[axis] - (item->record.kind == FLY_LAYER_IMAGE) * corner[axis];
        offset[axis] = fix_of(map, item->element, position - (1 - factor) * origin);
        parallax[axis] = fix_of(map, item->element, factor);
    }
    item->record.offset = fly_vec2_of(offset[0], offset[1]);
    item->record.parallax = fly_vec2_of(parallax[0], parallax[1]);
}

static const fly_tile *cells_of(map_reader *map, const layer *item) {
    size_t count = (size_t)map->extent.width * (size_t)map->extent.height;
    fly_tile *cells = region_alloc(map->memory, count, sizeof *cells);
    for (cursor at = {.part = item->chunks}; advance(&at);) {
        if (index_of(map, &at) >= 0) {
            cells[index_of(map, &at)] = tile_of_gid(map, at.gid)->number | GID_FLIPS(at.gid);
        }
    }
    return cells;
}

void add_layers(map_reader *map) {
    for (layer *item = map->layers; item < map->layers + map->layer_count; item++) {
        place_layer(map, item);
        bool may_hint = item->kind == NO_KIND && item->chunks;
        map_layer added = {
            .record = item->record,
            .cells = item->record.kind == FLY_LAYER_TILES ? cells_of(map, item) : NULL,
            .name = text_of(item->element, "name", ""),
            .at = item->element->at,
            .off_grid = item->offset[0] != 0 || item->offset[1] != 0 || item->parallax[0] != 1 ||
                        item->parallax[1] != 1,
            .hinting_name = may_hint ? item->hinting_name : NULL,
        };
        add_map_layer(&map->out, added);
    }
}
