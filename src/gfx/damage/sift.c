#include "gfx/damage/sift.h"

#include <string.h>

#include "gfx/output/convert.h"

#define TRIAL_FRAMES 3 // the first only learns the hashes
#define MOST_PATIENCE 24
#define PAUSE_FRAMES 180
#define CELLS_A_DROP 32 // it pays if one in so many is dropped

bool flyi_sieve_wanted(flyi_sieve *sieve, uint32_t dirty_count) {
    // Much more to send is a new situation, which deserves a trial at once.
    if (!sieve->patience && (!sieve->pause-- || dirty_count / 2 > sieve->failed_at)) {
        sieve->patience = TRIAL_FRAMES;
        sieve->failed_at = 0;
    }
    return sieve->patience;
}

static void judge(flyi_sieve *sieve, uint32_t dirty_count, uint32_t dropped) {
    if (dropped * CELLS_A_DROP >= dirty_count) {
        sieve->patience = (uint8_t)fly_min(sieve->patience + TRIAL_FRAMES, MOST_PATIENCE);
        sieve->failed_at = 0;
        return;
    }
    sieve->patience--;
    sieve->pause = PAUSE_FRAMES;
    sieve->failed_at = dirty_count > sieve->failed_at ? dirty_count : sieve->failed_at;
}

// Sifts the dirty cells in a box of them, which a target shows. Returns how many it dropped.
static uint32_t drop_unchanged(flyi_cells *cells, const flyi_target *target, flyi_box box,
                               uint32_t seed) {
    uint32_t dropped = 0;
    for (int32_t row = box.top; row < box.bottom; row++) {
        const int32_t y = row * FLY_CELL_SIZE - cells->phase_y;
        const bool whole_rows = y >= target->box.top && y + FLY_CELL_SIZE <= target->box.bottom;
        uint32_t *dirty = cells->dirty + row * cells->words,
                 *slots = cells->slots + row * cells->columns;
        const uint32_t *starts = cells->starts + row * cells->words;
        for (int32_t column = box.left; column < box.right; column++) {
            const uint32_t bit = 1U << (column & 31);
            const int32_t x = column * FLY_CELL_SIZE - cells->phase_x;
            if (!(dirty[column >> 5] & ~starts[column >> 5] & bit)) {
                continue;
            }
            const uint32_t old = slots[column];
            if (!whole_rows || x < 0 || x + FLY_CELL_SIZE > target->box.right) {
                slots[column] = 0;
                continue;
            }
            slots[column] = flyi_hash_cell(flyi_target_at(target, x, y), target->stride, seed);
            if (slots[column] == old) {
                dirty[column >> 5] &= ~bit;
                dropped++;
            }
        }
    }
    return dropped;
}

// Sifts a window of cells, at least one row of which fits the output's stage.
static uint32_t sift_window(flyi_cells *cells, flyi_output *output, const flyi_source *source,
                            flyi_box window, uint32_t seed) {
    flyi_box pixels = flyi_cell_pixels(cells, source->canvas, window);
    if (flyi_box_empty(pixels)) {
        return 0;
    }
    pixels.top = window.top * FLY_CELL_SIZE - cells->phase_y;
    pixels.right = fly_min((pixels.right + 1) & ~1, source->canvas->width); // as it will be sent
    flyi_bands bands;
    flyi_bands_begin(&bands, source, &pixels, flyi_output_stage(output).count, output->starts);
    const flyi_source painted = {.painted = &bands.target};
    uint32_t dropped = 0;
    for (flyi_box part = window;
         part.top < window.bottom && bands.target.box.bottom < pixels.bottom;
         part.top = part.bottom) {
        part.bottom = fly_min(part.top + bands.rows / FLY_CELL_SIZE, window.bottom);
        flyi_bands_paint(&bands, flyi_output_stage(output).pixels);
        dropped += drop_unchanged(cells, &bands.target, part, seed);
        for (flyi_box kept;
             flyi_output_resends(output) && flyi_windows_next(cells, cells->dirty, &part, &kept);) {
            flyi_output_send(output, &painted, flyi_cell_pixels(cells, source->canvas, kept));
        }
    }
    return dropped;
}

void flyi_sift(flyi_sieve *sieve, flyi_cells *cells, flyi_output *output,
               const flyi_source *source) {
    // A target's edges are even, which takes up to two more pixels when the grid's are not.
    const int32_t widest =
        (flyi_output_stage(output).count / FLY_CELL_SIZE - cells->phase_x % 2 * 2) / FLY_CELL_SIZE;
    uint32_t dropped = 0;
    if (widest < 1) {
        flyi_sieve_forget(sieve);
    } else {
        memcpy(cells->pending, cells->dirty, (size_t)(cells->words * cells->rows) * 4);
        flyi_box all = {0, 0, cells->columns, cells->rows};
        for (flyi_box window; flyi_windows_next(cells, cells->pending, &all, &window);) {
            for (flyi_box part = window; part.left < window.right; part.left = part.right) {
                part.right = fly_min(part.left + widest, window.right);
                dropped += sift_window(cells, output, source, part, sieve->seed);
            }
        }
    }
    judge(sieve, cells->dirty_count, dropped);
}
