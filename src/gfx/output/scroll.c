// The picture lies in the display's memory as a ring, along one axis. Turning the ring by as much
// as a layer has moved leaves that layer's pixels right. Any amount gives a true picture, since the
// comparison allows for it; the choice decides only how much is sent.
#include "gfx/output/scroll.h"

#include <string.h>

#include "gfx/renderer.h"

#define COMMAND_BYTES 3 // that set a panel's first line

static flyi_scroller *take(flyi_output *output, flyi_arena *arena, int32_t *width,
                           int32_t *height) {
    const fly_display *display = &output->display;
    const flyi_view *view = &output->view;
    const bool sideways = display->scrolls_sideways, vertical = sideways == (view->turns & 1);
    const int32_t length = sideways ? view->width : view->height;
    const int32_t shown =
        sideways ? view->box.right - view->box.left : view->box.bottom - view->box.top;
    if (!display->scroll || display->format == FLY_MONO_PAGES || shown % length ||
        length < 2 * FLY_CELL_SIZE) {
        return NULL;
    }
    *(vertical ? height : width) += FLY_CELL_SIZE - 1;
    flyi_scroller *self = flyi_arena_take(arena, 1, sizeof *self);
    const size_t columns = (size_t)flyi_cells_to(*width);
    uint32_t *scratch = flyi_arena_take(arena, (columns + 71) / 32 * 2 + columns + 7, 4);
    if (self) {
        *self = (flyi_scroller){.vertical = vertical,
                                .reversed = view->turns == 2 || view->turns == (sideways ? 1 : 3),
                                .length = length,
                                .scale = shown / length,
                                .leader = -1,
                                .scratch = scratch};
    }
    return self;
}

// ---- Moving the grid ----

// Moves the items of an array towards its start, or by a negative amount away. Those that come in
// are zero.
static void slide(void *items, size_t size, int32_t count, int32_t by) {
    const size_t gap = (size_t)(by < 0 ? -by : by) * size, kept = (size_t)count * size - gap;
    uint8_t *bytes = items;
    memmove(by < 0 ? bytes + gap : bytes, by < 0 ? bytes : bytes + gap, kept);
    memset(by < 0 ? bytes : bytes + kept, 0, gap);
}

// Moves a row by one cell. The cell that comes in takes its neighbour's commands, and no pixels.
static void slide_row(flyi_cells *cells, int32_t row, bool leftwards) {
    uint32_t *slots = cells->slots + row * cells->columns,
             *starts = cells->starts + row * cells->words;
    const int32_t last = cells->columns - 1;
    if (leftwards) {
        cells->heads[row].first = starts[0] & 2 ? slots[1] : cells->heads[row].first;
        for (int32_t i = 0; i < last; i++) {
            slots[i] = slots[i + 1];
        }
        slots[last] = 0;
        for (int32_t i = 0; i < cells->words; i++) {
            starts[i] = starts[i] >> 1 | (i + 1 < cells->words ? starts[i + 1] << 31 : 0);
        }
        starts[0] &= ~1U;
        return;
    }
    for (int32_t i = last; i > 0; i--) {
        slots[i] = slots[i - 1];
    }
    slots[0] = 0;
    flyi_set_bits(starts, last, last + 1, false);
    for (int32_t i = cells->words; i--;) {
        starts[i] = starts[i] << 1 | (i ? starts[i - 1] >> 31 : 0);
    }
}

static void move_grid(flyi_cells *cells, bool vertical, int32_t shift) {
    int32_t *phase = vertical ? &cells->phase_y : &cells->phase_x;
    const int32_t by = flyi_floor_divide(*phase - shift, FLY_CELL_SIZE);
    *phase -= shift + by * FLY_CELL_SIZE;
    *(vertical ? &cells->shift_y : &cells->shift_x) = shift;
    cells->salt = flyi_mix(cells->salt, 1);
    if (vertical && by) {
        slide(cells->heads, sizeof *cells->heads, cells->rows, by);
        slide(cells->slots, 4 * (size_t)cells->columns, cells->rows, by);
        slide(cells->starts, 4 * (size_t)cells->words, cells->rows, by);
    }
    for (int32_t left = vertical ? 0 : by < 0 ? -by : by; left; left--) {
        for (int32_t row = 0; row < cells->rows; row++) {
            slide_row(cells, row, by > 0);
        }
    }
    if (cells->rest) {
        cells->rest = 0;
        cells->known = cells->busy = false;
    }
}

