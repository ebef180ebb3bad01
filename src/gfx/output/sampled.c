// Sending a picture that is turned or scaled.
//
// It is painted in bands from its logical top down, as any other is, and each line of the display
// is filled from one logical row. A line is a row of the display, or a column after a quarter turn.
// Only an upright picture's lines come in the order that a window needs; for the rest, each strip
// is a window of its own.
#include <string.h>

#include "gfx/output/convert.h"
#include "gfx/output/output.h"

typedef struct sampler {
    flyi_output *output;
    flyi_bands bands;
    bool sideways, backwards; // lines are columns; they come from the right or the bottom
} sampler;

// Where a logical row would start. A band lies as far into its memory as it is into the screen.
static const flyi_pixel *painted_row(sampler *self, int32_t y) {
    const flyi_target *band = &self->bands.target;
    while (y >= band->box.bottom) {
        flyi_bands_paint(&self->bands, self->output->work.pixels + band->box.left);
    }
    return self->output->work.pixels + (y - band->box.top) * band->stride;
}

// One line of a strip, and where its pixels come from.
typedef struct line {
    int32_t x, y, count; // within the strip
    const flyi_pixel *row;
    const uint16_t *offsets;
} line;

static void light_line(const sampler *self, line at, int32_t width) {
    const uint32_t by[] = {FLYI_BRIGHTNESS_FACTORS};
    for (int32_t i = 0; i < at.count; i++, at.x += !self->sideways, at.y += self->sideways) {
        const uint32_t lit = flyi_brightness(at.row[at.offsets[i] / 2], by) >> 15;
        self->output->strips[0][(at.y >> 3) * width + at.x] |= (uint8_t)(lit << (at.y & 7));
    }
}

static void color_line(const sampler *self, line at, int32_t width) {
    const flyi_view *view = &self->output->view;
    flyi_pixel *to = (flyi_pixel *)self->output->strips[0] + at.y * width + at.x;
    const int32_t step = self->sideways ? width : 1, last = at.count - 1;
    const int32_t shown =
        self->sideways ? view->box.bottom - view->box.top : view->box.right - view->box.left;
    const int32_t logical = self->sideways ? view->height : view->width;
    if (shown == logical && view->turns & 2) {
        flyi_copy_line(to + last * step, -step, at.row + at.offsets[last] / 2, at.count);
    } else if (shown == logical) {
        flyi_copy_line(to, step, at.row + at.offsets[0] / 2, at.count);
    } else if (shown == 2 * logical && !view->turns && at.count % 4 == 0 &&
               at.offsets[0] == at.offsets[1]) {
        flyi_double_line(to, at.row + at.offsets[0] / 2, at.count / 2);
    } else {
        flyi_pick_line(to, step, at.row, at.offsets, at.count);
    }
}

// Fills the part of a strip that shows the picture.
static void fill_strip(sampler *self, const flyi_box *strip, const flyi_box *inside) {
    const flyi_output *output = self->output;
    const flyi_view *view = &output->view;
    const fly_area shown = flyi_area_of(view->box), area = flyi_area_of(*inside);
    const bool mono = output->display.format == FLY_MONO_PAGES, sideways = self->sideways;
    const int32_t width = strip->right - strip->left, lines = sideways ? area.width : area.height;
    const int32_t height = sideways ? view->width : view->height;
    line at = {.count = sideways ? area.height : area.width,
               .offsets = output->offsets + (sideways ? area.y - shown.y : area.x - shown.x)};
    for (int32_t i = 0, last_y = -1; i < lines; i++) {
        const int32_t n = self->backwards ? lines - 1 - i : i;
        int32_t y = sideways ? flyi_view_sample(area.x - shown.x + n, height, shown.width)
                             : flyi_view_sample(area.y - shown.y + n, height, shown.height);
        y = self->backwards ? height - 1 - y : y;
        at.x = area.x - strip->left + (sideways ? n : 0);
        at.y = area.y - strip->top + (sideways ? 0 : n);
        at.row = painted_row(self, y);
        if (mono) {
            light_line(self, at, width);
        } else if (y == last_y && !sideways) {
            flyi_pixel *to = (flyi_pixel *)output->strips[0] + at.y * width;
            memcpy(to, self->backwards ? to + width : to - width, (size_t)width * sizeof *to);
        } else {
            color_line(self, at, width);
        }
        last_y = y;
    }
}

