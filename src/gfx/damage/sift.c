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
#define PAINTED_GAP 6   // so many clean cells are as quick to paint as starting again after them
#define FEW_CELLS 112   // with more dirty than this, only cells whose rows are flat are hashed

// Where nearly every cell is dirty, rows go as they were painted. Dropping any cell from one means
// copying the rest, which takes more drops to repay.
#define CROWDED_CELLS_A_DROP 6

#define UNKNOWN 0 // in a slot

static uint8_t load_of(const flyi_cells *cells) {
    if (cells->dirty_count <= FEW_CELLS) {
        return FLYI_SIEVE_FEW;
    }
    return 8 * cells->dirty_count > 7 * (uint32_t)(cells->columns * cells->rows)
               ? FLYI_SIEVE_CROWDED
               : FLYI_SIEVE_MANY;
}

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
    if (dropped * (sieve->load == FLYI_SIEVE_CROWDED ? CROWDED_CELLS_A_DROP : CELLS_A_DROP) >=
        dirty_count) {
        sieve->patience = (uint8_t)fly_min(sieve->patience + TRIAL_FRAMES, MOST_PATIENCE);
        sieve->failed_at = 0;
        return;
    }
    sieve->patience--;
    sieve->pause = PAUSE_FRAMES;
    sieve->failed_at = dirty_count > sieve->failed_at ? dirty_count : sieve->failed_at;
}

// The hash of a cell that starts on a word, or UNKNOWN if it gives up at a row that is not flat.
FLYI_HOT uint32_t hash_cell(const uint8_t *row, int32_t stride, uint32_t hash, bool thorough) {
    uint32_t flat = 0;
    int32_t left = FLY_CELL_SIZE;
    for (const flyi_word *words = (const flyi_word *)row;;) {
        if (words[0] != flat || words[1] != flat || words[2] != flat || words[3] != flat) {
            flat = words[0];
            const bool varied = words[1] != flat || words[2] != flat || words[3] != flat;
            if (varied && !thorough) {
                return UNKNOWN;
            }
            hash = flyi_mix(hash + (uint32_t)left, flat);
            if (varied) {
                hash = flyi_mix(flyi_mix(flyi_mix(hash, words[1]), words[2]), words[3]);
            }
        }
        if (!--left) {
            return hash;
        }
        words = (const flyi_word *)((const uint8_t *)words + stride);
    }
}

// Hashes some cells that lie side by side from `pixels` on, one for each bit that is set in
// `chosen`. Gives a bit for each that is as it was.
static FLYI_NOINLINE uint32_t hash_cells(const flyi_sieve *sieve, const uint8_t *pixels,
                                         int32_t stride, uint32_t *slot, uint32_t chosen) {
    const uint32_t seed = sieve->seed;
    const bool thorough = sieve->load == FLYI_SIEVE_FEW;
    uint32_t same = 0;
    for (uint32_t bit = 1; chosen; chosen >>= 1, bit <<= 1, slot++, pixels += 2 * FLY_CELL_SIZE) {
        if (chosen & 1) {
            const uint32_t hash = hash_cell(pixels, stride, seed, thorough);
            same |= hash != UNKNOWN && hash == *slot ? bit : 0;
            *slot = hash;
        }
    }
    return same;
}

// The same for one cell that the glass has moved off the grid. It may be cut, or start half-way
// through a word.
static FLYI_NOINLINE uint32_t hash_moved_cell(const flyi_sieve *sieve, const flyi_target *target,
                                              int32_t x, int32_t y, uint32_t *slot) {
    if (!flyi_box_holds(target->box, (flyi_box){x, y, x + FLY_CELL_SIZE, y + FLY_CELL_SIZE})) {
        *slot = UNKNOWN;
        return 0;
    }
    _Alignas(4) flyi_pixel aligned[FLY_CELL_SIZE * FLY_CELL_SIZE];
    flyi_pack_rows(aligned, flyi_target_at(target, x, y), target->stride, FLY_CELL_SIZE,
                   FLY_CELL_SIZE);
    return hash_cells(sieve, (const uint8_t *)aligned, 2 * FLY_CELL_SIZE, slot, 1);
}

