// Darkness with lights: a fill whose weight each light lessens.
//
// A light's `room` at a pixel is its radius squared, less the pixel's distance squared. That takes
// two additions from one pixel to the next, and no square root.
#include "base/hot.h"

#include <flywheel/shapes.h>

#include <string.h>

#include "gfx/damage/damage.h"
#include "gfx/paint/mix.h"

#define SLOPE_BITS 25
#define PIECE_ROWS 8
#define PIECE_COLUMNS 64

typedef struct lamp {
    int16_t x, y; // its centre is this pixel's top left corner
    int32_t radius;
    int32_t fade;   // the room from which it is at its brightest
    uint32_t slope; // the weight that each unit of room clears
} lamp;

typedef struct darkness_command {
    flyi_command head;
    flyi_pixel pixel;
    uint16_t weight;
    uint32_t count;
    lamp lamps[];
} darkness_command;

FLYI_HOT flyi_box box_of(const lamp *self) {
    return (flyi_box){self->x - self->radius, self->y - self->radius, self->x + self->radius,
                      self->y + self->radius};
}

// A lamp's light along a row.
typedef struct beam {
    int32_t room, change;
} beam;

FLYI_HOT beam beam_at(const lamp *self, int32_t x, int32_t y) {
    x -= self->x;
    y -= self->y;
    return (beam){self->radius * self->radius - x * (x + 1) - y * (y + 1), 2 * x};
}

// The weight that a lamp clears at a beam's pixel. The beam moves on to the next.
FLYI_HOT int32_t shine(lamp from, beam *along) {
    const int32_t room = along->room;
    along->change += 2;
    along->room -= along->change;
    return room <= 0 ? 0 : (int32_t)((uint32_t)fly_min(room, from.fade) * from.slope >> SLOPE_BITS);
}

// Paints a row that one lamp lights. If `weights` is not null, it has what others have left of each
// pixel's weight.
FLYI_HOT void paint_row(const darkness_command *self, lamp from, beam along, flyi_pixel *to,
                        int32_t count, const int8_t *weights) {
    const uint32_t dark = flyi_spread(self->pixel);
    const int32_t whole = self->weight;
    for (int32_t i = 0; i < count; i++) {
        const int32_t weight = (weights ? weights[i] : whole) - shine(from, &along);
        if (weight > 0) {
            to[i] = flyi_blend_share(to[i], flyi_share(dark, (uint32_t)weight), (uint32_t)weight);
        }
    }
}

// `last` is the last lamp that lights the piece.
static FLYI_NOINLINE void paint_overlap(const darkness_command *self, const lamp *last,
                                        const flyi_target *target, flyi_box row) {
    const int32_t count = row.right - row.left;
    int8_t weights[PIECE_COLUMNS];
    memset(weights, self->weight, sizeof weights);
    for (const lamp *each = self->lamps; each != last; each++) {
        if (!flyi_box_empty(flyi_box_meet(box_of(each), row))) {
            const lamp from = *each;
            beam along = beam_at(each, row.left, row.top);
            for (int32_t i = 0; i < count; i++) {
                weights[i] = (int8_t)fly_max(weights[i] - shine(from, &along), 0);
            }
        }
    }
    paint_row(self, *last, beam_at(last, row.left, row.top),
              flyi_target_at(target, row.left, row.top), count, weights);
}

// Paints a box from its left edge for as far as the same lamps light it, and returns how far.
static int32_t paint_piece(const darkness_command *self, const flyi_target *target, flyi_box box) {
    const lamp *last = NULL;
    bool overlap = false;
    for (const lamp *each = self->lamps; each != self->lamps + self->count; each++) {
        const flyi_box lit = flyi_box_meet(box_of(each), box);
        if (!flyi_box_empty(lit) && lit.left == box.left) {
            overlap = last != NULL;
            last = each;
            box.right = lit.right;
        } else if (!flyi_box_empty(lit)) {
            box.right = lit.left;
        }
    }
    if (!last) {
        flyi_fill_box(target, box, self->pixel, self->weight);
        return box.right;
    }
    box.right = overlap ? fly_min(box.right, box.left + PIECE_COLUMNS) : box.right;
    for (int32_t y = box.top; y < box.bottom; y++) {
        if (overlap) {
            paint_overlap(self, last, target, (flyi_box){box.left, y, box.right, y + 1});
        } else {
            paint_row(self, *last, beam_at(last, box.left, y), flyi_target_at(target, box.left, y),
                      box.right - box.left, NULL);
        }
    }
    return box.right;
}

