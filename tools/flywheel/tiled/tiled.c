#include "tiled.h"

#include <math.h>
#include <string.h>

#include "job/job.h"
#include "reader.h"

static void read_header(map_reader *map) {
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    const node *root = map->root;
    const char *orientation = text_of(root, "orientation", "orthogonal");
    if (strcmp(orientation, "orthogonal") != 0) {
        map_error(map, root->at, "the map's orientation is %s; only orthogonal maps are supported",
                  orientation);
    }
    map->record.tile_width = (uint16_t)required_of(map, root, "tilewidth", 1, FLYI_MAP_MAX_SIDE);
    map->record.tile_height = (uint16_t)required_of(map, root, "tileheight", 1, FLYI_MAP_MAX_SIDE);
    map->record.order = (uint8_t)choice_of(map, root, "renderorder", orders);
    map->record.background = color_of(map, root, "backgroundcolor", 0);
    map->infinite = flag_of(map, root, "infinite", false);
    if (!map->infinite) {
        map->extent.width = required_of(map, root, "width", 1, INT32_MAX);
        map->extent.height = required_of(map, root, "height", 1, INT32_MAX);
    }
}

static void check_extent(map_reader *map) {
    long long width = (long long)map->extent.width * map->record.tile_width;
    long long height = (long long)map->extent.height * map->record.tile_height;
    long long cells = 0;
    if (width > FLYI_MAP_MAX_SIDE || height > FLYI_MAP_MAX_SIDE) {
        map_error(map, map->root->at, "the map is %lldx%lld pixels; the limit is %d a side", width,
                  height, FLYI_MAP_MAX_SIDE);
    }
    spend(map, map->root->at, &cells, (long long)map->extent.width * map->extent.height,
          MAX_MAP_CELLS, "cells in all its layers");
    map->record.columns = (uint16_t)map->extent.width;
    map->record.rows = (uint16_t)map->extent.height;
}

static void describe_map(map_reader *map) {
    property_set properties = {0};
    add_class_defaults(map, &properties, class_of(map->root));
    add_properties(map, &properties, map->root);
    map->record.class_name = store_string(map, map->root, class_of(map->root));
    map->record.properties = store_properties(map, &properties);
}

static void read_objects_if_wanted(map_reader *map) {
    if (!map->in->job->tile_layers_only) {
        read_objects(map);
    }
}

static void store_grid(map_reader *map) {
    const uint8_t *kinds = store_tiles(map);
    if (!map->failed) {
        store_layers(map, kinds);
    }
}

// The map's area, grown on each side by the farthest that any layer is offset that way.
static fly_area export_frame(const map_reader *map) {
    double low[2] = {0, 0};
    double high[2] = {0, 0};
    for (int i = 0; i < map->record.layer_count; i++) {
        for (int axis = 0; axis < 2; axis++) {
            double offset = fmax(-INT16_MAX, fmin(INT16_MAX, map->layers[i].offset[axis]));
            low[axis] = fmin(low[axis], floor(offset));
            high[axis] = fmax(high[axis], ceil(offset));
        }
    }
    return (fly_area){(int32_t)low[0], (int32_t)low[1],
                      map->record.columns * map->record.tile_width + (int32_t)(high[0] - low[0]),
                      map->record.rows * map->record.tile_height + (int32_t)(high[1] - low[1])};
}

static bool import_map(import *in, const node *root) {
    static void (*const steps[])(map_reader *) = {
        read_header, check_extent,  read_project,      read_tilesets,
        read_layers, check_extent,  find_placed_tiles, read_objects_if_wanted,
        store_grid,  store_objects, describe_map,
    };
    map_reader map = {.in = in, .memory = &in->memory, .root = root};
    for (size_t i = 0; i < FLY_COUNT(steps) && !map.failed; i++) {
        steps[i](&map);
    }
    if (!map.failed) {
        warn_of_missing_tilesets(&map);
        in->job->map_frame = export_frame(&map);
    }
    buffer_free(&map.ranges);
    buffer_free(&map.objects);
    buffer_free(&map.described);
    buffer_free(&map.kept);
    return !map.failed &&
           import_add(in, FLY_ASSET_MAP, writer_blob(in->pack, &map.record, sizeof map.record));
}

bool import_tiled(import *in) {
    const node *root = parse_document(&in->memory, in->file, "map");
    if (root && !is_named(root, "map")) {
        return refuse(root->at, "this is not a Tiled map");
    }
    return root && import_map(in, root);
}

bool import_if_tiled(import *in) {
    const node *root = parse_document(&in->memory, in->file, "map");
    if (!root || is_named(root, "map")) {
        return root && import_map(in, root);
    }
    if (!is_named(root, "tileset") && !is_named(root, "template")) {
        warning(at_file(in->file.path),
                "not a Tiled map; in " OPTIONS_FILE " give it `skip = yes`, "
                "or `data = yes` to pack its bytes");
    }
    return true;
}
