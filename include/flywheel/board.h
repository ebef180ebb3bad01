// What is wired to a microcontroller, and presets for boards that can be bought.
//
//     fly_esp32_run(&fly_board_t_display, &game);
//
// To change a preset, copy it. For loose parts, fill in a fly_board of your own.
#ifndef FLY_BOARD_H
#define FLY_BOARD_H

#include "calibration.h"
#include "panel.h"

FLY_BEGIN_DECLS

typedef enum fly_touch_controller {
    FLY_XPT2046 = 1, // resistive, on SPI
    FLY_GT911,       // capacitive, on I2C; up to five fingers
} fly_touch_controller;

// Readings are mapped to the glass as it is at rotation 0, so these hold for every rotation.
typedef struct fly_board_touch {
    fly_touch_controller controller; // zero for no touch
    fly_wiring wiring;
    fly_pin interrupt, reset; // both optional
    uint16_t pressure;        // XPT2046: the least that starts a touch; default 400

    // The readings at the edges of the glass, after any swap. Exchange a pair to mirror that axis.
    // A pair of zeros means 300 to 3800 for the XPT2046, and the glass's pixels for the GT911.
    bool swap_xy;
    uint16_t left, right, top, bottom;

    // Applied after that, in the glass's pixels.
    fly_calibration calibration;
} fly_board_touch;

// A switch from a pin to ground, unless it says otherwise. One pin may serve several buttons.
typedef struct fly_board_button {
    fly_pin pin;
    bool active_high;
    uint16_t low, high; // on a resistor ladder: held while the pin reads low..high, of 4095
} fly_board_button;

typedef struct fly_board_buttons {
    fly_board_button up, down, left, right, a, b, x, y, start, select;

    // A change counts at once; the button is then ignored for this long. Default 8,000.
    uint32_t debounce_us;
} fly_board_buttons;

typedef enum fly_sound_output {
    FLY_SOUND_PWM = 1, // RP2040
    FLY_SOUND_DAC,     // the original ESP32, on GPIO 25 or 26
    FLY_SOUND_I2S,     // every ESP32, to an amplifier such as the MAX98357A
} fly_sound_output;

typedef struct fly_board_sound {
    fly_sound_output output; // zero for no sound
    fly_pin data;
    fly_pin bit_clock, word_clock; // I2S
    uint32_t rate;                 // samples a second; default 22,050
} fly_board_sound;

typedef struct fly_board {
    const char *name; // for the log
    fly_panel_desc panel;
    fly_board_touch touch;
    fly_board_buttons buttons;
    fly_board_sound sound;

    // Driven high before all else: power switches, and the selects of other devices on a bus.
    fly_pin hold_high[4];
} fly_board;

// The "cheap yellow display", ESP32-2432S028R, comes with one of three panels. 320×240, touch.
extern const fly_board fly_board_cyd_ili9341;
extern const fly_board fly_board_cyd_ili9341_inverted;
extern const fly_board fly_board_cyd_st7789;

extern const fly_board fly_board_t_display;     // ESP32, 240×135
extern const fly_board fly_board_t_display_s3;  // ESP32-S3, 320×170
extern const fly_board fly_board_m5stack_basic; // ESP32, 320×240
extern const fly_board fly_board_odroid_go;     // ESP32, 320×240
extern const fly_board fly_board_picosystem;    // RP2040, 240×240

FLY_END_DECLS

#endif
