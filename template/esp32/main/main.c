#include <flywheel/esp32.h>

void app_main(void);

void app_main(void) {
    // Choose your board here: flywheel/board.h lists them.
    fly_esp32_run(&fly_board_cyd_ili9341, &fly_main_game);
}
