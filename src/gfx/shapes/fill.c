// Filled rectangles.
#include "base/hot.h"

#include "gfx/damage/damage.h"

static void paint(const flyi_command *command, const flyi_target *target) {
    const flyi_fill *self = (const flyi_fill *)command;
    flyi_fill_box(target, flyi_paint_box(command, target), self->pixel, self->weight);
}

// A fill's place is not in this hash, so a bar that grows changes only the cells at its end.
static void damage(const flyi_command *command, flyi_band *band, int32_t top) {
    const flyi_fill *self = (const flyi_fill *)command;
    (void)top;
    if (self->weight == FLYI_OPAQUE) {
        flyi_damage_hide(band);
    }
    flyi_damage_flat(band, flyi_fill_hash(self->weight, self->pixel));
}

#define EXCESS FLYI_EXCESS(sizeof(flyi_fill), 24)

const flyi_kind flyi_opaque_fill = {.paint = paint, .damage = damage, .excess = EXCESS};
static const flyi_kind blended_fill = {.paint = paint, .damage = damage, .excess = EXCESS};

void flyi_add_fill(fly_canvas *canvas, flyi_box box, fly_color color) {
    uint32_t weight = flyi_weight(color >> 24);
    const flyi_kind *kind = weight == FLYI_OPAQUE ? &flyi_opaque_fill : &blended_fill;
    flyi_fill *self = weight ? flyi_add_command(canvas, kind, box, sizeof *self) : NULL;
    if (self) {
        self->pixel = flyi_pixel_of(color);
        self->weight = (uint16_t)weight;
        self->head.hash = flyi_mix(self->head.hash, weight << 16 | self->pixel);
    }
}

void fly_clear(fly_canvas *canvas, fly_color color) {
    flyi_add_fill(canvas, canvas->clip, color);
}

void fly_fill_rect(fly_canvas *canvas, fly_rect rect, fly_color color) {
    flyi_add_fill(canvas, flyi_screen_box(canvas, rect), color);
}
