// Comparing a frame's cells with the last frame's.
#include "base/hot.h"

#include "gfx/damage/cells.h"

// Keeps a band's hashes, and marks the cells in which they changed. Only a cell at which a run
// starts, now or before, can be the first of some that changed, or of some that did not.
static FLYI_NOINLINE void keep_band(flyi_cells *cells, flyi_band *band, int32_t row) {
    if (!band->split) {
        flyi_split_band(band);
    }
    const uint32_t *hashes = band->cells;
    uint32_t *starts = cells->starts + row * cells->words,
             *slots = cells->slots + row * cells->columns, *marks = band->marks;
    uint32_t old = cells->heads[row].first, last = cells->heads[row].first = hashes[0];
    for (int32_t left = cells->columns; left > 0; left -= 32) {
        const int32_t base = cells->columns - left;
        const uint32_t old_starts = *starts, real = left < 32 ? (1U << left) - 1 : UINT32_MAX;
        uint32_t new_starts = 0, changed = 0, edges = (old_starts | band->edges) & real;
        do {
            const uint32_t bit = edges & (0U - edges);
            const int32_t column = base + flyi_place_of(bit);
            old = old_starts & bit ? slots[column] : old;
            changed = hashes[column] != old ? changed | (0U - bit) : changed & (bit - 1);
            if (hashes[column] != last) {
                slots[column] = last = hashes[column];
                new_starts |= bit;
            }
            edges ^= bit;
        } while (edges);
        *starts++ = new_starts;
        *marks |= changed & real;
        cells->dirty_count += *marks ? flyi_count_bits(*marks) : 0;
        marks++;
    }
}

// A row whose commands are all as they were is passed over.
void flyi_cells_compare(flyi_cells *cells, const fly_canvas *canvas, uint16_t *starts, int32_t row,
                        int32_t end) {
    int32_t top = row * FLY_CELL_SIZE - cells->phase_y;
    const int32_t bottom = fly_min(end * FLY_CELL_SIZE - cells->phase_y, canvas->height);
    flyi_sweep sweep;
    flyi_sweep_begin(&sweep, canvas, &(flyi_box){0, top, canvas->width, bottom}, FLY_CELL_SIZE,
                     starts);
    flyi_band band = flyi_band_of(cells, canvas);
    const uint32_t backdrop = flyi_mix(FLYI_FOLD, sweep.backdrop);
    const bool may_pass = cells->known && !canvas->borrows_pixels;
    flyi_cells_set_all(cells, false);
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
        if (band.split || cells->words > 1 || cells->starts[row] ||
            cells->heads[row].first != band.uniform) {
            keep_band(cells, &band, row);
        } else if (*band.marks) {
            cells->dirty_count += flyi_count_bits(*band.marks);
        }
    }
    cells->scenery_moved = band.scenery_moved;
}

bool flyi_cells_same_list(flyi_cells *cells, const fly_canvas *canvas) {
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
