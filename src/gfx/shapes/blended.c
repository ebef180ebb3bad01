// Rectangles that are added to, or multiplied into, what lies below.
#include "base/hot.h"

#include "gfx/damage/damage.h"
#include "gfx/paint/mix.h"

static void paint_added(const flyi_command *command, const flyi_target *target) {
    const flyi_fill *self = (const flyi_fill *)command;
    const flyi_box box = flyi_paint_box(command, target);
    const uint32_t share = flyi_share(flyi_spread(self->pixel), self->weight);
    for (int32_t y = box.top; y < box.bottom; y++) {
        flyi_pixel *to = flyi_target_at(target, box.left, y);
        for (const flyi_pixel *end = to + (box.right - box.left); to != end; to++) {
            *to = flyi_add_share(*to, share);
        }
    }
}

static void paint_multiplied(const flyi_command *command, const flyi_target *target) {
    const flyi_fill *self = (const flyi_fill *)command;
    const flyi_box box = flyi_paint_box(command, target);
    const uint32_t weight = self->weight, share = flyi_share(flyi_spread(self->pixel), weight);
    for (int32_t y = box.top; y < box.bottom; y++) {
        flyi_pixel *to = flyi_target_at(target, box.left, y);
        for (const flyi_pixel *end = to + (box.right - box.left); to != end; to++) {
            *to = flyi_multiply_share(*to, share, weight);
        }
    }
}

static void damage(const flyi_command *command, flyi_band *band, int32_t top) {
    const flyi_fill *self = (const flyi_fill *)command;
    const uint32_t blend = command->kind->paint == paint_added ? FLY_BLEND_ADD : FLY_BLEND_MULTIPLY;
    (void)top;
    flyi_damage_flat(band, flyi_mix(self->weight | blend << 24, (uint32_t)self->pixel << 8));
}

#define EXCESS FLYI_EXCESS(sizeof(flyi_fill), 24)

static const flyi_kind added_kind = {.paint = paint_added, .damage = damage, .excess = EXCESS};
static const flyi_kind multiplied_kind = {
    .paint = paint_multiplied, .damage = damage, .excess = EXCESS};

void fly_blend_rect(fly_canvas *canvas, fly_rect rect, fly_color color, fly_blend blend) {
    if (blend != FLY_BLEND_ADD && blend != FLY_BLEND_MULTIPLY) {
        fly_fill_rect(canvas, rect, color);
        return;
    }
    const uint32_t weight = flyi_weight(color >> 24);
    const flyi_kind *kind = blend == FLY_BLEND_ADD ? &added_kind : &multiplied_kind;
    flyi_fill *self =
        weight ? flyi_add_command(canvas, kind, flyi_screen_box(canvas, rect), sizeof *self) : NULL;
    if (self) {
        self->pixel = flyi_pixel_of(color);
        self->weight = (uint16_t)weight;
        self->head.hash = flyi_mix(self->head.hash, weight << 16 | self->pixel);
    }
}
