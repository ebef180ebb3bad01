// Image layers: a frame that may be repeated along either axis.
#include "gfx/damage/damage.h"
#include "gfx/images/image.h"
#include "gfx/layers/layer.h"

typedef struct pattern_command {
    flyi_command head;
    const flyi_frame *frame;
    int16_t x, y;             // of the first copy's pixels, from the screen's corner
    uint16_t width, height;   // from one copy to the next
    int16_t moved_x, moved_y; // since the last frame
    uint32_t identity;        // a hash of all that decides its pixels, but for its place
    flyi_ink ink;
} pattern_command;

static void paint(const flyi_command *command, const flyi_target *target) {
    const pattern_command *self = (const pattern_command *)command;
    const flyi_box box = flyi_paint_box(command, target);
    const flyi_ink *ink = flyi_ink_or_null(&self->ink);
    const int32_t left = box.left - flyi_wrap(box.left - self->x, self->width);
    flyi_placement place = {.y = box.top - flyi_wrap(box.top - self->y, self->height)};
    for (; place.y < box.bottom; place.y += self->height) {
        for (place.x = left; place.x < box.right; place.x += self->width) {
            flyi_paint_frame(target, &box, self->frame, ink, &place);
        }
    }
}

// An opaque frame that was not trimmed leaves no gaps.
static void paint_over(const flyi_command *command, const flyi_target *target,
                       flyi_pixel backdrop) {
    const pattern_command *self = (const pattern_command *)command;
    const flyi_frame *frame = self->frame;
    if (!flyi_frame_is_opaque(frame) || !flyi_ink_hides(&self->ink) ||
        frame->width != self->width || frame->height != self->height) {
        flyi_fill_box(target, target->box, backdrop, FLYI_OPAQUE);
    }
    paint(command, target);
}

// Nothing has changed if it has moved just as the glass has.
static void damage(const flyi_command *command, flyi_band *band, int32_t top) {
    const pattern_command *self = (const pattern_command *)command;
    (void)top;
    if ((self->moved_x - band->shift_x) % self->width ||
        (self->moved_y - band->shift_y) % self->height) {
        band->scenery_moved = true;
        flyi_damage_mark(band, band->clip.left, band->clip.right);
    }
    flyi_damage_flat(band, self->identity);
}

static const flyi_kind pattern_kind = {.paint = paint,
                                       .damage = damage,
                                       .paint_over = paint_over,
                                       .excess = FLYI_EXCESS(sizeof(pattern_command), 52)};

// Gives a layer its hashes, and says how far it has moved, as for a layer of tiles. A move by
// whole copies changes nothing within its bounds.
static void remember(fly_canvas *canvas, pattern_command *self, int32_t x, int32_t y) {
    const uint32_t slot = canvas->layers;
    self->identity =
        flyi_mix_address(flyi_mix(self->ink.tint, slot * 256 + self->ink.blend), self->frame);
    self->identity = flyi_mix(self->identity, (uint32_t)self->width << 16 | self->height);
    const uint32_t whole = flyi_mix(self->identity, (uint32_t)self->x << 16 | (uint32_t)self->y);
    self->head.hash = flyi_mix(self->head.hash, whole);
    self->moved_x = self->moved_y = 0;
    if (!canvas->layer_memory || slot == FLYI_LAYER_SLOTS) {
        self->identity = whole;
        return;
    }
    flyi_layer_memory *memory = &canvas->layer_memory[canvas->layers++];
    self->moved_x = (int16_t)((x - memory->x) % self->width);
    self->moved_y = (int16_t)((y - memory->y) % self->height);
    *memory = (flyi_layer_memory){.x = x, .y = y};
}

static void add(fly_canvas *canvas, fly_asset image, const flyi_layer_place *place) {
    const flyi_sprite *sprite;
    const flyi_frame *frame = flyi_find_frame(canvas, image, 0, &sprite);
    if (!frame || frame->width == 0) {
        return;
    }
    const int32_t x = place->x + frame->x, y = place->y + frame->y;
    const flyi_box box = {x, y, x + frame->width, y + frame->height};
    pattern_command *self =
        flyi_add_command(canvas, &pattern_kind, flyi_wrapped_box(box, place), sizeof *self);
    if (self) {
        self->frame = frame;
        self->x = (int16_t)flyi_wrap(x, sprite->width);
        self->y = (int16_t)flyi_wrap(y, sprite->height);
        self->width = sprite->width;
        self->height = sprite->height;
        self->ink = (flyi_ink){.tint = place->tint, .blend = place->blend};
        remember(canvas, self, x, y);
    }
}

flyi_pattern_adder *const flyi_pattern_painter = add;
