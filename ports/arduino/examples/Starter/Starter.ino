// The game is in game.c. After changing its art, run here: flywheel pack assets -o assets
#include <Flywheel.h>

void setup() {
    // Choose your board here: flywheel/board.h lists them.
    fly_esp32_run(&fly_board_cyd_ili9341, &fly_main_game);
}

void loop() {}
