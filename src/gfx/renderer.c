// A frame, from its beginning to its last strip.
#include "gfx/renderer.h"

#include <flywheel/config.h>

#include "base/link.h"
#include "gfx/damage/windows.h"

extern FLYI_OPTIONAL const flyi_sifting flyi_sifter;

static void empty_list(fly_renderer *self) {
    fly_canvas *canvas = &self->canvas;
    flyi_budget_renew(&self->budget, canvas);
    canvas->next_slot = 0;
    canvas->used_slots = 0;
    canvas->borrows_pixels = false;
}

fly_canvas *fly_renderer_begin(fly_renderer *renderer, uint32_t time_ms) {
    fly_canvas *canvas = &renderer->canvas;
    // The layers remember a frame that was begun, though it was never shown.
    renderer->invalid |= renderer->open;
    renderer->open = true;
    empty_list(renderer);
    canvas->origin_x = canvas->origin_y = 0;
    canvas->clip = (flyi_box){0, 0, canvas->width, canvas->height};
    canvas->time_ms = time_ms;
    return canvas;
}

void flyi_find_damage(fly_renderer *renderer) {
    flyi_cells *cells = &renderer->cells;
    const fly_display *display = &renderer->output.display;
    if (renderer->scroller) {
        display->scrolling->move(renderer);
    }
    renderer->compared = flyi_cells_update(cells, &renderer->canvas, renderer->output.starts,
                                           !renderer->full_redraw) &&
                         !renderer->invalid;
    if (renderer->invalid) {
        flyi_cells_set_all(cells, true);
    } else if (renderer->compared && renderer->scroller) {
        display->scrolling->expose(renderer);
    }
}

// Makes one more cell dirty, in rotation, which heals a collision or a glitch on the bus.
static void heal(flyi_cells *cells) {
    const int32_t row = cells->healed / cells->columns, column = cells->healed % cells->columns;
    cells->dirty[row * cells->words + column / 32] |= 1U << column % 32;
    cells->healed = (cells->healed + 1) % (cells->columns * cells->rows);
}

static void send_windows(fly_renderer *self) {
    const flyi_sifting *sifter = &flyi_sifter;
    flyi_cells *cells = &self->cells;
    flyi_output *output = &self->output;
    flyi_ink_cache inks;
    const flyi_source source = {.canvas = &self->canvas, .inks = flyi_empty_ink_cache(&inks)};
    if (FLY_WITH_CONVERSION && self->invalid) {
        flyi_output_borders(output);
    }
    const bool sifted = sifter && self->compared && cells->dirty_count && output->display.write &&
                        sifter->sift(&self->sieve, cells, output, &source);
    if (!sifted && self->compared) {
        flyi_cells_plan_rest(cells);
    }
    if (!sifted && cells->dirty_count) {
        flyi_sieve_forget(&self->sieve);
    }
    heal(cells);
    if (!sifted && cells->dirty_count == (uint32_t)(cells->columns * cells->rows)) {
        flyi_output_send(output, &source,
                         &(flyi_box){0, 0, self->canvas.width, self->canvas.height});
    } else {
        flyi_send_cells(cells, output, &source);
    }
}

static fly_result note_result(fly_renderer *self, fly_result result) {
    if (result != FLY_OK) {
        self->invalid = true;
        if (self->stats.failed_frames++ == 0) {
            fly_log_to(&self->canvas.logger, FLY_LOG_WARNING,
                       "the display failed (%s); any more failures are only counted",
                       fly_result_string(result));
        }
    }
    return result;
}

static void update_stats(fly_renderer *self) {
    fly_canvas *canvas = &self->canvas;
    fly_renderer_stats *stats = &self->stats;
    stats->bytes_sent = self->output.bytes;
    stats->total_bytes_sent += self->output.bytes;
    stats->windows = self->output.windows;
    stats->dirty_cells = self->cells.dirty_count;
    stats->commands = self->cells.command_count;
    stats->list_bytes = flyi_list_wanted(canvas) - canvas->missing;
    if (stats->list_bytes > stats->list_high_water) {
        stats->list_high_water = stats->list_bytes;
    }
    if (stats->dropped_commands != canvas->dropped) {
        flyi_budget_advise(&self->budget, canvas);
    }
    stats->dropped_commands = canvas->dropped;
    stats->invalid_commands = canvas->invalid;
}

fly_result fly_renderer_end(fly_renderer *renderer) {
    flyi_output *output = &renderer->output;
    output->bytes = output->windows = 0;
    output->begun = false;
    output->result = FLY_OK;
    renderer->find_damage(renderer);
    send_windows(renderer);
    update_stats(renderer);
    renderer->open = renderer->invalid = false;
    return note_result(renderer, renderer->output.result);
}

fly_result fly_renderer_wait(fly_renderer *renderer) {
    const fly_display *display = &renderer->output.display;
    return note_result(renderer, display->wait ? display->wait(display->user) : FLY_OK);
}

void fly_renderer_invalidate(fly_renderer *renderer) {
    renderer->invalid = true;
}

void fly_renderer_set_full_redraw(fly_renderer *renderer, bool full_redraw) {
    renderer->full_redraw = full_redraw;
}

void fly_renderer_set_pack(fly_renderer *renderer, const fly_pack *pack) {
    empty_list(renderer);
    renderer->canvas.pack = pack;
    renderer->invalid = true;
}

const fly_renderer_stats *fly_renderer_get_stats(const fly_renderer *renderer) {
    return &renderer->stats;
}

bool fly_renderer_to_logical(const fly_renderer *renderer, int32_t *x, int32_t *y) {
    return flyi_view_to_logical(&renderer->output.view, x, y);
}
