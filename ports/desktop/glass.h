// A colour panel in memory: it takes the bytes that the driver sends, and says what shows.
#ifndef PORTS_DESKTOP_GLASS_H
#define PORTS_DESKTOP_GLASS_H

#include "screen.h"
#include "virtual/circuit.h"

typedef struct flyi_glass {
    int32_t columns, lines; // of the controller's memory
    uint16_t *memory;
    uint8_t orientation, depth;
    int32_t left, right, top, bottom; // the window, with its last pixel
    int32_t x, y;
    uint32_t bits, bit_count; // of a pixel that has partly come
    int32_t scroll_top, scroll_height, scroll_start;
} flyi_glass;

void flyi_glass_open(flyi_glass *glass, const fly_panel_desc *desc);
void flyi_glass_close(flyi_glass *glass);

void flyi_glass_hear(flyi_glass *glass, const flyi_traffic *traffic);

// Copies what a player would see to a screen of the panel's size.
void flyi_glass_show(const flyi_glass *glass, const fly_panel *panel, flyi_screen *screen);

#endif