static void send_strip(sampler *self, const flyi_source *source, const flyi_box *window,
                       const flyi_box *strip) {
    flyi_output *output = self->output;
    const bool mono = output->display.format == FLY_MONO_PAGES;
    const flyi_box inside = flyi_box_meet(*strip, output->view.box);
    if (mono || !source->canvas || memcmp(&inside, strip, sizeof inside) != 0) {
        const int32_t count = (strip->right - strip->left) * (strip->bottom - strip->top);
        memset(output->strips[0], 0, (size_t)(mono ? count / 8 : count * 2));
    }
    if (source->canvas && !flyi_box_empty(inside)) {
        fill_strip(self, strip, &inside);
    }
    flyi_write_strip(output, window, strip->top, strip->bottom);
}

// Sends a box, a strip of which holds at least one line that suits the format.
static void send_slab(sampler *self, const flyi_source *source, const flyi_box *box) {
    flyi_output *output = self->output;
    const fly_pixel_format format = output->display.format;
    const bool one_window = !self->sideways && !self->backwards;
    if (one_window && !flyi_open_window(output, box)) {
        return;
    }
    const flyi_box inside = flyi_box_meet(*box, output->view.box);
    if (source->canvas && !flyi_box_empty(inside)) {
        flyi_box logical = flyi_view_sampled(&output->view, inside);
        logical.left &= ~1;
        flyi_bands_begin(&self->bands, source, &logical, output->work.count - logical.left,
                         output->starts);
    }
    flyi_box strip = *box;
    int32_t *low = self->sideways ? &strip.left : &strip.top,
            *high = self->sideways ? &strip.right : &strip.bottom;
    const int32_t first = *low, end = *high;
    const int32_t lines = self->sideways ? output->strip_pixels / (box->bottom - box->top) &
                                               (format == FLY_RGB444 ? -2 : -1)
                                         : output->strip_pixels / (box->right - box->left) &
                                               (format == FLY_MONO_PAGES ? -8 : -1);
    for (int32_t done = 0; done < end - first && output->result == FLY_OK; done += lines) {
        *low = self->backwards ? fly_max(end - done - lines, first) : first + done;
        *high = self->backwards ? end - done : fly_min(*low + lines, end);
        if (one_window || flyi_open_window(output, &strip)) {
            send_strip(self, source, one_window ? box : &strip, &strip);
        }
    }
}

void flyi_send_sampled(flyi_output *output, const flyi_source *source, const flyi_box *box) {
    const uint32_t turns = source->canvas ? output->view.turns : 0;
    sampler self = {.output = output, .sideways = turns & 1, .backwards = turns == 1 || turns == 2};
    const fly_pixel_format format = output->display.format;
    const int32_t tallest = !self.sideways ? FLY_SCREEN_MAX_SIDE
                                           : output->strip_pixels / (format == FLY_RGB444 ? 2 : 1);
    for (flyi_box slab = *box; slab.top < box->bottom; slab.top = slab.bottom) {
        slab.bottom = fly_min(slab.top + tallest, box->bottom);
        send_slab(&self, source, &slab);
    }
}

void flyi_output_borders(flyi_output *output) {
    static const flyi_source black = {0};
    const flyi_box view = output->view.box;
    const int32_t width = output->display.width, height = output->display.height;
    flyi_output_window(output, &black, &(flyi_box){0, 0, width, view.top});
    flyi_output_window(output, &black, &(flyi_box){0, view.top, view.left, view.bottom});
    flyi_output_window(output, &black, &(flyi_box){view.right, view.top, width, view.bottom});
    flyi_output_window(output, &black, &(flyi_box){0, view.bottom, width, height});
}
