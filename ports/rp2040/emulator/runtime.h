// Stands in for the pico-sdk's start-up under rp2040js. machine.js is the other side.
#ifndef FLY_PORTS_RP2040_EMULATOR_RUNTIME_H
#define FLY_PORTS_RP2040_EMULATOR_RUNTIME_H

#include "rp2040/chip.h"

// The program, which gives the exit status.
int emulator_main(void);

// Writes to the UART.
extern const fly_logger emulator_logger;

// A PicoSystem with no tear line, and glass of any size that an ST7789 can drive.
fly_board emulator_board(int32_t width, int32_t height);

#endif
