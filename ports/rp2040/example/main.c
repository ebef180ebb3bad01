#include <flywheel/rp2040.h>

#include <pico/stdio.h>

int main(void) {
    stdio_init_all();
    // Choose your board here: flywheel/board.h lists them.
    const fly_board *board = &fly_board_picosystem;

    // The test card must reach the edges. A game with a size of its own is run as it is.
    fly_game game = fly_game_sized_for(&fly_main_game, board);
    return fly_rp2040_run(board, &game) != FLY_OK;
}
