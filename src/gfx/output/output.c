#include "base/hot.h"

#include "gfx/output/output.h"

#include <flywheel/config.h>

#include <string.h>

#define PAGE_ROWS 8
#define STRIP_GRAIN 16 // a strip's memory is a multiple of this many bytes

static uint32_t bytes_of(fly_pixel_format format, int32_t pixels) {
    uint32_t count = (uint32_t)pixels;
    format = FLY_WITH_CONVERSION ? format : FLY_RGB565_BE;
    return format == FLY_MONO_PAGES ? count / 8 : format == FLY_RGB444 ? count / 2 * 3 : count * 2;
}

uint32_t flyi_output_cell_bytes(const flyi_output *output) {
    const fly_area shown = flyi_area_of(output->view.box);
    int32_t across = fly_clamp(FLY_CELL_SIZE * shown.width / output->view.width, 1, 4096);
    int32_t down = fly_clamp(FLY_CELL_SIZE * shown.height / output->view.height, 1, 4096);
    return bytes_of(output->display.format, fly_max(across * down, 8));
}

// Whether logical pixels are the display's, in rows that keep their words aligned.
static bool is_direct(const flyi_view *view) {
    return view->turns == 0 && view->width % 2 == 0 &&
           view->box.right - view->box.left == view->width &&
           view->box.bottom - view->box.top == view->height;
}

void flyi_output_take(flyi_output *output, const fly_renderer_desc *desc, flyi_arena *arena,
                      flyi_arena *dma_arena) {
    *output =
        (flyi_output){.display = desc->display,
                      .view = {{0, 0, desc->width, desc->height}, desc->width, desc->height, 0}};
    if (FLY_WITH_CONVERSION) {
        output->view = flyi_view_of(desc);
    }
    const flyi_view *view = &output->view;
    const bool mono = FLY_WITH_CONVERSION && desc->display.format == FLY_MONO_PAGES;
    int32_t rows = fly_min(desc->strip_rows, desc->display.height);
    if (FLY_WITH_CONVERSION && (mono || !is_direct(view))) {
        output->work.count = (view->width + 2) * fly_clamp(rows, 2, fly_max(view->height, 2));
        output->work.pixels = flyi_arena_take(arena, (size_t)output->work.count, 2);
    }
    size_t steps = (size_t)(desc->height / fly_min(rows, FLY_CELL_SIZE)) + 1;
    output->starts = flyi_arena_take(arena, steps, sizeof *output->starts);

    // RGB444 is packed in place, so it needs as much room as RGB565.
    output->strip_pixels = desc->display.width * (mono ? (rows + 7) & ~7 : rows);
    size_t size = bytes_of(mono ? FLY_MONO_PAGES : FLY_RGB565_BE, output->strip_pixels);
    size = (size + STRIP_GRAIN - 1) & ~(size_t)(STRIP_GRAIN - 1);
    output->strips[0] = output->strips[1] = flyi_arena_take(dma_arena, size, 1);
    if (desc->display.wait) {
        output->strips[1] = flyi_arena_take(dma_arena, size, 1);
    }
}

flyi_workspace flyi_output_scratch(const flyi_output *output) {
    return output->work.count
               ? output->work
               : (flyi_workspace){(flyi_pixel *)output->strips[0], output->strip_pixels};
}

// Turns pixels into the display's format, in place. It may go a few pixels past the last.
static void convert(fly_pixel_format format, uint8_t *strip, int32_t count) {
    flyi_word *from = (flyi_word *)strip;
    const flyi_word *end = from + (count + 1) / 2;
    if (format == FLY_RGB565_LE) {
        // Groups of a fixed size become one vector operation where there is such a thing.
        for (; from < end; from += STRIP_GRAIN / sizeof *from) {
            for (size_t i = 0; i < STRIP_GRAIN / sizeof *from; i++) {
                from[i] = (from[i] & 0x00FF00FFU) << 8 | (from[i] >> 8 & 0x00FF00FFU);
            }
        }
    } else if (format == FLY_RGB444) {
        for (; from != end; from++, strip += 3) {
            uint32_t two = *from; // from bit 31 down, twice: gggBBBBb RRRRrGGG
            strip[0] = (uint8_t)((two & 0xF0) | (two << 1 & 0x0E) | (two >> 15 & 1));
            strip[1] = (uint8_t)((two >> 5 & 0xF0) | (two >> 20 & 0x0F));
            strip[2] = (uint8_t)((two >> 11 & 0xE0) | (two >> 27 & 0x10) | (two >> 25 & 0x0F));
        }
    }
}

static void write_strip(flyi_output *output, const flyi_box *window, const flyi_box *box) {
    const fly_display *display = &output->display;
    int32_t rows = box->bottom - box->top, count = (box->right - box->left) * rows;
    uint8_t *pixels = output->strips[0];
    if (FLY_WITH_CONVERSION) {
        convert(display->format, pixels, count);
    }
    fly_strip strip = {flyi_area_of(*window), box->top, rows, pixels,
                       bytes_of(display->format, count)};
    output->result = display->write(display->user, &strip);
    if (output->result == FLY_OK) {
        output->strips[0] = output->strips[1];
        output->strips[1] = pixels;
    }
}

