// Draws a particle system as one command, in which each dot damages only its own cells.
#include "gfx/effects/particles.h"
#include "gfx/list/bounds.h"
#include "gfx/shapes/convex.h"

typedef struct dot {
    int16_t left, top;
    flyi_pixel pixel;
    uint16_t size;
} dot;

typedef struct batch {
    flyi_command head;
    uint32_t count;
    dot dots[];
} batch;

static flyi_box box_of(const dot *self) {
    return (flyi_box){self->left, self->top, self->left + self->size, self->top + self->size};
}

static uint32_t mix_dot(uint32_t hash, const dot *self) {
    hash = flyi_mix(hash, (uint16_t)self->left | (uint32_t)(uint16_t)self->top << 16);
    return flyi_mix(hash, self->pixel | (uint32_t)self->size << 16);
}

static void paint_dot(const dot *self, const flyi_target *target, const flyi_box *clip) {
    flyi_box whole = box_of(self);
    flyi_box box = flyi_box_meet(whole, *clip);
    for (int32_t y = box.top; y < box.bottom && box.left < box.right; y++) {
        int32_t inset = flyi_circle_inset(self->size, fly_min(y - whole.top, whole.bottom - 1 - y));
        flyi_pixel *row = flyi_target_at(target, box.left, y);
        int32_t end = fly_min(box.right, whole.right - inset) - box.left;
        for (int32_t x = fly_max(whole.left + inset - box.left, 0); x < end; x++) {
            row[x] = self->pixel;
        }
    }
}

static void paint(const flyi_command *command, const flyi_target *target) {
    const batch *self = (const batch *)command;
    const flyi_box clip = flyi_paint_box(command, target);
    for (const dot *each = self->dots, *end = each + self->count; each < end; each++) {
        if (each->top < clip.bottom && each->top + each->size > clip.top) {
            paint_dot(each, target, &clip);
        }
    }
}

static void damage(const flyi_command *command, flyi_band *band, int32_t top) {
    const batch *self = (const batch *)command;
    for (const dot *each = self->dots, *end = each + self->count; each < end; each++) {
        if (each->top < top + 8 && each->top + each->size > top) {
            flyi_damage(band, box_of(each), mix_dot(FLYI_FNV_START, each));
        }
    }
}

static const flyi_kind batch_kind = {
    .paint = paint, .damage = damage, .excess = FLYI_EXCESS(offsetof(batch, dots), 24)};

// False if the particle lies outside the clip.
static bool find_dot(const fly_canvas *canvas, const flyi_particle *particle, dot *found) {
    int32_t progress = (int32_t)((uint32_t)particle->age_ms * 256 / particle->life_ms);
    int32_t size = particle->size + (((particle->end_size - particle->size) * progress + 128) >> 8);
    int32_t left = flyi_screen_x(canvas, particle->position.x) - size / 2;
    int32_t top = flyi_screen_y(canvas, particle->position.y) - size / 2;
    if (flyi_box_empty(
            flyi_box_meet((flyi_box){left, top, left + size, top + size}, canvas->clip))) {
        return false;
    }
    *found = (dot){(int16_t)left, (int16_t)top,
                   particle->colors[progress * particle->color_count >> 8], (uint16_t)size};
    return true;
}

void fly_draw_particles(fly_canvas *canvas, const fly_particles *particles) {
    uint32_t alive = particles ? particles->stats.count : 0;
    uint32_t count = 0;
    flyi_box bounds = FLYI_NO_BOX;
    for (uint32_t i = 0; i < alive; i++) {
        dot found;
        if (find_dot(canvas, &particles->items[i], &found)) {
            bounds = flyi_box_join(bounds, box_of(&found));
            count++;
        }
    }
    size_t size = offsetof(batch, dots) + count * sizeof(dot);
    batch *self = count ? flyi_add_command(canvas, &batch_kind, bounds, size) : NULL;
    if (!self) {
        return;
    }
    self->count = count;
    dot *next = self->dots;
    for (uint32_t i = 0; i < alive; i++) {
        if (find_dot(canvas, &particles->items[i], next)) {
            self->head.hash = mix_dot(self->head.hash, next++);
        }
    }
}
