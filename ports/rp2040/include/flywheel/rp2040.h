// Runs a game on an RP2040 or an RP2350, in a pico-sdk project.
//
//     int main(void) {
//         stdio_init_all();
//         fly_rp2040_run(&fly_board_picosystem, &fly_main_game);
//     }
//
// Call it once, after any change to the clocks. It claims two DMA channels, a DMA timer and two
// timer alarms, and keeps saves in the end of the flash.
#ifndef FLY_RP2040_H
#define FLY_RP2040_H

#include <flywheel/device.h>

FLY_BEGIN_DECLS

// Returns when the game ends, or cannot start. Failures are logged to standard output.
fly_result fly_rp2040_run(const fly_board *board, const fly_game *game);

// The same up to the first frame, for a program that records, adds hooks or has a loop of its own.
// `port` may be null. Its logger, storage and seed are the chip's unless they are set. Sound or
// storage that cannot start is logged, and the game runs without.
fly_result fly_rp2040_start(fly_device **device, const fly_board *board, const fly_game *game,
                            const fly_port *port);

FLY_END_DECLS

#endif
