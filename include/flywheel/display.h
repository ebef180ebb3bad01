// Colours, and the table of functions through which the renderer reaches a screen.
#ifndef FLY_DISPLAY_H
#define FLY_DISPLAY_H

#include "geometry.h"

FLY_BEGIN_DECLS

// 0xAARRGGBB, shown at RGB565. Zero is no colour: a description takes it for its default.
typedef uint32_t fly_color;

#define FLY_RGBA(r, g, b, a)                                                                       \
    ((fly_color)((a)&255) << 24 | (fly_color)((r)&255) << 16 | (fly_color)((g)&255) << 8 |         \
     (fly_color)((b)&255))
#define FLY_RGB(r, g, b) FLY_RGBA(r, g, b, 255)
#define FLY_BLACK FLY_RGB(0, 0, 0)
#define FLY_WHITE FLY_RGB(255, 255, 255)

typedef enum fly_pixel_format {
    FLY_RGB565_BE,  // high byte first, as SPI panels take it
    FLY_RGB565_LE,  // low byte first
    FLY_RGB444,     // two pixels in three bytes, RG BR GB; windows have an even width
    FLY_MONO_PAGES, // a byte is 8 pixels of a column, bit 0 on top; windows hold whole pages
} fly_pixel_format;

// Some whole rows of a window, packed with no gaps. A window's strips come in order from its top,
// so a panel needs addressing only when `y == window.y`.
typedef struct fly_strip {
    fly_area window; // in the display's own pixels
    int32_t y, height;
    const uint8_t *pixels; // aligned to 4 bytes
    size_t size;
} fly_strip;

// The renderer's code for hardware scrolling. It is linked only into a program that names it.
typedef struct fly_scrolling fly_scrolling;
extern const fly_scrolling fly_hardware_scrolling;

// After any failure the renderer gives up the frame, and the next one repairs the picture.
typedef struct fly_display {
    void *user;
    int32_t width, height;
    fly_pixel_format format;

    // What starting a window costs, as the pixel bytes that could be sent in that time. Zero
    // means 11, the commands of an SPI panel.
    uint32_t window_cost;

    // Optional. Comes before a frame's first strip, if it has any: the place to await tear sync.
    fly_result (*begin)(void *user);

    // Waits for the previous strip's transfer to end, then starts this one's. The pixels stay
    // untouched until the next `write` or `wait` returns; `strip` itself lasts only for the call.
    fly_result (*write)(void *user, const fly_strip *strip);

    // Optional if `write` is done with the pixels when it returns. Waits for the last transfer.
    fly_result (*wait)(void *user);

    // Optional: &fly_hardware_scrolling, if the display has `scroll`.
    const fly_scrolling *scrolling;
    bool scrolls_sideways; // along x; otherwise along y

    // Waits for the last transfer. From then on, place `start` + i along the scrolling axis shows
    // what is written at `start` + (i + `offset`) % `length`, for i and `offset` from 0 to
    // `length` - 1; all else stays still. It comes after `begin` and before a frame's strips, and
    // `start` and `length` are the same every time.
    fly_result (*scroll)(void *user, int32_t start, int32_t length, int32_t offset);
} fly_display;

FLY_END_DECLS

#endif
