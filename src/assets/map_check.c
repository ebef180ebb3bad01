#include "assets/map.h"
#include "assets/tileset.h"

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
    return sound && flyi_check_tiles(pack, map);
}
