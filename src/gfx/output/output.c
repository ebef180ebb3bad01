#include "base/hot.h"

#include "gfx/output/output.h"

#include "gfx/output/convert.h"

#define PAGE_ROWS 8

FLYI_NOINLINE bool flyi_output_begin(flyi_output *output) {
    if (!output->begun && output->display.begin) {
        output->result = output->display.begin(output->display.user);
    }
    output->begun = true;
    return output->result == FLY_OK;
}

FLYI_HOT bool open_window(flyi_output *output, const flyi_box *window) {
    if (output->begun ? output->result != FLY_OK : !flyi_output_begin(output)) {
        return false;
    }
    int32_t count = (window->right - window->left) * (window->bottom - window->top);
    output->windows++;
    output->bytes += FLYI_WINDOW_BYTES + flyi_format_bytes(output->display.format, count);
    return output->display.write != NULL;
}

bool flyi_open_window(flyi_output *output, const flyi_box *window) {
    return open_window(output, window);
}

FLYI_NOINLINE void flyi_write_strip(flyi_output *output, const flyi_box *window, int32_t top,
                                    int32_t bottom) {
    const fly_display *display = &output->display;
    const int32_t width = window->right - window->left, count = width * (bottom - top);
    uint8_t *pixels = output->strips[0];
    if (FLY_WITH_CONVERSION && display->format != FLY_RGB565_BE) {
        flyi_convert(display->format, pixels, count);
    }
    const int32_t across = display->scrolls_sideways ? output->shift : 0,
                  down = output->shift - across;
    const fly_strip strip = {
        {window->left + across, window->top + down, width, window->bottom - window->top},
        top + down,
        bottom - top,
        pixels,
        flyi_format_bytes(display->format, count)};
    output->result = display->write(display->user, &strip);
    if (output->result == FLY_OK) {
        output->strips[0] = output->strips[1];
        output->strips[1] = pixels;
    }
}

// Sends a window whose pixels are logical ones. Colours are painted straight into the strips.
static void send_direct(flyi_output *output, const flyi_source *source, const flyi_box *window) {
    const int32_t y = output->view.box.top, width = window->right - window->left;
    const int32_t left = window->left - output->view.box.left;
    const flyi_box logical = {left, window->top - y, left + width, window->bottom - y};
    flyi_bands bands;
    const flyi_target *band = &bands.target;
    flyi_bands_begin(&bands, source, &logical, flyi_output_stage(output).count, output->starts);
    while (band->box.bottom < logical.bottom && output->result == FLY_OK) {
        flyi_bands_paint(&bands, flyi_output_stage(output).pixels);
        const int32_t rows = band->box.bottom - band->box.top;
        if (FLY_WITH_CONVERSION && output->work.count) {
            for (int32_t page = 0; page < rows / PAGE_ROWS; page++) {
                flyi_pack_page(output->strips[0] + page * width,
                               band->pixels + page * PAGE_ROWS * width, width);
            }
        } else if (band->stride != width) {
            for (int32_t row = 1; row < rows; row++) {
                flyi_copy_line(band->pixels + row * width, 1, band->pixels + row * band->stride,
                               width);
            }
        }
        flyi_write_strip(output, window, band->box.top + y, band->box.bottom + y);
    }
}

static FLYI_NOINLINE void send_aligned(flyi_output *output, const flyi_source *source,
                                       const flyi_box *window) {
    if (FLY_WITH_CONVERSION && (output->sampled || !source->canvas)) {
        flyi_send_sampled(output, source, window);
    } else if (open_window(output, window)) {
        if (source->painted) {
            source->resend(output, source->painted, window);
        } else {
            send_direct(output, source, window);
        }
    }
}

FLYI_NOINLINE void flyi_output_window(flyi_output *output, const flyi_source *source,
                                      const flyi_box *box) {
    flyi_box window = {box->left, box->top, box->right, box->bottom};
    if (window.left >= window.right || window.top >= window.bottom) {
        return;
    }
    const fly_pixel_format format = FLY_WITH_CONVERSION ? output->display.format : FLY_RGB565_BE;
    if (format == FLY_MONO_PAGES) {
        window.top &= -PAGE_ROWS;
        window.bottom = (window.bottom + PAGE_ROWS - 1) & -PAGE_ROWS;
    } else if (format == FLY_RGB444 && (window.right - window.left) % 2) {
        if (window.right < output->right) {
            window.right++;
        } else if (window.left > output->left) {
            window.left--;
        } else {
            // All of an odd width takes two windows, which share a column.
            send_aligned(output, source,
                         &(flyi_box){window.right - 2, window.top, window.right, window.bottom});
            window.right--;
        }
    }
    send_aligned(output, source, &window);
}

void flyi_output_send(flyi_output *output, const flyi_source *source, const flyi_box *logical) {
    const int32_t x = output->view.box.left, y = output->view.box.top;
    flyi_box shown = {x + logical->left, y + logical->top, x + logical->right, y + logical->bottom};
    if (FLY_WITH_CONVERSION && output->sampled) {
        flyi_view_show(&output->view, logical, &shown);
    } else if ((logical->right - logical->left) % 2 > 0 && !source->painted) {
        // Rows of an even width need no packing.
        shown.left -= logical->left > 0;
        shown.right += logical->left == 0;
    }
    if (output->offset || output->display.format > FLY_RGB565_LE) {
        output->send(output, source, &shown);
    } else if (!flyi_box_empty(shown)) {
        send_aligned(output, source, &shown);
    }
}
