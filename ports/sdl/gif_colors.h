// Chooses the colours of one picture of a GIF. Up to 255 are exact. Of more, neighbours are merged,
// however rare or common, so that a small sprite keeps its colours beside a large gradient.
#ifndef PORTS_SDL_GIF_COLORS_H
#define PORTS_SDL_GIF_COLORS_H

#include <flywheel/base.h>

// Colours are RGB565. Index 0 is left for transparency.
typedef struct flyi_gif_colors {
    uint32_t uses[1 << 16]; // the caller's count of the pixels that have each colour
    uint8_t index[1 << 16]; // for each colour, with only the bits of `mask`
    uint16_t mask;
    uint16_t chosen[256];
    int count; // including index 0
} flyi_gif_colors;

// Sets the rest from `uses`, and then empties that.
void flyi_gif_choose_colors(flyi_gif_colors *colors);

#endif
