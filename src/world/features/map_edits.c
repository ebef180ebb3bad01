// Changing a map's cells, as a sorted list of edits in the state.
#include "base/edits.h"
#include "world/features/map.h"

#include <string.h>

static bool is_cell(const fly_tile_edits *edits, size_t index, int32_t column, int32_t row) {
    return index < edits->count && edits->items[index].column == column &&
           edits->items[index].row == row;
}

// The index at which a layer's edit of a cell is, or would go.
static size_t place_of(const fly_tile_edits *edits, int32_t layer, int32_t column, int32_t row) {
    size_t index = flyi_find_edit(*edits, column, row);
    while (is_cell(edits, index, column, row) && edits->items[index].layer < layer) {
        index++;
    }
    return index;
}

fly_tile fly_get_tile(const fly_engine *fly, int32_t layer, int32_t column, int32_t row) {
    const fly_tile_edits *edits = &fly->terrain.edits;
    size_t index = place_of(edits, layer, column, row);
    if (is_cell(edits, index, column, row) && edits->items[index].layer == layer) {
        return edits->items[index].tile;
    }
    return fly_map_tile(fly->pack, fly_current_map(fly), layer, column, row);
}

static uint8_t kind_of_cell(const fly_engine *fly, const flyi_map *map, int32_t column,
                            int32_t row) {
    uint8_t kind = flyi_fixed_kind(fly->pack, map, column, row);
    for (int32_t layer = 0; layer < map->layer_count; layer++) {
        fly_tile tile = fly_get_tile(fly, layer, column, row);
        const flyi_map_layer *stored = flyi_map_layer_of(fly->pack, map, layer);
        kind = flyi_merge_kinds(kind, flyi_placed_kind(fly->pack, map, stored, tile));
    }
    return kind;
}

static fly_result refuse_edit(fly_engine *fly) {
    fly->cosmetics->edits_refused =
        (uint16_t)fly_min(fly->cosmetics->edits_refused + 1, UINT16_MAX);
    return flyi_complain(fly, FLYI_FULL_EDITS, FLY_ERROR_FULL,
                         "all %d are in use: raise capacity.tile_edits", (int)fly->max_edits);
}

// Adds, changes or removes one edit, keeping them in order.
static fly_result store_edit(fly_engine *fly, fly_tile_edit edit) {
    flyi_scene *scene = fly->scene;
    fly_tile packed = fly_map_tile(fly->pack, scene->map, edit.layer, edit.column, edit.row);
    bool present = fly_get_tile(fly, edit.layer, edit.column, edit.row) != packed;
    size_t index = place_of(&fly->terrain.edits, edit.layer, edit.column, edit.row);
    fly_tile_edit *at = fly->edits + scene->first_edit + index;
    if (edit.tile == packed) {
        memmove(at, at + 1, (--scene->edit_count - index) * sizeof edit);
        fly->edits[scene->first_edit + scene->edit_count] = (fly_tile_edit){0};
        return FLY_OK;
    }
    if (!present) {
        if ((uint32_t)scene->first_edit + scene->edit_count == fly->max_edits) {
            return refuse_edit(fly);
        }
        memmove(at + 1, at, (scene->edit_count++ - index) * sizeof edit);
        fly->cosmetics->edits_high_water = (uint16_t)fly_max(fly->cosmetics->edits_high_water,
                                                             scene->first_edit + scene->edit_count);
    }
    *at = edit;
    return FLY_OK;
}

fly_result fly_set_tile(fly_engine *fly, int32_t layer, int32_t column, int32_t row,
                        fly_tile tile) {
    const flyi_map *map = flyi_map_of(fly->pack, fly_current_map(fly));
    const flyi_map_layer *cells = flyi_map_layer_of(fly->pack, map, layer);
    if (!cells || cells->kind != FLY_LAYER_TILES || (uint32_t)column >= map->columns ||
        (uint32_t)row >= map->rows || (tile & FLY_TILE_NUMBER) > map->tile_count) {
        return flyi_complain(fly, FLYI_BAD_TILE, FLY_ERROR_ARGUMENT,
                             "the map has no tile %d, or no cell (%d, %d) in a tile layer %d",
                             tile & FLY_TILE_NUMBER, (int)column, (int)row, (int)layer);
    }
    if (tile == fly_get_tile(fly, layer, column, row)) {
        return FLY_OK;
    }
    fly_result result =
        store_edit(fly, (fly_tile_edit){(uint16_t)column, (uint16_t)row, tile, (uint8_t)layer, 0});
    if (result) {
        return result;
    }
    flyi_find_terrain(fly);
    uint8_t kind = kind_of_cell(fly, map, column, row);
    const fly_tile_edits *edits = &fly->terrain.edits;
    for (size_t i = flyi_find_edit(*edits, column, row); is_cell(edits, i, column, row); i++) {
        fly->edits[fly->scene->first_edit + i].kind = kind;
    }
    flyi_terrain_changed(fly);
    return FLY_OK;
}
