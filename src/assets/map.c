#include "assets/map.h"

#include "base/text.h"

const flyi_map_extension *flyi_map_extension_of(const flyi_map *map) {
    static const flyi_map_extension none = {0};
    return map->extended ? (const flyi_map_extension *)(map + 1) : &none;
}

fly_map_info fly_map_get(const fly_pack *pack, fly_asset map) {
    const flyi_map *record = flyi_map_of(pack, map);
    if (!record) {
        return (fly_map_info){.class_name = ""};
    }
    const flyi_map_extension *more = flyi_map_extension_of(record);
    return (fly_map_info){
        .columns = record->columns,
        .rows = record->rows,
        .tile_width = record->tile_width,
        .tile_height = record->tile_height,
        .width = record->columns * record->tile_width,
        .height = record->rows * record->tile_height,
        .layer_count = record->layer_count,
        .object_count = record->object_count,
        .tile_count = record->tile_count,
        .background = record->background,
        .class_name = flyi_pack_string(pack, record->class_name),
        .properties = {pack, record->properties},
        .world_x = more->world_x,
        .world_y = more->world_y,
        .neighbors = more->neighbors ? flyi_pack_at(pack, more->neighbors) : NULL,
        .neighbor_count = more->neighbor_count,
    };
}

const flyi_map_layer *flyi_map_layer_of(const fly_pack *pack, const flyi_map *map, int32_t layer) {
    if (!map || layer < 0 || layer >= map->layer_count) {
        return NULL;
    }
    return (const flyi_map_layer *)flyi_pack_at(pack, map->layers) + layer;
}

fly_layer_info fly_map_layer(const fly_pack *pack, fly_asset map, int32_t layer) {
    const flyi_map_layer *record = flyi_map_layer_of(pack, flyi_map_of(pack, map), layer);
    if (!record) {
        return (fly_layer_info){.name = "", .class_name = ""};
    }
    return (fly_layer_info){
        .kind = (fly_layer_kind)record->kind,
        .name = flyi_pack_string(pack, record->name),
        .class_name = flyi_pack_string(pack, record->class_name),
        .visible = record->flags & FLYI_MAP_VISIBLE,
        .tint = record->tint,
        .offset = record->offset,
        .parallax = record->parallax,
        .image = record->image,
        .repeat_x = record->flags & FLYI_MAP_REPEAT_X,
        .repeat_y = record->flags & FLYI_MAP_REPEAT_Y,
        .first_object = record->first_object,
        .object_count = record->object_count,
        .properties = {pack, record->properties},
    };
}

int32_t fly_map_find_layer(const fly_pack *pack, fly_asset map, const char *name) {
    const flyi_map *record = flyi_map_of(pack, map);
    const flyi_map_layer *layer;
    for (int32_t i = 0; (layer = flyi_map_layer_of(pack, record, i)) != NULL; i++) {
        if (flyi_same(flyi_pack_string(pack, layer->name), name)) {
            return i;
        }
    }
    return -1;
}

fly_tile fly_map_tile(const fly_pack *pack, fly_asset map, int32_t layer, int32_t column,
                      int32_t row) {
    const flyi_map *record = flyi_map_of(pack, map);
    const flyi_map_layer *grid = flyi_map_layer_of(pack, record, layer);
    if (!grid || grid->kind != FLY_LAYER_TILES || (uint32_t)column >= record->columns ||
        (uint32_t)row >= record->rows) {
        return 0;
    }
    return ((const fly_tile *)flyi_pack_at(pack, grid->cells))[row * record->columns + column];
}

uint8_t flyi_flip_kind(uint8_t kind, fly_tile tile) {
    if (kind < FLY_TILE_SLOPE_UP || kind > FLY_TILE_SLOPE_DOWN_LOW) {
        return kind;
    }
    bool steep = kind <= FLY_TILE_SLOPE_DOWN;
    bool mirror = tile & FLY_TILE_FLIP_X;
    bool ceiling = tile & FLY_TILE_FLIP_Y;
    if (tile & FLY_TILE_FLIP_DIAGONAL) {
        if (!steep) {
            return FLY_TILE_SOLID;
        }
        // Swapping x and y leaves the bottom right corner, and takes the bottom left to top right.
        mirror ^= kind == FLY_TILE_SLOPE_DOWN;
        ceiling ^= kind == FLY_TILE_SLOPE_DOWN;
    }
    int pair = steep ? FLY_TILE_SLOPE_UP + FLY_TILE_SLOPE_DOWN
                     : FLY_TILE_SLOPE_UP_LOW + FLY_TILE_SLOPE_DOWN_LOW;
    return (uint8_t)(ceiling ? FLY_TILE_SOLID : mirror ? pair - kind : kind);
}

static const flyi_map_tile *tile_of(const fly_pack *pack, const flyi_map *map, fly_tile tile) {
    uint32_t index = (tile & FLY_TILE_NUMBER) - 1U;
    if (!map || !map->tiles || index >= map->tile_count) {
        return NULL;
    }
    return (const flyi_map_tile *)flyi_pack_at(pack, map->tiles) + index;
}

uint8_t flyi_placed_kind(const fly_pack *pack, const flyi_map *map, const flyi_map_layer *layer,
                         fly_tile tile) {
    const flyi_map_tile *record = tile_of(pack, map, tile);
    return flyi_kind_in_layer(layer, record ? (uint8_t)record->kind : FLY_TILE_EMPTY, tile);
}

fly_tile_info fly_map_tile_info(const fly_pack *pack, fly_asset map, fly_tile tile) {
    const flyi_map_tile *record = tile_of(pack, flyi_map_of(pack, map), tile);
    if (!record) {
        return (fly_tile_info){.class_name = ""};
    }
    return (fly_tile_info){
        .class_name = flyi_pack_string(pack, record->class_name),
        .kind = flyi_flip_kind((uint8_t)record->kind, tile),
        .properties = {pack, record->properties},
    };
}

fly_tile fly_map_find_tile(const fly_pack *pack, fly_asset map, const char *class_name) {
    const flyi_map *record = flyi_map_of(pack, map);
    for (fly_tile tile = 1; tile_of(pack, record, tile); tile++) {
        if (flyi_same(flyi_pack_string(pack, tile_of(pack, record, tile)->class_name),
                      class_name)) {
            return tile;
        }
    }
    return 0;
}

fly_terrain fly_map_terrain(const fly_pack *pack, fly_asset map) {
    const flyi_map *record = flyi_map_of(pack, map);
    if (!record) {
        return (fly_terrain){0};
    }
    const flyi_map_extension *more = flyi_map_extension_of(record);
    return (fly_terrain){
        .first_parts_ = more->first_parts ? flyi_pack_at(pack, more->first_parts) : NULL,
        .parts_ = more->first_parts ? flyi_pack_at(pack, more->parts) : NULL,
        .kinds = record->kinds ? flyi_pack_at(pack, record->kinds) : NULL,
        .columns = record->columns,
        .rows = record->rows,
        .tile_width = record->tile_width,
        .tile_height = record->tile_height,
    };
}
