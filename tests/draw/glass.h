// A display that keeps what it is sent, and holds the renderer to the contract of display.h.
#ifndef TESTS_DRAW_GLASS_H
#define TESTS_DRAW_GLASS_H

#include <flywheel/renderer.h>

typedef struct glass {
    fly_renderer_desc desc;
    fly_renderer *renderer;
    void *memory;
    uint16_t *pixels;  // RGB565, RGB444, or 0 and 1
    fly_strip pending; // with a `wait`, a strip is read only when its transfer ends
    int32_t next_row;
    int32_t ring_start, ring_length, offset; // as `scroll` last gave them
    int scrolls;                             // calls of it that changed the offset
    bool fail_next;                          // makes one write or scroll fail
} glass;

// Makes a renderer. The description's display needs only its size and format, and how it scrolls.
void glass_open(glass *self, fly_renderer_desc desc, bool deferred);
void glass_close(glass *self);

// Ends the frame and waits for its last strip.
fly_result glass_present(glass *self);

// What the eye sees at a pixel of the display, which is not `pixels` once it has scrolled.
uint16_t glass_seen(const glass *self, int x, int y);

// What a pixel of the display should hold, if the logical picture is `logical`.
uint16_t glass_expected(const glass *self, const uint16_t *logical, int x, int y);

#endif
