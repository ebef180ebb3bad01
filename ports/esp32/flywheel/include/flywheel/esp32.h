// Runs a game on an ESP32, ESP32-S3 or ESP32-C3, under ESP-IDF.
//
//     void app_main(void) {
//         fly_esp32_run(&fly_board_t_display, &fly_main_game);
//     }
//
// Call it once, from a task with 8 KB of stack in internal RAM.
#ifndef FLY_ESP32_H
#define FLY_ESP32_H

#include <flywheel/device.h>

FLY_BEGIN_DECLS

// Returns when the game ends, or cannot start. Failures are logged under the tag "flywheel".
fly_result fly_esp32_run(const fly_board *board, const fly_game *game);

// The same up to the first frame, for a program that records, adds hooks or has a loop of its own.
// `port` may be null. Its logger, storage, seed and free_memory are the chip's unless they are set.
// Sound or storage that cannot start is logged, and the game runs without. The sound's own task
// calls the logger, once, if its output fails.
fly_result fly_esp32_start(fly_device **device, const fly_board *board, const fly_game *game,
                           const fly_port *port);

FLY_END_DECLS

#endif
