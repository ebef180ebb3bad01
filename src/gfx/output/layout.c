// Choosing how logical pixels reach the display, and the memory for it.
#include "gfx/output/convert.h"
#include "gfx/output/output.h"

uint32_t flyi_output_cell_bytes(const flyi_output *output) {
    const fly_area shown = flyi_area_of(output->view.box);
    int32_t across = fly_clamp(FLY_CELL_SIZE * shown.width / output->view.width, 1, 4096);
    int32_t down = fly_clamp(FLY_CELL_SIZE * shown.height / output->view.height, 1, 4096);
    return flyi_format_bytes(output->display.format, fly_max(across * down, 8));
}

// Whether logical pixels are the display's, in rows that keep their words aligned.
static bool is_direct(const flyi_view *view) {
    return view->turns == 0 && view->width % 2 == 0 &&
           view->box.right - view->box.left == view->width &&
           view->box.bottom - view->box.top == view->height;
}

static void take_conversion(flyi_output *output, const fly_renderer_desc *desc, flyi_arena *arena,
                            int32_t rows) {
    const flyi_view *view = &output->view;
    const bool mono = desc->display.format == FLY_MONO_PAGES;
    output->view = flyi_view_of(desc);
    output->sampled =
        !is_direct(view) || (mono && (rows < 8 || (view->box.top | view->height) % 8));
    if (output->sampled || mono) {
        output->work.count = ((desc->width + 1) & ~1) * fly_min(rows, desc->height);
        output->work.pixels = flyi_arena_take(arena, (size_t)output->work.count, 2);
    }
    if (output->sampled) {
        const fly_area shown = flyi_area_of(view->box);
        const int32_t count = view->turns & 1 ? shown.height : shown.width;
        output->offsets = flyi_arena_take(arena, (size_t)count, sizeof *output->offsets);
        for (int32_t i = 0; output->offsets && i < count; i++) {
            const int32_t x = flyi_view_sample(i, desc->width, count);
            output->offsets[i] = (uint16_t)(2 * (view->turns & 2 ? desc->width - 1 - x : x));
        }
    }
}

void flyi_output_take(flyi_output *output, const fly_renderer_desc *desc, flyi_arena *arena,
                      flyi_arena *dma_arena) {
    *output =
        (flyi_output){.display = desc->display,
                      .view = {{0, 0, desc->width, desc->height}, desc->width, desc->height, 0},
                      .send = flyi_output_window,
                      .right = desc->display.width};
    const bool mono = FLY_WITH_CONVERSION && desc->display.format == FLY_MONO_PAGES;
    const int32_t rows = fly_min(desc->strip_rows, desc->display.height);
    if (FLY_WITH_CONVERSION) {
        take_conversion(output, desc, arena, rows);
    }
    size_t steps = (size_t)(desc->height / fly_min(rows, FLY_CELL_SIZE)) + 2;
    output->starts = flyi_arena_take(arena, steps, sizeof *output->starts);

    // RGB444 is packed in place, so it needs as much room as RGB565.
    output->strip_pixels = desc->display.width * (mono ? (rows + 7) & ~7 : rows);
    size_t size = flyi_format_bytes(mono ? FLY_MONO_PAGES : FLY_RGB565_BE, output->strip_pixels);
    size = (size + FLYI_STRIP_GRAIN - 1) & ~(size_t)(FLYI_STRIP_GRAIN - 1);
    output->strips[0] = output->strips[1] = flyi_arena_take(dma_arena, size, 1);
    if (desc->display.wait) {
        output->strips[1] = flyi_arena_take(dma_arena, size, 1);
    }
}
