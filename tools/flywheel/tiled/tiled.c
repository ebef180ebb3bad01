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
    map->out.record.tile_width =
        (uint16_t)required_of(map, root, "tilewidth", 1, FLYI_MAP_MAX_SIDE);
    map->out.record.tile_height =
        (uint16_t)required_of(map, root, "tileheight", 1, FLYI_MAP_MAX_SIDE);
    map->out.record.order = (uint8_t)choice_of(map, root, "renderorder", orders);
    map->out.record.background = color_of(map, root, "backgroundcolor", 0);
    map->infinite = flag_of(map, root, "infinite", false);
    if (!map->infinite) {
        map->extent.width = required_of(map, root, "width", 1, INT32_MAX);
        map->extent.height = required_of(map, root, "height", 1, INT32_MAX);
    }
}

static void check_extent(map_reader *map) {
    set_map_size(&map->out, map->extent.width, map->extent.height);
}

static void describe_map(map_reader *map) {
    property_set properties = {0};
    add_class_defaults(map, &properties, class_of(map->root));
    add_properties(map, &properties, map->root);
    map->out.record.class_name = store_string(map, map->root, class_of(map->root));
    map->out.record.properties = store_properties(map->in, &properties);
}

static void read_objects_if_wanted(map_reader *map) {
    if (!map->in->job->tile_layers_only) {
        read_objects(map);
    }
}

// The map's area, grown on each side by the farthest that any layer is offset that way.
static fly_area export_frame(const map_reader *map) {
    double low[2] = {0, 0};
    double high[2] = {0, 0};
    for (int i = 0; i < map->layer_count; i++) {
        for (int axis = 0; axis < 2; axis++) {
            double offset = fmax(-INT16_MAX, fmin(INT16_MAX, map->layers[i].offset[axis]));
            low[axis] = fmin(low[axis], floor(offset));
            high[axis] = fmax(high[axis], ceil(offset));
        }
    }
    return (fly_area){
        (int32_t)low[0], (int32_t)low[1],
        map->out.record.columns * map->out.record.tile_width + (int32_t)(high[0] - low[0]),
        map->out.record.rows * map->out.record.tile_height + (int32_t)(high[1] - low[1])};
}

// Where an infinite map's first cell was in the editor.
static int32_t corner_of(int32_t cell, int size) {
    return (int32_t)fmax(-MAX_WORLD_COORDINATE / 2.0,
                         fmin(MAX_WORLD_COORDINATE / 2.0, 1.0 * cell * size));
}

static bool import_map(import *in, const node *root) {
    static void (*const steps[])(map_reader *) = {
        read_header, check_extent, read_project,      read_tilesets,
        read_layers, check_extent, find_placed_tiles, read_objects_if_wanted,
        add_tiles,   add_layers,   add_objects,       describe_map,
    };
    map_reader map = {.in = in, .memory = &in->memory, .root = root};
    map.out = start_map(in, &map.rules, root->at);
    map.out.failed = !read_collision_rules(in, &map.rules);
    for (size_t i = 0; i < FLY_COUNT(steps) && !map.out.failed; i++) {
        steps[i](&map);
    }
    buffer_free(&map.objects);
    buffer_free(&map.described);
    buffer_free(&map.kept);
    const flyi_map *grid = &map.out.record;
    placed_map made = {.id = finish_map(&map.out, in->name)};
    if (made.id) {
        made.area = (fly_area){corner_of(map.extent.x, grid->tile_width),
                               corner_of(map.extent.y, grid->tile_height),
                               grid->columns * grid->tile_width, grid->rows * grid->tile_height};
        warn_of_missing_tilesets(&map);
        report_collision_rules(&map.rules);
        job_note_map(in, made, export_frame(&map));
    }
    buffer_free(&map.ranges);
    return made.id;
}

bool import_tiled(import *in) {
    const node *root = parse_document(&in->memory, in->file, "map");
    if (root && !is_named(root, "map")) {
        return refuse(root->at, "this is not a Tiled map");
    }
    return root && import_map(in, root);
}

bool import_if_tiled(import *in, bool *is_tiled) {
    const node *root = parse_document(&in->memory, in->file, "map");
    if (!root) {
        return false;
    }
    *is_tiled = is_named(root, "map") || is_named(root, "tileset") || is_named(root, "template");
    return !is_named(root, "map") || import_map(in, root);
}
