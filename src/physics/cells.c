#include "base/hot.h"

#include "physics/cells.h"

#include "base/edits.h"

// Whether any cell is edited, from `column` of row `top` to the end of row `bottom`.
static bool has_edits(const fly_terrain *terrain, int32_t column, int32_t top, int32_t bottom) {
    size_t at = flyi_find_edit(terrain->edits, column, top);
    return at < terrain->edits.count && terrain->edits.items[at].row <= bottom;
}

void flyi_scan_start_cells(flyi_scan *scan) {
    const fly_terrain *terrain = &scan->physics->terrain;
    const flyi_aabb *box = &scan->box;
    scan->first_column = (fly_max(box->left, 0) >> 16) / terrain->tile_width;
    scan->column = scan->first_column;
    scan->row = (fly_max(box->top, 0) >> 16) / terrain->tile_height;
    scan->last_column =
        fly_min(((box->right - 1) >> 16) / terrain->tile_width, terrain->columns - 1);
    scan->last_row = fly_min(((box->bottom - 1) >> 16) / terrain->tile_height, terrain->rows - 1);
    scan->part = NULL;
    scan->edited =
        terrain->edits.count && has_edits(terrain, scan->column, scan->row, scan->last_row);
}

void flyi_cell_obstacle(const fly_physics *physics, int32_t column, int32_t row, uint8_t kind,
                        flyi_obstacle *obstacle) {
    const fly_terrain *terrain = &physics->terrain;
    fly_fix width = terrain->tile_width * FLY_ONE;
    fly_fix height = terrain->tile_height * FLY_ONE;
    flyi_aabb box = {column * width, row * height, (column + 1) * width, (row + 1) * height};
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

void flyi_part_obstacle(const fly_physics *physics, int32_t column, int32_t row,
                        const flyi_part *part, flyi_obstacle *obstacle) {
    flyi_cell_obstacle(physics, column, row, part->kind, obstacle);
    flyi_aabb *box = &obstacle->shape.box;
    *box = (flyi_aabb){box->left + part->left, box->top + part->top, box->left + part->right,
                       box->top + part->bottom};
    obstacle->slope = part->slope.grade ? &part->slope : NULL;
}

// Goes to the next cell that is not empty in the map, or in edited rows to the next of all.
static inline const uint8_t *skip_empty(flyi_scan *scan) {
    const fly_terrain *terrain = &scan->physics->terrain;
    const uint8_t *kinds = terrain->kinds + (size_t)scan->row * (size_t)terrain->columns;
    int32_t column = scan->column;
    for (int32_t row = scan->row;; kinds += terrain->columns, column = scan->first_column) {
        for (; column <= scan->last_column; column++) {
            if (kinds[column] | scan->edited) {
                scan->column = column;
                scan->row = row;
                return kinds;
            }
        }
        if (++row > scan->last_row) {
            return NULL;
        }
    }
}

bool flyi_scan_next_cell(flyi_scan *scan) {
    const fly_terrain *terrain = &scan->physics->terrain;
    flyi_aabb *box = &scan->obstacle.shape.box;
    for (const uint8_t *kinds; (kinds = skip_empty(scan));) {
        int32_t column = scan->column++;
        uint8_t kind = scan->edited ? fly_terrain_kind(terrain, column, scan->row) : kinds[column];
        const flyi_part *part =
            scan->part ? scan->part : flyi_cell_parts(terrain, column, scan->row, kind);
        if (part) {
            flyi_part_obstacle(scan->physics, column, scan->row, part, &scan->obstacle);
            scan->part = part->more ? part + 1 : NULL;
            scan->column -= part->more != 0; // the cell comes round again for its next part
            kind = flyi_boxes_overlap(box, &scan->box) ? kind : FLY_TILE_EMPTY;
        } else {
            flyi_cell_obstacle(scan->physics, column, scan->row, kind, &scan->obstacle);
        }
        if (kind == FLY_TILE_SOLID && scan->joins && !scan->edited && !terrain->first_parts_) {
            while (scan->column <= scan->last_column && kinds[scan->column] == FLY_TILE_SOLID) {
                scan->column++;
            }
            box->right = scan->column * terrain->tile_width * FLY_ONE;
        }
        if (kind != FLY_TILE_EMPTY && box->top < scan->box.bottom) {
            if (scan->column > scan->last_column) {
                scan->column = scan->first_column;
                scan->row++;
            }
            return true;
        }
    }
    return false;
}

bool flyi_is_empty(const fly_physics *physics, const flyi_aabb *box) {
    if (box->right <= 0 || box->bottom <= 0) {
        return true;
    }
    flyi_scan scan;
    scan.physics = physics;
    scan.box = *box;
    flyi_scan_start_cells(&scan);
    return scan.row > scan.last_row || !skip_empty(&scan);
}

bool flyi_find_floor(const fly_terrain *terrain, const flyi_aabb *box, flyi_obstacle *floor) {
    int32_t row = (box->bottom >> 16) / terrain->tile_height;
    int32_t first = (box->left >> 16) / terrain->tile_width;
    int32_t last = ((box->right - 1) >> 16) / terrain->tile_width;
    int32_t top = (box->top >> 16) / terrain->tile_height;
    if ((box->left | box->top) < 0 || row >= terrain->rows || last >= terrain->columns ||
        box->bottom != row * terrain->tile_height * FLY_ONE || terrain->first_parts_ ||
        (terrain->edits.count && has_edits(terrain, first, top, row))) {
        return false;
    }
    const uint8_t *kinds = terrain->kinds + (size_t)top * (size_t)terrain->columns;
    for (; top <= row; top++, kinds += terrain->columns) {
        for (int32_t column = first; column <= last; column++) {
            if (kinds[column] != (top == row ? FLY_TILE_SOLID : FLY_TILE_EMPTY)) {
                return false;
            }
        }
    }
    floor->column = (uint16_t)((flyi_center(box).x >> 16) / terrain->tile_width);
    floor->row = (uint16_t)row;
    floor->tile = FLY_TILE_SOLID;
    return true;
}
