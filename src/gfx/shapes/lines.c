// Pixels, lines and triangles. A line is the pixels nearest to it at each step along its longer
// axis, counted from its upper end; a triangle is everything between its three lines.
#include <flywheel/shapes.h>

#include "gfx/shapes/convex.h"

// A fraction that grows by a fixed amount each row, without dividing.
typedef struct stepper {
    int32_t whole, rest, whole_step, rest_step, divisor;
} stepper;

// (start + row × step) / divisor. The dividend can take 36 bits and the divisor 18, so two steps of
// long division spare a 64-bit one.
static stepper stepper_at(int32_t row, int32_t start, int32_t step, int32_t divisor) {
    int64_t value = (int64_t)row * step + start;
    int32_t high = (int32_t)(value >> 8);
    int32_t low = high % divisor * 256 + (int32_t)(value & 255);
    return (stepper){high / divisor * 256 + low / divisor, low % divisor, step / divisor,
                     step % divisor, divisor};
}

static void step(stepper *self) {
    self->whole += self->whole_step;
    self->rest += self->rest_step;
    if (self->rest >= self->divisor) {
        self->rest -= self->divisor;
        self->whole++;
    }
}

static void widen(flyi_span *span, int32_t a, int32_t b) {
    span->left = fly_min(span->left, fly_min(a, b));
    span->right = fly_max(span->right, fly_max(a, b) + 1);
}

// Each point is an x and a y.
static void cover_edge(const int32_t *a, const int32_t *b, int32_t top, int32_t count,
                       flyi_span *spans) {
    const int32_t *from = a[1] <= b[1] ? a : b;
    const int32_t *to = a[1] <= b[1] ? b : a;
    int32_t down = to[1] - from[1];
    int32_t sign = to[0] < from[0] ? -1 : 1;
    int32_t across = (to[0] - from[0]) * sign;
    int32_t row = fly_max(top - from[1], 0);
    int32_t last = fly_min(top + count - 1 - from[1], down);
    if (row > last) {
        return;
    }
    flyi_span *span = spans + (from[1] + row - top);
    if (!down) {
        widen(span, from[0], to[0]);
    } else if (across <= down) {
        for (stepper x = stepper_at(row, down, 2 * across, 2 * down); row <= last; row++) {
            widen(span++, from[0] + sign * x.whole, from[0] + sign * x.whole);
            step(&x);
        }
    } else {
        // The stepper gives the column at which the next row takes over.
        stepper end = stepper_at(fly_max(row - 1, 0), across + 2 * down - 1, 2 * across, 2 * down);
        for (; row <= last; row++) {
            int32_t start = row ? end.whole : 0;
            if (row) {
                step(&end);
            }
            widen(span++, from[0] + sign * start, from[0] + sign * fly_min(end.whole - 1, across));
        }
    }
}

static void cover_line(const int32_t *points, int32_t top, int32_t count, flyi_span *spans) {
    cover_edge(points, points + 2, top, count, spans);
}

static void cover_triangle(const int32_t *points, int32_t top, int32_t count, flyi_span *spans) {
    cover_edge(points, points + 2, top, count, spans);
    cover_edge(points + 2, points + 4, top, count, spans);
    cover_edge(points + 4, points, top, count, spans);
}

static void record(fly_canvas *canvas, const fly_vec2 points[3], flyi_convex *shape, uint32_t mode,
                   fly_color color) {
    flyi_span columns = FLYI_NO_SPAN;
    flyi_span rows = FLYI_NO_SPAN;
    for (size_t i = 0; i < 3; i++) {
        int32_t x = shape->numbers[2 * i] = flyi_screen_x(canvas, points[i].x);
        int32_t y = shape->numbers[2 * i + 1] = flyi_screen_y(canvas, points[i].y);
        widen(&columns, x, x);
        widen(&rows, y, y);
    }
    flyi_box bounds = {columns.left, rows.left, columns.right, rows.right};
    if (columns.right - columns.left == 1 || rows.right - rows.left == 1) {
        flyi_add_fill(canvas, bounds, color);
    } else {
        flyi_add_convex(canvas, shape, bounds, mode, color);
    }
}

void fly_draw_pixel(fly_canvas *canvas, fly_vec2 at, fly_color color) {
    int32_t x = flyi_screen_x(canvas, at.x);
    int32_t y = flyi_screen_y(canvas, at.y);
    flyi_add_fill(canvas, (flyi_box){x, y, x + 1, y + 1}, color);
}

void fly_draw_line(fly_canvas *canvas, fly_vec2 from, fly_vec2 to, fly_color color) {
    flyi_convex shape = {.cover = cover_line};
    record(canvas, (const fly_vec2[]){from, to, to}, &shape, FLYI_FILL, color);
}

void fly_draw_triangle(fly_canvas *canvas, fly_vec2 a, fly_vec2 b, fly_vec2 c, fly_color color) {
    flyi_convex shape = {.cover = cover_triangle};
    record(canvas, (const fly_vec2[]){a, b, c}, &shape, FLYI_OUTLINE, color);
}

void fly_fill_triangle(fly_canvas *canvas, fly_vec2 a, fly_vec2 b, fly_vec2 c, fly_color color) {
    flyi_convex shape = {.cover = cover_triangle};
    record(canvas, (const fly_vec2[]){a, b, c}, &shape, FLYI_FILL, color);
}
