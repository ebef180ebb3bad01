#include "gfx/damage/debug.h"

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
    const int32_t left = box.left - (box.left + cells->phase_x) % FLY_CELL_SIZE;
    const int32_t top = box.top - (box.top + cells->phase_y) % FLY_CELL_SIZE;
    for (int32_t y = top; y < box.bottom; y += FLY_CELL_SIZE) {
        const uint32_t *row = cells->pending + flyi_cells_to(y) * cells->words;
        for (int32_t x = left; x < box.right; x += FLY_CELL_SIZE) {
            if (!flyi_bit(row, flyi_cells_to(x))) {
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

// The marks are added after the comparison, so they are in no hash. They use the bit
// map that sifting would.
static void find_and_mark_damage(fly_renderer *renderer) {
    flyi_cells *cells = &renderer->cells;
    fly_canvas *canvas = &renderer->canvas;
    flyi_find_damage(renderer);
    renderer->compared = false;
    flyi_sieve_forget(&renderer->sieve);
    // The last frame's marks must go. Glass that has moved has carried them anywhere.
    for (int32_t i = 0; i < cells->words * cells->rows; i++) {
        const uint32_t marked = cells->shift_x || cells->shift_y ? UINT32_MAX : cells->pending[i];
        cells->pending[i] = cells->dirty[i];
        cells->dirty[i] |= marked;
    }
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
