// --board: a run in which the boards' own code drives a preset's circuit, which is simulated.
#ifndef PORTS_DESKTOP_BOARD_H
#define PORTS_DESKTOP_BOARD_H

#include "run.h"

// The calls that take a board do nothing with null, which is a run without --board.
typedef struct flyi_board flyi_board;

// In place of fly_engine_init: sets the run's `board`, `fly` and `screen`, and gives its `game` the
// size that suits the panel. Reports a failure.
bool flyi_board_start(flyi_launch *run);

// Takes out of the latches whatever the board has no control for. Call it before each update.
void flyi_board_limit_input(flyi_board *board);

// From the panel's pixels to the game's, as for a finger on the glass.
void flyi_board_touch_to_game(const flyi_board *board, int *x, int *y);

// Brings the run's screen up to date. In a window, each frame does so.
void flyi_board_show(flyi_board *board);

// Adds the board's fields to a line of JSON.
void flyi_board_add_stats(const flyi_board *board, char *json, size_t size);

void flyi_board_free(flyi_board *board);

#endif
