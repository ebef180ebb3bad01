// Finding a place in a sorted list of tile edits.
#ifndef FLY_BASE_EDITS_H
#define FLY_BASE_EDITS_H

#include <flywheel/tiles.h>

// The index of the first edit at or after a cell; the count if there is none.
size_t flyi_find_edit(fly_tile_edits edits, int32_t column, int32_t row);

#endif
