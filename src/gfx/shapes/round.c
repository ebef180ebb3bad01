// Circles, and rectangles with round or square corners.
#include <flywheel/shapes.h>

#include "gfx/shapes/convex.h"

#define MAX_DIAMETER 65535 // so that its square fits in 32 bits

enum { LEFT, TOP, RIGHT, BOTTOM, DIAMETER };

// By Newton's method, from a guess that is no less than the root of `x`, which is at least 1.
static uint32_t square_root(uint32_t x, uint32_t guess) {
    for (uint32_t next; (next = (guess + x / guess) / 2) < guess;) {
        guess = next;
    }
    return guess;
}

// In half pixels from the centre, a pixel is inside if x² + y² <= diameter² - 2. Without the 2, a
// circle of 3 pixels would be a square.
int32_t flyi_circle_inset(int32_t diameter, int32_t depth) {
    int32_t y = diameter - 1 - 2 * depth;
    if (y <= 1) {
        return 0;
    }
    uint32_t room = (uint32_t)(diameter - y) * (uint32_t)(diameter + y) - 2;
    return (diameter - (int32_t)square_root(room, (uint32_t)diameter)) / 2;
}

// The same, by stepping from the inset of a neighbouring row.
static int32_t inset_near(int32_t diameter, int32_t depth, int32_t inset) {
    const int32_t y = diameter - 1 - 2 * depth;
    if (y <= 1) {
        return 0;
    }
    const uint32_t room = (uint32_t)(diameter - y) * (uint32_t)(diameter + y) - 2;
    uint32_t x = (uint32_t)(diameter - 1 - 2 * inset);
    for (; x * x > room; x -= 2) {
        inset++;
    }
    for (x += 2; inset && x * x <= room; x += 2) {
        inset--;
    }
    return inset;
}

static void cover(const int32_t *numbers, int32_t top, int32_t count, flyi_span *spans) {
    const int32_t box[] = {numbers[LEFT], numbers[TOP], numbers[RIGHT], numbers[BOTTOM],
                           numbers[DIAMETER]}; // or each span that is stored has them read again
    int32_t end = fly_min(top + count, box[BOTTOM]);
    for (int32_t y = fly_max(top, box[TOP]), inset = -1; y < end; y++) {
        const int32_t depth = fly_min(y - box[TOP], box[BOTTOM] - 1 - y);
        inset = inset < 0 ? flyi_circle_inset(box[DIAMETER], depth)
                          : inset_near(box[DIAMETER], depth, inset);
        spans[y - top] = (flyi_span){box[LEFT] + inset, box[RIGHT] - inset};
    }
}

flyi_convex flyi_rounded_box(flyi_box box, int32_t diameter) {
    diameter = fly_min(diameter, fly_min(box.right - box.left, box.bottom - box.top));
    return (flyi_convex){cover, {box.left, box.top, box.right, box.bottom, diameter}};
}

static int32_t diameter_of(fly_fix radius) {
    return fly_clamp(((radius >> 14) + 1) >> 1, 0, MAX_DIAMETER);
}

static void add_box(fly_canvas *canvas, flyi_box box, fly_fix radius, uint32_t mode,
                    fly_color color) {
    flyi_convex shape = flyi_rounded_box(box, diameter_of(radius));
    flyi_add_convex(canvas, &shape, box, mode, color);
}

static void add_circle(fly_canvas *canvas, fly_vec2 center, fly_fix radius, uint32_t mode,
                       fly_color color) {
    // Half pixels, so that an odd diameter centres on the middle of a pixel.
    int32_t diameter = diameter_of(radius);
    int32_t left = canvas->origin_x + (((center.x >> 15) - diameter + 1) >> 1);
    int32_t top = canvas->origin_y + (((center.y >> 15) - diameter + 1) >> 1);
    add_box(canvas, (flyi_box){left, top, left + diameter, top + diameter}, radius, mode, color);
}

void fly_draw_rect(fly_canvas *canvas, fly_rect rect, fly_color color) {
    add_box(canvas, flyi_screen_box(canvas, rect), 0, FLYI_OUTLINE, color);
}

void fly_draw_rounded_rect(fly_canvas *canvas, fly_rect rect, fly_fix radius, fly_color color) {
    add_box(canvas, flyi_screen_box(canvas, rect), radius, FLYI_OUTLINE, color);
}

void fly_fill_rounded_rect(fly_canvas *canvas, fly_rect rect, fly_fix radius, fly_color color) {
    add_box(canvas, flyi_screen_box(canvas, rect), radius, FLYI_FILL, color);
}

void fly_draw_circle(fly_canvas *canvas, fly_vec2 center, fly_fix radius, fly_color color) {
    add_circle(canvas, center, radius, FLYI_OUTLINE, color);
}

void fly_fill_circle(fly_canvas *canvas, fly_vec2 center, fly_fix radius, fly_color color) {
    add_circle(canvas, center, radius, FLYI_FILL, color);
}
