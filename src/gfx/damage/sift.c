#include "base/hot.h"

#include "gfx/damage/sift.h"

#include <string.h>

#include "gfx/damage/windows.h"
#include "gfx/output/resend.h"

#define TRIAL_FRAMES 3  // the first only learns the hashes
#define MOVING_FRAMES 8 // slow scenery does not move in every frame
#define MOST_PATIENCE 24
#define PAUSE_FRAMES 180
#define CELLS_A_DROP 32 // it pays if one in so many is dropped

static bool is_wanted(flyi_sieve *sieve, const flyi_cells *cells) {
    const uint32_t dirty_count = cells->dirty_count;
    sieve->moving =
        cells->scenery_moved ? MOVING_FRAMES : (uint8_t)(sieve->moving - (sieve->moving > 0));
    // Sprites alone seldom save much, so they are sifted only while that costs little.
    if (!sieve->moving && 8 * dirty_count > (uint32_t)(cells->columns * cells->rows)) {
        return false;
    }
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

// Rows of one colour are common where anything is dropped, and take a quarter of the work.
static FLYI_NOINLINE uint32_t hash_cell(const flyi_pixel *pixels, int32_t stride, uint32_t hash) {
    const ptrdiff_t end = FLY_CELL_SIZE * (ptrdiff_t)stride;
    for (ptrdiff_t row = 0; row != end; row += stride) {
        const flyi_word *words = (const flyi_word *)(pixels + row);
        const uint32_t first = words[0];
        hash = flyi_mix(hash, first);
        if (words[1] != first || words[2] != first || words[3] != first) {
            hash = flyi_mix(flyi_mix(flyi_mix(hash, words[1]), words[2]), words[3]);
        }
    }
    return hash;
}

// Sifts the dirty cells of one row of a window, which a target shows. Returns how many it dropped.
static FLYI_NOINLINE uint32_t sift_row(flyi_cells *cells, const flyi_target *target,
                                       const flyi_box *window, int32_t row, uint32_t seed) {
    const int32_t y = row * FLY_CELL_SIZE - cells->phase_y,
                  word = row * cells->words + (window->left >> 5);
    const bool whole = y >= target->box.top && y + FLY_CELL_SIZE <= target->box.bottom;
    uint32_t left =
        cells->dirty[word] & ~cells->starts[word] & flyi_columns_mask(window->left, window->right);
    uint32_t *slot = cells->slots + row * cells->columns + window->left, dropped = 0;
    int32_t x = window->left * FLY_CELL_SIZE - cells->phase_x;
    for (uint32_t bit = 1U << (window->left & 31); left;
         left &= ~bit, bit <<= 1, slot++, x += FLY_CELL_SIZE) {
        if (!(left & bit)) {
            continue;
        }
        const uint32_t old = *slot;
        *slot = 0;
        if (whole && x >= 0 && x + FLY_CELL_SIZE <= target->box.right) {
            const flyi_pixel *pixels = flyi_target_at(target, x, y);
            _Alignas(4) flyi_pixel aligned[FLY_CELL_SIZE * FLY_CELL_SIZE];
            const bool odd = (uintptr_t)pixels % 4;
            if (odd) {
                flyi_pack_rows(aligned, pixels, target->stride, FLY_CELL_SIZE, FLY_CELL_SIZE);
            }
            *slot = odd ? hash_cell(aligned, FLY_CELL_SIZE, seed)
                        : hash_cell(pixels, target->stride, seed);
            if (*slot == old) {
                cells->dirty[word] ^= bit;
                dropped++;
            }
        }
    }
    return dropped;
}

// Sifts a window of cells, at least one row of which fits the output's stage.
static uint32_t sift_window(flyi_cells *cells, flyi_output *output, const flyi_source *source,
                            const flyi_box *window, uint32_t seed) {
    flyi_box pixels = flyi_cell_pixels(cells, source->canvas, *window);
    if (flyi_box_empty(pixels)) {
        return 0;
    }
    pixels.top = window->top * FLY_CELL_SIZE - cells->phase_y;
    flyi_bands bands;
    flyi_bands_begin(&bands, source, &pixels, flyi_output_stage(output).count, output->starts);
    const flyi_source painted = {source->canvas, source->inks, &bands.target, flyi_resend};
    uint32_t dropped = 0;
    for (flyi_box part = *window; bands.target.box.bottom < pixels.bottom; part.top = part.bottom) {
        part.bottom = fly_min(part.top + bands.rows / FLY_CELL_SIZE, window->bottom);
        flyi_bands_paint(&bands, flyi_output_stage(output).pixels);
        for (int32_t row = part.top; row < part.bottom; row++) {
            dropped += sift_row(cells, &bands.target, window, row, seed);
        }
        if (flyi_output_resends(output)) {
            flyi_send_cells(cells, output, &painted, &part);
        }
    }
    return dropped;
}

static bool sift(flyi_sieve *sieve, flyi_cells *cells, flyi_output *output,
                 const flyi_source *source) {
    const int32_t widest = flyi_output_stage(output).count / (FLY_CELL_SIZE * FLY_CELL_SIZE);
    if (widest < 1 || !is_wanted(sieve, cells)) {
        return false;
    }
    memcpy(cells->pending, cells->dirty, (size_t)(cells->words * cells->rows) * 4);
    flyi_windows windows =
        flyi_windows_in(cells, cells->pending, (flyi_box){0, 0, cells->columns, cells->rows});
    uint32_t dropped = 0;
    for (flyi_box window; flyi_windows_next(&windows, &window);) {
        for (flyi_box part = window; part.left < window.right; part.left = part.right) {
            part.right = fly_min(part.left + widest, window.right);
            dropped += sift_window(cells, output, source, &part, sieve->seed);
        }
    }
    judge(sieve, cells->dirty_count, dropped);
    return true;
}

const flyi_sifting flyi_sifter = {sift};
