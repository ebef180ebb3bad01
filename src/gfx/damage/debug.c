#include "gfx/damage/debug.h"

#include <string.h>

#include "gfx/renderer.h"

#define TINT FLY_RGB(255, 0, 255)
#define TINT_WEIGHT 12

typedef struct marks_command {
    flyi_command head;
    const flyi_cells *cells;
} marks_command;

// One corner pixel is inverted as well, which shows on the tint's own colour and at 1 bit.
static void paint(const flyi_command *command, const flyi_target *target) {
    const flyi_cells *cells = ((const marks_command *)command)->cells;
    const flyi_box box = flyi_paint_box(command, target);
    for (int32_t y = box.top & -FLY_CELL_SIZE; y < box.bottom; y += FLY_CELL_SIZE) {
        const uint32_t *row = cells->dirty + y / FLY_CELL_SIZE * cells->words;
        for (int32_t x = box.left & -FLY_CELL_SIZE; x < box.right; x += FLY_CELL_SIZE) {
            if (!flyi_bit(row, x / FLY_CELL_SIZE)) {
                continue;
            }
            const flyi_box cell = {x, y, x + FLY_CELL_SIZE, y + FLY_CELL_SIZE};
            flyi_fill_box(target, flyi_box_meet(cell, box), flyi_pixel_of(TINT), TINT_WEIGHT);
            if (x >= box.left && y >= box.top) {
                *flyi_target_at(target, x, y) ^= UINT16_MAX;
            }
        }
    }
}

static const flyi_kind marks_kind = {.paint = paint,
                                     .excess = FLYI_EXCESS(sizeof(marks_command), 24)};

// The marks are added after the comparison, so they are in no hash.
static void find_and_mark_damage(fly_renderer *renderer) {
    flyi_cells *cells = &renderer->cells;
    fly_canvas *canvas = &renderer->canvas;
    memcpy(cells->pending, cells->dirty, (size_t)(cells->words * cells->rows) * 4);
    flyi_find_damage(renderer);
    fly_canvas_begin_top(canvas);
    marks_command *marks = flyi_add_command(canvas, &marks_kind, canvas->clip, sizeof *marks);
    if (marks) {
        marks->cells = cells;
    }
}

void flyi_renderer_show_damage(fly_renderer *renderer, bool show) {
    renderer->invalid |= !show && renderer->find_damage == find_and_mark_damage;
    renderer->find_damage = show ? find_and_mark_damage : flyi_find_damage;
}
