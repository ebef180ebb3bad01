#include <flywheel/rp2040.h>

#include <pico/stdio.h>

// Choose your board here: flywheel/board.h lists them. PICO_BOARD tells the SDK.
#if defined(PIMORONI_PICOSYSTEM)
#define BOARD fly_board_picosystem
#elif defined(TINYCIRCUITS_THUMBY_COLOR_RP2350)
#define BOARD fly_board_thumby_color
#else
#define BOARD fly_board_picocalc
#endif

int main(void) {
    stdio_init_all();

    // The test card must reach the edges. A game with a size of its own is run as it is.
    fly_game game = fly_game_sized_for(&fly_main_game, &BOARD);
    return fly_rp2040_run(&BOARD, &game) != FLY_OK;
}
