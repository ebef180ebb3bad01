// The inner steps of hashing a row of cells.
#ifndef FLY_GFX_BAND_H
#define FLY_GFX_BAND_H

#include "gfx/damage/damage.h"

FLYI_HOT uint32_t flyi_count_bits_inline(uint32_t word) {
    word -= word >> 1 & 0x55555555U;
    word = (word & 0x33333333U) + (word >> 2 & 0x33333333U);
    return ((word + (word >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24;
}

// Makes a band's `cells` hold its hashes.
void flyi_split_band(flyi_band *band);

// Folds a hash into the cells that some pixel columns touch.
FLYI_HOT void flyi_fold(flyi_band *band, int32_t left, int32_t right, uint32_t hash) {
    if (!band->split) {
        if (right - left == band->width) {
            band->uniform = band->uniform * FLYI_FOLD + hash;
            return;
        }
        flyi_split_band(band);
    }
    const int32_t first = (left + band->phase) >> FLYI_CELL_SHIFT,
                  after = flyi_cells_to(right + band->phase);
    band->edges |= 1U << (first & 31) | 1U << (after & 31);
    uint32_t *cell = band->cells + first;
    const uint32_t *end = band->cells + after;
    do {
        *cell = *cell * FLYI_FOLD + hash;
    } while (++cell != end);
}

// Works out a band's hashes, over a backdrop's, from a list of the commands that reach it.
FLYI_HOT void flyi_hash_band(flyi_band *band, uint32_t backdrop, uint8_t *list, uint32_t link) {
    band->split = false;
    band->uniform = backdrop;
    band->edges = 0;
    while (link) {
        const flyi_command *command = flyi_linked(list, link);
        link = command->next;
        if (command->kind->damage) {
            band->clip = (flyi_box){command->left, fly_max(command->top, band->first_row),
                                    command->right, fly_min(command->bottom, band->end_row)};
            command->kind->damage(command, band, band->top);
        } else {
            flyi_fold(band, command->left, command->right, command->hash + band->salt);
        }
    }
}

#endif