static void paint(const flyi_command *command, const flyi_target *target) {
    const flyi_box box = flyi_paint_box(command, target);
    for (flyi_box piece = box; piece.top < box.bottom; piece.top = piece.bottom) {
        piece.bottom = fly_min(piece.top + PIECE_ROWS, box.bottom);
        for (piece.left = box.left; piece.left < box.right;) {
            piece.left = paint_piece((const darkness_command *)command, target, piece);
        }
    }
}

// A light that moves resends only its own cells.
static void damage(const flyi_command *command, flyi_band *band, int32_t top) {
    const darkness_command *self = (const darkness_command *)command;
    (void)top;
    flyi_damage_flat(band, flyi_mix(self->weight, (uint32_t)self->pixel << 8));
    for (const lamp *each = self->lamps; each != self->lamps + self->count; each++) {
        if (each->y - each->radius < band->clip.bottom && each->y + each->radius > band->clip.top) {
            uint32_t hash =
                flyi_mix(each->slope, (uint32_t)(uint16_t)each->y << 16 | (uint16_t)each->x);
            hash = flyi_mix(flyi_mix(hash, (uint32_t)each->radius), (uint32_t)each->fade);
            flyi_damage(band, box_of(each), hash);
        }
    }
}

static const flyi_kind darkness_kind = {
    .paint = paint, .damage = damage, .excess = FLYI_EXCESS(offsetof(darkness_command, lamps), 28)};

// False if a light changes nothing in the clip.
static FLYI_NOINLINE bool find_lamp(const fly_canvas *canvas, const fly_light *light,
                                    uint32_t weight, lamp *found) {
    const int32_t x = flyi_screen_x(canvas, light->center.x),
                  y = flyi_screen_y(canvas, light->center.y);
    const int32_t radius = fly_fix_round(fly_clamp(light->radius, 0, FLY_LIGHT_MAX_RADIUS));
    const int32_t inner = fly_clamp(fly_fix_round(light->inner_radius), 0, radius);
    const uint32_t fade = (uint32_t)fly_max(radius * radius - inner * inner, 1);
    const uint32_t strength = flyi_scale(weight, 255U - light->dimness);
    const flyi_box box = {x - radius, y - radius, x + radius, y + radius};
    if (!strength || flyi_box_empty(flyi_box_meet(box, canvas->clip))) {
        return false;
    }
    *found = (lamp){(int16_t)x, (int16_t)y, radius, (int32_t)fade,
                    ((strength << SLOPE_BITS) + fade - 1) / fade};
    return true;
}

void fly_draw_darkness(fly_canvas *canvas, fly_color color, const fly_light *lights, size_t count) {
    if (count && !lights) {
        flyi_refuse(canvas, "darkness with null lights, of count", (int32_t)count);
        return;
    }
    const uint32_t weight = flyi_weight(color >> 24);
    size_t size = offsetof(darkness_command, lamps);
    for (size_t i = 0; i < count; i++) {
        lamp found;
        size += find_lamp(canvas, &lights[i], weight, &found) ? sizeof found : 0;
    }
    darkness_command *self =
        weight ? flyi_add_command(canvas, &darkness_kind, canvas->clip, size) : NULL;
    if (!self) {
        return;
    }
    self->pixel = flyi_pixel_of(color);
    self->weight = (uint16_t)weight;
    self->count = 0;
    for (size_t i = 0; i < count; i++) {
        self->count += find_lamp(canvas, &lights[i], weight, &self->lamps[self->count]);
    }
    flyi_hash_payload(&self->head, size);
}
