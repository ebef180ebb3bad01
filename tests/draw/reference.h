// A renderer that is slow and plainly right. It paints every call into a framebuffer a pixel at a
// time, from the samples' source pictures, and shares no drawing code with the real one.
#ifndef TESTS_DRAW_REFERENCE_H
#define TESTS_DRAW_REFERENCE_H

#include "scene.h"

typedef struct reference {
    const scene *in;
    uint16_t *pixels; // RGB565
    int origin_x, origin_y;
    int left, top, right, bottom; // the clip
} reference;

// Paints a whole frame.
void paint_reference(const scene *in, uint16_t *pixels);

// Blends a colour into a pixel, if it is inside the clip, with a weight from 0 to 32.
void plot(reference *self, int64_t x, int64_t y, uint16_t color, int weight);
uint16_t blend565(uint16_t under, uint16_t over, int weight);

// The same by any blend.
void plot_blended(reference *self, int64_t x, int64_t y, uint16_t color, int weight,
                  fly_blend blend);

// Narrows the clip to a call's rectangle.
void clip_to(reference *self, const call *rect);

// The point of a picture of some size that a pixel of a warp shows. False if it shows none.
bool warped_point(const reference *self, const call *warp, int x, int y, int width, int height,
                  int point[2]);

void paint_warped_image(reference area, const call *warp, const sample_image *image,
                        const fly_image_style *style);
void paint_warped_layer(reference area, const call *warp);
void paint_shape(reference *self, const call *shape);
void paint_particles(reference *self);
void paint_image(reference *self, const call *image);
void paint_layer(reference *self, const call *tiles, int layer);
void paint_text(reference *self, const call *text);

// Blends in a source pixel, recoloured by a style whose swaps are `swaps`.
void plot_styled(reference *self, int64_t x, int64_t y, rgba source, const fly_image_style *style,
                 const fly_color_swap *swaps);

static inline int64_t floor_divide(int64_t value, int64_t divisor) {
    return value / divisor - (value % divisor < 0);
}

static inline int64_t nearest(int64_t fixed) {
    return floor_divide(fixed + FLY_ONE / 2, FLY_ONE);
}

static inline uint16_t to565(fly_color color) {
    return (color >> 16 & 255) / 8 << 11 | (color >> 8 & 255) / 4 << 5 | (color & 255) / 8;
}

static inline int weight_of(fly_color color) {
    return (int)((color >> 24) + 4) / 8;
}

#endif
