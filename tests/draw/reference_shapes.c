// Each shape is a test of whether one pixel is inside it.
#include "gfx/effects/particles.h"
#include "reference.h"

#include <math.h>
#include <stdlib.h>

typedef struct point {
    int64_t x, y;
} point;

// A box with round corners, or with `corners` a triangle or a line.
typedef struct figure {
    int64_t x, y, width, height, diameter;
    int corners;
    point points[3];
} figure;

static bool on_line(point a, point b, point p) {
    if (a.y > b.y) {
        return on_line(b, a, p);
    }
    int64_t across = llabs(b.x - a.x);
    int64_t down = b.y - a.y;
    int64_t x = b.x < a.x ? a.x - p.x : p.x - a.x;
    int64_t y = p.y - a.y;
    if (x < 0 || x > across || y < 0 || y > down) {
        return false;
    }
    if (!across || !down) {
        return true;
    }
    return across > down ? y == (2 * x * down + across) / (2 * across)
                         : x == (2 * y * across + down) / (2 * down);
}

static bool in_triangle(const point *corners, point p) {
    int left_of = 0;
    int right_of = 0;
    for (int i = 0; i < 3; i++) {
        point a = corners[i];
        point b = corners[(i + 1) % 3];
        if (on_line(a, b, p)) {
            return true;
        }
        int64_t side = (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
        left_of += side < 0;
        right_of += side > 0;
    }
    return left_of == 3 || right_of == 3;
}

static bool inside(const figure *self, int64_t x, int64_t y) {
    if (self->corners) {
        return self->corners == 2 ? on_line(self->points[0], self->points[1], (point){x, y})
                                  : in_triangle(self->points, (point){x, y});
    }
    // In half pixels: how far the pixel is from the middle, then from its corner's centre.
    int64_t across = llabs(2 * (x - self->x) + 1 - self->width);
    int64_t down = llabs(2 * (y - self->y) + 1 - self->height);
    if (across >= self->width || down >= self->height) {
        return false;
    }
    across -= self->width - self->diameter;
    down -= self->height - self->diameter;
    return across <= 0 || down <= 0 ||
           across * across + down * down <= self->diameter * self->diameter - 2;
}

enum { FILLED, OUTLINED, INVERTED };

static void paint_figure(reference *self, const figure *shape, int mode, uint16_t color,
                         int weight) {
    for (int y = self->top; y < self->bottom; y++) {
        for (int x = self->left; x < self->right; x++) {
            bool painted = inside(shape, x, y) != (mode == INVERTED);
            if (painted && mode == OUTLINED) {
                painted = !inside(shape, x - 1, y) || !inside(shape, x + 1, y) ||
                          !inside(shape, x, y - 1) || !inside(shape, x, y + 1);
            }
            if (painted) {
                plot(self, x, y, color, weight);
            }
        }
    }
}

static point on_screen(const reference *self, fly_vec2 at) {
    return (point){self->origin_x + nearest(at.x), self->origin_y + nearest(at.y)};
}

static figure whole_clip(const reference *self) {
    return (figure){.x = self->left,
                    .y = self->top,
                    .width = self->right - self->left,
                    .height = self->bottom - self->top};
}

static figure circle(int64_t left, int64_t top, int64_t diameter) {
    return (figure){
        .x = left, .y = top, .width = diameter, .height = diameter, .diameter = diameter};
}

static figure iris_hole(const reference *self, const call *iris, int64_t progress) {
    point focus = {(self->left + self->right) / 2, (self->top + self->bottom) / 2};
    focus = iris->plain ? focus : on_screen(self, iris->at);
    int x = fly_clamp((int)focus.x, self->left, self->right);
    int y = fly_clamp((int)focus.y, self->top, self->bottom);
    int across = fly_max(x - self->left, self->right - x);
    int down = fly_max(y - self->top, self->bottom - y);
    int64_t radius =
        nearest((int64_t)ceil(sqrt(across * across + down * down)) * (FLY_ONE - progress));
    return circle(x - radius, y - radius, 2 * radius);
}

static void paint_transition(reference *self, const call *shape) {
    fly_transition_kind kind = transition_of(shape);
    int64_t progress = fly_min(shape->progress, FLY_ONE);
    fly_color color = shape->color ? shape->color : FLY_BLACK;
    figure cover = whole_clip(self);
    if (kind == FLY_TRANSITION_NONE || progress <= 0 || cover.width <= 0 || cover.height <= 0) {
        return;
    }
    int weight = weight_of(color);
    if (kind == FLY_TRANSITION_FADE) {
        weight = weight_of((fly_color)nearest((color >> 24) * progress) << 24);
    } else if (kind == FLY_TRANSITION_IRIS) {
        cover = iris_hole(self, shape, progress);
    } else if (kind == FLY_TRANSITION_WIPE_LEFT || kind == FLY_TRANSITION_WIPE_RIGHT) {
        cover.width = nearest(cover.width * progress);
        cover.x = kind == FLY_TRANSITION_WIPE_LEFT ? self->right - cover.width : self->left;
    } else {
        cover.height = nearest(cover.height * progress);
        cover.y = kind == FLY_TRANSITION_WIPE_UP ? self->bottom - cover.height : self->top;
    }
    paint_figure(self, &cover, kind == FLY_TRANSITION_IRIS ? INVERTED : FILLED, to565(color),
                 weight);
}

static figure figure_of(const reference *self, const call *shape) {
    point at = on_screen(self, shape->at);
    figure box = {.x = at.x, .y = at.y, nearest(shape->size.x), nearest(shape->size.y), 0};
    int diameter = fly_clamp((int)nearest(2LL * shape->radius), 0, 65535);
    switch (shape->kind) {
    case CALL_CLEAR:
        return whole_clip(self);
    case CALL_PIXEL:
        return circle(at.x, at.y, 1);
    case CALL_DRAW_ROUNDED:
    case CALL_FILL_ROUNDED:
        box.diameter = fly_min(diameter, fly_min((int)box.width, (int)box.height));
        return box;
    case CALL_DRAW_CIRCLE:
    case CALL_FILL_CIRCLE:
        return circle(self->origin_x + nearest(shape->at.x - diameter * 32768LL),
                      self->origin_y + nearest(shape->at.y - diameter * 32768LL), diameter);
    case CALL_LINE:
    case CALL_DRAW_TRIANGLE:
    case CALL_FILL_TRIANGLE:
        return (figure){.corners = shape->kind == CALL_LINE ? 2 : 3,
                        .points = {at, on_screen(self, shape->to), on_screen(self, shape->third)}};
    default:
        return box;
    }
}

void paint_shape(reference *self, const call *shape) {
    if (shape->kind == CALL_TRANSITION) {
        paint_transition(self, shape);
        return;
    }
    bool outlined = shape->kind == CALL_DRAW_RECT || shape->kind == CALL_DRAW_ROUNDED ||
                    shape->kind == CALL_DRAW_CIRCLE || shape->kind == CALL_DRAW_TRIANGLE;
    figure drawn = figure_of(self, shape);
    paint_figure(self, &drawn, outlined ? OUTLINED : FILLED, to565(shape->color),
                 weight_of(shape->color));
}

void paint_particles(reference *self) {
    const fly_particles *system = self->in->particles;
    for (uint32_t i = 0; i < system->stats.count; i++) {
        const flyi_particle *each = &system->items[i];
        int age = each->age_ms * 256 / each->life_ms;
        int size = (each->size * (256 - age) + each->end_size * age + 128) / 256;
        uint16_t swapped = each->colors[age * each->color_count / 256];
        point at = on_screen(self, each->position);
        figure dot = circle(at.x - size / 2, at.y - size / 2, size);
        paint_figure(self, &dot, FILLED, (uint16_t)(swapped << 8 | swapped >> 8), 32);
    }
}
