#include "physics/scan.h"

void flyi_scan_start(flyi_scan *scan, const fly_physics *physics, const flyi_box *box,
                     uint32_t found, bool tiles) {
    const fly_terrain *terrain = &physics->terrain;
    scan->physics = physics;
    scan->box = *box;
    scan->found = physics->grid.found;
    scan->found_end = scan->found + found;
    scan->row = 0;
    scan->last_row = -1;
    if (!tiles || !terrain->kinds || box->right <= 0 || box->bottom <= 0) {
        return;
    }
    scan->first_column = (fly_max(box->left, 0) >> 16) / terrain->tile_width;
    scan->column = scan->first_column;
    scan->row = (fly_max(box->top, 0) >> 16) / terrain->tile_height;
    scan->last_column =
        fly_min(((box->right - 1) >> 16) / terrain->tile_width, terrain->columns - 1);
    scan->last_row = fly_min(((box->bottom - 1) >> 16) / terrain->tile_height, terrain->rows - 1);
}

void flyi_cell_obstacle(const fly_physics *physics, int32_t column, int32_t row, uint8_t kind,
                        flyi_obstacle *obstacle) {
    const fly_terrain *terrain = &physics->terrain;
    fly_fix width = terrain->tile_width * FLY_ONE;
    fly_fix height = terrain->tile_height * FLY_ONE;
    flyi_box box = {column * width, row * height, (column + 1) * width, (row + 1) * height};
    *obstacle = (flyi_obstacle){
        .shape = {box, 0}, .column = (uint16_t)column, .row = (uint16_t)row, .tile = kind};
    if (kind == FLY_TILE_SOLID) {
        return;
    }
    // The top of a ladder can be stood on.
    obstacle->one_way =
        kind == FLY_TILE_ONE_WAY ||
        (kind == FLY_TILE_LADDER && fly_terrain_kind(terrain, column, row - 1) != FLY_TILE_LADDER);
    if (kind >= FLY_TILE_SLOPE_UP && kind <= FLY_TILE_SLOPE_DOWN_LOW) {
        static const uint8_t slope_of[] = {0, 1, 2, 2, 3, 3};
        obstacle->slope = &physics->slopes[slope_of[kind - FLY_TILE_SLOPE_UP]];
        if (kind == FLY_TILE_SLOPE_UP_LOW || kind == FLY_TILE_SLOPE_DOWN_LOW) {
            obstacle->shape.box.top += height / 2;
        }
    }
}

bool flyi_scan_next(flyi_scan *scan) {
    const fly_physics *physics = scan->physics;
    while (scan->found != scan->found_end) {
        flyi_body *body = &physics->bodies[*scan->found++];
        if (flyi_boxes_overlap(&scan->box, &body->shape.box)) {
            flyi_body_obstacle(body, &scan->obstacle);
            return true;
        }
    }
    const fly_terrain *terrain = &physics->terrain;
    for (; scan->row <= scan->last_row; scan->row++, scan->column = scan->first_column) {
        const uint8_t *kinds = terrain->kinds + (size_t)scan->row * (size_t)terrain->columns;
        for (int32_t column = scan->column; column <= scan->last_column; column++) {
            uint8_t kind =
                terrain->edits.count ? fly_terrain_kind(terrain, column, scan->row) : kinds[column];
            if (kind == FLY_TILE_EMPTY) {
                continue;
            }
            flyi_cell_obstacle(physics, column, scan->row, kind, &scan->obstacle);
            if (scan->obstacle.shape.box.top < scan->box.bottom) {
                scan->column = column + 1;
                return true;
            }
        }
    }
    return false;
}
