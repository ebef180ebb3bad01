// Image layers: a frame that may be repeated along either axis.
#include "base/hot.h"

#include "gfx/images/image.h"
#include "gfx/layers/backdrop.h"

typedef struct pattern_command {
    flyi_command head;
    const flyi_frame *frame;
    int16_t x, y;             // of the first copy's pixels, from the screen's corner
    uint16_t width, height;   // from one copy to the next
    int16_t moved_x, moved_y; // since the last frame
    uint32_t identity;        // a hash of all that decides its pixels, but for its place
    fly_color tint;
    uint16_t link; // its own, from which the list is found
    uint8_t blend;
    bool told; // by the one painted just before it, where the target has gaps
    flyi_gaps gaps;
} pattern_command;

static void paint(const flyi_command *command, const flyi_target *target);

// Image layers come several at a time, so one passes on what it finds to the next.
FLYI_HOT flyi_gaps find_gaps(const pattern_command *given, const flyi_target *target) {
    uint8_t *list = (uint8_t *)given - given->link * FLYI_LIST_UNIT;
    pattern_command *self = (pattern_command *)flyi_linked(list, given->link);
    const uint32_t link = self->head.next;
    const flyi_gaps gaps = self->told ? self->gaps : flyi_find_gaps(list, link, &target->box);
    self->told = false;
    if (link && flyi_linked(list, link)->kind->paint == paint) {
        pattern_command *next = (pattern_command *)flyi_linked(list, link);
        next->told = true;
        next->gaps = gaps;
    }
    return gaps;
}

static FLYI_NOINLINE void paint_copies(const pattern_command *self, const flyi_target *target,
                                       bool over, flyi_pixel backdrop) {
    flyi_box box = flyi_paint_box(&self->head, target);
    const flyi_gaps gaps = find_gaps(self, target);
    box.left = fly_max(box.left, gaps.left);
    box.right = fly_min(box.right, gaps.right);
    if (box.left >= box.right) {
        return;
    }
    const flyi_frame *frame = self->frame;
    const flyi_ink style = {.tint = self->tint, .blend = self->blend};
    const flyi_ink *ink = flyi_ink_or_null(&style);
    // An opaque frame that was not trimmed leaves no gaps.
    if (over && (!flyi_frame_is_opaque(frame) || !flyi_ink_hides(ink) ||
                 frame->width != self->width || frame->height != self->height)) {
        flyi_fill_box(target, box, backdrop, FLYI_OPAQUE);
    }
    const int32_t left = box.left - flyi_wrap(box.left - self->x, self->width);
    flyi_placement place = {.y = box.top - flyi_wrap(box.top - self->y, self->height)};
    for (; place.y < box.bottom; place.y += self->height) {
        for (place.x = left; place.x < box.right; place.x += self->width) {
            flyi_paint_frame(target, &box, frame, ink, &place);
        }
    }
}

static void paint(const flyi_command *command, const flyi_target *target) {
    paint_copies((const pattern_command *)command, target, false, 0);
}

static void paint_over(const flyi_command *command, const flyi_target *target,
                       flyi_pixel backdrop) {
    paint_copies((const pattern_command *)command, target, true, backdrop);
}

static FLYI_NOINLINE void mark_move(const pattern_command *self, flyi_band *band, int32_t across,
                                    int32_t down) {
    // A layer that repeats may have been drawn a whole copy further on.
    const int32_t moved = flyi_wrap(across + self->width / 2, self->width) - self->width / 2;
    band->scenery_moved = true;
    if (!down && flyi_has_streaks(self->frame) && fly_max(moved, -moved) <= FLY_CELL_SIZE) {
        flyi_mark_slide(
            band, &(flyi_slide){self->frame, self->x, self->y, self->width, self->height, moved});
    } else {
        flyi_damage_mark(band, band->clip.left, band->clip.right);
    }
}

// Nothing has changed if it has moved just as the glass has.
static void damage(const flyi_command *command, flyi_band *band, int32_t top) {
    const pattern_command *self = (const pattern_command *)command;
    const int32_t across = (self->moved_x - band->shift_x) % self->width;
    const int32_t down = (self->moved_y - band->shift_y) % self->height;
    (void)top;
    if (across || down) {
        mark_move(self, band, across, down);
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
    const uint32_t slot = flyi_take_layer_slot(canvas);
    self->identity = flyi_mix_address(flyi_mix(self->tint, slot * 256 + self->blend), self->frame);
    self->identity = flyi_mix(self->identity, (uint32_t)self->width << 16 | self->height);
    const uint32_t whole = flyi_mix(self->identity, (uint32_t)self->x << 16 | (uint32_t)self->y);
    self->head.hash = flyi_mix(self->head.hash, whole);
    self->moved_x = self->moved_y = 0;
    if (slot == FLYI_LAYER_SLOTS) {
        self->identity = whole;
        return;
    }
    flyi_layer_memory *memory = &canvas->layer_memory[slot];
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
        self->told = false;
        self->x = (int16_t)flyi_wrap(x, sprite->width);
        self->y = (int16_t)flyi_wrap(y, sprite->height);
        self->width = sprite->width;
        self->height = sprite->height;
        self->tint = place->tint;
        self->blend = place->blend;
        self->link = (uint16_t)canvas->last;
        remember(canvas, self, x, y);
    }
}

flyi_pattern_adder *const flyi_pattern_painter = add;
