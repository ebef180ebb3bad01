#include "assets/map.h"
#include "assets/tileset.h"
#include "base/parts.h"

// The items of a list; null unless all of it is inside the pack.
static const void *check_list(const fly_pack *pack, uint32_t list, uint32_t item_size,
                              uint32_t *count) {
    const uint32_t *head = flyi_check_array(pack, list, 1, sizeof *head);
    *count = head ? *head : 0;
    return head ? flyi_check_array(pack, list + 4, *count, item_size) : NULL;
}

static bool check_class_and_properties(const fly_pack *pack, uint32_t class_name, uint32_t list) {
    uint32_t count;
    const flyi_property *items = check_list(pack, list, sizeof *items, &count);
    for (uint32_t i = 0; items && i < count; i++) {
        if (!flyi_check_string(pack, items[i].name) ||
            (items[i].type == FLYI_PROPERTY_STRING &&
             !flyi_check_string(pack, (uint32_t)items[i].value))) {
            return false;
        }
    }
    return (items || !list) && flyi_check_string(pack, class_name);
}

static bool is_none_or(const fly_pack *pack, fly_asset asset, fly_asset_kind kind) {
    return !asset || flyi_pack_asset(pack, asset, kind);
}

static bool check_cells(const fly_pack *pack, const flyi_map *map, uint32_t offset) {
    uint32_t count = (uint32_t)map->columns * map->rows;
    const fly_tile *cells = flyi_check_array(pack, offset, count, sizeof *cells);
    for (uint32_t i = 0; cells && i < count; i++) {
        if ((cells[i] & FLY_TILE_NUMBER) > map->tile_count) {
            return false;
        }
    }
    return cells != NULL;
}

static bool check_layer(const fly_pack *pack, const flyi_map *map, const flyi_map_layer *layer) {
    return layer->kind >= FLY_LAYER_TILES && layer->kind <= FLY_LAYER_OBJECTS &&
           (layer->kind != FLY_LAYER_TILES || check_cells(pack, map, layer->cells)) &&
           is_none_or(pack, layer->image, FLY_ASSET_IMAGE) &&
           layer->first_object + layer->object_count <= map->object_count &&
           flyi_check_string(pack, layer->name) &&
           check_class_and_properties(pack, layer->class_name, layer->properties);
}

static bool check_object(const fly_pack *pack, const flyi_map *map, const flyi_map_object *object) {
    uint32_t count;
    return object->shape >= FLY_OBJECT_RECTANGLE && object->shape <= FLY_OBJECT_TEXT &&
           object->layer < map->layer_count &&
           (object->tile & FLY_TILE_NUMBER) <= map->tile_count &&
           is_none_or(pack, object->image, FLY_ASSET_IMAGE) &&
           is_none_or(pack, object->animation, FLY_ASSET_ANIMATION) &&
           flyi_check_string(pack, object->name) && flyi_check_string(pack, object->detail) &&
           (!flyi_has_points(object) ||
            check_list(pack, object->detail, sizeof(fly_vec2), &count)) &&
           check_class_and_properties(pack, object->class_name, object->properties);
}

static bool check_side(uint32_t cells, uint32_t cell_size) {
    return cells * cell_size - 1 < FLYI_MAP_MAX_SIDE;
}

static bool check_span(fly_fix low, fly_fix high, int32_t size) {
    return low >= 0 && low < high && high <= size * FLY_ONE;
}

// Physics divides by a slope's normal, and relies on its being a unit vector that points up.
static bool check_slope(const flyi_slope *slope) {
    int64_t x = slope->normal.x;
    int64_t y = slope->normal.y;
    if (slope->grade < 0 || slope->grade > FLYI_MAX_GRADE || y >= 0 || y < -FLY_ONE ||
        x < -FLY_ONE || x > FLY_ONE) {
        return false;
    }
    int64_t length = (x * x + y * y) >> 16;
    return length > FLY_ONE - 16 && length < FLY_ONE + 16;
}

static bool check_part(const flyi_map *map, const flyi_part *part) {
    return check_span(part->left, part->right, map->tile_width) &&
           check_span(part->top, part->bottom, map->tile_height) && part->kind != FLY_TILE_EMPTY &&
           (part->kind < FLY_TILE_SLOPE_UP || part->kind > FLY_TILE_SLOPE_DOWN_LOW) &&
           (!part->slope.grade || check_slope(&part->slope));
}

static bool check_parts(const fly_pack *pack, const flyi_map *map, const flyi_map_extension *more) {
    uint32_t cells = more->first_parts ? (uint32_t)map->columns * map->rows : 0;
    const uint16_t *firsts = flyi_check_array(pack, more->first_parts, cells, sizeof *firsts);
    const flyi_part *parts = flyi_check_array(pack, more->parts, more->part_count, sizeof *parts);
    bool sound = firsts && parts && !(more->part_count && parts[more->part_count - 1].more);
    for (uint32_t i = 0; sound && i < cells; i++) {
        sound = firsts[i] <= more->part_count;
    }
    for (uint32_t i = 0; sound && i < more->part_count; i++) {
        sound = check_part(map, &parts[i]);
    }
    return sound;
}

static bool check_extension(const fly_pack *pack, const flyi_map *map, uint32_t record) {
    if (map->extended &&
        !flyi_check_array(pack, record, 1, sizeof *map + sizeof(flyi_map_extension))) {
        return false;
    }
    const flyi_map_extension *more = flyi_map_extension_of(map);
    uint32_t cells = more->fixed_kinds ? (uint32_t)map->columns * map->rows : 0;
    const fly_asset *maps =
        flyi_check_array(pack, more->neighbors, more->neighbor_count, sizeof *maps);
    bool sound = maps && flyi_check_bytes(pack, more->fixed_kinds, cells) &&
                 flyi_check_string(pack, more->world) && check_parts(pack, map, more);
    for (uint32_t i = 0; sound && i < more->neighbor_count; i++) {
        sound = flyi_map_of(pack, maps[i]) != NULL;
    }
    return sound;
}

bool flyi_check_map(const fly_pack *pack, uint32_t record) {
    const flyi_map *map = flyi_check_array(pack, record, 1, sizeof *map);
    if (!map || !check_side(map->columns, map->tile_width) ||
        !check_side(map->rows, map->tile_height) || map->tile_count > FLY_TILE_NUMBER) {
        return false;
    }
    uint32_t described = map->tiles ? map->tile_count : 0;
    const flyi_map_tile *tiles = flyi_check_array(pack, map->tiles, described, sizeof *tiles);
    const flyi_map_layer *layers =
        flyi_check_array(pack, map->layers, map->layer_count, sizeof *layers);
    const flyi_map_object *objects =
        flyi_check_array(pack, map->objects, map->object_count, sizeof *objects);
    bool sound =
        tiles && layers && objects &&
        flyi_check_bytes(pack, map->kinds, map->kinds ? (uint32_t)map->columns * map->rows : 0) &&
        check_class_and_properties(pack, map->class_name, map->properties);
    for (uint32_t i = 0; sound && i < described; i++) {
        sound = check_class_and_properties(pack, tiles[i].class_name, tiles[i].properties);
    }
    for (uint32_t i = 0; sound && i < map->layer_count; i++) {
        sound = check_layer(pack, map, &layers[i]);
    }
    for (uint32_t i = 0; sound && i < map->object_count; i++) {
        sound = check_object(pack, map, &objects[i]);
    }
    return sound && check_extension(pack, map, record) && flyi_check_tiles(pack, map);
}
