// What the two families of panel controller share.
#ifndef FLY_DRIVERS_PANEL_H
#define FLY_DRIVERS_PANEL_H

#include "drivers/wiring.h"

#include <flywheel/panel.h>

// A whole number of pixels in every format, and more than an OLED's page with its addressing.
#define FLYI_PANEL_BUFFER 192

// Each of the two in which RGB565 is widened to three bytes a pixel.
#define FLYI_WIDE_BUFFER 1536

// What sets one controller apart.
typedef struct flyi_controller {
    uint16_t width, height; // of its memory
    uint8_t spi_mhz;
    uint8_t sixteen_bit; // its code for RGB565
    bool oled, twelve_bit, scrolls;
    bool forgets_rows; // a window needs both its ranges every time
    uint8_t table_size;
    const uint8_t *table; // commands without which it shows nothing
} flyi_controller;

typedef struct flyi_panel_family {
    fly_result (*start)(fly_panel *panel); // from a reset to a lit, black screen
    fly_result (*write)(fly_panel *panel, const fly_strip *strip);
    fly_result (*set_asleep)(fly_panel *panel, bool asleep);
    fly_result (*set_contrast)(fly_panel *panel, uint8_t contrast); // null with a backlight
    fly_result (*scroll)(fly_panel *panel, int32_t start, int32_t length, int32_t offset);
    fly_result (*command)(fly_panel *panel, uint8_t command, const uint8_t *parameters,
                          size_t size);
} flyi_panel_family;

extern const flyi_panel_family flyi_lcd, flyi_oled;

struct fly_panel {
    uint8_t buffer[FLYI_PANEL_BUFFER]; // first, so that it is aligned for DMA
    fly_panel_desc desc;               // with its defaults filled in
    const fly_hardware *hardware;
    const flyi_panel_family *family;
    fly_bus bus;
    int32_t width, height;      // as the display has them, after rotation
    int32_t origin_x, origin_y; // the address of the top left pixel
    fly_area window;            // the LCD's current one; empty when that is not known
    uint8_t *scratch;           // a copy of a sideways OLED's memory, or the two wide buffers
    fly_result unreported;      // a failure that came to light in flyi_panel_yield
    struct {
        fly_result (*set)(void *user, uint8_t level);
        void *user;
    } dimmer;                           // a backlight that is not on a pin
    uint16_t scroll_top, scroll_height; // as the controller has them; 0 high when that is not known
    uint8_t brightness;
    bool second_buffer; // the next wide one to fill
    bool asleep;
    bool failing; // a failure has been logged, and no transfer has worked since
};

// All zeros for a description that names none.
const flyi_controller *flyi_controller_of(const fly_panel_desc *desc);

// Fills in the defaults. Returns what is wrong, or null.
const char *flyi_panel_complete(fly_panel_desc *desc);

// The size of the display that a description gives.
void flyi_panel_measure(const fly_panel_desc *desc, int32_t *width, int32_t *height);

// Sends commands in the form of a description's own.
fly_result flyi_panel_send_list(fly_panel *panel, const uint8_t *list, size_t size);

// Lets a transfer finish, so that another device can use the wires. If the transfer failed, the
// display's next call says so.
void flyi_panel_yield(fly_panel *panel);

static inline void flyi_panel_delay(const fly_panel *panel, uint32_t duration_us) {
    panel->hardware->delay_us(panel->hardware->user, duration_us);
}

// Whether the controller takes only 18-bit colour on this bus.
static inline bool flyi_panel_widens(const fly_panel_desc *desc) {
    return desc->controller == FLY_ILI9488 && desc->wiring.kind == FLY_BUS_SPI;
}

// The bytes that some pixels take in a strip.
static inline size_t flyi_panel_bytes(const fly_panel *panel, int32_t width, int32_t height) {
    size_t pixels = (size_t)width * (size_t)height;
    if (panel->family == &flyi_oled) {
        return pixels / 8;
    }
    return panel->desc.twelve_bit ? (pixels * 3 + 1) / 2 : pixels * 2;
}

#endif
