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
    FLY_FT5X06,      // likewise; also the FT6x36, with two
    FLY_CST816,      // capacitive, on I2C; one finger. Also the CST820
    FLY_CST328,      // capacitive, on I2C; up to five fingers
} fly_touch_controller;

// Readings are mapped to the glass as it is at rotation 0, so these hold for every rotation.
typedef struct fly_board_touch {
    fly_touch_controller controller; // zero for no touch
    fly_wiring wiring;
    fly_pin interrupt, reset; // both optional
    uint16_t pressure;        // XPT2046: the least that starts a touch; default 400

    // The readings at the edges of the glass, after any swap. Exchange a pair to mirror that axis.
    // A pair of zeros means 300 to 3800 for the XPT2046, and the glass's pixels for the others.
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

    // A key of the board's `keyboard`, as FLY_KEY(number). Its driver says what the number is.
    uint16_t key;

    // 1, 2 or 3: the left, middle or right of the touch overlay, where that runs on past the bottom
    // of the glass and has keys printed on it.
    uint8_t printed;
} fly_board_button;

#define FLY_KEY(number) ((uint16_t)(0x100 | (number)))

typedef struct fly_board_buttons {
    fly_board_button up, down, left, right, a, b, x, y, start, select;

    // A change counts at once; the button is then ignored for this long. Default 8,000.
    uint32_t debounce_us;
} fly_board_buttons;

typedef struct fly_keyboard_driver fly_keyboard_driver;

// Scanned keys. A button's `pin` reads low while its key is held and line number `key` is chosen:
// by driving that one of `lines` low, or by giving its number, lowest bit first, to a 74HC138.
extern const fly_keyboard_driver fly_keys_matrix, fly_keys_decoder;

// Keys on I2C. The first reads `size` bytes, in which bit number `key` is 0 while held, unless the
// button is `active_high`. The second reads a queue of events: a byte that is 1 or 2 for held, 3
// for released and 0 for nothing more, and then the `key`.
extern const fly_keyboard_driver fly_keys_i2c_bits, fly_keys_i2c_queue;

// Buttons that have no pin to themselves.
typedef struct fly_board_keyboard {
    const fly_keyboard_driver *driver; // null for none
    fly_pin lines[8];
    fly_wiring wiring; // with its address
    uint8_t size;      // up to 8

    // Both optional: written once the device answers, and written before each read.
    struct {
        const uint8_t *items;
        size_t count;
    } start, request;
} fly_board_keyboard;

// An analogue stick on two ADC pins, which holds the direction buttons.
typedef struct fly_board_stick {
    fly_pin x, y;

    // The readings at full tilt. Exchange a pair to mirror that axis. Two zeros mean 0 to 4095.
    uint16_t left, right, top, bottom;
} fly_board_stick;

// One register of a chip on I2C is set to `value`.
typedef struct fly_i2c_step {
    uint8_t address, reg;
    uint16_t value;
    uint8_t keep;    // these of its bits are read first, and written back
    bool wide;       // it has 16 bits, high byte first, and no `keep`
    bool expect;     // nothing is written, and the board does not start unless it holds `value`
    uint8_t wait_ms; // afterwards
} fly_i2c_step;

// Power chips, pin expanders and amplifiers that must be set up before the panel starts.
typedef struct fly_board_power {
    fly_wiring wiring;
    struct {
        const fly_i2c_step *items;
        size_t count;
    } steps;

    // A backlight that such a chip feeds. It is switched by `on` and `off`, and dimmed by `level`
    // with a value from `dimmest` up to its own.
    struct {
        fly_i2c_step on, off, level;
        uint8_t dimmest;
    } backlight;
} fly_board_power;

typedef enum fly_sound_output {
    FLY_SOUND_PWM = 1, // one pin, to a buzzer, or through a filter to an amplifier
    FLY_SOUND_DAC,     // the original ESP32, on GPIO 25 or 26
    FLY_SOUND_I2S,     // every ESP32, to an amplifier such as the MAX98357A
    FLY_SOUND_PIEZO,   // one pin, to a bare piezo disc: a short pulse for each cycle of the sound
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

    fly_board_stick stick;
    fly_board_keyboard keyboard;
    fly_board_power power;
} fly_board;

// The "cheap yellow display", ESP32-2432S028R, comes with one of three panels. 320×240, touch.
extern const fly_board fly_board_cyd_ili9341;
extern const fly_board fly_board_cyd_ili9341_inverted;
extern const fly_board fly_board_cyd_st7789;

// Its larger and its round relatives: ESP32-3248S035R and C, and the C3's ESP32-2424S012C.
extern const fly_board fly_board_cyd_35_resistive;  // 480×320, touch
extern const fly_board fly_board_cyd_35_capacitive; // 480×320, touch
extern const fly_board fly_board_cyd_round;         // 240×240, touch

extern const fly_board fly_board_t_display;          // ESP32, 240×135
extern const fly_board fly_board_t_display_s3;       // ESP32-S3, 320×170
extern const fly_board fly_board_t_display_s3_touch; // ESP32-S3, 320×170, touch
extern const fly_board fly_board_t_deck;             // ESP32-S3, 320×240, keyboard and touch

extern const fly_board fly_board_m5stack_basic;      // ESP32, 320×240
extern const fly_board fly_board_m5stack_core2;      // ESP32, 320×240, touch
extern const fly_board fly_board_m5stack_core2_v1_1; // the same with another power chip
extern const fly_board fly_board_m5stack_cores3;     // ESP32-S3, 320×240, touch
extern const fly_board fly_board_m5stickc_plus2;     // ESP32, 240×135
extern const fly_board fly_board_cardputer;          // ESP32-S3, 240×135, keyboard

extern const fly_board fly_board_odroid_go;       // ESP32, 320×240
extern const fly_board fly_board_waveshare_s3_28; // ESP32-S3, 320×240, touch
extern const fly_board fly_board_picosystem;      // RP2040, 240×240
extern const fly_board fly_board_thumby_color;    // RP2350, 128×128
extern const fly_board fly_board_picocalc;        // any Pico, 320×320, keyboard

FLY_END_DECLS

#endif
