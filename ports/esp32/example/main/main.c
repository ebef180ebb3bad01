#include <flywheel/esp32.h>

void app_main(void);

void app_main(void) {
    // Choose your board here: flywheel/board.h lists them.
    const fly_board *board = &fly_board_cyd_ili9341;

    // The test card must reach the edges. A game with a size of its own is run as it is.
    fly_game game = fly_game_sized_for(&fly_main_game, board);
    fly_esp32_run(board, &game);
}
