// A terrain's cells as obstacles. The rest of physics reaches these through flyi_tiles.
#ifndef FLY_PHYSICS_CELLS_H
#define FLY_PHYSICS_CELLS_H

#include "physics/scan.h"

// The part of flyi_scan_start that deals with cells.
void flyi_scan_start_cells(flyi_scan *scan);

// The part of flyi_scan_next that deals with cells.
bool flyi_scan_next_cell(flyi_scan *scan);

// Whether a box is sure to have no tile in it.
bool flyi_is_empty(const fly_physics *physics, const flyi_aabb *box);

// Whether a box is on a row of whole solid cells, and in none but empty ones. If so, it names the
// cell under the box's centre.
bool flyi_find_floor(const fly_terrain *terrain, const flyi_aabb *box, flyi_obstacle *floor);

// Describes a cell of a kind other than empty.
void flyi_cell_obstacle(const fly_physics *physics, int32_t column, int32_t row, uint8_t kind,
                        flyi_obstacle *obstacle);

// Describes one part of a cell.
void flyi_part_obstacle(const fly_physics *physics, int32_t column, int32_t row,
                        const flyi_part *part, flyi_obstacle *obstacle);

#endif
