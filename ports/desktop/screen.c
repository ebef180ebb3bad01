#include "screen.h"

#include <stdlib.h>

#include "report.h"

// Repeats each channel's top bits below it, so that white stays white.
static uint32_t widen(const uint8_t *bytes) {
    uint32_t pixel = (uint32_t)bytes[0] << 8 | bytes[1];
    uint32_t red_blue = (pixel & 0xF800) << 8 | (pixel & 0x1F) << 3;
    uint32_t green = (pixel & 0x7E0) << 5;
    return red_blue | (red_blue >> 5 & 0x070007) | green | (green >> 6 & 0x300);
}

static fly_result write_strip(void *user, const fly_strip *strip) {
    const flyi_screen *screen = user;
    const uint8_t *from = strip->pixels;
    flyi_changed_columns sent = {strip->window.x, strip->window.x + strip->window.width};
    for (int32_t y = strip->y; y < strip->y + strip->height; y++) {
        uint32_t *row = screen->pixels + (size_t)y * (size_t)screen->width;
        uint32_t differences = 0;
        for (int32_t x = sent.left; x < sent.right; x++, from += 2) {
            uint32_t pixel = widen(from);
            differences |= row[x] ^ pixel;
            row[x] = pixel;
        }
        // The renderer sends one unchanged cell each frame, which need not wake a window.
        flyi_changed_columns *span = &screen->changes[y / FLY_CELL_SIZE];
        if (differences) {
            span->left = span->left < span->right ? fly_min(span->left, sent.left) : sent.left;
            span->right = fly_max(span->right, sent.right);
        }
    }
    return FLY_OK;
}

fly_display flyi_screen_display(flyi_screen *screen) {
    return (fly_display){.user = screen, .format = FLY_RGB565_BE, .write = write_strip};
}

void flyi_screen_open(flyi_screen *screen, int32_t width, int32_t height) {
    *screen =
        (flyi_screen){.width = width,
                      .height = height,
                      .pixels = flyi_allocate((size_t)width * (size_t)height * sizeof(uint32_t)),
                      .changes = flyi_allocate(((size_t)height / FLY_CELL_SIZE + 1) *
                                               sizeof(flyi_changed_columns))};
}

void flyi_screen_close(flyi_screen *screen) {
    free(screen->pixels);
    free(screen->changes);
    *screen = (flyi_screen){0};
}
