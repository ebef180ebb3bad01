// The presets by name, for the desktop's --board and for tests. A program that calls either
// function links them all.
#ifndef FLY_DRIVERS_PRESETS_NAMES_H
#define FLY_DRIVERS_PRESETS_NAMES_H

#include <flywheel/board.h>

// The preset called fly_board_NAME, or null.
const fly_board *flyi_find_board(const char *name);

// The NAME of each, from 0 up until it is null.
const char *flyi_board_name(size_t index);

#endif
