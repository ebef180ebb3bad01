#include "map/builder.h"

#include <string.h>

map_builder start_map(import *in, collision_rules *rules, place at) {
    return (map_builder){.in = in, .rules = rules, .at = at};
}

void builder_error(map_builder *map, place at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_first_error(&map->failed, at, format, arguments);
    va_end(arguments);
}

void set_map_size(map_builder *map, long long columns, long long rows) {
    long long width = columns * map->record.tile_width;
    long long height = rows * map->record.tile_height;
    if (width > FLYI_MAP_MAX_SIDE || height > FLYI_MAP_MAX_SIDE) {
        builder_error(map, map->at, "the map is %lldx%lld pixels; the limit is %d a side", width,
                      height, FLYI_MAP_MAX_SIDE);
    } else if (columns * rows > MAX_MAP_CELLS) {
        builder_error(map, map->at, "the map is over the limit of %d cells in all its layers",
                      MAX_MAP_CELLS);
    }
    map->record.columns = (uint16_t)columns;
    map->record.rows = (uint16_t)rows;
}

map_tile *map_tile_of(const map_builder *map, fly_tile tile) {
    return (map_tile *)map->tiles.bytes + ((tile & FLY_TILE_NUMBER) - 1);
}

// Of two tiles with the same pixels.
static bool are_twins(const map_tile *a, const map_tile *b) {
    const cut_tile *x = a->cuts[0];
    const cut_tile *y = b->cuts[0];
    bool same_shape = (!x || x->whole) && (!y || y->whole);
    if (x && y && !same_shape && x->count == y->count) {
        same_shape = memcmp(x->parts, y->parts, x->count * sizeof *x->parts) == 0;
    }
    return same_shape && a->drawn.picture.width == b->drawn.picture.width &&
           a->drawn.offset_x == b->drawn.offset_x && a->drawn.offset_y == b->drawn.offset_y &&
           memcmp(&a->record, &b->record, sizeof a->record) == 0;
}

fly_tile add_map_tile(map_builder *map, map_tile added) {
    if (map->failed) {
        return 0;
    }
    if (added.shape_count) {
        added.record.kind = cut_of_tile(map, &added, 0)->kind;
    }
    picture shown = added.drawn.picture;
    size_t size = (size_t)shown.width * (size_t)shown.height * sizeof(rgba);
    const fly_tile *twin =
        added.animated ? NULL : lookup_get(&map->tiles_by_pixels, shown.pixels, size);
    if (twin && are_twins(map_tile_of(map, *twin), &added)) {
        map_tile_of(map, *twin)->drawn.flips |= added.drawn.flips;
        return *twin;
    }
    if (map->record.tile_count == FLY_TILE_NUMBER) {
        builder_error(map, map->at, "the map uses more than %d different tiles", FLY_TILE_NUMBER);
        return 0;
    }
    buffer_add(&map->tiles, &added, sizeof added);
    fly_tile number = ++map->record.tile_count;
    if (!added.animated) {
        *lookup_place(&map->tiles_by_pixels, &map->in->memory, shown.pixels, size) =
            region_copy(&map->in->memory, &number, sizeof number);
    }
    return number;
}

void add_map_layer(map_builder *map, map_layer added) {
    if (map->record.layer_count == FLYI_MAP_MAX_LAYERS) {
        builder_error(map, added.at, "the map is over the limit of %d layers", FLYI_MAP_MAX_LAYERS);
        return;
    }
    map->record.layer_count++;
    buffer_add(&map->layers, &added, sizeof added);
}

void add_map_object(map_builder *map, flyi_map_object added) {
    if (map->record.object_count == MAX_MAP_OBJECTS) {
        builder_error(map, map->at, "the map is over the limit of %d objects", MAX_MAP_OBJECTS);
        return;
    }
    map->record.object_count++;
    buffer_add(&map->objects, &added, sizeof added);
}

void add_map_shape(map_builder *map, map_shape added) {
    buffer_add(&map->shapes, &added, sizeof added);
}

void add_map_box(map_builder *map, map_point corner, map_point size, uint8_t kind, place at) {
    map_point *points = region_alloc(&map->in->memory, 4, sizeof *points);
    set_corners(points, corner, size, kind);
    add_map_shape(map, (map_shape){points, 4, false, kind, at});
}

static void store_tiles(map_builder *map, region *scratch) {
    flyi_map *record = &map->record;
    tile_source *sources = region_alloc(scratch, record->tile_count, sizeof *sources);
    flyi_map_tile *records = region_alloc(scratch, record->tile_count, sizeof *records);
    bool described = false;
    for (int i = 0; i < record->tile_count; i++) {
        sources[i] = map_tile_of(map, (fly_tile)(i + 1))->drawn;
        records[i] = map_tile_of(map, (fly_tile)(i + 1))->record;
        described |= records[i].kind || records[i].class_name || records[i].properties;
    }
    pack_writer *pack = map->in->pack;
    record->tiles =
        writer_blob(pack, records, described ? record->tile_count * sizeof *records : 0);
    record->graphics =
        encode_tiles(pack, sources, record->tile_count, record->tile_width, record->tile_height);
}

static void store_layers(map_builder *map, region *scratch) {
    const map_layer *layers = (const map_layer *)map->layers.bytes;
    size_t cells = (size_t)map->record.columns * map->record.rows;
    flyi_map_layer *records = region_alloc(scratch, map->record.layer_count, sizeof *records);
    for (int i = 0; i < map->record.layer_count; i++) {
        records[i] = layers[i].record;
        if (layers[i].cells) {
            records[i].cells =
                writer_blob(map->in->pack, layers[i].cells, cells * sizeof(fly_tile));
            records[i].flags |= layers[i].off_grid ? FLYI_MAP_NO_COLLISION : 0;
        }
    }
    map->record.layers =
        writer_blob(map->in->pack, records, map->record.layer_count * sizeof *records);
}

// The record is shared with no other, since a world will write the map's place into it.
static fly_asset store_map(map_builder *map, const char *name) {
    struct {
        flyi_map record;
        flyi_map_extension more;
    } stored = {0};
    store_terrain(map, &stored.more);
    if (map->failed) {
        return 0;
    }
    region scratch = {0};
    store_tiles(map, &scratch);
    store_layers(map, &scratch);
    region_free(&scratch);
    pack_writer *pack = map->in->pack;
    map->record.objects = writer_blob(pack, map->objects.bytes, map->objects.size);
    map->record.extended = 1;
    stored.record = map->record;
    return writer_asset(pack, FLY_ASSET_MAP, name, map->in->file.path,
                        writer_own_blob(pack, &stored, sizeof stored));
}

fly_asset finish_map(map_builder *map, const char *name) {
    fly_asset id = map->failed ? 0 : store_map(map, name);
    buffer_free(&map->tiles);
    buffer_free(&map->layers);
    buffer_free(&map->objects);
    buffer_free(&map->shapes);
    return id;
}
