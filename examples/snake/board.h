// The rules of snake, and how a board looks.
#ifndef SNAKE_BOARD_H
#define SNAKE_BOARD_H

#include <flywheel/flywheel.h>

enum { COLUMNS = 30, ROWS = 13, CELL_PIXELS = 4 };
enum { RIGHT, DOWN, LEFT, UP }; // clockwise, as are the frames of IMAGE_PIECES

enum { BONUS_MOVES = 45 }; // for which a bonus stays

// The cosmetic memory that draw_board needs.
#define BOARD_BITMAP_BYTES FLY_BITMAP_BYTES(COLUMNS *CELL_PIXELS, ROWS *CELL_PIXELS, 1)

typedef struct place {
    int8_t column, row;
} place;

typedef struct board {
    // Zero where there is no snake. Otherwise one more than the direction in which it went on,
    // which is all that the tail needs in order to follow.
    uint8_t cells[ROWS][COLUMNS];
    place head, tail, food, bonus;
    uint16_t length, meals, score;
    uint8_t growth;      // moves for which the tail will stay where it is
    uint8_t bonus_moves; // left; zero if there is no bonus
} board;

typedef enum outcome { MOVED, ATE_FOOD, ATE_BONUS, CRASHED } outcome;

// Readies a zeroed board.
void start_board(fly_engine *fly, board *self);

// The way that the head points.
int32_t heading(const board *self);

// Moves the snake one cell. A crash leaves it as it was.
outcome move_snake(fly_engine *fly, board *self, int32_t direction);

// A sensible direction, for the demo. It looks only in straight lines, so it does lose in the end.
int32_t suggest_direction(const board *self);

// Draws a board with the top left corner of its first cell at the origin.
void draw_board(fly_canvas *canvas, const board *self);

#endif
