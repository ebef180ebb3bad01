// A game's own function over the pixels of a strip.
#include "gfx/list/command.h"

#include <string.h>

typedef struct effect_command {
    flyi_command head;
    fly_effect *effect;
    // The data follows.
} effect_command;

static void paint(const flyi_command *command, const flyi_target *target) {
    const effect_command *self = (const effect_command *)command;
    flyi_box box = flyi_paint_box(command, target);
    int32_t count = box.right - box.left;
    for (int32_t y = box.top; y < box.bottom; y++) {
        flyi_pixel *row = flyi_target_at(target, box.left, y);
        flyi_swap_span(row, count);
        self->effect(row, box.left, y, count, self + 1);
        flyi_swap_span(row, count);
    }
}

static const flyi_kind effect_kind = {.paint = paint,
                                      .excess = FLYI_EXCESS(sizeof(effect_command), 24)};

void fly_draw_effect(fly_canvas *canvas, fly_rect rect, fly_effect *effect, const void *data,
                     size_t size) {
    if (!effect || (size && !data)) {
        flyi_refuse(canvas, "an effect with a null function or data, of size", (int32_t)size);
        return;
    }
    size_t whole = size > canvas->capacity ? SIZE_MAX : sizeof(effect_command) + size;
    effect_command *self =
        flyi_add_command(canvas, &effect_kind, flyi_screen_box(canvas, rect), whole);
    if (self) {
        self->effect = effect;
        if (size) {
            memcpy(self + 1, data, size);
        }
        flyi_hash_payload(&self->head, whole);
    }
}
