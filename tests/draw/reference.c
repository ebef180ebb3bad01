#include "reference.h"

#include <string.h>

uint16_t blend565(uint16_t under, uint16_t over, int weight) {
    int red = ((over >> 11) * weight + (under >> 11) * (32 - weight) + 16) / 32;
    int green = ((over >> 5 & 63) * weight + (under >> 5 & 63) * (32 - weight) + 16) / 32;
    int blue = ((over & 31) * weight + (under & 31) * (32 - weight) + 16) / 32;
    return red << 11 | green << 5 | blue;
}

void plot(reference *self, int64_t x, int64_t y, uint16_t color, int weight) {
    if (weight && x >= self->left && x < self->right && y >= self->top && y < self->bottom) {
        uint16_t *pixel = &self->pixels[y * self->in->width + x];
        *pixel = weight == 32 ? color : blend565(*pixel, color, weight);
    }
}

static int light_channel(int under, int over, int most, int weight, fly_blend blend) {
    if (blend == FLY_BLEND_ADD) {
        return fly_min(under + (over * weight + 16) / 32, most);
    }
    return under * ((over * weight + most * (32 - weight) + 16) / 32 + 1) / (most + 1);
}

void plot_blended(reference *self, int64_t x, int64_t y, uint16_t color, int weight,
                  fly_blend blend) {
    if (blend != FLY_BLEND_NORMAL && x >= self->left && x < self->right && y >= self->top &&
        y < self->bottom) {
        const int under = self->pixels[y * self->in->width + x];
        color = light_channel(under >> 11, color >> 11, 31, weight, blend) << 11 |
                light_channel(under >> 5 & 63, color >> 5 & 63, 63, weight, blend) << 5 |
                light_channel(under & 31, color & 31, 31, weight, blend);
        weight = 32;
    }
    plot(self, x, y, color, weight);
}

void clip_to(reference *self, const call *rect) {
    int x = self->origin_x + (int)nearest(rect->at.x);
    int y = self->origin_y + (int)nearest(rect->at.y);
    self->left = fly_max(self->left, x);
    self->top = fly_max(self->top, y);
    self->right = fly_min(self->right, x + (int)nearest(rect->size.x));
    self->bottom = fly_min(self->bottom, y + (int)nearest(rect->size.y));
}

static void paint_effect(reference area, const call *effect) {
    clip_to(&area, effect);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            scramble(&area.pixels[y * area.in->width + x], x, y, 1, &effect->color);
        }
    }
}

static void paint_blended_rect(reference area, const call *rect) {
    clip_to(&area, rect);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            plot_blended(&area, x, y, to565(rect->color), weight_of(rect->color),
                         rect->image.blend);
        }
    }
}

// How much of the darkness's weight a light takes from a pixel.
static int cleared(const reference *self, const fly_light *light, int weight, int x, int y) {
    const int64_t radius = nearest(fly_clamp(light->radius, 0, FLY_LIGHT_MAX_RADIUS));
    const int64_t inner = fly_clamp((int)nearest(light->inner_radius), 0, (int)radius);
    const int64_t dx = 2 * (x - self->origin_x - nearest(light->center.x)) + 1;
    const int64_t dy = 2 * (y - self->origin_y - nearest(light->center.y)) + 1;
    const int64_t room = radius * radius - (dx * dx + dy * dy) / 4;
    const int64_t fade = radius == inner ? 1 : radius * radius - inner * inner;
    const int64_t strength = (weight * (255 - light->dimness) + 127) / 255;
    if (room <= 0 || room >= fade) {
        return room > 0 ? (int)strength : 0;
    }
    return (int)(room * (((strength << 25) + fade - 1) / fade) >> 25);
}

static void paint_darkness(reference *self, const call *dark) {
    for (int y = self->top; y < self->bottom; y++) {
        for (int x = self->left; x < self->right; x++) {
            int weight = weight_of(dark->color);
            for (size_t i = 0; i < dark->light_count; i++) {
                weight -= cleared(self, &dark->lights[i], weight_of(dark->color), x, y);
            }
            plot(self, x, y, to565(dark->color), fly_max(weight, 0));
        }
    }
}

bool warped_point(const reference *self, const call *warp, int x, int y, int width, int height,
                  int point[2]) {
    const fly_warp_row row = bent_row(y - self->origin_y - (int)nearest(warp->at.y), &warp->bend);
    const int64_t across = x - self->origin_x - nearest(warp->at.x) - nearest(warp->size.x) / 2;
    const int64_t u = floor_divide(row.middle.x + across * row.step.x, FLY_ONE);
    const int64_t v = floor_divide(row.middle.y + across * row.step.y, FLY_ONE);
    point[0] = (int)(u - floor_divide(u, width) * width);
    point[1] = (int)(v - floor_divide(v, height) * height);
    return warp->wrap || (point[0] == u && point[1] == v);
}

static void paint_map(reference *self, const call *map) {
    for (int i = 0; i < SAMPLE_LAYERS; i++) {
        if (map_of(self->in, map)->layers[i].flags & FLYI_MAP_VISIBLE) {
            paint_layer(self, map, i);
        }
    }
}

void paint_reference(const scene *in, uint16_t *pixels) {
    const reference start = {.in = in, .pixels = pixels, .right = in->width, .bottom = in->height};
    reference self = start;
    memset(pixels, 0, sizeof *pixels * in->width * in->height);
    for (const call *each = in->calls; each < in->calls + in->count; each++) {
        if (each->kind <= CALL_TRANSITION) {
            paint_shape(&self, each);
        } else if (each->kind <= CALL_BITMAP || each->kind == CALL_WARPED_IMAGE) {
            paint_image(&self, each);
        } else if (each->kind == CALL_LAYER) {
            paint_layer(&self, each, each->layer);
        } else if (each->kind == CALL_MAP) {
            paint_map(&self, each);
        } else if (each->kind == CALL_TEXT) {
            paint_text(&self, each);
        } else if (each->kind == CALL_PARTICLES) {
            paint_particles(&self);
        } else if (each->kind == CALL_EFFECT) {
            paint_effect(self, each);
        } else if (each->kind == CALL_BLEND_RECT) {
            paint_blended_rect(self, each);
        } else if (each->kind == CALL_DARKNESS) {
            paint_darkness(&self, each);
        } else if (each->kind == CALL_WARPED_LAYER) {
            paint_warped_layer(self, each);
        } else if (each->kind == CALL_TRANSLATE) {
            self.origin_x = fly_clamp(self.origin_x + (int)nearest(each->at.x / -2), -32767, 32767);
            self.origin_y = fly_clamp(self.origin_y + (int)nearest(each->at.y / -2), -32767, 32767);
        } else if (each->kind == CALL_CLIP) {
            clip_to(&self, each);
        } else {
            self = start;
        }
    }
}
