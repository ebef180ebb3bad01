// The overlay's view of what collides. It is one effect over the whole screen, so that no number of
// bodies can crowd the game's own drawing out of the list.
#include "engine/overlay.h"

#include "base/parts.h"
#include "physics/embed.h"

typedef struct view {
    const fly_engine *fly;
    uint32_t frame; // so that it is painted anew
    int16_t left, top;
} view;

// Whether the pixel at (x, y) of a cell w by h is part of its kind's shape.
static bool covers(uint8_t kind, int32_t x, int32_t y, int32_t w, int32_t h) {
    int32_t above_foot = (h - y) * w;
    switch (kind) {
    case FLY_TILE_EMPTY:
        return false;
    case FLY_TILE_ONE_WAY:
        return y < 3;
    case FLY_TILE_SLOPE_UP:
        return above_foot <= (x + 1) * h;
    case FLY_TILE_SLOPE_DOWN:
        return above_foot <= (w - x) * h;
    case FLY_TILE_SLOPE_UP_LOW:
        return 2 * above_foot <= (x + 1) * h;
    case FLY_TILE_SLOPE_UP_HIGH:
        return 2 * above_foot <= (w + x + 1) * h;
    case FLY_TILE_SLOPE_DOWN_HIGH:
        return 2 * above_foot <= (2 * w - x) * h;
    case FLY_TILE_SLOPE_DOWN_LOW:
        return 2 * above_foot <= (w - x) * h;
    default:
        return true;
    }
}

static bool part_covers(const flyi_part *part, fly_fix x, fly_fix y) {
    fly_fix run = part->slope.normal.x < 0 ? part->right - x : x - part->left;
    return x >= part->left && x < part->right && y < part->bottom &&
           y >= part->top + fly_fix_mul(run, part->slope.grade);
}

// The kind that shows at a pixel of the map.
static uint8_t kind_at(const fly_terrain *terrain, int32_t x, int32_t y) {
    int32_t w = terrain->tile_width;
    int32_t h = terrain->tile_height;
    uint8_t kind = fly_terrain_kind(terrain, x / w, y / h);
    const flyi_part *part = kind ? flyi_cell_parts(terrain, x / w, y / h, kind) : NULL;
    if (!part) {
        return covers(kind, x % w, y % h, w, h) ? kind : FLY_TILE_EMPTY;
    }
    do {
        if (part_covers(part, x % w * FLY_ONE + FLY_ONE / 2, y % h * FLY_ONE + FLY_ONE / 2)) {
            return part->kind;
        }
    } while (part++->more);
    return FLY_TILE_EMPTY;
}

static fly_color kind_color(uint8_t kind) {
    return kind < FLY_TILE_LADDER    ? FLY_RGB(96, 200, 255)
           : kind == FLY_TILE_LADDER ? FLY_RGB(255, 224, 64)
           : kind == FLY_TILE_HAZARD ? FLY_RGB(255, 96, 96)
                                     : FLY_RGB(224, 144, 255);
}

// Light hatching beside dark shows on any background.
static void paint_tiles(const fly_terrain *terrain, uint16_t *pixels, int32_t x, int32_t y,
                        int32_t count) {
    for (int32_t i = fly_max(0, -x); terrain->tile_width && y >= 0 && i < count; i++) {
        uint8_t kind = (x + i + y) % 4 < 2 ? kind_at(terrain, x + i, y) : FLY_TILE_EMPTY;
        if (kind) {
            pixels[i] = (x + i + y) % 4 ? 0 : fly_rgb565(kind_color(kind));
        }
    }
}

// How far inside a body's edge a pixel lies; negative outside.
static int32_t inset(fly_area box, bool circle, int32_t x, int32_t y) {
    if (circle) {
        fly_vec2 twice = fly_xy(2 * (x - box.x) + 1 - box.width, 2 * (y - box.y) + 1 - box.width);
        return fly_fix_floor(fly_fix_from_int(box.width) - fly_vec2_length(twice)) >> 1;
    }
    return fly_min(fly_min(x - box.x, box.x + box.width - 1 - x),
                   fly_min(y - box.y, box.y + box.height - 1 - y));
}

static void paint_body(const flyi_body_outline *body, uint16_t *pixels, int32_t x, int32_t y,
                       int32_t count) {
    fly_area box = {fly_fix_round(body->bounds.x), fly_fix_round(body->bounds.y),
                    fly_fix_ceil(body->bounds.width), fly_fix_ceil(body->bounds.height)};
    if (y < box.y || y >= box.y + box.height) {
        return;
    }
    fly_color color = body->status & FLY_ASLEEP       ? FLY_RGB(176, 176, 176)
                      : body->kind == FLY_BODY_SENSOR ? FLY_RGB(255, 224, 64)
                                                      : FLY_RGB(96, 255, 96);
    for (int32_t i = fly_max(0, box.x - x); i < fly_min(count, box.x + box.width - x); i++) {
        int32_t depth = inset(box, body->circle, x + i, y);
        pixels[i] = depth == 0 ? fly_rgb565(color) : depth == 1 ? 0 : pixels[i];
    }
}

static void paint(uint16_t *pixels, int32_t x, int32_t y, int32_t count, const void *data) {
    const view *self = data;
    const fly_physics *physics = flyi_world_physics(self->fly);
    paint_tiles(fly_terrain_of(self->fly), pixels, x + self->left, y + self->top, count);
    flyi_body_outline outline;
    for (fly_body body = 0;
         FLY_WITH_PHYSICS && physics && (body = flyi_physics_next(physics, body, &outline));) {
        paint_body(&outline, pixels, x + self->left, y + self->top, count);
    }
}

void flyi_draw_shapes(const flyi_host *host) {
    const fly_engine *fly = host->world;
    fly_vec2 corner = flyi_view_corner(fly, host->fraction);
    view self = {fly, (uint32_t)fly_loop_get_stats(host->loop).frames,
                 (int16_t)fly_fix_floor(corner.x), (int16_t)fly_fix_floor(corner.y)};
    fly_draw_effect(host->canvas, fly_canvas_view(host->canvas), paint, &self, sizeof self);
}