// ---- Moving the glass ----

// Sends the part of a box that lies between two places on the scrolling axis.
FLYI_HOT void send_between(flyi_output *output, const flyi_source *source, const flyi_box *box,
                           int32_t low, int32_t high) {
    flyi_box piece = {box->left, box->top, box->right, box->bottom};
    if (output->display.scrolls_sideways) {
        output->left = low;
        output->right = high;
        piece.left = box->left > low ? box->left : low;
        piece.right = box->right < high ? box->right : high;
    } else {
        piece.top = box->top > low ? box->top : low;
        piece.bottom = box->bottom < high ? box->bottom : high;
    }
    flyi_output_window(output, source, &piece);
}

// The display's memory wraps round within the picture, so a box may be written in two places.
static void send_round(flyi_output *output, const flyi_source *source, const flyi_box *box) {
    const bool sideways = output->display.scrolls_sideways;
    const int32_t start = sideways ? output->view.box.left : output->view.box.top;
    const int32_t end = sideways ? output->view.box.right : output->view.box.bottom;
    const int32_t seam = end - output->offset, first = sideways ? box->left : box->top,
                  after = sideways ? box->right : box->bottom;
    if (first < seam) {
        output->shift = output->offset;
        send_between(output, source, box, start, seam);
    }
    if (after > seam) {
        output->shift = output->offset - (end - start);
        send_between(output, source, box, seam, end);
    }
}

static int32_t offset_after(const fly_renderer *renderer, int32_t shift) {
    const flyi_scroller *self = renderer->scroller;
    return flyi_wrap(renderer->output.offset + (self->reversed ? shift : -shift) * self->scale,
                     self->length * self->scale);
}

// Twelve-bit pixels go in pairs, so a single column cannot lie alone at either end of the ring.
static bool strands_a_column(const fly_renderer *renderer, int32_t offset) {
    const fly_display *display = &renderer->output.display;
    return display->format == FLY_RGB444 && display->scrolls_sideways &&
           (offset == 1 || offset == renderer->scroller->length * renderer->scroller->scale - 1);
}

static void move(fly_renderer *renderer) {
    const flyi_scroller *self = renderer->scroller;
    flyi_output *output = &renderer->output;
    const fly_display *display = &output->display;
    int32_t shift = flyi_choose_shift(renderer);
    shift += strands_a_column(renderer, offset_after(renderer, shift)) ? (shift < 0 ? -1 : 1) : 0;
    renderer->cells.shift_x = renderer->cells.shift_y = 0;
    if (shift) {
        move_grid(&renderer->cells, self->vertical, shift);
    } else if (!renderer->invalid) {
        return;
    }
    output->offset = renderer->invalid ? 0 : offset_after(renderer, shift);
    output->shift = output->left = 0;
    output->right = display->width;
    output->send = output->offset ? send_round : flyi_output_window;
    if (flyi_output_begin(output)) {
        const int32_t start =
            display->scrolls_sideways ? output->view.box.left : output->view.box.top;
        output->result =
            display->scroll(display->user, start, self->length * self->scale, output->offset);
        output->bytes += COMMAND_BYTES;
    }
}

// What has come into sight is not on the glass, whatever the hashes of its cells say.
static void expose(fly_renderer *renderer) {
    flyi_cells *cells = &renderer->cells;
    const bool vertical = renderer->scroller->vertical;
    const int32_t shift = cells->shift_x + cells->shift_y, phase = cells->phase_x + cells->phase_y;
    if (!shift) {
        return;
    }
    const int32_t length = renderer->scroller->length;
    const int32_t first = shift > 0 ? 0 : (length + shift + phase) / FLY_CELL_SIZE;
    const int32_t end = flyi_cells_to((shift > 0 ? shift : length) + phase);
    const flyi_box edge = vertical ? (flyi_box){0, first, cells->columns, end}
                                   : (flyi_box){first, 0, end, cells->rows};
    for (int32_t row = edge.top; row < edge.bottom; row++) {
        for (int32_t column = edge.left; column < edge.right; column++) {
            const int32_t word = row * cells->words + (column >> 5);
            const uint32_t bit = 1U << (column & 31);
            cells->dirty_count += !(cells->dirty[word] & bit);
            cells->dirty[word] |= bit;
            if (!(cells->starts[word] & bit)) {
                cells->slots[row * cells->columns + column] = 0;
            }
        }
    }
}

const fly_scrolling fly_hardware_scrolling = {take, move, expose};
