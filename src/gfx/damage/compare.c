// Comparing a frame's cells with the last frame's.
#include "base/hot.h"

#include "gfx/damage/band.h"
#include "gfx/damage/cells.h"

// The hashes of the runs of cells that have been reached, in the last frame and in this one.
typedef struct run_hashes {
    uint32_t old, fresh;
} run_hashes;

// Keeps a word's worth of hashes, and gives a bit for each that has changed. Only a cell at which a
// run starts, now or before, can be the first of some that changed, or of some that did not.
FLYI_HOT uint32_t keep_word(const uint32_t *hashes, uint32_t *slots, uint32_t *starts,
                            uint32_t edges, run_hashes *runs) {
    const uint32_t old_starts = *starts;
    uint32_t new_starts = 0, changed = runs->old != runs->fresh ? UINT32_MAX : 0;
    for (edges |= old_starts; edges; edges &= edges - 1) {
        const uint32_t bit = edges & (0U - edges);
        const int32_t column = flyi_place_of(bit);
        const uint32_t hash = hashes[column];
        runs->old = old_starts & bit ? slots[column] : runs->old;
        changed = hash != runs->old ? changed | (0U - bit) : changed & (bit - 1);
        if (hash != runs->fresh) {
            slots[column] = runs->fresh = hash;
            new_starts |= bit;
        }
    }
    *starts = new_starts;
    return changed;
}

// Keeps a band's hashes, and marks the cells in which they changed.
FLYI_HOT void keep_band(flyi_cells *cells, flyi_band *band, int32_t row) {
    uint32_t *starts = cells->starts + row * cells->words,
             *slots = cells->slots + row * cells->columns;
    if (!band->split && (cells->words > 1 || *starts)) {
        flyi_split_band(band);
    }
    run_hashes runs = {cells->heads[row].first, band->split ? band->cells[0] : band->uniform};
    cells->heads[row].first = runs.fresh;
    int32_t word = 0;
    do {
        const int32_t left = cells->columns - 32 * word;
        const uint32_t real = left < 32 ? (1U << left) - 1 : UINT32_MAX;
        const uint32_t marks =
            band->marks[word] | (real & keep_word(band->cells + 32 * word, slots + 32 * word,
                                                  starts + word, band->edges & real, &runs));
        band->marks[word] = marks;
        cells->dirty_count += marks ? flyi_count_bits_inline(marks) : 0;
    } while (++word != cells->words);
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
    // As a fill of that colour leaves the cells that it hides, so that one may grow to cover them
    // all.
    const uint32_t backdrop = FLYI_FOLD * FLYI_FOLD + flyi_fill_hash(FLYI_OPAQUE, sweep.backdrop);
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
        keep_band(cells, &band, row);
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