// Sifts the dirty cells of one row of a window, which a target shows. Returns how many it dropped.
FLYI_HOT uint32_t sift_row(const flyi_sieve *sieve, flyi_cells *cells, const flyi_target *target,
                           const flyi_box *window, int32_t row) {
    const int32_t x = window->left * FLY_CELL_SIZE - cells->phase_x,
                  y = row * FLY_CELL_SIZE - cells->phase_y;
    const int32_t word = row * cells->words + (window->left >> 5), shift = window->left & 31;
    const int32_t count = window->right - window->left;
    uint32_t chosen =
        (cells->dirty[word] & ~cells->starts[word]) >> shift & UINT32_MAX >> (32 - count);
    uint32_t *slots = cells->slots + row * cells->columns + window->left, same = 0;
    const bool aligned = x % 2 == 0 || x >= 0;
    const int32_t first = x < 0, end = (target->box.right - x) / FLY_CELL_SIZE;
    if (aligned && first < end && y >= target->box.top && y + FLY_CELL_SIZE <= target->box.bottom) {
        const uint32_t easy = chosen & flyi_columns_mask(first, end);
        same =
            hash_cells(sieve, (const uint8_t *)flyi_target_at(target, x + first * FLY_CELL_SIZE, y),
                       2 * target->stride, slots + first, easy >> first)
            << first;
        chosen ^= easy;
    }
    for (int32_t i = 0; chosen; chosen >>= 1, i++) {
        if (chosen & 1) {
            same |= hash_moved_cell(sieve, target, x + i * FLY_CELL_SIZE, y, slots + i) << i;
        }
    }
    const uint32_t dropped = flyi_count_bits(same);
    if (sieve->load == FLYI_SIEVE_CROWDED && dropped * CROWDED_CELLS_A_DROP < (uint32_t)count) {
        return 0;
    }
    cells->dirty[word] ^= same << shift;
    return dropped;
}

static int32_t cells_in(flyi_box window) {
    return (window.right - window.left) * (window.bottom - window.top);
}

// Sends what is dirty in a band that has been painted. The processor waits for each window but the
// last, during which it paints the next band; so the largest goes last.
static void send_band(flyi_cells *cells, flyi_output *output, const flyi_source *painted,
                      const flyi_box *band) {
    flyi_windows windows = flyi_windows_in(cells, cells->dirty, *band);
    flyi_box largest;
    if (!flyi_windows_next(&windows, &largest)) {
        return;
    }
    for (flyi_box window; flyi_windows_next(&windows, &window);) {
        const bool larger = cells_in(window) > cells_in(largest);
        flyi_send_window(cells, output, painted, larger ? largest : window);
        largest = larger ? window : largest;
    }
    flyi_send_window(cells, output, painted, largest);
}

// Sifts a window of cells, at least one row of which fits the output's stage.
static uint32_t sift_window(const flyi_sieve *sieve, flyi_cells *cells, flyi_output *output,
                            const flyi_source *source, const flyi_box *window) {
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
            dropped += sift_row(sieve, cells, &bands.target, window, row);
        }
        if (flyi_output_resends(output)) {
            send_band(cells, output, &painted, &part);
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
    if (flyi_output_resends(output)) {
        windows.spare = (uint32_t)fly_max((int32_t)windows.spare, PAINTED_GAP);
    }
    sieve->load = load_of(cells);
    uint32_t dropped = 0;
    for (flyi_box window; flyi_windows_next(&windows, &window);) {
        for (flyi_box part = window; part.left < window.right; part.left = part.right) {
            part.right = fly_min(part.left + widest, window.right);
            dropped += sift_window(sieve, cells, output, source, &part);
        }
    }
    judge(sieve, cells->dirty_count, dropped);
    return true;
}

const flyi_sifting flyi_sifter = {sift};
