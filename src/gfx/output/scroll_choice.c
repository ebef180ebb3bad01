// Choosing the layer that the glass follows, by an estimate of what each would leave to send.
#include <string.h>

#include "gfx/damage/band.h"
#include "gfx/renderer.h"

#define SAMPLED_ROWS 3   // one row of cells in so many is tried, to choose a layer
#define CHOICE_FRAMES 16 // that a choice lasts, while the layers go on moving as they did

static FLYI_NOINLINE void hash_row(flyi_band *band, uint8_t *list, uint32_t link) {
    flyi_hash_band(band, 0, list, link);
}

// About how many cells of one row must be sent. Those that the salt reaches are left behind.
static uint32_t row_cost(flyi_cells *cells, flyi_band *band, uint8_t *list, uint32_t link) {
    uint32_t *spare = band->marks + cells->words;
    memset(band->marks, 0, (size_t)cells->words * 4);
    hash_row(band, list, link);
    if (band->shift_x || band->shift_y) {
        flyi_band salted = *band;
        salted.salt++;
        salted.comparing = false;
        salted.cells = spare + cells->words;
        salted.marks = spare;
        hash_row(&salted, list, link);
        for (int32_t column = 0; column < cells->columns; column++) {
            if ((band->split ? band->cells[column] : band->uniform) !=
                (salted.split ? salted.cells[column] : salted.uniform)) {
                band->marks[column >> 5] |= 1U << (column & 31);
            }
        }
    }
    uint32_t count = 0;
    for (int32_t word = 0; word < cells->words; word++) {
        count += flyi_count_bits(band->marks[word]);
    }
    return count;
}

// About how many cells a frame would send, in the rows that are tried, if the glass moved so far.
static uint32_t cost_of(fly_renderer *renderer, int32_t shift) {
    flyi_scroller *self = renderer->scroller;
    flyi_cells *cells = &renderer->cells;
    const fly_canvas *canvas = &renderer->canvas;
    flyi_band band = flyi_band_of(cells, canvas);
    band.comparing = true;
    band.shift_x = self->vertical ? 0 : shift;
    band.shift_y = self->vertical ? shift : 0;
    band.marks = self->scratch;
    flyi_sweep sweep;
    flyi_sweep_begin(&sweep, canvas, &(flyi_box){0, 0, canvas->width, canvas->height},
                     FLY_CELL_SIZE, renderer->output.starts);
    const int32_t edge =
        (self->vertical ? cells->columns : cells->rows) * flyi_cells_to(shift < 0 ? -shift : shift);
    uint32_t cost = (uint32_t)edge / SAMPLED_ROWS;
    for (int32_t row = 0; row * FLY_CELL_SIZE < canvas->height; row++) {
        const uint32_t link = flyi_sweep_step(&sweep, row * FLY_CELL_SIZE);
        if (row % SAMPLED_ROWS == 1) {
            flyi_band_enter(&band, canvas, row * FLY_CELL_SIZE);
            cost += row_cost(cells, &band, sweep.list, link);
        }
    }
    return cost;
}

static int32_t best_layer(fly_renderer *renderer, const int32_t *moves, int32_t count) {
    uint32_t least = cost_of(renderer, 0);
    int32_t best = -1;
    for (int32_t i = 0; i < count; i++) {
        if (moves[i] && (i == 0 || moves[i] != moves[i - 1])) {
            const uint32_t cost = cost_of(renderer, moves[i]);
            best = cost < least ? i : best;
            least = cost < least ? cost : least;
        }
    }
    return best;
}

int32_t flyi_choose_shift(fly_renderer *renderer) {
    flyi_scroller *self = renderer->scroller;
    const uint32_t used = renderer->canvas.used_slots;
    int32_t count = 0;
    int32_t moves[FLYI_LAYER_SLOTS];
    uint32_t gait = 0;
    for (int32_t i = 0; used >> i; count = ++i) {
        if (!(used >> i & 1)) {
            moves[i] = 0;
            continue;
        }
        const flyi_layer_memory *layer = &renderer->layer_memory[i];
        const int32_t place = self->vertical ? layer->y : layer->x, moved = place - self->places[i];
        self->places[i] = place;
        moves[i] = moved > -self->length / 2 && moved < self->length / 2 ? moved : 0;
        gait |= (moves[i] ? 1U + (i && moves[i] == moves[i - 1]) : 0) << 2 * i;
    }
    if (!gait || renderer->invalid || renderer->full_redraw) {
        return 0;
    }
    if (gait != self->gait || --self->choice_left <= 0) {
        self->gait = gait;
        self->choice_left = CHOICE_FRAMES;
        self->leader = best_layer(renderer, moves, count);
    }
    return self->leader < 0 ? 0 : moves[self->leader];
}