// Counts a window, and says whether to paint it.
static bool open_window(flyi_output *output, const flyi_box *window) {
    const fly_display *display = &output->display;
    if (output->windows == 0 && output->result == FLY_OK && display->begin) {
        output->result = display->begin(display->user);
    }
    if (output->result != FLY_OK) {
        return false;
    }
    int32_t count = (window->right - window->left) * (window->bottom - window->top);
    output->windows++;
    output->bytes += FLYI_WINDOW_BYTES + bytes_of(display->format, count);
    return display->write != NULL;
}

// Sends a window whose pixels are logical ones, painted straight into the strips.
static void send_direct(flyi_output *output, const fly_canvas *canvas, flyi_box logical) {
    const int32_t x = output->view.box.left, y = output->view.box.top;
    const flyi_box window = {logical.left + x, logical.top + y, logical.right + x,
                             logical.bottom + y};
    if (!open_window(output, &window)) {
        return;
    }
    flyi_ink_cache inks;
    flyi_target target = {NULL, logical.right - logical.left, logical, canvas->pack,
                          flyi_empty_ink_cache(&inks)};
    int32_t rows = output->strip_pixels / target.stride;
    // Strips that end where cells do cut through fewer tiles.
    rows = rows > FLY_CELL_SIZE ? rows & -FLY_CELL_SIZE : rows;
    flyi_sweep sweep;
    flyi_sweep_begin(&sweep, canvas, &logical, rows, output->starts);
    for (; target.box.top < logical.bottom && output->result == FLY_OK; target.box.top += rows) {
        target.pixels = (flyi_pixel *)output->strips[0];
        target.box.bottom = fly_min(target.box.top + rows, logical.bottom);
        flyi_sweep_paint(&sweep, &target);
        write_strip(
            output, &window,
            &(flyi_box){window.left, target.box.top + y, window.right, target.box.bottom + y});
    }
}

// Sends a window that suits the display's format, sampled from the canvas, or black with none.
static void send_aligned(flyi_output *output, const fly_canvas *canvas, flyi_box window) {
    if (!open_window(output, &window)) {
        return;
    }
    const bool mono = output->display.format == FLY_MONO_PAGES;
    const int32_t width = window.right - window.left;
    const int32_t rows = output->strip_pixels / width & (mono ? -PAGE_ROWS : -1);
    for (flyi_box box = window; box.top < window.bottom && output->result == FLY_OK;
         box.top += rows) {
        box.bottom = fly_min(box.top + rows, window.bottom);
        if (mono || !canvas || !flyi_box_holds(output->view.box, box)) {
            int32_t count = width * (box.bottom - box.top);
            memset(output->strips[0], 0, bytes_of(mono ? FLY_MONO_PAGES : FLY_RGB565_BE, count));
        }
        if (canvas && !flyi_box_empty(flyi_box_meet(box, output->view.box))) {
            flyi_view_paint(&output->view, canvas, output->work, box, mono, output->strips[0]);
        }
        write_strip(output, &window, &box);
    }
}

static void send_window(flyi_output *output, const fly_canvas *canvas, flyi_box window) {
    if (flyi_box_empty(window)) {
        return;
    }
    if (output->display.format == FLY_MONO_PAGES) {
        window.top &= -PAGE_ROWS;
        window.bottom = (window.bottom + PAGE_ROWS - 1) & -PAGE_ROWS;
    } else if (output->display.format == FLY_RGB444 && (window.right - window.left) % 2) {
        if (window.right < output->display.width) {
            window.right++;
        } else if (window.left > 0) {
            window.left--;
        } else {
            // All of an odd width takes two windows, which share a column.
            send_aligned(output, canvas,
                         (flyi_box){window.right - 2, window.top, window.right, window.bottom});
            window.right--;
        }
    }
    send_aligned(output, canvas, window);
}

void flyi_output_send(flyi_output *output, const fly_canvas *canvas, flyi_box logical) {
    if (FLY_WITH_CONVERSION && output->work.count) {
        send_window(output, canvas, flyi_view_show(&output->view, logical));
    } else {
        send_direct(output, canvas, logical);
    }
}

void flyi_output_borders(flyi_output *output) {
    const flyi_box view = output->view.box;
    const int32_t width = output->display.width, height = output->display.height;
    send_window(output, NULL, (flyi_box){0, 0, width, view.top});
    send_window(output, NULL, (flyi_box){0, view.top, view.left, view.bottom});
    send_window(output, NULL, (flyi_box){view.right, view.top, width, view.bottom});
    send_window(output, NULL, (flyi_box){0, view.bottom, width, height});
}
