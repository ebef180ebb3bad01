// Drivers for the common LCD and OLED controllers. A panel gives the renderer its fly_display.
//
// A board's port does this for a game. Call it yourself to use the renderer alone, or to dim the
// screen or put it to sleep.
#ifndef FLY_PANEL_H
#define FLY_PANEL_H

#include "display.h"
#include "hardware.h"

FLY_BEGIN_DECLS

typedef struct fly_panel fly_panel;

typedef enum fly_panel_controller {
    FLY_ST7789 = 1, // 240×320, and SPI at 40 MHz, unless told otherwise
    FLY_ILI9341,    // 240×320, 40 MHz
    FLY_ILI9342,    // 320×240, 40 MHz
    FLY_ST7735,     // 128×160, 15 MHz
    FLY_SSD1306,    // 128×64 in one colour, 8 MHz
    FLY_SH1106,     // 128×64 in one colour, 2 MHz
    FLY_ST7796,     // 320×480, 40 MHz
    FLY_ILI9488,    // 320×480, 20 MHz; on SPI a pixel takes three bytes
    FLY_GC9A01,     // 240×240, 40 MHz
    FLY_GC9107,     // 128×128 of 128×160, 40 MHz
} fly_panel_controller;

typedef struct fly_panel_desc {
    fly_panel_controller controller;
    fly_wiring wiring;
    fly_pin reset, backlight;
    fly_pin tear; // TE: each frame then starts in the panel's vertical blanking

    // The glass, and where it lies in the controller's memory, before any rotation or mirroring.
    // The SH1106's two spare columns are allowed for. The memory's size is needed only for an
    // ST7735 that is strapped in an unusual way.
    uint16_t width, height, offset_x, offset_y, memory_width, memory_height;

    uint8_t rotation;     // quarter turns of the picture, clockwise: 0 to 3
    bool mirror;          // the glass is wired right to left
    bool invert;          // black shows as white without this, as on most IPS panels
    bool invert_by_reset; // flips `invert` if the board pulls `reset` high, as M5Stack's do
    bool bgr;             // red shows as blue without this
    bool twelve_bit;      // 4,096 colours in 25% fewer bytes; ST7789 and ST7735 only
    bool backlight_active_low;

    // More commands to end the set-up with, such as a gamma table. Each is its code, the number of
    // its parameters, and those. Read only during fly_panel_init.
    struct {
        const uint8_t *items;
        size_t count;
    } commands;

    fly_logger logger;

    // As `commands`, but sent before the controller leaves its sleep: for a maker's power settings.
    struct {
        const uint8_t *items;
        size_t count;
    } early_commands;

    // &fly_hardware_scrolling lets the renderer move the picture along the controller's long side,
    // in place of sending it again. Only the ST7789, ILI9341 and ST7796 heed it.
    const fly_scrolling *scrolling;

    bool round; // the corners cannot be seen, so a board keeps what it can out of them
} fly_panel_desc;

// The bytes of memory that a panel needs: about 400; 1 KB more for an OLED on its side, and 3 KB
// more for an ILI9488 on SPI.
size_t fly_panel_size(const fly_panel_desc *desc);

// Resets the panel, clears it and lights it, which takes about 300 ms. `hardware` must outlive it,
// and DMA must be able to read `memory`. A failure is logged with the setting to change.
fly_result fly_panel_init(fly_panel **panel, const fly_panel_desc *desc,
                          const fly_hardware *hardware, void *memory, size_t size);

// The panel as a display. In 12-bit colour an odd width loses its last column. If the tear line
// stays low for 50 ms, that frame fails with FLY_ERROR_TIMEOUT and later ones go without it.
fly_display fly_panel_display(fly_panel *panel);

// Sets the backlight, or an OLED's contrast, from 0 to 255. Without PWM, all but 0 are full.
fly_result fly_panel_set_brightness(fly_panel *panel, uint8_t brightness);

// Puts the panel and its backlight to sleep, or wakes them; it can take 240 ms. The picture is
// kept, and can be drawn to meanwhile.
fly_result fly_panel_set_asleep(fly_panel *panel, bool asleep);

FLY_END_DECLS

#endif
