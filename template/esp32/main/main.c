#include <flywheel/esp32.h>

#include <sdkconfig.h>

// Choose your board here: flywheel/board.h lists them.
#if defined(CONFIG_IDF_TARGET_ESP32S3)
#define BOARD fly_board_t_display_s3
#elif defined(CONFIG_IDF_TARGET_ESP32C3)
#define BOARD fly_board_cyd_round
#else
#define BOARD fly_board_cyd_ili9341
#endif

void app_main(void);

void app_main(void) {
    fly_esp32_run(&BOARD, &fly_main_game);
}
