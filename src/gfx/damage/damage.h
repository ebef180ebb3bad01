// How a command says what it does to one row of cells, while a frame is compared with the last.
//
// A cell's hash covers, in order, every command that touches it. On a display that scrolls, the
// grid of cells moves with the glass, so its lines need not lie at multiples of 8.
#ifndef FLY_GFX_DAMAGE_H
#define FLY_GFX_DAMAGE_H

#include <flywheel/renderer.h>

#include "gfx/list/list.h"

#define FLYI_CELL_SHIFT 3

struct flyi_band {
    flyi_box clip;              // the band's share of the bounds of the command being compared
    int32_t top;                // of its cells, which may be above the screen
    int32_t first_row, end_row; // of its pixels that are on the screen
    int32_t width;              // of the screen
    int32_t columns;            // of cells
    int32_t phase;              // how far the first cell starts to the left of the screen
    int32_t shift_x, shift_y;   // how far the glass has carried the last frame
    uint32_t salt;  // changes when the glass moves, and with it the hash of all that stays behind
    bool comparing; // if not, only the hashes are wanted, and marks need not be made
    bool split;     // until then every cell's hash is `uniform`, and `cells` is stale
    bool scenery_moved; // a layer has moved over the glass
    uint32_t uniform;
    uint32_t *cells; // with room for a multiple of eight
    uint32_t edges;  // a bit, modulo 32, for each cell that may differ from the one to its left
    uint32_t *marks; // a bit for each cell that has changed whatever its hash
    const fly_pack *pack;
};

// Marks the cells that pixel columns `left` to `right` - 1 touch as changed, whatever their hashes.
void flyi_damage_mark(flyi_band *band, int32_t left, int32_t right);

// flyi_damage for a box that lies within `clip` and is not empty.
void flyi_damage_within(flyi_band *band, const flyi_box *part, uint32_t hash);

// The same for all of `clip`, if the glass can carry it along: it is one colour, or the command
// marks what has changed by itself.
void flyi_damage_flat(flyi_band *band, uint32_t hash);

// Says that the command being compared hides all that is under its bounds.
void flyi_damage_hide(flyi_band *band);

// Hashes arrive well mixed, so one multiplication is enough to make their order count. It is 3 more
// than a multiple of 4, so swapping two hashes loses only one bit of their difference.
#define FLYI_FOLD 0x85EBCA6BU

FLYI_HOT uint32_t flyi_fill_hash(uint32_t weight, flyi_pixel pixel) {
    return flyi_mix(weight, (uint32_t)pixel << 8);
}

FLYI_HOT int32_t flyi_cells_to(int32_t pixels) {
    return (pixels + FLY_CELL_SIZE - 1) >> FLYI_CELL_SHIFT;
}

FLYI_HOT bool flyi_bit(const uint32_t *row, int32_t column) {
    return row[column >> 5] >> (column & 31) & 1;
}

// The place of a word's one set bit, by de Bruijn's multiplication: these chips have no
// instruction.
extern const uint8_t flyi_bit_places[32];

FLYI_HOT int32_t flyi_place_of(uint32_t bit) {
    return flyi_bit_places[bit * 0x077CB531U >> 27];
}

uint32_t flyi_count_bits(uint32_t word);

// Sets or clears bits `first` to `end` - 1.
void flyi_set_bits(uint32_t *row, int32_t first, int32_t end, bool value);

#endif
