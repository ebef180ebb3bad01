#include <flywheel/rp2040.h>

#include <pico/stdio.h>

int main(void) {
    stdio_init_all();
    // Choose your board here: flywheel/board.h lists them.
    return fly_rp2040_run(&fly_board_picosystem, &fly_main_game) != FLY_OK;
}
