// Hashing the commands that touch a row of cells.
#include "base/hot.h"

#include "gfx/damage/band.h"

const uint8_t flyi_bit_places[32] = {0,  1,  28, 2,  29, 14, 24, 3, 30, 22, 20, 15, 25, 17, 4,  8,
                                     31, 27, 13, 23, 21, 19, 16, 7, 26, 12, 18, 6,  11, 5,  10, 9};

uint32_t flyi_count_bits(uint32_t word) {
    return flyi_count_bits_inline(word);
}

FLYI_NOINLINE void flyi_set_bits(uint32_t *row, int32_t first, int32_t end, bool value) {
    for (; first < end; first = (first | 31) + 1) {
        uint32_t mask = UINT32_MAX << (first & 31);
        if (end <= (first | 31)) {
            mask &= ~(UINT32_MAX << (end & 31));
        }
        row[first >> 5] = value ? row[first >> 5] | mask : row[first >> 5] & ~mask;
    }
}

FLYI_NOINLINE void flyi_split_band(flyi_band *band) {
    const uint32_t uniform = band->uniform;
    for (uint32_t *cell = band->cells, *end = cell + band->columns; cell < end; cell += 8) {
        cell[0] = cell[1] = cell[2] = cell[3] = uniform;
        cell[4] = cell[5] = cell[6] = cell[7] = uniform;
    }
    band->split = true;
}

// Where the box's edges cross a cell is part of that cell's hash. The screen's edges cross none.
static FLYI_NOINLINE void fold_box(flyi_band *band, const flyi_box *part, uint32_t hash) {
    const flyi_box box = *part;
    if (box.top != band->first_row || box.bottom != band->end_row) {
        hash = flyi_mix(hash, (uint32_t)((box.top - band->top) * 16 + box.bottom - band->top));
    }
    flyi_fold(band, box.left, box.right, hash);
    const uint32_t left = (uint32_t)(box.left + band->phase),
                   right = (uint32_t)(box.right + band->phase);
    if (box.left != 0 && left % FLY_CELL_SIZE) {
        band->cells[left / FLY_CELL_SIZE] += left % FLY_CELL_SIZE * 0x27D4EB2FU;
        band->edges |= 1U << (left / FLY_CELL_SIZE + 1) % 32;
    }
    if (box.right != band->width && right % FLY_CELL_SIZE) {
        band->cells[(right - 1) / FLY_CELL_SIZE] += right % FLY_CELL_SIZE * 0xC2B2AE35U;
        band->edges |= 1U << (right - 1) / FLY_CELL_SIZE % 32;
    }
}

void flyi_damage(flyi_band *band, flyi_box box, uint32_t hash) {
    box = flyi_box_meet(box, band->clip);
    if (!flyi_box_empty(box)) {
        fold_box(band, &box, hash + band->salt);
    }
}

void flyi_damage_within(flyi_band *band, const flyi_box *part, uint32_t hash) {
    fold_box(band, part, hash + band->salt);
}

void flyi_damage_flat(flyi_band *band, uint32_t hash) {
    const flyi_box *clip = &band->clip;
    if (!band->split && clip->right - clip->left == band->width && clip->top == band->first_row &&
        clip->bottom == band->end_row) {
        band->uniform = band->uniform * FLYI_FOLD + hash;
    } else {
        fold_box(band, clip, hash);
    }
}

FLYI_NOINLINE void flyi_damage_mark(flyi_band *band, int32_t left, int32_t right) {
    left = fly_max(left, band->clip.left) + band->phase;
    right = fly_min(right, band->clip.right) + band->phase;
    if (left < right) {
        flyi_set_bits(band->marks, left >> FLYI_CELL_SHIFT, flyi_cells_to(right), true);
    }
}

void flyi_damage_hide(flyi_band *band) {
    const flyi_box clip = band->clip;
    if (clip.top != band->first_row || clip.bottom != band->end_row) {
        return;
    }
    const int32_t first = clip.left ? flyi_cells_to(clip.left + band->phase) : 0;
    const int32_t end =
        clip.right == band->width ? band->columns : (clip.right + band->phase) >> FLYI_CELL_SHIFT;
    flyi_set_bits(band->marks, first, end, false);
    if (end - first == band->columns) {
        band->split = false;
        band->edges = 0;
        band->uniform = FLYI_FOLD;
        return;
    }
    if (!band->split) {
        flyi_split_band(band);
    }
    band->edges |= 1U << (first & 31) | 1U << (end & 31);
    for (int32_t column = first; column < end; column++) {
        band->cells[column] = FLYI_FOLD;
    }
}
