// Painting into a caller's memory instead of the display.
#include "gfx/renderer.h"

// Paints a piece that fits the scratch memory. `rows` is its top left pixel.
static void paint_piece(const fly_canvas *canvas, flyi_box box, uint16_t *rows, size_t stride,
                        bool over) {
    flyi_ink_cache inks;
    flyi_target target = {flyi_output_stage(&canvas->renderer->output).pixels, 0, box, canvas->pack,
                          flyi_empty_ink_cache(&inks)};
    target.box.left &= ~1;
    target.stride = (box.right - target.box.left + 1) & ~1;
    flyi_sweep sweep;
    uint16_t start = 0;
    flyi_sweep_begin(&sweep, canvas, &target.box, box.bottom - box.top, &start);
    if (over && !sweep.covered) {
        for (int32_t y = box.top; y < box.bottom; y++) {
            flyi_copy_swapped(flyi_target_at(&target, box.left, y),
                              rows + (size_t)(y - box.top) * stride, box.right - box.left);
        }
        flyi_paint_commands(canvas->list, flyi_sweep_step(&sweep, box.top), &target);
    } else {
        flyi_sweep_paint(&sweep, &target);
    }
    for (int32_t y = box.top; y < box.bottom; y++) {
        flyi_copy_swapped(rows + (size_t)(y - box.top) * stride,
                          flyi_target_at(&target, box.left, y), box.right - box.left);
    }
}

// Paints a box of a canvas into RGB565 rows of `stride` values, in the memory that the renderer has
// idle. If `over`, it paints over what they hold rather than over black.
static void paint_rows(const fly_canvas *canvas, flyi_box box, uint16_t *rows, size_t stride,
                       bool over) {
    const int32_t room = flyi_output_stage(&canvas->renderer->output).count & ~1;
    for (flyi_box piece = box; piece.left < box.right; piece.left = piece.right) {
        piece.right = fly_min((piece.left & ~1) + room, box.right);
        int32_t height = room / ((piece.right - (piece.left & ~1) + 1) & ~1);
        for (piece.top = box.top; piece.top < box.bottom; piece.top = piece.bottom) {
            piece.bottom = fly_min(piece.top + height, box.bottom);
            size_t at = (size_t)(piece.top - box.top) * stride + (size_t)(piece.left - box.left);
            paint_piece(canvas, piece, rows + at, stride, over);
        }
    }
}

fly_result fly_renderer_read(fly_renderer *renderer, fly_area area, uint16_t *pixels) {
    const fly_canvas *canvas = &renderer->canvas;
    flyi_box box = flyi_box_within(area, canvas->width, canvas->height);
    if (!pixels || box.right - box.left != area.width || box.bottom - box.top != area.height) {
        return FLY_ERROR_ARGUMENT;
    }
    paint_rows(canvas, box, pixels, (size_t)area.width, false);
    return FLY_OK;
}

fly_result fly_paint_bitmap(fly_canvas *canvas, const fly_bitmap *bitmap,
                            void (*draw)(fly_canvas *canvas, const void *user), const void *user) {
    if (!flyi_bitmap_valid(bitmap) || bitmap->depth != 16 || !draw) {
        return FLY_ERROR_ARGUMENT;
    }
    fly_canvas inner = *canvas;
    inner.width = bitmap->width;
    inner.height = bitmap->height;
    inner.last = 0;
    inner.layer_memory = NULL;
    fly_canvas_begin_top(&inner);
    draw(&inner, user);
    paint_rows(&inner, (flyi_box){0, 0, inner.width, inner.height}, bitmap->pixels,
               (size_t)inner.width, true);

    bool full = inner.dropped != canvas->dropped;
    canvas->dropped = inner.dropped;
    canvas->invalid = inner.invalid;
    canvas->lacked_glyph = inner.lacked_glyph;
    canvas->most_wanted =
        (uint32_t)fly_max((int32_t)inner.most_wanted, (int32_t)flyi_list_wanted(&inner));
    if (full) {
        flyi_budget_advise(&canvas->renderer->budget, canvas);
    }
    return full ? FLY_ERROR_FULL : FLY_OK;
}
