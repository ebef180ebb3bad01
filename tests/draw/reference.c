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

static void clip_to(reference *self, const call *rect) {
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
        } else if (each->kind <= CALL_BITMAP) {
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
