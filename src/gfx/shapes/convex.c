#include "gfx/shapes/convex.h"

#include "gfx/damage/damage.h"

#define BATCH 8 // rows, as in a band

// Below this size, finding the cells that a shape misses costs more than repainting them.
#define SMALL_SIDE 24

typedef struct convex_command {
    flyi_command head;
    flyi_convex shape;
    flyi_pixel pixel;
    uint8_t weight, mode;
} convex_command;

// Gets a batch's spans into rows[1] on, with the rows above and below it.
static void get_spans(const convex_command *self, int32_t top, int32_t count, flyi_span *rows) {
    for (int32_t i = 0; i < count + 2; i++) {
        rows[i] = FLYI_NO_SPAN;
    }
    if (self->mode == FLYI_OUTLINE) {
        self->shape.cover(self->shape.numbers, top - 1, count + 2, rows);
    } else {
        self->shape.cover(self->shape.numbers, top, count, rows + 1);
    }
}

// The pixels of a row whose four neighbours are all in the shape.
static flyi_span interior(const flyi_span *row) {
    return (flyi_span){fly_max(row->left + 1, fly_max(row[-1].left, row[1].left)),
                       fly_min(row->right - 1, fly_min(row[-1].right, row[1].right))};
}

FLYI_HOT void paint_span(const convex_command *self, flyi_pixel *row, flyi_span clip, int32_t left,
                         int32_t right) {
    left = fly_max(left, clip.left);
    const int32_t count = fly_min(right, clip.right) - left;
    if (count == 1 && self->weight == FLYI_OPAQUE) {
        row[left - clip.left] = self->pixel;
    } else if (count > 0) {
        flyi_blend_span(row + (left - clip.left), count, self->pixel, self->weight);
    }
}

static void paint_row(const convex_command *self, flyi_pixel *row, flyi_span clip,
                      const flyi_span *span) {
    flyi_span whole = self->mode == FLYI_SURROUND ? clip : *span;
    if (whole.left >= whole.right) {
        return;
    }
    if (self->mode != FLYI_FILL) {
        flyi_span hole = self->mode == FLYI_OUTLINE ? interior(span) : *span;
        if (hole.left < hole.right) {
            paint_span(self, row, clip, whole.left, hole.left);
            whole.left = hole.right;
        }
    }
    paint_span(self, row, clip, whole.left, whole.right);
}

static void paint(const flyi_command *command, const flyi_target *target) {
    const convex_command *self = (const convex_command *)command;
    flyi_box box = flyi_paint_box(command, target);
    flyi_span rows[BATCH + 2];
    for (int32_t top = box.top; top < box.bottom; top += BATCH) {
        int32_t count = fly_min(box.bottom - top, BATCH);
        get_spans(self, top, count, rows);
        for (int32_t i = 0; i < count; i++) {
            paint_row(self, flyi_target_at(target, box.left, top + i),
                      (flyi_span){box.left, box.right}, &rows[i + 1]);
        }
    }
}

// Damages some of a command's columns. Those that are `flat` and opaque hide what is under them, so
// nothing is painted behind an iris.
static void damage_span(const convex_command *self, flyi_band *band, int32_t left, int32_t right,
                        bool flat) {
    band->clip.left = fly_max(left, self->head.left);
    band->clip.right = fly_min(right, self->head.right);
    if (band->clip.left >= band->clip.right) {
        return;
    }
    if (flat && self->weight == FLYI_OPAQUE) {
        flyi_damage_hide(band);
    }
    flyi_damage_within(band, &band->clip,
                       flat ? flyi_mix(FLYI_FNV_START, self->pixel | (uint32_t)self->weight << 16)
                            : self->head.hash);
}

// Only the edges depend on where the shape is. The rest of a band is untouched or one flat colour,
// so a large shape that moves resends its rim alone.
static void damage(const flyi_command *command, flyi_band *band, int32_t top) {
    const convex_command *self = (const convex_command *)command;
    const flyi_box box = {command->left, band->clip.top, command->right, band->clip.bottom};
    (void)top;
    flyi_span rows[BATCH + 2];
    get_spans(self, box.top, box.bottom - box.top, rows);

    flyi_span outer = FLYI_NO_SPAN;
    flyi_span inner = {box.left, box.right};
    for (int32_t i = 1; i <= box.bottom - box.top; i++) {
        flyi_span core = self->mode == FLYI_OUTLINE ? interior(&rows[i]) : rows[i];
        outer = (flyi_span){fly_min(outer.left, rows[i].left), fly_max(outer.right, rows[i].right)};
        inner = (flyi_span){fly_max(inner.left, core.left), fly_min(inner.right, core.right)};
    }
    if (outer.left >= outer.right) {
        outer = (flyi_span){box.right, box.right};
    }
    if (inner.left >= inner.right) {
        inner = (flyi_span){outer.right, outer.right};
    }
    damage_span(self, band, outer.left, inner.left, false);
    damage_span(self, band, inner.right, outer.right, false);
    if (self->mode == FLYI_FILL) {
        damage_span(self, band, inner.left, inner.right, true);
    } else if (self->mode == FLYI_SURROUND) {
        damage_span(self, band, box.left, outer.left, true);
        damage_span(self, band, outer.right, box.right, true);
    }
}

#define EXCESS FLYI_EXCESS(sizeof(convex_command), 52)

static const flyi_kind small_kind = {.paint = paint, .excess = EXCESS};
static const flyi_kind large_kind = {.paint = paint, .damage = damage, .excess = EXCESS};

void flyi_add_convex(fly_canvas *canvas, const flyi_convex *shape, flyi_box bounds, uint32_t mode,
                     fly_color color) {
    uint32_t weight = flyi_weight(color >> 24);
    bool small =
        bounds.right - bounds.left <= SMALL_SIDE && bounds.bottom - bounds.top <= SMALL_SIDE;
    convex_command *self =
        weight ? flyi_add_command(canvas, small ? &small_kind : &large_kind, bounds, sizeof *self)
               : NULL;
    if (self) {
        self->shape = *shape;
        self->pixel = flyi_pixel_of(color);
        self->weight = (uint8_t)weight;
        self->mode = (uint8_t)mode;
        flyi_hash_payload(&self->head, offsetof(convex_command, mode) + 1);
    }
}
