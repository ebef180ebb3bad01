#include "base/edits.h"

size_t flyi_find_edit(fly_tile_edits edits, int32_t column, int32_t row) {
    size_t low = 0;
    size_t high = edits.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const fly_tile_edit *edit = &edits.items[middle];
        if (edit->row < row || (edit->row == row && edit->column < column)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

uint8_t fly_terrain_kind(const fly_terrain *terrain, int32_t column, int32_t row) {
    if (!terrain->kinds || column < 0 || row < 0 || column >= terrain->columns ||
        row >= terrain->rows) {
        return FLY_TILE_EMPTY;
    }
    size_t at = flyi_find_edit(terrain->edits, column, row);
    if (at < terrain->edits.count) {
        const fly_tile_edit *edit = &terrain->edits.items[at];
        if (edit->column == column && edit->row == row) {
            return edit->kind;
        }
    }
    return terrain->kinds[row * terrain->columns + column];
}
