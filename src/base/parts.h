// Cells whose collision was drawn, and so fills only part of them.
//
// Such a cell still has one kind in the terrain, which is all that paths and games see. Bodies meet
// its parts instead: boxes, each of which may have a slope for its top.
#ifndef FLY_BASE_PARTS_H
#define FLY_BASE_PARTS_H

#include <flywheel/geometry.h>
#include <flywheel/tiles.h>

#define FLYI_MAX_GRADE (64 * FLY_ONE)

// A line that cuts a top corner off a box, starting from the other top corner.
typedef struct flyi_slope {
    fly_vec2 normal;
    fly_fix grade; // rise over run
} flyi_slope;

typedef struct flyi_part {
    fly_fix left, top, right, bottom; // from the cell's corner, and inside the cell
    flyi_slope slope;                 // all zero for a level top
    uint8_t kind;                     // never empty, nor one of the slope kinds
    uint8_t more;                     // whether the next part is of the same cell
    uint16_t unused;
} flyi_part;

// The first part of a cell inside the terrain, whose kind with edits is `kind`; null if the cell is
// whole. An edit that changes a cell's kind makes it whole.
static inline const flyi_part *flyi_cell_parts(const fly_terrain *terrain, int32_t column,
                                               int32_t row, uint8_t kind) {
    int32_t cell = row * terrain->columns + column;
    if (!terrain->first_parts_ || !terrain->first_parts_[cell] || terrain->kinds[cell] != kind) {
        return NULL;
    }
    return terrain->parts_ + (terrain->first_parts_[cell] - 1);
}

#endif
