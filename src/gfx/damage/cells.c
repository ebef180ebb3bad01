// Comparing a frame's cells with the last frame's.
#include "base/hot.h"

#include "gfx/damage/cells.h"

#include <string.h>

// How long comparing may stop for. The row that is still compared usually ends it sooner.
#define REST_FRAMES 48

// Keeps a word's worth of hashes, and gives a bit for each that has changed. `runs` has the old and
// the new hash of the cell before.
FLYI_HOT uint32_t keep_word(const uint32_t *cell, const uint32_t *end, uint32_t *slot,
                            uint32_t *starts, uint32_t runs[2]) {
    const uint32_t old_starts = *starts;
    uint32_t new_starts = 0, changed = 0, bit = 1;
    do {
        const uint32_t hash = *cell;
        if (old_starts & bit) {
            runs[0] = *slot;
        }
        if (hash != runs[0]) {
            changed |= bit;
        }
        if (hash != runs[1]) {
            *slot = runs[1] = hash;
            new_starts |= bit;
        }
        bit <<= 1;
        slot++;
    } while (++cell != end);
    *starts = new_starts;
    return changed;
}

// Keeps a band's hashes, and marks the cells in which they changed.
static FLYI_NOINLINE void keep_band(flyi_cells *cells, flyi_band *band, int32_t row) {
    uint32_t *starts = cells->starts + row * cells->words;
    flyi_cell_row *head = &cells->heads[row];
    if (!band->split) {
        if (cells->words == 1 && !*starts && head->first == band->uniform) {
            return;
        }
        flyi_split_band(band);
    }
    uint32_t runs[] = {head->first, band->cells[0]};
    head->first = band->cells[0];
    for (int32_t word = 0, column = 0; word < cells->words; word++, column += 32) {
        band->marks[word] |=
            keep_word(band->cells + column, band->cells + fly_min(column + 32, cells->columns),
                      cells->slots + row * cells->columns + column, starts + word, runs);
    }
}

static uint32_t count_bits(uint32_t word) {
    word -= word >> 1 & 0x55555555U;
    word = (word & 0x33333333U) + (word >> 2 & 0x33333333U);
    return ((word + (word >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24;
}

FLYI_NOINLINE uint32_t flyi_count_row(const flyi_cells *cells, const uint32_t *row) {
    uint32_t count = 0;
    for (const uint32_t *end = row + cells->words; row != end; row++) {
        count += count_bits(*row);
    }
    return count;
}

static FLYI_NOINLINE void set_all(flyi_cells *cells, bool dirty) {
    memset(cells->dirty, dirty ? 0xFF : 0, (size_t)(cells->words * cells->rows) * 4);
    cells->dirty_count = dirty ? (uint32_t)(cells->columns * cells->rows) : 0;
}

// Compares some rows of cells. One whose commands are all as they were is passed over.
static FLYI_NOINLINE void compare(flyi_cells *cells, const fly_canvas *canvas, uint16_t *starts,
                                  int32_t row, int32_t end) {
    int32_t top = row * FLY_CELL_SIZE - cells->phase_y;
    const int32_t bottom = fly_min(end * FLY_CELL_SIZE - cells->phase_y, canvas->height);
    flyi_sweep sweep;
    flyi_sweep_begin(&sweep, canvas, &(flyi_box){0, top, canvas->width, bottom}, FLY_CELL_SIZE,
                     starts);
    flyi_band band = flyi_band_of(cells, canvas);
    const uint32_t backdrop = flyi_mix(FLYI_FOLD, sweep.backdrop);
    const bool may_pass = cells->known && !canvas->borrows_pixels;
    set_all(cells, false);
    for (; top < bottom; row++, top += FLY_CELL_SIZE) {
        const uint32_t first = flyi_sweep_step(&sweep, top);
        uint32_t commands = backdrop + cells->salt;
        for (uint32_t link = first; link; link = flyi_linked(sweep.list, link)->next) {
            commands = commands * FLYI_FOLD + flyi_linked(sweep.list, link)->hash;
        }
        if (may_pass && commands == cells->heads[row].commands) {
            continue;
        }
        cells->heads[row].commands = commands;
        flyi_band_enter(&band, canvas, top);
        band.marks = cells->dirty + row * cells->words;
        flyi_hash_band(&band, backdrop, sweep.list, first);
        keep_band(cells, &band, row);
        cells->dirty_count += flyi_count_row(cells, band.marks);
    }
}

// Whether the list is the same as the last frame's, which makes an idle screen nearly free.
static bool same_list(flyi_cells *cells, const fly_canvas *canvas) {
    uint32_t hash = 1 + cells->salt, count = 0, last_hash = cells->list_hash;
    const flyi_command *command;
    for (uint32_t link = canvas->last; link; link = command->previous, count++) {
        command = flyi_linked(canvas->list, link);
        hash = hash * FLYI_FOLD + command->hash;
    }
    cells->list_hash = hash;
    cells->command_count = count;
    return hash == last_hash && !canvas->borrows_pixels;
}

// Spends a frame of a rest. It ends at once if the middle row shows that the scene has calmed down.
static void rest(flyi_cells *cells, const fly_canvas *canvas, uint16_t *starts) {
    compare(cells, canvas, starts, (cells->rows - 1) / 2, (cells->rows + 1) / 2);
    cells->busy = 3 * cells->dirty_count > 2 * (uint32_t)cells->columns;
    cells->rest = cells->busy ? (uint8_t)(cells->rest - 1) : 0;
    cells->known = cells->rest;
}

bool flyi_cells_update(flyi_cells *cells, const fly_canvas *canvas, uint16_t *starts,
                       bool tracking) {
    const bool same = same_list(cells, canvas);
    if (!tracking) {
        cells->rest = 0;
        cells->known = false;
    } else if (cells->rest) {
        rest(cells, canvas, starts);
    }
    if (!tracking || cells->rest) {
        set_all(cells, true);
        return false;
    }
    const bool known = cells->known;
    if (!same || !known) {
        compare(cells, canvas, starts, 0, cells->rows);
    }
    if (same || !known) {
        set_all(cells, !same);
    }
    cells->known = true;
    return known || same;
}

void flyi_cells_dirty_all(flyi_cells *cells) {
    set_all(cells, true);
}

// About what sending the dirty cells costs, in cells. Each run of them may need a window.
static uint32_t sending_cost(const flyi_cells *cells) {
    uint32_t runs = 0;
    for (int32_t i = 0; i < cells->words * cells->rows; i++) {
        runs += count_bits(cells->dirty[i] & ~(cells->dirty[i] << 1));
    }
    uint32_t cost = flyi_window_cost(cells);
    uint32_t sixteenths = cost < cells->cell_bytes ? 16 * cost / cells->cell_bytes : 16;
    return cells->dirty_count + runs * sixteenths / 16;
}

// Twice running is a busy scene rather than a cut.
void flyi_cells_plan_rest(flyi_cells *cells) {
    const uint32_t all = (uint32_t)(cells->columns * cells->rows), most = all - all / 24;
    const bool was_busy = cells->busy;
    cells->busy = 2 * cells->dirty_count >= most && sending_cost(cells) >= most;
    if (cells->busy && was_busy) {
        cells->rest = REST_FRAMES;
        set_all(cells, true);
    }
}
